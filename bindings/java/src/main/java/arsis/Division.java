package arsis;

/** Whether syllables stop at word ends. */
public enum Division {
    /** Syllables stop at word ends. */
    BY_WORD,
    /** Syllables run across word ends, as in verse. */
    RUNNING
}
