//! What a passage leads one to expect of its verses.

use crate::lattice::Lattice;
use crate::metre::{
    COMIC, HEXAMETER, METRES, Metre, PENTAMETER, REPERTOIRE, Solution, TRAGIC, fitting,
};
use crate::model::{Model, STYLE_INPUTS};
use crate::table::{Table, bits};
use crate::{Cost, Kind, Weight};

/// How many verses on each side bear on a verse's style.
pub const REACH: usize = 16;

/// How many dialects there are.
pub const DIALECTS: usize = 8;

/// A kind of literary Greek with its own forms and habits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// Epic and elegy.
    Epic,
    /// The Doric of Theocritus and his followers.
    Bucolic,
    /// The Doric of Pindar and Bacchylides.
    Choral,
    /// The songs of tragedy.
    TragicSong,
    /// The dialogue and anapaests of tragedy.
    Tragic,
    /// Comedy.
    Comic,
    /// Ionic prose.
    IonicProse,
    /// Attic and later prose.
    Prose,
}

impl Dialect {
    /// Every dialect.
    pub const ALL: [Self; DIALECTS] = {
        use Dialect::*;
        [Epic, Bucolic, Choral, TragicSong, Tragic, Comic, IonicProse, Prose]
    };

    /// The name used in recipes and output.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Epic => "epic",
            Self::Bucolic => "bucolic",
            Self::Choral => "choral",
            Self::TragicSong => "tragic-song",
            Self::Tragic => "tragic",
            Self::Comic => "comic",
            Self::IonicProse => "ionic-prose",
            Self::Prose => "prose",
        }
    }
}

/// The votes that one verse shares among the metres that it fits.
const VOTE: u16 = 120;
/// The slot of verses that fit no metre.
const FREE: usize = METRES;
const SLOTS: usize = 16;
type Votes = Table<u16, SLOTS>;

/// The votes that a verse with no neighbours goes by, in the order of the repertoire.
const DEFAULT_VOTES: Votes = Table([54, 18, 36, 14, 2, 4, 4, 4, 6, 2, 36, 0, 0, 0, 0, 0]);

/// What one verse shows of its style, found cheaply from its lattice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Evidence {
    /// One bit for each metre of the repertoire that fits with no rare licence.
    pub(crate) fits: u16,
    votes: Votes,
    /// 1 if the metre splits a stop + liquid, and -1 if it joins one.
    stop_liquid: i16,
    words: u16,
    /// The log-likelihood of its words in each dialect, in sixteenths of a nat.
    dialects: [i16; DIALECTS],
}

impl Evidence {
    /// The evidence of a line that shows nothing.
    pub const NONE: Self = Self {
        fits: 0,
        votes: Table::filled(0),
        stop_liquid: 0,
        words: 0,
        dialects: [0; DIALECTS],
    };

    /// The evidence of a lattice. The text's own length marks are passed over, so that a text has
    /// the same style before and after it is macronized.
    #[inline(always)]
    pub fn of(lattice: &Lattice, model: &Model) -> Self {
        let mut evidence = Self::of_rhythm(lattice);
        if lattice.is_greek() {
            (evidence.dialects, evidence.words) = model.dialect_scores(lattice);
        }
        evidence
    }

    /// The evidence of a lattice's rhythm alone, which needs no model.
    #[inline(always)]
    pub fn of_rhythm(lattice: &Lattice) -> Self {
        let mut evidence = Self::NONE;
        if lattice.has_gap() || !lattice.is_greek() {
            return evidence;
        }
        evidence.fits = if lattice.is_whole() { fitting(lattice) } else { 0 };
        let share = VOTE.checked_div(evidence.narrowest().count_ones() as u16);
        evidence.votes[FREE] = if share.is_none() { VOTE } else { 0 };
        for metre in bits(evidence.narrowest().into()) {
            evidence.votes[metre] = share.unwrap_or(0);
        }
        let first_fit = evidence.metres().next();
        evidence.stop_liquid =
            match first_fit.and_then(|metre| Solution::stop_liquid_habit(lattice, metre)) {
                Some(Weight::Heavy) => 1,
                Some(Weight::Light) => -1,
                None => 0,
            };
        evidence
    }

    /// The metres that fit with no rare licence. A tragic trimeter is not counted as comic too.
    pub fn metres(&self) -> impl Iterator<Item = &'static Metre<'static>> {
        bits(self.narrowest().into()).filter_map(|index| REPERTOIRE.get(usize::from(index)))
    }

    fn narrowest(&self) -> u16 {
        self.fits & !((self.fits >> TRAGIC & 1) << COMIC)
    }
}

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
        let start = index.saturating_sub(REACH);
        let nearness = |other: usize| match other.abs_diff(index) {
            0 => 0,
            1..=2 => 4,
            3..=6 => 2,
            _ => 1,
        };
        let near = poem.iter().enumerate().take(index.saturating_add(REACH + 1)).skip(start);
        let mut style = Self::summed(near.map(|(other, evidence)| (evidence, nearness(other))));
        // In elegy the verses alternate.
        let previous = index.checked_sub(1).and_then(|previous| poem.get(previous));
        if previous.is_some_and(|previous| previous.votes[PENTAMETER] == VOTE) {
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
    fn summed<'a>(verses: impl Iterator<Item = (&'a Evidence, u16)>) -> Self {
        let (mut votes, mut scores) = (DEFAULT_VOTES, [0i32; DIALECTS]);
        let (mut words, mut habit, mut tests) = (0, 0, 0);
        for (verse, nearness) in verses {
            for (sum, vote) in votes.0.iter_mut().zip(verse.votes.0) {
                *sum += vote * nearness;
            }
            for (sum, score) in scores.iter_mut().zip(verse.dialects) {
                *sum += i32::from(score);
            }
            words += i32::from(verse.words);
            habit += verse.stop_liquid;
            tests += verse.stop_liquid.abs();
        }
        // Most of comedy's trimeters would pass as tragic too; those that do not speak for them.
        let moved =
            votes[TRAGIC].min((votes[COMIC] - DEFAULT_VOTES[COMIC]) * 3).min(votes[TRAGIC] / 8 * 7);
        votes[TRAGIC] -= moved;
        votes[COMIC] += moved;

        let mut inputs = [(i32::from(habit) * 256).checked_div(i32::from(tests) + 2).unwrap_or(0)
            as i16; STYLE_INPUTS];
        for (input, share) in inputs.iter_mut().zip(dialect_shares(scores, words)) {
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
        let shares = Dialect::ALL.into_iter().zip(self.inputs).rev();
        shares.max_by_key(|&(_, share)| share).map_or(Dialect::Epic, |(dialect, _)| dialect)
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

    /// The metres that prevail in the passage, so that a verse in none of them is at fault.
    pub(crate) fn prevailing<'a>(&self) -> impl Iterator<Item = &'a Metre<'a>> + use<'a> {
        let (votes, total) = (self.votes, self.total_votes);
        let is_stichic = u32::from(votes[FREE]) * 6 < total;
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

/// Turns summed scores into probabilities. Words are far from independent, so that any number of
/// them counts for no more than a few.
#[inline(always)]
fn dialect_shares(scores: [i32; DIALECTS], words: i32) -> [i16; DIALECTS] {
    const WORTH: i32 = 12;
    let best = scores.into_iter().max().unwrap_or(0);
    // Sixteenths of a nat are four steps; each word is scored twice.
    let scale = ((2 * WORTH) << 8).checked_div(words + WORTH).unwrap_or(0);
    let shares =
        scores.map(|score| Cost((((best - score) * scale) >> 8).min(1024) as u16).in_256ths());
    let inverse =
        (1u32 << 24).checked_div(shares.iter().map(|&share| u32::from(share)).sum()).unwrap_or(0);
    shares.map(|share| ((u32::from(share) * inverse) >> 16) as i16)
}
