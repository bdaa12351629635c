//! What the model is shown of a vowel and of a word, as hashes.
//!
//! A change here changes the meaning of every model file, and so needs a new format version.

use core::hint::select_unpredictable as select;

use crate::lattice::{Arc, Lattice};
use crate::letters::{Marks, Spelling};
use crate::table::{Table, tabulate};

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

#[inline(always)]
const fn halves(first: u64, second: u64) -> [u32; 4] {
    [first as u32, (first >> 32) as u32, second as u32, (second >> 32) as u32]
}

/// Mixes in 32 bits, which vector units, microcontrollers and GPUs all multiply quickly.
#[inline(always)]
fn hash(salt: u32, parts: [u32; 4]) -> u32 {
    parts.into_iter().fold(salt.wrapping_mul(0x9E37_79B1), |hash, part| {
        (hash ^ hash >> 15 ^ part).wrapping_mul(0x85EB_CA6B)
    })
}

/// The row of a table of `rows` rows that a feature's hash stands for.
#[inline(always)]
pub const fn row_of(hash: u32, rows: usize) -> usize {
    ((hash as u64 * rows as u64) >> 32) as usize
}

/// The features of the fork at `arc`.
#[inline(always)]
pub fn features(lattice: &Lattice, arc: &Arc) -> [u32; FEATURES] {
    let window = &lattice.window;
    let word = window.word(arc.word);
    let before = window.spelling_before(arc.first, word);
    // An elided word does not end where its letters do.
    let beyond = !Spelling(u64::MAX).take(word.end.saturating_sub(arc.first).into()).0;
    let from =
        Spelling(window.spelling_from(arc.first, word).0 | select(window.is_cut(word), beyond, 0));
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
#[inline(always)]
fn context(lattice: &Lattice, arc: &Arc, before: Spelling, from: Spelling) -> [[u32; 4]; CONTEXTS] {
    let window = &lattice.window;
    let [previous, word, next] =
        [u8::MAX, 0, 1].map(|step| window.word(arc.word.wrapping_add(step)));
    let plain = |spelling: Spelling, count| spelling.plain().take(count).0 as u32;
    let place = u32::from(arc.from_end.min(3)) | u32::from(arc.accent) << 8;
    let pause = u32::from(window.last_of(word).has(Marks::PAUSE));
    let (vowel, rest) = (plain(from, 1), plain(from, 3));
    let coda = [from.take(1).0 as u32, place, arc.coda as u32, pause];
    let ending = [vowel, place, plain(window.ending(word), 3), 0];
    if arc.from_end > 0 {
        let following = [1, 2, 3, 0].map(|distance| {
            let letter = &window.letters[arc.last + distance];
            letter.sound as u8 | u8::from(letter.starts_word()) << 7
        });
        let onset = [(arc.first - word.start).into(), u32::from_le_bytes(following), vowel, 1];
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
#[inline(always)]
pub fn dialect_features(lattice: &Lattice) -> impl Iterator<Item = [u32; 2]> {
    let window = &lattice.window;
    window.own_words().map(|word| {
        let ending = window.ending(word).plain();
        let start = window.beginning(word).plain();
        [hash(1, halves(start.0, ending.0)), hash(2, halves(0, ending.take(3).0))]
    })
}
