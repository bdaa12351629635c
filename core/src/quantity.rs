//! The length of a vowel and the weight of a syllable.

use core::ops::{BitAnd, BitOr, Not};

/// The length of a vowel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Length {
    /// As in ε and ο.
    Short,
    /// As in η, ω and the diphthongs.
    Long,
}

impl Length {
    #[cfg_attr(speed, inline(always))]
    pub(crate) const fn long_if(is_long: bool) -> Self {
        if is_long { Self::Long } else { Self::Short }
    }

    /// The name used in output.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Short => "short",
            Self::Long => "long",
        }
    }
}

/// The weight of a syllable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Weight {
    /// Open, with a short vowel.
    Light,
    /// Closed, or with a long vowel.
    Heavy,
}

impl Weight {
    #[cfg_attr(speed, inline(always))]
    pub(crate) const fn heavy_if(is_heavy: bool) -> Self {
        if is_heavy { Self::Heavy } else { Self::Light }
    }

    /// `L` or `H`.
    pub const fn letter(self) -> char {
        match self {
            Self::Light => 'L',
            Self::Heavy => 'H',
        }
    }
}

/// Why an ambiguous vowel is given its length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// The spelling shows it, as crasis does in κἀγώ.
    Spelling,
    /// The laws of the accent demand it.
    Accent,
    /// Every reading that fits the metre agrees on it.
    Metre,
    /// The text marks it, or a constraint gives it.
    User,
    /// The model finds it likelier.
    Model,
}

impl Basis {
    /// Every basis.
    pub const ALL: [Self; 5] = [Self::Spelling, Self::Accent, Self::Metre, Self::User, Self::Model];

    /// The name used in output.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Spelling => "spelling",
            Self::Accent => "accent",
            Self::Metre => "metre",
            Self::User => "user",
            Self::Model => "model",
        }
    }
}

/// One way to pronounce a syllable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Way {
    /// The length of its vowel.
    pub length: Length,
    /// Its weight.
    pub weight: Weight,
}

impl Way {
    /// All four, in the order of [`Way::index`].
    pub const ALL: [Self; 4] = [
        Self::new(Length::Short, Weight::Light),
        Self::new(Length::Short, Weight::Heavy),
        Self::new(Length::Long, Weight::Light),
        Self::new(Length::Long, Weight::Heavy),
    ];

    /// The way with this length and weight.
    pub const fn new(length: Length, weight: Weight) -> Self {
        Self { length, weight }
    }

    /// The way's place in [`Way::ALL`].
    pub const fn index(self) -> usize {
        self.length as usize * 2 + self.weight as usize
    }
}

/// A set of [`Way`]s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ways(u8);

impl Ways {
    /// No way.
    pub const NONE: Self = Self(0);
    /// Every way.
    pub const ALL: Self = Self(0b1111);

    /// The ways of which `holds` is true.
    #[cfg_attr(speed, inline(always))]
    pub fn that(holds: impl Fn(Way) -> bool) -> Self {
        Self(Way::ALL.into_iter().fold(0, |set, way| set | u8::from(holds(way)) << way.index()))
    }

    /// The ways with this length, or all if it is not known.
    #[cfg_attr(speed, inline(always))]
    pub const fn of_length(length: Option<Length>) -> Self {
        // A shift, where a choice among three would be a branch.
        let place = match length {
            Some(length) => length as u8,
            None => 2,
        };
        Self((0b1111_1100_0011u16 >> (4 * place)) as u8 & Self::ALL.0)
    }

    /// The ways with this weight.
    #[cfg_attr(speed, inline(always))]
    pub const fn of_weight(weight: Weight) -> Self {
        Self(0b0101 << weight as u8)
    }

    /// Whether `way` is in the set.
    #[cfg_attr(speed, inline(always))]
    pub const fn contains(self, way: Way) -> bool {
        self.0 >> way.index() & 1 != 0
    }

    /// Whether some way has this weight.
    #[cfg_attr(speed, inline(always))]
    pub const fn allows(self, weight: Weight) -> bool {
        self.0 & Self::of_weight(weight).0 != 0
    }

    /// Whether the set is empty.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The length that all these ways share.
    pub fn length(self) -> Option<Length> {
        [Length::Short, Length::Long]
            .into_iter()
            .find(|&l| self.is_within(Self::of_length(Some(l))))
    }

    /// The weight that all these ways share.
    pub fn weight(self) -> Option<Weight> {
        [Weight::Light, Weight::Heavy].into_iter().find(|&w| self.is_within(Self::of_weight(w)))
    }

    fn is_within(self, other: Self) -> bool {
        !self.is_empty() && self & other == self
    }
}

impl BitAnd for Ways {
    type Output = Self;

    #[cfg_attr(speed, inline(always))]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Ways {
    type Output = Self;

    #[cfg_attr(speed, inline(always))]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for Ways {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0 & Self::ALL.0)
    }
}
