package arsis;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * A replacement within one run. Make edits from the last to the first, so that offsets stay true.
 */
public final class Edit extends Value {
    static final int BYTES = 48;

    private final int line;
    private final Span span;
    private final String text;

    Edit(ByteBuffer records, int at) {
        this(records.getInt(at), new Span(records, at + 4), Records.utf16(records, at + 32));
    }

    Edit(int line, Span span, String text) {
        this.line = line;
        this.span = span;
        this.text = text;
    }

    /** The index of its line in a list of lines; 0 in a whole text or a page. */
    public int line() {
        return line;
    }

    /** What is replaced. It is empty where a mark is only inserted. */
    public Span span() {
        return span;
    }

    /** What stands there instead. */
    public String text() {
        return text;
    }

    @Override
    @Nullable
    Object[] parts() {
        return listed(line, span, text);
    }

    @Override
    public String toString() {
        return "line " + line + ", " + span + ": " + text;
    }
}
