//! Exact, bit-parallel passes over a lattice: whether a metre fits, and what all readings agree on.
//! They use no model and no rare licence.

use core::hint::select_unpredictable as select;

use super::{Gate, Metre};
use crate::lattice::{Arc, Form, Lattice, MAX_ARCS, MAX_NODES};
use crate::prosody::{Coda, Length, Way, Ways, Weight};
use crate::table::Table;

/// The states of `states` and all later ones, which a lacuna can reach.
#[inline(always)]
const fn and_later(states: u64) -> u64 {
    states | states.wrapping_neg()
}

/// The states of `states` and all earlier ones.
#[inline(always)]
pub(crate) const fn and_earlier(states: u64) -> u64 {
    match u64::MAX.checked_shr(states.leading_zeros()) {
        Some(earlier) => earlier,
        None => 0,
    }
}

/// How a verse stands to a metre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fit {
    Whole,
    /// It is the beginning or the end of a verse.
    Part,
    /// No reading gets past this node.
    BreaksAt(u8),
}

/// The readings of a lattice in one metre that need no rare licence.
///
/// ```
/// use arsis_core::lattice::Lattice;
/// use arsis_core::metre::{REPERTOIRE, Solution};
/// use arsis_core::Length;
///
/// let mut lattice = Lattice::new();
/// lattice.read(&"μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος".into());
/// let solution = Solution::new(&lattice, &REPERTOIRE[0]);
/// assert!(solution.fits());
/// let iota = &lattice.arcs()[1];
/// assert_eq!(solution.length(iota), Some(Length::Short));
/// ```
#[derive(Debug)]
pub struct Solution<'a> {
    lattice: &'a Lattice,
    metre: &'a Metre<'a>,
    /// The states that each node can be reached in, and those from which the end can be reached.
    reached: Table<u64, MAX_NODES>,
    viable: Table<u64, MAX_NODES>,
}

impl<'a> Solution<'a> {
    /// Solves the lattice in the metre.
    pub fn new(lattice: &'a Lattice, metre: &'a Metre<'a>) -> Self {
        Self::visiting(lattice, metre, |arc| Gate::open(arc, metre.family), |_, _, _, _| {})
    }

    /// Solves with each arc behind its `gate`. Calls `visit` with each arc, last first, and the states from
    /// which some reading takes it as heavy, and as light.
    #[inline(always)]
    pub(crate) fn visiting(
        lattice: &'a Lattice,
        metre: &'a Metre<'a>,
        gate: impl Fn(&Arc) -> Gate,
        mut visit: impl FnMut(u8, &Arc, u64, u64),
    ) -> Self {
        let (mut reached, mut viable) = (Table::filled(0), Table::filled(0));
        let mut gates = Table::<Gate, MAX_ARCS>::filled(Gate::SHUT);
        reached[0usize] = 1;
        viable[lattice.end] = 1 << (metre.last_state() % 64);
        for (index, arc) in lattice.numbered_arcs() {
            gates[index] = gate(arc);
            let (heavy, light) = gates[index].states(metre.princeps);
            let from = reached[arc.from];
            let next = metre.usual.forward(from & heavy, from & light);
            reached[arc.to] |=
                if lattice.has_gap() && arc.form == Form::Gap { and_later(from) } else { next };
        }
        for (index, arc) in lattice.numbered_arcs().rev() {
            let (heavy, light) = gates[index].states(metre.princeps);
            let (by_heavy, by_light) = metre.usual.backward(viable[arc.to]);
            let (heavy, light) = (by_heavy & heavy, by_light & light);
            viable[arc.from] |= if lattice.has_gap() && arc.form == Form::Gap {
                and_earlier(viable[arc.to])
            } else {
                heavy | light
            };
            visit(index, arc, heavy & reached[arc.from], light & reached[arc.from]);
        }
        Self { lattice, metre, reached, viable }
    }

    /// Whether any reading fits.
    pub fn fits(&self) -> bool {
        self.lattice.is_whole() && self.viable[0usize] & 1 != 0
    }

    /// The ways in which `arc` is spoken in some reading that fits.
    #[inline]
    pub fn ways(&self, arc: &Arc) -> Ways {
        let open = arc.open_ways(self.metre.family);
        let (by_heavy, by_light) = self.metre.usual.backward(self.viable[arc.to]);
        Way::ALL.into_iter().fold(Ways::NONE, |ways, way| {
            let (heavy, light) =
                Gate::new(arc.coda, open & Ways::only(way)).states(self.metre.princeps);
            ways.with(way, self.reached[arc.from] & (by_heavy & heavy | by_light & light) != 0)
        })
    }

    /// Whether every reading that fits has `arc` as a syllable.
    #[inline]
    pub fn is_certain(&self, arc: &Arc) -> bool {
        let overlapping =
            self.lattice.arcs().iter().filter(|other| other.from < arc.to && arc.from < other.to);
        !self.ways(arc).is_empty()
            && overlapping.filter(|other| !self.ways(other).is_empty()).count() == 1
    }

    /// The length that every reading gives the vowel of `arc`.
    #[inline]
    pub fn length(&self, arc: &Arc) -> Option<Length> {
        self.ways(arc).length().filter(|_| self.is_certain(arc))
    }

    pub(crate) fn fit(&self) -> Fit {
        if self.fits() {
            return Fit::Whole;
        }
        let inside = (1 << self.metre.last_state()) - 1;
        if self.lattice.is_whole()
            && (self.reached[self.lattice.end] | self.viable[0usize]) & inside != 0
        {
            return Fit::Part;
        }
        Fit::BreaksAt((0..self.lattice.end).rfind(|&node| self.reached[node] != 0).unwrap_or(0))
    }

    /// The first weight that the metre forces on a short vowel before stop + liquid.
    #[inline(always)]
    pub(crate) fn stop_liquid_habit(lattice: &'a Lattice, metre: &'a Metre<'a>) -> Option<Weight> {
        let is_test =
            |arc: &Arc| (arc.coda == Coda::StopLiquid) & (arc.length == Some(Length::Short));
        if !lattice.arcs().iter().fold(false, |found, arc| found | is_test(arc)) {
            return None;
        }
        let mut habit = None;
        Self::visiting(
            lattice,
            metre,
            |arc| Gate::usual(arc, metre.family),
            |_, arc, heavy, light| {
                let weight = select(heavy == 0, Weight::Light, Weight::Heavy);
                habit = select(is_test(arc) & ((heavy == 0) != (light == 0)), Some(weight), habit);
            },
        );
        habit
    }
}
