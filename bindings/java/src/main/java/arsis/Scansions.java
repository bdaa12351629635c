package arsis;

import java.nio.ByteBuffer;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** A scanned batch. Its results come in parts, so that their native memory stays in the cache. */
final class Scansions extends AbstractList<Scansion> implements RandomAccess {
    static final int PART_LINES = 512;

    private final List<Runs> verses;
    private final byte[][] parts;

    Scansions(@Nullable ByteBuffer model, Options options, List<? extends CharSequence> lines) {
        verses = Arrays.asList(Runs.from(lines));
        parts = new byte[(size() + PART_LINES - 1) / PART_LINES][];
        new Call(model, options, verses).scan(parts, PART_LINES);
    }

    @Override
    public Scansion get(int index) {
        int part = index / PART_LINES;
        int lines = Math.min(PART_LINES, size() - part * PART_LINES);
        return new Scansion(verses.get(index), Records.of(parts[part]), index % PART_LINES, lines);
    }

    @Override
    public int size() {
        return verses.size();
    }
}
