//! Choosing the metre and the reading of one lattice.

use super::automaton::{Automaton, Natural, Rhythm, Rigour, Strict};
use super::contest::{Contest, Entry};
use super::price::{Judge, Prices};
use super::trellis::{Path, Posteriors, Search, Step, Trellis};
use super::{Detail, Kind, Scanner, Status};
use crate::lattice::{Arc, Form, Lattice, MAX_ARCS};
use crate::metre::{Choice, Fit, Metre, REPERTOIRE, Solution};
use crate::prosody::{Coda, Ways, is_cry};
use crate::style::{Evidence, Style, slot_of};
use crate::table::Table;
use crate::{Cost, Family, Length};

/// The prior cost of a verse not being in the metre that was asked for.
const DISOBEDIENCE: Cost = Cost::nats(5.0);

/// The working memory of the search, apart from the lattice.
#[derive(Clone, Debug)]
pub struct Workspace {
    pub(super) prices: Prices,
    pub(super) trellis: Trellis,
    pub(super) best: Path,
    pub(super) second: Path,
    pub(super) posteriors: Posteriors,
    /// For each arc, the length that every usual reading in the metre gives its vowel.
    pub(super) proved: Table<Option<Length>, MAX_ARCS>,
}

impl Default for Workspace {
    fn default() -> Self {
        Self::new()
    }
}

impl Workspace {
    /// Fresh working memory.
    pub const fn new() -> Self {
        Self {
            prices: Prices::new(),
            trellis: Trellis::new(),
            best: Path::NONE,
            second: Path::NONE,
            posteriors: Table::filled([Cost::NEVER; 2]),
            proved: Table::filled(None),
        }
    }
}

/// How the weights of a reading are chosen.
#[derive(Clone, Copy, Debug)]
pub(super) enum Guide<'a> {
    Metre(Strict<'a>),
    Rhythm(Rhythm<'a>),
    Nature(Family),
}

impl Guide<'_> {
    #[inline(always)]
    pub fn family(self) -> Family {
        match self {
            Self::Metre(strict) => strict.metre.family(),
            Self::Rhythm(_) => Family::Lyric,
            Self::Nature(family) => family,
        }
    }
}

/// What is concluded about a verse as a whole.
#[derive(Clone, Copy, Debug)]
pub(super) struct Decision<'a> {
    pub kind: Kind<'a>,
    pub status: Status,
    pub guide: Guide<'a>,
    /// The costs of the best reading and of the next best, given the text.
    pub confidence: Cost,
    pub second: Option<(Kind<'a>, Cost)>,
}

impl<'a> Decision<'a> {
    pub const fn new(kind: Kind<'a>, status: Status, guide: Guide<'a>) -> Self {
        Self { kind, status, guide, confidence: Cost::ZERO, second: None }
    }
}

pub(super) struct Decider<'a, 'w> {
    pub scanner: &'w Scanner<'a>,
    pub lattice: &'w Lattice,
    pub style: &'w Style,
    pub work: &'w mut Workspace,
}

impl<'a> Decider<'a, '_> {
    /// Decides a whole verse, or the first window of a longer text.
    pub fn start(&mut self, evidence: &Evidence) -> Decision<'a> {
        let style = self.style;
        self.scanner.backend.run(
            #[inline(always)]
            || {
                self.work.prices.forget();
                let expected = self.expected(evidence, style);
                let settled = expected.and_then(|metre| self.settle(metre));
                let (mut decision, contest) = match settled {
                    Some((decision, _)) => (decision, None),
                    None => self.choose(evidence, style),
                };
                match settled.and_then(|(_, ancipitia)| ancipitia) {
                    _ if self.scanner.detail != Detail::Certainty => {}
                    Some(nodes) => self.weigh_doubts_at(&mut decision, nodes),
                    None => self.weigh_doubts(&mut decision, contest),
                }
                self.judge_lengths(decision.guide.family());
                decision
            },
        )
    }

    /// Reads a later window in the same way as the first.
    pub fn resume(&mut self, guide: Guide<'a>) {
        self.scanner.backend.run(
            #[inline(always)]
            || {
                self.work.prices.forget();
                if !(matches!(guide, Guide::Nature(Family::Prose)) && self.read_prose()) {
                    self.judge_forks(u64::MAX);
                    self.follow(guide);
                }
                self.judge_lengths(guide.family());
            },
        );
    }

    /// Weighs every kind of reading that the scanner's choice allows.
    #[inline(always)]
    fn choose(
        &mut self,
        evidence: &Evidence,
        style: &Style,
    ) -> (Decision<'a>, Option<Contest<'a>>) {
        let lattice = self.lattice;
        let is_prose = match self.scanner.choice {
            Choice::Auto => !lattice.is_whole() && style.prose() > 64,
            choice => matches!(choice, Choice::Prose),
        };
        if is_prose && lattice.is_greek() && self.read_prose() {
            return (self.unmetred(style, true), None);
        }
        self.judge_forks(u64::MAX);
        let (decision, contest) = match self.scanner.choice {
            // No vowel is left of the verse, and nothing foreign stands there.
            _ if lattice.has_gap() && lattice.window.foreign == 0 && !lattice.is_greek() => {
                (self.unmetred(style, style.prose() > 128), None)
            }
            _ if !lattice.is_greek() => {
                (Decision::new(Kind::Prose, Status::NotGreek, Guide::Nature(Family::Prose)), None)
            }
            Choice::Prose => (self.unmetred(style, true), None),
            Choice::Lyric => (self.unmetred(style, false), None),
            Choice::Auto if !lattice.is_whole() => (self.unmetred(style, is_prose), None),
            Choice::Auto => {
                // Prose falls into verse by chance alone.
                let in_prose = Cost::of_share(260 - u32::from(style.prose().min(256)), 260);
                let entry = |slot: usize| Entry {
                    prior: style.cost_of(slot) + in_prose + in_prose,
                    may_fit: lattice.has_gap() || evidence.fits >> (slot % 16) & 1 != 0,
                };
                let contest = self.hold_contest(&REPERTOIRE, entry, style.cost_of_freedom());
                let decision = self.winner(&contest).or_else(|| self.misfit(style.prevailing()));
                (
                    decision.unwrap_or_else(|| self.unmetred(style, style.prose() > 128)),
                    Some(contest),
                )
            }
            Choice::Among(metres) => self.choose_among(metres, style),
        };
        if !matches!(decision.guide, Guide::Metre(_)) && self.scanner.detail != Detail::Certainty {
            self.follow(decision.guide);
        }
        (decision, contest)
    }

    #[inline(never)]
    fn choose_among(
        &mut self,
        metres: &'a [Metre<'a>],
        style: &Style,
    ) -> (Decision<'a>, Option<Contest<'a>>) {
        let lattice = self.lattice;
        let of_style =
            |metre: &Metre| slot_of(metre).map_or(Cost::ZERO, |slot| style.cost_of(slot));
        let least = metres.iter().map(of_style).min().unwrap_or_default();
        let entry = |index: usize| Entry {
            prior: metres.get(index).map_or(Cost::NEVER, of_style) - least,
            may_fit: true,
        };
        let fits = metres.iter().any(|metre| Solution::new(lattice, metre).fits());
        let eligible = if lattice.is_whole() { metres } else { &[] };
        let contest =
            self.hold_contest(eligible, entry, if fits { Cost::NEVER } else { DISOBEDIENCE });
        let decision = self.winner(&contest).or_else(|| self.misfit(metres.iter()));
        (decision.unwrap_or_else(|| self.unmetred(style, false)), Some(contest))
    }

    #[inline(always)]
    fn winner(&self, contest: &Contest<'a>) -> Option<Decision<'a>> {
        contest.first.metre.map(|strict| self.metred(strict))
    }

    #[inline(always)]
    fn metred(&self, strict: Strict<'a>) -> Decision<'a> {
        // A rare filling, such as a name's anapaest, is no licence.
        let is_usual = |step: Step| {
            let ways = self.lattice.arc(step.arc()).open_ways(strict.metre.family());
            !(ways & Ways::of_weight(step.weight())).is_empty()
        };
        let status = if self.lattice.has_gap() {
            Status::Lacunose
        } else if strict.rigour == Rigour::Usual || self.work.best.steps().all(is_usual) {
            Status::Scans
        } else {
            Status::RareLicence
        };
        Decision::new(Kind::Metre(strict.metre), status, Guide::Metre(strict))
    }

    fn unmetred(&self, style: &Style, is_prose: bool) -> Decision<'a> {
        let status = match self.scanner.choice {
            _ if self.lattice.has_gap() => Status::Lacunose,
            Choice::Auto if !is_prose && is_cry(&self.lattice.window) => Status::OutsideMetre,
            _ => Status::Scans,
        };
        if is_prose {
            Decision::new(Kind::Prose, status, Guide::Nature(Family::Prose))
        } else {
            Decision::new(
                Kind::Lyric,
                status,
                Guide::Rhythm(Rhythm(self.scanner.model.rhythm(style.dialect()))),
            )
        }
    }

    /// The outcome for a verse that should have been in one of `expected`, if anything was expected.
    #[inline(never)]
    fn misfit(&mut self, expected: impl Iterator<Item = &'a Metre<'a>>) -> Option<Decision<'a>> {
        let lattice = self.lattice;
        let fits = expected.map(|metre| (metre, Solution::new(lattice, metre).fit()));
        let (metre, fit) = fits.min_by_key(|&(_, fit)| match fit {
            Fit::Whole => 0,
            Fit::Part => 1,
            Fit::BreaksAt(node) => u8::MAX - node,
        })?;
        let guide = Guide::Nature(metre.family());
        let strict = Strict { metre, rigour: Rigour::Usual };
        let status = match fit {
            _ if is_cry(&lattice.window) => Status::OutsideMetre,
            // The passage's metre fits after all, however the model dislikes the reading.
            Fit::Whole if self.follow(Guide::Metre(strict)) != Cost::NEVER => {
                return Some(self.metred(strict));
            }
            Fit::Whole | Fit::Part if lattice.has_gap() => Status::Lacunose,
            Fit::Whole | Fit::Part => Status::Incomplete,
            Fit::BreaksAt(node) => {
                self.follow(guide);
                let arcs = self.work.best.steps().map(|step| lattice.arc(step.arc()));
                Status::DoesNotScan {
                    syllable: arcs.filter(|arc| arc.to <= node && arc.form != Form::Gap).count(),
                }
            }
        };
        Some(Decision::new(Kind::Metre(metre), status, guide))
    }

    /// Asks the network about the forks that span any of `nodes`.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(super) fn judge_forks(&mut self, nodes: u64) {
        self.judge_forks_where(|arc| arc.nodes() & nodes != 0);
    }

    #[inline(always)]
    pub(super) fn judge_forks_where(&mut self, is_wanted: impl Fn(&Arc) -> bool) {
        let arcs = self.lattice.numbered_arcs();
        let wanted = arcs.map(|(index, arc)| (index, arc.is_fork() & is_wanted(arc)));
        self.work.prices.judge(&self.judge(), wanted);
    }

    /// Asks the network about the vowels of the reading whose weight does not tell their length.
    /// A syllable's end before stop + liquid hangs on it, and so is needed at every detail.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn judge_lengths(&mut self, family: Family) {
        let (judge, wants_all) = (self.judge(), self.scanner.detail != Detail::Weights);
        let Workspace { prices, best, .. } = &mut *self.work;
        let wanted = best.steps().map(|step| {
            let arc = judge.lattice.arc(step.arc());
            let is_open = arc.length.is_none() & !arc.coda.shows_length(family, step.weight());
            (arc.voiced, is_open & (wants_all | (arc.coda == Coda::StopLiquid)))
        });
        prices.judge(&judge, wanted);
    }

    /// Puts the best reading under `guide` in `best`. If certainty is wanted, also finds the second
    /// best and the posteriors, and returns the cost of all readings.
    #[inline(never)]
    pub(super) fn follow(&mut self, guide: Guide) -> Cost {
        self.work.prices.set_family(self.lattice, guide.family());
        match guide {
            Guide::Metre(strict) => self.run(strict),
            Guide::Rhythm(rhythm) => self.run(rhythm),
            Guide::Nature(_) => self.run(Natural),
        }
    }

    #[inline(always)]
    fn run(&mut self, automaton: impl Automaton) -> Cost {
        let Some(cost) = self.find_best(automaton) else {
            (self.work.best, self.work.second) = (Path::NONE, Path::NONE);
            return Cost::NEVER;
        };
        if self.scanner.detail != Detail::Certainty {
            return cost;
        }
        let Workspace { prices, trellis, best, second, posteriors, .. } = &mut *self.work;
        let search = Search { lattice: self.lattice, prices, automaton };
        *second = trellis.runner_up(&search, best);
        trellis.forward_backward(&search, posteriors)
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(super) fn find_best(&mut self, automaton: impl Automaton) -> Option<Cost> {
        let Workspace { prices, trellis, best, .. } = &mut *self.work;
        let search = Search { lattice: self.lattice, prices, automaton };
        let cost = trellis.prepare(&search).then(|| trellis.viterbi(&search, Cost::NEVER))??;
        trellis.trace(&search, best);
        Some(cost)
    }
}

impl<'w> Decider<'_, 'w> {
    #[inline(always)]
    fn judge(&self) -> Judge<'w> {
        let Scanner { model, backend, .. } = self.scanner;
        Judge { lattice: self.lattice, model, backend: *backend, style: self.style }
    }
}
