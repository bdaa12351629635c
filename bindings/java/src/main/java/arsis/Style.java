package arsis;

import org.jspecify.annotations.Nullable;

/** What a passage leads one to expect of a verse. */
public final class Style extends Value {
    /** An {@code arsis_style_t}. */
    final byte[] record;

    Style(byte[] record) {
        this.record = record;
    }

    /** The commonest metre. */
    public String metre() {
        return Call.metreName(record[8]);
    }

    /** The share of the passage that seems to be in that metre. */
    public double share() {
        return Records.of(record).getFloat(0);
    }

    /** The likeliest dialect. */
    public Dialect dialect() {
        return Dialect.values()[record[9] - 1];
    }

    /**
     * From -1, if stop + liquid never closes a syllable in the passage, to 1, if it always does.
     */
    public double stopLiquid() {
        return Records.of(record).getFloat(4);
    }

    @Override
    @Nullable
    Object[] parts() {
        return listed(metre(), share(), dialect(), stopLiquid());
    }

    @Override
    public String toString() {
        return metre() + ", " + dialect();
    }
}
