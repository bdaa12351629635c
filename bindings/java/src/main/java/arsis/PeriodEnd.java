package arsis;

/** What shows that a period of song ends with a verse. */
public enum PeriodEnd {
    /** Its last vowel stands unchanged before a vowel. */
    HIATUS,
    /** Its last syllable is light where the metre has a heavy one. */
    BREVIS_IN_LONGO,
    /** Its last colon is cut short. */
    CATALEXIS
}
