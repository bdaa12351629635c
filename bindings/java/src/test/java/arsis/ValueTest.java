package arsis;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNotEquals;
import static org.junit.Assert.assertNotNull;
import static org.junit.Assert.assertNotSame;

import java.util.Arrays;
import java.util.Collections;
import java.util.function.Function;
import org.junit.Test;

/** Results and options are compared by what they tell. */
public final class ValueTest {
    private static final String EPIC = "μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος";
    private static final String TRAGIC = "ὦ κοινὸν αὐτάδελφον Ἰσμήνης κάρα";
    private static final Options CERTAIN = Options.DEFAULT.withDetail(Detail.CERTAINTY);

    private final Arsis arsis = Arsis.open();

    private static <T> void assertValue(Function<T, Object> make, T one, T other) {
        Object first = make.apply(one);
        Object second = make.apply(one);
        assertNotNull(first);
        assertNotSame(first, second);
        assertEquals(first, second);
        assertEquals(first.hashCode(), second.hashCode());
        assertNotEquals(first, make.apply(other));
        assertNotEquals(first, null);
    }

    private static void assertValue(Function<String, Object> make) {
        assertValue(make, EPIC, TRAGIC);
    }

    @Test
    public void resultsAreValues() {
        assertValue(arsis::scan);
        assertValue(line -> arsis.scan(line).syllables().get(1));
        assertValue(line -> arsis.scan(line, CERTAIN).syllables().get(10).vowel());
        assertValue(line -> arsis.analyse(line, CERTAIN).get(0));
        assertValue(line -> arsis.edits(line, CERTAIN).get(0));
        assertValue(line -> arsis.estimateStyle(Collections.nCopies(5, line), 0, CERTAIN));
        assertValue(arsis::mark);
        assertValue(line -> arsis.wordAt(line, 0));
        assertValue(Detector.open()::detect);
        Options prose = CERTAIN.withMetre("prose");
        assertValue(word -> arsis.scan(word, prose).nextBest(), "καλός", "πατρός");
    }

    @Test
    public void aScansionIsTheSameWhereverItStandsInABatch() {
        Options options = CERTAIN.withStyle(arsis.estimateStyle(Arrays.asList(EPIC), 0, CERTAIN));
        assertEquals(arsis.scan(EPIC, options),
                arsis.scanBatch(Arrays.asList(TRAGIC, Runs.of(EPIC)), options).get(1));
    }

    @Test
    public void detailAndRunsMakeADifference() {
        assertValue(options -> arsis.scan(EPIC, options), Options.DEFAULT, CERTAIN);
        assertValue(runs -> Runs.of(runs.split("\\|")), "μῆ|νιν", "μῆνι|ν");
    }

    @Test
    public void optionsAreValues() {
        assertValue(Options.DEFAULT::withMetre, "hexameter", "elegiac");
        assertValue(Options.DEFAULT::withExact, true, false);
        assertValue(family
                -> Options.DEFAULT.withMetre(Metre.compile("- u u -", family)),
                Family.LYRIC, Family.IAMBIC);
    }
}
