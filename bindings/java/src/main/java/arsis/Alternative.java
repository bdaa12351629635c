package arsis;

import org.jspecify.annotations.Nullable;

/** The next best reading of a verse. */
public final class Alternative extends Value {
    private final String metre;
    private final String pattern;
    private final double probability;

    Alternative(String metre, String pattern, double probability) {
        this.metre = metre;
        this.pattern = pattern;
        this.probability = probability;
    }

    /** What it reads the verse as. */
    public String metre() {
        return metre;
    }

    /** {@code H} for each heavy syllable and {@code L} for each light one. */
    public String pattern() {
        return pattern;
    }

    /** Its probability. */
    public double probability() {
        return probability;
    }

    @Override
    @Nullable
    Object[] parts() {
        return listed(metre, pattern, probability);
    }

    @Override
    public String toString() {
        return metre + " " + pattern + " " + probability;
    }
}
