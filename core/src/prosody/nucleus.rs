//! Which vowels of a word belong together.

use core::hint::select_unpredictable as select;

use super::{Diaereses, Length};
use crate::letters::{Letter, MAX_LETTERS, Marks, Peak, Sound, Window};
use crate::table::{Table, bits, padded};

const SPOKEN: Marks = Marks::ACCENT.union(Marks::BREATHING);
/// The marks by which an ι or υ stands apart from the vowel before it.
const APART: Marks = Marks::DIAERESIS.union(Marks::MACRON).union(Marks::BREVE);

/// How two neighbouring vowels stand to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pairing {
    /// One vowel, or a sure diphthong: λόγοι.
    Sure,
    /// An iota adscript, unless the editor saves his diaereses: μύθωι, but Ὀδυσῆι.
    LikelyJoined,
    /// Two syllables, unless the iota is adscript: πάις, but ῥάιδιος.
    LikelyApart,
    /// A diphthong, unless its diaeresis is left out: ἔχει, but ἔγχει.
    Undotted,
}

/// The vowel or diphthong of a syllable, as indices of its letters and its word.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Nucleus {
    pub first: u8,
    pub last: u8,
    pub word: u8,
    pub pairing: Pairing,
    /// The length, if the spelling shows it.
    pub length: Option<Length>,
    /// The marks of its letters together.
    pub marks: Marks,
}

impl Nucleus {
    pub const NONE: Self = Self {
        first: 0,
        last: 0,
        word: 0,
        pairing: Pairing::Sure,
        length: None,
        marks: Marks::empty(),
    };

    /// The nucleus of one letter.
    #[inline(always)]
    pub fn single(window: &Window, Peak { letter: first, word }: Peak) -> Self {
        let Letter { sound, marks, .. } = window.letters[first];
        let is_short = matches!(sound, Sound::Epsilon | Sound::Omicron);
        let is_hidden = sound.is_dichronon() & !marks.contains(Marks::CIRCUMFLEX);
        let length = select(is_hidden, None, Some(select(is_short, Length::Short, Length::Long)));
        Self { first, last: first, word, pairing: Pairing::Sure, length, marks }
    }

    /// Calls `visit` with each nucleus. Diphthongs come at random, so the common ones take no branch.
    #[inline(always)]
    pub fn for_each(window: &Window, mut visit: impl FnMut(Self)) {
        use Sound::*;
        let has_marks = window.marks.intersects(SPOKEN);
        let mut next = 0;
        while let Some(&peak) = window.peaks().get(next) {
            let (first, second) = (&window.letters[peak.letter], &window.letters[peak.letter + 1]);
            let may_pair = matches!(second.sound, Iota | Upsilon) & !second.starts_word();
            let is_usual = matches!(first.sound, Epsilon | Omicron)
                | ((first.sound == Alpha) & (second.sound == Iota));
            let is_plain = is_usual & has_marks & !first.has(SPOKEN) & !second.has(APART);

            let mut nucleus = Self::single(window, peak);
            let mut is_paired = may_pair & (is_plain | second.has(Marks::SUBSCRIPT));
            if may_pair != is_paired
                && let Some(pairing) = doubtful_pairing(window, peak.letter)
            {
                (nucleus.pairing, is_paired) = (pairing, true);
            }
            nucleus.last += u8::from(is_paired);
            nucleus.length = select(is_paired, Some(Length::Long), nucleus.length);
            nucleus.marks |= select(is_paired, second.marks, Marks::empty());
            next += 1 + usize::from(is_paired);
            visit(nucleus);
        }
    }
}

/// The nuclei of a window.
#[derive(Clone, Debug)]
pub(crate) struct Nuclei {
    /// The last slot is [`Nucleus::NONE`].
    list: Table<Nucleus, { padded(MAX_LETTERS + 2) }>,
    count: u8,
}

impl Nuclei {
    pub const fn new() -> Self {
        Self { list: Table::filled(Nucleus::NONE), count: 0 }
    }

    #[inline(always)]
    pub fn all(&self) -> &[Nucleus] {
        self.list.first(self.count)
    }

    /// The nucleus at `index` if `exists`, and else [`Nucleus::NONE`].
    #[inline(always)]
    pub fn get_if(&self, exists: bool, index: u8) -> &Nucleus {
        &self.list[select(exists, index, u8::MAX)]
    }

    /// Finds the nuclei.
    #[inline(always)]
    pub fn find(&mut self, window: &Window) {
        let mut count = 0;
        Nucleus::for_each(
            window,
            #[inline(always)]
            |nucleus| {
                self.list[count] = nucleus;
                count += 1;
            },
        );
        self.list[u8::MAX] = Nucleus::NONE;
        self.count = count;
    }

    /// Makes doubtful the diphthongs that may hide a diaeresis.
    #[inline(always)]
    pub fn doubt(&mut self, window: &Window, diaereses: Diaereses) {
        // Nuclei past the 64th are lost from the set, and beyond any verse.
        let concerned =
            self.all().iter().rev().fold(0, |set: u64, nucleus| {
                set << 1 | u64::from(Diaereses::concern(window, nucleus))
            });
        for index in bits(concerned) {
            let nucleus = &mut self.list[index];
            if diaereses.divides(window, nucleus) && nucleus.pairing == Pairing::Sure {
                nucleus.pairing = Pairing::Undotted;
            }
        }
    }
}

/// Whether the vowel at `index` and the ι or υ after it can be a diphthong, if that is not plain.
///
/// A diphthong carries its accent and breathing on the second letter, so marks on the first part
/// them (ἐύς), as does a diaeresis (πάϊς).
#[inline(never)]
fn doubtful_pairing(window: &Window, index: u8) -> Option<Pairing> {
    use Sound::*;
    let [first, second, third, fourth] =
        [0, 1, 2, 3].map(|distance| &window.letters[index + distance]);
    let is_inner_vowel = |letter: &Letter| letter.sound.is_vowel() && !letter.starts_word();
    if second.has(APART) || (first.has(SPOKEN) && second.has(SPOKEN)) {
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
