//! What one verse shows of its style.

use core::array::from_fn;
use core::ops::{Add, Sub};

use super::REACH;
use crate::Weight;
use crate::lattice::Lattice;
use crate::metre::{COMIC, METRES, Metre, REPERTOIRE, Solution, TRAGIC, fitting};
use crate::model::Model;
use crate::table::{Table, bits};

/// The votes that one verse shares among the metres that it fits.
pub(super) const VOTE: u16 = 120;
/// The slot of verses that fit no metre.
pub(super) const FREE: usize = METRES;

/// Twelve counts, four to a number, so that a passage is summed in few steps on any machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Counts([u64; 3]);

impl Counts {
    pub const ZERO: Self = Self([0; 3]);

    #[inline(always)]
    pub fn new(counts: Table<u16, 12>) -> Self {
        let lane = |index: usize| u64::from(counts[index]) << (16 * (index % 4));
        Self(
            [0, 4, 8]
                .map(|first| lane(first) | lane(first + 1) | lane(first + 2) | lane(first + 3)),
        )
    }

    #[inline(always)]
    pub fn get(self) -> Table<u16, 12> {
        Table(from_fn(|index| (Table(self.0)[index / 4] >> (16 * (index % 4))) as u16))
    }
}

/// No count may overflow, or fall below zero.
impl Add for Counts {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        let ([a, b, c], [x, y, z]) = (self.0, other.0);
        Self([a + x, b + y, c + z])
    }
}

impl Sub for Counts {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        let ([a, b, c], [x, y, z]) = (self.0, other.0);
        Self([a - x, b - y, c - z])
    }
}

/// What one verse shows of its style, found cheaply from its lattice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Evidence {
    /// One bit for each metre of the repertoire that fits with no rare licence.
    pub(crate) fits: u16,
    /// The votes for each metre of the repertoire, and for none.
    pub(super) votes: Counts,
    /// How much less likely the words are in each dialect than in their likeliest, in sixteenths of
    /// a nat; how many words there are; and whether the metre splits a stop + liquid, or joins one.
    pub(super) habits: Counts,
}

impl Evidence {
    /// The evidence of a line that shows nothing.
    pub const NONE: Self = Self { fits: 0, votes: Counts::ZERO, habits: Counts::ZERO };

    /// The evidence of a lattice. The text's own length marks are passed over, so that a text has
    /// the same style before and after it is macronized.
    #[inline(always)]
    pub fn of(lattice: &Lattice, model: &Model) -> Self {
        /// No verse counts for so much that a passage's sum could overflow.
        const MOST: u16 = u16::MAX / (2 * REACH as u16 + 1);
        let mut evidence = Self::of_rhythm(lattice);
        if lattice.is_greek() {
            let (scores, words) = model.dialect_scores(lattice);
            let first_fit = evidence.metres().next();
            let habit = first_fit.and_then(|metre| Solution::stop_liquid_habit(lattice, metre));
            let [splits, joins] = [Weight::Heavy, Weight::Light].map(|one| habit == Some(one));
            let best = scores.into_iter().max().unwrap_or(0);
            let [a, b, c, d, e, f, g, h] = scores.map(|score| best.abs_diff(score).min(MOST));
            let habits = [a, b, c, d, e, f, g, h, words, splits.into(), joins.into(), 0];
            evidence.habits = Counts::new(Table(habits));
        }
        evidence
    }

    /// The evidence of a lattice's metres alone, which needs no model.
    #[inline(always)]
    pub fn of_rhythm(lattice: &Lattice) -> Self {
        let mut evidence = Self::NONE;
        if lattice.has_gap() || !lattice.is_greek() {
            return evidence;
        }
        evidence.fits = if lattice.is_whole() { fitting(lattice) } else { 0 };
        let voted = if evidence.fits == 0 { 1 << FREE } else { evidence.narrowest() };
        let share = VOTE.checked_div(voted.count_ones() as u16).unwrap_or(0);
        evidence.votes = Counts::new(Table(from_fn(|slot| (voted >> slot & 1) * share)));
        evidence
    }

    /// The metres that fit with no rare licence. A tragic trimeter is not counted as comic too.
    #[inline(always)]
    pub fn metres(&self) -> impl Iterator<Item = &'static Metre<'static>> + use<> {
        bits(self.narrowest().into()).filter_map(|index| REPERTOIRE.get(usize::from(index)))
    }

    #[inline(always)]
    fn narrowest(&self) -> u16 {
        self.fits & !((self.fits >> TRAGIC & 1) << COMIC)
    }
}
