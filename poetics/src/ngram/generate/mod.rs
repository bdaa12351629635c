//! New text from the n-grams of a corpus.
//!
//! A [`Model`] holds the corpus as numbered words or letters, and so serves every order. A
//! [`Writer`] draws sentences from it, and a [`Poet`] verses that the scanner confirms.
//!
//! ```
//! use arsis_poetics::ngram::generate::{Model, Options, Unit, Writer};
//!
//! let mut model = Model::new(Unit::Word, 2);
//! model.learn("The sea is wide. The sky is grey.", None)?;
//! let mut writer = Writer::new(&model, &Options { seed: 7, ..Options::default() })?;
//! let sentence = writer.sentence(&writer.prompt("The sea"))?;
//! assert!(["The sea is wide.", "The sea is grey."].contains(&sentence.as_str()));
//! # Ok::<(), arsis_poetics::ngram::generate::Failure>(())
//! ```

mod chain;
mod checker;
mod failure;
mod index;
mod model;
mod poet;
mod tokens;
mod writer;

pub use chain::Prompt;
pub use failure::Failure;
pub use model::Model;
pub use poet::{Form, Poet};
pub use tokens::{MAX_TOKENS, Split, Unit};
pub use writer::Writer;

/// The highest order, and the longest copy, that are told from higher ones.
pub const MAX_ORDER: usize = 1000;

/// How to write.
#[derive(Clone, Debug)]
pub struct Options {
    /// The n of the n-grams, if not the model's own. With 1 each token is drawn by its frequency
    /// alone, and with 0 all are equally likely.
    pub order: Option<usize>,
    /// The same seed gives the same text.
    pub seed: u64,
    /// If given, a sentence shares no run with the corpus that has more tokens than this, or more
    /// than two thirds of its own.
    pub max_copy: Option<usize>,
    /// How many tokens a sentence may have, its prompt aside.
    pub length: std::ops::RangeInclusive<usize>,
}

impl Options {
    /// A seed that is new each time.
    pub fn fresh_seed() -> u64 {
        fastrand::u64(..)
    }
}

impl Default for Options {
    fn default() -> Self {
        Self { order: None, seed: 0, max_copy: None, length: 1..=usize::MAX }
    }
}
