package arsis;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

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

    /** The marked copy of an original. */
    static String text(byte[] bytes, Encoding encoding, String original) {
        if (encoding == Encoding.UNICODE) {
            return of(bytes).asCharBuffer().toString();
        }
        // What was not ASCII went to the native code as one byte, and is put back.
        char[] text = new char[bytes.length];
        int next = 0;
        for (int at = 0; at < bytes.length; at++) {
            while (bytes[at] < 0 && original.charAt(next) < 128) {
                next++;
            }
            text[at] = bytes[at] < 0 ? original.charAt(next++) : (char) bytes[at];
        }
        return new String(text);
    }

    /** The UTF-8 at an offset, up to its terminator. */
    static String name(ByteBuffer records, int at) {
        int end = at;
        while (records.get(end) != 0) {
            end++;
        }
        return new String(records.array(), at, end - at, StandardCharsets.UTF_8);
    }

    /** The UTF-16 at an offset, up to its terminator. */
    static String utf16(ByteBuffer records, int at) {
        StringBuilder units = new StringBuilder();
        for (int unit = at; records.getChar(unit) != 0; unit += 2) {
            units.append(records.getChar(unit));
        }
        return units.toString();
    }

    /** The constant whose number, from 1, is the byte at an offset; null for 0. */
    static <T> @Nullable T optional(T[] constants, ByteBuffer records, int at) {
        return records.get(at) == 0 ? null : constants[records.get(at) - 1];
    }

    /** The C ABI's negative probability is none. */
    static double probability(ByteBuffer records, int at) {
        float probability = records.getFloat(at);
        return probability < 0 ? Double.NaN : probability;
    }
}
