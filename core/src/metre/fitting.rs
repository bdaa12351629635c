//! Which metres of the repertoire a verse fits, found for all of them in one pass.

use super::compiled::{Metre, Rigour, Steps};
use super::id::MetreSet;
use super::repertoire::REPERTOIRE;
use super::solve::Viable;
use crate::lattice::{Arcs, Lattice};
use crate::licence::Family;
use crate::mask::{Mask, bit, bits, previous};
use crate::table::{IS_SMALL_MACHINE, Table};

/// The states of all metres lie side by side in so many words, which make one vector. Each word
/// holds metres of one family.
const WORDS: usize = 4;
const FAMILIES: Table<Family, WORDS> =
    Table([Family::Dactylic, Family::Iambic, Family::Iambic, Family::Lyric]);

type Words = Table<u64, WORDS>;

/// The automata of the repertoire as one.
struct Automata {
    heavy: Words,
    light: Words,
    two_light: Words,
    princeps: Words,
    first_states: Words,
    /// The word and the bit of each metre's last state.
    last_states: [(u8, u8); REPERTOIRE.len()],
}

#[expect(clippy::indexing_slicing, reason = "evaluated at compile time")]
const AUTOMATA: Automata = {
    let none = Table::filled(0);
    let mut all = Automata {
        heavy: none,
        light: none,
        two_light: none,
        princeps: none,
        first_states: none,
        last_states: [(0, 0); _],
    };
    let (mut used, mut index) = ([0; WORDS], 0);
    while index < REPERTOIRE.len() {
        let (metre, mut word) = (&REPERTOIRE[index], 0);
        while FAMILIES.0[word] as u8 != metre.family as u8 || used[word] + metre.count >= 64 {
            word += 1;
        }
        let (steps, shift) = (metre.steps(Rigour::Usual), used[word]);
        all.heavy.0[word] |= steps.heavy << shift;
        all.light.0[word] |= steps.light << shift;
        all.two_light.0[word] |= steps.two_light << shift;
        all.princeps.0[word] |= metre.princeps() << shift;
        all.first_states.0[word] |= 1 << shift;
        all.last_states[index] = (word as u8, shift + metre.count);
        (used[word], index) = (shift + metre.count + 1, index + 1);
    }
    all
};

#[cfg_attr(fast_paths, inline(always))]
fn words(word: impl Fn(usize) -> u64) -> Words {
    Table([word(0), word(1), word(2), word(3)])
}

/// For each word, the vowels at which an arc may be light, heavy, and heavy in the princeps.
#[derive(Clone, Copy)]
struct Gates([Words; 3]);

impl Gates {
    #[cfg_attr(fast_paths, inline(always))]
    fn new(lattice: &Lattice, of: impl Fn(Arcs) -> u64) -> Self {
        let gate = |word: usize| &lattice.gates[FAMILIES[word] as usize];
        let [light, heavy] = [words(|it| of(gate(it).light)), words(|it| of(gate(it).heavy))];
        Self([light, heavy, words(|it| of(gate(it).princeps))])
    }

    /// The same without the first `count` vowels.
    #[cfg_attr(fast_paths, inline(always))]
    fn skip(self, count: u8) -> Self {
        let (Self([a, b, c]), skip) =
            (self, |vowels: Words| words(|it| vowels[it] >> (count % 64)));
        Self([skip(a), skip(b), skip(c)])
    }

    /// The states after the arc at the first vowel.
    #[cfg_attr(fast_paths, inline(always))]
    fn step(self, [next, halved]: [Words; 2]) -> [Words; 2] {
        let (Self([light, heavy, princeps]), all) = (self, &AUTOMATA);
        let after = inlined!(|it: usize| {
            let is_open = |vowels: Words| (vowels[it] & 1).wrapping_neg();
            let steps =
                Steps { heavy: all.heavy[it], light: all.light[it], two_light: all.two_light[it] };
            steps.forward(
                [next[it], halved[it]],
                is_open(heavy) | is_open(princeps) & all.princeps[it],
                is_open(light),
            )
        });
        [
            words(
                #[cfg_attr(fast_paths, inline(always))]
                |it| after(it)[0],
            ),
            words(
                #[cfg_attr(fast_paths, inline(always))]
                |it| after(it)[1],
            ),
        ]
    }
}

/// The metres that the lattice fits with no rare licence, whatever the caller has marked.
#[cfg_attr(fast_paths, inline(always))]
pub fn fitting(lattice: &Lattice) -> MetreSet {
    // A microcontroller saves the code, and tries one after another.
    if IS_SMALL_MACHINE {
        let fits = |it: &Metre| {
            Viable::new().find(lattice, it, Rigour::Usual, lattice.gates[it.family as usize])
        };
        return MetreSet(
            REPERTOIRE.iter().rev().fold(0, |set, metre| set << 1 | u16::from(fits(metre))),
        );
    }
    let (mut singles, bridges) =
        (Gates::new(lattice, |it| it.singles), Gates::new(lattice, |it| it.bridges));
    let bridged = lattice.halves.lasts(Arcs::bridges(lattice.halves.0 | lattice.joins.synizesis));
    // No arc spans more than four vowels, so the states at so many nodes are kept.
    let mut at_node = Table::<[Words; 2], 8>::filled([AUTOMATA.first_states, Table::filled(0)]);
    let mut node = 0;
    for end in bits(previous(bridged) | bit(lattice.end)) {
        let mut states = at_node[node];
        while node < end {
            (states, singles, node) = (singles.step(states), singles.skip(1), node + 1);
            at_node[node] = states;
        }
        for id in
            Arcs::bridges(lattice.halves.reaching(bit(end)).bridges & lattice.all_arcs().bridges)
        {
            let ([a, b], [c, d]) =
                (at_node[end], bridges.skip(id.vowel()).step(at_node[lattice.nodes(id)[0]]));
            at_node[end] = [words(|it| a[it] | c[it]), words(|it| b[it] | d[it])];
        }
    }
    let [states, _] = &at_node[lattice.end];
    let fits = |set, &(word, state): &(u8, u8)| set << 1 | u16::from(states[word].has(state));
    MetreSet(AUTOMATA.last_states.iter().rev().fold(0, fits))
}
