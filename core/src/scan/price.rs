//! From the network's verdicts to the cost of each syllable in each weight.

use crate::lattice::{Arc, Lattice, MAX_ARCS};
use crate::model::{Backend, Head, Model, Verdict, WIDTH, features};
use crate::prosody::{Basis, Chance, Coda, Family, Length, Way, Weight};
use crate::table::Table;
use crate::{Cost, Odds};

/// How firmly an accent or a crasis fixes a length. Editions have misprints, and dialects exceptions.
const LAW: Odds = Odds::nats(7.5);
/// The further cost of lengthening a syllable outside the princeps.
const OUT_OF_PRINCEPS: Cost = Cost::nats(3.0);

impl Arc {
    /// Whether the network has a say in the syllable's weight.
    #[inline(always)]
    pub fn is_fork(&self) -> bool {
        let is_learned = |length| {
            self.length.is_none_or(|known| known == length)
                && self.coda.chance_of_heavy(Family::Lyric, length) == Chance::Learned
        };
        let length_shows = self.length.is_none() & (self.coda != Coda::Closed);
        length_shows | self.form.is_learned() | is_learned(Length::Short) | is_learned(Length::Long)
    }

    /// The odds that the vowel is long, before the metre is heard.
    #[inline(always)]
    fn odds_of_long(&self, verdict: &Verdict) -> Odds {
        let firmness = if matches!(self.basis, Some(Basis::Accent | Basis::Spelling)) {
            LAW
        } else {
            Odds::ALWAYS
        };
        match self.known_length() {
            Some(Length::Long) => firmness,
            Some(Length::Short) => -firmness,
            None => verdict.odds(Head::Long),
        }
    }

    /// The cost of each of [`Way::ALL`].
    #[inline(always)]
    fn costs(&self, verdict: &Verdict, family: Family) -> [Cost; 4] {
        let long = self.odds_of_long(verdict);
        let learned = verdict.odds(Head::Heavy(family));
        Way::ALL.map(
            #[inline(always)]
            |way| {
                let heavy = self.coda.chance_of_heavy(family, way.length).odds(learned);
                let length = if way.length == Length::Long { long } else { -long };
                let weight = if way.weight == Weight::Heavy { heavy } else { -heavy };
                if self.allowed.contains(way) { length.cost() + weight.cost() } else { Cost::NEVER }
            },
        )
    }
}

/// The cost of one arc.
#[derive(Clone, Copy, Debug)]
pub(super) struct Price {
    pub light: Cost,
    pub heavy: Cost,
    /// The cost of being heavy anywhere but in the princeps.
    pub heavy_elsewhere: Cost,
}

/// The network's verdicts on a lattice, and the prices that they give in one family.
#[derive(Clone, Debug)]
pub(super) struct Prices {
    verdicts: Table<Verdict, MAX_ARCS>,
    pub of_arc: Table<Price, MAX_ARCS>,
    family: Option<Family>,
}

impl Prices {
    pub const fn new() -> Self {
        Self {
            verdicts: Table::filled(Verdict([0; crate::model::HEADS])),
            of_arc: Table::filled(Price {
                light: Cost::NEVER,
                heavy: Cost::NEVER,
                heavy_elsewhere: Cost::NEVER,
            }),
            family: None,
        }
    }

    /// Runs the network on every fork, and on every other ambiguous vowel if `all_lengths`.
    #[inline(always)]
    pub fn judge(
        &mut self,
        lattice: &Lattice,
        model: &Model,
        backend: Backend,
        style_row: &[i16; WIDTH],
        all_lengths: bool,
    ) {
        self.family = None;
        let mut forks = Table::<u8, MAX_ARCS>::filled(0);
        let mut count = 0usize;
        for (index, arc) in lattice.numbered_arcs() {
            self.verdicts[index] = Verdict::default();
            forks[count] = index;
            count += usize::from(
                (arc.voiced == index) & (arc.is_fork() | (all_lengths & arc.length.is_none())),
            );
        }
        // Rows are summed for several forks before any is finished, so that their cache misses overlap.
        for batch in forks.0.get(..count).unwrap_or_default().chunks(8) {
            let mut sums = [[0; WIDTH]; 8];
            for (sum, &index) in sums.iter_mut().zip(batch) {
                *sum = backend.sum(model, style_row, &features(lattice, lattice.arc(index)));
            }
            for (sum, &index) in sums.iter().zip(batch) {
                self.verdicts[index] = backend.finish(model, sum);
            }
        }
    }

    /// Prices every arc as `family` would.
    #[inline(always)]
    pub fn set_family(&mut self, lattice: &Lattice, family: Family) {
        if self.family.replace(family) == Some(family) {
            return;
        }
        for (index, arc) in lattice.numbered_arcs() {
            let [short_light, short_heavy, long_light, long_heavy] =
                arc.costs(&self.verdicts[arc.voiced], family);
            let misplaced =
                if arc.coda.lengthens() { short_heavy + OUT_OF_PRINCEPS } else { short_heavy };
            let mut price = Price {
                light: short_light.or(long_light),
                heavy: short_heavy.or(long_heavy),
                heavy_elsewhere: misplaced.or(long_heavy),
            };
            if arc.to == lattice.end {
                price = price.at_line_end();
            }
            if arc.rival != index {
                let odds =
                    arc.form.chance(family).odds(self.verdicts[index].odds(Head::Form(family)));
                price.add(odds.cost());
                self.of_arc[arc.rival].add((-odds).cost());
            }
            self.of_arc[index] = price;
        }
    }

    /// The costs of the short and the long vowel of `arc`, when its syllable has this weight.
    #[inline]
    pub fn lengths(&self, arc: &Arc, family: Family, weight: Weight) -> [Cost; 2] {
        let [short_light, short_heavy, long_light, long_heavy] =
            arc.costs(&self.verdicts[arc.voiced], family);
        if weight == Weight::Heavy { [short_heavy, long_heavy] } else { [short_light, long_light] }
    }

    pub fn odds(&self, arc: &Arc, head: Head) -> Odds {
        self.verdicts[arc.voiced].odds(head)
    }
}

impl Price {
    #[inline(always)]
    fn add(&mut self, cost: Cost) {
        self.light += cost;
        self.heavy += cost;
        self.heavy_elsewhere += cost;
    }

    /// The last syllable's weight makes no other reading, so the likelier stands for both.
    #[inline(always)]
    fn at_line_end(self) -> Self {
        let either = self.light.or(self.heavy);
        let (light, heavy) =
            if self.light < self.heavy { (either, Cost::NEVER) } else { (Cost::NEVER, either) };
        Self { light, heavy, heavy_elsewhere: heavy }
    }
}
