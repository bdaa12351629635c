//! One JSON object for each pair.

use std::borrow::Cow;

use serde::Serialize;

use super::remarks::rounded;
use crate::align::collation::Collation;
use crate::align::pair::Pair;
use crate::align::words::WordMatch;

#[derive(Serialize)]
struct Record<'a> {
    witness_a: &'a str,
    line_a: usize,
    witness_b: &'a str,
    line_b: usize,
    score: f64,
    ref_a: Cow<'a, str>,
    ref_b: Cow<'a, str>,
    text_a: &'a str,
    text_b: &'a str,
    relation: &'static str,
    moved: bool,
    half: bool,
    accepted: bool,
    coverage: f64,
    ngram: usize,
    broken_ngram: usize,
    words: Vec<Words<'a>>,
}

#[derive(Serialize)]
struct Words<'a> {
    a: &'a str,
    b: &'a str,
    index_a: usize,
    index_b: usize,
    reason: &'static str,
    similarity: f64,
}

pub fn write(collation: &Collation) -> String {
    let line =
        |(two, pair)| serde_json::to_string(&record(collation, two, pair)).expect("keys are text");
    collation.pairs().map(|pair| line(pair) + "\n").collect()
}

fn record<'a>(collation: &'a Collation, two: [usize; 2], pair: &Pair) -> Record<'a> {
    let ([a, b], comparison) = (collation.verses(two, pair.verses), collation.compare(two, pair));
    let words = |found: &WordMatch| {
        let ([a, b], [index_a, index_b]) =
            (comparison.texts(found, [&a.text, &b.text]), found.words);
        let reason = if comparison.is_same(found) { "same" } else { "variant" };
        Words { a, b, index_a, index_b, reason, similarity: rounded(found.similarity) }
    };
    Record {
        witness_a: &collation.witnesses()[two[0]].name,
        line_a: a.number,
        witness_b: &collation.witnesses()[two[1]].name,
        line_b: b.number,
        score: rounded(pair.score),
        ref_a: a.citation(),
        ref_b: b.citation(),
        text_a: &a.text,
        text_b: &b.text,
        relation: pair.relation.name(),
        moved: pair.is_moved,
        half: comparison.is_half(),
        accepted: pair.is_accepted,
        coverage: rounded(comparison.coverage),
        ngram: comparison.ngram,
        broken_ngram: comparison.broken_ngram,
        words: comparison.matches.iter().map(words).collect(),
    }
}
