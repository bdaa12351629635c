//! The graph of end words, with an edge for each pair that stands near in some stanza.

mod cluster;
mod prose;

use foldhash::HashMap;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

pub use self::cluster::{Clusters, Kind};
pub use self::prose::Prose;
use super::poems::{Poems, Word};
use super::schemes::Schemes;

/// Two different words, in their own order.
pub type Pair = (Word, Word);

/// A pair of words, and what the poems say of it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Edge {
    /// The two words.
    pub words: Pair,
    /// How often they stand near each other.
    pub near: u32,
    /// How often the schemes rhyme them.
    pub rhymed: u32,
    /// The one of those two counts that the graph goes by.
    pub weight: u32,
    /// How far `near` is from chance: G², and negative if it is below.
    pub association: f32,
}

/// Which edges a graph keeps.
#[derive(Clone, Copy)]
pub struct Trim<'a> {
    /// Whether to keep only what the schemes rhyme, and weigh it by how often they do.
    pub by_schemes: bool,
    /// The least weight.
    pub min_count: u32,
    /// The least association.
    pub min_association: Option<f32>,
    /// Prose, in which a pair must be rarer than in the verse.
    pub prose: Option<&'a Prose>,
}

impl Trim<'_> {
    /// Every pair of neighbours.
    pub const NONE: Self =
        Self { by_schemes: false, min_count: 1, min_association: None, prose: None };
    /// The rhymes.
    pub const SCHEMES: Self = Self { by_schemes: true, ..Self::NONE };
}

/// The edges among the end words of some [`Poems`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Graph {
    /// The edges, the heaviest first.
    pub edges: Vec<Edge>,
    /// Whether they are rhymes. If not, they join any words that stand near each other.
    pub by_schemes: bool,
}

impl Graph {
    /// The graph of poems with these schemes.
    pub fn new(poems: &Poems, schemes: &Schemes, trim: &Trim) -> Self {
        let mut counts = HashMap::<Pair, (u32, u32)>::default();
        let (mut degrees, mut total) = (vec![0.0; poems.words().len()], 0.0);
        for verses in poems.neighbours().chain(schemes.bridges(poems)) {
            let Some(words) = poems.pair(verses) else { continue };
            let (near, rhymed) = counts.entry(words).or_default();
            *near += 1;
            *rhymed += u32::from(schemes.rhyme(verses.0, verses.1));
            degrees[words.0.index()] += 1.0;
            degrees[words.1.index()] += 1.0;
            total += 1.0;
        }
        let edge = |(words, (near, rhymed)): (Pair, (u32, u32))| {
            let expected = degrees[words.0.index()] * degrees[words.1.index()] / (2.0 * total);
            let association = deviance(near, expected).copysign(f64::from(near) - expected) as f32;
            let weight = if trim.by_schemes { rhymed } else { near };
            Edge { words, near, rhymed, weight, association }
        };
        // Words that are often near and seldom rhymed owe those few times to chance.
        let is_kept = |edge: &Edge| {
            edge.weight >= trim.min_count
                && 4 * edge.weight >= edge.near
                && trim.min_association.is_none_or(|least| edge.association >= least)
        };
        let mut edges: Vec<Edge> = counts.into_iter().map(edge).filter(is_kept).collect();
        if let Some(prose) = trim.prose {
            let shares = prose.shares(edges.iter().map(|edge| edge.words));
            edges.retain(|edge| f64::from(edge.near) / total > shares[&edge.words]);
        }
        edges.sort_unstable_by_key(|edge| (std::cmp::Reverse(edge.weight), edge.words));
        Self { edges, by_schemes: trim.by_schemes }
    }

    /// The words that have an edge, in the order in which the poems first have them.
    pub fn words(&self) -> Vec<Word> {
        self.edges
            .iter()
            .flat_map(|edge| <[Word; 2]>::from(edge.words))
            .sorted_unstable()
            .dedup()
            .collect()
    }
}

/// What a count adds to G², the log-likelihood ratio against its expected value.
pub(super) fn deviance(count: u32, expected: f64) -> f64 {
    let count = f64::from(count);
    let surprise = if count > 0.0 { count * libm::log(count / expected) } else { 0.0 };
    2.0 * (surprise - count + expected)
}
