package arsis;

import java.nio.charset.StandardCharsets;

/** Text, a model, a metre or a list that Arsis cannot use. */
public final class ArsisException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int code;
    private final int line;

    /** Called from native code. The offset is negative unless the fault has a place. */
    ArsisException(int code, String message, int offset) {
        super(offset < 0 ? message : message + " (at offset " + offset + ")");
        this.code = code;
        line = 0;
    }

    /** Called from native code, for a list. The message is in UTF-8. */
    ArsisException(int code, int line, byte[] message) {
        super((line == 0 ? "" : "line " + line + ": ")
                + new String(message, StandardCharsets.UTF_8));
        this.code = code;
        this.line = line;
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
