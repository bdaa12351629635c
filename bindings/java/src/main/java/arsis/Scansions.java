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
    /** Three arrays for each part, as {@link Call#scan} gives them. */
    private final byte[][] parts;

    Scansions(@Nullable ByteBuffer model, Options options, List<? extends CharSequence> lines) {
        verses = Arrays.asList(Runs.from(lines));
        parts = new byte[(size() + PART_LINES - 1) / PART_LINES * 3][];
        new Call(model, options, verses).scan(parts, PART_LINES, options.songs);
    }

    @Override
    public Scansion get(int index) {
        Runs verse = verses.get(index);
        int part = index / PART_LINES;
        int lines = Math.min(PART_LINES, size() - part * PART_LINES);
        ByteBuffer records = Records.of(parts[part * 3]);
        int firstSyllable = records.getInt(index % PART_LINES * Scansion.BYTES);
        byte[] songs = parts[part * 3 + 1];
        Song song =
                songs == null ? null : Song.find(songs, parts[part * 3 + 2], index, firstSyllable);
        return new Scansion(verse, records, index % PART_LINES, lines, song);
    }

    @Override
    public int size() {
        return verses.size();
    }
}
