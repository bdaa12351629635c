//! How sure a reading is, what its nearest rival is, and what the metre proves.

use super::contest::Contest;
use super::decide::{Decider, Decision, Guide, Workspace};
use super::trellis::{Search, Step};
use super::{Kind, Status};
use crate::metre::Solution;
use crate::model::Head;
use crate::table::Table;
use crate::{Cost, Family, Length, Odds, Weight};

impl<'a> Decider<'a, '_> {
    /// Finds the confidence and the next best reading, in the same metre or in its nearest rival.
    #[inline(never)]
    pub(super) fn weigh_doubts(
        &mut self,
        decision: &mut Decision<'a>,
        contest: Option<Contest<'a>>,
    ) {
        self.judge_forks(u64::MAX);
        let mut rival = None;
        let mut of_metre = Cost::ZERO;
        if let Some(Contest { first, second, total }) =
            contest.filter(|contest| contest.first.metre.is_some())
        {
            of_metre = first.cost - total;
            if second.cost != Cost::NEVER {
                let (kind, guide) = match second.metre {
                    Some(strict) => (Kind::Metre(strict.metre), Guide::Metre(strict)),
                    None => (Kind::Lyric, Guide::Nature(Family::Lyric)),
                };
                self.follow(guide);
                rival = Some((kind, second.cost - total, self.work.best.clone()));
            }
        }
        let all = self.follow(decision.guide);
        let Workspace { best, second, .. } = &mut *self.work;
        decision.second =
            (second.cost != Cost::NEVER).then(|| (decision.kind, second.cost - all + of_metre));
        if let Some((kind, cost, path)) = rival {
            let syllable = |step: Step| (step.arc(), step.weight());
            if path.steps().map(syllable).eq(best.steps().map(syllable)) {
                // The same syllables under another name are no other reading.
                of_metre = of_metre.or(cost);
            } else if decision.second.is_none_or(|(_, own)| cost < own) {
                (decision.second, *second) = (Some((kind, cost)), path);
            }
        }
        decision.confidence = best.cost - all + of_metre;
        self.prove(decision, of_metre);
    }

    /// The same for a settled verse whose readings differ only in the weights at `nodes`. Each of
    /// those stands by itself, so no search is needed.
    #[inline(never)]
    pub(super) fn weigh_doubts_at(&mut self, decision: &mut Decision<'a>, nodes: u64) {
        let Guide::Metre(automaton) = decision.guide else { return };
        self.judge_forks_where(|arc| arc.basis.is_some());
        let (lattice, Workspace { prices, best, second, posteriors, .. }) =
            (self.lattice, &mut *self.work);
        let search = Search { lattice, prices, automaton };
        let mut nearest = (Cost::NEVER, Step::new(u8::MAX, 0, Weight::Light));
        *posteriors = Table::filled([Cost::NEVER; 2]);
        for step in best.steps() {
            let (arc, own) = (lattice.arc(step.arc()), step.weight());
            let mut costs = Table([Cost::NEVER; 2]);
            costs[own as usize] = Cost::ZERO;
            if arc.nodes() & nodes != 0 {
                let [light, heavy] = search.costs_in_place(step);
                costs = Table([light, heavy].map(|cost| cost - light.or(heavy)));
                decision.confidence += costs[own as usize];
                // The last syllable's weight makes no other reading.
                if arc.to != lattice.end && light.max(heavy) != Cost::NEVER {
                    let other = if own == Weight::Heavy { Weight::Light } else { Weight::Heavy };
                    nearest =
                        nearest.min((light.max(heavy) - light.min(heavy), step.with_weight(other)));
                }
            }
            posteriors[step.arc()] = costs.0;
        }
        let (extra, changed) = nearest;
        *second = best.clone();
        second
            .steps_mut()
            .filter(|step| step.arc() == changed.arc())
            .for_each(|step| *step = changed);
        decision.second =
            (extra != Cost::NEVER).then_some((decision.kind, decision.confidence + extra));
        self.prove(decision, Cost::ZERO);
    }

    /// Notes the lengths that the metre proves, given what the metre itself costs in doubt.
    ///
    /// A verse that strains its metre, or may be in another, proves nothing. Nor is a length proved
    /// that the model finds far-fetched, since a rare licence is then as likely.
    fn prove(&mut self, decision: &Decision, of_metre: Cost) {
        const SURE_METRE: Cost = Cost::nats(0.2);
        const FAR_FETCHED: Odds = Odds::nats(2.0);
        self.work.proved = Table::filled(None);
        let (Guide::Metre(strict), Status::Scans) = (decision.guide, decision.status) else {
            return;
        };
        let solution = Solution::new(self.lattice, strict.metre);
        let ambiguous = self.lattice.numbered_arcs().filter(|(_, arc)| arc.length.is_none());
        for (index, arc) in ambiguous.filter(|_| of_metre < SURE_METRE) {
            let long = self.work.prices.odds(arc, Head::Long);
            let against = |length| if length == Length::Long { -long } else { long };
            self.work.proved[index] = solution.length(arc).filter(|&it| against(it) < FAR_FETCHED);
        }
    }
}
