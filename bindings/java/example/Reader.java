import arsis.Arsis;
import arsis.MarkedPage;
import arsis.Options;
import arsis.Runs;
import arsis.Span;
import arsis.Syllable;
import arsis.Vowel;
import arsis.Word;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;

/** A reading app's job: it marks a page, answers a tap, and applies the reader's correction. */
public final class Reader {
    /** The text nodes of a page. Markup cuts a word, and "\n" stands for a line break. */
    private static final Runs PAGE = Runs.of("μῆνιν ἄειδε θε", "ὰ Πηληϊάδεω Ἀχιλῆος", "\n",
            "οὐλομένην, ἣ μυρί᾽ Ἀχαιοῖς ἄλγε᾽ ἔθηκε,", "\n", "πολλὰς δ᾽ ἰφθίμους ψυχὰς ", "Ἄϊδι",
            " προΐαψεν");

    public static void main(String[] arguments) throws IOException {
        PrintStream out = new PrintStream(System.out, true, "UTF-8");
        try (Arsis arsis = Arsis.open()) {
            // Each marked run goes back into its own node.
            MarkedPage page = arsis.mark(PAGE);
            out.println(String.join("|", page.marked().runs()));

            // The reader taps what is on the screen: the marked page, in its run 5.
            int tap = page.originalOffset(page.marked().offset(5, 12));
            Word word = arsis.wordAt(PAGE, tap);
            if (word == null) {
                return;
            }
            Span highlight = page.marked().span(
                    page.markedOffset(word.start()), page.markedOffset(word.end()));
            out.println(page.marked().text(highlight) + " in run " + highlight.startRun() + ": "
                    + described(word));

            // No metre can show the length of the first iota, but the reader knows it.
            Options corrected = Options.DEFAULT.withCorrections(
                    arsis.compileCorrections("hexameter: πολλὰς δ᾽ ἰ_φθίμους ψυχὰς Ἄϊδι προΐαψεν"));
            out.println(arsis.mark(PAGE, corrected).marked().run(5).trim());
            out.println(described(arsis.wordAt(PAGE, tap, corrected)));
        }
    }

    private static String described(Word word) {
        List<String> parts = new ArrayList<>();
        for (Syllable syllable : word.syllables()) {
            Vowel vowel = syllable.vowel();
            StringBuilder text = new StringBuilder(syllable.toString());
            if (vowel != null) {
                text.append(" " + vowel + (vowel.isGuess() ? ", a guess" : ""));
            }
            parts.add(text.toString());
        }
        return String.join("; ", parts);
    }
}
