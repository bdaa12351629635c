//! What is left of a likeness when the verses around offer better ones.
//!
//! *Mortale* is somewhat like *parole*, but not beside *tale* and *sole*. A large corpus learns
//! that. In a small one, form would impose the rhyme, and two stanzas would teach it to each other.

use libm::powf;

use super::form::{ByLink, REACH};
use super::poems::Poems;

/// The verses of a corpus in which rivals count by half, and of one that does without them.
const HALF_WEIGHT_VERSES: f32 = 400.0;
const LARGE: u32 = 10_000;
/// The longest stanza that is expected to find its rhymes in another.
const TERCET: usize = 3;
/// The ratios of words that are unlike, of a rival that counts against those, and of a sure rhyme.
const UNLIKE: f32 = 0.5;
const RIVAL: f32 = 3.0;
const SURE: f32 = 30.0;

/// A verse's best ratio to another word in reach: in its stanza, and in its poem.
#[derive(Clone, Copy)]
struct BestRatio {
    inside: f32,
    anywhere: f32,
}

/// For each verse, the factors for its ratios to those before it. `learned` is how many verses the
/// model knows, and `spelled` gives the ratio of two verses by their spelling alone.
pub fn discounts(
    poems: &Poems,
    learned: u32,
    spelled: impl Fn(usize, usize) -> f32,
) -> Option<Vec<ByLink>> {
    if learned >= LARGE {
        return None;
    }
    let weight = HALF_WEIGHT_VERSES / (HALF_WEIGHT_VERSES + learned as f32);
    let spelled = |a, b| spelled(a, b).min(SURE);
    let best_ratios = best_ratios(poems, spelled);
    let mut discounts = vec![[1.0; REACH + 1]; poems.len()];
    for stanza in poems.stanzas() {
        for later in stanza.clone() {
            for earlier in rivals(poems, stanza.start, later) {
                let kept = kept(
                    spelled(earlier, later),
                    best_ratios[earlier],
                    best_ratios[later],
                    stanza.len(),
                );
                discounts[later][later - earlier] = powf(kept, weight);
            }
        }
    }
    Some(discounts)
}

/// The share that is left of the ratio of two verses, in a stanza of this length.
fn kept(ratio: f32, a: BestRatio, b: BestRatio, length: usize) -> f32 {
    let share = |part: f32, whole: f32, power| powf((part / whole).min(1.0), power);
    let mut kept = if ratio < UNLIKE { share(RIVAL, a.inside.max(b.inside), 0.3) } else { 1.0 };
    if length <= TERCET {
        // Either verse rhymes better in another stanza, or each has a better partner.
        kept *= share(a.inside * b.inside, a.anywhere * b.anywhere, 1.5);
        kept *= share(ratio, a.anywhere.min(b.anywhere), 0.5);
    }
    kept
}

fn best_ratios(poems: &Poems, spelled: impl Fn(usize, usize) -> f32) -> Vec<BestRatio> {
    let mut best_ratios = vec![BestRatio { inside: 1.0, anywhere: 1.0 }; poems.len()];
    for poem in poems.iter() {
        for stanza in poem.stanzas() {
            for later in stanza.clone() {
                for earlier in rivals(poems, poem.verses().start, later) {
                    let ratio = spelled(earlier, later);
                    for verse in [earlier, later] {
                        let best = &mut best_ratios[verse];
                        best.anywhere = best.anywhere.max(ratio);
                        if earlier >= stanza.start {
                            best.inside = best.inside.max(ratio);
                        }
                    }
                }
            }
        }
    }
    best_ratios
}

/// The verses from `start` on that are in reach before this one and end in another word.
fn rivals(poems: &Poems, start: usize, verse: usize) -> impl Iterator<Item = usize> {
    let in_reach = verse.saturating_sub(REACH).max(start)..verse;
    in_reach.filter(move |&earlier| poems.end(earlier) != poems.end(verse))
}
