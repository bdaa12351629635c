//! Writing sentences, lines and running text.

use std::ops::RangeInclusive;

use foldhash::HashSet;

use super::Options;
use super::chain::{Chain, Prompt};
use super::failure::Failure;
use super::model::{Model, Token};
use super::tokens::Split;

/// How many sentences are tried with an order before a lower one is.
const ATTEMPTS: usize = 500;
/// How many tokens are tried with a context before a shorter one is.
const DRAWS: usize = 12;

/// What writes a model's text.
///
/// It backs off to a shorter context wherever the corpus lacks the longer one, or offers only a
/// forbidden copy after it.
#[derive(Debug)]
pub struct Writer<'a> {
    chain: Chain<'a>,
    pieces: HashSet<&'a [Token]>,
    length: RangeInclusive<usize>,
    written: usize,
    copies: usize,
}

impl<'a> Writer<'a> {
    /// Indexes the model for these options.
    ///
    /// # Errors
    /// If the model is empty.
    pub fn new(model: &'a Model, options: &Options) -> Result<Self, Failure> {
        let chain = Chain::new(model, options, 1)?;
        // A chain can wander for ever, so a sentence that has run far beyond any known is given up.
        let endless = options.length.start().saturating_add(10 * chain.longest + 100);
        let length = *options.length.start()..=endless.min(*options.length.end());
        Ok(Self { chain, pieces: model.pieces().collect(), length, written: 0, copies: 0 })
    }

    /// Reads a prompt. A token that the corpus lacks is taken for one that differs only in case,
    /// accents or punctuation, if there is one.
    pub fn prompt(&self, text: &str) -> Prompt {
        self.chain.prompt(text)
    }

    /// One sentence or line, which begins with `prompt`.
    ///
    /// # Errors
    /// If the corpus gives none within the limits on length and copying.
    pub fn sentence(&mut self, prompt: &Prompt) -> Result<String, Failure> {
        let Prompt { mut text, history } = prompt.clone();
        self.chain.model.append(&self.continuation(&history, usize::MAX)?, &mut text);
        Ok(text)
    }

    /// The `prompt` and exactly `length` more tokens, in as many sentences or lines as that takes.
    /// What parts two of them is not counted.
    ///
    /// # Errors
    /// Those of [`Writer::sentence`].
    pub fn passage(&mut self, prompt: &Prompt, length: usize) -> Result<String, Failure> {
        let Prompt { mut text, mut history } = prompt.clone();
        let (model, mut left) = (self.chain.model, length);
        while left > 0 {
            if left < length {
                text.push(if model.split == Split::Lines { '\n' } else { ' ' });
            }
            let tokens = self.continuation(&history, left)?;
            model.append(&tokens, &mut text);
            left -= tokens.len();
            history.truncate(1);
        }
        Ok(text)
    }

    /// How many of the sentences written so far are the corpus's own, and how many there are in all.
    pub fn copies(&self) -> (usize, usize) {
        (self.copies, self.written)
    }

    /// The rest of a sentence, which is cut short if it reaches `room` tokens.
    fn continuation(&mut self, opening: &[Token], room: usize) -> Result<Vec<Token>, Failure> {
        let (mut history, mut has_copied) = (opening.to_vec(), false);
        let lower = |&most: &usize| (most > 0).then_some(2 * most / 3);
        for most in std::iter::successors(Some(self.chain.order.saturating_sub(1)), lower) {
            for _ in 0..ATTEMPTS {
                history.truncate(opening.len());
                let is_stuck = self.extend(&mut history, most, room).is_none();
                let new = &history[opening.len()..];
                if new.len() == room && room <= *self.length.end() {
                    return Ok(new.into());
                }
                if !is_stuck && !self.length.contains(&new.len()) {
                    continue;
                }
                if is_stuck || self.chain.is_mostly_copied(&history[1..]) {
                    has_copied = true;
                    continue;
                }
                self.written += 1;
                self.copies += usize::from(self.pieces.contains(&history[1..]));
                return Ok(new.into());
            }
        }
        let model = self.chain.model;
        let learned = model.pieces().map(<[_]>::len).sum();
        Err(if has_copied { Failure::OnlyCopies(model.unit, learned) } else { Failure::Length })
    }

    /// Adds tokens until the sentence ends or is too long, unless every next token is a copy.
    fn extend(&mut self, history: &mut Vec<Token>, most: usize, room: usize) -> Option<()> {
        for added in 0..room.min(self.length.end().saturating_add(1)) {
            match self.next(history, most, added > 0)? {
                Token::BOUNDARY => break,
                token => history.push(token),
            }
        }
        Some(())
    }

    /// Draws a token, with a context of at `most` so many.
    fn next(&mut self, history: &mut Vec<Token>, most: usize, may_end: bool) -> Option<Token> {
        for context in (0..=self.chain.context(history, most)).rev() {
            for _ in 0..DRAWS {
                let Some(token) = self.chain.draws(history, context, 1).next() else { continue };
                history.push(token);
                let is_allowed = if token == Token::BOUNDARY {
                    may_end
                } else {
                    !self.chain.copies_too_much(history)
                };
                history.pop();
                if is_allowed {
                    return Some(token);
                }
            }
        }
        None
    }
}
