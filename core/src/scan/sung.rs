//! Between a lattice and the grammar of song: the syllables that the grammar may choose among, and
//! the reading that it has chosen.

use super::decider::{Decider, Depth};
use super::edges::Edge;
use super::state::{Decision, Guide, Stage, VerseState};
use super::trellis::Reading;
use crate::colometry::{Ending, MAX_SLOTS, Parse, Syllables};
use crate::cost::Cost;
use crate::lattice::{Arcs, Lattice};
use crate::letters::class;
use crate::licence::Family;
use crate::mask::{Mask, below, bit, bits, count, previous};
use crate::quantity::Weight::{Heavy, Light};
use crate::result::{Detail, Pattern};
use crate::style::Onset;

/// No name is worth a syllable that costs so much.
const FAR_FETCHED: Cost = Cost::nats(6.5);
/// The cost of differing from the first reading, which knows the rhythms of its dialect.
const CHANGE: Cost = Cost::nats(0.4);
/// The costs of a light syllable for the last long, and of correption at a line's end.
const BREVIS_IN_LONGO: Cost = Cost::nats(0.9);
const CORREPTION: Cost = Cost::nats(1.2);
/// How much likelier than its rivals a chosen syllable is made, where it was the less likely.
const PREFERENCE: Cost = Cost::nats(1.5);

impl Decider<'_, '_> {
    /// The nodes between the slots. A diphthong is one slot, unless it may well be divided.
    fn slots(&mut self) -> u64 {
        self.price_all(Family::Lyric);
        let VerseState { lattice, best, .. } = &*self.verse;
        let is_likely = |edge: &&Edge| {
            !edge.id.is_bridge() && edge.price.light.min(edge.price.heavy) < FAR_FETCHED
        };
        let singles =
            self.work.edges.all().iter().filter(is_likely).fold(0, |all, it| all | bit(it.from));
        let joined = lattice.halves.vowels(Arcs::bridges(best.arcs.bridges & !lattice.halves.0));
        let divided = lattice.halves.0 & (singles & !joined | best.arcs.singles);
        below(lattice.end + 1) & !previous(lattice.halves.0 & !divided)
    }

    /// Finds the syllables that a whole verse may have, given how the `next` begins.
    #[inline(never)]
    pub(crate) fn syllables(&mut self, next: Option<Onset>, found: &mut Syllables) {
        let nodes = self.slots();
        let (ending, last) = self.ending(next);
        let VerseState { lattice, best, .. } = &*self.verse;
        *found = Syllables::NONE;
        found.ending = ending;
        for &Edge { id, from, to, price } in self.work.edges.all() {
            let (start, end) = (nodes.rank(from), nodes.rank(to));
            if !nodes.has(from) || !nodes.has(to) || end - start > 2 {
                continue;
            }
            let (mut costs, is_own) = ([price.light, price.princeps], best.arcs.has(id));
            if to == lattice.end {
                let of_form = price.light.min(price.princeps);
                costs = if is_own { last.map(|it| it + of_form) } else { [Cost::NEVER, of_form] };
            }
            for (weight, cost) in [Light, Heavy].into_iter().zip(costs) {
                let is_read = is_own && best.heavy.has(to - 1) == (weight == Heavy);
                if cost < FAR_FETCHED || is_read && cost != Cost::NEVER {
                    found.allow(
                        start,
                        end - start,
                        weight,
                        if is_read || to == lattice.end { cost } else { cost + CHANGE },
                    );
                }
            }
            found.word_ends |= u64::from(lattice.accents.word_last.has(to - 1)) << ((end - 1) % 64);
        }
    }

    /// Adds the syllables of one window of a long verse just as they are read, if there is room.
    #[inline(never)]
    pub(crate) fn add_window(&mut self, next: Option<Onset>, found: &mut Syllables) -> Option<()> {
        let VerseState { lattice, best, .. } = &*self.verse;
        (!lattice.has_gap()).then_some(())?;
        for last in bits(best.syllables(lattice)) {
            let slot = Some(found.count).filter(|&it| it < MAX_SLOTS)?;
            found.word_ends |= u64::from(lattice.accents.word_last.has(last)) << slot;
            found.allow(slot, 1, if best.heavy.has(last) { Heavy } else { Light }, Cost::ZERO);
        }
        if lattice.window.is_last() {
            let (slot, (ending, [light, heavy])) = (found.count.checked_sub(1)?, self.ending(next));
            found.ending = ending;
            found.allow(slot, 1, Heavy, heavy);
            found.allow(slot, 1, Light, light);
        }
        Some(())
    }

    /// What the verse's end shows, and the costs of its last syllable for a short and for a long.
    pub(crate) fn ending(&mut self, next: Option<Onset>) -> (Ending, [Cost; 2]) {
        let last = self.verse.lattice.end.wrapping_sub(1);
        let VerseState { lattice, best, .. } = &*self.verse;
        let open =
            lattice.ambiguous & !lattice.known[0] & !lattice.known[1] | lattice.forks().singles;
        let asked = open & bit(last) & best.arcs.singles;
        self.ask(Arcs::singles(asked));
        let [short_light, short_heavy, long_light, long_heavy] = self.verse.costs_at(last, asked);
        let lattice = &self.verse.lattice;
        if lattice.window.buffer.verse_end.is_some_and(|end| end < lattice.window.buffer.count) {
            let ending = Ending { has_next: true, is_hyphenated: true, ..Ending::default() };
            return (ending, [short_light.or(long_light), short_heavy.or(long_heavy)]);
        }
        let (short, long) = (short_light.or(short_heavy), long_light.or(long_heavy));
        let [short, long] =
            [short, long].map(|it| if it == Cost::NEVER { it } else { it - short.or(long) });
        let closing = lattice.closing_consonants();
        let light = match (closing, next) {
            (0, Some(Onset::Vowel)) => short.or(long + CORREPTION),
            (0, Some(Onset::Consonant) | None) | (1, Some(Onset::Vowel) | None) => short,
            _ => Cost::NEVER,
        };
        let is_light = light != Cost::NEVER && short + PREFERENCE < long;
        let ending = Ending {
            has_next: next.is_some(),
            is_hyphenated: false,
            is_hiatus: closing == 0 && next == Some(Onset::Vowel),
            is_light,
        };
        (ending, [light, if is_light && next.is_some() { BREVIS_IN_LONGO } else { Cost::ZERO }])
    }

    /// The reading that a parse of the verse's [syllables](Self::syllables) stands for. Its last
    /// syllable keeps its natural weight.
    #[inline(never)]
    pub(crate) fn reading_of(&mut self, parse: &Parse) -> Reading {
        let (nodes, ends) = (self.slots(), parse.syllables | 1);
        let mut reading = Reading::NONE;
        for &Edge { id, from, to, price } in self.work.edges.all() {
            let (start, end) = (nodes.rank(from), nodes.rank(to));
            let is_syllable = ends & (below(end + 1) ^ below(start)) == bit(start) | bit(end);
            if nodes.has(from) && nodes.has(to) && is_syllable {
                let is_last = to == self.verse.lattice.end;
                let is_heavy =
                    if is_last { price.heavy < price.light } else { parse.heavy.has(end) };
                reading.arcs = reading.arcs | Arcs::only_if(id, true);
                reading.heavy |= u64::from(is_heavy) << ((to - 1) % 64);
            }
        }
        reading
    }

    /// Makes `wanted` the likeliest reading of a verse of song, and leaves the others possible.
    #[inline(never)]
    pub(crate) fn lean_to(&mut self, wanted: &Reading) {
        self.price_all(Family::Lyric);
        let (edges, end) = (&mut self.work.edges, self.verse.lattice.end);
        for Edge { id, to, price, .. } in edges.all_mut() {
            price.heavy = price.princeps;
            if wanted.arcs.has(*id) && *to != end {
                let (own, other) = match wanted.heavy.has(*to - 1) {
                    true => (&mut price.heavy, &mut price.light),
                    false => (&mut price.light, &mut price.heavy),
                };
                *other = if *other <= *own { *own + PREFERENCE } else { *other };
            }
        }
        let own = edges.all().iter().filter(|it| wanted.arcs.has(it.id));
        let total = own.fold(Cost::ZERO, |sum, it| sum + it.price.light.min(it.price.heavy));
        let penalty = total - edges.cheapest() + PREFERENCE;
        for Edge { price, .. } in edges.all_mut().iter_mut().filter(|it| !wanted.arcs.has(it.id)) {
            (price.light, price.heavy) = (price.light + penalty, price.heavy + penalty);
        }
        let decision = Decision::sung(Guide::Nature, self.verse.decision.status);
        self.verse.decision = decision;
        if self.settings.detail == Detail::Certainty {
            self.weigh_doubts(decision, None);
        } else {
            let found = self.follow(decision, Depth::Chances);
            self.verse.best = found.map_or(Reading::NONE, |(_, best)| best);
        }
        let VerseState { lattice, best, pattern, stage, .. } = self.verse;
        (*pattern, *stage) = (best.pattern(lattice, self.settings.backend), Stage::Revised);
        self.priced = None;
    }
}

impl VerseState {
    /// Whether a parse has the syllables and weights that the verse is read with.
    pub(crate) fn is_read_as(&self, parse: &Parse) -> bool {
        let (syllables, mut heavy) = (count(parse.syllables), 0);
        for (index, slot) in (0..).zip(bits(parse.syllables)) {
            heavy |= bit(index) & u64::all_if(parse.heavy.has(slot));
        }
        let inner = |heavy| Pattern::new(heavy, syllables.saturating_sub(1));
        self.pattern.len() == syllables.into() && inner(heavy) == inner(self.pattern.heavy())
    }
}

impl Lattice {
    /// How many consonants follow the last vowel. ζ, ξ and ψ count as two.
    fn closing_consonants(&self) -> u8 {
        let [_, vowel] = self.letters_between(self.end.wrapping_sub(1), self.end);
        let sounds = (vowel + 1..self.window.own.end).map(|it| self.window.packed(it).sound());
        sounds.fold(0, |sum: u8, it| {
            sum.saturating_add(1 + u8::from(u64::from(class::DOUBLE).has(it as u8)))
        })
    }
}
