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

/// The probability of epic or Doric, in 256ths, that makes a phrase verse.
const POETIC: i16 = 230;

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
    /// What the verses before and after it vote for, and the two beyond those.
    nearest: [u16; 4],
    /// Whether the passage is only a phrase or a list of words.
    is_phrase: bool,
    /// Whether its lines have few enough words to be song.
    has_short_lines: bool,
}

impl Style {
    pub(crate) const NONE: Self = Self {
        votes: DEFAULT_VOTES,
        total_votes: 1,
        inputs: [0; _],
        nearest: [0; _],
        is_phrase: false,
        has_short_lines: false,
    };

    /// The style of the verse at `index` of a poem, from the verses in reach on each side.
    #[doc(hidden)]
    pub fn around(poem: &[Evidence], index: usize) -> Self {
        let at = |distance| poem.get(index.wrapping_add_signed(distance));
        Self::of(&Sums::about(at), at)
    }

    /// The style that no text has shown anything of.
    pub fn unknown() -> Self {
        Self::around(&[], 0)
    }

    /// The style of a verse, from the sums about it and the evidence `at` each distance.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn of<'a>(sums: &Sums, at: impl Fn(isize) -> Option<&'a Evidence>) -> Self {
        let nearest = array_of(|index| at(Table([-1, 1, -2, 2])[index]).map_or(0, |it| it.voted));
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
        if nearest[0] == 1 << Pentameter as u8 {
            let moved = votes[Pentameter].min(votes[Hexameter]) / 4 * 3;
            votes[Pentameter] -= moved;
            votes[Hexameter] += moved;
        }
        let [splits, joins] = [sums.splits, sums.joins].map(u16::cast_signed);
        let habit = ((splits - joins) * 256).checked_div(splits + joins + 2).unwrap_or(0);
        let [a, b, c, d, e, f, g, h] = shares(sums.deficits, sums.words);
        let is_short =
            sums.lines <= 2 && sums.long_lines == 0 || sums.words <= sums.lines + sums.lines / 2;
        // Words that only poets use are evidence of verse.
        let is_phrase = is_short && a.max(b + c + d) < POETIC;
        let has_short_lines = cfg!(feature = "song") && sums.words < 9 * sums.lines;
        let inputs = [a, b, c, d, e, f, g, h, habit];
        Self { votes, total_votes, inputs, nearest, is_phrase, has_short_lines }
    }

    /// The same, but a phrase or a list of words is prose.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn or_prose(self) -> Self {
        if self.is_phrase { self.in_dialect(Dialect::Prose) } else { self }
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

    /// Comic song has the words of prose, so short of this responsion may show that a line is song.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn is_surely_prose(&self) -> bool {
        self.prose() > if cfg!(feature = "song") && self.has_short_lines { 224 } else { 128 }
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
        let is_at_home = !may_be_free || self.leads(best.1);
        (own > MARGIN * rivals && !may_close && is_at_home && !(may_be_free && self.is_prose()))
            .then_some(best.1)
    }

    /// The votes for a metre and for those that go with it in one passage.
    fn votes_for_kin(&self, metre: MetreId) -> u32 {
        MetreSet(kin(metre)).iter().map(|it| u32::from(self.votes[it])).sum()
    }

    /// Whether no other metre has more votes than this one and its kin.
    #[cfg_attr(speed, inline(always))]
    fn leads(&self, metre: MetreId) -> bool {
        let most = self.votes.first(FREE).iter().fold(0, |most, &it| most.max(it));
        self.votes[metre] == most || self.votes_for_kin(metre) >= most.into()
    }

    /// Whether the words are those of choral or tragic song.
    fn has_song_words(&self) -> bool {
        let [_, _, choral, tragic_song, ..] = self.inputs;
        choral + tragic_song > 128
    }

    /// Whether the passage is a choral ode, whose verses are song even where they fit a spoken metre.
    pub(crate) fn is_ode(&self) -> bool {
        let [_, _, choral, ..] = self.inputs;
        choral > 128 && self.total_votes > 8 * VOTE && self.votes[FREE] > self.total_votes / 2
    }

    /// Whether a verse cannot be a choliambic. In song, two dochmiacs often look like one.
    pub(crate) fn rules_out_choliambic(&self) -> bool {
        let [_, _, choral, tragic_song, ..] = self.inputs;
        cfg!(feature = "song") && choral + tragic_song > 64 && self.votes[FREE] > 6 * VOTE
    }

    /// The metres that a verse would fit only by chance: they are outvoted, and neither of its
    /// neighbours is surely in them.
    #[inline(never)]
    pub(crate) fn foreign(&self) -> MetreSet {
        let all = MetreSet(!(!0 << FREE)).iter();
        let lead = |most: (u32, u16), it| most.max((self.votes_for_kin(it), kin(it)));
        let (most, leaders) = all.clone().fold((0, 0), lead);
        if most <= (4 * VOTE).into() || 3 * most <= self.total_votes.into() {
            // Song falls into these, and hardly ever means them.
            let loose = kin(Choliambic) | 1 << ComicTrimeter as u8 | 1 << Pentameter as u8;
            let [before, after, earlier, later] = self.nearest;
            return MetreSet(if self.has_song_words() {
                loose & !(before | after | earlier | later)
            } else {
                0
            });
        }
        let [before, after, ..] = self.nearest.map(|it| match it {
            _ if it & leaders != 0 => 0,
            // Many a trimeter could be a choliambic.
            _ if it & kin(Trimeter) != 0 => kin(Trimeter),
            _ => it,
        });
        let is_foreign = |&metre: &MetreId| match metre {
            // Elegy has hexameters, but epic has no pentameters.
            Pentameter if kin(metre) == leaders => {
                self.votes[Hexameter] / 12 > self.votes[metre].max(VOTE)
            }
            _ => kin(metre) != leaders && (before | after) & kin(metre) == 0,
        };
        MetreSet(all.filter(is_foreign).fold(0, |set, metre| set | 1 << metre as u8))
    }

    /// Whether a metre prevails in the passage, so that a verse in no such metre is at fault.
    pub(crate) fn prevails(&self, metre: MetreId) -> bool {
        let [votes, free, total] =
            [self.votes[metre], self.votes[FREE], self.total_votes].map(u32::from);
        (self.is_dactylic() || free * 6 < total) && votes * 4 > total
    }

    fn is_dactylic(&self) -> bool {
        self.votes_for_kin(Hexameter) * 5 > u32::from(self.total_votes) * 3
    }

    /// Whether a verse in no metre may be song. Drama breaks into song, and epic and elegy do not,
    /// unless in every second line as an epode does.
    pub(crate) fn allows_song(&self) -> bool {
        cfg!(feature = "song") && (!self.is_dactylic() || self.has_song_words() || self.is_epode())
    }

    pub(crate) fn is_epode(&self) -> bool {
        let [before, after, earlier, later] = self.nearest.map(|it| it & !(1 << FREE) != 0);
        before && (after || self.nearest[1] == 0) && !earlier && !later
    }

    /// The metre that a verse is at fault in unless it is song, and whether that is the metre of
    /// the verses on both sides.
    pub(crate) fn expected(&self) -> Option<(MetreId, bool)> {
        let [before, after, earlier, later] = self.nearest;
        let is_between = |metre| before & kin(metre) != 0 && after & kin(metre) != 0;
        let is_in_run = |metre| is_between(metre) && (earlier | later) & kin(metre) != 0;
        let metres =
            MetreSet(!(!0 << FREE)).iter().filter(|&it| self.prevails(it) || is_in_run(it));
        let metres = metres.filter(|&it| it != Choliambic || !self.rules_out_choliambic());
        let metre = metres.max_by_key(|&it| self.votes[it])?;
        // Editors divide anapaests as they please.
        Some((metre, is_between(metre) && kin(metre) != kin(Paroemiac)))
    }

    /// Whether the passage may well be prose, or is two lines at most in words of common speech.
    pub(crate) fn may_be_sentence(&self) -> bool {
        let [.., comic, ionic, attic, _] = self.inputs;
        self.prose() > 64 || self.nearest[2] | self.nearest[3] == 0 && comic + ionic + attic > 40
    }

    /// Whether a verse's fitting a metre may be chance: no verse near it does, and either the metre
    /// is one that prose and song fall into, or the words may be prose.
    pub(crate) fn may_be_chance(&self, metre: MetreId) -> bool {
        let is_loose = !matches!(metre, Hexameter | Pentameter | Trimeter);
        self.nearest.iter().all(|it| it & kin(metre) == 0) && (is_loose || self.prose() > 96)
    }
}

/// A bit for a metre and for each that goes with it in one passage.
const fn kin(metre: MetreId) -> u16 {
    match metre {
        Hexameter | Pentameter => 1 << Hexameter as u8 | 1 << Pentameter as u8,
        Trimeter | ComicTrimeter => 1 << Trimeter as u8 | 1 << ComicTrimeter as u8,
        AnapaesticDimeter | Paroemiac => 1 << AnapaesticDimeter as u8 | 1 << Paroemiac as u8,
        _ => (1u32 << metre as u8) as u16,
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
