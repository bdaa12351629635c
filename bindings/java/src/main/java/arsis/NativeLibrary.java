package arsis;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Finds the native library: where the system keeps it, as on Android, or else in the jar. */
final class NativeLibrary {
    private static final String NAME = "arsisjni";

    private NativeLibrary() {}

    static void load() {
        try {
            System.loadLibrary(NAME);
        } catch (UnsatisfiedLinkError notInstalled) {
            try {
                loadFromJar();
            } catch (IOException cause) {
                UnsatisfiedLinkError error = new UnsatisfiedLinkError(cause.getMessage());
                error.addSuppressed(notInstalled);
                throw (UnsatisfiedLinkError) error.initCause(cause);
            }
        }
    }

    private static void loadFromJar() throws IOException {
        String file = System.mapLibraryName(NAME);
        try (InputStream stream = NativeLibrary.class.getResourceAsStream(
                     "native/" + platform() + "/" + file)) {
            if (stream == null) {
                throw new IOException("this jar has no " + file + " for " + platform()
                        + ", nor has java.library.path");
            }
            // Only this user can write in the folder, so no one can swap the library.
            Path folder = Files.createTempDirectory("arsis");
            Path copy = folder.resolve(file);
            try {
                Files.copy(stream, copy);
                System.load(copy.toAbsolutePath().toString());
            } finally {
                if (!copy.toFile().delete() || !folder.toFile().delete()) {
                    folder.toFile().deleteOnExit();
                    copy.toFile().deleteOnExit();
                }
            }
        }
    }

    /** The system and processor, much as {@code uname} names them. */
    private static String platform() {
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT).split(" ")[0];
        String processor = System.getProperty("os.arch").replace("amd64", "x86_64");
        return system.replace("mac", "darwin") + "-" + processor;
    }
}
