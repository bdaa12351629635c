//! Which vowels of a word belong together.

use super::Length;
use crate::letters::{Letter, MAX_WORD, Marks, Sound, Window, Word};

/// How two neighbouring vowels stand to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pairing {
    /// One vowel, or a sure diphthong: λόγοι.
    Sure,
    /// An iota adscript, unless the editor saves his diaereses: μύθωι, but Ὀδυσῆι.
    LikelyJoined,
    /// Two syllables, unless the iota is adscript: πάις, but ῥάιδιος.
    LikelyApart,
}

/// The vowel or diphthong of a syllable, as indices of its letters.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Nucleus {
    pub first: u8,
    pub last: u8,
    pub pairing: Pairing,
    /// The length, if the spelling shows it.
    pub length: Option<Length>,
    /// The marks of its letters together.
    pub marks: Marks,
}

impl Nucleus {
    /// The nucleus of one letter.
    #[inline(always)]
    pub fn single(window: &Window, index: u8) -> Self {
        let letter = &window.letters[index];
        let length = match letter.sound {
            Sound::Epsilon | Sound::Omicron => Some(Length::Short),
            sound if sound.is_dichronon() && !letter.has(Marks::CIRCUMFLEX) => None,
            _ => Some(Length::Long),
        };
        Self { first: index, last: index, pairing: Pairing::Sure, length, marks: letter.marks }
    }
}

/// The nuclei of one word.
pub(crate) struct Nuclei(heapless::Vec<Nucleus, MAX_WORD>);

impl core::ops::Deref for Nuclei {
    type Target = [Nucleus];

    #[inline(always)]
    fn deref(&self) -> &[Nucleus] {
        &self.0
    }
}

impl Nuclei {
    pub const fn new() -> Self {
        Self(heapless::Vec::new())
    }

    /// Finds the nuclei of `word`.
    #[inline(always)]
    pub fn find(&mut self, window: &Window, word: &Word) {
        self.0.clear();
        let mut vowels = word.vowels;
        while vowels != 0 {
            let place = vowels.trailing_zeros();
            let mut nucleus = Nucleus::single(window, word.start + place as u8);
            let next = &window.letters[nucleus.first + 1];
            let may_pair =
                (vowels >> place & 2 != 0) & matches!(next.sound, Sound::Iota | Sound::Upsilon);
            vowels &= vowels - 1;
            if may_pair && let Some(pairing) = pairing(window, nucleus.first) {
                vowels &= vowels - 1;
                let marks = nucleus.marks | next.marks;
                nucleus = Nucleus {
                    last: nucleus.first + 1,
                    pairing,
                    length: Some(Length::Long),
                    marks,
                    ..nucleus
                };
            }
            // A word has no more nuclei than letters.
            let _ = self.0.push(nucleus);
        }
    }
}

/// Whether the vowel at `index` and the ι or υ after it can be a diphthong.
///
/// A diphthong carries its accent and breathing on the second letter, so marks on the first part
/// them (ἐύς), as does a diaeresis (πάϊς).
#[inline(always)]
fn pairing(window: &Window, index: u8) -> Option<Pairing> {
    use Sound::*;
    const SPOKEN: Marks = Marks::ACCENT.union(Marks::BREATHING);
    let [first, second, third, fourth] =
        [0, 1, 2, 3].map(|distance| &window.letters[index + distance]);
    let is_inner_vowel = |letter: &Letter| letter.sound.is_vowel() && !letter.starts_word();
    if second.has(Marks::SUBSCRIPT) {
        return Some(Pairing::Sure);
    }
    if second.has(Marks::DIAERESIS | Marks::MACRON | Marks::BREVE)
        || (first.has(SPOKEN) && second.has(SPOKEN))
    {
        return None;
    }
    let initial_capital = first.marks.contains(Marks::CAPITAL | Marks::WORD_START);
    match (first.sound, second.sound) {
        (Iota, _) | (Upsilon, Upsilon) => None,
        (Eta | Omega, Iota) if second.has(Marks::BREATHING) => Some(Pairing::Sure),
        (Eta | Omega, Iota) => (!second.has(Marks::ACCENT)).then_some(Pairing::LikelyJoined),
        // θεᾶι, Ἅιδης
        (Alpha, Iota) if first.has(Marks::CIRCUMFLEX) || (initial_capital && first.has(SPOKEN)) => {
            Some(Pairing::LikelyJoined)
        }
        (Alpha, Iota) if first.has(SPOKEN) => Some(Pairing::LikelyApart),
        // Ὀιλεύς, but also ῎Ευρος, whose marks were set before the capital.
        _ if first.has(SPOKEN) => initial_capital.then_some(Pairing::LikelyApart),
        // με-μα-υῖ-α
        (Alpha, Upsilon)
            if third.sound == Iota
                && is_inner_vowel(third)
                && is_inner_vowel(fourth)
                && !(first.starts_word() || second.has(SPOKEN) || third.has(Marks::DIAERESIS)) =>
        {
            None
        }
        // δρυ-ί, but υἱ-ός and ἰξυῖ
        (Upsilon, Iota)
            if !is_inner_vowel(third)
                && !second.has(Marks::CIRCUMFLEX | Marks::BREATHING | Marks::CUT) =>
        {
            Some(Pairing::LikelyApart)
        }
        // Text with no marks cannot show where it divides.
        _ if !window.marks.intersects(SPOKEN) => Some(Pairing::LikelyJoined),
        _ => Some(Pairing::Sure),
    }
}
