//! What the model is shown of a vowel and of a word, as hashes.
//!
//! A change here changes the meaning of every model file, and so needs a new format version.

use core::hint::select_unpredictable as select;

use crate::lattice::{Arc, Lattice};
use crate::letters::{Marks, Spelling};
use crate::table::{Table, array_of, tabulate};

/// How many features describe one fork.
pub const FEATURES: usize = CONTEXTS + RUNS.len();
const CONTEXTS: usize = 5;

/// The features from this one on are narrow enough to name a single word.
pub const FIRST_NARROW: usize = 15;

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

#[cfg_attr(speed, inline(always))]
const fn halves(first: u64, second: u64) -> [u32; 4] {
    [first as u32, (first >> 32) as u32, second as u32, (second >> 32) as u32]
}

/// Mixes in 32 bits, which vector units, microcontrollers and GPUs all multiply quickly.
#[cfg_attr(speed, inline(always))]
fn hash(salt: u32, parts: [u32; 4]) -> u32 {
    parts.into_iter().fold(salt.wrapping_mul(0x9E37_79B1), |hash, part| {
        (hash ^ hash >> 15 ^ part).wrapping_mul(0x85EB_CA6B)
    })
}

/// The features of the fork at `arc`.
#[cfg_attr(speed, inline(always))]
pub fn features(lattice: &Lattice, arc: &Arc) -> [u32; FEATURES] {
    let window = &lattice.window;
    let [first, _] = lattice.letters_between(arc.from, arc.to);
    let word = window.word(window.word_at(first));
    let before = window.spelling_before(first, word);
    // An elided word does not end where its letters do.
    let beyond = !Spelling(u64::MAX).take(word.end.wrapping_sub(first).into()).0;
    let from =
        Spelling(window.spelling_from(first, word).0 | select(window.is_cut(word), beyond, 0));
    let salt = |kind: usize| (arc.form as u32 + 1) << 8 | kind as u32;

    let mut hashes = [0; FEATURES];
    let (of_context, of_runs) = hashes.split_at_mut(CONTEXTS);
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
