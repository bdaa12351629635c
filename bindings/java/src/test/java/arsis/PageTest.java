package arsis;

import static java.util.stream.Collectors.toList;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.function.ThrowingRunnable;
import org.junit.rules.TemporaryFolder;

/** What the Java binding adds to the C ABI's pages, and to its places of errors. */
public final class PageTest {
    private static final String LINE = "μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος";
    private static final Options BETA = Options.DEFAULT.withEncoding(Encoding.BETA);
    private static final Options BREVES = Options.DEFAULT.withNotation(Notation.MACRONS_AND_BREVES);

    @Rule public final TemporaryFolder folder = new TemporaryFolder();
    private final Arsis arsis = Arsis.open();

    private static void assertFault(int index, int offset, ThrowingRunnable call) {
        ArsisException fault = assertThrows(ArsisException.class, call);
        assertEquals(Arrays.asList(index, offset), Arrays.asList(fault.index(), fault.offset()));
        assertTrue(fault.getMessage(), fault.getMessage().contains("offset " + offset));
    }

    @Test
    public void aTapCountsUtf16UnitsThroughAllRuns() {
        Runs page = Runs.of("🏺 μῆνιν ἄει", "", LINE.substring(9));
        Word word = arsis.wordAt(page, page.offset(2, 1));
        assertEquals("ἄειδε", word.text());
        assertEquals("0:9..2:2", page.span(word.start(), word.end()).toString());
        assertEquals("[{ἄ}, [ει], {δε}]", word.syllables().toString());
        assertEquals(word, arsis.words(page, Options.DEFAULT.withDetail(Detail.CERTAINTY)).get(1));
        assertNull(arsis.wordAt(page, 1));
    }

    @Test
    public void aSpanBetweenRunsStartsInTheSecondAndEndsInTheFirst() {
        Runs runs = Runs.of("", "αβ", "", "γδ");
        assertEquals("[1:0..1:2, 3:0..3:2, 3:0..3:0, 3:2..3:2]",
                Arrays.asList(runs.span(0, 2), runs.span(2, 4), runs.span(2, 2), runs.span(4, 4))
                        .toString());
    }

    @Test
    public void anOffsetOutsideThePageIsRefused() {
        MarkedPage page = arsis.mark(LINE);
        for (ThrowingRunnable call :
                Arrays.<ThrowingRunnable>asList(()
                                                        -> arsis.wordAt(LINE, -1),
                        ()
                                -> arsis.wordAt(LINE, 34),
                        ()
                                -> page.markedOffset(34),
                        ()
                                -> page.originalOffset(35),
                        ()
                                -> page.original().offset(1, 0),
                        () -> page.original().offset(0, 34), () -> page.original().span(2, 1))) {
            assertThrows(IndexOutOfBoundsException.class, call);
        }
    }

    @Test
    public void aPageMayBeEmpty() {
        for (Runs page : Arrays.asList(Runs.of(), Runs.of(""), Runs.of("", ""))) {
            assertEquals(page, arsis.mark(page).marked());
            assertEquals(0, arsis.mark(page).markedOffset(0));
            assertTrue(arsis.words(page).isEmpty());
            assertNull(arsis.wordAt(page, 0));
        }
    }

    @Test
    public void aPageMayHaveMoreRunsThanAVerse() {
        String text = String.join("\n", Collections.nCopies(2000, LINE));
        MarkedPage page = arsis.mark(Runs.of(text.split("")), BREVES);
        assertEquals(arsis.macronize(text, BREVES), page.marked().toString());
        List<Edit> edits = page.edits();
        assertEquals(text.lastIndexOf('ι'), edits.get(edits.size() - 1).span().startRun());
    }

    @Test
    public void guessesThatAreTooSmallAreMended() {
        String text = String.join(" ", Collections.nCopies(300, "ἀϊ"));
        Options prose = BREVES.withMetre("prose");
        assertEquals(Collections.nCopies(300, 2),
                arsis.words(text, prose)
                        .stream()
                        .map(it -> it.syllables().size())
                        .collect(toList()));
        assertEquals(arsis.macronize(text, prose), arsis.mark(text, prose).marked().toString());
    }

    @Test
    public void illFormedTextHasItsPlace() throws IOException {
        assertFault(0, 35, () -> arsis.macronize(LINE + "\nα\ud800"));
        assertFault(0, 3, () -> arsis.mark(Runs.of("αβ", "γ\udc00")));
        assertFault(0, 1, () -> arsis.wordAt("α\ud800", 0));
        assertFault(2, 2, () -> arsis.scanBatch(Arrays.asList(LINE, "", Runs.of("α", "β\ud800"))));
        assertFault(1, 2, () -> arsis.scanBatch(Arrays.asList("QEA/", "QEά"), BETA));
        assertFault(0, 1, () -> Detector.open().detect("a\ud800"));
        File list = folder.newFile();
        Files.write(list.toPath(), new byte[] {'a', 'b', -1});
        assertFault(0, 2, () -> WordList.compile(list));
    }

    @Test
    public void lenientTextIsCopiedUnchanged() {
        Options lenient = Options.DEFAULT.withLenient(true);
        assertEquals("\ud800 " + arsis.macronize(LINE), arsis.macronize("\ud800 " + LINE, lenient));
        assertEquals("é YU%26XH/ ’", arsis.macronize("é YUXH/ ’", BETA.withLenient(true)));
        assertEquals(Runs.of("é YU%26", "XH/ ’"),
                arsis.mark(Runs.of("é YU", "XH/ ’"), BETA.withLenient(true)).marked());
        assertEquals("grc", Detector.open().withLenient(true).detect(LINE + "\ud800").language());
    }

    @Test
    public void theVersionIsTheWorkspaces() throws IOException {
        assertTrue(Files.readAllLines(new File("../../Cargo.toml").toPath())
                        .contains("version = \"" + Arsis.version() + "\""));
    }
}
