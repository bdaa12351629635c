//! What is told of a verse and of each of its syllables.

use core::ops::Range;

use crate::licence::Licences;
use crate::mask::{Mask, below};
use crate::metre::Kind;
use crate::quantity::{Basis, Length, Weight};

/// How much a scansion tells. Each level costs more than the one before, and none changes the
/// syllables or their weights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u8)]
pub enum Detail {
    /// The syllables, their weights, positions and licences.
    Weights,
    /// Also the lengths of the ambiguous vowels.
    #[default]
    Lengths,
    /// Also probabilities, what the metre proves, and the next best reading.
    Certainty,
}

/// How well a verse fits what it is read as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Status {
    /// It fits.
    Scans,
    /// It fits, but only by a licence that is rare in its metre.
    RareLicence,
    /// Part of it is lost.
    Lacunose,
    /// It is only the beginning or the end of a verse, and has its natural weights.
    Incomplete,
    /// It is a cry outside the metre, such as φεῦ φεῦ, and has its natural weights.
    OutsideMetre,
    /// It does not fit, and has its natural weights.
    DoesNotScan {
        /// The index of the first syllable that no reading gets past.
        syllable: usize,
    },
    /// It has no Greek vowel, is mostly in another script, or is surely Modern Greek.
    NotGreek,
    /// It is song that no cola describe well, and has its likeliest weights.
    Unanalysed,
}

impl Status {
    /// The name used in output.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Scans => "scans",
            Self::RareLicence => "rare-licence",
            Self::Lacunose => "lacunose",
            Self::Incomplete => "incomplete",
            Self::OutsideMetre => "outside-metre",
            Self::DoesNotScan { .. } => "does-not-scan",
            Self::NotGreek => "not-greek",
            Self::Unanalysed => "unanalysed",
        }
    }

    /// Whether the verse is whole, and fits what it is read as. Any weights fit `lyric`.
    #[inline]
    pub const fn fits(self) -> bool {
        matches!(self, Self::Scans | Self::RareLicence | Self::Unanalysed)
    }
}

/// The weights of the syllables of one verse. It prints as `H` and `L`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(transparent)]
pub struct Pattern(pub(crate) u64);

impl Pattern {
    pub(crate) const EMPTY: Self = Self::new(0, 0);

    /// A bit stands above the weights to show how many there are.
    #[cfg_attr(speed, inline(always))]
    pub(crate) const fn new(heavy: u64, count: u8) -> Self {
        Self(heavy & below(count) | 1 << (count % 64))
    }

    /// The same with another weight for its last syllable.
    pub(crate) const fn ending_with(self, weight: Weight) -> Self {
        let last = 1 << self.len() >> 1;
        Self(self.0 & !last | (last * weight as u64))
    }

    /// How many syllables there are.
    #[cfg_attr(speed, inline(always))]
    pub const fn len(self) -> usize {
        (self.0 | 1).ilog2() as usize
    }

    /// Whether there are none.
    pub const fn is_empty(self) -> bool {
        self.len() == 0
    }

    /// A bit for each heavy syllable, the first in the lowest.
    #[cfg_attr(speed, inline(always))]
    pub const fn heavy(self) -> u64 {
        self.0 & below(self.len() as u8)
    }

    /// The weights, in order.
    #[inline]
    pub fn iter(self) -> impl ExactSizeIterator<Item = Weight> + Clone {
        (0..self.len() as u8).map(move |index| Weight::heavy_if(self.0.has(index)))
    }
}

impl core::fmt::Display for Pattern {
    fn fmt(&self, f: &mut core::fmt::Formatter) -> core::fmt::Result {
        self.iter().try_for_each(|weight| core::fmt::Write::write_char(f, weight.letter()))
    }
}

/// The next best reading of a verse.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Alternative<'a> {
    /// What it reads the verse as.
    pub kind: Kind<'a>,
    /// Its probability.
    pub probability: f32,
    /// The weights of its syllables.
    pub pattern: Pattern,
}

/// One syllable of a scansion.
#[derive(Clone, Debug, PartialEq)]
pub struct Syllable {
    /// Where it stands. Syllables run across word ends and tile the verse.
    pub span: Range<usize>,
    /// Where its vowel or vowels stand.
    pub nucleus: Range<usize>,
    /// Its weight. The last syllable of a verse has its natural weight, unless it is of song that
    /// runs on into the next verse.
    pub weight: Weight,
    /// Its place in the metre, if the verse fits one.
    pub position: Option<Position>,
    /// The licences that it takes.
    pub licences: Licences,
    /// Its vowel, if that is an ambiguous α, ι or υ and [`Detail::Lengths`] was asked for.
    pub vowel: Option<Vowel>,
}

/// A place in a metre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The element, counted from 0. A hexameter and a trimeter each have twelve.
    pub element: u8,
    /// 0 or 1, if the syllable is one of two that share the element.
    pub half: Option<u8>,
}

/// An α, ι or υ whose letters do not show its length.
#[derive(Clone, Debug, PartialEq)]
pub struct Vowel {
    /// Where the letter and its diacritics stand.
    pub span: Range<usize>,
    /// Its likelier length.
    pub length: Length,
    /// What that rests on. Only [`Detail::Certainty`] tells [`Basis::Metre`] from [`Basis::Model`].
    pub basis: Basis,
    /// The probability of that length, with [`Detail::Certainty`].
    pub probability: Option<f32>,
    /// False for a vowel before a cluster, where no metre can show a length, if the dictionaries
    /// record none for its like; and for a numeral, or a letter at a lacuna's edge. Its length is then only a guess.
    pub has_evidence: bool,
    /// Whether the text already has a length mark on it.
    pub is_marked: bool,
}
