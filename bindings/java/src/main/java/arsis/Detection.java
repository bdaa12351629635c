package arsis;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The language of a text, or of a span of it. */
public final class Detection extends Value {
    static final int BYTES = 32;

    private final int start;
    private final int end;
    private final double confidence;
    private final @Nullable Doubt doubt;
    private final String language;

    Detection(ByteBuffer records, int at) {
        start = records.getInt(at);
        end = records.getInt(at + 4);
        confidence = records.getFloat(at + 8);
        doubt = Records.optional(Doubt.values(), records, at + 12);
        language = Records.name(records, at + 13);
    }

    /** The language's code, or {@code und}. */
    public String language() {
        return language;
    }

    /** The probability that the language is right; 0 if there is a doubt. */
    public double confidence() {
        return confidence;
    }

    /** Why the language is {@code und}; otherwise null. */
    public @Nullable Doubt doubt() {
        return doubt;
    }

    /** The offset of its first character. */
    public int start() {
        return start;
    }

    /** The offset after its last character. */
    public int end() {
        return end;
    }

    @Override
    @Nullable
    Object[] parts() {
        return listed(start, end, confidence, doubt, language);
    }

    @Override
    public String toString() {
        return language + " " + start + ".." + end;
    }
}
