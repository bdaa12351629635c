package arsis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A verse or a page in pieces, such as the text nodes of its markup. They are read as if joined.
 */
public final class Runs extends Value implements CharSequence {
    private final String text;
    /** Where each run begins, and then where the last ends; null if there is one run. */
    private final int @Nullable[] starts;

    private Runs(String text, int @Nullable[] starts) {
        this.text = text;
        this.starts = starts;
    }

    /** A text of these pieces. */
    public static Runs of(CharSequence... runs) {
        return of(Arrays.asList(runs));
    }

    /** A text of these pieces. */
    public static Runs of(List<? extends CharSequence> runs) {
        StringBuilder text = new StringBuilder();
        int[] starts = new int[runs.size() + 1];
        int index = 0;
        for (CharSequence run : runs) {
            starts[++index] = text.append(run.toString()).length();
        }
        return cut(text.toString(), starts);
    }

    static Runs cut(String text, int[] starts) {
        return new Runs(text, starts.length == 2 ? null : starts);
    }

    static Runs from(CharSequence verse) {
        return verse instanceof Runs ? (Runs) verse : new Runs(verse.toString(), null);
    }

    static Runs[] from(List<? extends CharSequence> lines) {
        Runs[] verses = new Runs[lines.size()];
        int index = 0;
        for (CharSequence line : lines) {
            verses[index++] = from(line);
        }
        return verses;
    }

    /** How many pieces there are. */
    public int count() {
        return starts == null ? 1 : starts.length - 1;
    }

    /** The piece at an index. */
    public String run(int index) {
        return text.substring(start(index), start(index + 1));
    }

    /** The pieces, in order. */
    public List<String> runs() {
        List<String> runs = new ArrayList<>(count());
        for (int index = 0; index < count(); index++) {
            runs.add(run(index));
        }
        return runs;
    }

    /** The text that a span covers. */
    public String text(Span span) {
        return text.substring(
                start(span.startRun()) + span.start(), start(span.endRun()) + span.end());
    }

    /** The offset in the joined text of one in a run. */
    public int offset(int run, int offset) {
        if (run < 0 || run >= count()) {
            throw new IndexOutOfBoundsException("there is no run " + run + " among " + count());
        }
        return start(run) + checked(offset, start(run + 1) - start(run));
    }

    /**
     * Where a stretch of the joined text lies in the runs. Between two runs, a start is in the
     * second and an end in the first.
     */
    public Span span(int start, int end) {
        int startRun = lastRunFrom(checked(start, checked(end, length())));
        int endRun = Math.max(startRun, lastRunFrom(end - 1));
        return new Span(startRun, start - start(startRun), endRun, end - start(endRun));
    }

    /** The last run that begins at or before an offset, or else the first. */
    private int lastRunFrom(int offset) {
        int low = 0;
        for (int high = count(); high - low > 1;) {
            int middle = (low + high) >>> 1;
            if (start(middle) <= offset) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }

    static int checked(int offset, int length) {
        if (offset < 0 || offset > length) {
            throw new IndexOutOfBoundsException("offset " + offset + " is not from 0 to " + length);
        }
        return offset;
    }

    int start(int run) {
        return starts == null ? run * text.length() : starts[run];
    }

    @Override
    public int length() {
        return text.length();
    }

    @Override
    public char charAt(int index) {
        return text.charAt(index);
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return text.subSequence(start, end);
    }

    @Override
    @Nullable
    Object[] parts() {
        return listed(text, starts);
    }

    @Override
    public String toString() {
        return text;
    }
}
