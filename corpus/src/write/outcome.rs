//! What the formats ask of a scansion, wherever it was made.

use std::ops::Range;

use arsis_core::{Alternative, Dialect, Kind, Status, Syllable, Vowel, Weight};

use crate::{Remarks, Scanned};

/// What is concluded about a verse as a whole.
#[derive(Clone, Debug)]
pub struct Summary<'a> {
    /// What it is read as.
    pub kind: Kind<'a>,
    /// How well it fits.
    pub status: Status,
    /// The likeliest dialect of its passage.
    pub dialect: Dialect,
    /// The probability of the reading.
    pub confidence: Option<f32>,
    /// The next best reading.
    pub alternative: Option<Alternative<'a>>,
}

/// A verse's scansion. Each format asks for one of three things, and only once.
pub trait Outcome<'a> {
    /// Everything, for people and for JSON.
    fn syllables(&mut self) -> (Summary<'a>, impl Iterator<Item = Syllable>);

    /// Each syllable's span and weight, for brackets.
    fn weights(&mut self) -> impl Iterator<Item = (Range<usize>, Weight)>;

    /// The ambiguous vowels, for length marks.
    fn vowels(&mut self) -> impl Iterator<Item = Vowel>;

    /// Its correction and its responsion, which may be asked for at any time.
    fn remarks(&self) -> &'a Remarks {
        Remarks::NONE
    }
}

impl<'a> Outcome<'a> for Scanned<'a> {
    fn remarks(&self) -> &'a Remarks {
        self.remarks
    }

    fn syllables(&mut self) -> (Summary<'a>, impl Iterator<Item = Syllable>) {
        let summary = Summary {
            kind: self.scansion.kind(),
            status: self.scansion.status(),
            dialect: self.style.dialect(),
            confidence: self.scansion.confidence(),
            alternative: self.scansion.alternative(),
        };
        (summary, &mut self.scansion)
    }

    #[inline]
    fn weights(&mut self) -> impl Iterator<Item = (Range<usize>, Weight)> {
        self.scansion.weights()
    }

    #[inline]
    fn vowels(&mut self) -> impl Iterator<Item = Vowel> {
        self.scansion.vowels()
    }
}
