//! What the poems attest: a word's rhymes, and how rhymes change from one period to another.

use std::cmp::Reverse;

use foldhash::HashMap;
use itertools::Itertools;
use serde::Serialize;

use super::graph::{Clusters, Graph, Kind, Pair, deviance};
use super::poems::{Poems, Word};
use super::schemes::Schemes;

/// The G² that chance passes once in twenty times.
pub const SIGNIFICANT: f64 = 3.84;

/// A verse and its place.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Citation<'a> {
    /// Its file.
    pub source: &'a str,
    /// Its reference.
    #[serde(rename = "ref")]
    pub reference: &'a str,
    /// Its text.
    pub text: &'a str,
}

impl<'a> Citation<'a> {
    fn new(poems: &'a Poems, verse: usize) -> Self {
        let source = &poems.poem_of(verse).source;
        Self { source, reference: poems.reference(verse), text: poems.text(verse).trim_start() }
    }
}

/// A rhyme of a word.
#[derive(Clone, Debug, Serialize)]
pub struct Rhyme<'a> {
    /// The word.
    pub word: &'a str,
    /// The word that it rhymes with.
    pub rhyme: &'a str,
    /// Whether the two are in one cluster.
    pub kind: Kind,
    /// Each pair of verses that rhymes them.
    pub lines: Vec<[Citation<'a>; 2]>,
}

/// The rhymes that a word has in a graph, the best attested first.
pub fn rhymes_of<'a>(
    word: Word,
    (poems, schemes): (&'a Poems, &Schemes),
    (graph, clusters): (&Graph, &Clusters),
) -> Vec<Rhyme<'a>> {
    let own = schemes.pairs(poems).filter(|&(a, b)| poems.end(a) == word || poems.end(b) == word);
    let mut attested = own.into_group_map_by(|&verses| poems.pair(verses));
    let rhymes = graph.edges.iter().filter_map(|edge| {
        let lines = attested.remove(&Some(edge.words))?.into_iter();
        let other = if edge.words.0 == word { edge.words.1 } else { edge.words.0 };
        Some(Rhyme {
            word: poems.spelling(word),
            rhyme: poems.spelling(other),
            kind: clusters.kind(edge),
            lines: lines.map(|(a, b)| [a, b].map(|verse| Citation::new(poems, verse))).collect(),
        })
    });
    rhymes.sorted_by_key(|rhyme| Reverse(rhyme.lines.len())).collect()
}

/// What became of a rhyme.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Trend {
    /// Only the later period has it.
    Came,
    /// It grew commoner.
    Rose,
    /// The difference may be chance.
    Held,
    /// It grew rarer.
    Fell,
    /// Only the earlier period has it.
    Went,
}

/// A rhyme in two periods.
#[derive(Clone, Debug, Serialize)]
pub struct Change<'a> {
    /// Its two words.
    pub words: [&'a str; 2],
    /// What became of it.
    pub trend: Trend,
    /// How often each period rhymes them.
    pub counts: [u32; 2],
    /// How often each would, if the rate for the use of the two words were the same.
    pub expected: [f64; 2],
    /// How far the counts are from that: G².
    pub score: f64,
}

/// Compares the rhymes before verse `later` with those from there on, the greatest change first.
///
/// A rhyme is measured against the use of its two words. One that goes because a word or a spelling
/// goes says nothing of sound, and is left out.
pub fn compare<'a>(poems: &'a Poems, schemes: &Schemes, later: usize) -> Vec<Change<'a>> {
    let period = |verse: usize| usize::from(verse >= later);
    let mut uses = vec![[0.0_f64; 2]; poems.words().len()];
    (0..poems.len()).for_each(|verse| uses[poems.end(verse).index()][period(verse)] += 1.0);
    let mut counts = HashMap::<Pair, [u32; 2]>::default();
    for verses in schemes.pairs(poems) {
        if let Some(pair) = poems.pair(verses) {
            counts.entry(pair).or_default()[period(verses.0)] += 1;
        }
    }
    let change = |((a, b), counts): (Pair, [u32; 2])| {
        let chances = [0, 1].map(|it| (uses[a.index()][it] * uses[b.index()][it]).sqrt());
        let rate = f64::from(counts[0] + counts[1]) / (chances[0] + chances[1]);
        let expected = chances.map(|chances| chances * rate);
        let score = deviance(counts[0], expected[0]) + deviance(counts[1], expected[1]);
        let trend = match counts {
            _ if score < SIGNIFICANT => Trend::Held,
            [0, _] => Trend::Came,
            [_, 0] => Trend::Went,
            _ if f64::from(counts[1]) > expected[1] => Trend::Rose,
            _ => Trend::Fell,
        };
        let mut words = [a, b].map(|word| poems.spelling(word));
        words.sort_unstable();
        (!chances.contains(&0.0)).then_some(Change { words, trend, counts, expected, score })
    };
    let changes = counts.into_iter().filter_map(change);
    changes.sorted_by(|a, b| b.score.total_cmp(&a.score).then(a.words.cmp(&b.words))).collect()
}
