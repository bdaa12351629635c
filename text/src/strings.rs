//! What the readers ask of any text.

use std::ops::Range;

use arsis_core::beta;
use unicode_normalization::UnicodeNormalization;

/// No verse has more bytes, however it is spelled.
pub(crate) const LONGEST_VERSE: usize = 400;

/// Whether a character is a letter of the Greek blocks.
#[inline]
pub fn is_greek_letter(sign: char) -> bool {
    matches!(sign, 'Ά' | 'Έ'..='ϡ' | 'ϲ' | 'Ϲ' | 'ἀ'..='ᾼ')
        || (matches!(sign, 'ῂ'..='ῼ') && sign.is_alphabetic())
}

/// The offset of a slice of `whole`.
#[inline]
pub(crate) fn offset_in(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

/// How many lines end in a span. CRLF is one ending.
pub(crate) fn count_line_ends(bytes: &[u8], span: Range<usize>) -> usize {
    let ends = memchr::memchr2_iter(b'\n', b'\r', &bytes[span.clone()]);
    ends.filter(|at| !bytes[span.start + at..].starts_with(b"\r\n")).count()
}

/// The lines of a text, whichever way they end.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

/// The words of a text, with one space between them.
pub(crate) fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// About how many Greek letters a text has, as their first bytes show.
pub(crate) fn count_greek(text: &str) -> usize {
    let bytes = text.as_bytes();
    let pairs = bytes.iter().zip(bytes.get(1..).unwrap_or_default());
    pairs.filter(|&(&a, &b)| (a & 0xFE == 0xCE) | ((a == 0xE1) & (b >= 0xBC))).count()
}

/// A speaker's name without the editor's brackets, and in Greek letters.
pub(crate) fn speaker_name(label: &str, is_beta: bool) -> String {
    if is_beta && label.starts_with('*') {
        return beta::decode(label.as_bytes()).map(|(sign, _)| sign).nfc().collect();
    }
    label.trim_matches(['(', ')', '<', '>', '[', ']', '⟨', '⟩', ':', ' ']).into()
}
