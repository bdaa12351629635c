package arsis;

import java.util.Objects;

/** A metre of your own. Results name it {@code custom}. */
public final class Metre {
    final byte[] compiled;
    private final String notation;

    private Metre(String notation, Family family) {
        this.notation = Objects.requireNonNull(notation, "notation");
        compiled = Call.compileMetre(notation, family.ordinal());
    }

    /**
     * Compiles a notation such as {@code "x x - u u - u -"}.
     *
     * @throws ArsisException if the notation cannot be read
     */
    public static Metre compile(String notation, Family family) {
        return new Metre(notation, family);
    }

    @Override
    public String toString() {
        return notation;
    }
}
