//! The likely metres, dialect and habits of a passage.

use super::evidence::{Evidence, FREE};
use super::sums::{Sums, VOTE, Votes};
use crate::cost::Cost;
use crate::dialect::{DIALECTS, Dialect};
use crate::metre::MetreId::{self, *};
use crate::metre::{Kind, Metre, MetreSet, REPERTOIRE};
use crate::model::STYLE_INPUTS;
use crate::table::{Table, array_of};

/// The votes that a verse with no neighbours goes by, in the order of the repertoire.
const DEFAULT_VOTES: Votes = Table([54, 18, 36, 14, 2, 4, 4, 4, 6, 2, 36, 0, 0, 0, 0, 0]);

impl From<MetreId> for usize {
    #[cfg_attr(speed, inline(always))]
    fn from(id: MetreId) -> Self {
        id as usize
    }
}

/// The likely metres, dialect and habits of a passage. It is only a prior: a verse that plainly
/// says otherwise is still read rightly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct Style {
    votes: Votes,
    total_votes: u16,
    /// The probability of each dialect, and then the habit with stop + liquid, in 256ths.
    inputs: [i16; STYLE_INPUTS],
}

impl Style {
    pub(crate) const NONE: Self = Self { votes: DEFAULT_VOTES, total_votes: 1, inputs: [0; _] };

    /// The style of the verse at `index` of a poem, from the verses in reach on each side.
    #[doc(hidden)]
    pub fn around(poem: &[Evidence], index: usize) -> Self {
        let at = |distance| poem.get(index.wrapping_add_signed(distance));
        Self::of(&Sums::about(at), at(-1))
    }

    /// The style that no text has shown anything of.
    pub fn unknown() -> Self {
        Self::around(&[], 0)
    }

    /// The style of a verse, from the sums about it and the evidence of the verse before.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn of(sums: &Sums, previous: Option<&Evidence>) -> Self {
        let shown = sums.votes();
        let mut votes = Table(array_of(|slot| shown[slot] + DEFAULT_VOTES[slot]));
        let total_votes = votes.0.iter().sum();
        // Most of comedy's trimeters would pass as tragic too; those that do not speak for them,
        // unless there is only one.
        let comic = shown[ComicTrimeter].saturating_sub(4 * VOTE);
        let moved = (comic * 4).min(votes[Trimeter] / 8 * 7);
        votes[Trimeter] -= moved;
        votes[ComicTrimeter] += moved;
        // In elegy the verses alternate.
        if previous.is_some_and(|previous| previous.voted == 1 << Pentameter as u8) {
            let moved = votes[Pentameter].min(votes[Hexameter]) / 4 * 3;
            votes[Pentameter] -= moved;
            votes[Hexameter] += moved;
        }
        let [splits, joins] = [sums.splits, sums.joins].map(u16::cast_signed);
        let habit = ((splits - joins) * 256).checked_div(splits + joins + 2).unwrap_or(0);
        let [a, b, c, d, e, f, g, h] = shares(sums.deficits, sums.words);
        Self { votes, total_votes, inputs: [a, b, c, d, e, f, g, h, habit] }
    }

    /// The same style in a dialect that the caller knows.
    pub fn in_dialect(mut self, dialect: Dialect) -> Self {
        for (input, other) in self.inputs.iter_mut().zip(Dialect::ALL) {
            *input = if other == dialect { 256 } else { 0 };
        }
        self
    }

    /// The likeliest dialect.
    #[cfg_attr(speed, inline(always))]
    pub fn dialect(&self) -> Dialect {
        let keyed = |(share, index): (i16, i16)| share << 3 | (7 - index);
        let best = self.inputs.into_iter().zip(0..DIALECTS as i16).map(keyed).fold(0, i16::max);
        Table(Dialect::ALL)[7 - best as usize % 8]
    }

    /// From -1, if stop + liquid never closes a syllable in the passage, to 1, if it always does.
    pub fn stop_liquid(&self) -> f32 {
        let [.., habit] = self.inputs;
        f32::from(habit) / 256.0
    }

    /// The share of the passage that seems to be in `metre`; 0 if it is not of the repertoire.
    pub fn share(&self, metre: &Metre) -> f32 {
        f32::from(self.votes_for(metre).unwrap_or(0)) / f32::from(self.total_votes)
    }

    /// What most of the passage seems to be, and its share.
    pub fn commonest(&self) -> (Kind<'static>, f32) {
        let free = (if self.is_prose() { Kind::Prose } else { Kind::Lyric }, self.votes[FREE]);
        let metres = REPERTOIRE.iter().map(Kind::Metre).zip(self.votes.0);
        let (kind, votes) = metres.fold(free, |best, it| if it.1 > best.1 { it } else { best });
        (kind, f32::from(votes) / f32::from(self.total_votes))
    }

    /// What the network is told of the style.
    #[doc(hidden)]
    pub const fn inputs(&self) -> &[i16; STYLE_INPUTS] {
        &self.inputs
    }

    #[cfg_attr(speed, inline(always))]
    fn votes_for(&self, metre: &Metre) -> Option<u16> {
        self.votes.first(FREE).get(metre.id()? as usize).copied()
    }

    /// The prior cost of a metre, unless it is not of the repertoire.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn cost_of(&self, metre: &Metre) -> Option<Cost> {
        Some(Cost::of_share(self.votes_for(metre)?.into(), self.total_votes.into()))
    }

    /// The prior cost of there being no metre.
    #[inline]
    pub(crate) fn cost_of_freedom(&self) -> Cost {
        Cost::of_share(self.votes[FREE].into(), self.total_votes.into())
    }

    /// The probability that the passage is prose, in 256ths.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn prose(&self) -> u16 {
        let [.., ionic, attic, _] = self.inputs;
        (ionic + attic).unsigned_abs()
    }

    #[cfg_attr(speed, inline(always))]
    pub(crate) fn is_prose(&self) -> bool {
        self.prose() > 128
    }

    /// Of the metres that a verse `fits`, the one that the passage leaves no doubt of. `may_be_free`
    /// tells that having no metre is a rival too.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn settles(&self, fits: MetreSet, may_be_free: bool) -> Option<MetreId> {
        /// How many times the votes of all rivals together a metre must have.
        const MARGIN: u32 = 3;
        let (mut best, mut all) = ((0, Hexameter), 0);
        for metre in fits.iter() {
            best = best.max((self.votes[metre], metre));
            all += u32::from(self.votes[metre]);
        }
        // The comic trimeter has every reading of the tragic one, which is thus no rival to it.
        let is_both = best.1 == ComicTrimeter && fits.contains(Trimeter);
        let own = u32::from(best.0 + if is_both { self.votes[Trimeter] } else { 0 });
        let rivals = all - own + if may_be_free { self.votes[FREE].into() } else { 0 };
        // Any run of anapaests may end in a paroemiac, however few its neighbours are.
        let may_close = best.1 == AnapaesticDimeter && fits.contains(Paroemiac);
        (own > MARGIN * rivals && !may_close).then_some(best.1)
    }

    /// Whether a metre prevails in the passage, so that a verse in no such metre is at fault.
    pub(crate) fn prevails(&self, metre: &Metre) -> bool {
        let [votes, free, dactylic, total] = [
            self.votes_for(metre).unwrap_or(0),
            self.votes[FREE],
            self.votes[Hexameter] + self.votes[Pentameter],
            self.total_votes,
        ]
        .map(u32::from);
        // Drama breaks into song, and epic and elegy do not.
        (dactylic * 5 > total * 3 || free * 6 < total) && votes * 4 > total
    }
}

/// Turns summed deficits into probabilities. Words are far from independent, so that any number of
/// them counts for no more than a few.
#[cfg_attr(speed, inline(always))]
fn shares(deficits: [u16; DIALECTS], words: u16) -> [i16; DIALECTS] {
    const WORTH: u32 = 12;
    let least = deficits.into_iter().min().unwrap_or(0);
    // Sixteenths of a nat are four steps; each word is scored twice.
    let scale = ((2 * WORTH) << 8) / (u32::from(words) + WORTH);
    let cost = |deficit: u16| Cost(((u32::from(deficit - least) * scale) >> 8).min(1024) as u16);
    let shares = deficits.map(|deficit| cost(deficit).in_256ths());
    let inverse =
        (1u32 << 24).checked_div(shares.iter().map(|&share| u32::from(share)).sum()).unwrap_or(0);
    shares.map(|share| ((u32::from(share) * inverse) >> 16) as i16)
}
