//! Sets of arcs, and the nodes that they leave and reach.

use core::ops::{BitAnd, BitOr, Not};

use crate::mask::{Mask, bit, bits, next, previous};

/// Room for every [`ArcId`].
pub const MAX_ARCS: usize = 80;

/// Twice the index of a vowel, and one more for the bridge from it to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArcId(pub u8);

impl ArcId {
    #[cfg_attr(speed, inline(always))]
    pub const fn single(vowel: u8) -> Self {
        Self(vowel.wrapping_mul(2))
    }

    #[cfg_attr(speed, inline(always))]
    pub const fn bridge(vowel: u8) -> Self {
        Self(vowel.wrapping_mul(2) | 1)
    }

    #[cfg_attr(speed, inline(always))]
    pub const fn vowel(self) -> u8 {
        self.0 / 2
    }

    #[cfg_attr(speed, inline(always))]
    pub const fn is_bridge(self) -> bool {
        self.0 % 2 == 1
    }
}

impl From<ArcId> for usize {
    #[cfg_attr(speed, inline(always))]
    fn from(id: ArcId) -> Self {
        id.0.into()
    }
}

/// A set of arcs, each at the bit of its [`ArcId::vowel`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arcs {
    pub singles: u64,
    pub bridges: u64,
}

impl Arcs {
    pub const NONE: Self = Self::singles(0);
    pub const ALL: Self = Self { singles: !0, bridges: !0 };

    #[cfg_attr(speed, inline(always))]
    pub const fn singles(singles: u64) -> Self {
        Self { singles, bridges: 0 }
    }

    #[cfg_attr(speed, inline(always))]
    pub const fn bridges(bridges: u64) -> Self {
        Self { singles: 0, bridges }
    }

    /// The set of this one arc, or of none unless `condition` holds.
    #[cfg_attr(speed, inline(always))]
    pub fn only_if(id: ArcId, condition: bool) -> Self {
        let place = bit(id.vowel()) & u64::all_if(condition);
        Self {
            singles: place & u64::all_if(!id.is_bridge()),
            bridges: place & u64::all_if(id.is_bridge()),
        }
    }

    /// These arcs if `condition` holds, and otherwise none.
    #[cfg_attr(speed, inline(always))]
    pub fn when(self, condition: bool) -> Self {
        self & Self { singles: u64::all_if(condition), bridges: u64::all_if(condition) }
    }

    #[cfg_attr(speed, inline(always))]
    pub fn has(self, id: ArcId) -> bool {
        (if id.is_bridge() { self.bridges } else { self.singles }).has(id.vowel())
    }

    #[cfg_attr(speed, inline(always))]
    pub fn is_empty(self) -> bool {
        self.singles | self.bridges == 0
    }
}

impl Iterator for Arcs {
    type Item = ArcId;

    /// Takes out an arc: the singles in order, and then the bridges.
    #[cfg_attr(speed, inline(always))]
    fn next(&mut self) -> Option<ArcId> {
        let is_bridge = self.singles == 0;
        let set = if is_bridge { &mut self.bridges } else { &mut self.singles };
        let vowel = bits(*set).next()?;
        *set &= *set - 1;
        Some(ArcId(2 * vowel + u8::from(is_bridge)))
    }
}

impl BitAnd for Arcs {
    type Output = Self;

    #[cfg_attr(speed, inline(always))]
    fn bitand(self, other: Self) -> Self {
        Self { singles: self.singles & other.singles, bridges: self.bridges & other.bridges }
    }
}

impl BitOr for Arcs {
    type Output = Self;

    #[cfg_attr(speed, inline(always))]
    fn bitor(self, other: Self) -> Self {
        Self { singles: self.singles | other.singles, bridges: self.bridges | other.bridges }
    }
}

impl Not for Arcs {
    type Output = Self;

    #[cfg_attr(speed, inline(always))]
    fn not(self) -> Self {
        Self { singles: !self.singles, bridges: !self.bridges }
    }
}

/// The first halves of the doubtful diphthongs. A bridge from one makes the diphthong whole, and a
/// bridge to or from a neighbour takes in both halves.
#[derive(Clone, Copy, Debug)]
pub struct Halves(pub u64);

impl Halves {
    #[cfg_attr(speed, inline(always))]
    pub fn second(self) -> u64 {
        previous(self.0)
    }

    /// The arcs that leave these nodes.
    #[cfg_attr(speed, inline(always))]
    pub fn leaving(self, nodes: u64) -> Arcs {
        Arcs { singles: nodes, bridges: nodes & !self.second() | previous(nodes & self.0) }
    }

    /// The arcs whose last vowel is one of these.
    #[cfg_attr(speed, inline(always))]
    pub fn ending_with(self, vowels: u64) -> Arcs {
        Arcs { singles: vowels, bridges: next(vowels & !self.0 | next(vowels) & self.0) }
    }

    /// The arcs that reach these nodes.
    #[cfg_attr(speed, inline(always))]
    pub fn reaching(self, nodes: u64) -> Arcs {
        self.ending_with(next(nodes))
    }

    /// The nodes that these arcs leave.
    #[cfg_attr(speed, inline(always))]
    pub fn starts(self, arcs: Arcs) -> u64 {
        arcs.singles | arcs.bridges & !self.second() | next(arcs.bridges & self.second())
    }

    /// The last vowels of these arcs.
    #[cfg_attr(speed, inline(always))]
    pub fn lasts(self, arcs: Arcs) -> u64 {
        let joined = previous(arcs.bridges);
        arcs.singles | joined & !self.0 | previous(joined & self.0)
    }

    /// The nodes that these arcs reach.
    #[cfg_attr(speed, inline(always))]
    pub fn ends(self, arcs: Arcs) -> u64 {
        previous(self.lasts(arcs))
    }

    /// The vowels that these arcs take in.
    #[cfg_attr(speed, inline(always))]
    pub fn vowels(self, arcs: Arcs) -> u64 {
        self.starts(arcs) | arcs.bridges | previous(arcs.bridges) | self.lasts(arcs)
    }

    /// The arcs that take in any of these vowels.
    #[cfg_attr(speed, inline(always))]
    pub fn holding(self, vowels: u64) -> Arcs {
        self.leaving(vowels) | Arcs::bridges(vowels | next(vowels)) | self.ending_with(vowels)
    }
}

/// The arcs that may be light, heavy anywhere, and heavy in the princeps.
#[derive(Clone, Copy, Debug)]
pub struct Gate {
    pub light: Arcs,
    pub heavy: Arcs,
    pub princeps: Arcs,
}

impl Gate {
    pub const SHUT: Self = Self { light: Arcs::NONE, heavy: Arcs::NONE, princeps: Arcs::NONE };
    pub const OPEN: Self = Self { light: Arcs::ALL, heavy: Arcs::ALL, princeps: Arcs::ALL };

    #[cfg_attr(speed, inline(always))]
    pub fn all(self) -> Arcs {
        self.light | self.heavy | self.princeps
    }

    #[cfg_attr(speed, inline(always))]
    pub fn only(self, arcs: Arcs) -> Self {
        Self { light: self.light & arcs, heavy: self.heavy & arcs, princeps: self.princeps & arcs }
    }
}

impl BitOr for Gate {
    type Output = Self;

    #[cfg_attr(speed, inline(always))]
    fn bitor(self, other: Self) -> Self {
        let Self { light, heavy, princeps } = other;
        Self {
            light: self.light | light,
            heavy: self.heavy | heavy,
            princeps: self.princeps | princeps,
        }
    }
}
