package arsis;

/** How well a verse fits what it is read as. */
public enum Status {
    /** The verse fits its metre. */
    SCANS,
    /** It fits only by a licence that is rare in its metre. */
    RARE_LICENCE,
    /** Part of it is lost. */
    LACUNOSE,
    /** It is only the beginning or the end of a verse. */
    INCOMPLETE,
    /** It is a cry outside the metre. */
    OUTSIDE_METRE,
    /** It does not fit. */
    DOES_NOT_SCAN,
    /**
       It has no Greek vowel, is mostly in another script, is surely Modern Greek, or is a title.
     */
    NOT_GREEK,
    /** It is song that no cola describe well, and has its likeliest weights. */
    UNANALYSED
}
