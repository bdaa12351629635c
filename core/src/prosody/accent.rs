//! What a word's accent proves about the length of its vowels.

use core::hint::select_unpredictable as select;
use core::ops::Range;

use super::{Length, Nuclei, Nucleus, Pairing};
use crate::letters::{Marks, Sound, Spelling, Stems, Window, Word, spellings};
use crate::table::{Table, tabulate};

/// Enclitics that are written as part of the word before them, and leave its accent alone: ἥτις,
/// τάσδε, τοίνυν. Last letter first.
static ENCLITICS: Stems = Stems::new(
    &spellings!("σιτ" "ιτ" "νιτ" "σανιτ" "ανιτ" "ινιτ" "ισιτ" "νισιτ" "εδ" "ετ" "εγ" "ρεπ" "νυν" "ιχ" "ιθ" "ικ" "νιδ"),
    &[],
);

/// A word's own accent, and the lengths that follow from it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Accent {
    /// The accent's place and kind, the lengths of the last two vowels, and whether the word is
    /// cut, from the lowest bit up.
    pub shape: u8,
    /// What is proved of the last vowel, of the one before it, and of any other.
    proved: Proved,
}

type Proved = Table<Option<Length>, 3>;

const NOTHING: Proved = Table::filled(None);

/// The laws of the accent. A length is `0` if it is not known, `1` if short and `2` if long.
const fn law(place: usize, circumflex: bool, penult: usize, last: usize) -> Proved {
    match (place, circumflex, penult, last) {
        // θάλασσα, μοῦσα: the accent stands so far back only if the last vowel is short.
        (3, false, _, 0) | (2, true, _, 0) => Table([Some(Length::Short), None, None]),
        // χώρα: a long penult before a short vowel would have a circumflex.
        (2, false, 2, 0) => Table([Some(Length::Long), None, None]),
        // φίλος: for the same reason, an acute before a short vowel is on a short one.
        (2, false, 0, 1) => Table([None, Some(Length::Short), None]),
        _ => NOTHING,
    }
}

impl Accent {
    pub const NONE: Self = Self { shape: 0, proved: NOTHING };

    /// The accent of `word`, whose nuclei are `own`. `trusted` is false where the text seems to
    /// write ΄ for every accent.
    #[inline(always)]
    pub fn of(window: &Window, word: Word, nuclei: &Nuclei, own: Range<u8>, trusted: bool) -> Self {
        static LAWS: Table<Proved, 128> =
            tabulate!(|shape| law(shape & 3, shape & 4 != 0, shape >> 5, shape >> 3 & 3));
        let from_end =
            |place: u8| nuclei.get_if(own.end - own.start >= place, own.end.wrapping_sub(place));
        let tail = [from_end(1), from_end(2), from_end(3)];
        let (mut accent, mut is_doubtful) = (0, false);
        for (place, nucleus) in (1..).zip(tail) {
            let own = place | u8::from(nucleus.marks.contains(Marks::CIRCUMFLEX)) << 2;
            accent = select(nucleus.marks.intersects(Marks::ACCENT), own, accent);
            is_doubtful |= nucleus.pairing != Pairing::Sure;
        }
        let digit = |nucleus: &Nucleus| {
            u8::from(nucleus.length.is_some()) + u8::from(nucleus.length == Some(Length::Long))
        };
        let [last, penult, _] = tail;
        let is_cut = window.is_cut(word);
        let shape = accent | digit(last) << 3 | digit(penult) << 5 | u8::from(is_cut) << 7;

        // κῆρυξ has its circumflex in spite of its long υ.
        let ends_double = matches!(window.last_of(word).sound, Sound::Xi | Sound::Psi);
        let is_compound = ENCLITICS.matches(window.ending(word))
            | may_be_crasis(nuclei.get_if(!own.is_empty(), own.start));
        let is_exempt =
            !trusted | is_cut | is_doubtful | ends_double | ((accent == 2) & is_compound);
        Self { shape, proved: LAWS[select(is_exempt, 0, shape)] }
    }

    /// The length that a law gives the ambiguous vowel `from_end` syllables before the word's last.
    #[inline(always)]
    pub fn law(&self, from_end: u8) -> Option<Length> {
        self.proved[from_end]
    }

    /// Whether the text tells the circumflex from the acute. Monotonic text does not, and shows
    /// itself by an initial vowel with no breathing, or a small word with no accent.
    #[inline]
    pub fn is_trusted(window: &Window) -> bool {
        const ACCENTED: &[Spelling] = &spellings!("και" "το" "τα" "τον" "την" "της" "των" "τους" "τας" "γαρ" "μεν" "μη" "προς");
        let is_monotonic = |word: Word| {
            window.letters[word.start].sound.is_vowel()
                || ACCENTED.contains(&window.beginning(word))
        };
        window.marks.intersects(Marks::BREATHING | Marks::CIRCUMFLEX)
            || !window.words().any(is_monotonic)
    }
}

#[inline(always)]
fn may_be_crasis(nucleus: &Nucleus) -> bool {
    nucleus.marks.intersects(Marks::BREATHING)
        & !nucleus.marks.intersects(Marks::WORD_START | Marks::CUT)
}

/// A breathing after a word's first consonant marks a crasis, whose vowel is long: κἀγώ. After ρ
/// it is only misplaced.
#[inline(always)]
pub(crate) fn is_crasis(window: &Window, nucleus: &Nucleus) -> bool {
    may_be_crasis(nucleus) && {
        let onset = &window.letters[nucleus.first.saturating_sub(1)];
        onset.starts_word() && onset.sound.is_consonant() && onset.sound != Sound::Rho
    }
}
