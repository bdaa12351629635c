//! What the page's scripts are given. `rules.js` describes it from their side.

use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;
use rayon::prelude::*;
use serde::Serialize;
use xxhash_rust::xxh3::xxh3_64;

use crate::align::collation::{Alignment, Collation};
use crate::align::letters::{is_vowel, skeleton};
use crate::align::table::{Row, Table, Verdict};
use crate::align::witness::Verse;
use crate::align::words::{Token, WhiteBox, tokens};
use crate::align::write::remarks::{remarks, rounded};

/// How many of the white box's pairs the page may hold beside the aligner's.
const SPARE_PAIRS: usize = 100_000;
/// The white box's search is quadratic, and is spared witnesses whose lengths multiply to more.
const SPARE_SEARCH: usize = 40_000 * 40_000;

#[derive(Serialize)]
struct Data<'a> {
    vocabulary: Vec<&'a str>,
    /// Each word of it as it is compared, with a character for each byte.
    spellings: Vec<String>,
    vowels: String,
    witnesses: Vec<Text<'a>>,
    alignments: Vec<Pool>,
    table: Given<'a>,
}

/// The table of judgements that the command was given.
#[derive(Serialize)]
struct Given<'a> {
    /// Tells a verdict that was made in sight of this table from one that was not.
    id: String,
    titles: &'a [Vec<String>],
    headings: &'a [String],
    rows: Vec<GivenRow<'a>>,
}

/// Each line's siglum and number, the verdict, the check and the editor's own cells.
type GivenRow<'a> = ([(&'a str, usize); 2], Option<&'static str>, &'a str, &'a [String]);

#[derive(Serialize)]
struct Text<'a> {
    name: &'a str,
    lines: Vec<Line<'a>>,
    /// The lines' numbers in version 0.1, if they were others.
    former: Option<Vec<usize>>,
}

/// A line's number, reference, text and check; then for each word its start and end in UTF-16 and
/// its index in the vocabulary.
type Line<'a> = (usize, Option<&'a str>, &'a str, String, Vec<usize>);

/// The pairs of two witnesses that the page can show.
#[derive(Serialize)]
struct Pool {
    witnesses: [usize; 2],
    candidates: Vec<Candidate>,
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

/// Two verses, the method's own score, and the remarks if they are a pair.
type Candidate = ([usize; 2], f64, Option<String>);

pub fn json(collation: &Collation) -> String {
    let words: Vec<Vec<Vec<Token>>> = (collation.witnesses().iter())
        .map(|witness| witness.verses().par_iter().map(|verse| tokens(&verse.text)).collect())
        .collect();
    let vocabulary =
        words.iter().flatten().flatten().map(|it| &*it.word.plain).unique().collect_vec();
    let indices: HashMap<&str, usize> = vocabulary.iter().copied().zip(0..).collect();
    let witnesses = collation.witnesses().iter().zip(&words).map(|(witness, words)| {
        let lines = witness.verses().iter().zip(words).map(|(it, words)| line(it, words, &indices));
        let is_recounted = witness.verses().iter().any(|it| it.former_number() != it.number);
        let former = is_recounted.then(|| witness.verses().iter().map(Verse::former_number));
        Text { name: &witness.name, lines: lines.collect(), former: former.map(Vec::from_iter) }
    });
    let alignments =
        collation.alignments().par_iter().map(|it| pool(collation, it, &words)).collect();
    let spelling = |word: &&str| skeleton(word).into_iter().map(char::from).collect();
    let data = Data {
        witnesses: witnesses.collect(),
        spellings: vocabulary.iter().map(spelling).collect(),
        vowels: (0..=u8::MAX).filter(|&byte| is_vowel(byte)).map(char::from).collect(),
        vocabulary,
        alignments,
        table: given(collation),
    };
    serde_json::to_string(&data).expect("keys are text")
}

fn given<'a>(collation: &'a Collation) -> Given<'a> {
    let Table { titles, headings, rows } = &collation.judgements.table;
    let row = |row: &'a Row| {
        let known = row.witnesses(collation.witnesses());
        let lines = [0, 1].map(|side| {
            let (name, number) = &row.lines[side];
            (known[side].map_or(name, |at| &collation.witnesses()[at].name).as_str(), *number)
        });
        (lines, row.verdict.map(Verdict::name), &*row.check, &*row.notes)
    };
    // A check stays the same while its witness grows, and a number does not.
    let said = rows.iter().map(|Row { lines, verdict, check, .. }| {
        format!("{verdict:?} {check} {:?}", check.is_empty().then_some(lines))
    });
    let id = format!("{:x}", xxh3_64(said.collect::<String>().as_bytes()));
    Given { id, titles, headings, rows: rows.iter().map(row).collect() }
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
    // A verdict that is taken back must leave the score that the method gave.
    let unjudged: HashMap<_, _> =
        collation.unjudged(alignment).into_iter().map(|it| (it.verses, it.score)).collect();
    let candidate = |(verses, (mut score, pair)): ([usize; 2], (f32, Option<_>))| {
        if verdicts.contains_key(&verses) {
            score = unjudged.get(&verses).copied().unwrap_or(0.0);
        }
        let lines = [0, 1].map(|side| &*words[two[side]][verses[side]]);
        let remarks = pair.map(|pair| remarks(pair, &own.compare_tokens(lines)).join(" "));
        (verses, rounded(score), remarks)
    };
    Pool {
        witnesses: two,
        candidates: pool.into_iter().map(candidate).collect(),
        complete: spare.map(|(rules, _)| Rules {
            similarity: rounded(rules.similarity),
            coverage: rounded(rules.coverage),
            ngram: rules.ngram,
            broken: rules.is_broken,
            stops: rules.stop_words.iter().map(Into::into).collect(),
        }),
    }
}
