//! The weighted automata that a lattice is run against: a metre, the rhythm of song, or none.

use super::edges::{Edge, Price};
use crate::cost::Cost;
use crate::lattice::{Gate, Lattice};
use crate::mask::Mask;
use crate::metre::{Metre, RARE, Rigour, Viable};
use crate::model::{RHYTHM_STATES, RhythmTable};
use crate::quantity::Weight;

/// An automaton of at most 64 states.
pub trait Automaton {
    /// The states in which a reading begins and ends.
    #[cfg_attr(speed, inline(always))]
    fn states(&self) -> [u8; 2] {
        [0; 2]
    }

    /// Calls `step` with the next state, weight and cost of each way to take `edge` from `state`.
    fn steps(&self, edge: &Edge, state: u8, step: impl FnMut(u8, Weight, Cost));
}

/// A metre as an automaton. It takes only the steps after which the verse can still be finished.
pub struct Strict<'a> {
    pub lattice: &'a Lattice,
    pub metre: &'a Metre<'a>,
    pub rigour: Rigour,
    pub gate: Gate,
    pub viable: &'a Viable,
    pub states: [u8; 2],
}

/// The cost of each element that a lacuna is taken to hold.
const LOST_ELEMENT: Cost = Cost::nats(0.25);
/// The cost of a word running on where one usually ends.
const RUN_ON: Cost = Cost::nats(3.0);
/// The cost of a word end between the halves of a resolved long.
const SPLIT_RESOLUTION: Cost = Cost::nats(1.0);

/// The costs of filling an element with one light syllable and with one heavy one.
#[cfg_attr(speed, inline(always))]
pub fn filling(metre: &Metre, element: u8, price: Price) -> [Cost; 2] {
    let heavy = if metre.princeps().has(element) { price.princeps } else { price.heavy };
    [price.light + metre.fillings[element].light, heavy + metre.fillings[element].heavy]
}

impl Automaton for Strict<'_> {
    #[cfg_attr(speed, inline(always))]
    fn states(&self) -> [u8; 2] {
        self.states
    }

    #[cfg_attr(speed, inline(always))]
    fn steps(&self, edge: &Edge, state: u8, mut step: impl FnMut(u8, Weight, Cost)) {
        let mut step = inlined!(|is_allowed: bool, next: u8, weight, cost| {
            if is_allowed & self.viable.0[next].has(edge.to) & (cost != Cost::NEVER) {
                step(next, weight, cost);
            }
        });
        if self.lattice.gaps.has(edge.from) {
            for next in state..2 * self.metre.count + 1 {
                step(true, next, Weight::Heavy, Cost(LOST_ELEMENT.0 * u16::from(next - state) / 2));
            }
            return;
        }
        let (element, price) = (state / 2, edge.price.behind(&self.gate, edge.id));
        let (costs, steps) = (&self.metre.fillings[element], self.metre.steps(self.rigour));
        let ends_word = self.lattice.accents.word_last.has(edge.to - 1);
        let run_on = if !ends_word & u64::from(self.metre.word_ends).has(element) {
            RUN_ON
        } else {
            Cost::ZERO
        };
        if state % 2 == 1 {
            return step(
                steps.two_light.has(element),
                state + 1,
                Weight::Light,
                price.light + run_on,
            );
        }
        let [light, heavy] = filling(self.metre, element, price);
        let split = if ends_word && self.metre.princeps().has(element) {
            SPLIT_RESOLUTION
        } else {
            Cost::ZERO
        };
        step(steps.heavy.has(element), state + 2, Weight::Heavy, heavy + run_on);
        step(steps.light.has(element), state + 2, Weight::Light, light + run_on);
        step(
            steps.two_light.has(element),
            state + 1,
            Weight::Light,
            price.light + costs.two_light + split,
        );
    }
}

/// The rhythm of song: each weight is likelier or less so after the five before it.
pub struct Rhythm<'a> {
    pub lattice: &'a Lattice,
    pub costs: &'a RhythmTable,
}

/// The context of the rhythm after one more syllable. A line starts in context 0.
#[cfg_attr(speed, inline(always))]
pub const fn next_rhythm(state: u8, weight: Weight) -> u8 {
    const FULL: u8 = RHYTHM_STATES as u8 / 2;
    let longer = (if state == 0 { 1 } else { state % (2 * FULL) }) << 1 | weight as u8;
    if longer >= FULL { FULL | (longer % FULL) } else { longer }
}

impl Automaton for Rhythm<'_> {
    #[cfg_attr(speed, inline(always))]
    fn steps(&self, edge: &Edge, state: u8, mut step: impl FnMut(u8, Weight, Cost)) {
        if self.lattice.gaps.has(edge.from) {
            return step(0, Weight::Heavy, Cost::ZERO);
        }
        let Some(costs) = self.costs.get(usize::from(state)) else { return };
        // A damaged model must not make every reading impossible.
        let [light, heavy, last] = costs.map(|cost| Cost(u16::from_le_bytes(cost).min(1024)));
        let price = edge.price;
        for (weight, cost, habit) in
            [(Weight::Light, price.light, light), (Weight::Heavy, price.heavy, heavy)]
        {
            // With no metre to demand it, nothing rare is ever chosen.
            if cost < price.light.min(price.heavy) + RARE {
                let is_last = edge.to == self.lattice.end;
                let (next, habit) =
                    if is_last { (0, last) } else { (next_rhythm(state, weight), habit) };
                step(next, weight, cost + habit);
            }
        }
    }
}

/// No expectations at all: every syllable has its natural weight.
pub struct Natural;

impl Automaton for Natural {
    #[cfg_attr(speed, inline(always))]
    fn steps(&self, edge: &Edge, _: u8, mut step: impl FnMut(u8, Weight, Cost)) {
        for (weight, cost) in [(Weight::Light, edge.price.light), (Weight::Heavy, edge.price.heavy)]
        {
            if cost != Cost::NEVER {
                step(0, weight, cost);
            }
        }
    }
}

/// Any of them. A microcontroller has the code of the search only for this.
pub enum Any<'a> {
    Strict(Strict<'a>),
    Rhythm(Rhythm<'a>),
    Natural,
}

impl Automaton for Any<'_> {
    fn states(&self) -> [u8; 2] {
        if let Self::Strict(strict) = self { strict.states } else { [0; 2] }
    }

    fn steps(&self, edge: &Edge, state: u8, mut step: impl FnMut(u8, Weight, Cost)) {
        let step: &mut dyn FnMut(u8, Weight, Cost) = &mut step;
        match self {
            Self::Strict(strict) => strict.steps(edge, state, step),
            Self::Rhythm(rhythm) => rhythm.steps(edge, state, step),
            Self::Natural => Natural.steps(edge, state, step),
        }
    }
}
