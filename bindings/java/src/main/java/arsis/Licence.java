package arsis;

/** A departure from the plain reading of the letters. */
public enum Licence {
    /** Stop + liquid closes the syllable before it. */
    STOP_LIQUID_SPLIT,
    /** Stop + liquid opens the next syllable. */
    STOP_LIQUID_JOINED,
    /** A long vowel is shortened before a vowel. */
    CORREPTION,
    /** Two vowels are sung as one. */
    SYNIZESIS,
    /** A final vowel stands unchanged before a vowel. */
    HIATUS,
    /** A lost digamma still counts as a consonant. */
    DIGAMMA,
    /** A final short vowel is lengthened by a liquid, a nasal or sigma. */
    BEFORE_LIQUID,
    /** A light syllable is lengthened by its place in the verse. */
    LENGTHENING,
    /** A short vowel stays light before a cluster that begins a name. */
    SHORT_BEFORE_NAME,
    /** Iota or upsilon is spoken as a consonant. */
    CONSONANTAL,
    /** A final vowel is elided, though written. */
    ELISION,
    /** What looks like a diphthong is two syllables. */
    DIAERESIS,
    /** The vowel has a length that accent or spelling speaks against. */
    IRREGULAR_LENGTH
}
