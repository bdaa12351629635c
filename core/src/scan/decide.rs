//! Choosing the metre and the reading of one lattice.

use super::automaton::{Automaton, Natural, Rhythm, Strict};
use super::price::Prices;
use super::trellis::{Path, Posteriors, Search, Trellis};
use super::{Detail, Kind, Scanner, Status};
use crate::lattice::{Form, Lattice, MAX_ARCS};
use crate::metre::{Choice, Fit, Metre, RARE, REPERTOIRE, Solution};
use crate::model::WIDTH;
use crate::prosody::{Ways, is_cry};
use crate::style::{Evidence, Style, slot_of};
use crate::table::Table;
use crate::{Cost, Family, Length};

/// What song's freedom costs beside a metre: so much a syllable, and so much for the line's length.
const FREE_SYLLABLE: Cost = Cost::nats(0.62);
const FREE_LENGTH: Cost = Cost::nats(2.0);
/// The prior cost of a verse not being in the metre that was asked for.
const DISOBEDIENCE: Cost = Cost::nats(5.0);
/// The least that a metre is taken to pay when it fits only by a rare licence.
const UNUSUAL: Cost = Cost::nats(3.0);
/// A metre this much dearer than the best does not lower the confidence noticeably.
const NEGLIGIBLE: Cost = Cost::nats(5.0);

/// The working memory of the search, apart from the lattice.
#[derive(Clone, Debug)]
pub struct Workspace {
    pub(super) prices: Prices,
    trellis: Trellis,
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
    /// By a metre, leaving out what costs the limit or more.
    Metre(&'a Metre<'a>, Cost),
    Rhythm,
    Nature(Family),
}

impl Guide<'_> {
    pub fn family(self) -> Family {
        match self {
            Self::Metre(metre, _) => metre.family(),
            Self::Rhythm => Family::Lyric,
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

/// A metre, or freedom from any, with the cost of its best reading and its prior together.
#[derive(Clone, Copy)]
struct Candidate<'a> {
    metre: Option<&'a Metre<'a>>,
    limit: Cost,
    cost: Cost,
}

/// The two best candidates so far, and the cost of all together.
struct Contest<'a> {
    first: Candidate<'a>,
    second: Candidate<'a>,
    total: Cost,
}

pub(super) struct Decider<'a, 'w> {
    pub scanner: &'w Scanner<'a>,
    pub lattice: &'w Lattice,
    pub work: &'w mut Workspace,
}

impl<'a> Decider<'a, '_> {
    /// Decides a whole verse, or the first window of a longer text. Also returns the style's row.
    pub fn start(&mut self, evidence: &Evidence, style: &Style) -> ([i16; WIDTH], Decision<'a>) {
        self.scanner.backend.run(
            #[inline(always)]
            || {
                let style_row = self.scanner.model.style_row(style);
                (style_row, self.decide(evidence, style, &style_row))
            },
        )
    }

    #[inline(always)]
    fn decide(
        &mut self,
        evidence: &Evidence,
        style: &Style,
        style_row: &[i16; WIDTH],
    ) -> Decision<'a> {
        self.judge(style_row);
        let lattice = self.lattice;
        let is_prose = style.prose() > 128 || !lattice.is_whole();
        let mut contest = None;
        let (kind, status, guide) = match self.scanner.choice {
            _ if !lattice.is_greek() => {
                (Kind::Prose, Status::NotGreek, Guide::Nature(Family::Prose))
            }
            Choice::Prose => self.unmetred(true),
            Choice::Lyric => self.unmetred(false),
            Choice::Auto if !lattice.is_whole() => self.unmetred(style.prose() > 64),
            Choice::Auto => {
                // Prose falls into verse by chance alone.
                let in_prose = Cost::of_share(260 - u32::from(style.prose().min(256)), 260);
                let prior = |slot: usize| style.cost_of(slot) + in_prose + in_prose;
                let held = contest.insert(self.hold_contest(
                    &REPERTOIRE,
                    prior,
                    evidence.fits,
                    style.cost_of_freedom(),
                ));
                match held.first.metre {
                    Some(metre) => self.metred(metre, held.first.limit),
                    None => {
                        self.misfit(style.prevailing()).unwrap_or_else(|| self.unmetred(is_prose))
                    }
                }
            }
            Choice::Among(metres) => {
                let fits = |metre| Solution::new(lattice, metre).fits();
                let of_style =
                    |metre: &Metre| slot_of(metre).map_or(Cost::ZERO, |slot| style.cost_of(slot));
                let least = metres.iter().map(of_style).min().unwrap_or_default();
                let prior = |index: usize| metres.get(index).map_or(Cost::NEVER, of_style) - least;
                let freedom = if metres.iter().any(fits) { Cost::NEVER } else { DISOBEDIENCE };
                let eligible = if lattice.is_whole() { metres } else { &[] };
                let held = contest.insert(self.hold_contest(eligible, prior, u16::MAX, freedom));
                match held.first.metre {
                    Some(metre) => self.metred(metre, held.first.limit),
                    None => self.misfit(metres.iter()).unwrap_or_else(|| self.unmetred(false)),
                }
            }
        };
        let mut decision = Decision { kind, status, guide, confidence: Cost::ZERO, second: None };
        if self.scanner.detail == Detail::Certainty {
            self.weigh_doubts(&mut decision, contest);
        } else if !matches!(guide, Guide::Metre(..)) {
            self.follow(guide);
        }
        decision
    }

    /// Reads a later window in the same way as the first.
    pub fn resume(&mut self, guide: Guide<'a>, style_row: &[i16; WIDTH]) {
        self.scanner.backend.run(
            #[inline(always)]
            || self.judge(style_row),
        );
        self.follow(guide);
    }

    #[inline(always)]
    fn judge(&mut self, style_row: &[i16; WIDTH]) {
        let Scanner { model, backend, detail, .. } = self.scanner;
        self.work.prices.judge(
            self.lattice,
            model,
            *backend,
            style_row,
            *detail != Detail::Weights,
        );
    }

    /// Tries the candidates, likeliest first, passing over those that can no longer win. The
    /// reading of a winning metre is left in `best`.
    #[inline(always)]
    fn hold_contest(
        &mut self,
        metres: &'a [Metre<'a>],
        prior: impl Fn(usize) -> Cost,
        fits: u16,
        freedom: Cost,
    ) -> Contest<'a> {
        const FREE: usize = 15;
        let nobody = Candidate { metre: None, limit: RARE, cost: Cost::NEVER };
        let mut contest = Contest { first: nobody, second: nobody, total: Cost::NEVER };
        let margin = if self.scanner.detail == Detail::Certainty { NEGLIGIBLE } else { Cost::ZERO };
        let freedom = freedom + FREE_LENGTH + Cost(FREE_SYLLABLE.0 * self.lattice.syllables());
        for (batch, metres) in metres.chunks(FREE).enumerate() {
            let mut floors = Table::<Cost, 16>::filled(Cost::NEVER);
            for (index, metre) in metres.iter().enumerate() {
                let unusual = if fits >> index & 1 == 0 { UNUSUAL } else { Cost::ZERO };
                let can_fill = self.lattice.has_gap() || metre.could_hold(self.lattice.end);
                floors[index] = if can_fill {
                    prior(batch * FREE + index) + metre.cheapest + unusual
                } else {
                    Cost::NEVER
                };
            }
            floors[FREE] = if batch == 0 { freedom } else { Cost::NEVER };
            loop {
                let lowest =
                    (0..).zip(floors.0).map(|(index, floor)| u32::from(floor.0) << 8 | index).min();
                let index = usize::from(lowest.unwrap_or(0) as u8);
                let floor = core::mem::replace(&mut floors[index], Cost::NEVER);
                let bound = contest.first.cost + margin;
                if floor >= bound {
                    break;
                }
                let candidate = match metres.get(index) {
                    Some(metre) => {
                        self.try_metre(metre, prior(batch * FREE + index), floor, &contest, margin)
                    }
                    None => {
                        Candidate { cost: freedom + self.natural_cost(Family::Lyric), ..nobody }
                    }
                };
                contest.enter(candidate);
            }
        }
        contest
    }

    /// The cost of the best reading in `metre`. Rare licences are tried only if they could win.
    #[inline(always)]
    fn try_metre(
        &mut self,
        metre: &'a Metre<'a>,
        prior: Cost,
        floor: Cost,
        contest: &Contest,
        margin: Cost,
    ) -> Candidate<'a> {
        let Workspace { prices, trellis, best, .. } = &mut *self.work;
        prices.set_family(self.lattice, metre.family());
        let mut found = Candidate { metre: Some(metre), limit: RARE, cost: Cost::NEVER };
        for limit in [RARE, Cost::NEVER] {
            let to_beat = found.cost.min(contest.first.cost + margin);
            if limit > RARE && prior + metre.cheapest + RARE >= to_beat {
                break;
            }
            let search =
                Search { lattice: self.lattice, prices, automaton: Strict { metre, limit } };
            let bound = if to_beat == Cost::NEVER { to_beat } else { to_beat - prior };
            if let Some(cost) = trellis.viterbi(&search, bound) {
                // The floor is a guess; keeping to it makes the winner the same at every detail.
                (found.cost, found.limit) = ((prior + cost).max(floor), limit);
                if found.cost < contest.first.cost {
                    trellis.trace(&search, best);
                }
            }
        }
        found
    }

    fn natural_cost(&mut self, family: Family) -> Cost {
        let Workspace { prices, trellis, .. } = &mut *self.work;
        prices.set_family(self.lattice, family);
        trellis
            .viterbi(&Search { lattice: self.lattice, prices, automaton: Natural }, Cost::NEVER)
            .unwrap_or(Cost::NEVER)
    }

    /// The outcome for a verse that `best` reads in `metre`.
    #[inline(always)]
    fn metred(&mut self, metre: &'a Metre<'a>, limit: Cost) -> (Kind<'a>, Status, Guide<'a>) {
        let is_usual = self.work.best.steps().fold(true, |usual, step| {
            let ways = self.lattice.arc(step.arc()).open_ways(metre.family());
            usual & !(ways & Ways::of_weight(step.weight())).is_empty()
        });
        let status = match (self.lattice.has_gap(), is_usual) {
            (true, _) => Status::Lacunose,
            (false, true) => Status::Scans,
            (false, false) => Status::RareLicence,
        };
        (Kind::Metre(metre), status, Guide::Metre(metre, limit))
    }

    fn unmetred(&self, is_prose: bool) -> (Kind<'a>, Status, Guide<'a>) {
        let status = if self.lattice.has_gap() { Status::Lacunose } else { Status::Scans };
        if is_prose {
            (Kind::Prose, status, Guide::Nature(Family::Prose))
        } else {
            (Kind::Lyric, status, Guide::Rhythm)
        }
    }

    /// The outcome for a verse that should have been in one of `expected`, if anything was expected.
    #[cold]
    fn misfit(
        &mut self,
        expected: impl Iterator<Item = &'a Metre<'a>>,
    ) -> Option<(Kind<'a>, Status, Guide<'a>)> {
        let lattice = self.lattice;
        let fits = expected.map(|metre| (metre, Solution::new(lattice, metre).fit()));
        let (metre, fit) = fits.min_by_key(|&(_, fit)| match fit {
            Fit::Whole => 0,
            Fit::Part => 1,
            Fit::BreaksAt(node) => u8::MAX - node,
        })?;
        let guide = Guide::Nature(metre.family());
        let status = match fit {
            _ if is_cry(&lattice.window) => Status::OutsideMetre,
            // The passage's metre fits after all, however the model dislikes the reading.
            Fit::Whole => {
                self.follow(Guide::Metre(metre, Cost::NEVER));
                return Some(self.metred(metre, Cost::NEVER));
            }
            Fit::Part if lattice.has_gap() => Status::Lacunose,
            Fit::Part => Status::Incomplete,
            Fit::BreaksAt(node) => {
                self.follow(guide);
                let arcs = self.work.best.steps().map(|step| lattice.arc(step.arc()));
                Status::DoesNotScan {
                    syllable: arcs.filter(|arc| arc.to <= node && arc.form != Form::Gap).count(),
                }
            }
        };
        Some((Kind::Metre(metre), status, guide))
    }

    /// Puts the best reading under `guide` in `best`. If certainty is wanted, also finds the second
    /// best and the posteriors, and returns the cost of all readings.
    fn follow(&mut self, guide: Guide) -> Cost {
        self.work.prices.set_family(self.lattice, guide.family());
        let model = self.scanner.model;
        match guide {
            Guide::Metre(metre, limit) => self.run(Strict { metre, limit }),
            Guide::Rhythm => self.run(Rhythm(&model)),
            Guide::Nature(_) => self.run(Natural),
        }
    }

    #[inline(always)]
    fn run(&mut self, automaton: impl Automaton) -> Cost {
        let Workspace { prices, trellis, best, second, posteriors, .. } = &mut *self.work;
        let search = Search { lattice: self.lattice, prices, automaton };
        if trellis.viterbi(&search, Cost::NEVER).is_none() {
            (*best, *second) = (Path::NONE, Path::NONE);
            return Cost::NEVER;
        }
        trellis.trace(&search, best);
        if self.scanner.detail != Detail::Certainty {
            return best.cost;
        }
        *second = trellis.runner_up(&search, best);
        trellis.forward_backward(&search, posteriors)
    }

    /// Finds the confidence and the next best reading, in the same metre or in its nearest rival.
    fn weigh_doubts(&mut self, decision: &mut Decision<'a>, contest: Option<Contest<'a>>) {
        let mut rival = None;
        let mut of_metre = Cost::ZERO;
        if let Some(Contest { first, second, total }) =
            contest.filter(|_| matches!(decision.guide, Guide::Metre(..)))
        {
            of_metre = first.cost - total;
            if second.cost != Cost::NEVER {
                let (kind, guide) =
                    second.metre.map_or((Kind::Lyric, Guide::Nature(Family::Lyric)), |metre| {
                        (Kind::Metre(metre), Guide::Metre(metre, second.limit))
                    });
                self.follow(guide);
                rival = Some((kind, second.cost - total, self.work.best.clone()));
            }
        }
        let all = self.follow(decision.guide);
        let Workspace { best, second, .. } = &mut *self.work;
        decision.second =
            (second.cost != Cost::NEVER).then(|| (decision.kind, second.cost - all + of_metre));
        if let Some((kind, cost, path)) = rival {
            let syllable = |step: super::trellis::Step| (step.arc(), step.weight());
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
        if let (Guide::Metre(metre, _), Status::Scans) = (decision.guide, decision.status) {
            let solution = Solution::new(self.lattice, metre);
            for (index, arc) in self.lattice.numbered_arcs().filter(|(_, arc)| arc.length.is_none())
            {
                self.work.proved[index] = solution.length(arc);
            }
        }
    }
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
