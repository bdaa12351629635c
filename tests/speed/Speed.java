import arsis.Arsis;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.List;

/** Times the jar as {@code speed.c} times the C ABI. */
public final class Speed {
    private static final int ROUNDS = 30;

    private Speed() {}

    private static long best(int lines, Runnable work) {
        long best = Long.MAX_VALUE;
        for (int round = 0; round < ROUNDS; round++) {
            long start = System.nanoTime();
            work.run();
            best = Math.min(best, (System.nanoTime() - start) / lines);
        }
        return best;
    }

    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        List<String> lines = Files.readAllLines(Paths.get(arguments[0]));
        long loading = System.nanoTime();
        Class.forName("arsis.Call");
        long start = System.nanoTime();
        try (Arsis arsis = Arsis.open()) {
            arsis.scan(lines.get(0));
            long first = (System.nanoTime() - start) / 1000;
            long batch = best(lines.size(), () -> arsis.scanBatch(lines));
            long single = best(lines.size(), () -> lines.forEach(arsis::scan));
            System.out.printf(
                    "Java\t%d\t%d\t%d\t%d%n", batch, single, first, (start - loading) / 1000);
        }
    }
}
