//! Choosing among metres, and freedom from any, by the cost of their best readings.

use super::decider::{Decider, Depth};
use super::state::{Decision, Guide};
use crate::cost::Cost;
use crate::licence::Family;
use crate::mask::count;
use crate::metre::{KindCode, Metre, Rigour};
use crate::result::{Detail, Status};
use crate::table::Table;

/// What song's freedom costs beside a metre: so much a syllable, and so much for the line's length.
const FREE_SYLLABLE: Cost = Cost::nats(0.62);
const FREE_LENGTH: Cost = Cost::nats(2.0);
/// The least that a metre is taken to pay when it fits only by a rare licence.
const UNUSUAL: Cost = Cost::nats(4.5);
/// A metre this much dearer than the best does not lower the confidence noticeably.
const NEGLIGIBLE: Cost = Cost::nats(5.0);

/// A metre as it enters the contest.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub code: KindCode,
    pub metre: &'a Metre<'a>,
    pub prior: Cost,
    /// False if the metre is known not to fit without a rare licence.
    pub may_fit: bool,
}

impl Entry<'_> {
    /// The least that a reading is taken to cost. A rare licence comes on top of the `natural` cost
    /// of the syllables.
    #[cfg_attr(speed, inline(always))]
    fn floor(self, rigour: Rigour, natural: Cost) -> Cost {
        let licence = match rigour {
            Rigour::Usual if self.may_fit => Cost::ZERO,
            Rigour::Usual => Cost::NEVER,
            Rigour::Any => natural + UNUSUAL,
        };
        self.prior + self.metre.cheapest + licence
    }
}

impl Decision {
    /// That of a verse which scans in a metre.
    #[cfg_attr(speed, inline(always))]
    pub const fn metred(kind: KindCode, metre: &Metre, rigour: Rigour) -> Self {
        Self { kind, family: metre.family(), guide: Guide::Metre(rigour), status: Status::Scans }
    }

    /// That of song whose weights are chosen by `guide`.
    pub const fn sung(guide: Guide, status: Status) -> Self {
        Self { kind: KindCode::LYRIC, family: Family::Lyric, guide, status }
    }
}

/// A metre, or freedom from any, with the cost of its best reading and its prior together.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub decision: Decision,
    pub cost: Cost,
}

/// The two best candidates so far, and the cost of all together.
#[derive(Clone, Copy)]
pub struct Contest {
    pub first: Candidate,
    pub second: Candidate,
    pub total: Cost,
}

impl Contest {
    #[cfg_attr(speed, inline(always))]
    fn enter(&mut self, candidate: Candidate) {
        self.total = self.total.or(candidate.cost);
        if candidate.cost < self.first.cost {
            self.second = core::mem::replace(&mut self.first, candidate);
        } else if candidate.cost < self.second.cost {
            self.second = candidate;
        }
    }

    /// The metre that has won, if one has.
    pub fn winner(&self) -> Option<Decision> {
        Some(self.first.decision).filter(|it| it.guide != Guide::Nature)
    }
}

impl Decider<'_, '_> {
    /// Tries the entries, likeliest first, passing over those that can no longer win. The reading
    /// of a winning metre is left as the best.
    #[cfg_attr(speed, inline(always))]
    pub(super) fn choose_metre<'m>(
        &mut self,
        entries: impl Iterator<Item = Entry<'m>> + Clone,
        freedom: Cost,
    ) -> Contest {
        let nobody =
            Candidate { decision: Decision::sung(Guide::Nature, Status::Scans), cost: Cost::NEVER };
        let mut contest = Contest { first: nobody, second: nobody, total: Cost::NEVER };
        let margin =
            if self.settings.detail == Detail::Certainty { NEGLIGIBLE } else { Cost::ZERO };
        let lattice = &self.verse.lattice;
        let syllables = lattice.end - count(lattice.halves.0 | lattice.gaps);
        let freedom = freedom + FREE_LENGTH + Cost(FREE_SYLLABLE.0 * u16::from(syllables));
        let fewest = syllables.saturating_sub(count(lattice.joins.all));
        let most = if lattice.has_gap() { u8::MAX } else { lattice.end };
        let mut entries =
            entries.filter(|it| it.metre.count <= most && fewest <= it.metre.most_syllables);
        // What the syllables cost by nature is the same on both sides, and need not be known.
        if entries
            .clone()
            .all(|it| !it.may_fit && it.floor(Rigour::Any, Cost::ZERO) >= freedom + margin)
        {
            return contest;
        }
        self.price_all(Family::Lyric);
        let natural = self.work.edges.cheapest();
        contest.enter(Candidate { cost: freedom + natural, ..nobody });
        loop {
            let (mut heat, mut count) =
                (Table::<(Cost, Option<Entry>), 16>::filled((Cost::NEVER, None)), 0usize);
            for entry in entries.by_ref() {
                let floor =
                    entry.floor(if entry.may_fit { Rigour::Usual } else { Rigour::Any }, natural);
                heat[count] = (floor, Some(entry));
                count += usize::from(floor < contest.first.cost + margin);
                if count == heat.0.len() {
                    break;
                }
            }
            if count == 0 {
                return contest;
            }
            while let Some((floor, Some(entry))) =
                heat.0.iter_mut().take(count).min_by_key(|it| it.0)
                && core::mem::replace(floor, Cost::NEVER) < contest.first.cost + margin
            {
                let found = self.try_metre(entry, natural, contest.first.cost, margin);
                contest.enter(found.unwrap_or(nobody));
            }
        }
    }

    /// The best reading in a metre. Rare licences are tried only if they could win.
    #[inline(never)]
    fn try_metre(
        &mut self,
        entry: &Entry,
        natural: Cost,
        leader: Cost,
        margin: Cost,
    ) -> Option<Candidate> {
        let mut found = None::<Candidate>;
        for rigour in [Rigour::Usual, Rigour::Any] {
            let (floor, decision) =
                (entry.floor(rigour, natural), Decision::metred(entry.code, entry.metre, rigour));
            let to_beat = found.map_or(Cost::NEVER, |it| it.cost).min(leader + margin);
            let bound = if to_beat == Cost::NEVER { to_beat } else { to_beat - entry.prior };
            if floor < to_beat
                && let Some((cost, reading)) = self.follow(decision, Depth::Best(bound))
            {
                // The floor is a guess; keeping to it makes the winner the same at every detail.
                let cost = (entry.prior + cost).max(floor);
                found = Some(Candidate { decision, cost });
                if cost < leader {
                    self.verse.best = reading;
                }
            }
        }
        found
    }
}
