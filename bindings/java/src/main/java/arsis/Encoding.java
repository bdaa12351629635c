package arsis;

/** How the Greek is spelled. */
public enum Encoding {
    /** In Greek letters. */
    UNICODE,
    /** In Beta Code, which must be plain ASCII. */
    BETA
}
