//! Exact, bit-parallel passes over a lattice: which metres fit, and what all readings agree on.
//! They use no model and no rare licence.

use super::repertoire::BUILT_IN;
use super::{METRES, Metre, Steps};
use crate::lattice::{Arc, Form, Lattice, MAX_NODES};
use crate::prosody::{Coda, Family, Length, Way, Ways, Weight};
use crate::table::{Table, tabulate};

const SHORT_HEAVY: Way = Way::new(Length::Short, Weight::Heavy);

/// All ones if `condition` holds.
#[inline(always)]
const fn all(condition: bool) -> u64 {
    (condition as u64).wrapping_neg()
}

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

/// The states in which `arc` can be heavy in one of these ways, and those in which it can be light.
#[inline(always)]
fn gates(arc: &Arc, ways: Ways, princeps: u64) -> (u64, u64) {
    let anywhere = if arc.coda.lengthens() { ways & !Ways::only(SHORT_HEAVY) } else { ways };
    let heavy = all(anywhere.allows(Weight::Heavy)) | all(ways.allows(Weight::Heavy)) & princeps;
    (heavy, all(ways.allows(Weight::Light)))
}

/// One bit for each metre of the repertoire that the lattice fits, whatever the caller has marked.
#[inline(always)]
pub(crate) fn fitting(lattice: &Lattice) -> u16 {
    /// The metres are lanes of one vector, padded to a multiple of four.
    const LANES: usize = METRES.next_multiple_of(4);
    type Lanes = Table<u64, LANES>;
    macro_rules! lanes {
        (|$metre:ident| $value:expr) => {
            tabulate!(|lane| {
                let $metre = &BUILT_IN[lane % METRES];
                $value
            })
        };
    }
    const HEAVY: Lanes = lanes!(|metre| metre.usual.heavy);
    const LIGHT: Lanes = lanes!(|metre| metre.usual.light);
    const HALF: Lanes = lanes!(|metre| metre.usual.half);
    const PRINCEPS: Lanes = lanes!(|metre| metre.princeps);
    const LAST: Lanes = lanes!(|metre| 1 << metre.last_state());
    const FAMILY: Table<Family, LANES> = lanes!(|metre| metre.family);

    // No arc spans more than four nodes, so eight rows serve in turn.
    let mut rows = Table::<Lanes, 8>::filled(Lanes::filled(0));
    rows[0usize] = Lanes::filled(1);
    let mut reached = 0;
    for arc in lattice.arcs().iter().filter(|arc| arc.form.is_usual()) {
        let ways = Table(
            [Family::Dactylic, Family::Iambic, Family::Lyric].map(|family| arc.usual_ways(family)),
        );
        while reached < arc.to {
            reached += 1;
            rows[reached % 8] = Lanes::filled(0);
        }
        let from = rows[arc.from % 8];
        for (lane, to) in rows[arc.to % 8].0.iter_mut().enumerate() {
            let (heavy, light) = gates(arc, ways[FAMILY[lane] as usize], PRINCEPS[lane]);
            let steps = Steps { heavy: HEAVY[lane], light: LIGHT[lane], half: HALF[lane] };
            *to |= steps.forward(from[lane] & heavy, from[lane] & light);
        }
    }
    let last = rows[lattice.end % 8];
    (0..METRES).fold(0, |fits, lane| fits | u16::from(last[lane] & LAST[lane] != 0) << lane)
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
        Self::admitting(lattice, metre, |arc| arc.open_ways(metre.family))
    }

    #[inline(always)]
    fn admitting(lattice: &'a Lattice, metre: &'a Metre<'a>, ways: impl Fn(&Arc) -> Ways) -> Self {
        let (mut reached, mut viable) = (Table::filled(0), Table::filled(0));
        reached[0usize] = 1;
        viable[lattice.end] = 1 << metre.last_state();
        for arc in lattice.arcs() {
            let (heavy, light) = gates(arc, ways(arc), metre.princeps);
            let from = reached[arc.from];
            let next = metre.usual.forward(from & heavy, from & light);
            reached[arc.to] |= if arc.form == Form::Gap { and_later(from) } else { next };
        }
        for arc in lattice.arcs().iter().rev() {
            let (heavy, light) = gates(arc, ways(arc), metre.princeps);
            let (by_heavy, by_light) = metre.usual.backward(viable[arc.to]);
            let earlier = by_heavy & heavy | by_light & light;
            viable[arc.from] |=
                if arc.form == Form::Gap { and_earlier(viable[arc.to]) } else { earlier };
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
            let (heavy, light) = gates(arc, open & Ways::only(way), self.metre.princeps);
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
    pub(crate) fn stop_liquid_habit(lattice: &'a Lattice, metre: &'a Metre<'a>) -> Option<Weight> {
        let is_test = |arc: &Arc| arc.coda == Coda::StopLiquid && arc.length == Some(Length::Short);
        if !lattice.arcs().iter().any(is_test) {
            return None;
        }
        let solution = Self::admitting(lattice, metre, |arc| arc.usual_ways(metre.family));
        let tests = lattice.arcs().iter().filter(|arc| is_test(arc));
        tests.filter_map(|arc| solution.ways(arc).weight()).next()
    }
}
