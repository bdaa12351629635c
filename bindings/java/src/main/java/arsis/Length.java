package arsis;

/** The length of a vowel. */
public enum Length {
    /** The vowel is short. */
    SHORT,
    /** The vowel is long. */
    LONG
}
