//! N-gram models of letters and words: [`letters`] describes and compares texts by their pairs of
//! letters, and [`generate`] writes new text.

pub mod generate;
pub mod letters;
mod sequence;

use std::borrow::Cow;

use arsis_core::beta;
use arsis_text::Line;
pub use sequence::{count_ngrams, ngrams};
use unicode_normalization::{UnicodeNormalization, is_nfc};

/// The text of a line in Unicode, with Beta Code decoded.
fn in_unicode<'a>(line: &Line<'a>) -> Cow<'a, str> {
    match line.is_beta {
        true => beta::decode(line.text.as_bytes()).map(|(sign, _)| sign).collect(),
        false => line.text.into(),
    }
}

/// The one spelling that all equivalent spellings of a text share.
fn composed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || is_nfc(text) { text.into() } else { text.nfc().collect() }
}
