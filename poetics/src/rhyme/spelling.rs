//! What spelling alone says of two words, for corpora too small to say more.

use super::ending::{Ending, Step};

/// How many letters of each word are aligned.
const LETTERS: usize = 5;
/// What is left of an alignment that goes on past a vowel that both words have.
const FURTHER: f32 = 0.3;
/// What an alignment gains if it reaches the first vowel of both words, and so a sure stress.
const WHOLE: f32 = 2.0;

/// About how much likelier two words are as a rhyme than as a random pair: the sum over all
/// alignments of their ends that reach a vowel in both. So *plaine* is like *remain*.
pub fn likeness(a: &Ending, b: &Ending) -> f32 {
    let firsts = [a, b].map(|word| word.iter().rposition(|step| step.is_vowel));
    let [a, b] = [a, b].map(|word| &word[..LETTERS.min(word.len().saturating_sub(1))]);
    let (mut weights, mut total) = ([[0.0; LETTERS + 1]; LETTERS + 1], 0.0);
    weights[0][0] = 1.0;
    for i in 0..a.len() {
        for j in 0..b.len() {
            let weight: f32 = weights[i][j];
            if weight < 0.01 {
                continue;
            }
            // Only one of the words may end in letters that the other lacks.
            if i > 0 || j == 0 {
                weights[i + 1][j] += weight * skipped(&a[i]);
            }
            if j > 0 || i == 0 {
                weights[i][j + 1] += weight * skipped(&b[j]);
            }
            let mut aligned = weight * paired(&a[i], &b[j]);
            if a[i].is_vowel {
                total += aligned
                    * match i + j {
                        _ if firsts[0] <= Some(i) && firsts[1] <= Some(j) => WHOLE,
                        // A last vowel may be silent or unstressed.
                        0 => FURTHER,
                        _ => 1.0,
                    };
                aligned *= if are_same(&a[i], &b[j]) { FURTHER } else { 0.0 };
            }
            weights[i + 1][j + 1] += aligned;
        }
    }
    total
}

fn skipped(step: &Step) -> f32 {
    match step {
        // Near the end of a word, w is mostly part of a vowel's spelling.
        Step { is_slight: true, .. } | Step { letter: 'w', .. } => 0.5,
        Step { is_vowel: true, .. } => 0.25,
        _ => 0.05,
    }
}

fn are_same(a: &Step, b: &Step) -> bool {
    a.letter == b.letter || matches!((a.letter, b.letter), ('i', 'y') | ('y', 'i'))
}

fn paired(a: &Step, b: &Step) -> f32 {
    match (are_same(a, b), a.is_vowel, b.is_vowel) {
        (true, true, _) => 3.0,
        (true, false, _) => 6.0,
        (false, true, true) => 0.8,
        (false, false, false) => 0.1,
        _ => 0.0,
    }
}
