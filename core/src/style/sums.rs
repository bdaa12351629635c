//! The evidence of the verses about one, summed.

use super::evidence::{Evidence, FREE, Signs};
use crate::dialect::DIALECTS;
use crate::table::{Table, array_of, tabulate};

/// How many verses on each side bear on a verse's style.
pub const REACH: usize = 16;
/// The votes that one verse shares among the metres that it fits.
pub const VOTE: u16 = 120;

/// A count for each metre of the repertoire, and for none.
pub type Votes = Table<u16, 16>;

/// A verse's votes count so many times more within each distance. Its own do not count.
const WEIGHTS: [(isize, i64); 4] = [(REACH as isize, 1), (6, 1), (2, 2), (0, -4)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sums {
    /// Four counts in each number.
    votes: [u64; FREE / 4 + 1],
    pub(super) deficits: [u16; DIALECTS],
    pub(super) words: u16,
    pub(super) splits: u16,
    pub(super) joins: u16,
    /// The lines that have words, and those of them that are not short.
    pub(super) lines: u16,
    pub(super) long_lines: u16,
}

impl Sums {
    const ZERO: Self = Self {
        votes: [0; _],
        deficits: [0; _],
        words: 0,
        splits: 0,
        joins: 0,
        lines: 0,
        long_lines: 0,
    };

    /// The sums about a verse. `at` gives the evidence at a distance from it, if there is any.
    #[cfg_attr(speed, inline(always))]
    pub fn about<'a>(at: impl Fn(isize) -> Option<&'a Evidence>) -> Self {
        let mut sums = Self::ZERO;
        let behind = (1..=REACH as isize).map_while(|distance| Some((distance, at(-distance)?)));
        let ahead = (0..=REACH as isize).map_while(|distance| Some((distance, at(distance)?)));
        for (distance, evidence) in behind.chain(ahead) {
            let weights = WEIGHTS.into_iter().filter(|&(within, _)| distance <= within);
            sums.add_votes(evidence, weights.map(|(_, weight)| weight).sum());
            sums.add_habits(evidence, 1);
        }
        sums
    }

    /// Makes the sums about one verse into those about the next, from which `at` counts.
    #[cfg_attr(speed, inline(always))]
    pub fn move_on<'a>(&mut self, at: impl Fn(isize) -> Option<&'a Evidence>) {
        let at = |distance| at(distance).unwrap_or(&Evidence::NONE);
        for (within, weight) in WEIGHTS {
            let (entering, leaving) = (at(within), at(-within - 1));
            self.add_votes(entering, weight);
            self.add_votes(leaving, -weight);
        }
        self.add_habits(at(REACH as isize), 1);
        self.add_habits(at(-1 - REACH as isize), u16::MAX);
    }

    /// Sums wrap, so that a count is taken away by adding it a negative number of `times`.
    #[cfg_attr(speed, inline(always))]
    fn add_votes(&mut self, evidence: &Evidence, times: i64) {
        static SHARES: Table<u16, 16> =
            tabulate!(|among| if among == 0 { 0 } else { VOTE / among as u16 });
        let share =
            (i64::from(SHARES[crate::mask::count(evidence.voted.into())]) * times).cast_unsigned();
        /// For four bits, a one in each quarter of a number whose bit is set.
        static SPACED: Table<u64, 16> =
            tabulate!(|bits| (bits as u64 * 0x2000_4000_8001) & 0x0001_0001_0001_0001);
        for (index, votes) in self.votes.iter_mut().enumerate() {
            *votes = votes.wrapping_add(SPACED[evidence.voted >> (4 * index)].wrapping_mul(share));
        }
    }

    /// The votes for each metre of the repertoire, and for none.
    #[cfg_attr(speed, inline(always))]
    pub(super) fn votes(&self) -> Votes {
        Table(array_of(|slot| {
            self.votes.get(slot / 4).map_or(0, |four| (four >> (16 * (slot % 4))) as u16)
        }))
    }

    #[cfg_attr(speed, inline(always))]
    fn add_habits(&mut self, evidence: &Evidence, times: u16) {
        let add = |sum: &mut u16, count: u16| *sum = sum.wrapping_add(count.wrapping_mul(times));
        self.deficits.iter_mut().zip(evidence.deficits).for_each(|(sum, it)| add(sum, it));
        add(&mut self.words, evidence.words.into());
        add(&mut self.splits, evidence.signs.contains(Signs::SPLITS).into());
        add(&mut self.joins, evidence.signs.contains(Signs::JOINS).into());
        add(&mut self.lines, (evidence.words > 0).into());
        add(&mut self.long_lines, evidence.signs.contains(Signs::LONG).into());
    }
}
