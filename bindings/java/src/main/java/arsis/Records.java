package arsis;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Reads the records of the C ABI. */
final class Records {
    private Records() {}

    static ByteBuffer of(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder());
    }

    /** Reads the record at an offset. */
    interface Reader<T> {
        T read(ByteBuffer records, int at);
    }

    static <T> List<T> list(ByteBuffer records, int size, Reader<T> reader) {
        List<T> list = new ArrayList<>();
        for (int at = 0; at < records.limit(); at += size) {
            list.add(reader.read(records, at));
        }
        return list;
    }

    static String text(byte[] bytes, Encoding encoding) {
        return encoding == Encoding.BETA ? new String(bytes, StandardCharsets.US_ASCII)
                                         : of(bytes).asCharBuffer().toString();
    }

    /** The ASCII at an offset, up to its terminator. */
    static String name(ByteBuffer records, int at) {
        StringBuilder name = new StringBuilder();
        for (int next = at; records.get(next) != 0; next++) {
            name.append((char) records.get(next));
        }
        return name.toString();
    }

    /** The C ABI's negative probability is none. */
    static double probability(ByteBuffer records, int at) {
        float probability = records.getFloat(at);
        return probability < 0 ? Double.NaN : probability;
    }
}
