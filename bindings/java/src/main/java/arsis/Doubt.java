package arsis;

/** Why a {@link Detection} names no language. */
public enum Doubt {
    /** The text has no letters. */
    NO_LETTERS,
    /** It is too short, or fits several languages alike. */
    TOO_LITTLE,
    /** It is like none of the model's languages. */
    UNKNOWN
}
