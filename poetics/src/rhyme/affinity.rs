//! Which endings rhyme with which, as a corpus shows it.
//!
//! Every pair of words has one path down a tree of pairs of suffixes. *Days* and *praise* go by
//! `s/e`, `s/se`, `ys/se` and so on, the commoner side growing first. At each fork, the rhymes
//! counted there are weighed against chance, so rare words lean on their shorter suffixes.

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use super::ending::{Ending, Step, SuffixId};
use crate::stored::in_order;

/// Less than this is what rounding leaves of a count that has been taken back.
pub const NEGLIGIBLE: f32 = 0.01;
/// How many rhymes it takes to outweigh a fork's hint; and how many more for each branch, so that a
/// rare one is not condemned for having none.
const SMOOTHING: f32 = 2.0;
const RARE_SMOOTHING: f32 = 0.2;
/// The first rhymes come from a poem or two, whose stanzas share their sounds and so their mistakes.
/// A branch is smoothed so many times more until there are about this many.
const EARLY_SMOOTHING: f32 = 3.0;
const EARLY_RHYMES: f32 = 50.0;
/// How far spelling is trusted with no corpus, and the rhymes at which that begins to fade.
const SPELLING_WEIGHT: f32 = 0.65;
const SPELLING_DECAY_RHYMES: f32 = 100.0;
/// No pair is so unlike that a form cannot ask it to rhyme, nor so like that it must.
const LEAST_RATIO: f32 = 0.002;
const MOST_RATIO: f32 = 200.0;

type Key = (SuffixId, SuffixId);

/// One step down the tree.
struct Fork {
    key: Key,
    /// The share of random pairs that take it.
    chance: f32,
    /// How much more often rhymes are expected to, before any is counted.
    hint: f32,
}

/// How many rhymes have each pair of suffixes.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Affinity {
    rhymes: f32,
    #[serde(serialize_with = "in_order")]
    counts: HashMap<Key, f32>,
}

impl Affinity {
    /// Counts a rhyme, or with a negative weight takes it back.
    pub fn add(&mut self, a: &Ending, b: &Ending, weight: f32) {
        self.rhymes += weight;
        descend(a, b, |fork| {
            *self.counts.entry(fork.key).or_default() += weight;
            true
        });
    }

    /// How much likelier two words are as a rhyme than as a random pair, given their
    /// [`likeness`](super::spelling::likeness).
    pub fn ratio(&self, a: &Ending, b: &Ending, likeness: f32) -> f32 {
        if a.is_empty() || b.is_empty() {
            return 0.0;
        }
        let rare =
            RARE_SMOOTHING * (1.0 + EARLY_SMOOTHING * EARLY_RHYMES / (EARLY_RHYMES + self.rhymes));
        let (mut learned, mut above) = (1.0, self.rhymes);
        descend(a, b, |fork| {
            if above < NEGLIGIBLE {
                learned *= fork.hint;
                return fork.hint != 1.0;
            }
            let count = self.counts.get(&fork.key).map_or(0.0, |count| count.max(0.0));
            let smoothing = SMOOTHING * fork.chance + rare / fork.hint.max(1.0);
            learned *= (count + smoothing * fork.hint) / (above * fork.chance + smoothing);
            above = count;
            true
        });
        let spelling = SPELLING_WEIGHT / (1.0 + self.rhymes / SPELLING_DECAY_RHYMES).sqrt();
        ((1.0 - spelling) * learned + spelling * likeness).min(MOST_RATIO) + LEAST_RATIO
    }

    /// Drops the counts that have been taken back.
    pub fn without_empty_counts(mut self) -> Self {
        self.rhymes = self.rhymes.max(0.0);
        self.counts.retain(|_, count| *count >= NEGLIGIBLE);
        self
    }

    pub fn is_consistent(&self) -> bool {
        self.counts.values().chain([&self.rhymes]).all(|count| count.is_finite() && *count >= 0.0)
    }
}

/// Visits the forks on the path of two words, for as long as `visit` asks for more.
#[inline]
fn descend(a: &Ending, b: &Ending, mut visit: impl FnMut(Fork) -> bool) {
    let key = |x: &Step, y: &Step| (x.suffix.min(y.suffix), x.suffix.max(y.suffix));
    let (mut depth, mut has_vowel) = (0, false);
    loop {
        let (Some(x), Some(y)) = (a.get(depth), b.get(depth)) else { return };
        // How often a rhyme must repeat this letter: nearly always, as far back as a vowel.
        let copied = match has_vowel {
            false if depth < 3 => 0.8,
            true if depth > 1 && !(x.is_vowel && y.is_vowel) => 0.15,
            _ => 0.5,
        };
        let (key, chance, free) = (key(x, y), x.share * y.share, 1.0 - copied);
        if x.letter != y.letter {
            if visit(Fork { key, chance: 2.0 * chance, hint: free }) {
                break;
            }
            return;
        }
        if !visit(Fork { key, chance, hint: free + copied / x.share }) {
            return;
        }
        has_vowel |= x.is_vowel;
        depth += 1;
    }
    let (mut growing, mut other) = (&a[depth..], &b[depth..]);
    loop {
        let rank = |side: &Ending| (side.len() > 1, side[0].count, side[0].suffix);
        if rank(growing) < rank(other) {
            (growing, other) = (other, growing);
        }
        let [shorter, step, ..] = growing else { return };
        growing = &growing[1..];
        // A letter that every word with the shorter suffix has tells nothing.
        if step.count < shorter.count
            && !visit(Fork { key: key(step, &other[0]), chance: step.share, hint: 1.0 })
        {
            return;
        }
    }
}
