package arsis;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

/** The cases that every language runs. */
@RunWith(Parameterized.class)
public final class ConformanceTest {
    private final String[] fields;

    public ConformanceTest(String name, String row) {
        fields = row.split("\t", -1);
    }

    @Parameterized.Parameters(name = "{0}")
    public static List<Object[]> cases() throws IOException {
        String path =
                System.getenv().getOrDefault("ARSIS_CASES", "../../tests/conformance/cases.tsv");
        return Files.readAllLines(Paths.get(path))
                .stream()
                .skip(1)
                .filter(row -> !row.endsWith("\t?"))
                .map(row -> new Object[] {row.split("\t")[0], row})
                .collect(toList());
    }

    @Test
    public void printsWhatIsExpected() {
        String found;
        try (Arsis arsis = Arsis.open()) {
            found = run(
                    arsis, fields[1], withOption(arsis, options(fields[2]), fields[4]), fields[5]);
        } catch (ArsisException | IllegalArgumentException refusal) {
            found = "error";
        }
        assertEquals(fields[6], found);
    }

    private Encoding encoding() {
        return Encoding.valueOf(fields[3].toUpperCase(Locale.ROOT));
    }

    private Options options(String metre) {
        Options options = Options.DEFAULT.withDetail(Detail.CERTAINTY).withEncoding(encoding());
        return metre.startsWith("=")
                ? options.withMetre(Metre.compile(metre.substring(1), Family.LYRIC))
                : options.withMetre(metre);
    }

    private static Options withOption(Arsis arsis, Options options, String option) {
        String[] named = option.replace('¶', '\n').split("=");
        switch (named[0]) {
            case "words":
                return options.withWords(WordList.compile(named[1]));
            case "corrections":
                return options.withCorrections(arsis.compileCorrections(named[1]));
            case "dialect":
                return options.withDialect(Dialect.valueOf(named[1].toUpperCase(Locale.ROOT)));
            case "no-responsion":
                return options.withResponsion(false);
            case "lines":
                return options.withPasted(false);
            default:
                return options;
        }
    }

    private String run(Arsis arsis, String operation, Options options, String input) {
        List<Runs> lines = Arrays.stream(input.split("¶", -1))
                                   .map(line -> Runs.of(line.split("¦", -1)))
                                   .collect(toList());
        switch (operation) {
            case "scan":
            case "nuclei":
            case "details":
                return arsis.scanBatch(lines, options)
                        .stream()
                        .map(verse -> printed(operation, verse))
                        .collect(joining("¶"));
            case "words":
            case "tap":
            case "page":
            case "offsets":
                return runOnPage(arsis, operation, options, input.replace('¶', '\n'))
                        .replace('\n', '¶');
            case "songs":
                List<Scansion> verses = arsis.scanBatch(lines, options.withSongs(true));
                return IntStream.range(0, verses.size())
                        .filter(line -> verses.get(line).song() != null)
                        .mapToObj(line -> line + " " + printed(verses.get(line).song()))
                        .collect(joining("¶"));
            case "style":
                Style style = arsis.estimateStyle(lines, 0, options);
                return style.metre() + " "
                        + printed("scan",
                                arsis.scan(lines.get(lines.size() - 1), options.withStyle(style)));
            case "syllabify":
            case "running":
                Division division =
                        operation.equals("running") ? Division.RUNNING : Division.BY_WORD;
                return Arsis.syllabify(lines.get(0), division, encoding())
                        .stream()
                        .map(span -> piece(lines.get(0), span) + "-")
                        .collect(joining());
            case "edits":
                return edited(input, arsis.edits(lines, options));
            default:
                Notation notation = Notation.values()[Arrays.asList("macrons", "breves", "exact")
                                .indexOf(operation)];
                Options marking =
                        options.withNotation(notation).withExact(operation.equals("exact"));
                return arsis.macronize(input.replace('¶', '\n'), marking).replace('\n', '¶');
        }
    }

    private static String runOnPage(Arsis arsis, String operation, Options options, String input) {
        Runs page = Runs.of(input.replace("‸", "").split("¦", -1));
        Runs carets = Runs.of(input.replace("¦", "").split("‸", -1));
        int[] offsets =
                IntStream.range(1, carets.count()).map(run -> carets.offset(run, 0)).toArray();
        switch (operation) {
            case "words":
                return arsis.words(page, options)
                        .stream()
                        .map(word -> printed(page, word))
                        .collect(joining(" "));
            case "tap":
                return Arrays.stream(offsets)
                        .mapToObj(at -> printed(page, arsis.wordAt(page, at, options)))
                        .collect(joining(" "));
            case "page":
                return String.join("¦", arsis.mark(page, options).marked().runs());
            default:
                MarkedPage marked = arsis.mark(page, options);
                int[] there = Arrays.stream(offsets).map(marked::markedOffset).toArray();
                int[] back = Arrays.stream(there).map(marked::originalOffset).toArray();
                return withCarets(marked.marked(), there) + "¦" + withCarets(page, back);
        }
    }

    private static String withCarets(Runs text, int[] offsets) {
        StringBuilder printed = new StringBuilder(text.toString());
        for (int index = offsets.length - 1; index >= 0; index--) {
            printed.insert(offsets[index], '‸');
        }
        return printed.toString();
    }

    private static String printed(Runs page, Word word) {
        if (word == null) {
            return "-";
        }
        Runs joined = Runs.from(page.toString());
        return word.text() + (word.isElided() ? "’:" : ":") + word.metre() + ":"
                + name(word.status()) + ":"
                + word.syllables().stream().map(it -> it + details(joined, it)).collect(joining());
    }

    private static String printed(Song song) {
        Stream<String> cola = song.cola().stream().map(it
                -> it.name() + "@" + it.firstSyllable() + "-"
                        + (it.firstSyllable() + it.syllableCount()));
        return String.join(" ", orDash(song.name()) + ":" + rounded(song.confidence()),
                orDash(song.nextBestName()) + ":" + rounded(song.nextBestProbability()),
                listed(cola), name(song.periodEnd()),
                song.partner() < 0 ? "-" : "" + song.partner(), listed(song.settled().stream()),
                listed(song.failures().stream()));
    }

    private static String listed(Stream<?> items) {
        return orDash(items.map(Object::toString).collect(joining(",")));
    }

    private static String orDash(String text) {
        return text.isEmpty() ? "-" : text;
    }

    private static String edited(String input, List<Edit> edits) {
        List<String[]> lines = Arrays.stream(input.split("¶", -1))
                                       .map(line -> line.split("¦", -1))
                                       .collect(toList());
        for (int index = edits.size() - 1; index >= 0; index--) {
            Span span = edits.get(index).span();
            String[] runs = lines.get(edits.get(index).line());
            StringBuilder run = new StringBuilder(runs[span.startRun()]);
            runs[span.startRun()] =
                    run.replace(span.start(), span.end(), edits.get(index).text()).toString();
        }
        return lines.stream().map(runs -> String.join("¦", runs)).collect(joining("¶"));
    }

    private static String piece(Runs verse, Span span) {
        List<String> pieces = new ArrayList<>();
        for (int run = span.startRun(); run <= span.endRun(); run++) {
            pieces.add(run == span.endRun() ? verse.run(run).substring(0, span.end())
                                            : verse.run(run));
        }
        return String.join("¦", pieces).substring(span.start());
    }

    private static String name(Enum<?> value) {
        return value == null ? "-" : value.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static String rounded(double probability) {
        return Double.isNaN(probability) ? "-"
                                         : Integer.toString(Math.round((float) probability * 1e4f));
    }

    static String printed(String operation, Scansion verse) {
        StringBuilder text = new StringBuilder(verse.metre() + " " + name(verse.status()) + " ");
        text.append(verse.isContinuation() ? "continued " : "");
        text.append(verse.isCorrected() ? "corrected " : "");
        text.append(operation.equals("details") ? details(verse) : "");
        for (Syllable it : verse.syllables()) {
            String letters =
                    piece(verse.verse(), operation.equals("nuclei") ? it.nucleus() : it.span());
            text.append(it.weight() == Weight.HEAVY ? "[" + letters + "]" : "{" + letters + "}");
            text.append(operation.equals("details") ? details(verse.verse(), it) : "");
        }
        return text.toString();
    }

    private static String details(Scansion verse) {
        String text = name(verse.dialect()) + " " + rounded(verse.confidence());
        text += verse.breaksAt() < 0 ? "" : " at:" + verse.breaksAt();
        Alternative other = verse.nextBest();
        if (other == null) {
            return text;
        }
        return String.join(
                ":", text + " or", other.metre(), other.pattern(), rounded(other.probability()));
    }

    private static String details(Runs verse, Syllable it) {
        String text = it.position() + "." + it.half();
        text += it.licences().stream().map(licence -> "+" + name(licence)).collect(joining());
        Vowel vowel = it.vowel();
        if (vowel == null) {
            return text;
        }
        text += "=" + piece(verse, vowel.span()) + ":" + name(vowel.basis()) + ":";
        return text
                + (vowel.isGuess() ? "?"
                                   : name(vowel.length()) + ":" + rounded(vowel.probability()));
    }
}
