//! Reading a verse whose metre is not in doubt. The network is asked only where the metre leaves a
//! choice, which in most hexameters is nowhere.

use core::hint::select_unpredictable as select;

use super::automaton::{Rigour, Strict};
use super::decide::{Decider, Decision, Guide, Workspace};
use super::trellis::{Search, Step};
use super::{Kind, Status};
use crate::metre::{Choice, Gate, Metre, Solution};
use crate::model::Head;
use crate::style::{Evidence, Style, slot_of};
use crate::{Odds, Weight};

/// Where the readings of a verse part, as sets of the nodes that syllables span.
#[derive(Default)]
struct Disputes {
    /// The syllables, or their places in the metre, differ.
    of_places: u64,
    /// A syllable may have either weight.
    of_weights: u64,
    /// Some reading divides a diphthong.
    halves: u64,
}

impl<'a> Decider<'a, '_> {
    /// The metre that the verse is surely in, if it fits.
    #[inline(always)]
    pub(super) fn expected(&self, evidence: &Evidence, style: &Style) -> Option<&'a Metre<'a>> {
        match self.scanner.choice {
            Choice::Auto => style.settles(evidence.fits, true),
            Choice::Among([metre]) => Some(metre),
            Choice::Among(metres) => {
                let offered = metres.iter().try_fold(0, |set, it| Some(set | 1 << slot_of(it)?))?;
                style.settles(evidence.fits & offered, false)
            }
            Choice::Prose | Choice::Lyric => None,
        }
    }

    /// Reads the verse in `metre`, if it needs no rare licence. If nothing but weights is in
    /// dispute, it also tells at which nodes.
    #[inline(always)]
    pub(super) fn settle(&mut self, metre: &'a Metre<'a>) -> Option<(Decision<'a>, Option<u64>)> {
        if self.lattice.has_gap() || !self.lattice.is_greek() {
            return None;
        }
        let Disputes { of_places, of_weights, halves } = self.outline(metre)?;
        let automaton = Strict { metre, rigour: Rigour::Usual };
        if of_places | of_weights != 0 {
            self.judge_forks(of_places | of_weights);
            self.work.prices.price(self.lattice, metre.family(), of_places | of_weights);
            if of_places == 0 {
                self.weigh_ancipitia(automaton, of_weights);
            } else {
                self.find_best(automaton)?;
            }
        }
        if halves != 0 && self.divides_against_odds(metre, halves) {
            return None;
        }
        let decision = Decision::new(Kind::Metre(metre), Status::Scans, Guide::Metre(automaton));
        Some((decision, (of_places == 0).then_some(of_weights)))
    }

    /// Whether the reading divides a diphthong so unlikely that a rare licence may be likelier.
    #[cold]
    fn divides_against_odds(&mut self, metre: &Metre, nodes: u64) -> bool {
        const UNLIKELY: Odds = Odds::nats(-2.0);
        self.judge_forks(nodes);
        self.work.best.steps().map(|step| self.lattice.arc(step.arc())).any(|arc| {
            arc.form.is_first_half()
                && self.work.prices.odds(arc, Head::Form(metre.family())) < UNLIKELY
        })
    }

    /// Solves the verse, and leaves its syllables in `best`. They are a reading if no place is in
    /// dispute.
    #[inline(always)]
    fn outline(&mut self, metre: &Metre) -> Option<Disputes> {
        let (best, mut disputes, mut spanned) = (&mut self.work.best, Disputes::default(), 0);
        best.clear();
        let solution = Solution::visiting(
            self.lattice,
            metre,
            |arc| Gate::open(arc, metre.family()),
            #[inline(always)]
            |index, arc, heavy, light| {
                let states = heavy | light;
                let nodes = select(states == 0, 0, arc.nodes());
                disputes.of_places |= select(states.is_power_of_two(), nodes & spanned, nodes);
                disputes.of_weights |= select(heavy & light == 0, 0, nodes);
                disputes.halves |= select(arc.form.is_first_half(), nodes, 0);
                spanned |= nodes;
                let weight = select(heavy == 0, Weight::Light, Weight::Heavy);
                best.prepend_if(
                    states != 0,
                    Step::new(index, states.trailing_zeros() as u8, weight),
                );
            },
        );
        solution.fits().then_some(disputes)
    }

    /// Gives each syllable at `nodes` its cheaper weight, on which no other syllable's hangs.
    #[inline(always)]
    fn weigh_ancipitia(&mut self, automaton: Strict, nodes: u64) {
        let (lattice, Workspace { prices, best, .. }) = (self.lattice, &mut *self.work);
        let search = Search { lattice, prices, automaton };
        for step in best.steps_mut().filter(|step| lattice.arc(step.arc()).nodes() & nodes != 0) {
            let [light, heavy] = search.costs_in_place(*step);
            *step = step.with_weight(select(heavy < light, Weight::Heavy, Weight::Light));
        }
    }
}
