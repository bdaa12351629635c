//! How metricians divide each metre of the repertoire.

use super::terms::{Caesura, Law, Place};
use crate::metre::MetreId;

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

const AFTER_ONE_METRON: &[(Place, Caesura)] = &[(Place::of(4), Caesura::Median)];
const AFTER_TWO_METRA: &[(Place, Caesura)] = &[(Place::of(8), Caesura::Median)];

const fn halved(gait: Gait, free_feet: usize, caesurae: &'static [(Place, Caesura)]) -> Scheme {
    Scheme { gait, feet: PAIRS, free_feet, caesurae, main: caesurae.len(), laws: &[] }
}

impl Scheme {
    /// The metres of Lesbian song have none.
    pub fn of(metre: MetreId) -> Option<&'static Self> {
        use Gait::*;
        Some(match metre {
            MetreId::Hexameter => &HEXAMETER,
            MetreId::Pentameter => &PENTAMETER,
            MetreId::Trimeter | MetreId::ComicTrimeter => &TRIMETER,
            MetreId::Choliambic => &Self { laws: &[], ..TRIMETER },
            MetreId::IambicTetrameter => &const { halved(Iambic, 6, AFTER_TWO_METRA) },
            MetreId::TrochaicTetrameter => {
                &const { Self { laws: &[Law::Porson], ..halved(Trochaic, 6, AFTER_TWO_METRA) } }
            }
            MetreId::AnapaesticTetrameter => &const { halved(Anapaestic, 7, AFTER_TWO_METRA) },
            MetreId::AnapaesticDimeter => &const { halved(Anapaestic, 4, AFTER_ONE_METRON) },
            MetreId::Paroemiac => &const { halved(Anapaestic, 3, &[]) },
            _ => return None,
        })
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
        for metre in crate::metre::REPERTOIRE {
            assert!(metre.id().and_then(Scheme::of).is_some(), "{}", metre.name());
        }
    }
}
