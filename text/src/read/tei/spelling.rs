//! Beta Code in TEI. Its files and Unicode ones declare Greek alike, so the letters must decide.

use crate::read::builder::DocumentBuilder;
use crate::strings::is_greek_letter;

/// How many letters settle the question.
const ENOUGH: usize = 200;

/// The first letters of the text that is declared to be Greek.
#[derive(Default)]
pub(super) struct LetterCount {
    greek: usize,
    latin: usize,
}

impl LetterCount {
    #[inline]
    pub fn is_full(&self) -> bool {
        self.greek + self.latin >= ENOUGH
    }

    pub fn add(&mut self, text: &str) {
        self.greek += text.chars().filter(|&sign| is_greek_letter(sign)).count();
        self.latin += text.bytes().filter(u8::is_ascii_alphabetic).count();
    }

    pub fn shows_beta_code(&self) -> bool {
        self.latin > self.greek * 4
    }
}

/// The code of a sign that Beta Code files write as an entity or in Unicode.
pub(super) fn code_of(sign: char) -> Option<&'static str> {
    Some(match sign {
        '—' | '–' => "_",
        '†' => "%",
        '…' => "!",
        '·' => ":",
        '’' | 'ʼ' | '᾽' => "'",
        '‘' | '“' | '”' | '«' | '»' => "\"",
        '⟨' | '\u{3008}' => "[2",
        '⟩' | '\u{3009}' => "]2",
        '¯' | '\u{304}' => "%26",
        '˘' | '\u{306}' => "%27",
        '\u{A0}' => " ",
        _ => return None,
    })
}

/// Adds Beta Code that the source has at `at`.
pub(super) fn add_beta_code(text: &str, at: usize, out: &mut DocumentBuilder) {
    let mut added = 0;
    if !text.is_ascii() {
        for (offset, sign) in text.char_indices() {
            if let Some(code) = code_of(sign) {
                out.text(&text[added..offset], at + added);
                out.sign(code);
                added = offset + sign.len_utf8();
            }
        }
    }
    out.text(&text[added..], at + added);
}

/// A title without what Perseus adds to it.
pub(super) fn title(title: &str) -> &str {
    title.trim_end_matches(". Machine readable text").trim_end_matches(" (Greek)")
}
