//! What the model is shown of a vowel and of a word, as hashes.
//!
//! A change here changes the meaning of every model file. A new format version may only add features.

use core::hint::select_unpredictable as select;

use super::classes::WordClasses;
use super::clause::{GENDERS, MOODS, SETTLED, Side};
use super::hash::{halves, hash};
use crate::lattice::{Arc, Lattice};
use crate::letters::{Marks, Sound, Spelling};
use crate::table::{Table, array_of, tabulate};

/// How many features describe one fork.
pub const FEATURES: usize = GRAMMAR + CONTEXTS + RUNS.len();
/// The first so many came with format 2. They are [`ABSENT`] for most vowels, and for all in a model
/// without word classes.
pub(super) const GRAMMAR: usize = 4;
/// Stands for a feature of grammar that a fork lacks, and picks no row.
pub const ABSENT: u32 = 0;
const CONTEXTS: usize = 5;

/// The features from this one on are narrow enough to name a single word.
pub const FIRST_NARROW: usize = GRAMMAR + 15;

/// Runs of letters about the vowel: how many before it, how many from it on, and whether their
/// marks count. Letters past the word's ends read as blank, which anchors a run there.
const RUNS: [(usize, usize, bool); 19] = [
    (0, 2, false),
    (1, 2, true),
    (2, 1, false),
    (0, 3, true),
    (1, 3, false),
    (2, 2, false),
    (0, 5, true),
    (2, 3, false),
    (3, 2, false),
    (1, 4, false),
    (8, 2, false),
    (3, 3, false),
    (2, 4, false),
    (1, 8, true),
    (8, 3, false),
    (3, 5, false),
    (8, 5, false),
    (8, 8, false),
    (8, 8, true),
];

/// The masks of the [`RUNS`], by halves of each side, so that one vector holds those of many runs.
const MASKS: [Table<u32, { RUNS.len() }>; 4] =
    [masks::<0>(), masks::<1>(), masks::<2>(), masks::<3>()];

const fn masks<const PART: usize>() -> Table<u32, { RUNS.len() }> {
    tabulate!(|run| {
        let (before, from, is_marked) = RUNS[run];
        let mask = Spelling(u64::MAX).take(if PART < 2 { before } else { from });
        ((if is_marked { mask } else { mask.plain() }).0 >> (32 * (PART % 2))) as u32
    })
}

/// The features of the fork at `arc`.
// Inlined on a GPU, it competes with the network for registers.
#[cfg_attr(target_os = "cuda", inline(never))]
#[cfg_attr(all(speed, not(target_os = "cuda")), inline(always))]
pub fn features(lattice: &Lattice, arc: &Arc, classes: WordClasses) -> [u32; FEATURES] {
    let window = &lattice.window;
    let [first, _] = lattice.letters_between(arc.from, arc.to);
    let word = window.word(window.word_at(first));
    let before = window.spelling_before(first, word);
    // An elided word does not end where its letters do.
    let beyond = !Spelling(u64::MAX).take(word.end.wrapping_sub(first).into()).0;
    let from =
        Spelling(window.spelling_from(first, word).0 | select(window.is_cut(word), beyond, 0));
    let salt = |kind: usize| (arc.form as u32 + 1) << 8 | kind as u32;

    let mut hashes = [ABSENT; FEATURES];
    let (of_grammar, older) = hashes.split_at_mut(GRAMMAR);
    let (of_context, of_runs) = older.split_at_mut(CONTEXTS);
    if let Some((subject, clues)) = grammar(lattice, arc, before, from, classes) {
        for (kind, (slot, clue)) in of_grammar.iter_mut().zip(clues).enumerate() {
            *slot = hash(salt(CONTEXTS + RUNS.len() + kind), [subject, clue, 0, 0]);
        }
    }
    for (kind, (slot, parts)) in
        of_context.iter_mut().zip(context(lattice, arc, before, from)).enumerate()
    {
        *slot = hash(salt(kind), parts);
    }
    let parts = halves(before.0, from.0);
    for (run, slot) in of_runs.iter_mut().enumerate() {
        let ([a, b, c, d], [of_a, of_b, of_c, of_d]) = (parts, &MASKS);
        let parts = [a & of_a[run], b & of_b[run], c & of_c[run], d & of_d[run]];
        *slot = hash(salt(CONTEXTS + run), parts);
    }
    hashes
}

/// For a vowel whose length may hang on grammar: something of its own spelling, and the clues to pair
/// with that.
#[cfg_attr(speed, inline(always))]
fn grammar(
    lattice: &Lattice,
    arc: &Arc,
    before: Spelling,
    from: Spelling,
    classes: WordClasses,
) -> Option<(u32, [u32; GRAMMAR])> {
    let (from_end, accent) = lattice.place_in_word(arc.to - 1);
    let (rest, is_first) = (from.plain().take(3).0 as u32, before.0 == 0);
    let is_alpha = rest as u8 == Sound::Alpha as u8;
    if classes.0.is_empty() || !select(is_alpha, from_end == 0, is_first & (from_end > 1)) {
        return None;
    }
    let window = &lattice.window;
    let index = window.word_at(lattice.letters_between(arc.from, arc.to)[0]);
    let ending = window.ending(window.word(index));
    if !is_alpha {
        // An augment shows in the ending, however far off that is: ῑ̓σχυρίζοντο.
        let last = ending.0 as u32;
        return Some((rest & 0xFF | 0xFE << 24, [last & 0xFFFF, last & 0xFF_FFFF, last, 0]));
    }
    if SETTLED >> classes.of(ending) & 1 != 0 {
        return None;
    }
    let sought = if is_first { MOODS } else { GENDERS };
    let left = Side::of(window, index, -1, sought, classes);
    let right = Side::of(window, index, 1, sought, classes);
    let clues = [left.neighbours, left.clue, right.neighbours, right.clue];
    Some((rest | select(is_first, 0xFF, accent.into()) << 24, clues))
}

/// The vowel's place against the accent, and what stands about it. The length of a word's last
/// vowel hangs on its grammar, of which the neighbouring words tell.
#[cfg_attr(speed, inline(always))]
fn context(lattice: &Lattice, arc: &Arc, before: Spelling, from: Spelling) -> [[u32; 4]; CONTEXTS] {
    let window = &lattice.window;
    let [first, last] = lattice.letters_between(arc.from, arc.to);
    let [previous, word, next] =
        [u8::MAX, 0, 1].map(|step| window.word(window.word_at(first).wrapping_add(step)));
    let (from_end, accent) = lattice.place_in_word(arc.to - 1);
    let plain = |spelling: Spelling, count| spelling.plain().take(count).0 as u32;
    let place = u32::from(from_end.min(3)) | u32::from(accent) << 8;
    let pause = u32::from(window.buffer.letters[word.end.wrapping_sub(1)].has(Marks::PAUSE));
    let (vowel, rest) = (plain(from, 1), plain(from, 3));
    let coda = [from.take(1).0 as u32, place, arc.coda as u32, pause];
    let ending = [vowel, place, plain(window.ending(word), 3), 0];
    if from_end > 0 {
        let following = [1, 2, 3, 0].map(|distance| {
            let letter = last.wrapping_add(distance);
            window.packed(letter).0 as u8 & 0x1F | u8::from(window.starts_word(letter)) << 7
        });
        let onset =
            [first.wrapping_sub(word.start).into(), u32::from_le_bytes(following), vowel, 1];
        let around = [plain(before, 4), plain(from, 4), 0, 1];
        return [coda, ending, [plain(before, 1), place, rest, 1], onset, around];
    }
    let previous = window.ending(previous);
    let neighbour = if arc.coda.is_fork_at_word_end() {
        [arc.coda as u32, plain(window.beginning(next), 4), 0, 2]
    } else {
        halves(rest.into(), previous.plain().0)
    };
    [
        coda,
        ending,
        [rest, plain(previous, 2), 0, 0],
        [rest, pause, plain(window.ending(next), 2), 0],
        neighbour,
    ]
}

/// For each word of the lattice, the features that show its dialect: its form and its ending.
#[cfg_attr(speed, inline(always))]
pub fn for_each_dialect_feature(lattice: &Lattice, mut visit: impl FnMut([u32; 2])) {
    let (window, mut words) = (&lattice.window, lattice.window.own_indices());
    // Eight words are hashed at once, in vectors.
    while !words.is_empty() {
        let mut parts = Table([Table([0; 8]); 4]);
        let count = words.len().min(8);
        for (lane, word) in words.by_ref().take(8).map(|index| window.word(index)).enumerate() {
            let [a, b, c, d] = halves(window.beginning(word).0, window.ending(word).0);
            [parts.0[0][lane], parts.0[1][lane], parts.0[2][lane], parts.0[3][lane]] = [a, b, c, d];
        }
        let part = |part: usize, lane: usize| Spelling(parts[part][lane].into()).plain();
        let forms: [u32; 8] = array_of(
            #[cfg_attr(speed, inline(always))]
            |lane| hash(1, array_of(|at| part(at, lane).0 as u32)),
        );
        let endings: [u32; 8] = array_of(
            #[cfg_attr(speed, inline(always))]
            |lane| hash(2, [0, 0, part(2, lane).take(3).0 as u32, 0]),
        );
        for lane in 0..count {
            visit([Table(forms)[lane], Table(endings)[lane]]);
        }
    }
}
