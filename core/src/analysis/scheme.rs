//! How metricians divide each metre of the repertoire.

use super::{Caesura, Law, Place};
use crate::Metre;
use crate::metre::REPERTOIRE;

/// Where a metre has its longs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gait {
    Dactylic,
    Iambic,
    Trochaic,
    Anapaestic,
}

#[derive(Debug)]
pub(super) struct Scheme {
    pub gait: Gait,
    /// One bit for each element that begins a foot.
    pub feet: u32,
    /// How many feet, from the first, are free enough to tell one type of line from another.
    pub free_feet: usize,
    /// The named breaks. Those that can be the main one stand first, the likeliest in front.
    pub caesurae: &'static [(Place, Caesura)],
    pub main: usize,
    pub laws: &'static [Law],
}

const PAIRS: u32 = 0x5555_5555;

const HEXAMETER: Scheme = Scheme {
    gait: Gait::Dactylic,
    feet: PAIRS,
    free_feet: 5,
    caesurae: &[
        (Place::half_past(5), Caesura::Trochaic),
        (Place::of(5), Caesura::Penthemimeral),
        (Place::of(7), Caesura::Hephthemimeral),
        (Place::of(3), Caesura::Trithemimeral),
        (Place::of(8), Caesura::Bucolic),
    ],
    main: 3,
    laws: &[Law::Hermann, Law::MeyerFirst, Law::MeyerSecond, Law::MeyerThird, Law::Naeke],
};

const PENTAMETER: Scheme = Scheme {
    feet: 0b10_1011_0101,
    ..halved(Gait::Dactylic, 2, &[(Place::of(5), Caesura::Median)])
};

const TRIMETER: Scheme = Scheme {
    gait: Gait::Iambic,
    feet: PAIRS,
    free_feet: 5,
    caesurae: &[
        (Place::of(5), Caesura::Penthemimeral),
        (Place::of(7), Caesura::Hephthemimeral),
        (Place::of(6), Caesura::Median),
    ],
    main: 3,
    laws: &[Law::Porson],
};

const AFTER_TWO_METRA: &[(Place, Caesura)] = &[(Place::of(8), Caesura::Median)];

const fn halved(gait: Gait, free_feet: usize, caesurae: &'static [(Place, Caesura)]) -> Scheme {
    Scheme { gait, feet: PAIRS, free_feet, caesurae, main: caesurae.len(), laws: &[] }
}

static SCHEMES: [(&str, Scheme); 10] = [
    ("hexameter", HEXAMETER),
    ("pentameter", PENTAMETER),
    ("trimeter", TRIMETER),
    ("comic-trimeter", TRIMETER),
    ("choliambic", Scheme { laws: &[], ..TRIMETER }),
    ("iambic-tetrameter", halved(Gait::Iambic, 6, AFTER_TWO_METRA)),
    (
        "trochaic-tetrameter",
        Scheme { laws: &[Law::Porson], ..halved(Gait::Trochaic, 6, AFTER_TWO_METRA) },
    ),
    ("anapaestic-tetrameter", halved(Gait::Anapaestic, 7, AFTER_TWO_METRA)),
    ("anapaestic-dimeter", halved(Gait::Anapaestic, 4, &[(Place::of(4), Caesura::Median)])),
    ("paroemiac", halved(Gait::Anapaestic, 3, &[])),
];

impl Scheme {
    /// A caller's own metre has none, whatever it is called.
    pub fn of(metre: &Metre) -> Option<&'static Self> {
        let (_, scheme) = SCHEMES.iter().find(|(name, _)| *name == metre.name())?;
        REPERTOIRE.iter().any(|known| core::ptr::eq(known, metre)).then_some(scheme)
    }

    pub fn begins_foot(&self, element: u8) -> bool {
        self.feet >> (element % 32) & 1 != 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_metre_of_the_repertoire_has_a_scheme() {
        for metre in &REPERTOIRE {
            assert!(Scheme::of(metre).is_some(), "{}", metre.name());
        }
    }
}
