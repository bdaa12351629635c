//! N-gram models of letters and words: [`letters`] describes and compares texts by their pairs of
//! letters, and [`generate`] writes new text.

pub mod generate;
pub mod letters;
mod sequence;
mod unicode;

pub use sequence::{count_ngrams, ngrams};
