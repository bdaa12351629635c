package arsis;

import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A page with length marks, which carries offsets to and from the original. */
public final class MarkedPage extends Value {
    private static final int EDIT_BYTES = 56;

    private final Runs original;
    private final Runs marked;
    /** An array of {@code arsis_page_edit_t}. */
    private final byte[] edits;

    MarkedPage(@Nullable ByteBuffer model, Options options, Runs page) {
        byte[][] arrays = new byte[3][];
        new Call(model, options, Collections.singletonList(page))
                .mark(options.notation.ordinal(), options.exact, options.minConfidence, arrays);
        int[] starts = new int[page.count() + 1];
        Records.of(arrays[2]).asIntBuffer().get(starts, 1, page.count());
        original = page;
        edits = arrays[0];
        marked = Runs.cut(Records.text(arrays[1], options.encoding, page.toString()), starts);
    }

    /** The page as it was given. */
    public Runs original() {
        return original;
    }

    /** The page with its marks, in as many runs as the original. */
    public Runs marked() {
        return marked;
    }

    /**
     * The edits that make the one into the other, in order, with offsets in the original's runs.
     */
    public List<Edit> edits() {
        return Records.list(Records.of(edits), EDIT_BYTES, (records, at) -> {
            int run = records.getInt(at);
            Span span = new Span(run, records.getInt(at + 4), run, records.getInt(at + 8));
            return new Edit(0, span, Records.utf16(records, at + 40));
        });
    }

    /**
     * Where an offset of the original lies in the marked page. A stretch keeps the marks of its own
     * letters, and gains no others.
     */
    public int markedOffset(int offset) {
        return moved(edits, Runs.checked(offset, original.length()), false);
    }

    /**
     * Where an offset of the marked page lay in the original. One between a vowel and its marks
     * goes after the vowel.
     */
    public int originalOffset(int offset) {
        return moved(edits, Runs.checked(offset, marked.length()), true);
    }

    private static native int moved(byte[] edits, int offset, boolean isMarked);

    @Override
    @Nullable
    Object[] parts() {
        return listed(original, marked);
    }

    @Override
    public String toString() {
        return marked.toString();
    }
}
