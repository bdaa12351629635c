//! One candidate syllable.

use core::hint::select_unpredictable as select;

use crate::prosody::{Basis, Chance, Coda, Family, Length, Licence, Ways};

/// How a candidate syllable is made of the written vowels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// One vowel or diphthong, as written.
    Plain,
    /// Two as one, where that is a habit: ε before a vowel (πόλεως), or a small word (μὴ οὐ).
    Synizesis,
    /// Any other two as one: ὄγδοον in two syllables.
    RareSynizesis,
    /// ι or υ as a consonant, with the vowel after it.
    Consonantal,
    /// A word's last vowel dropped, with the vowel after it.
    Elision,
    /// The first half of what could be a diphthong.
    Divided,
    /// The second half.
    Remainder,
    /// A lacuna, which is any number of syllables.
    Gap,
    /// The first half of a diphthong whose diaeresis may have been left out: ἀναίξας.
    Undotted,
}

impl Form {
    /// The chance of this form, against the plain reading of the same letters.
    #[inline(always)]
    pub const fn chance(self, family: Family) -> Chance {
        match (self, family) {
            (Self::Plain | Self::Remainder | Self::Gap, _) => Chance::ALWAYS,
            (Self::Divided, _) => Chance::Learned,
            (_, Family::Prose) => Chance::NEVER,
            (Self::Synizesis | Self::Undotted, _) => Chance::Learned,
            (Self::Consonantal, _) => Chance::seldom(7.0),
            (Self::RareSynizesis | Self::Elision, _) => Chance::seldom(8.0),
        }
    }

    /// Whether the form needs no rare licence.
    #[inline(always)]
    pub const fn is_usual(self) -> bool {
        !matches!(self, Self::RareSynizesis | Self::Consonantal | Self::Elision)
    }

    /// Whether the form is weighed by the model against a plain rival.
    #[inline(always)]
    pub const fn is_learned(self) -> bool {
        matches!(self, Self::Synizesis | Self::Divided | Self::Undotted)
    }

    /// Whether this is the first half of a divided diphthong.
    #[inline(always)]
    pub const fn is_first_half(self) -> bool {
        matches!(self, Self::Divided | Self::Undotted)
    }

    pub(crate) const fn licence(self) -> Option<Licence> {
        match self {
            Self::Synizesis | Self::RareSynizesis => Some(Licence::Synizesis),
            Self::Consonantal => Some(Licence::Consonantal),
            Self::Elision => Some(Licence::Elision),
            Self::Divided | Self::Undotted => Some(Licence::Diaeresis),
            Self::Plain | Self::Remainder | Self::Gap => None,
        }
    }
}

/// A candidate syllable, which leads from one node of the lattice to a later one.
#[derive(Clone, Copy, Debug)]
#[repr(align(16))]
pub struct Arc {
    pub(crate) from: u8,
    pub(crate) to: u8,
    /// The first and last of its vowel letters.
    pub(crate) first: u8,
    pub(crate) last: u8,
    /// The word that holds `first`.
    pub(crate) word: u8,
    /// The arc whose vowel is sounded: this one, unless its first vowel is dropped.
    pub(crate) voiced: u8,
    /// The plain arc that begins at the same node.
    pub(crate) rival: u8,
    /// How many syllables of its word follow, and the shape of the word's accent.
    pub(crate) from_end: u8,
    pub(crate) accent: u8,
    /// The ways that the caller's marks and constraints leave.
    pub(crate) allowed: Ways,
    /// How the syllable is made.
    pub form: Form,
    /// What follows its vowel.
    pub coda: Coda,
    /// The vowel's length, if spelling or accent shows it.
    pub length: Option<Length>,
    /// `None` if the letters themselves show the length. Otherwise the vowel is ambiguous, and this
    /// is what decides it before the metre is heard.
    pub basis: Option<Basis>,
}

impl Arc {
    /// The ways that need no rare licence, whatever the caller has marked.
    #[inline(always)]
    pub fn usual_ways(&self, family: Family) -> Ways {
        let ways = self.coda.usual_ways(family) & Ways::of_length(self.length);
        select(self.form.is_usual(), ways, Ways::NONE)
    }

    /// The ways that need no rare licence and that the caller allows.
    #[inline(always)]
    pub(crate) fn open_ways(&self, family: Family) -> Ways {
        let length = select(self.basis == Some(Basis::User), None, self.length);
        Self { length, ..*self }.usual_ways(family) & self.allowed
    }

    /// One bit for each node that the arc leaves or steps over.
    #[inline(always)]
    pub(crate) fn nodes(&self) -> u64 {
        (1u64 << (self.to % 64)).wrapping_sub(1 << (self.from % 64))
    }

    /// The vowel's length, if it is known before the metre and the model are heard.
    #[inline(always)]
    pub fn known_length(&self) -> Option<Length> {
        if self.basis == Some(Basis::User) { self.allowed.length() } else { self.length }
    }

    /// Whether the vowel stands before a cluster inside its word, where no metre can show its length.
    #[inline(always)]
    pub fn is_hidden(&self) -> bool {
        matches!(self.coda, Coda::Closed | Coda::VoicedNasal) && self.from_end > 0
    }
}
