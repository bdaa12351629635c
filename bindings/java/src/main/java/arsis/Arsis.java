package arsis;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An open model, which any number of threads may share.
 *
 * <p>A verse is any {@link CharSequence}, and so is a page, which has any number of lines. One in
 * several pieces is a {@link Runs}. Methods throw {@link ArsisException} for text that is not
 * well-formed, unless {@link Options#withLenient} is given.
 */
public final class Arsis implements AutoCloseable {
    /** Stands for the embedded model. */
    private static final ByteBuffer EMBEDDED = ByteBuffer.allocate(0);

    private volatile @Nullable ByteBuffer model;

    private Arsis(ByteBuffer model) {
        this.model = model;
    }

    /** The version of the release, such as 0.1.0. */
    public static String version() {
        return Call.version();
    }

    /**
     * Opens the built-in model.
     *
     * @throws ArsisException if the package was built with none
     */
    public static Arsis open() {
        Call.checkModel(null);
        return new Arsis(EMBEDDED);
    }

    /** Maps a model file into memory. The file must not change while it is open. */
    public static Arsis open(File file) throws IOException {
        return open(Buffers.mapped(file));
    }

    /**
     * Opens the model in a buffer's remaining bytes. A direct buffer, such as a mapped asset, is
     * read in place and must not change; any other is copied.
     */
    public static Arsis open(ByteBuffer file) {
        ByteBuffer model = Buffers.direct(file);
        Call.checkModel(model);
        return new Arsis(model);
    }

    /** Lets go of the model's memory. Calls in progress finish, and results stay valid. */
    @Override
    public void close() {
        model = null;
    }

    /** Scans one verse, or prose of any length, with the default options. */
    public Scansion scan(CharSequence verse) {
        return scan(verse, Options.DEFAULT);
    }

    /** Scans one verse, or prose of any length. */
    public Scansion scan(CharSequence verse, Options options) {
        return scanBatch(Collections.singletonList(verse), options).get(0);
    }

    /** The words, feet, breaks, resolutions, breaches and cola of a verse, in that order. */
    public List<Finding> analyse(CharSequence verse, Options options) {
        ByteBuffer records = Records.of(call(options, Collections.singletonList(verse)).analyse());
        return Records.list(records, Finding.BYTES, Finding::new);
    }

    /** Scans many lines with the default options. */
    public List<Scansion> scanBatch(List<? extends CharSequence> lines) {
        return scanBatch(lines, Options.DEFAULT);
    }

    /**
     * Scans many lines, as the command scans plain text. Two blank lines end a poem. The list has a
     * scansion for each line, and makes objects only of those that are read.
     */
    public List<Scansion> scanBatch(List<? extends CharSequence> lines, Options options) {
        return new Scansions(model(), options, lines);
    }

    /** The style at a line of a passage, from the 16 verses on each side. */
    public Style estimateStyle(List<? extends CharSequence> lines, int index, Options options) {
        return new Style(call(options, lines).estimateStyle(index));
    }

    /** A text of any number of lines, with macrons. */
    public String macronize(CharSequence text) {
        return macronize(text, Options.DEFAULT);
    }

    /** A text of any number of lines, with length marks. */
    public String macronize(CharSequence text, Options options) {
        String original = text.toString();
        Call call = call(options, Collections.singletonList(original));
        byte[] marked =
                call.macronize(options.notation.ordinal(), options.exact, options.minConfidence);
        return Records.text(marked, options.encoding, original);
    }

    /** Marks a page with macrons. */
    public MarkedPage mark(CharSequence page) {
        return mark(page, Options.DEFAULT);
    }

    /** Marks a page, and keeps its runs and its offsets. */
    public MarkedPage mark(CharSequence page, Options options) {
        return new MarkedPage(model(), options, Runs.from(page));
    }

    /** Answers a tap with the default options. */
    public @Nullable Word wordAt(CharSequence page, int offset) {
        return wordAt(page, offset, Options.DEFAULT);
    }

    /**
     * Answers a tap: the word that holds an offset of a page, or else ends there; or null. Its
     * lengths always have their probabilities.
     */
    public @Nullable Word wordAt(CharSequence page, int offset, Options options) {
        Runs whole = Runs.from(page.toString());
        Call call = call(options, Collections.singletonList(whole));
        ByteBuffer records = Records.of(call.wordAt(Runs.checked(offset, whole.length())));
        Word word = new Word(whole, records, 0, records, Word.BYTES);
        return word.start() == word.end() ? null : word;
    }

    /** The words of a page, with the default options. */
    public List<Word> words(CharSequence page) {
        return words(page, Options.DEFAULT);
    }

    /** The words of a page, in verse and in prose, but not in titles, labels or Modern Greek. */
    public List<Word> words(CharSequence page, Options options) {
        Runs whole = Runs.from(page.toString());
        byte[][] arrays = new byte[2][];
        call(options, Collections.singletonList(whole)).words(arrays);
        ByteBuffer syllables = Records.of(arrays[1]);
        return Records.list(Records.of(arrays[0]), Word.BYTES,
                (records, at) -> new Word(whole, records, at, syllables, 0));
    }

    /** The edits that {@link #macronize} would make, with offsets in the whole text. */
    public List<Edit> edits(String text, Options options) {
        return edits(Collections.singletonList(text), true, options);
    }

    /** The edits that macronize some lines, with offsets in their runs. */
    public List<Edit> edits(List<? extends CharSequence> lines, Options options) {
        return edits(lines, false, options);
    }

    private List<Edit> edits(List<? extends CharSequence> lines, boolean isWhole, Options options) {
        Call call = call(options, lines);
        ByteBuffer records = Records.of(call.edits(
                isWhole, options.notation.ordinal(), options.exact, options.minConfidence));
        return Records.list(records, Edit.BYTES, Edit::new);
    }

    /**
     * Compiles corrections for {@link Options#withCorrections}, and checks each with this model.
     *
     * @throws ArsisException if an entry is malformed or repeated, or its scansion is impossible
     */
    public Corrections compileCorrections(String list) {
        return new Corrections(CompiledList.ofCorrections(Buffers.utf8(list), model()));
    }

    /** Compiles a file of corrections in UTF-8. */
    public Corrections compileCorrections(File file) throws IOException {
        return new Corrections(CompiledList.ofCorrections(Buffers.mapped(file), model()));
    }

    /** The syllables of a text as prose, with no model. The spans tile the text. */
    public static List<Span> syllabify(CharSequence text, Division division, Encoding encoding) {
        Call call = new Call(
                null, Options.DEFAULT.withEncoding(encoding), Collections.singletonList(text));
        ByteBuffer records = Records.of(call.syllabify(division.ordinal()));
        return Records.list(records, Span.BYTES, Span::new);
    }

    private Call call(Options options, List<? extends CharSequence> lines) {
        return new Call(model(), options, lines);
    }

    private @Nullable ByteBuffer model() {
        ByteBuffer open = model;
        if (open == null) {
            throw new IllegalStateException("this Arsis has been closed");
        }
        return open == EMBEDDED ? null : open;
    }
}
