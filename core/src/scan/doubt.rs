//! How sure a reading is, what its nearest rival is, and what the metre proves.

use super::contest::Contest;
use super::decide::{Decider, Decision, Guide, Workspace};
use super::trellis::Step;
use super::{Kind, Status};
use crate::metre::Solution;
use crate::table::Table;
use crate::{Cost, Family};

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
        self.prove(decision);
    }

    /// Notes the lengths that the metre proves. A verse that strains its metre proves nothing.
    fn prove(&mut self, decision: &Decision) {
        self.work.proved = Table::filled(None);
        if let (Guide::Metre(strict), Status::Scans) = (decision.guide, decision.status) {
            let solution = Solution::new(self.lattice, strict.metre);
            for (index, arc) in self.lattice.numbered_arcs().filter(|(_, arc)| arc.length.is_none())
            {
                self.work.proved[index] = solution.length(arc);
            }
        }
    }
}
