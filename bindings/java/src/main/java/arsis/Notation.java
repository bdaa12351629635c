package arsis;

/** How lengths are written. */
public enum Notation {
    /** A combining macron on long vowels; {@code %26} in Beta Code. */
    MACRONS,
    /** Also a combining breve on short vowels; {@code %27} in Beta Code. */
    MACRONS_AND_BREVES,
    /**
       {@code _} after long vowels and {@code ^} after short ones; {@code %26} and {@code %27} in
       Beta Code.
     */
    ASCII
}
