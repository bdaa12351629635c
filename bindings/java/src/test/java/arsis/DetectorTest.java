package arsis;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Collections;
import org.junit.Test;

public class DetectorTest {
    private final Detector detector = Detector.open();

    @Test
    public void aTextGetsALanguageOrADoubt() {
        Detection found = detector.detect("Whan that Aprille with his shoures soote");
        assertEquals("enm", found.language());
        assertTrue(found.confidence() > 0.9);
        assertNull(found.doubt());
        assertEquals(Doubt.NO_LETTERS, detector.detect("").doubt());
        assertEquals(Doubt.UNKNOWN, detector.detect("床前明月光").doubt());
        assertEquals("und", detector.withMinConfidence(1).detect("de la").language());
    }

    @Test
    public void aChoiceIsForced() {
        assertEquals("eng", detector.among("eng", "fra").detect("Whan that Aprille").language());
        assertThrows(ArsisException.class, () -> detector.among("eng", "xyz"));
    }

    @Test
    public void spansCountCharsHoweverManyThereAre() {
        String mixed = "The poem 😀 begins with μῆνιν ἄειδε θεά. ";
        assertEquals("[eng 0..24, grc 24..41]", detector.spans(mixed).toString());
        assertEquals(80, detector.spans(String.join("", Collections.nCopies(40, mixed))).size());
    }

    @Test
    public void aModelFileIsChecked() throws IOException {
        File file = new File("../../core/models/languages.arsis");
        assertEquals(detector.languages(), Detector.open(file).languages());
        assertEquals("ang", detector.languages().get(0));
        assertThrows(ArsisException.class, () -> Detector.open(ByteBuffer.allocate(99)));
    }
}
