package arsis;

/** Kinds of verse that share their licences. */
public enum Family {
    /** A metre with the licences of song and anapaests. */
    LYRIC,
    /** A metre with the licences of epic and elegy. */
    DACTYLIC,
    /** A metre with the licences of spoken verse. */
    IAMBIC
}
