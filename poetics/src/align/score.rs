//! A collation's pairs held against gold.

use std::iter::Sum;

use super::collation::{Alignment, Collation};
use super::judgements::Judgements;
use super::table::Verdict;

/// How many pairs are right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// The pairs that the gold has.
    pub gold: usize,
    /// The pairs that were found.
    pub found: usize,
    /// Those that are both.
    pub right: usize,
}

impl Score {
    /// The share of the found pairs that are gold.
    pub fn precision(self) -> f64 {
        self.right as f64 / self.found.max(1) as f64
    }

    /// The share of the gold pairs that were found.
    pub fn recall(self) -> f64 {
        self.right as f64 / self.gold.max(1) as f64
    }

    /// The harmonic mean of the two.
    pub fn f1(self) -> f64 {
        2.0 * self.right as f64 / (self.gold + self.found).max(1) as f64
    }
}

impl Sum for Score {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        scores.fold(Self::default(), |sum, it| Self {
            gold: sum.gold + it.gold,
            found: sum.found + it.found,
            right: sum.right + it.right,
        })
    }
}

impl Collation {
    /// The score of each two witnesses of which the gold says anything. The `ignored` pairs count
    /// as neither right nor wrong.
    pub fn scores(&self, gold: &Judgements, ignored: &Judgements) -> Vec<([usize; 2], Score)> {
        let score = |Alignment { witnesses, pairs, .. }: &Alignment| {
            let (mut gold, ignored) = (gold.between(*witnesses), ignored.between(*witnesses));
            if gold.is_empty() {
                return None;
            }
            gold.retain(|pair, verdict| *verdict == Verdict::Accept && !ignored.contains_key(pair));
            let found = pairs.iter().filter(|pair| !ignored.contains_key(&pair.verses));
            let right = found.clone().filter(|pair| gold.contains_key(&pair.verses)).count();
            Some((*witnesses, Score { gold: gold.len(), found: found.count(), right }))
        };
        self.alignments().iter().filter_map(score).collect()
    }
}
