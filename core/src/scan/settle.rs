//! Reading a verse whose metre is not in doubt. The network is asked only where the metre leaves a
//! choice, which in most hexameters is nowhere.

use super::automaton::{Any, Strict, filling};
use super::decider::{Decider, Depth, Workspace, search};
use super::edges::Price;
use super::state::{Decision, VerseState};
use super::trellis::{Reading, Search};
use crate::cost::{Cost, Odds};
use crate::lattice::{ArcId, Arcs};
use crate::mask::{below, bit, bits, count};
use crate::metre::{Choice, KindCode, Metre, MetreSet, REPERTOIRE, Rigour};
use crate::model::Head;

/// A verse that is read in the metre expected of it.
pub struct Settled {
    pub decision: Decision,
    /// If its readings differ only in the weights of some syllables, the last vowels of those.
    pub ancipitia: Option<u64>,
}

impl<'a> Decider<'a, '_> {
    /// The metre that the verse is surely in, if it fits.
    #[cfg_attr(speed, inline(always))]
    fn expected(&self) -> Option<(KindCode, &'a Metre<'a>)> {
        let (fits, style) = (self.verse.evidence.fits(), &self.verse.style);
        let id = match self.settings.choice {
            Choice::Auto => style.settles(fits, true),
            choice @ Choice::Among([_]) => return choice.metres().next(),
            Choice::Among(metres) => {
                let slot =
                    |metre: &Metre| metre.id().filter(|&id| (id as usize) < REPERTOIRE.len());
                let offered =
                    metres.iter().try_fold(0, |set, it| Some(set | 1 << slot(it)? as u8))?;
                style.settles(MetreSet(fits.0 & offered), false)
            }
            Choice::Prose | Choice::Lyric | Choice::Song(_) => None,
        }?;
        Some((KindCode::of(id), id.in_repertoire()?))
    }

    /// Reads the verse in the metre that it is surely in, if that needs no rare licence.
    #[cfg_attr(speed, inline(always))]
    pub(super) fn settle(&mut self) -> Option<Settled> {
        let (code, metre) = self.expected()?;
        let (lattice, family) = (&self.verse.lattice, metre.family());
        if lattice.has_gap() || !lattice.is_greek() || !lattice.is_whole() {
            return None;
        }
        let first_fit = self.verse.evidence.metres().iter().next();
        let outline = match first_fit.is_some() && first_fit == metre.id() && !lattice.is_bound {
            true => self.verse.outline,
            false => self.work.viable.outline(lattice, metre, lattice.gate(family)),
        };
        outline.fits().then_some(())?;
        let (halves, arcs, states) = (lattice.halves, outline.used.all(), outline.states);
        let (disputed, ancipitia) =
            (outline.disputed(halves), outline.used.light & outline.heavy());
        let decision = Decision::metred(code, metre, Rigour::Usual);
        // Before and after the vowels in dispute, each syllable has its place in the metre.
        let span =
            below(64 - disputed.leading_zeros() as u8) & (disputed | disputed.wrapping_neg());
        let (inside, open) = (arcs & halves.holding(span), halves.lasts(ancipitia) & !span);
        let heavy = halves.lasts(outline.heavy() & !ancipitia) & !span;
        let mut best = Reading { arcs: arcs & !inside, heavy, states, states_after: states };
        if disputed != 0 {
            let priced = inside & halves.holding(disputed | halves.vowels(ancipitia));
            self.settle_dispute(metre, inside, priced, &mut best)?;
        }
        self.verse.best = best;
        for last in bits(self.ask_about(open)) {
            let [light, heavy] = self.costs_in_place(metre, last);
            self.verse.best.heavy |= u64::from(heavy < light) << (last % 64);
        }
        let divided = self.verse.best.arcs.singles & halves.0;
        if divided != 0 && self.divides_against_odds(metre, divided) {
            return None;
        }
        Some(Settled {
            decision: self.unless_strained(decision),
            ancipitia: (disputed == 0).then_some(open),
        })
    }

    /// Adds to `best` the cheapest way through the arcs `inside` the dispute. Those that are not
    /// `priced` are the same in every reading.
    #[cfg_attr(speed, inline(always))]
    fn settle_dispute(
        &mut self,
        metre: &Metre,
        inside: Arcs,
        priced: Arcs,
        best: &mut Reading,
    ) -> Option<()> {
        self.ask(priced & self.verse.lattice.forks());
        let (VerseState { lattice, verdicts, doubts, .. }, backend) =
            (&mut *self.verse, self.settings.backend);
        let Workspace { edges, trellis, viable } = self.work;
        edges.list(lattice, verdicts, metre.family(), inside, priced);
        let (syllables, gate) = (best.syllables(lattice), lattice.gate(metre.family()));
        let before = count(syllables & below(edges.span()[0]));
        let all = best.states | bit(2 * metre.count);
        let after_dispute = count(all) - 1 - (count(syllables) - before);
        let states = [backend.nth(all, before), backend.nth(all, after_dispute)];
        viable.find(lattice, metre, Rigour::Usual, gate);
        let automaton =
            Any::Strict(Strict { lattice, metre, rigour: Rigour::Usual, gate, viable, states });
        let (_, found) = search(
            trellis,
            Search { lattice, edges, automaton },
            Depth::Best(Cost::NEVER),
            doubts,
            backend,
        )?;
        let states = best.states & (below(states[0]) | !below(states[1])) | found.states;
        *best = Reading {
            arcs: best.arcs | found.arcs,
            heavy: best.heavy | found.heavy,
            states,
            states_after: states,
        };
        Some(())
    }

    /// The forks among the syllables of the best reading that end with these vowels.
    #[cfg_attr(speed, inline(always))]
    fn forks_at(&self, lasts: u64) -> Arcs {
        let VerseState { lattice, best, .. } = &*self.verse;
        lattice.halves.ending_with(lasts) & best.arcs & lattice.forks()
    }

    #[cfg_attr(speed, inline(always))]
    fn ask_about(&mut self, lasts: u64) -> u64 {
        if lasts != 0 {
            self.ask(self.forks_at(lasts));
        }
        lasts
    }

    /// The costs of a syllable of the best reading in its place, as light and as heavy.
    #[cfg_attr(speed, inline(always))]
    pub(super) fn costs_in_place(&self, metre: &Metre, last: u8) -> [Cost; 2] {
        let VerseState { lattice, best, verdicts, .. } = &*self.verse;
        let index = count(best.syllables(lattice) & below(last));
        let (id, state) =
            (lattice.arc_in(best.arcs, last), self.settings.backend.nth(best.states, index));
        let price = Price::of(lattice, id, verdicts, self.forks_at(bit(last)), metre.family());
        filling(metre, state / 2, price)
    }

    /// Whether the reading divides a diphthong so unlikely that a rare licence may be likelier.
    #[cold]
    fn divides_against_odds(&mut self, metre: &Metre, first_halves: u64) -> bool {
        const UNLIKELY: Odds = Odds::nats(-2.0);
        self.ask(Arcs::singles(first_halves));
        let odds = |it| {
            self.verse.verdicts.on(ArcId::single(it), Arcs::ALL).odds(Head::Form(metre.family()))
        };
        bits(first_halves).any(|half| odds(half) < UNLIKELY)
    }
}
