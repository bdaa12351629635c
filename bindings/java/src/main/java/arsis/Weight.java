package arsis;

/** The weight of a syllable. */
public enum Weight {
    /** An open syllable with a short vowel. */
    LIGHT,
    /** A closed syllable, or one with a long vowel. */
    HEAVY
}
