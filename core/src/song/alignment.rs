//! Setting a verse beside the one that it answers, syllable by syllable.

use core::ops::Range;

use super::beat::{Beat, SLACK};
use crate::lattice::MAX_VOWELS;
use crate::quantity::Weight;
use crate::table::Table;

/// The most syllables that a verse is set beside.
pub const WIDEST: usize = MAX_VOWELS + 2 * SLACK;

/// How many syllables of each verse one link may take. Of two that cost the same, the first wins.
const STEPS: Table<(usize, usize), 6> = Table([(0, 0), (1, 1), (2, 1), (1, 2), (1, 0), (0, 1)]);

/// The cost of a syllable that has no counterpart.
const UNMATCHED: u16 = 7;

/// Whether two lights stand for the one syllable of the other verse.
#[cfg_attr(speed, inline(always))]
pub fn is_resolution([first, second]: [&Beat; 2], one: &Beat) -> bool {
    first.may_be(Weight::Light) & second.may_be(Weight::Light) & one.may_be(Weight::Heavy)
}

/// A syllable, with the one before it, as a few bits that decide what a link costs.
#[derive(Clone, Copy, Default)]
struct Traits(u8);

impl Traits {
    const MAY_BE_LIGHT: u8 = 1;
    const MAY_BE_HEAVY: u8 = 2;
    const DOUBTFUL: u8 = 4;
    const MAY_DIVIDE: u8 = 8;
    /// These are of the two together.
    const BOTH_LIGHT: u8 = 16;
    const MEET: u8 = 32;
    const MAY_JOIN: u8 = 64;

    fn of(beats: &[Beat]) -> Table<Self, 64> {
        let mut all = Table::filled(Self(0));
        for (index, beat) in beats.iter().enumerate() {
            let before = beats.get(index.wrapping_sub(1)).unwrap_or(beat);
            let traits = [
                (Self::MAY_BE_LIGHT, beat.may_be(Weight::Light)),
                (Self::MAY_BE_HEAVY, beat.may_be(Weight::Heavy)),
                (Self::DOUBTFUL, beat.is_doubtful()),
                (Self::MAY_DIVIDE, beat.division() < 0.98),
                (Self::BOTH_LIGHT, before.may_be(Weight::Light) & beat.may_be(Weight::Light)),
                (Self::MEET, before.meets_next),
                (Self::MAY_JOIN, before.meets_next & (before.division() < 0.98)),
            ];
            all[index + 1] =
                Self(traits.into_iter().fold(0, |all, (bit, holds)| all | (bit * u8::from(holds))));
        }
        all
    }

    /// The cost of one syllable's standing for the other.
    #[cfg_attr(speed, inline(always))]
    fn against_one(self, other: Self) -> u16 {
        let unequal = if (self.0 | other.0) & Self::DOUBTFUL != 0 { 2 } else { 5 };
        if self.0 & other.0 & (Self::MAY_BE_LIGHT | Self::MAY_BE_HEAVY) != 0 { 0 } else { unequal }
    }

    /// The cost of one syllable's standing for two.
    #[cfg_attr(speed, inline(always))]
    fn against_two(self, two: Self) -> u16 {
        let unresolved = if two.0 & Self::MEET != 0 { 4 } else { 9 };
        let is_resolution = (two.0 & Self::BOTH_LIGHT != 0) & (self.0 & Self::MAY_BE_HEAVY != 0);
        let sure = if is_resolution { 3 } else { unresolved };
        if two.0 & Self::MAY_JOIN | self.0 & Self::MAY_DIVIDE != 0 { 2 } else { sure }
    }
}

/// Links every syllable of `own` to none, one or two of `other`, and visits the links in no set
/// order. Up to `slack` syllables at each end of `other` may belong to other verses.
#[inline(never)]
pub fn align(
    own: &[Beat],
    other: &[Beat],
    slack: [usize; 2],
    mut visit: impl FnMut(Range<usize>, Range<usize>),
) {
    let differing = own.iter().zip(other).filter(|(a, b)| !a.agrees_with(b)).count();
    if own.len() == other.len() && differing <= 1 {
        return (0..own.len()).for_each(|at| visit(at..at + 1, at..at + 1));
    }
    // A cell holds its cost above the index of the step that leads to it.
    const NEVER: u16 = u16::MAX / 2;
    // Passing over half the slack is what is expected, and breaks ties.
    let passing = |count: usize, slack: usize| {
        if count <= slack { 8 * count.abs_diff(slack / 2) as u16 } else { NEVER & !7 }
    };
    let (ours, theirs) = (Traits::of(own), Traits::of(other));
    let mut steps = Table::<Table<u8, 64>, { MAX_VOWELS + 1 }>::filled(Table::filled(0));
    // The costs of the last two rows, each after two cells that stand for none.
    let [mut earlier, mut costs] = [Table::<u16, 66>::filled(NEVER & !7); 2];
    for i in 0..=own.len() {
        let mut row = Table::<u16, 64>::filled(0);
        for (j, cell) in row.0.iter_mut().enumerate().take((other.len() + 1).next_multiple_of(16)) {
            let one = costs[j + 1] + 16 * ours[i].against_one(theirs[j]) + 1;
            let from_two = earlier[j + 1] + 16 * theirs[j].against_two(ours[i]) + 2;
            let to_two = costs[j] + 16 * ours[i].against_two(theirs[j]) + 3;
            *cell = one.min(from_two).min(to_two).min(costs[j + 2] + 16 * UNMATCHED + 4);
        }
        let mut left = NEVER;
        earlier = costs;
        for j in 0..=other.len() {
            let least =
                if i == 0 { passing(j, slack[0]) } else { row[j] }.min(left + 16 * UNMATCHED + 5);
            (left, costs[j + 2], steps[i][j]) = (least & !7, least & !7, least as u8 & 7);
        }
    }
    let mut i = own.len();
    let mut j = (0..=other.len())
        .min_by_key(|&j| u32::from(costs[j + 2]) + u32::from(passing(other.len() - j, slack[1])))
        .unwrap_or(0);
    while let (a, b) = STEPS[steps[i][j]]
        && a + b > 0
    {
        visit(i - a..i, j - b..j);
        (i, j) = (i - a, j - b);
    }
}
