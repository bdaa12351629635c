//! Choosing the metre and the reading of one lattice.

use super::contest::{Contest, Entry};
use super::decider::{Decider, Depth};
use super::edges::Price;
use super::settle::Settled;
use super::state::{Decision, Guide, Stage, VerseState};
use super::trellis::Reading;
use crate::cost::{Cost, Odds};
use crate::lattice::{ArcId, Arcs};
use crate::licence::Family;
use crate::mask::{Mask, below, bit, bits, count, previous};
use crate::metre::MetreId::{AnapaesticDimeter, Choliambic, Paroemiac};
use crate::metre::{Choice, Fit, Metre, MetreSet, Rigour};
use crate::model::Head;
use crate::prosody::Coda;
use crate::prosody::cry::is_cry;
use crate::quantity::{Length, Way, Weight};
use crate::result::{Detail, Pattern, Status};
use crate::table::IS_SMALL_MACHINE;

/// The prior cost of a verse not being in the metre that was asked for.
const OVERRIDE_COST: Cost = Cost::nats(5.0);
/// The further cost of a metre that is foreign to the passage: beside the passage's own, and beside
/// none. Only the metres that are too long to be fitted by chance get the second.
const FOREIGN: [Cost; 2] = [Cost::nats(6.0), Cost::nats(2.0)];
const QUOTED: u16 = !(1 << Choliambic as u8 | 1 << AnapaesticDimeter as u8 | 1 << Paroemiac as u8);
/// What the long syllables of a sound verse seldom cost together.
const STRAINED: Cost = Cost::nats(5.5);

impl Decider<'_, '_> {
    /// Decides a whole verse, or the first window of a longer text.
    #[inline(always)]
    pub fn decide(&mut self) {
        self.try_decide::<true>();
    }

    /// The same, unless it needs a search and may have none. Returns whether it has decided.
    #[inline(never)]
    pub fn try_decide<const MAY_SEARCH: bool>(&mut self) -> bool {
        self.settings.backend.run(
            #[cfg_attr(speed, inline(always))]
            |backend| {
                self.settings.backend = backend;
                match (self.settle(), self.settings.detail) {
                    (Some(Settled { decision, .. }), Detail::Weights | Detail::Lengths) => {
                        self.verse.decision = decision
                    }
                    _ if !MAY_SEARCH => return false,
                    (settled, _) => self.decide_by_search(settled),
                }
                let VerseState { lattice, best, pattern, stage, .. } = self.verse;
                *pattern = if lattice.is_whole() {
                    best.pattern(lattice, backend)
                } else {
                    Pattern::EMPTY
                };
                *stage = if self.settings.detail == Detail::Certainty {
                    Stage::Weighed
                } else {
                    Stage::Decided
                };
                true
            },
        )
    }

    #[inline(never)]
    fn decide_by_search(&mut self, settled: Option<Settled>) {
        let (decision, contest) =
            settled.as_ref().map_or_else(|| self.choose(), |it| (it.decision, None));
        self.verse.decision = decision;
        match (self.settings.detail, settled) {
            (Detail::Certainty, Some(Settled { ancipitia: Some(lasts), .. })) => {
                self.weigh_ancipitia(decision, lasts)
            }
            (Detail::Certainty, _) => self.weigh_doubts(decision, contest),
            _ if matches!(decision.guide, Guide::Metre(_)) => {}
            _ => self.read_freely(),
        }
    }

    /// Reads a later window in the same way as the first.
    pub fn resume(&mut self) {
        self.priced = None;
        match self.settings.detail {
            Detail::Certainty => self.weigh_chances(),
            _ => self.read_freely(),
        }
    }

    /// Finds the chances of the syllables, once the verse has been decided.
    pub fn weigh_chances(&mut self) {
        let found = self.follow(self.verse.decision, Depth::Chances);
        self.verse.best = found.map_or(Reading::NONE, |(_, best)| best);
        if self.verse.stage == Stage::Decided {
            self.verse.stage = Stage::Weighed;
        }
    }

    /// Finds the best reading of a verse that is held to no metre.
    fn read_freely(&mut self) {
        let VerseState { lattice, decision, .. } = &*self.verse;
        if !IS_SMALL_MACHINE && decision.family == Family::Prose && !lattice.is_bound {
            return self.read_prose();
        }
        let found = self.follow(*decision, Depth::Best(Cost::NEVER));
        self.verse.best = found.map_or(Reading::NONE, |(_, best)| best);
    }

    /// In prose no syllable hangs on those about it, so no search is needed.
    fn read_prose(&mut self) {
        let lattice = &self.verse.lattice;
        let (arcs, [short, long]) = (lattice.plain_arcs(), lattice.known);
        let closed = lattice
            .codas
            .among(Coda::usual_with(Family::Prose, Way::new(Length::Short, Weight::Heavy)));
        let heavy = (closed | long) & arcs.singles | lattice.halves.second();
        let open = arcs.singles & !heavy & !short;
        let doubtful = lattice.halves.0 & !lattice.undotted;
        let asked = lattice.halves.holding(doubtful | previous(doubtful))
            & !Arcs::bridges(!doubtful)
            & lattice.forks();
        self.ask(Arcs::singles(open) | asked);
        let is_long =
            |it| self.verse.verdicts.on(ArcId::single(it), Arcs::ALL).odds(Head::Long) > Odds(0);
        let heavy = (heavy | open.filter(is_long)) & !self.verse.lattice.gaps;
        let VerseState { lattice, verdicts, best, .. } = self.verse;
        *best = Reading { arcs, heavy, ..Reading::NONE };
        for half in bits(doubtful) {
            let ids = [ArcId::bridge(half), ArcId::single(half), ArcId::single(half + 1)];
            let [whole, first, second] =
                ids.map(|id| Price::of(lattice, id, verdicts, asked, Family::Prose));
            let least = |price: Price| price.light.min(price.heavy);
            if least(first) + least(second) < least(whole) {
                best.arcs = best.arcs & !Arcs::bridges(bit(half))
                    | Arcs::singles(bit(half) | bit(half + 1));
                best.heavy ^= u64::from(first.heavy < first.light) << (half % 64);
                best.heavy ^= u64::from(second.light <= second.heavy) << ((half + 1) % 64);
            }
        }
    }

    /// Weighs every kind of reading that the choice allows.
    #[inline(never)]
    fn choose(&mut self) -> (Decision, Option<Contest>) {
        let (VerseState { lattice, style, .. }, choice) = (&*self.verse, self.settings.choice);
        let is_prose = match choice {
            // No vowel is left of the verse, and nothing foreign stands there.
            _ if lattice.has_gap() && lattice.window.buffer.foreign == 0 && !lattice.is_greek() => {
                style.is_prose()
            }
            _ if !lattice.is_greek() => return (Decision::prose(Status::NotGreek), None),
            Choice::Prose => true,
            Choice::Lyric | Choice::Song(_) => false,
            Choice::Auto if !lattice.is_whole() => style.prose() > 64,
            Choice::Auto if cfg!(feature = "song") && style.is_ode() => false,
            Choice::Auto | Choice::Among(_) => {
                let (is_prose, contest) = (
                    matches!(choice, Choice::Auto) && style.is_surely_prose(),
                    self.choose_among_metres(),
                );
                let winner = contest.winner().map(|decision| self.with_status(decision));
                return (
                    winner.or_else(|| self.misfit()).unwrap_or_else(|| self.unmetred(is_prose)),
                    Some(contest),
                );
            }
        };
        (self.unmetred(is_prose), None)
    }

    /// Metres that are asked for compete only with each other, unless none of them fits.
    #[cfg_attr(speed, inline(always))]
    fn choose_among_metres(&mut self) -> Contest {
        let (VerseState { lattice, style, evidence, .. }, choice) =
            (&*self.verse, self.settings.choice);
        let (style, fits, is_whole) = (*style, evidence.fits(), lattice.is_whole());
        let may_all_fit = lattice.has_gap() || matches!(choice, Choice::Among(_));
        let of_style = |metre: &Metre| style.cost_of(metre).unwrap_or(Cost::ZERO);
        let (more, less, freedom) = if let Choice::Among(metres) = choice {
            let freedom = if metres.iter().any(|metre| self.fit(metre) == Fit::Whole) {
                Cost::NEVER
            } else {
                OVERRIDE_COST
            };
            (Cost::ZERO, metres.iter().map(of_style).min().unwrap_or_default(), freedom)
        } else {
            // Prose falls into verse by chance alone.
            let in_prose = Cost::of_share(260 - u32::from(style.prose().min(256)), 260);
            (in_prose + in_prose, Cost::ZERO, style.cost_of_freedom())
        };
        let foreign = if matches!(choice, Choice::Auto) { style.foreign() } else { MetreSet(0) };
        let is_among = |set: MetreSet, metre: &Metre| metre.id().is_some_and(|id| set.contains(id));
        let is_song = matches!(choice, Choice::Auto) && style.rules_out_choliambic();
        let may_enter = |metre: &Metre| {
            is_whole && !(cfg!(feature = "song") && is_song && metre.id() == Some(Choliambic))
        };
        let mut doubt = FOREIGN[0];
        loop {
            let entries = choice.metres().filter(|it| may_enter(it.1)).map(|(code, metre)| Entry {
                code,
                metre,
                prior: of_style(metre) - less
                    + more
                    + if is_among(foreign, metre) { doubt } else { Cost::ZERO },
                may_fit: may_all_fit || is_among(fits, metre),
            });
            let contest = self.choose_metre(entries, freedom);
            if contest.winner().is_some() || doubt == FOREIGN[1] || foreign.0 & fits.0 & QUOTED == 0
            {
                return contest;
            }
            doubt = FOREIGN[1];
        }
    }

    fn fit(&mut self, metre: &Metre) -> Fit {
        self.work.viable.fit(&self.verse.lattice, metre)
    }

    /// A rare filling, such as a name's anapaest, is no licence.
    fn with_status(&mut self, decision: Decision) -> Decision {
        let decision = self.unless_strained(decision);
        let VerseState { lattice, best, .. } = &*self.verse;
        let (gate, heavy) = (lattice.gate(decision.family), lattice.halves.ending_with(best.heavy));
        let rare = best.arcs & !(heavy & gate.princeps | !heavy & gate.light);
        // Some editions have a macron for the apostrophe after ι.
        let rare = rare
            & !Arcs::singles(
                lattice.given & !best.heavy & lattice.codas.among(Coda::Hiatus.alone()),
            );
        let status = if rare.is_empty() { decision.status } else { Status::RareLicence };
        Decision { status: if lattice.has_gap() { Status::Lacunose } else { status }, ..decision }
    }

    /// A verse that has lost a word can often be made to fit by several unlikely lengths together.
    #[cfg_attr(speed, inline(always))]
    pub(super) fn unless_strained(&mut self, decision: Decision) -> Decision {
        let VerseState { lattice, best, .. } = &*self.verse;
        let open =
            lattice.codas.among(Coda::LENGTHENING | Coda::Digamma.alone()) & !lattice.known[1];
        let (heavy, hiatus) = (
            best.heavy & best.arcs.singles & !lattice.given,
            lattice.codas.among(Coda::Hiatus.alone()),
        );
        let (lengthened, unshortened) = (heavy & open, heavy & hiatus);
        let is_suspect = lengthened != 0 && count(lengthened) + count(unshortened) >= 2;
        let is_strained = decision.family == Family::Dactylic
            && is_suspect
            && self.is_strained(lengthened | unshortened);
        Decision {
            status: if is_strained { Status::RareLicence } else { decision.status },
            ..decision
        }
    }

    #[inline(never)]
    fn is_strained(&mut self, heavy: u64) -> bool {
        let asked = Arcs::singles(heavy) & self.verse.lattice.forks();
        self.ask(asked);
        let VerseState { lattice, verdicts, .. } = &*self.verse;
        let cost =
            |it| Price::of(lattice, ArcId::single(it), verdicts, asked, Family::Dactylic).princeps;
        bits(heavy).fold(Cost::ZERO, |sum, vowel| sum + cost(vowel)) > STRAINED
    }

    fn unmetred(&self, is_prose: bool) -> Decision {
        let status = match self.settings.choice {
            _ if self.verse.lattice.has_gap() => Status::Lacunose,
            Choice::Auto if !is_prose && is_cry(&self.verse.lattice.window) => Status::OutsideMetre,
            _ => Status::Scans,
        };
        if is_prose { Decision::prose(status) } else { Decision::sung(Guide::Rhythm, status) }
    }

    /// The outcome for a verse that should have been in a metre, if any is expected.
    #[cfg_attr(speed, inline(always))]
    fn misfit(&mut self) -> Option<Decision> {
        let (style, is_asked) =
            (self.verse.style, matches!(self.settings.choice, Choice::Among(_)));
        // Where there may be song, the verse's cola decide whether it is at fault.
        let lattice = &self.verse.lattice;
        let is_song = style.allows_song() && !lattice.has_gap() && !is_cry(&lattice.window);
        let prevails = |metre: &Metre| !is_song && metre.id().is_some_and(|id| style.prevails(id));
        let expected =
            self.settings.choice.metres().filter(|(_, metre)| is_asked || prevails(metre));
        let fits = expected
            .map(|(code, metre)| (Decision::metred(code, metre, Rigour::Usual), self.fit(metre)));
        let (strict, fit) = fits.min_by_key(|&(_, fit)| match fit {
            Fit::Whole => 0,
            Fit::Part => 1,
            Fit::BreaksAt(node) => u8::MAX - node,
        })?;
        Some(self.at_fault(strict, fit))
    }

    #[inline(never)]
    fn at_fault(&mut self, strict: Decision, fit: Fit) -> Decision {
        let natural = Decision { guide: Guide::Nature, ..strict };
        if is_cry(&self.verse.lattice.window) {
            return Decision { status: Status::OutsideMetre, ..natural };
        }
        // The passage's metre fits after all, however the model dislikes the reading.
        if fit == Fit::Whole
            && let Some((_, best)) = self.follow(strict, Depth::Best(Cost::NEVER))
        {
            self.verse.best = best;
            return self.with_status(strict);
        }
        let status = match fit {
            Fit::Whole | Fit::Part if self.verse.lattice.has_gap() => Status::Lacunose,
            Fit::Whole | Fit::Part => Status::Incomplete,
            Fit::BreaksAt(node) => {
                let best =
                    self.follow(natural, Depth::Best(Cost::NEVER)).map_or(Reading::NONE, |it| it.1);
                let passed = best.syllables(&self.verse.lattice) & below(node);
                Status::DoesNotScan { syllable: count(passed).into() }
            }
        };
        Decision { status, ..natural }
    }
}
