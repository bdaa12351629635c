//! What every step of reading a verse has at hand, and the search that they share.

use super::automaton::{Any, Automaton, Natural, Rhythm, Strict};
use super::edges::Edges;
use super::state::{Decision, Doubts, Guide, VerseState};
use super::trellis::{Reading, Search, Trellis};
use crate::cost::Cost;
use crate::lattice::{Arcs, Gate};
use crate::licence::Family;
use crate::metre::{Choice, Kind, KindCode, Metre, Rigour, Viable};
use crate::model::Model;
use crate::result::Detail;
use crate::simd::Backend;
use crate::table::IS_SMALL_MACHINE;

/// What decides the reading of a verse, besides its text and its style.
#[derive(Clone, Copy, Debug)]
pub struct Settings<'a> {
    pub model: &'a Model<'a>,
    pub backend: Backend,
    pub choice: Choice<'a>,
    pub detail: Detail,
}

/// The working memory of the search. It holds nothing between verses.
#[derive(Clone, Debug)]
pub struct Workspace {
    pub(super) edges: Edges,
    pub(super) trellis: Trellis,
    pub(crate) viable: Viable,
}

impl Default for Workspace {
    fn default() -> Self {
        Self::new()
    }
}

impl Workspace {
    /// Fresh working memory.
    pub const fn new() -> Self {
        Self { edges: Edges::new(), trellis: Trellis::new(), viable: Viable::new() }
    }
}

/// How much a search finds out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    /// The best reading, if it costs less than this.
    Best(Cost),
    /// Also the chances of its syllables, and its confidence among all readings with its guide.
    Chances,
    /// Also the next best.
    RunnerUp,
}

pub struct Decider<'a, 'w> {
    pub settings: Settings<'a>,
    pub verse: &'w mut VerseState,
    pub(super) work: &'w mut Workspace,
    /// The family in which the edges hold every arc with its price.
    pub(super) priced: Option<Family>,
}

impl<'a, 'w> Decider<'a, 'w> {
    #[cfg_attr(speed, inline(always))]
    pub fn new(settings: Settings<'a>, verse: &'w mut VerseState, work: &'w mut Workspace) -> Self {
        Self { settings, verse, work, priced: None }
    }

    #[cfg_attr(speed, inline(always))]
    pub(super) fn metre(&self, code: KindCode) -> Option<&'a Metre<'a>> {
        if let Kind::Metre(metre) = self.settings.choice.kind(code) { Some(metre) } else { None }
    }

    /// Gets the network's verdicts on these arcs.
    #[cfg_attr(speed, inline(always))]
    pub(super) fn ask(&mut self, arcs: Arcs) {
        let VerseState { lattice, verdicts, style, .. } = self.verse;
        verdicts.ask(arcs, lattice, style, self.settings.model, self.settings.backend);
    }

    /// Prices every arc as `family` would.
    #[inline(never)]
    pub(super) fn price_all(&mut self, family: Family) {
        if self.priced.replace(family) != Some(family) {
            self.ask(self.verse.lattice.forks());
            let VerseState { lattice, verdicts, .. } = self.verse;
            self.work.edges.list(lattice, verdicts, family, lattice.all_arcs(), Arcs::ALL);
        }
    }

    /// The best reading that the decision's guide allows, and its cost.
    #[inline(never)]
    pub(super) fn follow(&mut self, decision: Decision, depth: Depth) -> Option<(Cost, Reading)> {
        self.price_all(decision.family);
        let (metre, Settings { model, backend, .. }) = (self.metre(decision.kind), self.settings);
        let VerseState { lattice, style, doubts, .. } = self.verse;
        let Workspace { edges, trellis, viable } = self.work;
        let automaton = match (decision.guide, metre) {
            (Guide::Metre(rigour), Some(metre)) => {
                let gate = match (rigour, depth) {
                    (Rigour::Usual, _) => lattice.gate(metre.family()),
                    (Rigour::Any, Depth::Best(bound))
                        if bound != Cost::NEVER && !lattice.has_gap() =>
                    {
                        edges.cheaper_than(bound - metre.cheapest)
                    }
                    (Rigour::Any, _) => edges.cheaper_than(Cost::NEVER),
                };
                viable
                    .find(lattice, metre, rigour, gate.only(!Arcs::singles(lattice.gaps)))
                    .then_some(())?;
                let gate = if rigour == Rigour::Usual { gate } else { Gate::OPEN };
                Any::Strict(Strict {
                    lattice,
                    metre,
                    rigour,
                    gate,
                    viable,
                    states: [0, 2 * metre.count],
                })
            }
            (Guide::Rhythm, _) => {
                Any::Rhythm(Rhythm { lattice, costs: model.rhythm(style.dialect()) })
            }
            _ => Any::Natural,
        };
        search(trellis, Search { lattice, edges, automaton }, depth, doubts, backend)
    }
}

/// Searches with the code that is made for the automaton.
#[cfg_attr(speed, inline(always))]
pub fn search(
    trellis: &mut Trellis,
    search: Search<Any>,
    depth: Depth,
    doubts: &mut Doubts,
    backend: Backend,
) -> Option<(Cost, Reading)> {
    let Search { lattice, edges, .. } = search;
    match search.automaton {
        _ if IS_SMALL_MACHINE => run(trellis, &search, depth, doubts, backend),
        Any::Strict(automaton) => {
            run(trellis, &Search { lattice, edges, automaton }, depth, doubts, backend)
        }
        Any::Rhythm(automaton) => {
            run(trellis, &Search { lattice, edges, automaton }, depth, doubts, backend)
        }
        Any::Natural => {
            run(trellis, &Search { lattice, edges, automaton: Natural }, depth, doubts, backend)
        }
    }
}

#[inline(never)]
fn run(
    trellis: &mut Trellis,
    search: &Search<impl Automaton>,
    depth: Depth,
    doubts: &mut Doubts,
    backend: Backend,
) -> Option<(Cost, Reading)> {
    let bound = if let Depth::Best(bound) = depth { bound } else { Cost::NEVER };
    let (cost, best) = trellis.cheapest(search, bound, backend)?;
    if matches!(depth, Depth::Best(_)) {
        return Some((cost, best));
    }
    backend.run(
        #[cfg_attr(speed, inline(always))]
        |_| {
            let second = if depth == Depth::RunnerUp { trellis.runner_up(search) } else { None };
            let all = trellis.forward_backward(search, best.arcs, &mut doubts.chances);
            doubts.confidence = cost - all;
            (doubts.second.1, doubts.second.2) =
                second.map_or((Cost::NEVER, Reading::NONE), |(more, it)| (cost + more - all, it));
            Some((cost, best))
        },
    )
}
