package arsis;

/** Text, a model or a metre that Arsis cannot use. */
public final class ArsisException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int code;

    /** Called from native code. The offset is negative unless the fault has a place. */
    ArsisException(int code, String message, int offset) {
        super(offset < 0 ? message : message + " (at offset " + offset + ")");
        this.code = code;
    }

    /** The {@code arsis_status_t} of the C ABI. */
    public int code() {
        return code;
    }
}
