//! What a neighbouring word tells of a sentence's grammar, by a table that the model holds.

use core::hint::select_unpredictable as select;

use super::hash::{halves, hash};
use crate::letters::{Spelling, Window};
use crate::simd::Backend;
use crate::simd::network::row_of;

/// The usual part of a word in a sentence. The numbers are those of the model file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
pub enum WordClass {
    /// None of the others, or unknown.
    Other,
    /// A feminine nominative singular that cannot be a neuter plural: γνώμη, καλή.
    Feminine,
    /// A neuter plural that cannot be a feminine singular: δῶρα, ταῦτα.
    NeuterPlural,
    /// ἡ.
    FeminineArticle,
    /// τά.
    NeuterArticle,
    /// Another article, but for τόν and τήν.
    Article,
    /// ἐν, πρός.
    Preposition,
    /// A particle that comes second in its clause: δέ, γάρ.
    Postpositive,
    /// καί, ἀλλά, ἤ.
    Coordinator,
    /// οὐ, οὐδέ.
    Negative,
    /// μή, μηδέ.
    Prohibitive,
    /// A relative, or a conjunction that takes ἄν: ὅς, ὅπως, πρίν.
    Relative,
    /// τις.
    Indefinite,
    /// ἐστί, ἦν.
    Copula,
    /// Another indicative, or an imperative.
    Indicative,
    /// A subjunctive.
    Subjunctive,
    /// An optative.
    Optative,
    /// An infinitive.
    Infinitive,
    /// Either a feminine singular or a neuter plural: μικρά.
    FeminineOrNeuter,
    /// A feminine genitive singular or accusative plural: γνώμης, γνώμας.
    FeminineOblique,
    /// A masculine accusative plural.
    MasculineAccusative,
    /// Another nominative.
    Nominative,
    /// Another genitive.
    Genitive,
    /// A dative.
    Dative,
    /// Another accusative.
    Accusative,
}

impl WordClass {
    /// The classes from this one to `last`, a bit for each.
    pub(super) const fn through(self, last: Self) -> u32 {
        (2 << last as u8) - (1 << self as u8)
    }
}

/// A hash table from the ends of words to their classes. A longer end overrules a shorter one, so
/// that only the exceptions need an entry.
#[derive(Clone, Copy, Debug)]
pub struct WordClasses<'a>(pub &'a [[u8; 2]]);

impl WordClasses<'_> {
    /// How many of a word's last letters make each of its keys.
    pub const ENDS: [usize; 3] = [2, 4, 8];
    /// An entry has the class in these bits, and the same bits as its key in the rest.
    pub const CLASS_BITS: u16 = 0x1F;

    /// The keys of a word, one for each of [`Self::ENDS`].
    pub fn keys(word: &str) -> [u32; 3] {
        let ending = ending_of(word);
        Self::ENDS.map(|letters| key(ending, letters))
    }

    /// The number of a word's class.
    pub fn of_word(self, word: &str) -> u32 {
        self.of(ending_of(word))
    }

    /// The number of the class of the word with this ending.
    #[cfg_attr(speed, inline(always))]
    pub(super) fn of(self, ending: Spelling) -> u32 {
        let mut class = WordClass::Other as u16;
        for letters in const { &Self::ENDS } {
            let key = key(ending, *letters);
            let entry =
                u16::from_le_bytes(*self.0.get(row_of(key, self.0.len())).unwrap_or(&[0; 2]));
            class = select(entry ^ key as u16 <= Self::CLASS_BITS, entry, class);
        }
        (class & Self::CLASS_BITS).into()
    }
}

#[cfg_attr(speed, inline(always))]
fn key(ending: Spelling, letters: usize) -> u32 {
    hash(letters as u32, halves(ending.take(letters).0, 0))
}

fn ending_of(word: &str) -> Spelling {
    let mut window = Window::new();
    window.start(&word.into());
    window.find_words(Backend::detect());
    window.ending(window.word(0))
}
