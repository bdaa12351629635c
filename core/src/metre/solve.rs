//! All the readings of a lattice in one metre, with no model. Each pass goes through the metre's
//! elements, and moves a whole set of nodes at each.

use super::compiled::{Metre, Rigour, Steps};
use super::id::MetreId;
use crate::lattice::{Arc, Arcs, Gate, Halves, Lattice};
use crate::mask::{Mask, below, bit, next, previous, spread, spread_back};
use crate::prosody::Coda;
use crate::quantity::{Length, Way, Ways};
use crate::table::{IS_SMALL_MACHINE, Table};

/// What the passes need of a metre.
#[derive(Clone, Copy)]
struct Shape {
    steps: Steps,
    princeps: u64,
    count: u8,
    /// Whether this is a constant, so that each element is worth its own code.
    is_known: bool,
}

impl Shape {
    #[cfg_attr(speed, inline(always))]
    const fn of(metre: &Metre, rigour: Rigour) -> Self {
        Self {
            steps: metre.steps(rigour),
            princeps: metre.princeps(),
            count: metre.count,
            is_known: false,
        }
    }

    const fn known(metre: MetreId) -> Self {
        assert!(metre.metre().count == 12);
        Self { is_known: true, ..Self::of(metre.metre(), Rigour::Usual) }
    }

    #[cfg_attr(speed, inline(always))]
    fn for_each_element(self, mut visit: impl FnMut(u8)) {
        if self.is_known {
            let mut three = inlined!(|first| [visit(first), visit(first + 1), visit(first + 2)]);
            let _ = [three(0), three(3), three(6), three(9)];
        } else {
            for element in 0..self.count {
                visit(element);
            }
        }
    }
}

/// A lattice behind a gate, and the metre to pass it through.
#[derive(Clone, Copy)]
struct Passes {
    shape: Shape,
    gate: Gate,
    halves: Halves,
    gaps: u64,
    end: u8,
}

/// For each state of a metre, the nodes from which the verse's end can be reached.
#[derive(Clone, Debug)]
pub struct Viable(pub Table<u64, 64>);

/// What the readings of a verse in one metre have in common, and where they part.
#[derive(Clone, Copy, Debug)]
pub struct Outline {
    /// The arcs that some reading has as light, as heavy outside the princeps, and as heavy in it.
    pub used: Gate,
    /// The states in which some reading has a syllable.
    pub states: u64,
    /// The nodes that readings pass in different states.
    unsettled: u64,
    /// The nodes that they pass before their end.
    passed: u64,
}

/// How a verse stands to a metre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    Whole,
    /// It is the beginning or the end of a verse.
    Part,
    /// No reading gets past this node.
    BreaksAt(u8),
}

impl Passes {
    #[cfg_attr(speed, inline(always))]
    fn new(lattice: &Lattice, metre: &Metre, rigour: Rigour, gate: Gate) -> Self {
        let Lattice { halves, gaps, end, .. } = *lattice;
        Self { shape: Shape::of(metre, rigour), gate, halves, gaps, end }
    }

    /// Calls `work` with the passes. Most of the arithmetic falls away where the compiler is told
    /// which metre it is and what is absent.
    #[cfg_attr(speed, inline(always))]
    fn specialised<T>(self, metre: Option<MetreId>, mut work: impl FnMut(Self) -> T) -> T {
        let mut in_shape = inlined!(|shape| {
            let plain = Self { shape, halves: Halves(0), gaps: 0, ..self };
            match (self.halves.0, self.gate.all().bridges) {
                (0, 0) => work(Self { gate: self.gate.only(Arcs::singles(!0)), ..plain }),
                (0, _) => work(plain),
                _ => work(Self { halves: self.halves, ..plain }),
            }
        });
        match metre {
            _ if IS_SMALL_MACHINE || self.gaps != 0 => work(self),
            Some(MetreId::Hexameter) => in_shape(const { Shape::known(MetreId::Hexameter) }),
            Some(MetreId::Trimeter) => in_shape(const { Shape::known(MetreId::Trimeter) }),
            _ => in_shape(self.shape),
        }
    }

    /// The arcs that can fill an element by themselves.
    #[cfg_attr(speed, inline(always))]
    fn filling(&self, element: u8) -> Gate {
        let Shape { steps, princeps, .. } = self.shape;
        Gate {
            light: self.gate.light.when(steps.light.has(element)),
            heavy: self.gate.heavy.when((steps.heavy & !princeps).has(element)),
            princeps: self.gate.princeps.when((steps.heavy & princeps).has(element)),
        }
    }

    #[cfg_attr(speed, inline(always))]
    fn backward(&self, Viable(viable): &mut Viable) {
        let Self { shape, halves, gaps, gate, .. } = *self;
        // A lacuna leads to the same state or to any later one.
        let mut later = 0;
        let mut with_gaps = inlined!(|nodes: u64| {
            later |= nodes;
            later = if gaps == 0 { 0 } else { spread_back(later, gaps) };
            nodes | next(later) & gaps
        });
        let mut after = with_gaps(bit(self.end));
        viable[2 * shape.count] = after;
        shape.for_each_element(
            #[cfg_attr(speed, inline(always))]
            |done| {
                let (element, reaching) = (shape.count - 1 - done, halves.reaching(after));
                let (mut arcs, mut halved) = (reaching & self.filling(element).all(), 0);
                if shape.steps.two_light.has(element) {
                    halved = with_gaps(halves.starts(reaching & gate.light));
                    arcs = arcs | halves.reaching(halved) & gate.light;
                }
                after = with_gaps(halves.starts(arcs));
                (viable[2 * element], viable[2 * element + 1]) = (after, halved);
            },
        );
    }

    /// Follows the readings that keep to the `viable` nodes. Also returns where they end.
    #[cfg_attr(speed, inline(always))]
    fn forward(&self, Viable(viable): &Viable) -> (Outline, u64) {
        let Self { shape, halves, gaps, gate, .. } = *self;
        let (mut outline, mut nodes) = (Outline::NONE, viable[0usize] & 1);
        let arrive = inlined!(|outline: &mut Outline, mut nodes: u64, state: u8| {
            if gaps != 0 {
                nodes |=
                    previous(spread(outline.passed | nodes, previous(gaps)) & gaps) & viable[state];
            }
            outline.unsettled |= outline.passed & nodes;
            outline.states |= u64::from(nodes != 0) << (state % 64);
            outline.passed |= nodes;
            halves.leaving(nodes)
        });
        shape.for_each_element(
            #[cfg_attr(speed, inline(always))]
            |element| {
                let leaving = arrive(&mut outline, nodes, 2 * element);
                let onward = halves.reaching(viable[2 * element + 2]);
                let mut used = self.filling(element).only(leaving & onward);
                let mut arcs = used.all();
                if shape.steps.two_light.has(element) {
                    let first = leaving & gate.light & halves.reaching(viable[2 * element + 1]);
                    let second = arrive(&mut outline, halves.ends(first), 2 * element + 1)
                        & gate.light
                        & onward;
                    (used.light, arcs) = (used.light | first | second, arcs | second);
                }
                (outline.used, nodes) = (outline.used | used, halves.ends(arcs));
            },
        );
        (outline, nodes)
    }
}

impl Viable {
    pub const fn new() -> Self {
        Self(Table::filled(0))
    }

    /// Finds the nodes for the arcs that pass `gate`. Returns whether the verse's start is one.
    #[inline(never)]
    pub fn find(&mut self, lattice: &Lattice, metre: &Metre, rigour: Rigour, gate: Gate) -> bool {
        let known = metre.id.filter(|_| rigour == Rigour::Usual);
        Passes::new(lattice, metre, rigour, gate).specialised(
            known,
            #[cfg_attr(speed, inline(always))]
            |it| it.backward(self),
        );
        self.0[0usize].has(0)
    }

    /// The readings that take only the arcs that pass `gate`, and no rare filling.
    #[cfg_attr(speed, inline(always))]
    pub fn outline(&mut self, lattice: &Lattice, metre: &Metre, gate: Gate) -> Outline {
        self.find(lattice, metre, Rigour::Usual, gate);
        self.follow(lattice, metre, gate).0
    }

    #[inline(never)]
    fn follow(&self, lattice: &Lattice, metre: &Metre, gate: Gate) -> (Outline, u64) {
        Passes::new(lattice, metre, Rigour::Usual, gate).specialised(
            metre.id,
            #[cfg_attr(speed, inline(always))]
            |it| it.forward(self),
        )
    }

    /// How a verse stands to a metre.
    pub fn fit(&mut self, lattice: &Lattice, metre: &Metre) -> Fit {
        let gate = lattice.gate(metre.family);
        if self.find(lattice, metre, Rigour::Usual, gate) && lattice.is_whole() {
            return Fit::Whole;
        }
        let may_end_verse = self.0.first(2 * metre.count).iter().any(|nodes| nodes.has(0));
        self.0.0.fill(!0);
        let (Outline { passed, .. }, ends) = self.follow(lattice, metre, gate);
        let reached = passed | ends | previous((passed | ends) & lattice.gaps);
        match lattice.is_whole() && (may_end_verse || passed.has(lattice.end)) {
            true => Fit::Part,
            false => Fit::BreaksAt((reached & below(lattice.end) | 1).ilog2() as u8),
        }
    }
}

impl Outline {
    pub const NONE: Self = Self { used: Gate::SHUT, states: 0, unsettled: 0, passed: 0 };

    /// Whether there is any reading.
    #[cfg_attr(speed, inline(always))]
    pub fn fits(&self) -> bool {
        self.states.has(0)
    }

    /// The arcs that are heavy in some reading.
    #[cfg_attr(speed, inline(always))]
    pub fn heavy(&self) -> Arcs {
        self.used.heavy | self.used.princeps
    }

    /// The vowels that readings make into syllables in different ways.
    #[cfg_attr(speed, inline(always))]
    fn divided_otherwise(&self, halves: Halves) -> u64 {
        let (used, nodes) = (self.used.all(), halves.starts(self.used.all()));
        let passing_node = next(nodes) | nodes & halves.second() | next(next(nodes) & halves.0);
        halves.vowels(Arcs::bridges(used.bridges & passing_node))
    }

    /// The vowels whose syllables, or whose places in the metre, differ among the readings.
    #[cfg_attr(speed, inline(always))]
    pub fn disputed(&self, halves: Halves) -> u64 {
        let beside = halves.leaving(self.unsettled) | halves.reaching(self.unsettled);
        self.divided_otherwise(halves) | halves.vowels(self.used.all() & beside)
    }
}

/// The readings of a lattice in one metre that need no rare licence.
#[derive(Debug)]
pub struct Solution {
    fits: bool,
    /// For each [`Way`], the arcs that some reading speaks so.
    ways: Table<Arcs, 4>,
    /// The arcs that every reading has.
    certain: Arcs,
}

impl Solution {
    /// Solves the lattice in the metre.
    #[inline(never)]
    pub fn new(lattice: &Lattice, metre: &Metre) -> Self {
        let open @ [short_light, short_heavy, long_light, long_heavy] =
            lattice.open_ways(metre.family);
        let outline = Viable::new().outline(lattice, metre, lattice.gate_of(open));
        let Gate { light, heavy, princeps } = outline.used;
        let lengthened = princeps | heavy & !lattice.before(Coda::LENGTHENING);
        Self {
            fits: lattice.is_whole() && outline.fits(),
            ways: Table([
                short_light & light,
                short_heavy & lengthened,
                long_light & light,
                long_heavy & outline.heavy(),
            ]),
            certain: outline.used.all()
                & !lattice.halves.holding(outline.divided_otherwise(lattice.halves)),
        }
    }

    /// Whether any reading fits.
    pub fn fits(&self) -> bool {
        self.fits
    }

    /// The ways in which `arc` is spoken in some reading that fits.
    pub fn ways(&self, arc: &Arc) -> Ways {
        Ways::that(|way| self.ways[way.index()].has(arc.id))
    }

    /// Whether every reading that fits has `arc` as a syllable.
    pub fn is_certain(&self, arc: &Arc) -> bool {
        self.certain.has(arc.id)
    }

    /// The single vowels that every reading has as a syllable of this length.
    pub(crate) fn proved(&self, length: Length) -> u64 {
        let is_other = |way: &Way| way.length != length;
        let other = Way::ALL.into_iter().filter(is_other).map(|way| self.ways[way.index()].singles);
        other.fold(self.certain.singles, |proved, other| proved & !other)
    }
}
