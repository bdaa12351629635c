package arsis;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** One thing that the analysis finds in a verse. */
public final class Finding extends Value {
    static final int BYTES = 56;
    private static final int NAME = 24;

    /** What a finding is. */
    public enum Feature {
        /** A word, named free, prepositive or postpositive. */
        WORD,
        /** A foot. */
        FOOT,
        /** A word end inside a foot. */
        CAESURA,
        /** A word end between feet. */
        DIAERESIS,
        /** Two light syllables for one, named resolution or substitution. */
        RESOLUTION,
        /** A word end that breaks a law. */
        BREACH,
        /** A colon of song. */
        COLON
    }

    private final ByteBuffer records;
    private final int at;

    Finding(ByteBuffer records, int at) {
        this.records = records;
        this.at = at;
    }

    /** What it is. */
    public Feature feature() {
        return Feature.values()[records.get(at + 18)];
    }

    /** Its name, such as dactyl or penthemimeral; empty if it has none. */
    public String name() {
        return Records.name(records, at + NAME);
    }

    /** Where the words that hold its syllables stand. */
    public Span span() {
        return new Span(records, at);
    }

    /** The place of its last syllable, such as 5 or 5.5; 0 if the verse is in no metre. */
    public double position() {
        return records.getFloat(at + 12);
    }

    /** The index of its first syllable in the verse's scansion. */
    public int firstSyllable() {
        return records.get(at + 16);
    }

    /** How many syllables it has. A break or a breach has the one before it. */
    public int syllableCount() {
        return records.get(at + 17);
    }

    /** Whether it is the break that divides the verse. */
    public boolean isMain() {
        return records.get(at + 19) != 0;
    }

    /** Whether it is an elided word, or a break with elision. */
    public boolean isElided() {
        return records.get(at + 20) != 0;
    }

    /** Whether it is a proper name, or a resolution in one. */
    public boolean isName() {
        return records.get(at + 21) != 0;
    }

    /** Whether it is a resolution with a word end inside it. */
    public boolean isSplit() {
        return records.get(at + 22) != 0;
    }

    @Override
    @Nullable
    Object[] parts() {
        return listed(feature(), name(), span(), position(), firstSyllable(), syllableCount(),
                isMain(), isElided(), isName(), isSplit());
    }

    @Override
    public String toString() {
        return feature() + " " + name() + " " + position();
    }
}
