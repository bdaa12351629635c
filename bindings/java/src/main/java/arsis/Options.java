package arsis;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How to scan and mark. Each {@code with} method returns a changed copy of these options. */
public final class Options extends Value {
    /** Finds the metre and the dialect, tells lengths, reads Unicode and writes macrons. */
    public static final Options DEFAULT = new Options(new Draft());

    /** With a zero after it, for C; null to find the metre. */
    final byte @Nullable[] metreName;
    final @Nullable Metre metre;
    final @Nullable Style style;
    final @Nullable WordList words;
    final @Nullable Corrections corrections;
    final boolean responsion;
    final boolean pasted;
    final boolean songs;
    final boolean lenient;
    final Detail detail;
    final @Nullable Dialect dialect;
    final Encoding encoding;
    final Notation notation;
    final boolean exact;
    final float minConfidence;

    /** Options that can still be changed. */
    private static final class Draft {
        byte @Nullable[] metreName;
        @Nullable Metre metre;
        @Nullable Style style;
        @Nullable WordList words;
        @Nullable Corrections corrections;
        boolean responsion = true;
        boolean pasted = true;
        boolean songs;
        boolean lenient;
        Detail detail = Detail.LENGTHS;
        @Nullable Dialect dialect;
        Encoding encoding = Encoding.UNICODE;
        Notation notation = Notation.MACRONS;
        boolean exact;
        float minConfidence;
    }

    private Options(Draft draft) {
        metreName = draft.metreName;
        metre = draft.metre;
        style = draft.style;
        words = draft.words;
        corrections = draft.corrections;
        responsion = draft.responsion;
        pasted = draft.pasted;
        songs = draft.songs;
        lenient = draft.lenient;
        detail = Objects.requireNonNull(draft.detail, "detail");
        dialect = draft.dialect;
        encoding = Objects.requireNonNull(draft.encoding, "encoding");
        notation = Objects.requireNonNull(draft.notation, "notation");
        exact = draft.exact;
        minConfidence = draft.minConfidence;
    }

    private interface Change {
        void make(Draft draft);
    }

    private Options with(Change change) {
        Draft draft = new Draft();
        draft.metreName = metreName;
        draft.metre = metre;
        draft.style = style;
        draft.words = words;
        draft.corrections = corrections;
        draft.responsion = responsion;
        draft.pasted = pasted;
        draft.songs = songs;
        draft.lenient = lenient;
        draft.detail = detail;
        draft.dialect = dialect;
        draft.encoding = encoding;
        draft.notation = notation;
        draft.exact = exact;
        draft.minConfidence = minConfidence;
        change.make(draft);
        return new Options(draft);
    }

    /** The names that {@link #withMetre(String)} takes. */
    public static List<String> metres() {
        List<String> names = new ArrayList<>();
        for (String name = Call.metreChoice(0); name != null;
                name = Call.metreChoice(names.size())) {
            names.add(name);
        }
        return names;
    }

    /** Scans in a metre of {@link #metres}, such as {@code "hexameter"}. */
    public Options withMetre(String name) {
        if (!metres().contains(name)) {
            throw new IllegalArgumentException(
                    "unknown metre " + name + ": choose from " + metres());
        }
        return with(draft -> {
            draft.metreName = (name + "\0").getBytes(StandardCharsets.US_ASCII);
            draft.metre = null;
        });
    }

    /** Scans in a metre of your own. */
    public Options withMetre(Metre own) {
        return with(draft -> draft.metre = Objects.requireNonNull(own, "metre"));
    }

    /** Scans every verse in this style; with null, in that of its neighbours. */
    public Options withStyle(@Nullable Style given) {
        return with(draft -> draft.style = given);
    }

    /** Takes the lengths of these words from the list; with null, all from the model. */
    public Options withWords(@Nullable WordList list) {
        return with(draft -> draft.words = list);
    }

    /** Takes the scansions of these verses from the list; with null, none. */
    public Options withCorrections(@Nullable Corrections list) {
        return with(draft -> draft.corrections = list);
    }

    /** Whether a verse of song is read together with those that answer it, as it is by default. */
    public Options withResponsion(boolean hasResponsion) {
        return with(draft -> draft.responsion = hasResponsion);
    }

    /**
     * Whether titles, speakers' names and line numbers are passed over and divided verses joined,
     * as they are by default. If not, each line is one verse as it stands.
     */
    public Options withPasted(boolean isPasted) {
        return with(draft -> draft.pasted = isPasted);
    }

    /** Whether to work out {@link Scansion#song}, with its cola. By default it is null. */
    public Options withSongs(boolean hasSongs) {
        return with(draft -> draft.songs = hasSongs);
    }

    /**
     * Whether an unpaired surrogate, or a character of Beta Code that is not ASCII, is passed over
     * and copied unchanged. By default it is an error.
     */
    public Options withLenient(boolean isLenient) {
        return with(draft -> draft.lenient = isLenient);
    }

    /** Tells more or less. */
    public Options withDetail(Detail wanted) {
        return with(draft -> draft.detail = wanted);
    }

    /** Takes the text to be in this dialect; with null, guesses it. */
    public Options withDialect(@Nullable Dialect known) {
        return with(draft -> draft.dialect = known);
    }

    /** Reads Unicode or Beta Code. */
    public Options withEncoding(Encoding spelling) {
        return with(draft -> draft.encoding = spelling);
    }

    /** Writes lengths in this way. */
    public Options withNotation(Notation marks) {
        return with(draft -> draft.notation = marks);
    }

    /** Marks only what spelling, accent or metre proves. */
    public Options withExact(boolean isExact) {
        return with(draft -> draft.exact = isExact);
    }

    /** Marks only lengths that are at least this probable. */
    public Options withMinConfidence(double probability) {
        if (!(probability >= 0 && probability <= 1)) {
            throw new IllegalArgumentException("a probability is from 0 to 1, not " + probability);
        }
        return with(draft -> draft.minConfidence = (float) probability);
    }

    @Override
    @Nullable
    Object[] parts() {
        return listed(metreName, metre, style, words, corrections, responsion, pasted, songs,
                lenient, detail, dialect, encoding, notation, exact, minConfidence);
    }
}
