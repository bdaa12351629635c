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
const UNUSUAL: Cost = Cost::nats(5.0);
/// A metre this much dearer than the best does not lower the confidence noticeably.
const NEGLIGIBLE: Cost = Cost::nats(5.0);

/// A metre as it enters the contest.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub prior: Cost,
    /// False if the metre is known not to fit without a rare licence.
    pub may_fit: bool,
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
        // No metre can read the syllables much more cheaply than they read themselves.
        let natural = self.natural_cost();
        let length = FREE_LENGTH + Cost(FREE_SYLLABLE.0 * self.lattice.syllables());
        contest.enter(Candidate { metre: None, cost: freedom + length + natural });

        for (heat, metres) in metres.chunks(HEAT).enumerate() {
            let mut floors = Table::<Cost, HEAT>::filled(Cost::NEVER);
            for (index, metre) in metres.iter().enumerate() {
                let Entry { prior, may_fit } = entry(heat * HEAT + index);
                let may_fit = may_fit || self.lattice.has_gap();
                if self.lattice.has_gap() || metre.could_hold(self.lattice.end) {
                    floors[index] = prior
                        + metre.cheapest
                        + if may_fit { Cost::ZERO } else { natural + UNUSUAL };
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
                    self.try_metre(metre, entry(heat * HEAT + index), floor, &contest, margin);
                contest.enter(found.unwrap_or(nobody));
            }
        }
        contest
    }

    /// The best reading in `metre`, which takes a rare licence only if there is no other.
    #[inline(always)]
    fn try_metre(
        &mut self,
        metre: &'a Metre<'a>,
        Entry { prior, may_fit }: Entry,
        floor: Cost,
        contest: &Contest,
        margin: Cost,
    ) -> Option<Candidate<'a>> {
        let Workspace { prices, trellis, best, .. } = &mut *self.work;
        prices.set_family(self.lattice, metre.family());
        let to_beat = contest.first.cost + margin;
        let bound = if to_beat == Cost::NEVER { to_beat } else { to_beat - prior };
        let search =
            |rigour| Search { lattice: self.lattice, prices, automaton: Strict { metre, rigour } };
        let is_usual =
            (may_fit || self.lattice.has_gap()) && trellis.prepare(&search(Rigour::Usual));
        let search = search(if is_usual { Rigour::Usual } else { Rigour::Any });
        if !is_usual && !trellis.prepare(&search) {
            return None;
        }
        // The floor is a guess; keeping to it makes the winner the same at every detail.
        let cost = (prior + trellis.viterbi(&search, bound)?).max(floor);
        if cost < contest.first.cost {
            trellis.trace(&search, best);
        }
        Some(Candidate { metre: Some(search.automaton), cost })
    }

    #[inline(always)]
    fn natural_cost(&mut self) -> Cost {
        let prices = &mut self.work.prices;
        prices.set_family(self.lattice, Family::Lyric);
        Natural::cheapest(self.lattice, prices)
    }
}
