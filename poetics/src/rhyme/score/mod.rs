//! Scores against gold schemes and against a pronouncing dictionary.

mod baseline;
mod gold;
mod phonetic;

use std::fmt;
use std::hash::Hash;

use foldhash::HashSet;
use itertools::Itertools;
use serde::Serialize;

pub use self::gold::Gold;
pub use self::phonetic::{Dictionary, Distance, pairs_among};
use super::form::REACH;
use super::graph::{Clusters, Graph, Kind, Pair, Trim};
use super::poems::Poems;
use super::schemes::Schemes;

/// The threshold and the association that are scored unless others are given.
const THRESHOLD: u32 = 2;
const ASSOCIATION: f32 = 10.83;

/// How many things were found, how many there are, and how far the two agree.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Agreement {
    /// How many were found.
    pub found: usize,
    /// The share of those that are right.
    pub precision: f64,
    /// The share of the right ones that were found.
    pub recall: f64,
    /// The harmonic mean of the two.
    pub f1: f64,
}

impl Agreement {
    fn new(right: usize, found: usize, wanted: usize) -> Self {
        let share = |part: usize, whole| if whole == 0 { 1.0 } else { part as f64 / whole as f64 };
        let (precision, recall) = (share(right, found), share(right, wanted));
        Self { found, precision, recall, f1: share(2 * right, found + wanted) }
    }
}

/// One row of a report.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "measure", rename_all = "lowercase")]
pub enum Score {
    /// A method's schemes.
    Schemes {
        /// The method.
        name: &'static str,
        /// The share of stanzas that are exactly right.
        accuracy: f64,
        /// The pairs of verses within a stanza.
        #[serde(flatten)]
        pairs: Agreement,
    },
    /// The edges of a graph, against the pairs of words that the gold rhymes anywhere.
    Edges {
        /// How it is trimmed.
        name: &'static str,
        /// The edges.
        #[serde(flatten)]
        edges: Agreement,
    },
    /// The sounds of some pairs of words.
    Sounds {
        /// Which pairs.
        name: &'static str,
        /// How far apart they are.
        #[serde(flatten)]
        distance: Distance,
    },
}

impl Gold {
    /// Scores the schemes that were found for the gold's poems, and their graph. The baseline is
    /// Reddy and Knight's method, given the list of the gold's schemes. `trim` has the prose, and may
    /// change the threshold and the association.
    pub fn score(&self, schemes: &Schemes, with_baseline: bool, trim: &Trim) -> Vec<Score> {
        let own = self.judge("arsis", self.poems.stanzas().map(|stanza| schemes.numbers(stanza)));
        let chosen = with_baseline.then(|| baseline::choose(&self.poems, &self.schemes));
        let baseline = chosen.map(|chosen| self.judge("baseline", chosen.into_iter()));
        [own].into_iter().chain(baseline).chain(self.score_graphs(schemes, trim)).collect()
    }

    fn judge(
        &self,
        name: &'static str,
        schemes: impl Iterator<Item = impl AsRef<[usize]>>,
    ) -> Score {
        let (mut exact, mut right, mut found, mut wanted) = (0, 0, 0, 0);
        for (scheme, gold) in schemes.zip(&self.schemes) {
            let scheme = scheme.as_ref();
            exact += usize::from(scheme == gold);
            right += equal_pairs(scheme.iter().zip(gold));
            (found, wanted) =
                (found + equal_pairs(scheme.iter()), wanted + equal_pairs(gold.iter()));
        }
        let accuracy = exact as f64 / self.schemes.len() as f64;
        Score::Schemes { name, accuracy, pairs: Agreement::new(right, found, wanted) }
    }

    /// Scores the graph before trimming, after each kind, and after those together that need no
    /// schemes.
    fn score_graphs(&self, schemes: &Schemes, given: &Trim) -> Vec<Score> {
        let min_count = given.min_count.max(THRESHOLD);
        let (min_association, prose) = (given.min_association.or(Some(ASSOCIATION)), given.prose);
        let trims = [
            Some(("untrimmed", Trim::NONE)),
            Some(("threshold", Trim { min_count, ..Trim::NONE })),
            Some(("association", Trim { min_association, ..Trim::NONE })),
            prose.map(|_| ("prose", Trim { prose, ..Trim::NONE })),
            Some(("together", Trim { by_schemes: false, min_count, min_association, prose })),
            Some(("schemes", Trim::SCHEMES)),
        ];
        let gold = self.pairs();
        let score = |(name, trim)| {
            let edges = Graph::new(&self.poems, schemes, &trim).edges;
            let right = edges.iter().filter(|edge| gold.contains(&edge.words)).count();
            Score::Edges { name, edges: Agreement::new(right, edges.len(), gold.len()) }
        };
        trims.into_iter().flatten().map(score).collect()
    }

    /// The pairs of words that the gold rhymes.
    fn pairs(&self) -> HashSet<Pair> {
        let verses = self.poems.stanzas().zip(&self.schemes).flat_map(|(stanza, scheme)| {
            rhyming_verses(scheme)
                .into_iter()
                .map(move |(a, b)| (stanza.start + a, stanza.start + b))
        });
        verses.filter_map(|verses| self.poems.pair(verses)).collect()
    }
}

/// Each verse of a scheme after each of the last few that have its rhyme, at any distance.
fn rhyming_verses(scheme: &[usize]) -> Vec<(usize, usize)> {
    let (mut pairs, mut rhymes) = (Vec::new(), vec![Vec::new(); scheme.len() + 1]);
    for (verse, &rhyme) in scheme.iter().enumerate() {
        pairs.extend(rhymes[rhyme].iter().rev().take(REACH).map(|&earlier| (earlier, verse)));
        rhymes[rhyme].push(verse);
    }
    pairs
}

/// How many pairs of the labels are equal.
fn equal_pairs(labels: impl Iterator<Item = impl Eq + Hash>) -> usize {
    labels.counts().into_values().map(|count| count * (count - 1) / 2).sum()
}

impl Dictionary {
    /// Scores the clusters of a graph and its two kinds of edge, beside random pairs of its words.
    pub fn score(&self, poems: &Poems, graph: &Graph, clusters: &Clusters) -> Vec<Score> {
        let edges = |kind| {
            graph.edges.iter().filter(move |it| clusters.kind(it) == kind).map(|it| it.words)
        };
        let mut shuffled = graph.words();
        fastrand::Rng::with_seed(0).shuffle(&mut shuffled);
        let within = clusters.members.iter().flat_map(|words| pairs_among(words));
        let distances = [
            ("within clusters", self.distance(poems, within)),
            ("full rhymes", self.distance(poems, edges(Kind::Full))),
            ("half rhymes", self.distance(poems, edges(Kind::Half))),
            ("random pairs", self.distance(poems, shuffled.into_iter().tuple_windows())),
        ];
        distances.map(|(name, distance)| Score::Sounds { name, distance }).into()
    }
}

impl Score {
    /// The headings of the columns in which it is shown.
    pub const fn heading(&self) -> &'static str {
        match self {
            Self::Schemes { .. } => {
                "schemes             pairs precision    recall        F1  accuracy"
            }
            Self::Edges { .. } => "graph               edges precision    recall        F1",
            Self::Sounds { .. } => "sounds              pairs  distance   perfect",
        }
    }
}

impl fmt::Display for Agreement {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { found, precision, recall, f1 } = self;
        write!(out, "{found:9}{precision:10.4}{recall:10.4}{f1:10.4}")
    }
}

impl fmt::Display for Score {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Schemes { name, accuracy, pairs } => {
                write!(out, "{name:16}{pairs}{accuracy:10.4}")
            }
            Self::Edges { name, edges } => write!(out, "{name:16}{edges}"),
            Self::Sounds { name, distance: Distance { pairs, mean, perfect } } => {
                write!(out, "{name:16}{pairs:9}")?;
                [mean, perfect]
                    .into_iter()
                    .flatten()
                    .try_for_each(|share| write!(out, "{share:10.4}"))
            }
        }
    }
}
