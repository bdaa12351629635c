package arsis;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** One colon or metron of a verse of song. */
public final class Colon extends Value {
    static final int BYTES = 40;

    private final int firstSyllable;
    private final int syllableCount;
    private final String name;

    Colon(ByteBuffer records, int at) {
        firstSyllable = records.getInt(at);
        syllableCount = records.getInt(at + 4);
        name = Records.name(records, at + 8);
    }

    /** Its name, such as glyconic. */
    public String name() {
        return name;
    }

    /** The index of its first syllable in its verse. */
    public int firstSyllable() {
        return firstSyllable;
    }

    /** How many syllables it has. */
    public int syllableCount() {
        return syllableCount;
    }

    @Override
    @Nullable
    Object[] parts() {
        return listed(name, firstSyllable, syllableCount);
    }

    @Override
    public String toString() {
        return name + " " + firstSyllable + ".." + (firstSyllable + syllableCount);
    }
}
