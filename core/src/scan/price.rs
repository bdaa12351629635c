//! From the network's verdicts to the cost of each syllable in each weight.

use core::hint::select_unpredictable as select;

use crate::lattice::{Arc, Lattice, MAX_ARCS};
use crate::model::{Backend, HEADS, Head, Model, Verdict, WIDTH, features};
use crate::prosody::{Basis, Chance, Coda, Family, Length, Way, Ways, Weight};
use crate::table::{Table, tabulate};
use crate::{Cost, Odds, Style};

/// How firmly an accent or a crasis fixes a length. Editions have misprints, and dialects exceptions.
const LAW: Odds = Odds::nats(7.5);
/// The further cost of lengthening a syllable outside the princeps.
const OUT_OF_PRINCEPS: Cost = Cost::nats(3.0);

impl Arc {
    /// Whether the network has a say in the syllable's weight.
    #[inline(always)]
    pub fn is_fork(&self) -> bool {
        /// For each coda, whether it is a fork after a short, a long and an ambiguous vowel.
        static FORKS: Table<[bool; 3], 16> = tabulate!(|index| {
            let coda = Coda::ALL[index % Coda::ALL.len()];
            let short =
                matches!(coda.chance_of_heavy(Family::Lyric, Length::Short), Chance::Learned);
            let long = matches!(coda.chance_of_heavy(Family::Lyric, Length::Long), Chance::Learned);
            [short, long, !matches!(coda, Coda::Closed)]
        });
        let by_length = Table(FORKS[self.coda as usize]);
        self.form.is_learned() | by_length[self.length.map_or(2, |length| length as usize)]
    }

    /// The odds that the vowel is long, before the metre is heard.
    #[inline(always)]
    fn odds_of_long(&self, verdict: &Verdict) -> Odds {
        let by_law = matches!(self.basis, Some(Basis::Accent | Basis::Spelling));
        let (firmness, known) = (select(by_law, LAW, Odds::ALWAYS), self.known_length());
        let odds = select(known == Some(Length::Long), firmness, -firmness);
        select(known.is_some(), odds, verdict.odds(Head::Long))
    }

    /// The cost of each of [`Way::ALL`].
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn costs(&self, verdict: &Verdict, family: Family) -> [Cost; 4] {
        let [short, long] = self.odds_of_long(verdict).costs();
        let learned = verdict.odds(Head::Heavy(family));
        let [short_light, short_heavy] =
            self.coda.chance_of_heavy(family, Length::Short).odds(learned).costs();
        let [long_light, long_heavy] =
            self.coda.chance_of_heavy(family, Length::Long).odds(learned).costs();
        let mut costs =
            [short + short_light, short + short_heavy, long + long_light, long + long_heavy];
        if self.allowed != Ways::ALL {
            for (cost, way) in costs.iter_mut().zip(Way::ALL) {
                *cost = if self.allowed.contains(way) { *cost } else { Cost::NEVER };
            }
        }
        costs
    }
}

/// The network, ready to be asked about one lattice.
pub(super) struct Judge<'a> {
    pub lattice: &'a Lattice,
    pub model: &'a Model<'a>,
    pub backend: Backend,
    pub style: &'a Style,
}

impl Judge<'_> {
    /// Compiled once, though it is called from several places.
    #[inline(never)]
    fn give(&self, arcs: &[u8], verdicts: &mut Table<Verdict, MAX_ARCS>) {
        let Self { lattice, model, backend, style } = *self;
        backend.run(
            #[inline(always)]
            || {
                let style_row = &model.style_row(style);
                // Rows are summed for several forks before any is finished, so that their cache
                // misses overlap.
                for batch in arcs.chunks(8) {
                    let mut sums = [[0; WIDTH]; 8];
                    for (sum, &index) in sums.iter_mut().zip(batch) {
                        *sum =
                            backend.sum(model, style_row, &features(lattice, lattice.arc(index)));
                    }
                    for (sum, &index) in sums.iter().zip(batch) {
                        verdicts[index] = backend.finish(model, sum);
                    }
                }
            },
        );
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
    is_judged: Table<bool, MAX_ARCS>,
    pub of_arc: Table<Price, MAX_ARCS>,
    family: Option<Family>,
}

impl Prices {
    pub const fn new() -> Self {
        Self {
            verdicts: Table::filled(Verdict([0; HEADS])),
            is_judged: Table::filled(false),
            of_arc: Table::filled(Price::FREE),
            family: None,
        }
    }

    /// Makes ready for another lattice.
    #[inline(always)]
    pub fn forget(&mut self) {
        (self.is_judged, self.family) = (Table::filled(false), None);
    }

    /// Runs the network on those of the arcs that are wanted, and have no verdict yet.
    #[inline(always)]
    pub fn judge(&mut self, judge: &Judge, arcs: impl Iterator<Item = (u8, bool)>) {
        let (mut fresh, mut count) = (Table::<u8, MAX_ARCS>::filled(0), 0usize);
        for (index, is_wanted) in arcs {
            let is_own = judge.lattice.arc(index).voiced == index;
            let is_fresh = is_wanted & is_own & !self.is_judged[index];
            self.is_judged[index] |= is_fresh;
            fresh[count] = index;
            count += usize::from(is_fresh);
        }
        if count > 0 {
            self.family = None;
            judge.give(fresh.first(count), &mut self.verdicts);
        }
    }

    /// The verdict on an arc, which is even odds if the network was not asked.
    #[inline(always)]
    fn verdict(&self, index: u8) -> &Verdict {
        select(self.is_judged[index], &self.verdicts[index], &Verdict([0; HEADS]))
    }

    /// Prices every arc as `family` would.
    #[inline(always)]
    pub fn set_family(&mut self, lattice: &Lattice, family: Family) {
        if self.family != Some(family) {
            self.price(lattice, family, u64::MAX);
        }
    }

    /// Prices the arcs that span any of `nodes`, and makes the others free.
    #[inline(never)]
    pub fn price(&mut self, lattice: &Lattice, family: Family, nodes: u64) {
        self.family = (nodes == u64::MAX).then_some(family);
        for (index, arc) in lattice.numbered_arcs() {
            if arc.nodes() & nodes == 0 {
                self.of_arc[index] = Price::FREE;
                continue;
            }
            let [short_light, short_heavy, long_light, long_heavy] =
                arc.costs(self.verdict(arc.voiced), family);
            let misplaced = short_heavy + select(arc.coda.lengthens(), OUT_OF_PRINCEPS, Cost::ZERO);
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
                    arc.form.chance(family).odds(self.verdict(index).odds(Head::Form(family)));
                let [plain, own] = odds.costs();
                price.add(own);
                self.of_arc[arc.rival].add(plain);
            }
            self.of_arc[index] = price;
        }
    }

    /// The costs of the short and the long vowel of `arc`, when its syllable has this weight.
    #[inline(always)]
    pub fn lengths(&self, arc: &Arc, family: Family, weight: Weight) -> [Cost; 2] {
        let [short_light, short_heavy, long_light, long_heavy] =
            arc.costs(self.verdict(arc.voiced), family);
        select(weight == Weight::Heavy, [short_heavy, long_heavy], [short_light, long_light])
    }

    #[inline(always)]
    pub fn odds(&self, arc: &Arc, head: Head) -> Odds {
        self.verdict(arc.voiced).odds(head)
    }
}

impl Price {
    const FREE: Self = Self { light: Cost::ZERO, heavy: Cost::ZERO, heavy_elsewhere: Cost::ZERO };

    #[inline(always)]
    fn add(&mut self, cost: Cost) {
        self.light += cost;
        self.heavy += cost;
        self.heavy_elsewhere += cost;
    }

    /// The last syllable's weight makes no other reading, so the likelier stands for both. The other
    /// is left only for a metre that needs it.
    #[inline(always)]
    fn at_line_end(self) -> Self {
        const LAST_RESORT: Cost = Cost::nats(9.0);
        let (either, other) = (self.light.or(self.heavy), self.light.max(self.heavy) + LAST_RESORT);
        let (light, heavy) = select(self.light < self.heavy, (either, other), (other, either));
        Self { light, heavy, heavy_elsewhere: heavy }
    }
}
