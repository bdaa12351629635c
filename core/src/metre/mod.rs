//! Metres as data.
//!
//! A metre is a row of elements, each filled by a heavy syllable, a light one or two light ones.
//! Its automaton has state 2e before element e, and 2e + 1 between the halves of a resolved one,
//! so every step is a shift and a mask. The notation:
//!
//! | Sign | Meaning |
//! | --- | --- |
//! | `-` | long |
//! | `u` | short |
//! | `x` | anceps: long or short |
//! | `w` | biceps: two shorts or a long |
//! | `(-93 uu7)` | any of `-`, `u` and `uu`, in these proportions; with no numbers, evenly |
//! | `\|` | a word usually ends here |
//!
//! Spaces mean nothing. The last element also takes one syllable of either weight.

mod fitting;
mod gate;
mod notation;
mod repertoire;
mod solve;

pub(crate) use fitting::fitting;
pub(crate) use gate::Gate;
pub use notation::NotationError;
pub(crate) use repertoire::{COMIC, DIMETER, HEXAMETER, METRES, PAROEMIAC, PENTAMETER, TRAGIC};
pub use repertoire::{Choice, REPERTOIRE};
pub use solve::Solution;
pub(crate) use solve::{Fit, and_earlier};

use crate::table::Table;
use crate::{Cost, Family, Weight};

/// The most elements that a metre can have.
pub const MAX_ELEMENTS: usize = 31;

/// Fillings and licences that cost this much are rare.
pub(crate) const RARE: Cost = Cost::nats(5.5);

/// What it costs to fill one element in each way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Element {
    pub heavy: Cost,
    pub light: Cost,
    pub two_light: Cost,
    /// The cost if no word ends here.
    pub run_on: Cost,
}

/// The states in which each kind of step can be taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Steps {
    pub heavy: u64,
    pub light: u64,
    /// Either half of a resolved element.
    pub half: u64,
}

impl Steps {
    /// The states after one syllable. `heavy` and `light` are the states from which it may be so.
    #[inline(always)]
    pub const fn forward(self, heavy: u64, light: u64) -> u64 {
        (heavy & self.heavy | light & self.light) << 2 | (light & self.half) << 1
    }

    /// The states from which a heavy syllable leads into `states`, and those for a light one.
    #[inline(always)]
    pub const fn backward(self, states: u64) -> (u64, u64) {
        (states >> 2 & self.heavy, states >> 2 & self.light | states >> 1 & self.half)
    }
}

/// A metre, compiled from its notation.
///
/// ```
/// use arsis_core::{Family, Metre};
///
/// const GLYCONIC: Metre = match Metre::new("glyconic", Family::Lyric, "x x - u u - u -") {
///     Ok(metre) => metre,
///     Err(_) => panic!("the notation is wrong"),
/// };
/// assert_eq!(GLYCONIC.elements(), 8);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Metre<'a> {
    name: &'a str,
    family: Family,
    count: u8,
    pub(crate) fillings: Table<Element, MAX_ELEMENTS>,
    /// The steps that are not rare, and all steps.
    pub(crate) usual: Steps,
    pub(crate) any: Steps,
    /// The states before an element that is long by nature, where a syllable may be lengthened.
    pub(crate) princeps: u64,
    /// The cost of the likeliest pattern.
    pub(crate) cheapest: Cost,
}

impl<'a> Metre<'a> {
    /// The name used in output.
    pub const fn name(&self) -> &'a str {
        self.name
    }

    /// The family whose licences it takes.
    pub const fn family(&self) -> Family {
        self.family
    }

    /// How many elements it has.
    pub const fn elements(&self) -> usize {
        self.count as usize
    }

    /// Whether syllables of these weights fill the metre.
    pub fn accepts(&self, pattern: impl IntoIterator<Item = Weight>) -> bool {
        let step = |states, weight| match weight {
            Weight::Heavy => self.any.forward(states, 0),
            Weight::Light => self.any.forward(0, states),
        };
        pattern.into_iter().fold(1, step) >> self.last_state() & 1 != 0
    }

    /// Whether so many written vowels are enough to fill the metre.
    #[inline(always)]
    pub(crate) const fn could_hold(&self, vowels: u8) -> bool {
        vowels >= self.count
    }

    #[inline(always)]
    pub(crate) const fn last_state(&self) -> u8 {
        2 * self.count
    }
}
