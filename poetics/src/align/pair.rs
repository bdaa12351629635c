//! Two lines that answer to each other, and how they stand among the rest.

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use super::judgements::Verdicts;
use super::table::Verdict;

/// A verse of each of two witnesses.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pair {
    /// Their indices in [`Witness::verses`](super::Witness::verses).
    pub verses: [usize; 2],
    /// From 0 to 1. What it measures depends on the [`Method`](super::Method).
    pub score: f32,
    /// Whether either has other partners.
    pub relation: Relation,
    /// Whether it lies outside the longest run of pairs that keeps the order of both witnesses.
    pub is_moved: bool,
    /// Whether an editor has accepted it.
    pub is_accepted: bool,
}

/// What other partners the verses of a pair have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Relation {
    /// None.
    Single,
    /// One of them answers to two lines in a row.
    Split,
    /// One of them has another partner elsewhere.
    Repeat,
}

impl Relation {
    /// Its name in output.
    pub fn name(self) -> &'static str {
        match self {
            Self::Single => "single",
            Self::Split => "split",
            Self::Repeat => "repeat",
        }
    }
}

/// A pair as a method finds it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Link {
    pub verses: [usize; 2],
    pub score: f32,
}

/// All that a method finds.
#[derive(Default)]
pub struct Found {
    pub links: Vec<Link>,
    /// What it weighed and left out, which an editor may want to see.
    pub near_misses: Vec<Link>,
}

/// The pairs that the links and an editor's verdicts come to, in order.
pub fn into_pairs(mut links: Vec<Link>, verdicts: &Verdicts) -> Vec<Pair> {
    links.retain(|link| !verdicts.contains_key(&link.verses));
    let accepted = verdicts.iter().filter(|(_, verdict)| **verdict == Verdict::Accept);
    links.extend(accepted.map(|(&verses, _)| Link { verses, score: 1.0 }));
    links.sort_by_key(|link| link.verses);
    links.dedup_by_key(|link| link.verses);

    let mut partners = HashMap::<_, u32>::default();
    for verse in links.iter().flat_map(|link| link.verses.into_iter().enumerate()) {
        *partners.entry(verse).or_default() += 1;
    }
    let is_linked =
        |verses: &[usize; 2]| links.binary_search_by_key(verses, |it| it.verses).is_ok();
    let relation = |[a, b]: [usize; 2]| {
        let adjacent = [[a.wrapping_sub(1), b], [a + 1, b], [a, b.wrapping_sub(1)], [a, b + 1]];
        match partners[&(0, a)] + partners[&(1, b)] {
            2 => Relation::Single,
            _ if adjacent.iter().any(is_linked) => Relation::Split,
            _ => Relation::Repeat,
        }
    };
    let pair = |(&Link { verses, score }, is_moved): (&Link, bool)| {
        let is_accepted = verdicts.contains_key(&verses);
        Pair { verses, score, relation: relation(verses), is_moved, is_accepted }
    };
    links.iter().zip(moved(&links)).map(pair).collect()
}

/// Which of some sorted links lie outside a longest chain that never goes back.
fn moved(links: &[Link]) -> Vec<bool> {
    // For each length, the chain of that length that ends earliest.
    let (mut ends, mut previous) = (Vec::<usize>::new(), Vec::with_capacity(links.len()));
    for (index, link) in links.iter().enumerate() {
        let length = ends.partition_point(|&end| links[end].verses[1] <= link.verses[1]);
        previous.push(length.checked_sub(1).map(|shorter| ends[shorter]));
        match ends.get_mut(length) {
            Some(end) => *end = index,
            None => ends.push(index),
        }
    }
    let mut is_moved = vec![true; links.len()];
    let chain = std::iter::successors(ends.last().copied(), |&index| previous[index]);
    chain.for_each(|index| is_moved[index] = false);
    is_moved
}
