package arsis;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** An alpha, iota or upsilon whose letter does not show its length. */
public final class Vowel extends Value {
    private final ByteBuffer records;
    /** The offset of its syllable's record. */
    private final int at;

    Vowel(ByteBuffer records, int at) {
        this.records = records;
        this.at = at;
    }

    /** Where the letter and its diacritics stand. */
    public Span span() {
        return new Span(records, at + 24);
    }

    /** Its likelier length. */
    public Length length() {
        return Length.values()[records.get(at + 45) - 1];
    }

    /** What that rests on. */
    public Basis basis() {
        return Basis.values()[records.get(at + 46)];
    }

    /** The probability of that length; NaN without {@link Detail#CERTAINTY}. */
    public double probability() {
        return Records.probability(records, at + 36);
    }

    /**
     * Whether a cluster hides the length and nothing is on record for it. It is then never marked.
     */
    public boolean isGuess() {
        return records.get(at + 47) != 0;
    }

    @Override
    @Nullable
    Object[] parts() {
        return listed(span(), length(), basis(), probability(), isGuess());
    }

    @Override
    public String toString() {
        return length() + " by " + basis();
    }
}
