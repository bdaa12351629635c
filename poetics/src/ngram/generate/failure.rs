//! Why nothing can be written.

use super::tokens::{MAX_TOKENS, Unit};

/// Why a model cannot learn or write what was asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    /// The corpus is empty.
    #[error("there is no text to learn from")]
    Empty,
    /// It has more than [`MAX_TOKENS`].
    #[error("there are more than {MAX_TOKENS} {}s: use part of the text", .0.name())]
    TooLarge(Unit),
    /// Every attempt copied the corpus.
    #[error(
        "all that can be written copies the corpus: add text, or allow longer copies ({} learned)",
        .0.counted(*.1)
    )]
    OnlyCopies(Unit, usize),
    /// Every attempt was too short or too long.
    #[error("the corpus gives no sentence or line of that length: allow other lengths")]
    Length,
    /// A metre needs words.
    #[error("verses are made of words, and this is a model of letters")]
    VerseOfLetters,
    /// A metre needs Greek.
    #[error("verses are made of Greek words, and the corpus has none")]
    NotGreek,
    /// The prompt does not fit the metre that is named.
    #[error("the prompt is not the beginning of a verse in this metre ({0})")]
    UnmetricalPrompt(String),
    /// The search for a verse in the metre that is named gave up.
    #[error("no new verse was found in this metre ({0}): add text, or change any prompt or limit")]
    NoVerse(String),
}
