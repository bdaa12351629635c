package arsis;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A verse in several pieces, such as the text nodes of a page. They are read as if joined. */
public final class Runs extends Value implements CharSequence {
    private final String text;
    /** Where each run begins, and then where the last ends; null if there is one run. */
    private final int @Nullable[] starts;

    private Runs(String text, int @Nullable[] starts) {
        this.text = text;
        this.starts = starts;
    }

    /** A verse of these pieces. */
    public static Runs of(CharSequence... runs) {
        return of(Arrays.asList(runs));
    }

    /** A verse of these pieces. */
    public static Runs of(List<? extends CharSequence> runs) {
        StringBuilder text = new StringBuilder();
        int[] starts = new int[runs.size() + 1];
        int index = 0;
        for (CharSequence run : runs) {
            starts[++index] = text.append(run.toString()).length();
        }
        return new Runs(text.toString(), runs.size() == 1 ? null : starts);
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

    /** The text that a span covers. */
    public String text(Span span) {
        return text.substring(
                start(span.startRun()) + span.start(), start(span.endRun()) + span.end());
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
