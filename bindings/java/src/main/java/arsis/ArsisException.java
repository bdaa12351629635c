package arsis;

import java.nio.charset.StandardCharsets;

/** Text, a model, a metre or a list that Arsis cannot use. */
public final class ArsisException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int code;
    private final int line;
    private final int index;
    private final int offset;

    /** Called from native code. The index and the offset are -1 where they say nothing. */
    ArsisException(int code, String message, int index, int offset) {
        super(offset < 0 ? message
                         : message + " (at offset " + offset
                                + (index < 0 ? "" : " of the text at index " + index) + ")");
        this.code = code;
        this.index = Math.max(index, 0);
        this.offset = offset;
        line = 0;
    }

    /** Called from native code, for a list. The message is in UTF-8. */
    ArsisException(int code, int line, byte[] message) {
        super((line == 0 ? "" : "line " + line + ": ")
                + new String(message, StandardCharsets.UTF_8));
        this.code = code;
        this.line = line;
        index = 0;
        offset = -1;
    }

    /** Which of a batch's lines has the {@link #offset}, from 0. */
    public int index() {
        return index;
    }

    /**
     * Where a text or a metre's notation is ill-formed, counted through all its runs; in a file, in
     * bytes. It is -1 for any other fault.
     */
    public int offset() {
        return offset;
    }

    /** The line at fault in a word list or in corrections, from 1; or 0 if no one line is. */
    public int line() {
        return line;
    }

    /** The {@code arsis_status_t} of the C ABI. */
    public int code() {
        return code;
    }
}
