package arsis;

import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A scanned line. If a verse is divided among lines, each has its own syllables, and the rest is
 * said of the verse in which the line begins.
 */
public final class Scansion extends Value {
    static final int BYTES = 40;

    private final Runs verse;
    private final ByteBuffer records;
    /** The offsets of its {@code arsis_scansion_t} and of its first syllable. */
    private final int at;
    private final int syllablesAt;
    private final @Nullable Song song;

    /** The records are those of some scansions, and then of their syllables. */
    Scansion(Runs verse, ByteBuffer records, int index, int scansions, @Nullable Song song) {
        this.song = song;
        this.verse = verse;
        this.records = records;
        at = index * BYTES;
        syllablesAt = scansions * BYTES + records.getInt(at) * Syllable.BYTES;
    }

    /** The verse, whose runs the spans refer to. */
    public Runs verse() {
        return verse;
    }

    /**
     * {@code prose}, {@code lyric}, {@code custom} or a metre's name; if it misfits, the one
     * expected.
     */
    public String metre() {
        return Call.metreName(records.get(at + 16));
    }

    /** How well the verse fits. */
    public Status status() {
        return Status.values()[records.get(at + 17)];
    }

    /** The dialect of its passage; null if it is not Greek. */
    public @Nullable Dialect dialect() {
        return Records.optional(Dialect.values(), records, at + 18);
    }

    /**
     * If it does not scan, the index of the first syllable that no reading gets past; otherwise
     * -1.
     */
    public int breaksAt() {
        return status() == Status.DOES_NOT_SCAN ? records.getInt(at + 8) : -1;
    }

    /** The probability of the weights, the last aside; NaN without {@link Detail#CERTAINTY}. */
    public double confidence() {
        return Records.probability(records, at + 12);
    }

    /** With {@link Detail#CERTAINTY}, the next best reading; null if there is none. */
    public @Nullable Alternative nextBest() {
        double probability = Records.probability(records, at + 20);
        if (Double.isNaN(probability)) {
            return null;
        }
        char[] pattern = new char[records.getInt(at + 32)];
        for (int index = 0; index < pattern.length; index++) {
            pattern[index] = (records.getLong(at + 24) >>> index & 1) == 1 ? 'H' : 'L';
        }
        return new Alternative(
                Call.metreName(records.get(at + 19)), new String(pattern), probability);
    }

    /** Whether it begins with the rest of a verse that the line before has begun. */
    public boolean isContinuation() {
        return records.get(at + 36) != 0;
    }

    /** Whether the corrections have its verse. */
    public boolean isCorrected() {
        return records.get(at + 37) != 0;
    }

    /** What shows that a period of song ends with it; null if nothing does. */
    public @Nullable PeriodEnd periodEnd() {
        return Records.optional(PeriodEnd.values(), records, at + 38);
    }

    /** With {@link Options#withSongs}, the verse of song that begins in this line; else null. */
    public @Nullable Song song() {
        return song;
    }

    /** The syllables, which run across word ends and tile the verse, but not its labels. */
    public List<Syllable> syllables() {
        return Syllable.list(verse, records, syllablesAt, records.getInt(at + 4));
    }

    /** {@code H} for each heavy syllable and {@code L} for each light one. */
    public String pattern() {
        StringBuilder pattern = new StringBuilder();
        for (Syllable syllable : syllables()) {
            pattern.append(syllable.weight() == Weight.HEAVY ? 'H' : 'L');
        }
        return pattern.toString();
    }

    @Override
    @Nullable
    Object[] parts() {
        return listed(verse, metre(), status(), dialect(), breaksAt(), confidence(), nextBest(),
                isContinuation(), isCorrected(), periodEnd(), song, syllables());
    }

    @Override
    public String toString() {
        return metre() + " " + pattern();
    }
}
