//! One spelling for all the ways in which a text can be encoded.

use std::borrow::Cow;

use arsis_core::beta;
use arsis_text::Line;
use unicode_normalization::{UnicodeNormalization, is_nfc};

/// The text of a line in Unicode, with Beta Code decoded.
pub fn in_unicode<'a>(line: &Line<'a>) -> Cow<'a, str> {
    match line.is_beta {
        true => beta::decode(line.text.as_bytes()).map(|(sign, _)| sign).collect(),
        false => line.text.into(),
    }
}

/// The one spelling that all equivalent spellings of a text share.
pub fn composed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || is_nfc(text) { text.into() } else { text.nfc().collect() }
}
