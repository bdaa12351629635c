import arsis.Arsis;
import arsis.Detector;
import arsis.Division;
import arsis.Encoding;
import arsis.Options;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.List;
import java.util.function.Consumer;

/** Times the jar as {@code speed.rs} times Rust. */
public final class Speed {
    private static final long PATIENCE = 300_000_000;
    private static List<String> lines;

    private Speed() {}

    private static void time(String call, Runnable work) {
        long best = Long.MAX_VALUE;
        for (long begun = System.nanoTime(); System.nanoTime() - begun < PATIENCE;) {
            long start = System.nanoTime();
            work.run();
            best = Math.min(best, System.nanoTime() - start);
        }
        System.out.printf("Java\t%s\t%d%n", call, best / lines.size());
    }

    private static void timeEach(String call, Consumer<String> work) {
        time(call, () -> lines.forEach(work));
    }

    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        lines = Files.readAllLines(Paths.get(arguments[0]));
        String text = String.join("\n", lines);
        // The library is unpacked once, which is no part of opening a model.
        Class.forName("arsis.Call");
        long start = System.nanoTime();
        try (Arsis arsis = Arsis.open()) {
            arsis.scan(lines.get(0));
            long first = System.nanoTime() - start;
            System.out.printf("Java\tfirst result\t%d%n", first);

            Detector detector = Detector.open();
            time("scan a batch", () -> arsis.scanBatch(lines));
            time("macronize", () -> arsis.macronize(text));
            timeEach("scan", arsis::scan);
            timeEach("analyse", line -> arsis.analyse(line, Options.DEFAULT));
            timeEach(
                    "syllabify", line -> Arsis.syllabify(line, Division.BY_WORD, Encoding.UNICODE));
            timeEach("detect", detector::detect);
        }
    }
}
