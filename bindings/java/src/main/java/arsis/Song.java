package arsis;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A verse of song, or of an anapaestic system. Its syllables are counted from {@link
 * #firstSyllable}, and run on into the next line if that {@link Scansion#isContinuation}.
 */
public final class Song extends Value {
    private static final int BYTES = 560;
    private static final int LINE = 16;

    private final ByteBuffer records;
    private final int at;
    private final ByteBuffer cola;
    private final int firstSyllable;

    private Song(ByteBuffer records, int at, ByteBuffer cola, int firstOfLine) {
        this.records = records;
        this.at = at;
        this.cola = cola;
        firstSyllable = records.getInt(at + 24) - firstOfLine;
    }

    /** The one that begins in a line, whose own first syllable has that index in the records. */
    static @Nullable Song find(byte[] songs, byte[] cola, int line, int firstOfLine) {
        ByteBuffer records = Records.of(songs);
        for (int at = 0; at < songs.length; at += BYTES) {
            if (records.getInt(at + LINE) == line) {
                return new Song(records, at, Records.of(cola), firstOfLine);
            }
        }
        return null;
    }

    /** Its cola together, such as {@code glyconic + bacchiac}; empty if it has none. */
    public String name() {
        return Records.name(records, at + 48);
    }

    /** The probability of that name; NaN if there is none. */
    public double confidence() {
        return Records.probability(records, at + 36);
    }

    /** The name of the next best analysis; empty if there is none. */
    public String nextBestName() {
        return Records.name(records, at + 304);
    }

    /** Its probability; NaN if there is none. */
    public double nextBestProbability() {
        return Records.probability(records, at + 40);
    }

    /** Its cola: none if it is unanalysed, or is in a metre. */
    public List<Colon> cola() {
        List<Colon> list = new ArrayList<>();
        for (int index = 0; index < records.getInt(at + 32); index++) {
            list.add(new Colon(cola, (records.getInt(at + 28) + index) * Colon.BYTES));
        }
        return list;
    }

    /** The index of its first syllable in its line, where another verse may end before it. */
    public int firstSyllable() {
        return firstSyllable;
    }

    /** What shows that a period ends with it; null if nothing does. */
    public @Nullable PeriodEnd periodEnd() {
        return Records.optional(PeriodEnd.values(), records, at + 44);
    }

    /** The index of the line in which the verse that it answers begins; -1 if it answers none. */
    public int partner() {
        return records.getInt(at + 20);
    }

    /** The indices of the syllables that responsion decided against the model. */
    public List<Integer> settled() {
        return indices(records.getLong(at));
    }

    /** Those of the syllables that fail to respond, by more than an anceps or a resolution. */
    public List<Integer> failures() {
        return indices(records.getLong(at + 8));
    }

    private static List<Integer> indices(long mask) {
        List<Integer> indices = new ArrayList<>();
        for (long rest = mask; rest != 0; rest &= rest - 1) {
            indices.add(Long.numberOfTrailingZeros(rest));
        }
        return indices;
    }

    @Override
    @Nullable
    Object[] parts() {
        return listed(name(), confidence(), nextBestName(), nextBestProbability(), cola(),
                firstSyllable, periodEnd(), partner(), settled(), failures());
    }

    @Override
    public String toString() {
        return name();
    }
}
