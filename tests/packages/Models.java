import arsis.Arsis;
import arsis.ArsisException;
import arsis.Detail;
import arsis.Options;
import arsis.Scansion;
import java.io.File;
import java.io.IOException;

/** Prints which of some model files the jar embeds, or why it has none. */
public final class Models {
    private static Scansion sample(Arsis arsis) {
        return arsis.scan("καλὰ τὰ χαλεπά", Options.DEFAULT.withDetail(Detail.CERTAINTY));
    }

    public static void main(String[] files) throws IOException {
        for (String file : files) {
            Scansion expected = sample(Arsis.open(new File(file)));
            try {
                if (sample(Arsis.open()).equals(expected)) {
                    System.out.println(new File(file).getName());
                }
            } catch (ArsisException refusal) {
                System.out.println(refusal.getMessage());
                return;
            }
        }
    }
}
