package arsis;

/** Why an ambiguous vowel is given its length. */
public enum Basis {
    /** The spelling shows the length, as crasis does. */
    SPELLING,
    /** The laws of the accent demand it. */
    ACCENT,
    /** Every reading that fits the metre agrees on it. */
    METRE,
    /** The text marks it, or a word list or a correction gives it. */
    USER,
    /** The model finds it likelier. */
    MODEL
}
