//! How sure a reading is, what its nearest rival is, and what the metre proves.

use super::contest::Contest;
use super::decider::{Decider, Depth};
use super::state::{Decision, Guide, VerseState};
use super::trellis::Reading;
use crate::cost::{Cost, Odds};
use crate::lattice::{ArcId, Arcs};
use crate::mask::{Mask, bit, bits};
use crate::metre::{Choice, Solution};
use crate::model::Head;
use crate::quantity::Length;
use crate::result::Status;

impl Decider<'_, '_> {
    /// Finds the best reading, its confidence and the next best, in the same metre or in its
    /// nearest rival.
    #[inline(never)]
    pub(super) fn weigh_doubts(&mut self, decision: Decision, contest: Option<Contest>) {
        let (mut rival, mut of_metre) = (None, Cost::ZERO);
        if let Some(Contest { first, second, total }) = contest.filter(|it| it.winner().is_some()) {
            of_metre = first.cost - total;
            if second.cost != Cost::NEVER {
                let reading = self.follow(second.decision, Depth::Best(Cost::NEVER));
                rival = reading.map(|(_, it)| (second.decision.kind, second.cost - total, it));
            }
        }
        let best = self.follow(decision, Depth::RunnerUp).map_or(Reading::NONE, |(_, best)| best);
        let doubts = &mut self.verse.doubts;
        doubts.second = (decision.kind, doubts.second.1 + of_metre, doubts.second.2);
        match rival {
            // The same syllables under another name are no other reading.
            Some((_, cost, it)) if (it.arcs, it.heavy) == (best.arcs, best.heavy) => {
                of_metre = of_metre.or(cost)
            }
            Some(rival @ (_, cost, _)) if cost < doubts.second.1 => doubts.second = rival,
            _ => {}
        }
        doubts.confidence += of_metre;
        self.verse.best = best;
        self.prove(decision, of_metre);
    }

    /// The same for a settled verse whose readings differ only in the weights of these syllables.
    /// Each of those stands by itself, so no search is needed.
    #[inline(never)]
    pub(super) fn weigh_ancipitia(&mut self, decision: Decision, ancipitia: u64) {
        let (Some(metre), best) = (self.metre(decision.kind), self.verse.best) else { return };
        let (mut confidence, mut nearest) = (Cost::ZERO, (Cost::NEVER, 0));
        for last in bits(best.syllables(&self.verse.lattice)) {
            let is_heavy = best.heavy.has(last);
            let mut costs =
                if is_heavy { [Cost::NEVER, Cost::ZERO] } else { [Cost::ZERO, Cost::NEVER] };
            if ancipitia.has(last) {
                let [light, heavy] = self.costs_in_place(metre, last);
                costs = [light, heavy].map(|cost| cost - light.or(heavy));
                confidence += if is_heavy { costs[1] } else { costs[0] };
                // The last syllable's weight makes no other reading.
                if last + 1 != self.verse.lattice.end && light.max(heavy) != Cost::NEVER {
                    nearest = nearest.min((light.max(heavy) - light.min(heavy), last));
                }
            }
            self.verse.doubts.chances[last] = costs;
        }
        let second = Reading { heavy: best.heavy ^ bit(nearest.1), ..best };
        self.verse.doubts.confidence = confidence;
        self.verse.doubts.second = (decision.kind, confidence + nearest.0, second);
        self.prove(decision, Cost::ZERO);
    }

    /// Notes the lengths that the metre proves, given what the metre itself costs in doubt.
    ///
    /// A verse proves nothing if it strains its metre, may be in another or in none, or goes against
    /// a well-attested length. Nor is a length proved that the model finds far-fetched, since a
    /// rare licence is then as likely.
    fn prove(&mut self, decision: Decision, of_metre: Cost) {
        const SURE_METRE: Cost = Cost::nats(0.2);
        const FAR_FETCHED: Odds = Odds::nats(2.0);
        const CONTRADICTED: Odds = Odds::nats(4.0);
        let VerseState { doubts, style, .. } = &mut *self.verse;
        (doubts.proved, doubts.of_metre) = ([0; 2], of_metre);
        let is_chance = matches!(self.settings.choice, Choice::Auto)
            && self
                .settings
                .choice
                .kind(decision.kind)
                .id()
                .is_some_and(|id| style.may_be_chance(id));
        let is_sure = decision.status == Status::Scans && of_metre < SURE_METRE && !is_chance;
        let (Guide::Metre(_), Some(metre), true) =
            (decision.guide, self.metre(decision.kind), is_sure)
        else {
            return;
        };
        let (solution, [short, long]) =
            (Solution::new(&self.verse.lattice, metre), self.verse.lattice.known);
        let [short, long] =
            [Length::Short, Length::Long].map(|it| solution.proved(it) & !short & !long);
        self.ask(Arcs::singles(short | long));
        let VerseState { verdicts, doubts, .. } = self.verse;
        let odds = |vowel| verdicts.on(ArcId::single(vowel), Arcs::ALL).odds(Head::Long);
        let against = |vowel| if long.has(vowel) { -odds(vowel) } else { odds(vowel) };
        if bits(short | long).all(|vowel| against(vowel) < CONTRADICTED) {
            let proved = (short | long).filter(|vowel| against(vowel) < FAR_FETCHED);
            doubts.proved = [short & proved, long & proved];
        }
    }
}
