//! Viterbi and forward-backward over a lattice and an automaton.

use core::hint::select_unpredictable as select;

use super::automaton::{Automaton, Strict};
use super::price::Prices;
use crate::lattice::{Lattice, MAX_ARCS, MAX_NODES, MAX_VOWELS};
use crate::table::{Table, bits};
use crate::{Cost, Weight};

/// One syllable of a reading: its arc and weight, and the state that it is taken from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Step(u16);

impl Step {
    #[inline(always)]
    pub fn new(arc: u8, state: u8, weight: Weight) -> Self {
        Self(u16::from(arc) << 8 | u16::from(state % 64) << 1 | weight as u16)
    }

    #[inline(always)]
    pub fn arc(self) -> u8 {
        (self.0 >> 8) as u8
    }

    #[inline(always)]
    pub fn state(self) -> u8 {
        self.0 as u8 >> 1
    }

    #[inline(always)]
    pub fn with_weight(self, weight: Weight) -> Self {
        Self(self.0 & !1 | weight as u16)
    }

    #[inline(always)]
    pub fn weight(self) -> Weight {
        if self.0 & 1 == 0 { Weight::Light } else { Weight::Heavy }
    }
}

/// A reading, last syllable first.
#[derive(Clone, Debug)]
pub(super) struct Path {
    pub cost: Cost,
    steps: Table<Step, MAX_NODES>,
    len: u8,
}

impl Path {
    pub const NONE: Self = Self { cost: Cost::NEVER, steps: Table::filled(Step(0)), len: 0 };

    /// The syllable at `index`, counted from the first.
    #[inline(always)]
    pub fn step(&self, index: u8) -> Option<Step> {
        self.len.checked_sub(index + 1).map(|from_end| self.steps[from_end])
    }

    #[inline(always)]
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        self.steps.first(self.len).iter().rev().copied()
    }

    #[inline(always)]
    pub fn steps_mut(&mut self) -> impl Iterator<Item = &mut Step> {
        self.steps.0.iter_mut().take(self.len.into())
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.len = 0;
    }

    #[inline(always)]
    pub fn prepend_if(&mut self, condition: bool, step: Step) {
        self.steps[self.len] = step;
        self.len += u8::from(condition);
    }

    #[inline(always)]
    fn prepend(&mut self, step: Step) {
        self.prepend_if(true, step);
    }
}

/// A cost above a step or a second cost, so that the lesser of two cells is one comparison.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Cell(u32);

impl Cell {
    const EMPTY: Self = Self(u32::MAX);

    #[inline(always)]
    fn new(cost: Cost, low: u16) -> Self {
        Self(u32::from(cost.0) << 16 | u32::from(low))
    }

    #[inline(always)]
    fn cost(self) -> Cost {
        Cost((self.0 >> 16) as u16)
    }

    #[inline(always)]
    fn low(self) -> u16 {
        self.0 as u16
    }
}

/// The product of a lattice and an automaton. Only cells in `reached` hold anything.
#[derive(Clone, Debug)]
pub(super) struct Trellis {
    cells: Table<Table<Cell, 64>, { MAX_VOWELS + 1 }>,
    reached: Table<u64, MAX_NODES>,
    viable: Table<u64, MAX_NODES>,
}

/// For each arc, the probability that a reading has it as a light and as a heavy syllable.
pub(super) type Posteriors = Table<[Cost; 2], MAX_ARCS>;

/// A lattice with its prices, and the automaton to run it against.
#[derive(Clone, Copy)]
pub(super) struct Search<'a, A> {
    pub lattice: &'a Lattice,
    pub prices: &'a Prices,
    pub automaton: A,
}

impl Search<'_, Strict<'_>> {
    /// The costs of filling the element of `step` with its arc, as a light and as a heavy syllable.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn costs_in_place(&self, step: Step) -> [Cost; 2] {
        let (place, mut costs) = (1 << (step.state() % 64), Table([Cost::NEVER; 2]));
        self.steps(step.arc(), place, place << 2, |step, _, cost| {
            costs[step.weight() as usize] = cost
        });
        costs.0
    }
}

impl<A: Automaton> Search<'_, A> {
    /// Calls `visit` with each step that the arc at `index` can take from `states` into `viable`.
    #[inline(always)]
    pub fn steps(
        &self,
        index: u8,
        states: u64,
        viable: u64,
        mut visit: impl FnMut(Step, u8, Cost),
    ) {
        let arc = self.lattice.arc(index);
        let price = self.automaton.admit(arc, self.prices.of_arc[index]);
        for state in bits(states & self.automaton.before(arc, price, viable)) {
            self.automaton.steps(
                self.lattice,
                arc,
                price,
                state,
                #[inline(always)]
                |next, weight, cost| {
                    if (viable >> (next % 64) & 1 != 0) & (cost != Cost::NEVER) {
                        visit(Step::new(index, state, weight), next % 64, cost);
                    }
                },
            );
        }
    }
}

impl Trellis {
    pub const fn new() -> Self {
        Self {
            cells: Table::filled(Table::filled(Cell::EMPTY)),
            reached: Table::filled(0),
            viable: Table::filled(0),
        }
    }

    /// Finds the states from which the end can be reached. Returns whether the start is one.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn prepare<A: Automaton>(&mut self, search: &Search<A>) -> bool {
        let Search { lattice, prices, automaton } = search;
        self.viable = Table::filled(0);
        self.viable[lattice.end] = 1 << (automaton.last_state() % 64);
        for (index, arc) in lattice.numbered_arcs().rev() {
            let price = automaton.admit(arc, prices.of_arc[index]);
            self.viable[arc.from] |= automaton.before(arc, price, self.viable[arc.to]);
        }
        self.viable[0usize] & 1 != 0
    }

    /// Finds the cheapest reading of a prepared search, if it costs less than `bound`, and returns
    /// its cost.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn viterbi<A: Automaton>(&mut self, search: &Search<A>, bound: Cost) -> Option<Cost> {
        let Search { lattice, automaton, .. } = search;
        self.reached = Table::filled(0);
        self.reached[0usize] = 1;
        self.cells[0usize][0usize] = Cell::new(Cost::ZERO, 0);
        for (index, arc) in lattice.numbered_arcs() {
            let mut reached = self.reached[arc.to];
            search.steps(
                index,
                self.reached[arc.from],
                self.viable[arc.to],
                #[inline(always)]
                |step, next, cost| {
                    let total = self.cells[arc.from][step.state()].cost() + cost;
                    let cell = &mut self.cells[arc.to][next];
                    let old = select(reached >> next & 1 != 0, *cell, Cell::EMPTY);
                    *cell = old.min(Cell::new(total, step.0));
                    reached |= u64::from(total < bound) << next;
                },
            );
            self.reached[arc.to] = reached;
        }
        (self.reached[lattice.end] != 0)
            .then(|| self.cells[lattice.end][automaton.last_state()].cost())
    }

    /// The reading that [`Trellis::viterbi`] has just found.
    #[inline(always)]
    pub fn trace<A: Automaton>(&self, search: &Search<A>, path: &mut Path) {
        let (end, state) = (search.lattice.end, search.automaton.last_state());
        (path.len, path.cost) = (0, self.cells[end][state].cost());
        self.trace_from(search.lattice, end, state, path);
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn trace_from(&self, lattice: &Lattice, mut node: u8, mut state: u8, path: &mut Path) {
        while node > 0 && usize::from(path.len) < MAX_VOWELS {
            let step = Step(self.cells[node][state].low());
            path.prepend(step);
            (node, state) = (lattice.arc(step.arc()).from, step.state());
        }
    }

    /// The second-best reading, after an unbounded [`Trellis::viterbi`] has found `best`. It joins
    /// the best somewhere for good, and is itself the cheapest up to there.
    pub fn runner_up<A: Automaton>(&self, search: &Search<A>, best: &Path) -> Path {
        let lattice = search.lattice;
        let mut joins = Table::<Option<(u8, Step)>, MAX_NODES>::filled(None);
        let mut state = search.automaton.last_state();
        for step in (0..best.len).map(|from_end| best.steps[from_end]) {
            joins[lattice.arc(step.arc()).to] = Some((state, step));
            state = step.state();
        }
        let mut detour = (Cost::NEVER, Step(0));
        for (index, arc) in lattice.numbered_arcs() {
            let Some((state, taken)) = joins[arc.to] else { continue };
            search.steps(index, self.reached[arc.from], 1 << (state % 64), |step, _, cost| {
                let extra = self.cells[arc.from][step.state()].cost() + cost
                    - self.cells[arc.to][state].cost();
                let is_last = arc.to == lattice.end;
                let is_same = (step.arc(), step.state()) == (taken.arc(), taken.state())
                    && (is_last || step.weight() == taken.weight());
                if !is_same && extra < detour.0 {
                    detour = (extra, step);
                }
            });
        }
        let (extra, step) = detour;
        let mut path = Path { cost: best.cost + extra, ..Path::NONE };
        if extra != Cost::NEVER {
            let arc = lattice.arc(step.arc());
            let after = (0..best.len).map(|from_end| best.steps[from_end]);
            after
                .take_while(|step| lattice.arc(step.arc()).from >= arc.to)
                .for_each(|step| path.prepend(step));
            path.prepend(step);
            self.trace_from(lattice, arc.from, step.state(), &mut path);
        }
        path
    }

    /// Sums over the readings that [`Trellis::viterbi`] has just been through. Returns the cost of
    /// them all, and fills in each arc's share.
    pub fn forward_backward<A: Automaton>(
        &mut self,
        search: &Search<A>,
        posteriors: &mut Posteriors,
    ) -> Cost {
        // Sums of probabilities grow, and a cost cannot go below zero.
        const HEADROOM: Cost = Cost::nats(8.0);
        let lattice = search.lattice;
        for node in 0..=lattice.end {
            bits(self.reached[node]).for_each(|state| self.cells[node][state] = Cell::EMPTY);
        }
        // A cell now holds the forward cost above the backward one.
        self.cells[0usize][0usize] = Cell::new(HEADROOM, Cost::NEVER.0);
        for (index, arc) in lattice.numbered_arcs() {
            search.steps(
                index,
                self.reached[arc.from],
                self.reached[arc.to],
                |step, next, cost| {
                    let forward = self.cells[arc.from][step.state()].cost() + cost;
                    let cell = &mut self.cells[arc.to][next];
                    *cell = Cell::new(cell.cost().or(forward), Cost::NEVER.0);
                },
            );
        }
        let last = &mut self.cells[lattice.end][search.automaton.last_state()];
        let total = last.cost();
        *last = Cell::new(total, HEADROOM.0);
        for (index, arc) in lattice.numbered_arcs().rev() {
            let mut shares = Table([Cost::NEVER; 2]);
            search.steps(
                index,
                self.reached[arc.from],
                self.reached[arc.to],
                |step, next, cost| {
                    let backward = cost + Cost(self.cells[arc.to][next].low());
                    let cell = &mut self.cells[arc.from][step.state()];
                    let share = &mut shares[step.weight() as usize];
                    *share = share.or(cell.cost() + backward);
                    *cell = Cell::new(cell.cost(), Cost(cell.low()).or(backward).0);
                },
            );
            posteriors[index] = shares.0.map(|share| share - total - HEADROOM);
        }
        total - HEADROOM
    }
}
