//! Viterbi and forward-backward over the edges of a lattice and an automaton.

use core::hint::select_unpredictable as select;

use super::automaton::Automaton;
use super::edges::{Edge, Edges};
use crate::cost::Cost;
use crate::lattice::{Arcs, Lattice, MAX_VOWELS};
use crate::mask::{Mask, below, bit, bits, count};
use crate::quantity::Weight;
use crate::simd::Backend;
use crate::table::Table;

/// The most states kept at a node. No built-in metre has more; of the rhythms of song the
/// cheapest are kept.
const COLUMNS: usize = 32;

/// One way to read a verse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    /// Its syllables, and its lacunae.
    pub arcs: Arcs,
    /// The last vowels of the heavy syllables.
    pub heavy: u64,
    /// In a metre, the states before the syllables, which rise from one to the next; and after them.
    pub states: u64,
    pub states_after: u64,
}

impl Reading {
    pub const NONE: Self = Self { arcs: Arcs::NONE, heavy: 0, states: 0, states_after: 0 };

    /// The last vowels of the syllables.
    #[cfg_attr(speed, inline(always))]
    pub fn syllables(&self, lattice: &Lattice) -> u64 {
        lattice.halves.lasts(self.arcs) & !lattice.gaps
    }

    #[cfg_attr(speed, inline(always))]
    fn add(&mut self, lattice: &Lattice, edge: &Edge, step: Step, next: u8) {
        self.arcs = self.arcs | Arcs::only_if(edge.id, true);
        if !lattice.gaps.has(edge.from) {
            self.heavy |= (step.weight() as u64) << ((edge.to - 1) % 64);
            (self.states, self.states_after) =
                (self.states | bit(step.state()), self.states_after | bit(next));
        }
    }
}

/// The index of an edge, the state that it is taken from, and its weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Step(u16);

impl Step {
    #[cfg_attr(speed, inline(always))]
    fn new(edge: usize, state: u8, weight: Weight) -> Self {
        Self((edge as u16) << 8 | u16::from(state % 64) << 1 | weight as u16)
    }

    #[cfg_attr(speed, inline(always))]
    fn edge(self) -> u8 {
        (self.0 >> 8) as u8
    }

    #[cfg_attr(speed, inline(always))]
    fn state(self) -> u8 {
        self.0 as u8 >> 1
    }

    #[cfg_attr(speed, inline(always))]
    fn weight(self) -> Weight {
        Weight::heavy_if(self.0 & 1 != 0)
    }
}

/// A cost above a step or a second cost, so that the lesser of two cells is one comparison.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Cell(u32);

impl Cell {
    const EMPTY: Self = Self(u32::MAX);

    #[cfg_attr(speed, inline(always))]
    fn new(cost: Cost, low: u16) -> Self {
        Self(u32::from(cost.0) << 16 | u32::from(low))
    }

    #[cfg_attr(speed, inline(always))]
    fn cost(self) -> Cost {
        Cost((self.0 >> 16) as u16)
    }

    #[cfg_attr(speed, inline(always))]
    fn low(self) -> u16 {
        self.0 as u16
    }
}

/// For the last vowel of each syllable of a reading, the costs of there being such a syllable
/// that is light, and one that is heavy.
pub type Chances = Table<[Cost; 2], MAX_VOWELS>;

/// A lattice, its edges, and the automaton to run them against.
pub struct Search<'a, A> {
    pub lattice: &'a Lattice,
    pub edges: &'a Edges,
    pub automaton: A,
}

/// The product of a lattice and an automaton: at each node, a cell for each state that is reached.
#[derive(Clone, Debug)]
pub struct Trellis {
    reached: Table<u64, { MAX_VOWELS + 1 }>,
    cells: Table<Table<Cell, COLUMNS>, { MAX_VOWELS + 1 }>,
}

impl Trellis {
    pub const fn new() -> Self {
        Self { reached: Table::filled(0), cells: Table::filled(Table::filled(Cell(0))) }
    }

    #[cfg_attr(speed, inline(always))]
    fn cell(&mut self, node: u8, state: u8) -> &mut Cell {
        &mut self.cells[node][usize::from(count(self.reached[node] & below(state % 64)))]
    }

    /// The cheapest reading and its cost, if that is less than `bound`.
    #[inline(never)]
    pub fn cheapest(
        &mut self,
        search: &Search<impl Automaton>,
        bound: Cost,
        backend: Backend,
    ) -> Option<(Cost, Reading)> {
        backend.run(
            #[cfg_attr(speed, inline(always))]
            |_| Some((self.viterbi(search, bound)?, self.trace(search, None))),
        )
    }

    #[cfg_attr(speed, inline(always))]
    fn viterbi(&mut self, search: &Search<impl Automaton>, bound: Cost) -> Option<Cost> {
        let start = search.edges.span()[0];
        self.reached.0.iter_mut().for_each(|reached| *reached = 0);
        (self.reached[start], self.cells[start][0usize]) =
            (bit(search.automaton.states()[0]), Cell::new(Cost::ZERO, 0));
        let (mut by_state, mut reached) = (Table::<Cell, 64>::filled(Cell::EMPTY), 0u64);
        let edges = search.edges.all();
        for (index, edge) in edges.iter().enumerate() {
            for (state, from) in bits(self.reached[edge.from]).zip(&self.cells[edge.from].0) {
                search.automaton.steps(
                    edge,
                    state,
                    #[cfg_attr(speed, inline(always))]
                    |next, weight, cost| {
                        let (total, step) = (from.cost() + cost, Step::new(index, state, weight));
                        let old = select(reached.has(next), by_state[next], Cell::EMPTY);
                        by_state[next] = old.min(Cell::new(total, step.0));
                        reached |= u64::from(total < bound) << (next % 64);
                    },
                );
            }
            if edges.get(index + 1).is_none_or(|next| next.to != edge.to) {
                while usize::from(count(reached)) > COLUMNS {
                    reached ^= bits(reached).max_by_key(|&it| by_state[it].0).map_or(reached, bit);
                }
                for (cell, state) in self.cells[edge.to].0.iter_mut().zip(bits(reached)) {
                    *cell = by_state[state];
                    self.reached[edge.to] |= bit(state);
                }
                reached = 0;
            }
        }
        let (end, last) = (search.edges.span()[1], search.automaton.states()[1]);
        self.reached[end].has(last).then(|| self.cell(end, last).cost())
    }

    /// The reading that has just been found, unless it comes to a node by a `detour`.
    #[cfg_attr(speed, inline(always))]
    fn trace(&mut self, search: &Search<impl Automaton>, detour: Option<Step>) -> Reading {
        let (mut node, mut state) = (search.edges.span()[1], search.automaton.states()[1]);
        let mut reading = Reading::NONE;
        while node > search.edges.span()[0] {
            let detour = detour.filter(|step| search.edges.get(step.edge()).to == node);
            let step = detour.unwrap_or_else(|| Step(self.cell(node, state).low()));
            let edge = search.edges.get(step.edge());
            reading.add(search.lattice, edge, step, state);
            (node, state) = (edge.from.min(node - 1), step.state());
        }
        reading
    }

    /// The second-best reading and its further cost, after an unbounded [`Trellis::cheapest`]. It
    /// joins the best somewhere for good, and is itself the cheapest up to there.
    #[cfg_attr(speed, inline(always))]
    pub fn runner_up(&mut self, search: &Search<impl Automaton>) -> Option<(Cost, Reading)> {
        let (mut node, mut state) = (search.edges.span()[1], search.automaton.states()[1]);
        let mut nearest = Cell::EMPTY;
        for (index, edge) in search.edges.all().iter().enumerate().rev() {
            if edge.to < node {
                let taken = Step(self.cell(node, state).low());
                (node, state) = (search.edges.get(taken.edge()).from, taken.state());
            }
            if edge.to != node {
                continue;
            }
            let best = *self.cell(node, state);
            // The last syllable's weight makes no other reading.
            let ignored = u16::from(node == search.lattice.end);
            for (from, cell) in bits(self.reached[edge.from]).zip(&self.cells[edge.from].0) {
                search.automaton.steps(
                    edge,
                    from,
                    #[cfg_attr(speed, inline(always))]
                    |next, weight, cost| {
                        let step = Step::new(index, from, weight);
                        if next == state && step.0 | ignored != best.low() | ignored {
                            nearest =
                                nearest.min(Cell::new(cell.cost() + cost - best.cost(), step.0));
                        }
                    },
                );
            }
        }
        (nearest != Cell::EMPTY)
            .then(|| (nearest.cost(), self.trace(search, Some(Step(nearest.low())))))
    }

    /// Sums over the readings that [`Trellis::cheapest`] has just been through. Returns the cost of
    /// them all, and fills in the chances of the arcs of `path`.
    #[cfg_attr(speed, inline(always))]
    pub fn forward_backward(
        &mut self,
        search: &Search<impl Automaton>,
        path: Arcs,
        chances: &mut Chances,
    ) -> Cost {
        // Sums of probabilities grow, and a cost cannot go below zero.
        const HEADROOM: Cost = Cost::nats(8.0);
        for (cells, reached) in
            self.cells.0.iter_mut().zip(self.reached.first(search.lattice.end + 1))
        {
            cells.0.iter_mut().take(count(*reached).into()).for_each(|cell| *cell = Cell::EMPTY);
        }
        // A cell now holds the forward cost above the backward one.
        self.cells[0usize][0usize] = Cell::new(HEADROOM, Cost::NEVER.0);
        for edge in search.edges.all() {
            self.for_each_step(
                search,
                edge,
                #[cfg_attr(speed, inline(always))]
                |from, to, _, cost| {
                    *to = Cell::new(to.cost().or(from.cost() + cost), Cost::NEVER.0);
                },
            );
        }
        let last = self.cell(search.edges.span()[1], search.automaton.states()[1]);
        let total = last.cost();
        *last = Cell::new(total, HEADROOM.0);
        for edge in search.edges.all().iter().rev() {
            let mut shares = Table([Cost::NEVER; 2]);
            self.for_each_step(
                search,
                edge,
                #[cfg_attr(speed, inline(always))]
                |from, to, weight, cost| {
                    let backward = cost + Cost(to.low());
                    shares[weight as usize] = shares[weight as usize].or(from.cost() + backward);
                    *from = Cell::new(from.cost(), Cost(from.low()).or(backward).0);
                },
            );
            if path.has(edge.id) {
                let share = |it: Cost| if it == Cost::NEVER { it } else { it - total - HEADROOM };
                chances[edge.to - 1] = shares.0.map(share);
            }
        }
        total - HEADROOM
    }

    /// Calls `visit` with the two cells, the weight and the cost of each step along an edge.
    #[cfg_attr(speed, inline(always))]
    fn for_each_step(
        &mut self,
        search: &Search<impl Automaton>,
        edge: &Edge,
        mut visit: impl FnMut(&mut Cell, &mut Cell, Weight, Cost),
    ) {
        for (column, state) in bits(self.reached[edge.from]).enumerate() {
            let mut from = self.cells[edge.from][column];
            search.automaton.steps(
                edge,
                state,
                #[cfg_attr(speed, inline(always))]
                |next, weight, cost| {
                    if self.reached[edge.to].has(next) {
                        visit(&mut from, self.cell(edge.to, next), weight, cost);
                    }
                },
            );
            self.cells[edge.from][column] = from;
        }
    }
}
