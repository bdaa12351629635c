//! The best name for a verse in each genre, all found in one pass.

use super::parse::Parse;
use super::syllables::Syllables;
use crate::cost::Cost;
use crate::mask::{Mask, below, bit, bits, count};
use crate::metre::{ByGenre, Colometry, Genre, Place, Steps, TERMS, for_each_shape};
use crate::quantity::Weight::{Heavy, Light};
use crate::table::{Table, array_of};

const FREE: usize = Genre::Free as usize;
/// What song's freedom costs: so much a syllable, and so much for the line's length.
const FREE_SYLLABLE: Cost = Cost::nats(0.69);
const FREE_LENGTH: Cost = Cost::nats(2.5);
/// A way that falls so far behind freedom is given up.
const HOPELESS: Cost = Cost::nats(5.0);
/// Nothing shorter is a colon.
const FEWEST_SLOTS: u8 = 3;
/// How common each genre is, in the order of their numbers.
const SHARES: ByGenre<u16> = Table([26, 10, 7, 2, 9, 10, 6, 24, 8, 18, 10, 4, 10, 16, 0, 0]);
/// A verse votes for the genres that cost it at most so much more than its best.
const PLAUSIBLE: Cost = Cost::nats(1.3);
/// What its votes count for among the [`SHARES`], by its distance from the verse that is read.
const VOTES: [u16; Genres::REACH] = [120, 100, 70, 50, 40, 30];

/// A set of genres.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Genres(pub u16);

impl Genres {
    /// How many verses on each side make a genre likelier.
    pub const REACH: usize = 6;

    pub const fn of(genre: Genre) -> Self {
        Self(1 << genre as u8)
    }

    /// The prior cost of each genre, given those of the two verses at each distance.
    pub fn priors(mut neighbours: impl FnMut(usize) -> [Self; 2]) -> ByGenre<Cost> {
        let mut shares = SHARES;
        for (distance, votes) in (1..).zip(VOTES) {
            for Self(genres) in neighbours(distance) {
                let share = votes.checked_div(count(genres.into()).into()).unwrap_or(0);
                bits(genres.into()).for_each(|genre| shares[genre] += share);
            }
        }
        // However strong a habit, any line may be corrupt or beyond the grammar.
        shares[FREE] = shares[FREE].max(shares.0.iter().sum::<u16>() / 25);
        let total = shares.0.iter().sum::<u16>().into();
        Table(array_of(|genre| Cost::of_share(shares[genre].into(), total)))
    }
}

/// A verse, and what it would be in each genre.
#[derive(Clone, Debug)]
pub struct Survey {
    pub syllables: Syllables,
    /// The cost of its best reading, above that of its likeliest weights.
    pub costs: ByGenre<Cost>,
    pub names: Table<Colometry, { FREE + 1 }>,
    /// The cost of those weights.
    pub natural: Cost,
}

/// For each slot and genre: the cost of the best way there, its last term and where that begins.
type Chart = Table<ByGenre<u32>, 64>;

impl Survey {
    pub const NONE: Self = Self {
        syllables: Syllables::NONE,
        costs: Table::filled(Cost::NEVER),
        names: Table::filled(Colometry::NONE),
        natural: Cost::ZERO,
    };

    /// Fills in the rest from the syllables.
    #[cfg_attr(speed, inline(always))]
    pub fn complete(&mut self) {
        let mut chart: Chart = Table([Table([0; 16]); 64]);
        for cells in chart.0.iter_mut().take(usize::from(self.syllables.count) + 1).skip(1) {
            *cells = Table::filled(u32::MAX);
        }
        let free;
        [self.natural, free] = self.syllables.cheapest([Cost::ZERO, FREE_SYLLABLE]);
        if self.syllables.count >= FEWEST_SLOTS {
            fill(&mut chart, &self.syllables, self.natural);
        }
        // A host may give memory that is all zeros.
        (self.costs, self.names[FREE]) = (Table::filled(Cost::NEVER), Colometry::NONE);
        for genre in 0..FREE {
            let (mut name, mut slot) = (Some(Colometry::NONE), self.syllables.count);
            let cost = Cost((chart[slot][genre] >> 16) as u16);
            while slot > 0 && cost != Cost::NEVER {
                let [start, term, ..] = chart[slot][genre].to_le_bytes();
                (name, slot) = (name.and_then(|it| it.after(term.into())), start.min(slot - 1));
            }
            let name = name.filter(|it| !it.is_empty());
            self.costs[genre] = name.map_or(Cost::NEVER, |_| cost - self.natural);
            self.names[genre] = name.unwrap_or(Colometry::NONE);
        }
        self.costs[Genre::Epitrite as usize] += self.names[Genre::Epitrite as usize].surcharge();
        self.costs[FREE] = free - self.natural + FREE_LENGTH;
    }

    /// The genres that the verse could well be in, by its own showing.
    pub fn genres(&self) -> Genres {
        let least = self.costs.0.iter().copied().min().unwrap_or_default();
        let plausible = (0..=FREE).filter(|&genre| self.costs[genre] <= least + PLAUSIBLE);
        Genres(plausible.fold(0, |all, genre| all | 1 << genre))
    }

    /// The likeliest genre among those that give another name than `other`.
    pub fn likeliest(&self, priors: &ByGenre<Cost>, other: Option<&Colometry>) -> usize {
        let genres = (0..=FREE).filter(|&genre| Some(&self.names[genre]) != other);
        genres.min_by_key(|&genre| self.costs[genre] + priors[genre]).unwrap_or(FREE)
    }

    /// The cost of the verse's having a name, in whatever genre. With no terms it is unanalysed.
    pub fn cost_as(&self, name: &Colometry, priors: &ByGenre<Cost>) -> Cost {
        if name.is_empty() {
            return self.costs[FREE] + priors[FREE];
        }
        let prices = name.prices();
        let filling = match (0..FREE).find(|&genre| self.names[genre] == *name) {
            Some(genre) => self.costs[genre] - prices[genre],
            None => {
                Parse::of(name, &self.syllables).map_or(Cost::NEVER, |it| it.cost - self.natural)
            }
        };
        let genres = (0..FREE).map(|genre| prices[genre] + priors[genre]);
        filling + genres.filter(|&it| it != Cost::NEVER).fold(Cost::NEVER, Cost::or)
    }
}

/// The slots at which a term could begin.
#[cfg_attr(speed, inline(always))]
fn starts(place: Place, steps: Steps, elements: u8, verse: &Syllables) -> u64 {
    let mut slots = if matches!(place, Place::Last | Place::Whole) { bit(verse.count) } else { !0 };
    for element in (0..elements).rev() {
        let (heavy, light) = (verse.before(slots, Heavy), verse.before(slots, Light));
        slots = heavy & u64::all_if(steps.heavy.has(element))
            | light & u64::all_if(steps.light.has(element))
            | verse.before(light, Light) & u64::all_if(steps.two_light.has(element));
        if slots == 0 {
            break;
        }
    }
    slots & if place == Place::Whole { 1 } else { below(verse.count) }
}

#[cfg_attr(speed, inline(always))]
fn fill(chart: &mut Chart, verse: &Syllables, natural: Cost) {
    const { assert!(TERMS.len() <= 64) };
    // A term is priced only where it could begin.
    let mut beginning = Table::<u64, 64>::filled(0);
    let mut index = 0;
    for_each_shape(
        #[cfg_attr(speed, inline(always))]
        |place, steps, elements| {
            bits(starts(place, steps, elements, verse))
                .for_each(|slot| beginning[slot] |= bit(index));
            index += 1;
        },
    );
    for start in 0..verse.count {
        let so_far = chart[start].0.map(|cell| Cost((cell >> 16) as u16));
        for index in bits(beginning[start]) {
            let Some(term) = TERMS.get(usize::from(index)) else { continue };
            let costs: ByGenre<Cost> =
                Table(array_of(|genre| Table(so_far)[genre] + term.prices[genre]));
            let free = Cost(FREE_SYLLABLE.0 * u16::from(start + term.elements()));
            if costs.0.into_iter().fold(Cost::NEVER, Cost::min) > natural + free + HOPELESS {
                continue;
            }
            let mut parses = Parse::from(start);
            Parse::extend(&mut parses, term, verse);
            let may_go_on = matches!(term.place, Place::Anywhere | Place::Closing);
            for parse in parses.iter().filter(|it| may_go_on || it.at == verse.count) {
                let link = u32::from(index) << 8 | u32::from(start);
                for (cell, cost) in chart[parse.at].0.iter_mut().zip(costs.0) {
                    *cell = (u32::from((cost + parse.cost).0) << 16 | link).min(*cell);
                }
            }
        }
    }
}
