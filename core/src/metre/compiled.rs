//! A metre as the costs of its elements, and as the steps of an automaton.

use super::id::MetreId;
use crate::cost::Cost;
use crate::licence::Family;
use crate::quantity::Weight;
use crate::table::Table;

/// The most elements that a metre can have.
pub const MAX_ELEMENTS: usize = 31;

/// Fillings and licences that cost this much are rare.
pub const RARE: Cost = Cost::nats(5.5);

/// How much a metre allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rigour {
    /// No rare licence or filling.
    Usual,
    /// Anything that has a price.
    Any,
}

/// What it costs to fill one element in each way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Element {
    pub heavy: Cost,
    pub light: Cost,
    pub two_light: Cost,
}

/// The elements that can be filled in each way, with a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Steps {
    pub heavy: u64,
    pub light: u64,
    pub two_light: u64,
}

impl Steps {
    /// The states after one more syllable, which may be `heavy` and `light` at those elements.
    /// States are the elements that are to be filled next, and those that are half filled.
    #[cfg_attr(speed, inline(always))]
    pub const fn forward(self, [next, halved]: [u64; 2], heavy: u64, light: u64) -> [u64; 2] {
        let filled = next & (heavy & self.heavy | light & self.light) | halved & light;
        [filled << 1, next & light & self.two_light]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Metre<'a> {
    pub(super) name: &'a str,
    pub(super) id: Option<MetreId>,
    pub(super) family: Family,
    pub(crate) count: u8,
    pub(crate) most_syllables: u8,
    pub(crate) fillings: Table<Element, MAX_ELEMENTS>,
    /// The steps at each [`Rigour`].
    pub(super) steps: Table<[u32; 3], 2>,
    /// The elements that are long by nature, where a syllable may be lengthened.
    pub(super) princeps: u32,
    /// Those at which a word usually ends.
    pub(crate) word_ends: u32,
    /// The cost of the likeliest pattern.
    pub(crate) cheapest: Cost,
}

impl<'a> Metre<'a> {
    /// The name used in output.
    pub const fn name(&self) -> &'a str {
        self.name
    }

    /// Which metre it is, if it is built in.
    pub const fn id(&self) -> Option<MetreId> {
        self.id
    }

    /// The family whose licences it takes.
    pub const fn family(&self) -> Family {
        self.family
    }

    /// How many elements it has.
    pub const fn elements(&self) -> usize {
        self.count as usize
    }

    /// Whether an element may be a heavy syllable, a light one, and two light ones.
    pub fn allows(&self, element: usize) -> [bool; 3] {
        let Element { heavy, light, two_light } = self.fillings[element];
        [heavy, light, two_light].map(|cost| cost != Cost::NEVER)
    }

    /// Whether syllables of these weights fill the metre.
    pub fn accepts(&self, pattern: impl IntoIterator<Item = Weight>) -> bool {
        let step = |states, weight| match weight {
            Weight::Heavy => self.steps(Rigour::Any).forward(states, !0, 0),
            Weight::Light => self.steps(Rigour::Any).forward(states, 0, !0),
        };
        let [next, _] = pattern.into_iter().fold([1, 0], step);
        next >> (self.count % 64) & 1 != 0
    }

    #[cfg_attr(speed, inline(always))]
    pub(crate) const fn steps(&self, rigour: Rigour) -> Steps {
        let [heavy, light, two_light] = self.steps.at(rigour as usize);
        Steps { heavy: heavy as u64, light: light as u64, two_light: two_light as u64 }
    }

    #[cfg_attr(speed, inline(always))]
    pub(crate) const fn princeps(&self) -> u64 {
        self.princeps as u64
    }
}
