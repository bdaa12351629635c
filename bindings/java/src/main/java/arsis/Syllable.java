package arsis;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One syllable of a scansion or of a word. */
public final class Syllable extends Value {
    static final int BYTES = 48;
    private static final Weight[] WEIGHTS = Weight.values();

    private final Runs verse;
    private final ByteBuffer records;
    /** The offset of its {@code arsis_syllable_t}. */
    private final int at;

    Syllable(Runs verse, ByteBuffer records, int at) {
        this.verse = verse;
        this.records = records;
        this.at = at;
    }

    /** So many that stand together in the records. */
    static List<Syllable> list(Runs verse, ByteBuffer records, int at, int count) {
        List<Syllable> syllables = new ArrayList<>(count);
        for (int index = 0; index < count; index++) {
            syllables.add(new Syllable(verse, records, at + index * BYTES));
        }
        return syllables;
    }

    /** Its letters, with any spaces and punctuation among them. */
    public String text() {
        return verse.text(span());
    }

    /** Where it stands. */
    public Span span() {
        return new Span(records, at);
    }

    /** Where its vowel or vowels stand. */
    public Span nucleus() {
        return new Span(records, at + 12);
    }

    /** Its weight. The last syllable of a verse has its natural weight. */
    public Weight weight() {
        return WEIGHTS[records.get(at + 42)];
    }

    /** Its element of the metre, from 1; 0 if the verse fits none. */
    public int position() {
        return records.get(at + 43);
    }

    /** 1 or 2, if it is one of two that share the element; otherwise 0. */
    public int half() {
        return records.get(at + 44);
    }

    /** The licences that it takes. */
    public Set<Licence> licences() {
        Set<Licence> licences = EnumSet.noneOf(Licence.class);
        for (Licence licence : Licence.values()) {
            if ((records.getShort(at + 40) >> licence.ordinal() & 1) == 1) {
                licences.add(licence);
            }
        }
        return licences;
    }

    /**
     * Its vowel, if that is an ambiguous alpha, iota or upsilon and lengths were asked for; else
     * null.
     */
    public @Nullable Vowel vowel() {
        return records.get(at + 45) == 0 ? null : new Vowel(records, at);
    }

    @Override
    @Nullable
    Object[] parts() {
        return listed(text(), span(), nucleus(), weight(), position(), half(), licences(), vowel());
    }

    @Override
    public String toString() {
        return weight() == Weight.HEAVY ? "[" + text() + "]" : "{" + text() + "}";
    }
}
