package arsis;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** A word list or corrections, in memory that does not move. Lists are given in UTF-8. */
final class CompiledList {
    static {
        Call.load();
    }

    /** An {@code arsis_words_t} or {@code arsis_corrections_t}, which points into the memory. */
    final byte[] record;
    private final ByteBuffer memory;

    private CompiledList(ByteBuffer list, boolean isCorrections, @Nullable ByteBuffer model) {
        memory = ByteBuffer.allocateDirect(size(list, isCorrections));
        record
        = compile(list, isCorrections, model, memory);
    }

    static CompiledList ofWords(ByteBuffer list) {
        return new CompiledList(list, false, null);
    }

    /** The model is null for the embedded one. */
    static CompiledList ofCorrections(ByteBuffer list, @Nullable ByteBuffer model) {
        return new CompiledList(list, true, model);
    }

    private static native int size(ByteBuffer list, boolean isCorrections);

    private static native byte[] compile(
            ByteBuffer list, boolean isCorrections, @Nullable ByteBuffer model, ByteBuffer memory);
}
