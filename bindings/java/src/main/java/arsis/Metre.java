package arsis;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A metre of your own. Results name it {@code custom}. */
public final class Metre extends Value {
    final byte[] compiled;
    private final String notation;
    private final Family family;

    private Metre(String notation, Family family) {
        this.notation = Objects.requireNonNull(notation, "notation");
        this.family = family;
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
    @Nullable
    Object[] parts() {
        return listed(notation, family);
    }

    @Override
    public String toString() {
        return notation;
    }
}
