package arsis;

import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The arguments of a native call. The native code reads the fields by name. */
final class Call {
    static {
        NativeLibrary.load();
    }

    /** Null for the embedded model. */
    private final @Nullable ByteBuffer model;
    private final byte @Nullable[] metreName;
    private final byte @Nullable[] metre;
    private final byte @Nullable[] style;
    private final byte @Nullable[] words;
    private final byte @Nullable[] corrections;
    /** Keeps alive the memory that those two point into. */
    private final Options options;
    private final boolean responsion;
    private final boolean pasted;
    private final int detail;
    private final int dialect;
    private final boolean isBeta;
    private final boolean isLenient;
    /** All runs of all verses, end to end. */
    private final char[] text;
    private final int[] runLengths;
    private final int[] runCounts;

    Call(@Nullable ByteBuffer model, Options options, List<? extends CharSequence> lines) {
        this.model = model;
        metreName = options.metreName;
        metre = options.metre == null ? null : options.metre.compiled;
        style = options.style == null ? null : options.style.record;
        words = options.words == null ? null : options.words.compiled.record;
        corrections = options.corrections == null ? null : options.corrections.compiled.record;
        this.options = options;
        responsion = options.responsion;
        pasted = options.pasted;
        detail = options.detail.ordinal();
        dialect = options.dialect == null ? 0 : options.dialect.ordinal() + 1;
        isBeta = options.encoding == Encoding.BETA;
        isLenient = options.lenient;

        Runs[] verses = Runs.from(lines);
        int units = 0;
        int runs = 0;
        for (Runs verse : verses) {
            units += verse.length();
            runs += verse.count();
            if (units < 0 || runs < 0) {
                throw new IllegalArgumentException("too much text for one call");
            }
        }
        text = new char[units];
        runLengths = new int[runs];
        runCounts = new int[verses.length];
        units = 0;
        runs = 0;
        for (int line = 0; line < verses.length; line++) {
            Runs verse = verses[line];
            verse.toString().getChars(0, verse.length(), text, units);
            units += verse.length();
            runCounts[line] = verse.count();
            for (int run = 0; run < verse.count(); run++) {
                runLengths[runs++] = verse.start(run + 1) - verse.start(run);
            }
        }
    }

    /** Loads the native library, if that has not been done. */
    static void load() {
        // The class's initialiser does the work.
    }

    /**
     * Gives three arrays for each part of so many lines: the scansions and then their syllables,
     * the songs, and the cola. The last two stay null unless they are wanted.
     */
    native void scan(byte[][] parts, int partLines, boolean hasSongs);

    /** A word and then its syllables. */
    native byte[] wordAt(int offset);

    /** Gives two arrays: the words, and their syllables. */
    native void words(byte[][] arrays);

    /** Gives three arrays: the edits, the marked text, and where each of its runs ends. */
    native void mark(int notation, boolean exact, float minConfidence, byte[][] arrays);

    native byte[] analyse();

    native byte[] syllabify(int division);

    native byte[] macronize(int notation, boolean exact, float minConfidence);

    native byte[] edits(boolean isWhole, int notation, boolean exact, float minConfidence);

    native byte[] estimateStyle(int index);

    static native void checkModel(@Nullable ByteBuffer file);

    static native byte[] compileMetre(String notation, int family);

    static native String version();

    static native String metreName(int metre);

    static native @Nullable String metreChoice(int index);
}
