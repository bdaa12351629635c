//! Choosing among metres, and freedom from any, by the cost of their best readings.

use super::Detail;
use super::automaton::{Natural, Rigour, Strict};
use super::decide::{Decider, Workspace};
use super::trellis::Search;
use crate::metre::Metre;
use crate::table::Table;
use crate::{Cost, Family};

/// What song's freedom costs beside a metre: so much a syllable, and so much for the line's length.
const FREE_SYLLABLE: Cost = Cost::nats(0.62);
const FREE_LENGTH: Cost = Cost::nats(2.0);
/// The least that a metre is taken to pay when it fits only by a rare licence.
const UNUSUAL: Cost = Cost::nats(4.5);
/// A metre this much dearer than the best does not lower the confidence noticeably.
const NEGLIGIBLE: Cost = Cost::nats(5.0);

/// A metre as it enters the contest.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub prior: Cost,
    /// False if the metre is known not to fit without a rare licence.
    pub may_fit: bool,
}

impl Entry {
    /// The least that a reading is taken to cost. A rare licence comes on top of the `natural` cost
    /// of the syllables.
    #[inline(always)]
    fn floor(self, metre: &Metre, rigour: Rigour, natural: Cost) -> Cost {
        let licence = match rigour {
            Rigour::Usual if self.may_fit => Cost::ZERO,
            Rigour::Usual => Cost::NEVER,
            Rigour::Any => natural + UNUSUAL,
        };
        self.prior + metre.cheapest + licence
    }
}

/// A metre, or freedom from any, with the cost of its best reading and its prior together.
#[derive(Clone, Copy)]
pub(super) struct Candidate<'a> {
    pub metre: Option<Strict<'a>>,
    pub cost: Cost,
}

/// The two best candidates so far, and the cost of all together.
pub(super) struct Contest<'a> {
    pub first: Candidate<'a>,
    pub second: Candidate<'a>,
    pub total: Cost,
}

impl<'a> Contest<'a> {
    #[inline(always)]
    fn enter(&mut self, candidate: Candidate<'a>) {
        self.total = self.total.or(candidate.cost);
        if candidate.cost < self.first.cost {
            self.second = core::mem::replace(&mut self.first, candidate);
        } else if candidate.cost < self.second.cost {
            self.second = candidate;
        }
    }
}

impl<'a> Decider<'a, '_> {
    /// Tries the candidates, likeliest first, passing over those that can no longer win. The
    /// reading of a winning metre is left in `best`.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(super) fn hold_contest(
        &mut self,
        metres: &'a [Metre<'a>],
        entry: impl Fn(usize) -> Entry,
        freedom: Cost,
    ) -> Contest<'a> {
        const HEAT: usize = 16;
        let nobody = Candidate { metre: None, cost: Cost::NEVER };
        let mut contest = Contest { first: nobody, second: nobody, total: Cost::NEVER };
        let margin = if self.scanner.detail == Detail::Certainty { NEGLIGIBLE } else { Cost::ZERO };
        let natural = self.natural_cost();
        let length = FREE_LENGTH + Cost(FREE_SYLLABLE.0 * self.lattice.syllables());
        contest.enter(Candidate { metre: None, cost: freedom + length + natural });

        for (heat, metres) in metres.chunks(HEAT).enumerate() {
            let mut floors = Table::<Cost, HEAT>::filled(Cost::NEVER);
            for (index, metre) in metres.iter().enumerate() {
                let entry = entry(heat * HEAT + index);
                let rigour = if entry.may_fit { Rigour::Usual } else { Rigour::Any };
                if self.lattice.has_gap() || metre.could_hold(self.lattice.end) {
                    floors[index] = entry.floor(metre, rigour, natural);
                }
            }
            loop {
                let keys =
                    (0..).zip(floors.0).map(|(index, floor)| u32::from(floor.0) << 8 | index);
                let index = usize::from(keys.min().unwrap_or(0) as u8);
                let floor = core::mem::replace(&mut floors[index], Cost::NEVER);
                let Some(metre) = metres.get(index).filter(|_| floor < contest.first.cost + margin)
                else {
                    break;
                };
                let found =
                    self.try_metre(metre, entry(heat * HEAT + index), natural, &contest, margin);
                contest.enter(found);
            }
        }
        contest
    }

    /// The best reading in `metre`. Rare licences are tried only if they could win.
    #[inline(always)]
    fn try_metre(
        &mut self,
        metre: &'a Metre<'a>,
        entry: Entry,
        natural: Cost,
        contest: &Contest,
        margin: Cost,
    ) -> Candidate<'a> {
        let Workspace { prices, trellis, best, .. } = &mut *self.work;
        prices.set_family(self.lattice, metre.family());
        let mut found = Candidate { metre: None, cost: Cost::NEVER };
        for rigour in [Rigour::Usual, Rigour::Any] {
            let floor = entry.floor(metre, rigour, natural);
            let to_beat = found.cost.min(contest.first.cost + margin);
            let search =
                Search { lattice: self.lattice, prices, automaton: Strict { metre, rigour } };
            let bound = if to_beat == Cost::NEVER { to_beat } else { to_beat - entry.prior };
            if floor < to_beat
                && trellis.prepare(&search)
                && let Some(cost) = trellis.viterbi(&search, bound)
            {
                // The floor is a guess; keeping to it makes the winner the same at every detail.
                found = Candidate {
                    metre: Some(search.automaton),
                    cost: (entry.prior + cost).max(floor),
                };
                if found.cost < contest.first.cost {
                    trellis.trace(&search, best);
                }
            }
        }
        found
    }

    #[inline(always)]
    fn natural_cost(&mut self) -> Cost {
        let prices = &mut self.work.prices;
        prices.set_family(self.lattice, Family::Lyric);
        Natural::cheapest(self.lattice, prices)
    }
}
