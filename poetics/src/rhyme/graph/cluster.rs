//! Communities of words that rhyme with each other.
//!
//! Modularity over the whole graph would join any two small communities that one edge links. So two
//! groups are measured against each other alone: they are one if they rhyme across nearly as
//! freely as a random mixing of just those two would.

use std::cmp::Reverse;

use foldhash::HashMap;
use itertools::Itertools;
use serde::Serialize;

use super::{Edge, Graph};
use crate::rhyme::poems::{Poems, Word};

/// The share of free mixing at which two groups are one.
const MIXING: f64 = 0.3;
/// No step is repeated more often, so the cost stays in step with the graph.
const MOST_ROUNDS: usize = 30;

/// What kind of rhyme an edge is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// It lies within a cluster.
    Full,
    /// It bridges two.
    Half,
}

impl Kind {
    /// `full` or `half`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Full => "full",
            Self::Half => "half",
        }
    }
}

/// The clusters of a graph, the largest first.
#[derive(Clone, Debug)]
pub struct Clusters {
    /// The words of each, the commonest first.
    pub members: Vec<Vec<Word>>,
    homes: HashMap<Word, usize>,
}

impl Clusters {
    /// Finds them.
    pub fn new(graph: &Graph, poems: &Poems) -> Self {
        let mut groups: Vec<usize> = (0..poems.words().len()).collect();
        for _ in 0..MOST_ROUNDS {
            if !merge(graph, &mut groups) {
                break;
            }
        }
        follow_neighbours(graph, &mut groups);
        let words = graph.words().into_iter().sorted_by_key(|&word| Reverse(poems.count(word)));
        let mut members: Vec<_> =
            words.into_group_map_by(|word| groups[word.index()]).into_values().collect();
        members.sort_unstable_by_key(|words| (Reverse(words.len()), words[0]));
        let homes = members
            .iter()
            .zip(0..)
            .flat_map(|(words, home)| words.iter().map(move |&it| (it, home)));
        Self { homes: homes.collect(), members }
    }

    /// The index of a word's cluster, if the word is in the graph.
    pub fn of(&self, word: Word) -> Option<usize> {
        self.homes.get(&word).copied()
    }

    /// What an edge of the graph is.
    pub fn kind(&self, edge: &Edge) -> Kind {
        if self.of(edge.words.0) == self.of(edge.words.1) { Kind::Full } else { Kind::Half }
    }
}

/// Moves each word to the group that it rhymes with most, until none moves.
fn follow_neighbours(graph: &Graph, groups: &mut [usize]) {
    let mut neighbours = vec![Vec::new(); groups.len()];
    for &Edge { words: (a, b), weight, .. } in &graph.edges {
        neighbours[a.index()].push((b.index(), weight));
        neighbours[b.index()].push((a.index(), weight));
    }
    let mut pulls = vec![0; groups.len()];
    for _ in 0..MOST_ROUNDS {
        let mut has_moved = false;
        for (word, neighbours) in neighbours.iter().enumerate() {
            neighbours.iter().for_each(|&(other, weight)| pulls[groups[other]] += weight);
            // Of equal pulls the last wins, so a word stays where it is.
            let choices = neighbours.iter().rev().map(|&(other, _)| groups[other]);
            let best = choices.chain([groups[word]]).max_by_key(|&group| pulls[group]);
            neighbours.iter().for_each(|&(other, _)| pulls[groups[other]] = 0);
            if let Some(best) = best.filter(|&best| best != groups[word]) {
                (groups[word], has_moved) = (best, true);
            }
        }
        if !has_moved {
            break;
        }
    }
}

/// Merges the groups that mix most freely, and tells whether there were any.
fn merge(graph: &Graph, groups: &mut [usize]) -> bool {
    let (mut volumes, mut between) = (vec![0.0; groups.len()], HashMap::<_, f64>::default());
    for edge in &graph.edges {
        let (a, b) = (groups[edge.words.0.index()], groups[edge.words.1.index()]);
        volumes[a] += f64::from(edge.weight);
        volumes[b] += f64::from(edge.weight);
        if a != b {
            *between.entry((a.min(b), a.max(b))).or_default() += f64::from(edge.weight);
        }
    }
    let mixing = |((a, b), weight): ((usize, usize), f64)| {
        let (small, large) = if volumes[a] < volumes[b] { (a, b) } else { (b, a) };
        (weight / volumes[a] + weight / volumes[b], small, large)
    };
    let merges = between.into_iter().map(mixing).filter(|merge| merge.0 >= MIXING);
    let mut fates = vec![None; groups.len()];
    for (_, small, large) in
        merges.sorted_by(|a, b| b.0.total_cmp(&a.0).then((a.1, a.2).cmp(&(b.1, b.2))))
    {
        // A group takes in many at once, but is not taken in the same round.
        if fates[small].is_none() && fates[large].is_none_or(|fate| fate == large) {
            (fates[small], fates[large]) = (Some(large), Some(large));
        }
    }
    groups.iter_mut().for_each(|group| *group = fates[*group].unwrap_or(*group));
    fates.iter().any(Option::is_some)
}
