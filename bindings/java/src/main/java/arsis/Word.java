package arsis;

import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A Greek word of a page, as it is read there. Its offsets, and the spans of its syllables, count
 * through all the page's runs; {@link Runs#span} tells where they lie in them.
 */
public final class Word extends Value {
    static final int BYTES = 20;

    /** The page as one run. */
    private final Runs page;
    private final ByteBuffer records;
    private final int at;
    private final ByteBuffer syllables;
    /** Where the array of all syllables begins in that buffer. */
    private final int syllablesAt;

    Word(Runs page, ByteBuffer records, int at, ByteBuffer syllables, int syllablesAt) {
        this.page = page;
        this.records = records;
        this.at = at;
        this.syllables = syllables;
        this.syllablesAt = syllablesAt;
    }

    /** Its letters, without any apostrophe. */
    public String text() {
        return page.subSequence(start(), end()).toString();
    }

    /** The offset of its first letter. */
    public int start() {
        return records.getInt(at);
    }

    /** The offset after its last letter. */
    public int end() {
        return records.getInt(at + 4);
    }

    /**
     * Its syllables, which tile it and have the weights of the running text. An elided word may
     * have none.
     */
    public List<Syllable> syllables() {
        int first = syllablesAt + records.getInt(at + 8) * Syllable.BYTES;
        return Syllable.list(page, syllables, first, records.getInt(at + 12));
    }

    /** What its verse or paragraph is read as, as {@link Scansion#metre} names it. */
    public String metre() {
        return Call.metreName(records.get(at + 16));
    }

    /** How well that fits. */
    public Status status() {
        return Status.values()[records.get(at + 17)];
    }

    /** Whether its last vowel is elided. */
    public boolean isElided() {
        return records.get(at + 18) != 0;
    }

    @Override
    @Nullable
    Object[] parts() {
        return listed(text(), start(), syllables(), metre(), status(), isElided());
    }

    @Override
    public String toString() {
        return text();
    }
}
