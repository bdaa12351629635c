//! The white box: rules on matching words, each of which an editor can set and see at work.

mod comparison;
mod search;
mod spelling;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

pub use self::comparison::{Comparison, WordMatch};
pub(super) use self::comparison::{Token, tokens};
use super::letters;

/// Four fifths must reach 0.8, however each was rounded.
const ROUNDING: f32 = 1e-5;

/// What makes two lines a pair. The rules are those of Jänicke and Wrisley's *iteal*.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WhiteBox {
    /// Two words match if their first letters are the same and the rest is so similar, from 0 to 1.
    pub similarity: f32,
    /// The share of each line's words that must match, from 0 to 1.
    pub coverage: f32,
    /// How many matching words must stand in a row.
    pub ngram: usize,
    /// Whether those words may be in another order, and have single words between them.
    pub is_broken: bool,
    /// Words that are left out of every count.
    pub stop_words: StopWords,
}

impl Default for WhiteBox {
    fn default() -> Self {
        let stop_words = StopWords::default();
        Self { similarity: 0.8, coverage: 0.4, ngram: 4, is_broken: true, stop_words }
    }
}

/// A set of words, whatever their case and accents.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StopWords(BTreeSet<String>);

impl StopWords {
    /// All the words of a text.
    pub fn of(text: &str) -> Self {
        Self(letters::words(text).into_iter().map(|word| word.plain).collect())
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }
}

impl WhiteBox {
    pub(super) fn check(&self) -> Result<(), &'static str> {
        if ![self.similarity, self.coverage].iter().all(|share| (0.0..=1.0).contains(share)) {
            return Err("similarity and coverage must be from 0 to 1");
        }
        if self.ngram == 0 { Err("an n-gram has at least one word") } else { Ok(()) }
    }

    /// Whether lines that compare so are a pair.
    pub fn accepts(&self, comparison: &Comparison) -> bool {
        let ngram = if self.is_broken { comparison.broken_ngram } else { comparison.ngram };
        ngram >= self.ngram && reaches(comparison.coverage, self.coverage)
    }
}

fn reaches(share: f32, least: f32) -> bool {
    share >= least - ROUNDING
}
