//! Where in a metre a syllable may stand.

use core::hint::select_unpredictable as select;

use crate::lattice::Arc;
use crate::prosody::{Coda, Family, Length, Way, Ways, Weight};
use crate::table::{Table, tabulate};

/// Whether a syllable may be light, heavy anywhere, and heavy in the princeps: a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Gate(u8);

/// How many kinds of syllable there are: each coda, after a short, a long and an ambiguous vowel;
/// and last any in a rare form.
pub(super) const KINDS: usize = Coda::ALL.len() * 3 + 1;

#[inline(always)]
pub(super) fn kind_of(arc: &Arc) -> usize {
    let kind = arc.coda as usize * 3 + arc.length.map_or(2, |length| length as usize);
    select(arc.form.is_usual(), kind, KINDS - 1)
}

impl Gate {
    pub const SHUT: Self = Self(0);

    /// The gate of a syllable that is spoken in one of these ways.
    pub const fn new(coda: Coda, ways: Ways) -> Self {
        let lengthened = Way::new(Length::Short, Weight::Heavy);
        let anywhere = ways.without(lengthened, coda.lengthens()).allows(Weight::Heavy);
        let (light, heavy) = (ways.allows(Weight::Light), ways.allows(Weight::Heavy));
        Self(light as u8 | (anywhere as u8) << 1 | (heavy as u8) << 2)
    }

    #[expect(clippy::indexing_slicing, reason = "called at compile time")]
    pub(super) const fn of_kind(kind: usize, family: Family) -> Self {
        if kind >= KINDS - 1 {
            return Self::SHUT;
        }
        let (coda, length) = (Coda::ALL[kind / 3], [Some(Length::Short), Some(Length::Long), None]);
        Self::new(coda, coda.usual_ways(family).and(Ways::of_length(length[kind % 3])))
    }

    /// The gate of `arc` with no rare licence, whatever the caller has marked.
    #[inline(always)]
    pub fn usual(arc: &Arc, family: Family) -> Self {
        static GATES: Table<Gate, { 4 * 64 }> =
            tabulate!(|slot| Gate::of_kind(slot % 64, Family::ALL[slot / 64]));
        GATES[family as usize * 64 + kind_of(arc)]
    }

    /// The gate of `arc` with no rare licence, as the caller allows it.
    #[inline(always)]
    pub fn open(arc: &Arc, family: Family) -> Self {
        if arc.allowed == Ways::ALL { Self::usual(arc, family) } else { Self::bound(arc, family) }
    }

    #[cold]
    fn bound(arc: &Arc, family: Family) -> Self {
        Self::new(arc.coda, arc.open_ways(family))
    }

    /// The states in which the syllable can be heavy, and those in which it can be light.
    #[inline(always)]
    pub const fn states(self, princeps: u64) -> (u64, u64) {
        (self.all_if(1) | self.all_if(2) & princeps, self.all_if(0))
    }

    #[inline(always)]
    const fn all_if(self, bit: u8) -> u64 {
        ((self.0 as i64) << (63 - bit) >> 63) as u64
    }
}
