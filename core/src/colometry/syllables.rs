//! A verse as the grammar sees it: the ways to divide and weigh it that are not far-fetched.

use crate::cost::Cost;
use crate::mask::{Mask, bit};
use crate::quantity::Weight;
use crate::table::Table;

/// The most slots in a verse.
pub const MAX_SLOTS: u8 = 63;

/// What the end of a verse shows, with the start of the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ending {
    /// Whether a verse follows that it could run on into.
    pub has_next: bool,
    /// Whether a word runs on into that.
    pub is_hyphenated: bool,
    /// Whether its last vowel meets one.
    pub is_hiatus: bool,
    /// Whether its last syllable is surely light if it runs on.
    pub is_light: bool,
}

/// A row of slots, each a vowel or a diphthong. A syllable takes one, or two.
#[derive(Clone, Debug)]
pub struct Syllables {
    pub count: u8,
    /// For one slot and for two, and for each weight, the slots at which such a syllable may begin.
    starts: Table<u64, 4>,
    /// Their costs, in steps of four.
    costs: Table<Table<u8, 4>, 64>,
    /// A bit for each slot that ends a word.
    pub word_ends: u64,
    pub ending: Ending,
}

const fn kind(slots: u8, weight: Weight) -> usize {
    2 * (slots as usize - 1) + weight as usize
}

impl Syllables {
    pub const NONE: Self = Self {
        count: 0,
        starts: Table::filled(0),
        costs: Table::filled(Table::filled(0)),
        word_ends: 0,
        ending: Ending { has_next: false, is_hyphenated: false, is_hiatus: false, is_light: false },
    };

    /// Allows a syllable of one slot or two.
    #[cfg_attr(speed, inline(always))]
    pub fn allow(&mut self, start: u8, slots: u8, weight: Weight, cost: Cost) {
        self.starts[kind(slots, weight)] |= bit(start);
        self.costs[start][kind(slots, weight)] = (cost.0 / 4).min(255) as u8;
        self.count = self.count.max(start + slots);
    }

    /// Calls `visit` with the end and the cost of each syllable of a weight that begins at a slot.
    #[cfg_attr(speed, inline(always))]
    pub fn for_each(&self, start: u8, weight: Weight, mut visit: impl FnMut(u8, Cost)) {
        for slots in [1, 2] {
            if self.starts[kind(slots, weight)].has(start) {
                visit(start + slots, self.cost(start, kind(slots, weight)));
            }
        }
    }

    /// The slots from which one syllable of a weight leads to any of `ends`.
    #[cfg_attr(speed, inline(always))]
    pub fn before(&self, ends: u64, weight: Weight) -> u64 {
        ends >> 1 & self.starts[kind(1, weight)] | ends >> 2 & self.starts[kind(2, weight)]
    }

    /// The cost of the likeliest reading if each syllable costs so much `more`, for two amounts.
    #[cfg_attr(speed, inline(always))]
    pub fn cheapest(&self, more: [Cost; 2]) -> [Cost; 2] {
        let cost = |start: u8, slots| {
            let [light, heavy] =
                [Weight::Light, Weight::Heavy].map(|it| self.cost(start, kind(slots, it)));
            light.min(heavy)
        };
        let (mut here, mut next) = ([Cost::ZERO; 2], [Cost::NEVER; 2]);
        for start in 0..self.count {
            let [one, two] = [1, 2].map(|slots| {
                [here[0] + more[0], here[1] + more[1]].map(|it| it + cost(start, slots))
            });
            (here, next) = ([next[0].min(one[0]), next[1].min(one[1])], two);
        }
        here
    }

    #[cfg_attr(speed, inline(always))]
    fn cost(&self, start: u8, kind: usize) -> Cost {
        if self.starts[kind].has(start) {
            Cost(4 * u16::from(self.costs[start][kind]))
        } else {
            Cost::NEVER
        }
    }

    /// Those of a verse whose weights are certain, but for the last.
    pub fn of_weights(weights: &[Weight]) -> Self {
        let mut all = Self { word_ends: !0, ..Self::NONE };
        for (slot, &weight) in (0..MAX_SLOTS).zip(weights) {
            all.allow(slot, 1, weight, Cost::ZERO);
        }
        match all.count.checked_sub(1).filter(|_| weights.len() == all.count.into()) {
            Some(last) => all.allow(last, 1, Weight::Heavy, Cost::ZERO),
            None => all = Self::NONE,
        }
        all
    }
}
