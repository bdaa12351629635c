package arsis;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;

/** Models and lists in memory that native code can read. */
final class Buffers {
    private Buffers() {}

    static ByteBuffer mapped(File file) throws IOException {
        try (FileInputStream stream = new FileInputStream(file)) {
            FileChannel channel = stream.getChannel();
            return channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size());
        }
    }

    static ByteBuffer utf8(String text) {
        return direct(StandardCharsets.UTF_8.encode(text));
    }

    /** The remaining bytes, copied unless they are direct already. */
    static ByteBuffer direct(ByteBuffer file) {
        ByteBuffer bytes = file.slice();
        return bytes.isDirect() ? bytes : ByteBuffer.allocateDirect(bytes.remaining()).put(bytes);
    }
}
