package arsis;

/** How much a scansion tells. */
public enum Detail {
    /** Syllables, weights, positions, licences and the lengths of ambiguous vowels. */
    LENGTHS,
    /** No lengths, which is faster. */
    WEIGHTS,
    /** Also probabilities, what the metre proves and the next best reading, which is slower. */
    CERTAINTY
}
