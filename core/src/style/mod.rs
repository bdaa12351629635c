//! What a passage leads one to expect of its verses.

mod dialect;
mod evidence;

pub use dialect::{DIALECTS, Dialect};
pub use evidence::Evidence;

use self::evidence::{Counts, FREE, VOTE};
use crate::metre::{
    COMIC, DIMETER, HEXAMETER, METRES, Metre, PAROEMIAC, PENTAMETER, REPERTOIRE, TRAGIC,
};
use crate::model::STYLE_INPUTS;
use crate::table::Table;
use crate::{Cost, Kind};

/// How many verses on each side bear on a verse's style.
pub const REACH: usize = 16;

type Votes = Table<u16, 12>;

/// The votes that a verse with no neighbours goes by, in the order of the repertoire.
const DEFAULT_VOTES: Votes = Table([54, 18, 36, 14, 2, 4, 4, 4, 6, 2, 36, 0]);

/// Votes count once within [`REACH`], twice within the first of these distances, and four times
/// within the second.
const NEARER: [usize; 2] = [6, 2];

/// The likely metres, dialect and habits of a passage. It is only a prior: a verse that plainly
/// says otherwise is still read rightly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    votes: Votes,
    total_votes: u32,
    /// The probability of each dialect, and then the habit with stop + liquid, in 256ths.
    inputs: [i16; STYLE_INPUTS],
}

impl Style {
    /// The style of the verse at `index` of a poem, from the [`REACH`] verses on each side.
    pub fn around(poem: &[Evidence], index: usize) -> Self {
        let within = |distance: usize| {
            let near = poem.get(index.saturating_sub(distance)..).unwrap_or_default();
            near.get(..=distance.min(index) + distance).unwrap_or(near).iter()
        };
        let votes_within = |distance| within(distance).fold(Counts::ZERO, |sum, it| sum + it.votes);
        let (far, habits) = within(REACH).fold((Counts::ZERO, Counts::ZERO), |sums, verse| {
            (sums.0 + verse.votes, sums.1 + verse.habits)
        });
        let [near, nearest] = NEARER.map(votes_within);
        let own = votes_within(0);
        let votes = Counts::new(DEFAULT_VOTES)
            + (far - own)
            + (near - own)
            + (nearest - own)
            + (nearest - own);
        let mut style = Self::of_sums(votes.get(), habits.get().0);
        // In elegy the verses alternate.
        let previous = index.checked_sub(1).and_then(|previous| poem.get(previous));
        if previous.is_some_and(|previous| previous.votes.get()[PENTAMETER] == VOTE) {
            let moved = style.votes[PENTAMETER].min(style.votes[HEXAMETER]) / 4 * 3;
            style.votes[PENTAMETER] -= moved;
            style.votes[HEXAMETER] += moved;
        }
        style
    }

    /// The style of a verse that has no neighbours.
    pub fn alone(evidence: &Evidence) -> Self {
        Self::around(core::slice::from_ref(evidence), 0)
    }

    #[inline(always)]
    fn of_sums(mut votes: Votes, [dialects @ .., words, splits, joins, _]: [u16; 12]) -> Self {
        // Most of comedy's trimeters would pass as tragic too; those that do not speak for them,
        // unless there is only one.
        let comic = votes[COMIC].saturating_sub(DEFAULT_VOTES[COMIC] + 4 * VOTE);
        let moved = votes[TRAGIC].min(comic * 4).min(votes[TRAGIC] / 8 * 7);
        votes[TRAGIC] -= moved;
        votes[COMIC] += moved;

        let [splits, joins] = [splits, joins].map(u16::cast_signed);
        let habit = ((splits - joins) * 256).checked_div(splits + joins + 2).unwrap_or(0);
        let mut inputs = [habit; STYLE_INPUTS];
        for (input, share) in inputs.iter_mut().zip(dialect::shares(dialects, words)) {
            *input = share;
        }
        Self { votes, total_votes: votes.0.iter().map(|&vote| u32::from(vote)).sum(), inputs }
    }

    /// The same style in a dialect that the caller knows.
    pub fn in_dialect(mut self, dialect: Dialect) -> Self {
        for (input, other) in self.inputs.iter_mut().zip(Dialect::ALL) {
            *input = if other == dialect { 256 } else { 0 };
        }
        self
    }

    /// The likeliest dialect.
    pub fn dialect(&self) -> Dialect {
        let shares = Dialect::ALL.into_iter().zip(self.inputs);
        shares
            .min_by_key(|&(_, share)| core::cmp::Reverse(share))
            .map_or(Dialect::Epic, |(dialect, _)| dialect)
    }

    /// From -1, if stop + liquid never closes a syllable in the passage, to 1, if it always does.
    pub fn stop_liquid(&self) -> f32 {
        let [.., habit] = self.inputs;
        f32::from(habit) / 256.0
    }

    /// The share of the passage that seems to be in `metre`; 0 if it is not of the repertoire.
    pub fn share(&self, metre: &Metre) -> f32 {
        slot_of(metre).map_or(0.0, |slot| f32::from(self.votes[slot]) / self.total_votes as f32)
    }

    /// What most of the passage seems to be, and its share.
    pub fn commonest(&self) -> (Kind<'static>, f32) {
        let free = if self.prose() > 128 { Kind::Prose } else { Kind::Lyric };
        let shares = REPERTOIRE.iter().map(|metre| (Kind::Metre(metre), self.share(metre)));
        let rest = f32::from(self.votes[FREE]) / self.total_votes as f32;
        shares.fold((free, rest), |best, other| if other.1 > best.1 { other } else { best })
    }

    /// What the network is told of the style.
    pub const fn inputs(&self) -> &[i16; STYLE_INPUTS] {
        &self.inputs
    }

    /// The prior cost of the metre in this slot of the repertoire.
    #[inline]
    pub(crate) fn cost_of(&self, slot: usize) -> Cost {
        Cost::of_share(self.votes[slot].into(), self.total_votes)
    }

    /// The prior cost of there being no metre.
    #[inline]
    pub(crate) fn cost_of_freedom(&self) -> Cost {
        self.cost_of(FREE)
    }

    /// The probability that the passage is prose, in 256ths.
    pub(crate) fn prose(&self) -> u16 {
        let [.., ionic, attic, _] = self.inputs;
        (ionic + attic).unsigned_abs()
    }

    /// Of the metres that a verse `fits`, the one that the passage leaves no doubt of. `may_be_free`
    /// tells that having no metre is a rival too.
    #[inline(always)]
    pub(crate) fn settles<'a>(&self, fits: u16, may_be_free: bool) -> Option<&'a Metre<'a>> {
        /// How many times the votes of all rivals together a metre must have.
        const MARGIN: u32 = 3;
        let votes = |slot: usize| u32::from(self.votes[slot]) * u32::from(fits >> slot & 1);
        let best = (0..METRES).map(|slot| votes(slot) << 4 | slot as u32).max()? as usize % 16;
        // The comic trimeter has every reading of the tragic one, which is thus no rival to it.
        let own = if best == COMIC { votes(TRAGIC) + votes(COMIC) } else { votes(best) };
        // Any run of anapaests may end in a paroemiac, however few its neighbours are.
        if best == DIMETER && fits >> PAROEMIAC & 1 != 0 {
            return None;
        }
        let free = if may_be_free { self.votes[FREE].into() } else { 0 };
        let rivals = (0..METRES).map(votes).sum::<u32>() - own + free;
        REPERTOIRE.get(best).filter(|_| own > MARGIN * rivals)
    }

    /// The metres that prevail in the passage, so that a verse in none of them is at fault.
    pub(crate) fn prevailing<'a>(&self) -> impl Iterator<Item = &'a Metre<'a>> + use<'a> {
        let (votes, total) = (self.votes, self.total_votes);
        // Drama breaks into song, and epic and elegy do not.
        let is_dactylic = u32::from(votes[HEXAMETER] + votes[PENTAMETER]) * 5 > total * 3;
        let is_stichic = is_dactylic || u32::from(votes[FREE]) * 6 < total;
        let metres = REPERTOIRE.iter().zip(votes.0);
        metres
            .filter(move |&(_, vote)| is_stichic && u32::from(vote) * 4 > total)
            .map(|(metre, _)| metre)
    }
}

/// The place of a metre in the repertoire.
pub(crate) fn slot_of(metre: &Metre) -> Option<usize> {
    REPERTOIRE.iter().position(|known| core::ptr::eq(known, metre))
}
