//! From the network's verdicts to the cost of each syllable in each weight.

use super::verdicts::Verdicts;
use crate::cost::{Cost, Odds};
use crate::lattice::{Arc, ArcId, Arcs, Form, Gate, Lattice, MAX_ARCS};
use crate::licence::Family;
use crate::mask::{Mask, bits};
use crate::model::{Head, Verdict};
use crate::prosody::Coda;
use crate::quantity::{Basis, Length, Way, Ways};
use crate::table::{IS_SMALL_MACHINE, Table, array_of, tabulate};

/// How firmly an accent or a crasis fixes a length. Editions have misprints, and dialects exceptions.
const LAW: Odds = Odds::nats(7.5);
/// The further cost of lengthening a syllable outside the princeps.
const OUT_OF_PRINCEPS: Cost = Cost::nats(3.0);

/// The cost of each of [`Way::ALL`], from the odds of a long vowel and those that the model gives
/// to a heavy syllable.
#[cfg_attr(speed, inline(always))]
const fn costs_of_ways(coda: Coda, family: Family, long: Odds, heavy: Odds) -> [Cost; 4] {
    let [short, long] = long.costs();
    let learned = heavy.costs();
    let [short_light, short_heavy] = coda.costs_of_weights(family, Length::Short, learned);
    let [long_light, long_heavy] = coda.costs_of_weights(family, Length::Long, learned);
    [short.and(short_light), short.and(short_heavy), long.and(long_light), long.and(long_heavy)]
}

/// The cost of each of [`Way::ALL`] for an arc.
#[cfg_attr(speed, inline(always))]
pub fn costs(arc: &Arc, verdict: &Verdict, family: Family) -> [Cost; 4] {
    let by_law = matches!(arc.basis, Some(Basis::Accent | Basis::Spelling));
    let firmness = if by_law { LAW } else { Odds::ALWAYS };
    let known = arc.known_length().map(|it| if it == Length::Long { firmness } else { -firmness });
    let (long, heavy) =
        (known.unwrap_or(verdict.odds(Head::Long)), verdict.odds(Head::Heavy(family)));
    let mut costs = costs_of_ways(arc.coda, family, long, heavy);
    if arc.allowed != Ways::ALL {
        for (cost, way) in costs.iter_mut().zip(Way::ALL) {
            *cost = if arc.allowed.contains(way) { *cost } else { Cost::NEVER };
        }
    }
    costs
}

/// The same for weighing a vowel whose length is given. A weight that would have had that length
/// anyway costs what it did, so that marking a reading's own lengths leaves it the best.
#[inline(never)]
fn costs_if_given(arc: &Arc, verdict: &Verdict, family: Family) -> [Cost; 4] {
    let basis = Some(if arc.length.is_some() { Basis::Accent } else { Basis::Model });
    let free = Table(costs(&Arc { allowed: Ways::ALL, basis, ..*arc }, verdict, family));
    let is_allowed = |way: usize| arc.allowed.contains(Table(Way::ALL)[way]);
    let is_kept = |way: usize| is_allowed(way) || is_allowed(way ^ 2) && free[way ^ 2] <= free[way];
    let kept = Table::<Cost, 4>(array_of(|way| if is_kept(way) { free[way] } else { Cost::NEVER }));
    // Above zero, sums of two costs stay exact.
    let least = kept.0.into_iter().fold(Cost::NEVER, Cost::min) - Cost::nats(0.7);
    array_of(|way| if kept[way] == Cost::NEVER { kept[way] } else { kept[way] - least })
}

/// The cost of one arc.
#[derive(Clone, Copy, Debug)]
pub struct Price {
    pub light: Cost,
    /// The costs of being heavy anywhere, and in the princeps.
    pub heavy: Cost,
    pub princeps: Cost,
}

impl Price {
    const FREE: Self = Self { light: Cost::ZERO, heavy: Cost::ZERO, princeps: Cost::ZERO };

    #[cfg_attr(speed, inline(always))]
    const fn new(
        coda: Coda,
        [short_light, short_heavy, long_light, long_heavy]: [Cost; 4],
    ) -> Self {
        let misplaced =
            short_heavy.and(if coda.lengthens() { OUT_OF_PRINCEPS } else { Cost::ZERO });
        let (heavy, princeps) = (misplaced.or(long_heavy), short_heavy.or(long_heavy));
        Self { light: short_light.or(long_light), heavy, princeps }
    }

    /// That of a single vowel which is no fork, and which the caller has not bound.
    #[cfg_attr(speed, inline(always))]
    fn of_plain(lattice: &Lattice, vowel: u8, family: Family) -> Self {
        const ODDS: [Odds; 4] = [Odds::NEVER, Odds::ALWAYS, Odds(-LAW.0), LAW];
        static PRICES: Table<Price, 256> = tabulate!(|index| {
            let (family, coda) =
                (Family::ALL[index / 64], Coda::ALL[index / 4 % 16 % Coda::ALL.len()]);
            Price::new(coda, costs_of_ways(coda, family, ODDS[index % 4], Odds(0)))
        });
        let length = 2 * usize::from(lattice.ambiguous.has(vowel))
            + usize::from(lattice.known[1].has(vowel));
        PRICES[64 * family as usize + 4 * lattice.codas.at(vowel) + length]
    }

    /// That of any arc. The network's verdicts count for those that are `asked`.
    #[inline(never)]
    pub fn of(
        lattice: &Lattice,
        id: ArcId,
        verdicts: &Verdicts,
        asked: Arcs,
        family: Family,
    ) -> Self {
        // The compiler is told of the commonest case.
        match IS_SMALL_MACHINE || id.is_bridge() || lattice.is_bound {
            true => Self::of_arc(lattice, &lattice.arc(id), verdicts, asked, family),
            false => Self::of_arc(
                lattice,
                &lattice.arc(ArcId::single(id.vowel() % 64)),
                verdicts,
                asked,
                family,
            ),
        }
    }

    #[cfg_attr(speed, inline(always))]
    fn of_arc(
        lattice: &Lattice,
        arc: &Arc,
        verdicts: &Verdicts,
        asked: Arcs,
        family: Family,
    ) -> Self {
        let verdict = verdicts.on(arc.voiced, asked);
        let mut price = Self::new(
            arc.coda,
            match arc.basis {
                Some(Basis::User) => costs_if_given(arc, verdict, family),
                _ => costs(arc, verdict, family),
            },
        );
        if arc.to == lattice.end {
            price = price.at_line_end();
        }
        let of_form = inlined!(|form: Form, id| form
            .chance(family)
            .odds(verdicts.on(id, asked).odds(Head::Form(family)))
            .costs());
        let mut more =
            if arc.form == Form::Plain { Cost::ZERO } else { of_form(arc.form, arc.id)[1] };
        // A plain arc pays for being neither divided nor joined to the next.
        if arc.form == Form::Plain && arc.id.is_bridge() && asked.singles.has(arc.from) {
            let form = if lattice.undotted.has(arc.from) { Form::Undotted } else { Form::Divided };
            more += of_form(form, ArcId::single(arc.from))[0];
        }
        if arc.form == Form::Plain && (lattice.joins.synizesis & asked.bridges).has(arc.to - 1) {
            more += of_form(Form::Synizesis, ArcId::bridge(arc.to - 1))[0];
        }
        Self {
            light: price.light + more,
            heavy: price.heavy + more,
            princeps: price.princeps + more,
        }
    }

    /// The last syllable's weight makes no other reading, so the likelier stands for both. The other
    /// is left only for a metre that needs it.
    #[cfg_attr(speed, inline(always))]
    fn at_line_end(self) -> Self {
        const LAST_RESORT: Cost = Cost::nats(9.0);
        let Self { light, princeps: heavy, .. } = self;
        let (either, other) = (light.or(heavy), light.max(heavy) + LAST_RESORT);
        let (light, heavy) = if light <= heavy { (either, other) } else { (other, either) };
        Self { light, heavy, princeps: heavy }
    }

    /// The same, less the weights that `gate` shuts out.
    #[cfg_attr(speed, inline(always))]
    pub fn behind(self, gate: &Gate, id: ArcId) -> Self {
        let only = |arcs: Arcs, cost| if arcs.has(id) { cost } else { Cost::NEVER };
        let (heavy, princeps) = (only(gate.heavy, self.heavy), only(gate.princeps, self.princeps));
        Self { light: only(gate.light, self.light), heavy, princeps }
    }
}

/// An arc, as the search sees it.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub id: ArcId,
    pub from: u8,
    pub to: u8,
    pub price: Price,
}

/// The arcs of a lattice with their prices in one family, in the order of their ends.
#[derive(Clone, Debug)]
pub struct Edges {
    list: Table<Edge, MAX_ARCS>,
    count: u8,
}

impl Edges {
    pub const fn new() -> Self {
        Self {
            list: Table::filled(Edge { id: ArcId(0), from: 0, to: 0, price: Price::FREE }),
            count: 0,
        }
    }

    #[cfg_attr(speed, inline(always))]
    pub fn all(&self) -> &[Edge] {
        self.list.first(self.count)
    }

    pub fn all_mut(&mut self) -> &mut [Edge] {
        self.list.0.get_mut(..self.count.into()).unwrap_or_default()
    }

    /// The nodes at which they begin and end.
    #[cfg_attr(speed, inline(always))]
    pub fn span(&self) -> [u8; 2] {
        self.all()
            .first()
            .zip(self.all().last())
            .map_or([0; 2], |(first, last)| [first.from, last.to])
    }

    #[cfg_attr(speed, inline(always))]
    pub fn get(&self, index: u8) -> &Edge {
        &self.list[index]
    }

    /// Lists the `arcs`. Those that are not `priced` are free; of the rest, the forks must have
    /// their verdicts.
    #[inline(never)]
    pub fn list(
        &mut self,
        lattice: &Lattice,
        verdicts: &Verdicts,
        family: Family,
        arcs: Arcs,
        priced: Arcs,
    ) {
        let asked = lattice.forks() & priced;
        let special = asked.singles
            | lattice.joins.synizesis
            | lattice.halves.second()
            | 1 << (lattice.end.wrapping_sub(1) % 64);
        let special = if lattice.is_bound { !0 } else { special };
        let (bridged, mut count) = (lattice.halves.lasts(Arcs::bridges(arcs.bridges)), 0usize);
        for last in bits(lattice.halves.lasts(arcs)) {
            let mut add = inlined!(|id: ArcId, from: u8| {
                let price = match priced.has(id) {
                    true if IS_SMALL_MACHINE || id.is_bridge() || special.has(last) => {
                        Price::of(lattice, id, verdicts, asked, family)
                    }
                    true => Price::of_plain(lattice, last, family),
                    false => Price::FREE,
                };
                (self.list[count], count) = (Edge { id, from, to: last + 1, price }, count + 1);
            });
            if bridged.has(last) {
                let ids = lattice.ending_with(last).filter(|&id| arcs.has(id));
                ids.for_each(|id| add(id, lattice.nodes(id)[0]));
            } else {
                add(ArcId::single(last), last);
            }
        }
        self.count = count as u8;
    }

    /// The gate of the weights that cost less than `bound`.
    pub fn cheaper_than(&self, bound: Cost) -> Gate {
        let mut found = Table([[0; 3]; 2]);
        for &Edge { id, price, .. } in self.all() {
            for (arcs, cost) in
                found[id.0 % 2].iter_mut().zip([price.light, price.heavy, price.princeps])
            {
                *arcs |= u64::from(cost < bound) << (id.vowel() % 64);
            }
        }
        let arcs = |singles, bridges| Arcs { singles, bridges };
        let [[a, b, c], [d, e, f]] = found.0;
        Gate { light: arcs(a, d), heavy: arcs(b, e), princeps: arcs(c, f) }
    }

    /// The cost of the reading in which every syllable has its natural weight.
    pub fn cheapest(&self) -> Cost {
        let (mut costs, mut end) = (Table::<Cost, 64>::filled(Cost::NEVER), 0);
        costs[0usize] = Cost::ZERO;
        for &Edge { from, to, price, .. } in self.all() {
            (costs[to], end) = (costs[to].min(costs[from] + price.light.min(price.heavy)), to);
        }
        costs[end]
    }
}
