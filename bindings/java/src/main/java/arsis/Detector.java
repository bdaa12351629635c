package arsis;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tells the language of a text. It never changes, and any number of threads may share it.
 *
 * <p>Methods throw {@link ArsisException} for text that is not well-formed.
 */
public final class Detector {
    static {
        Call.load();
    }

    private static final int LANGUAGE_BYTES = 19;

    /** The C ABI's detector, which points into the model. */
    private final byte[] record;
    /** Keeps the model's memory; null for the embedded one. */
    private final @Nullable ByteBuffer model;
    private final boolean isLenient;

    private Detector(byte[] record, @Nullable ByteBuffer model, boolean isLenient) {
        this.record = record;
        this.model = model;
        this.isLenient = isLenient;
    }

    /** Opens the built-in model. */
    public static Detector open() {
        return new Detector(openRecord(null), null, false);
    }

    /** Maps a model file into memory. The file must not change while it is in use. */
    public static Detector open(File file) throws IOException {
        return open(Buffers.mapped(file));
    }

    /** Opens the model in a buffer, as {@link Arsis#open(ByteBuffer)} does. */
    public static Detector open(ByteBuffer file) {
        ByteBuffer model = Buffers.direct(file);
        return new Detector(openRecord(model), model, false);
    }

    /** A detector that must choose among these languages, for any text that has letters. */
    public Detector among(String... codes) {
        byte[] list = (String.join(",", codes) + "\0").getBytes(StandardCharsets.UTF_8);
        return new Detector(amongRecord(record, list), model, isLenient);
    }

    /** A detector that answers {@code und} below this confidence, unless its choice is forced. */
    public Detector withMinConfidence(double confidence) {
        if (!(confidence >= 0 && confidence <= 1)) {
            throw new IllegalArgumentException("the confidence must be from 0 to 1");
        }
        return new Detector(confidentRecord(record, (float) confidence), model, isLenient);
    }

    /** A detector that passes over unpaired surrogates, or one that throws for them. */
    public Detector withLenient(boolean passesOver) {
        return new Detector(record, model, passesOver);
    }

    /** The codes of the model's languages. */
    public List<String> languages() {
        return Records.list(Records.of(languageRecords(record)), LANGUAGE_BYTES, Records::name);
    }

    /** The language of a text as a whole. */
    public Detection detect(CharSequence text) {
        return new Detection(
                Records.of(detectionRecords(record, text.toString(), false, isLenient)), 0);
    }

    /** The text, cut where its language changes. The spans cover it from end to end. */
    public List<Detection> spans(CharSequence text) {
        byte[] spans = detectionRecords(record, text.toString(), true, isLenient);
        return Records.list(Records.of(spans), Detection.BYTES, Detection::new);
    }

    private static native byte[] openRecord(@Nullable ByteBuffer model);

    // These are not static, so that the model stays in memory while they run.

    private native byte[] amongRecord(byte[] detector, byte[] codes);

    private native byte[] confidentRecord(byte[] detector, float confidence);

    private native byte[] languageRecords(byte[] detector);

    private native byte[] detectionRecords(
            byte[] detector, String text, boolean isBySpan, boolean isLenient);
}
