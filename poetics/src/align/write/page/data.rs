//! What the page's scripts are given. `rules.js` describes it from their side.

use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;
use rayon::prelude::*;
use serde::Serialize;

use crate::align::collation::{Alignment, Collation};
use crate::align::table::Verdict;
use crate::align::witness::Verse;
use crate::align::words::{Token, WhiteBox, possible_matches, tokens};
use crate::align::write::remarks::{remarks, rounded};

/// The similarity slider goes so low.
pub const LEAST_SIMILARITY: f32 = 0.5;
/// How many of the white box's pairs the page may hold beside the aligner's.
const SPARE_PAIRS: usize = 100_000;
/// The white box's search is quadratic, and is spared witnesses whose lengths multiply to more.
const SPARE_SEARCH: usize = 40_000 * 40_000;

#[derive(Serialize)]
struct Data<'a> {
    vocabulary: Vec<&'a str>,
    witnesses: Vec<Text<'a>>,
    alignments: Vec<Pool>,
}

#[derive(Serialize)]
struct Text<'a> {
    name: &'a str,
    lines: Vec<Line<'a>>,
}

/// A line's number, reference, text and check; then for each word its start and end in UTF-16 and
/// its index in the vocabulary.
type Line<'a> = (usize, Option<&'a str>, &'a str, String, Vec<usize>);

/// The pairs of two witnesses that the page can show.
#[derive(Serialize)]
struct Pool {
    witnesses: [usize; 2],
    candidates: Vec<Candidate>,
    verdicts: Vec<([usize; 2], &'static str)>,
    /// The loosest rules whose pairs are all among the candidates, if any.
    complete: Option<Rules>,
}

#[derive(Serialize)]
struct Rules {
    similarity: f64,
    coverage: f64,
    ngram: usize,
    broken: bool,
    stops: Vec<String>,
}

/// Two verses, their score, the remarks if they are a pair, and for each two words that could match
/// their indices and their similarity in whole percent.
type Candidate = ([usize; 2], f64, Option<String>, Vec<usize>);

pub fn json(collation: &Collation) -> String {
    let words: Vec<Vec<Vec<Token>>> = (collation.witnesses().iter())
        .map(|witness| witness.verses().par_iter().map(|verse| tokens(&verse.text)).collect())
        .collect();
    let vocabulary =
        words.iter().flatten().flatten().map(|it| &*it.word.plain).unique().collect_vec();
    let indices: HashMap<&str, usize> = vocabulary.iter().copied().zip(0..).collect();
    let witnesses = collation.witnesses().iter().zip(&words).map(|(witness, words)| {
        let lines = witness.verses().iter().zip(words).map(|(it, words)| line(it, words, &indices));
        Text { name: &witness.name, lines: lines.collect() }
    });
    let alignments =
        collation.alignments().par_iter().map(|it| pool(collation, it, &words)).collect();
    let data = Data { witnesses: witnesses.collect(), vocabulary, alignments };
    serde_json::to_string(&data).expect("keys are text")
}

fn line<'a>(verse: &'a Verse, words: &[Token], indices: &HashMap<&str, usize>) -> Line<'a> {
    let offset = |at: usize| verse.text[..at].encode_utf16().count();
    let word = |Token { word, .. }: &Token| {
        [offset(word.span.start), offset(word.span.end), indices[&*word.plain]]
    };
    let words = words.iter().flat_map(word).collect();
    (verse.number, verse.reference.as_deref(), &verse.text, verse.check(), words)
}

fn pool(collation: &Collation, alignment: &Alignment, words: &[Vec<Vec<Token>>]) -> Pool {
    let (two, own) = (alignment.witnesses, &collation.white_box);
    let verdicts = collation.judgements.between(two);
    let loose = WhiteBox {
        similarity: own.similarity.min(0.7),
        coverage: own.coverage.min(0.3),
        ngram: own.ngram.min(3),
        stop_words: own.stop_words.clone(),
        is_broken: true,
    };
    let verses = two.map(|index| collation.witnesses()[index].verses());
    let most = alignment.pairs.len() + SPARE_PAIRS / collation.alignments().len();
    let is_affordable = verses[0].len().saturating_mul(verses[1].len()) <= SPARE_SEARCH;
    let spare = [&loose, own]
        .into_iter()
        .filter(|_| is_affordable)
        .find_map(|rules| Some((rules, rules.search(verses, most)?)));

    let mut pool = BTreeMap::new();
    let unscored = spare.iter().flat_map(|(_, links)| links).map(|link| &link.verses);
    pool.extend(unscored.chain(verdicts.keys()).map(|&verses| (verses, (0.0, None))));
    pool.extend(alignment.near_misses.iter().map(|link| (link.verses, (link.score, None))));
    pool.extend(alignment.pairs.iter().map(|pair| (pair.verses, (pair.score, Some(pair)))));
    let candidate = |(verses, (score, pair)): ([usize; 2], (f32, Option<_>))| {
        let lines = [0, 1].map(|side| &*words[two[side]][verses[side]]);
        let matches = possible_matches(lines, LEAST_SIMILARITY.min(own.similarity)).into_iter();
        let numbers = matches
            .flat_map(|it| [it.words[0], it.words[1], (100.0 * it.similarity + 1e-3) as usize]);
        let remarks = pair.map(|pair| remarks(pair, &own.compare_tokens(lines)).join(" "));
        (verses, rounded(score), remarks, numbers.collect())
    };
    let name = |verdict| if verdict == Verdict::Accept { "accept" } else { "reject" };
    Pool {
        witnesses: two,
        candidates: pool.into_iter().map(candidate).collect(),
        verdicts: verdicts.into_iter().map(|(verses, verdict)| (verses, name(verdict))).collect(),
        complete: spare.map(|(rules, _)| Rules {
            similarity: rounded(rules.similarity),
            coverage: rounded(rules.coverage),
            ngram: rules.ngram,
            broken: rules.is_broken,
            stops: rules.stop_words.iter().map(Into::into).collect(),
        }),
    }
}
