package arsis;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An object that equals any other of its class with equal parts. */
abstract class Value {
    /** All that it tells. Arrays among them are compared by their contents. */
    abstract @Nullable Object[] parts();

    static @Nullable Object[] listed(@Nullable Object... parts) {
        return parts;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other != null && other.getClass() == getClass()
                && Arrays.deepEquals(parts(), ((Value) other).parts());
    }

    @Override
    public int hashCode() {
        return Arrays.deepHashCode(parts());
    }
}
