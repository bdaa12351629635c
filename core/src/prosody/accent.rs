//! What a word's accent proves about the length of its vowels.

use super::{Basis, Length, Nucleus, Pairing};
use crate::letters::{Marks, Sound, Spelling, Window, Word, spellings};

/// Enclitics that are written as part of the word before them, and leave its accent alone: ἥτις,
/// τάσδε, τοίνυν. Last letter first.
const ENCLITICS: &[Spelling] = &spellings!("σιτ" "ιτ" "νιτ" "σανιτ" "ανιτ" "ινιτ" "ισιτ" "νισιτ" "εδ" "ετ" "εγ" "ρεπ" "νυν" "ιχ" "νιδ");

/// A word's own accent, and the lengths that follow from it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Accent {
    /// The accent's kind and place and the lengths of the last two vowels, as one number.
    pub shape: u8,
    last: Option<Length>,
    penult: Option<Length>,
}

impl Accent {
    /// The accent of `word`. `trusted` is false where the text seems to write ΄ for every accent.
    #[inline(always)]
    pub fn of(window: &Window, word: &Word, nuclei: &[Nucleus], trusted: bool) -> Self {
        let (mut place, mut circumflex, mut doubtful) = (0, false, false);
        for (from_end, nucleus) in (1..).zip(nuclei.iter().rev()) {
            let accented = nucleus.marks.intersects(Marks::ACCENT);
            place = if accented { from_end } else { place };
            circumflex =
                if accented { nucleus.marks.contains(Marks::CIRCUMFLEX) } else { circumflex };
            doubtful |= nucleus.pairing != Pairing::Sure;
        }
        let mut lengths = nuclei.iter().rev().map(|nucleus| nucleus.length);
        let (last, penult) = (lengths.next().flatten(), lengths.next().flatten());
        let digit = |length: Option<Length>| length.map_or(0, |length| 1 + length as u8);
        let cut = window.is_cut(word);
        let shape = u8::min(place, 3)
            | u8::from(circumflex) << 2
            | digit(last) << 3
            | digit(penult) << 5
            | u8::from(cut) << 7;
        let silent = Self { shape, last: None, penult: None };

        let proved = match (place, circumflex, penult, last) {
            // θάλασσα, μοῦσα: the accent stands so far back only if the last vowel is short.
            (3, false, _, None) | (2, true, _, None) => {
                Self { last: Some(Length::Short), ..silent }
            }
            // χώρα: a long penult before a short vowel would have a circumflex.
            (2, false, Some(Length::Long), None) => Self { last: Some(Length::Long), ..silent },
            // φίλος: for the same reason, an acute before a short vowel is on a short one.
            (2, false, None, Some(Length::Short)) => Self { penult: Some(Length::Short), ..silent },
            _ => return silent,
        };
        let ending = window.spelling_before(word.end, word);
        // κῆρυξ has its circumflex in spite of its long υ.
        let ends_double = matches!(window.letters[word.end - 1].sound, Sound::Xi | Sound::Psi);
        let exempt = !trusted
            || cut
            || doubtful
            || ends_double
            || (!circumflex && place == 2 && (has_enclitic(ending) || has_crasis(window, nuclei)));
        if exempt { silent } else { proved }
    }

    /// The length that a law gives the ambiguous vowel `from_end` syllables before the word's last.
    #[inline(always)]
    pub fn law(
        &self,
        window: &Window,
        nucleus: &Nucleus,
        from_end: usize,
    ) -> Option<(Length, Basis)> {
        if is_crasis(window, nucleus) {
            return Some((Length::Long, Basis::Spelling));
        }
        let length = match from_end {
            0 => self.last,
            1 => self.penult,
            _ => None,
        };
        length.map(|length| (length, Basis::Accent))
    }

    /// Whether the text tells the circumflex from the acute. Monotonic text does not, and shows
    /// itself by having initial vowels and no breathings.
    pub fn is_trusted(window: &Window) -> bool {
        window.marks.intersects(Marks::BREATHING | Marks::CIRCUMFLEX)
            || window.words().iter().all(|word| word.vowels & 1 == 0)
    }
}

fn has_enclitic(ending: Spelling) -> bool {
    ENCLITICS.iter().fold(false, |found, &enclitic| found | ending.starts_with(enclitic))
}

fn has_crasis(window: &Window, nuclei: &[Nucleus]) -> bool {
    nuclei.first().is_some_and(|nucleus| is_crasis(window, nucleus))
}

/// A breathing after a word's first consonant marks a crasis, whose vowel is long: κἀγώ.
#[inline(always)]
fn is_crasis(window: &Window, nucleus: &Nucleus) -> bool {
    nucleus.marks.intersects(Marks::BREATHING)
        && !nucleus.marks.intersects(Marks::WORD_START | Marks::CUT)
        && {
            let onset = &window.letters[nucleus.first.saturating_sub(1)];
            onset.starts_word() && !onset.sound.is_vowel()
        }
}
