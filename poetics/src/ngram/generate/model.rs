//! A corpus as numbered tokens.

use arsis_text::{Batch, Error, Source};
use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use super::failure::Failure;
use super::tokens::{MAX_TOKENS, Split, Unit, normalised_text};
use crate::ngram::unicode::in_unicode;
use crate::stored::Stored;

/// The number of a word or a letter in a model's vocabulary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(super) struct Token(pub u32);

impl Token {
    /// What stands before and after each sentence or line.
    pub const BOUNDARY: Self = Self(0);
    /// A token of a prompt that the corpus lacks.
    pub const UNKNOWN: Self = Self(u32::MAX);
}

/// What has been learned from a corpus. The corpus can be read back from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Model {
    pub(super) unit: Unit,
    /// The order to write with, unless another is asked for.
    pub order: usize,
    /// Whether any text was learned as sentences.
    pub(super) split: Split,
    /// The spelling of each token. That of the boundary is empty.
    pub(super) vocabulary: Vec<Box<str>>,
    pub(super) tokens: Vec<Token>,
}

impl Model {
    /// A model that has learned nothing yet.
    pub fn new(unit: Unit, order: usize) -> Self {
        let (vocabulary, tokens) = (vec!["".into()], vec![Token::BOUNDARY]);
        Self { unit, order, split: Split::Lines, vocabulary, tokens }
    }

    /// What its tokens are.
    pub fn unit(&self) -> Unit {
        self.unit
    }

    /// Whether it has learned nothing.
    pub fn is_empty(&self) -> bool {
        self.vocabulary.len() == 1
    }

    /// Learns a text. With no `split`, short lines are taken as lines, and long ones as prose.
    ///
    /// # Errors
    /// If the model grows too large.
    pub fn learn(&mut self, text: &str, split: Option<Split>) -> Result<(), Failure> {
        let mut numbers = self.numbers();
        self.add(text, split, &mut numbers)
    }

    /// Learns sources of any format, without their markup, titles, speakers and line numbers.
    ///
    /// # Errors
    /// If one cannot be read, or the model grows too large.
    pub fn read(
        &mut self,
        sources: impl IntoIterator<Item = arsis_text::Result<Source>>,
        split: Option<Split>,
    ) -> arsis_text::Result<()> {
        let mut numbers = self.numbers();
        for source in sources {
            let (batch, mut text) = (Batch::whole(source?)?, String::new());
            for poem in batch.poems() {
                for stanza in poem.stanzas() {
                    stanza.iter().for_each(|line| text.extend([&in_unicode(line), "\n"]));
                    text.push('\n');
                }
            }
            self.add(&text, split, &mut numbers).map_err(|it| Error::in_file(&batch.source, it))?;
        }
        Ok(())
    }

    fn numbers(&self) -> HashMap<Box<str>, Token> {
        self.vocabulary.iter().cloned().zip((0..).map(Token)).collect()
    }

    fn add(
        &mut self,
        text: &str,
        split: Option<Split>,
        numbers: &mut HashMap<Box<str>, Token>,
    ) -> Result<(), Failure> {
        let text = normalised_text(text);
        let split = split.unwrap_or_else(|| Split::guess(&text));
        split.for_each(&text, |words| {
            let room = (MAX_TOKENS + 1).saturating_sub(self.tokens.len());
            for spelling in self.unit.tokens(words).chain([""]).take(room) {
                let token = numbers.get(spelling).copied().unwrap_or_else(|| {
                    let token = Token(self.vocabulary.len() as u32);
                    self.vocabulary.push(spelling.into());
                    numbers.insert(spelling.into(), token);
                    token
                });
                self.tokens.push(token);
            }
            if split == Split::Sentences {
                self.split = split;
            }
        });
        if self.tokens.len() > MAX_TOKENS { Err(Failure::TooLarge(self.unit)) } else { Ok(()) }
    }

    pub(super) fn spelling(&self, token: Token) -> &str {
        &self.vocabulary[token.0 as usize]
    }

    /// The sentences or lines of the corpus.
    pub(super) fn pieces(&self) -> impl Iterator<Item = &[Token]> {
        self.tokens.split(|&token| token == Token::BOUNDARY).filter(|piece| !piece.is_empty())
    }

    /// Adds tokens to a text.
    pub(super) fn append(&self, tokens: &[Token], text: &mut String) {
        for &token in tokens {
            let is_fresh = text.is_empty() || text.ends_with(char::is_whitespace);
            text.extend([if is_fresh { "" } else { self.unit.joint() }, self.spelling(token)]);
        }
    }
}

impl Stored for Model {
    const MAGIC: [u8; 8] = *b"ARSISNGR";
    const VERSION: u32 = 1;
    const NAME: &str = "n-gram model";

    fn is_consistent(&self) -> bool {
        let size = self.vocabulary.len();
        [self.tokens.first(), self.tokens.last()] == [Some(&Token::BOUNDARY); 2]
            && self.tokens.len() <= MAX_TOKENS
            && self.tokens.iter().all(|token| (token.0 as usize) < size)
            && (size == 1 || self.pieces().next().is_some())
    }
}
