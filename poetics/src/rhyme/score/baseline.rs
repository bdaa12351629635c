//! The baseline: EM over whole words, after Reddy and Knight, "Unsupervised Discovery of Rhyme
//! Schemes" (2011). It chooses from a list of schemes, and nothing is left out of its counts.

use foldhash::HashMap;
use itertools::Itertools;

use super::rhyming_verses;
use crate::rhyme::poems::{Poems, Word};

const ROUNDS: usize = 10;
/// What keeps a probability that has dwindled from being zero.
const LEAST_PROBABILITY: f64 = 1e-30;

/// A scheme, with how many rhymes it has and which of its verses share one.
struct Candidate<'a> {
    scheme: &'a [usize],
    rhymes: f64,
    pairs: Vec<(usize, usize)>,
    prior: f64,
    count: f64,
}

impl<'a> Candidate<'a> {
    fn new(scheme: &'a [usize]) -> Self {
        let rhymes = scheme.iter().unique().count() as f64;
        Self { scheme, rhymes, pairs: rhyming_verses(scheme), prior: 0.0, count: 0.0 }
    }
}

/// A scheme for each stanza, from a list that has one of every length.
pub fn choose<'a>(poems: &Poems, list: &'a [Vec<usize>]) -> Vec<&'a [usize]> {
    let candidates = list.iter().unique().map(|scheme| Candidate::new(scheme));
    let mut candidates = candidates.into_group_map_by(|it| it.scheme.len());
    // All probabilities are logarithms: of any word, and of one word as the rhyme of another.
    let any_word = -(poems.words().len() as f64).ln();
    let mut strengths = HashMap::<(Word, Word), f64>::default();
    let mut chosen = Vec::new();
    for _ in 0..ROUNDS {
        let mut counts = HashMap::<(Word, Word), f64>::default();
        let mut totals = vec![LEAST_PROBABILITY; poems.words().len()];
        chosen.clear();
        for stanza in poems.stanzas() {
            let end = |verse| poems.end(stanza.start + verse);
            let mut strength = |&(a, b): &(usize, usize)| {
                let first_guess = |&pair: &_| any_word + resemblance(poems, pair);
                *strengths.entry((end(a), end(b))).or_insert_with_key(first_guess)
            };
            let own = candidates.entry(stanza.len()).or_default();
            let score = |it: &Candidate| {
                it.prior + it.rhymes * any_word + it.pairs.iter().map(&mut strength).sum::<f64>()
            };
            let scores: Vec<f64> = own.iter().map(score).collect();
            let best = scores.iter().position_max_by(|a, b| a.total_cmp(b)).unwrap_or(0);
            chosen.push(own[best].scheme);
            let weights = scores.iter().map(|score| (score - scores[best]).exp());
            let total: f64 = weights.clone().sum();
            for (candidate, weight) in own.iter_mut().zip(weights.map(|weight| weight / total)) {
                candidate.count += weight;
                for (a, b) in candidate.pairs.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
                    *counts.entry((end(a), end(b))).or_insert(LEAST_PROBABILITY) += weight;
                    totals[end(a).index()] += weight;
                }
            }
        }
        for candidate in candidates.values_mut().flatten() {
            candidate.prior = (std::mem::take(&mut candidate.count) + LEAST_PROBABILITY).ln();
        }
        let strength =
            |(pair, count): ((Word, Word), f64)| (pair, (count / totals[pair.0.index()]).ln());
        strengths = counts.into_iter().map(strength).collect();
    }
    chosen
}

/// The share of the shorter word's letters that both have, as the logarithm of its ratio to chance.
fn resemblance(poems: &Poems, (a, b): (Word, Word)) -> f64 {
    /// About what two random words have.
    const USUAL: f64 = 0.3;
    let [a, b] = [a, b].map(|word| poems.spelling(word));
    let common = a.chars().unique().filter(|&letter| b.contains(letter)).count();
    let shorter = a.chars().count().min(b.chars().count()).max(1);
    ((common as f64 / shorter as f64 + 0.001) / USUAL).ln()
}
