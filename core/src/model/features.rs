//! What the model is shown of a vowel and of a word, as hashes.
//!
//! A change here changes the meaning of every model file, and so needs a new format version.

use crate::lattice::{Arc, Lattice};
use crate::letters::{Marks, Spelling, Window, Word};

/// How many features describe one fork.
pub const FEATURES: usize = 24;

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

#[inline(always)]
const fn hash(kind: usize, first: u64, second: u64) -> u32 {
    let salt = (kind as u64 + 1).wrapping_mul(0xD6E8_FEB8_6659_FD93);
    let mixed = first.wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29) ^ second ^ salt;
    (mixed.wrapping_mul(0xBF58_476D_1CE4_E5B9) >> 32) as u32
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
    let word = &window.words[arc.word];
    let before = window.spelling_before(arc.first, word);
    let mut from = window.spelling_from(arc.first, word);
    if window.is_cut(word) {
        // An elided word does not end where its letters do.
        from.0 |= !Spelling::mask((word.end - arc.first).into());
    }
    let form = arc.form as u64 * 0x0101_0101_0101_0101;
    let ending = window.spelling_before(word.end, word);
    let place = u64::from(arc.from_end.min(3)) | u64::from(arc.accent) << 8;
    let previous = arc
        .word
        .checked_sub(1)
        .map_or(Spelling(0), |index| ending_of(window, &window.words[index]));
    let following = Spelling(u64::from_le_bytes(core::array::from_fn(|distance| {
        let letter = &window.letters[usize::from(arc.last) + 1 + distance];
        if distance < 3 { letter.sound as u8 | u8::from(letter.starts_word()) << 7 } else { 0 }
    })));
    let next = window.words().get(usize::from(arc.word) + 1);
    let is_last = arc.from_end == 0;
    let pause = u64::from(window.letters[word.end - 1].has(Marks::PAUSE));

    let rest = from.plain().take(3).0;
    let context = [
        (from.take(1).0 | place << 8, arc.coda as u64 | pause << 8),
        (from.plain().take(1).0 | place << 8, ending.take(3).plain().0),
        if is_last {
            (rest, previous.take(2).plain().0)
        } else {
            (before.plain().take(1).0 | place << 8, rest)
        },
        if is_last {
            (rest | pause << 32, next.map_or(0, |next| ending_of(window, next).take(2).plain().0))
        } else {
            (u64::from(arc.first - word.start), following.0 << 8 | from.plain().take(1).0)
        },
        match (is_last, next) {
            (true, Some(next)) if arc.coda.is_fork_at_word_end() => {
                (arc.coda as u64, window.spelling_from(next.start, next).plain().take(4).0)
            }
            (true, _) => (rest, previous.plain().0),
            (false, _) => (before.plain().take(4).0, from.plain().take(4).0 | 1 << 63),
        },
    ];
    let mut hashes = [0; FEATURES];
    let runs = RUNS.into_iter().map(|(left, right, marked)| {
        let (left, right) = (before.take(left), from.take(right));
        if marked { (left.0, right.0) } else { (left.plain().0, right.plain().0) }
    });
    for (kind, (slot, (first, second))) in
        hashes.iter_mut().zip(context.into_iter().chain(runs)).enumerate()
    {
        *slot = hash(kind, first ^ form, second);
    }
    hashes
}

/// The last letters of a word, last first.
#[inline(always)]
fn ending_of(window: &Window, word: &Word) -> Spelling {
    window.spelling_before(word.end, word)
}

/// For each word of the lattice, the features that show its dialect: its form and its ending.
#[inline(always)]
pub fn dialect_features(lattice: &Lattice) -> impl Iterator<Item = [u32; 2]> {
    let window = &lattice.window;
    window.own_words().map(|(_, word)| {
        let ending = ending_of(window, word).plain();
        let start = window.spelling_from(word.start, word).plain();
        [hash(0, start.0, ending.0), hash(1, 0, ending.take(3).0)]
    })
}
