//! What one verse shows of its style.

use super::{DIALECTS, REACH};
use crate::Weight;
use crate::lattice::Lattice;
use crate::metre::{COMIC, METRES, Metre, REPERTOIRE, Solution, TRAGIC, fitting};
use crate::model::Model;
use crate::table::{Table, bits};

/// The votes that one verse shares among the metres that it fits.
pub(super) const VOTE: u16 = 120;
/// The slot of verses that fit no metre.
pub(super) const FREE: usize = METRES;

/// The votes for each metre of the repertoire, and for none, padded to fill a vector.
pub(super) type Votes = Table<u16, 16>;

/// What is summed over a passage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub(super) struct Tally {
    pub votes: Votes,
    /// The log-likelihood of the words in each dialect, in sixteenths of a nat.
    pub dialects: [i16; DIALECTS],
    /// How many words there are, how often the metre splits a stop + liquid, how often it joins
    /// one, and padding.
    pub counts: [i16; 8],
}

impl Tally {
    pub const NONE: Self =
        Self { votes: Table::filled(0), dialects: [0; DIALECTS], counts: [0; 8] };

    /// Adds a verse whose votes count `nearness` times. Inlined in a loop, it is not vectorised.
    #[inline(never)]
    pub fn add(&mut self, other: &Self, nearness: u16) {
        self.votes.0.iter_mut().zip(other.votes.0).for_each(|(sum, vote)| *sum += vote * nearness);
        self.dialects.iter_mut().zip(other.dialects).for_each(|(sum, score)| *sum += score);
        self.counts.iter_mut().zip(other.counts).for_each(|(sum, count)| *sum += count);
    }
}

/// What one verse shows of its style, found cheaply from its lattice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Evidence {
    /// One bit for each metre of the repertoire that fits with no rare licence.
    pub(crate) fits: u16,
    pub(super) tally: Tally,
}

impl Evidence {
    /// The evidence of a line that shows nothing.
    pub const NONE: Self = Self { fits: 0, tally: Tally::NONE };

    /// The evidence of a lattice. The text's own length marks are passed over, so that a text has
    /// the same style before and after it is macronized.
    #[inline(always)]
    pub fn of(lattice: &Lattice, model: &Model) -> Self {
        /// No verse counts for so much that a passage's sum could overflow.
        const MOST: i16 = i16::MAX / (2 * REACH as i16 + 1);
        let mut evidence = Self::of_rhythm(lattice);
        if lattice.is_greek() {
            let (scores, words) = model.dialect_scores(lattice);
            let first_fit = evidence.metres().next();
            let habit = first_fit.and_then(|metre| Solution::stop_liquid_habit(lattice, metre));
            let [splits, joins] = [Weight::Heavy, Weight::Light].map(|one| habit == Some(one));
            evidence.tally.dialects = scores.map(|score| score.clamp(-MOST, MOST));
            evidence.tally.counts = [words, splits.into(), joins.into(), 0, 0, 0, 0, 0];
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
        evidence.tally.votes = Table(core::array::from_fn(|slot| (voted >> slot & 1) * share));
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
