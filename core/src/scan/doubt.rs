//! How sure a reading is, what its nearest rival is, and what the metre proves.

use super::contest::Contest;
use super::decide::{Decider, Decision, Guide, Workspace};
use super::trellis::Step;
use super::{Kind, Status};
use crate::metre::Solution;
use crate::model::Head;
use crate::table::Table;
use crate::{Cost, Family, Length, Odds};

impl<'a> Decider<'a, '_> {
    /// Finds the confidence and the next best reading, in the same metre or in its nearest rival.
    #[inline(never)]
    pub(super) fn weigh_doubts(
        &mut self,
        decision: &mut Decision<'a>,
        contest: Option<Contest<'a>>,
    ) {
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
