package arsis;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** Reads the records of the C ABI. */
final class Records {
    private Records() {}

    static ByteBuffer of(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder());
    }

    static String text(byte[] bytes, Encoding encoding) {
        return encoding == Encoding.BETA ? new String(bytes, StandardCharsets.US_ASCII)
                                         : of(bytes).asCharBuffer().toString();
    }

    /** The C ABI's negative probability is none. */
    static double probability(ByteBuffer records, int at) {
        float probability = records.getFloat(at);
        return probability < 0 ? Double.NaN : probability;
    }
}
