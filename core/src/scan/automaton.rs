//! The weighted automata that a lattice is run against: a metre, the rhythm of song, or none.

use core::hint::select_unpredictable as select;

use super::price::{Price, Prices};
use crate::lattice::{Arc, Form, Lattice, MAX_NODES};
use crate::metre::{Gate, Metre, RARE, and_earlier};
use crate::model::{RHYTHM_STATES, RhythmTable};
use crate::table::{Table, bits};
use crate::{Cost, Weight};

/// An automaton of at most 64 states, which starts in state 0.
pub(super) trait Automaton: Copy {
    /// The price of `arc`, less the weights that this automaton does not admit.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn admit(&self, _: &Arc, price: Price) -> Price {
        price
    }

    /// The state in which a reading must end.
    fn last_state(&self) -> u8;

    /// The states from which `arc` can lead into `states`.
    fn before(&self, arc: &Arc, price: Price, states: u64) -> u64;

    /// Calls `step` with the next state, weight and cost of each way to take `arc` from `state`.
    fn steps(
        &self,
        lattice: &Lattice,
        arc: &Arc,
        price: Price,
        state: u8,
        step: impl FnMut(u8, Weight, Cost),
    );
}

/// How much a metre allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rigour {
    /// No rare licence or filling.
    Usual,
    /// Anything that has a price.
    Any,
}

/// A metre as an automaton.
#[derive(Clone, Copy, Debug)]
pub(super) struct Strict<'a> {
    pub metre: &'a Metre<'a>,
    pub rigour: Rigour,
}

/// The cost of each element that a lacuna is taken to hold.
const LOST_ELEMENT: Cost = Cost::nats(0.25);
/// The cost of a word end between the halves of a resolved long.
const SPLIT_RESOLUTION: Cost = Cost::nats(1.0);

impl Automaton for Strict<'_> {
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn admit(&self, arc: &Arc, price: Price) -> Price {
        if self.rigour == Rigour::Any {
            return price;
        }
        // Bit 0 stands for the princeps, and bit 1 for any other place.
        let (heavy, light) = Gate::open(arc, self.metre.family()).states(1);
        let only = |states: u64, cost| select(states != 0, cost, Cost::NEVER);
        Price {
            light: only(light, price.light),
            heavy: only(heavy, price.heavy),
            heavy_elsewhere: only(heavy & 2, price.heavy_elsewhere),
        }
    }

    #[inline(always)]
    fn last_state(&self) -> u8 {
        self.metre.last_state()
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn before(&self, arc: &Arc, price: Price, states: u64) -> u64 {
        let steps = if self.rigour == Rigour::Any { self.metre.any } else { self.metre.usual };
        let (heavy, light) = steps.backward(states);
        let only = |cost: Cost, states: u64| select(cost == Cost::NEVER, 0, states);
        let earlier = only(price.light, light)
            | only(price.heavy, heavy & self.metre.princeps)
            | only(price.heavy_elsewhere, heavy);
        if arc.form == Form::Gap { and_earlier(states) } else { earlier }
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn steps(
        &self,
        lattice: &Lattice,
        arc: &Arc,
        price: Price,
        state: u8,
        mut step: impl FnMut(u8, Weight, Cost),
    ) {
        if arc.form == Form::Gap {
            for next in bits(u64::MAX << (state % 64)).take_while(|&next| next <= self.last_state())
            {
                step(next, Weight::Heavy, Cost(LOST_ELEMENT.0 * u16::from(next - state) / 2));
            }
            return;
        }
        let element = &self.metre.fillings[state / 2];
        let is_princeps = self.metre.princeps >> (state % 64) & 1 != 0;
        let ends_word = lattice.ends_word(arc);
        let run_on = if ends_word { Cost::ZERO } else { element.run_on };
        if state % 2 == 1 {
            return step(state + 1, Weight::Light, price.light + run_on);
        }
        let heavy = if is_princeps { price.heavy } else { price.heavy_elsewhere };
        let split = if ends_word && is_princeps { SPLIT_RESOLUTION } else { Cost::ZERO };
        step(state + 2, Weight::Heavy, heavy + element.heavy + run_on);
        step(state + 2, Weight::Light, price.light + element.light + run_on);
        step(state + 1, Weight::Light, price.light + element.two_light + split);
    }
}

/// The rhythm of song: each weight is likelier or less so after the five before it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rhythm<'a>(pub &'a RhythmTable);

/// The context of the rhythm after one more syllable. A line starts in context 0.
#[inline(always)]
pub const fn next_rhythm(state: u8, weight: Weight) -> u8 {
    const FULL: u8 = RHYTHM_STATES as u8 / 2;
    let longer = (if state == 0 { 1 } else { state % (2 * FULL) }) << 1 | weight as u8;
    if longer >= FULL { FULL | (longer % FULL) } else { longer }
}

impl Automaton for Rhythm<'_> {
    fn last_state(&self) -> u8 {
        0
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn before(&self, _: &Arc, _: Price, _: u64) -> u64 {
        u64::MAX
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn steps(
        &self,
        lattice: &Lattice,
        arc: &Arc,
        price: Price,
        state: u8,
        mut step: impl FnMut(u8, Weight, Cost),
    ) {
        if arc.form == Form::Gap {
            return step(0, Weight::Heavy, Cost::ZERO);
        }
        let Some(costs) = self.0.get(usize::from(state)) else { return };
        // A damaged model must not make every reading impossible.
        let [light, heavy, last] = costs.map(|cost| Cost(u16::from_le_bytes(cost).min(1024)));
        let likelier = price.light.min(price.heavy_elsewhere);
        for (weight, cost, habit) in
            [(Weight::Light, price.light, light), (Weight::Heavy, price.heavy_elsewhere, heavy)]
        {
            // With no metre to demand it, nothing rare is ever chosen.
            if cost < likelier + RARE {
                let (next, habit) = if arc.to == lattice.end {
                    (0, last)
                } else {
                    (next_rhythm(state, weight), habit)
                };
                step(next, weight, cost + habit);
            }
        }
    }
}

/// No expectations at all: every syllable has its natural weight.
#[derive(Clone, Copy)]
pub(super) struct Natural;

impl Natural {
    /// The cost of the best reading, for a contest that has no use for the reading itself.
    #[inline(always)]
    pub fn cheapest(lattice: &Lattice, prices: &Prices) -> Cost {
        let mut costs = Table::<Cost, MAX_NODES>::filled(Cost::NEVER);
        costs[0usize] = Cost::ZERO;
        for (index, arc) in lattice.numbered_arcs() {
            let Price { light, heavy_elsewhere, .. } = prices.of_arc[index];
            costs[arc.to] = costs[arc.to].min(costs[arc.from] + light.min(heavy_elsewhere));
        }
        costs[lattice.end]
    }
}

impl Automaton for Natural {
    fn last_state(&self) -> u8 {
        0
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn before(&self, _: &Arc, _: Price, _: u64) -> u64 {
        1
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn steps(
        &self,
        _: &Lattice,
        _: &Arc,
        price: Price,
        _: u8,
        mut step: impl FnMut(u8, Weight, Cost),
    ) {
        step(0, Weight::Light, price.light);
        step(0, Weight::Heavy, price.heavy_elsewhere);
    }
}
