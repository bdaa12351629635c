package arsis;

import java.nio.ByteBuffer;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.RandomAccess;

/** A scanned batch. It is scanned in parts, so that native memory stays small and in the cache. */
final class Scansions extends AbstractList<Scansion> implements RandomAccess {
    private static final int PART_LINES = 512;
    /** {@code ARSIS_CONTEXT_LINES}. */
    private static final int CONTEXT_LINES = 35;

    private final List<Runs> verses;
    private final ByteBuffer[] parts;

    Scansions(ByteBuffer model, Options options, List<? extends CharSequence> lines) {
        verses = Arrays.asList(Runs.from(lines));
        parts = new ByteBuffer[(size() + PART_LINES - 1) / PART_LINES];
        for (int part = 0; part < parts.length; part++) {
            int start = part * PART_LINES;
            int end = start + linesOf(part);
            int first = Math.max(start - CONTEXT_LINES, 0);
            Call call = new Call(
                    model, options, verses.subList(first, Math.min(end + CONTEXT_LINES, size())));
            parts[part] = Records.of(call.scan(start - first, end - first));
        }
    }

    private int linesOf(int part) {
        return Math.min(PART_LINES, size() - part * PART_LINES);
    }

    @Override
    public Scansion get(int index) {
        int part = index / PART_LINES;
        return new Scansion(verses.get(index), parts[part], index % PART_LINES, linesOf(part));
    }

    @Override
    public int size() {
        return verses.size();
    }
}
