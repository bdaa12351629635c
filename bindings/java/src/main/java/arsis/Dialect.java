package arsis;

/** A kind of literary Greek with its own forms and habits. */
public enum Dialect {
    /** Epic and elegy. */
    EPIC,
    /** The Doric of Theocritus and his followers. */
    BUCOLIC,
    /** The Doric of Pindar and Bacchylides. */
    CHORAL,
    /** The songs of tragedy. */
    TRAGIC_SONG,
    /** The dialogue and anapaests of tragedy. */
    TRAGIC,
    /** Comedy. */
    COMIC,
    /** Ionic prose. */
    IONIC_PROSE,
    /** Attic and later prose. */
    PROSE
}
