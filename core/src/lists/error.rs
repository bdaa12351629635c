//! Why a list cannot be read.

use core::fmt;

use crate::metre::Choice;

/// What is wrong with a word list or a corrections file, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{problem}")]
pub struct ListError<'t> {
    /// The number of the line, from 1; or 0 if no one line is at fault.
    pub line: usize,
    /// What is wrong.
    pub problem: Problem<'t>,
}

/// What is wrong with a list. Syllables are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each has its message")]
pub enum Problem<'t> {
    #[error("the memory is too small for the list")]
    NoRoom,
    #[error("{0} contradicts an earlier entry")]
    Contradiction(&'t str),
    #[error("no word has a length mark: write them like κα^λός or κᾱλός")]
    NoMarks,
    #[error("expected a metre or `accept`, a colon, and the verse")]
    NoColon,
    #[error("this Arsis reads version 1 of the format, and no other")]
    Version,
    #[error(
        "before the colon write `accept`, a scheme, the names of cola, or one of {}",
        MetreNames
    )]
    UnknownMetre,
    #[error("after the colon write the verse, in Greek letters")]
    NoVerse,
    #[error("line {0} has the same verse")]
    Repeated(usize),
    #[error("unpaired `{sign}` at syllable {syllable}; write `\\{sign}` for the sign itself")]
    Unpaired { sign: char, syllable: usize },
    #[error("the last syllable's bracket is not closed")]
    Unclosed,
    #[error("syllable {0} has no vowel; write the text's own brackets as `\\[` and `\\]`")]
    NoVowel(usize),
    #[error("these weights do not fit the metre ({0})")]
    WrongWeights(&'t str),
    #[error("no licence lets syllable {syllable} ({letters}) be so")]
    NoLicence { syllable: usize, letters: &'t str },
    #[error("the verse does not scan so ({0}); to allow it, write `accept:`")]
    DoesNotScan(&'t str),
}

struct MetreNames;

impl fmt::Display for MetreNames {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut names = Choice::names().filter(|&name| name != "auto").enumerate();
        names.try_for_each(|(index, name)| write!(f, "{}{name}", if index > 0 { ", " } else { "" }))
    }
}
