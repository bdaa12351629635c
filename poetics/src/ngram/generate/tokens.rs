//! Cutting a text into sentences or lines, and those into words or letters.

use std::borrow::Cow;

use itertools::{Either, Itertools};
use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use crate::ngram::unicode::composed;

/// The most words or letters that a model holds.
pub const MAX_TOKENS: usize = 100_000_000;
/// Nearly all verses have fewer characters than this, and most lines of prose have more.
const LONGEST_VERSE: usize = 60;
/// Nobody wraps prose at a greater width.
const WIDEST_WRAP: usize = 120;

/// What a model's tokens are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unit {
    /// What stands between spaces: a word with its punctuation.
    Word,
    /// A letter with its accents, a space or a sign.
    Letter,
}

impl Unit {
    /// The name used in messages.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Word => "word",
            Self::Letter => "letter",
        }
    }

    /// Such as `1 word` or `2 letters`.
    pub(super) fn counted(self, count: usize) -> String {
        format!("{count} {}{}", self.name(), if count == 1 { "" } else { "s" })
    }

    /// What stands between two tokens.
    pub(super) const fn joint(self) -> &'static str {
        match self {
            Self::Word => " ",
            Self::Letter => "",
        }
    }

    /// The tokens of some words.
    pub(super) fn tokens<'a>(self, words: &[&'a str]) -> impl Iterator<Item = &'a str> {
        let words = words.iter().copied();
        match self {
            Self::Word => Either::Left(words),
            Self::Letter => Either::Right(
                Itertools::intersperse(words, " ").flat_map(|word| word.graphemes(true)),
            ),
        }
    }
}

/// The pieces of text that a model learns and writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Split {
    /// Sentences, which may run over the ends of wrapped lines.
    Sentences,
    /// Lines, as of verse or a list of names.
    Lines,
}

impl Split {
    /// Lines if they are short, and otherwise sentences. A lone line is prose.
    pub(super) fn guess(text: &str) -> Self {
        let is_list = text.trim().contains('\n') && !has_lines_over(text, LONGEST_VERSE);
        if is_list { Self::Lines } else { Self::Sentences }
    }

    /// Calls `visit` with the words of each piece.
    pub(super) fn for_each<'a>(self, text: &'a str, mut visit: impl FnMut(&[&'a str])) {
        let is_wrapped = self == Self::Sentences && !has_lines_over(text, WIDEST_WRAP);
        let mut words = Vec::new();
        for line in text.lines().chain([""]) {
            let before = words.len();
            words.extend(line.split_whitespace());
            if !is_wrapped || words.len() == before {
                let runs_on = |word: &&str, next: &&str| {
                    self == Self::Lines || !ends_sentence(word, Some(next))
                };
                words.chunk_by(runs_on).for_each(&mut visit);
                words.clear();
            }
        }
    }
}

/// Whether more than a tenth of the lines that are not blank have more characters than `width`.
fn has_lines_over(text: &str, width: usize) -> bool {
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    10 * lines.clone().filter(|line| line.chars().count() > width).count() > lines.count()
}

/// Whether a sentence ends with `word`.
pub(super) fn ends_sentence(word: &str, next: Option<&str>) -> bool {
    const TITLES: [&str; 14] = [
        "Mr", "Mrs", "Ms", "Dr", "St", "Prof", "Rev", "Capt", "Col", "Mme", "Mlle", "Sr", "Sra",
        "cf",
    ];
    let word = word.trim_end_matches(['\'', '’', '_', '*']);
    let Some((at, stop)) = word.char_indices().next_back() else { return false };
    let stem = &word[..at];
    let is_greek = || stem.ends_with(|it| matches!(it, 'Ά'..='ώ' | 'ἀ'..='ῼ'));
    let is_stop = match stop {
        '.' => {
            let last = stem.rsplit(|it: char| !it.is_alphanumeric()).next().unwrap_or(stem);
            let is_initial =
                last != "I" && last.chars().exactly_one().is_ok_and(char::is_uppercase);
            !is_initial && !TITLES.contains(&last)
        }
        ';' => is_greek(),
        _ => matches!(stop, '!' | '?' | '…' | '。' | '！' | '？' | '।' | '؟'),
    };
    // Editors of Greek begin sentences with small letters.
    is_stop && (is_greek() || !next.is_some_and(|next| next.starts_with(char::is_lowercase)))
}

/// A text in NFC with LF for its line ends, and without the signs that come in pairs, since no
/// n-gram remembers to close them.
pub(super) fn normalised_text(text: &str) -> String {
    const PAIRED: [char; 21] = [
        '"', '“', '”', '„', '«', '»', '(', ')', '[', ']', '{', '}', '<', '>', '⟨', '⟩', '〈', '〉',
        '⟦', '⟧', '†',
    ];
    let text = if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        Cow::from(text)
    };
    let mut text = composed(&text).into_owned();
    text.retain(|sign| sign.is_ascii_alphabetic() || !PAIRED.contains(&sign));
    text
}
