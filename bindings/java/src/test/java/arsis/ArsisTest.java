package arsis;

import static java.util.stream.Collectors.toList;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNotEquals;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.function.ThrowingRunnable;
import org.junit.rules.TemporaryFolder;

/** What the Java binding adds to the C ABI. */
public final class ArsisTest {
    private static final String LINE = "μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος";
    private static final String PATTERN = "HLLHLLHHHLLHLLHH";
    private static final File SMALL_MODEL = new File("../../core/models/greek-small.arsis");

    @Rule public final TemporaryFolder folder = new TemporaryFolder();
    private final Arsis arsis = Arsis.open();

    private static void assertRefused(String message, ThrowingRunnable call) {
        String found = assertThrows(ArsisException.class, call).getMessage();
        assertTrue(found, found.contains(message));
    }

    @Test
    public void aVerseIsAnalysed() {
        List<Finding> findings = arsis.analyse(LINE, Options.DEFAULT);
        Finding main = findings.stream().filter(Finding::isMain).findFirst().get();
        assertEquals("CAESURA penthemimeral 5.0", main.toString());
        assertEquals("θεὰ", LINE.substring(main.span().start(), main.span().end()));
        assertEquals(
                Arrays.asList(6, 1), Arrays.asList(main.firstSyllable(), main.syllableCount()));
        assertTrue(findings.get(4).isName() && !findings.get(4).isElided());
    }

    @Test
    public void offsetsCountUtf16Units() {
        Syllable second = arsis.scan("🏺 " + LINE).syllables().get(1);
        assertEquals(Arrays.asList(5, 7, "νι"),
                Arrays.asList(second.span().start(), second.span().end(), second.text()));
    }

    @Test
    public void editsOfAWholeTextMakeWhatMacronizeMakes() {
        String text = LINE + "\r\n" + LINE;
        Options options = Options.DEFAULT.withNotation(Notation.MACRONS_AND_BREVES);
        List<Edit> edits = arsis.edits(text, options);
        StringBuilder marked = new StringBuilder(text);
        Collections.reverse(edits);
        edits.forEach(edit -> marked.replace(edit.span().start(), edit.span().end(), edit.text()));
        assertEquals(14, edits.size());
        assertEquals(arsis.macronize(text, options), marked.toString());
    }

    private List<String> details(List<String> lines) {
        return arsis.scanBatch(lines, Options.DEFAULT.withDetail(Detail.CERTAINTY))
                .stream()
                .map(verse -> ConformanceTest.printed("details", verse))
                .collect(toList());
    }

    /** Blank lines before a poem move it across a seam, and must change nothing in it. */
    private void assertNoSeamShows(List<String> poem) {
        List<String> expected = details(poem);
        for (int before = 1; before < poem.size(); before++) {
            List<String> lines =
                    new ArrayList<>(Collections.nCopies(Scansions.PART_LINES - before, ""));
            lines.addAll(poem);
            assertEquals(
                    expected, details(lines).subList(lines.size() - poem.size(), lines.size()));
        }
    }

    private static List<String> linesOfCase(String name) throws IOException {
        Object[] found =
                ConformanceTest.cases().stream().filter(it -> it[0].equals(name)).findFirst().get();
        return new ArrayList<>(Arrays.asList(found[1].toString().split("\t")[5].split("¶")));
    }

    @Test
    public void aSeamDoesNotPartADividedVerse() throws IOException {
        assertNoSeamShows(linesOfCase("scene"));
    }

    @Test
    public void aSeamDoesNotPartStrophesThatAreFarApart() throws IOException {
        List<String> ode = linesOfCase("marks of strophes");
        // Lines that hold only a number are not counted as verses.
        ode.addAll(ode.indexOf(""), Collections.nCopies(80, "5"));
        List<Scansion> alone = arsis.scanBatch(ode, Options.DEFAULT.withResponsion(false));
        assertNotEquals(alone.toString(), arsis.scanBatch(ode).toString());
        assertNoSeamShows(ode);
    }

    @Test
    public void aSongFindsItsPartnerAcrossASeam() throws IOException {
        List<String> ode = linesOfCase("marks of strophes");
        Options options = Options.DEFAULT.withSongs(true);
        Song alone = arsis.scanBatch(ode, options).get(ode.size() - 1).song();
        int before = Scansions.PART_LINES - ode.size() + 1;
        ode.addAll(0, Collections.nCopies(before, ""));
        Song song = arsis.scanBatch(ode, options).get(Scansions.PART_LINES).song();
        assertTrue(alone.partner() >= 0);
        assertEquals(alone.partner() + before, song.partner());
        assertEquals(alone.cola(), song.cola());
        assertNull(arsis.scanBatch(ode).get(Scansions.PART_LINES).song());
    }

    @Test
    public void aBatchMayBeEmpty() {
        assertEquals(0, arsis.scanBatch(Collections.<String>emptyList()).size());
    }

    @Test
    public void listsAreReadFromFilesAndKeptAlive() throws IOException {
        File words = folder.newFile();
        File corrections = folder.newFile();
        Files.write(words.toPath(), "κα_λός".getBytes(StandardCharsets.UTF_8));
        Files.write(corrections.toPath(), "lyric: ἰ^σα_".getBytes(StandardCharsets.UTF_8));
        Options options = Options.DEFAULT.withWords(WordList.compile(words))
                                  .withCorrections(arsis.compileCorrections(corrections));
        System.gc();
        assertEquals("HH", arsis.scan("καλός", options).pattern());
        assertEquals("LH", arsis.scan("ἰσα", options).pattern());
        assertTrue(arsis.scan("ἰσα", options).isCorrected());
    }

    @Test
    public void aBadListNamesItsLine() {
        ArsisException refusal =
                assertThrows(ArsisException.class, () -> WordList.compile("κα_λός\nκα^λός"));
        assertEquals(2, refusal.line());
        assertEquals("line 2: κα^λός contradicts an earlier entry", refusal.getMessage());
        assertRefused("no word has a length mark", () -> WordList.compile(""));
        assertRefused("line 1: expected a metre", () -> arsis.compileCorrections(LINE));
    }

    @Test
    public void aGuessThatIsTooSmallIsMended() {
        assertEquals(400,
                arsis.scan(String.join(" ", Collections.nCopies(200, "ηη")),
                             Options.DEFAULT.withMetre("prose"))
                        .syllables()
                        .size());
    }

    @Test
    public void optionsAreObeyed() {
        Scansion verse = arsis.scan(
                LINE, Options.DEFAULT.withDialect(Dialect.COMIC).withDetail(Detail.WEIGHTS));
        assertEquals(Dialect.COMIC, verse.dialect());
        assertNull(verse.syllables().get(1).vowel());
        Style style = arsis.estimateStyle(Collections.nCopies(9, LINE), 4, Options.DEFAULT);
        assertEquals(Dialect.EPIC, style.dialect());
        assertTrue(style.share() > 0.8 && Math.abs(style.stopLiquid()) < 0.5);
    }

    @Test
    public void threadsShareOneModel() {
        assertTrue(IntStream.range(0, 2000).parallel().allMatch(
                round -> arsis.scan(LINE).pattern().equals(PATTERN)));
    }

    @Test
    public void resultsOutliveTheirModel() throws IOException {
        Arsis small = Arsis.open(SMALL_MODEL);
        Scansion verse = small.scan(LINE);
        small.close();
        assertEquals(PATTERN, verse.pattern());
        assertThrows(IllegalStateException.class, () -> small.scan(LINE));
    }

    @Test
    public void aModelInMemoryIsChecked() throws IOException {
        byte[] file = Files.readAllBytes(SMALL_MODEL.toPath());
        assertEquals(PATTERN, Arsis.open(ByteBuffer.wrap(file)).scan(LINE).pattern());
        file[999] ^= 1;
        assertRefused("damaged", () -> Arsis.open(ByteBuffer.wrap(file)));
        assertRefused("not an Arsis model", () -> Arsis.open(ByteBuffer.allocate(0)));
    }

    @Test
    public void badInputIsNamed() {
        assertRefused("not well-formed", () -> arsis.scan("α\ud800"));
        assertRefused("not well-formed",
                () -> arsis.macronize(LINE, Options.DEFAULT.withEncoding(Encoding.BETA)));
        assertRefused("offset 4", () -> Metre.compile("- u q", Family.LYRIC));
        assertRefused("out of range",
                () -> arsis.estimateStyle(Arrays.asList(LINE), -1, Options.DEFAULT));
        assertThrows(NullPointerException.class, () -> arsis.scanBatch(Arrays.asList(LINE, null)));
        assertThrows(IllegalArgumentException.class, () -> Options.DEFAULT.withMinConfidence(90));
    }
}
