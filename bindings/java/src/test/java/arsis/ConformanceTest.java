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
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

/** The cases that every language runs. */
@RunWith(Parameterized.class)
public final class ConformanceTest {
    private final String[] fields;

    public ConformanceTest(String name, String row) {
        fields = row.split("\t");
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
            found = run(arsis, fields[1], options(fields[2]), fields[4]);
        } catch (ArsisException | IllegalArgumentException refusal) {
            found = "error";
        }
        assertEquals(fields[5], found);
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

    private String run(Arsis arsis, String operation, Options options, String input) {
        List<Runs> lines = Arrays.stream(input.split("¶", -1))
                                   .map(line -> Runs.of(line.split("¦", -1)))
                                   .collect(toList());
        switch (operation) {
            case "scan":
                return arsis.scanBatch(lines, options)
                        .stream()
                        .map(ConformanceTest::summary)
                        .collect(joining("¶"));
            case "details":
                return arsis.scanBatch(lines, options)
                        .stream()
                        .map(ConformanceTest::details)
                        .collect(joining("¶"));
            case "style":
                Style style = arsis.estimateStyle(lines, 0, options);
                return style.metre() + " "
                        + summary(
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

    private static String thousandths(double probability) {
        return Double.isNaN(probability) ? "-" : Integer.toString((int) (probability * 1000));
    }

    private static String summary(Scansion verse) {
        return verse.metre() + " " + name(verse.status()) + " "
                + verse.syllables()
                          .stream()
                          .map(it
                                  -> String.format(it.weight() == Weight.HEAVY ? "[%s]" : "{%s}",
                                          piece(verse.verse(), it.span())))
                          .collect(joining());
    }

    private static String details(Scansion verse) {
        StringBuilder text = new StringBuilder(String.join(" ", verse.metre(), name(verse.status()),
                name(verse.dialect()), thousandths(verse.confidence())));
        if (verse.breaksAt() >= 0) {
            text.append(" at:").append(verse.breaksAt());
        }
        Alternative other = verse.nextBest();
        if (other != null) {
            text.append(String.join(
                    ":", " or", other.metre(), other.pattern(), thousandths(other.probability())));
        }
        for (Syllable it : verse.syllables()) {
            text.append(
                    " " + piece(verse.verse(), it.nucleus()) + ":" + it.weight().name().charAt(0));
            text.append(":" + it.position() + "." + it.half());
            it.licences().forEach(licence -> text.append("+" + name(licence)));
            Vowel vowel = it.vowel();
            if (vowel != null) {
                text.append("=" + piece(verse.verse(), vowel.span()) + ":" + name(vowel.length()));
                text.append((vowel.isGuess() ? "?:" : ":") + name(vowel.basis()) + ":"
                        + thousandths(vowel.probability()));
            }
        }
        return text.toString();
    }
}
