//! What the formats ask of a scansion, wherever it was made.

use std::ops::Range;

use arsis_core::lattice::Lattice;
use arsis_core::scan::Workspace;
use arsis_core::{Alternative, Dialect, Kind, Scansion, Status, Style, Syllable, Vowel, Weight};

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

impl<'a> Summary<'a> {
    pub(super) fn of(scansion: &Scansion<'a, &mut Lattice, &mut Workspace>, style: &Style) -> Self {
        Self {
            kind: scansion.kind(),
            status: scansion.status(),
            dialect: style.dialect(),
            confidence: scansion.confidence(),
            alternative: scansion.alternative(),
        }
    }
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
        (Summary::of(&self.scansion, self.style), &mut self.scansion)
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
