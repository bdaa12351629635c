package arsis;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** A stretch of a text, from an offset in one run to an offset in the same or a later run. */
public final class Span {
    static final int BYTES = 12;

    private final int start;
    private final int end;
    private final int startRun;
    private final int endRun;

    Span(ByteBuffer records, int at) {
        this(records.getChar(at + 8), records.getInt(at), records.getChar(at + 10),
                records.getInt(at + 4));
    }

    Span(int startRun, int start, int endRun, int end) {
        this.start = start;
        this.end = end;
        this.startRun = startRun;
        this.endRun = endRun;
    }

    /** The offset of its first character, in {@link #startRun}. */
    public int start() {
        return start;
    }

    /** The offset after its last character, in {@link #endRun}. */
    public int end() {
        return end;
    }

    /** The index of the run in which it begins; 0 in a plain string. */
    public int startRun() {
        return startRun;
    }

    /** The index of the run in which it ends. */
    public int endRun() {
        return endRun;
    }

    @Override
    public boolean equals(@Nullable Object object) {
        Span other = object instanceof Span ? (Span) object : null;
        return other != null && start == other.start && end == other.end
                && startRun == other.startRun && endRun == other.endRun;
    }

    @Override
    public int hashCode() {
        return ((start * 31 + end) * 31 + startRun) * 31 + endRun;
    }

    @Override
    public String toString() {
        return startRun + ":" + start + ".." + endRun + ":" + end;
    }
}
