//! Results as they are stored: flat rows that hold no pointer.

use core::ops::Range;

use crate::cost::Cost;
use crate::licence::Licences;
use crate::metre::KindCode;
use crate::quantity::{Basis, Length, Weight};
use crate::result::{Pattern, Position, Status, Syllable, Vowel};
use crate::table::Table;

/// Which rows a reader of results needs, and which of their fields. Less is faster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u8)]
pub enum Contents {
    /// The span and the weight of each syllable.
    Weights,
    /// The ambiguous vowels, and no other syllables.
    Vowels,
    /// All that the [`Detail`](crate::Detail) tells of each syllable.
    Syllables,
    /// Also what each verse of song answers.
    Everything,
}

/// What is concluded about a verse as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct VerseRow {
    pub(crate) status: Status,
    /// The weights, unless the text is too long to be a verse.
    pub(crate) pattern: Pattern,
    pub(crate) second_pattern: Pattern,
    pub(crate) kind: KindCode,
    pub(crate) second_kind: KindCode,
    /// The costs of the reading and of the next best, or [`Cost::NEVER`] if they are not known.
    pub(crate) confidence: Cost,
    pub(crate) second_cost: Cost,
}

impl VerseRow {
    /// That of a line with no Greek.
    pub const NOT_GREEK: Self = Self {
        status: Status::NotGreek,
        pattern: Pattern::EMPTY,
        second_pattern: Pattern::EMPTY,
        kind: KindCode::PROSE,
        second_kind: KindCode::PROSE,
        confidence: Cost::NEVER,
        second_cost: Cost::NEVER,
    };
}

bitflags::bitflags! {
    /// What a [`SyllableRow`] tells in one bit.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    #[repr(transparent)]
    pub(crate) struct Facts: u8 {
        const HEAVY = 1;
        const FIRST_HALF = 1 << 1;
        /// The rest are of its ambiguous vowel.
        const VOWEL = 1 << 2;
        const LONG = 1 << 3;
        const HAS_EVIDENCE = 1 << 4;
        const IS_MARKED = 1 << 5;
    }
}

/// One syllable. It begins where the one before it ends.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct SyllableRow {
    pub(crate) end: u32,
    /// Its ambiguous vowel, if it has one, ends with its nucleus.
    pub(crate) nucleus_start: u32,
    pub(crate) nucleus_end: u32,
    /// That of the vowel's length; negative if it is not known.
    pub(crate) probability: f32,
    /// The costs of its being a light syllable, and a heavy one.
    pub(crate) chances: [Cost; 2],
    pub(crate) licences: Licences,
    /// Its metre's state before it, plus one; zero if there is no metre.
    pub(crate) state: u8,
    pub(crate) vowel_width: u8,
    pub(crate) basis: u8,
    pub(crate) facts: Facts,
}

impl SyllableRow {
    /// A row that tells nothing.
    pub const BLANK: Self = Self {
        end: 0,
        nucleus_start: 0,
        nucleus_end: 0,
        probability: -1.0,
        chances: [Cost::NEVER; 2],
        licences: Licences::NONE,
        state: 0,
        vowel_width: 0,
        basis: 0,
        facts: Facts::empty(),
    };

    #[cfg_attr(speed, inline(always))]
    pub(crate) fn weight(&self) -> Weight {
        Weight::heavy_if(self.facts.contains(Facts::HEAVY))
    }

    #[cfg_attr(speed, inline(always))]
    pub(crate) fn syllable(&self, span: Range<usize>) -> Syllable {
        let nucleus = self.nucleus_start as usize..self.nucleus_end as usize;
        Syllable {
            span,
            nucleus,
            weight: self.weight(),
            position: self.position(),
            licences: self.licences,
            vowel: self.vowel(),
        }
    }

    #[cfg_attr(speed, inline(always))]
    fn position(&self) -> Option<Position> {
        let state = self.state.checked_sub(1)?;
        let is_halved = (state % 2 == 1) | self.facts.contains(Facts::FIRST_HALF);
        Some(Position { element: state / 2, half: is_halved.then_some(state % 2) })
    }

    #[cfg_attr(speed, inline(always))]
    pub(crate) fn vowel(&self) -> Option<Vowel> {
        let end = self.nucleus_end as usize;
        self.facts.contains(Facts::VOWEL).then(|| Vowel {
            span: end.wrapping_sub(self.vowel_width.into())..end,
            length: Length::long_if(self.facts.contains(Facts::LONG)),
            basis: Table(Basis::ALL)[self.basis],
            probability: (self.probability >= 0.0).then_some(self.probability),
            has_evidence: self.facts.contains(Facts::HAS_EVIDENCE),
            is_marked: self.facts.contains(Facts::IS_MARKED),
        })
    }
}
