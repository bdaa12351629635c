//! Drawing the next token, which sentences and verses both do.

use fastrand::Rng;

use itertools::Itertools;

use super::failure::Failure;
use super::index::Index;
use super::model::{Model, Token};
use super::tokens::{Split, Unit, ends_sentence, normalised_text};
use super::{MAX_ORDER, Options};
use crate::ngram::letters::Cleaning;

/// The Markov chain of a model, with its source of chance.
#[derive(Debug)]
pub(super) struct Chain<'a> {
    pub model: &'a Model,
    pub order: usize,
    /// How many tokens the longest sentence or line of the corpus has.
    pub longest: usize,
    index: Index<'a>,

    max_copy: Option<usize>,
    random: Rng,
}

/// A beginning, as one model reads it. The default is empty, and serves any model.
#[derive(Clone, Debug)]
pub struct Prompt {
    /// What is printed.
    pub(super) text: String,
    /// A boundary, and the tokens of the sentence that is to be continued.
    pub(super) history: Vec<Token>,
}

impl Prompt {
    /// Whether the corpus lacks its last word or letter, which so has no bearing on what follows.
    pub fn ends_in_unknown(&self) -> bool {
        self.history.ends_with(&[Token::UNKNOWN])
    }
}

impl Default for Prompt {
    fn default() -> Self {
        Self { text: String::new(), history: vec![Token::BOUNDARY] }
    }
}

impl<'a> Chain<'a> {
    /// A chain that can look up runs of `depth` tokens, and any that the options need.
    pub fn new(model: &'a Model, options: &Options, depth: usize) -> Result<Self, Failure> {
        let longest = model.pieces().map(<[_]>::len).max().ok_or(Failure::Empty)?;
        // A whole piece and its two boundaries are the longest n-gram that there is.
        let order = options.order.unwrap_or(model.order).min(longest + 2).min(MAX_ORDER);
        let max_copy = options.max_copy.map(|most| most.min(longest).min(MAX_ORDER));
        let depth = order.max(max_copy.map_or(0, |most| most + 1)).max(depth);
        Ok(Self {
            model,
            order,
            longest,
            index: Index::new(&model.tokens, model.vocabulary.len(), depth),

            max_copy,
            random: Rng::with_seed(options.seed),
        })
    }

    pub fn prompt(&self, text: &str) -> Prompt {
        let (unit, tidy) = (self.model.unit, normalised_text(text));
        let mut words = Vec::from_iter(tidy.split_whitespace());
        let mut text = text.split_whitespace().join(" ");
        let has_ended = self.model.split == Split::Sentences
            && words.last().is_some_and(|last| ends_sentence(last, None));
        if has_ended {
            words.clear();
        } else if unit == Unit::Letter && !words.is_empty() && tidy.ends_with(' ') {
            words.push("");
        }
        if has_ended || words.last() == Some(&"") {
            text.push(' ');
        }
        let tokens = self.tokens_like(&Vec::from_iter(unit.tokens(&words)));
        Prompt { text, history: [vec![Token::BOUNDARY], tokens].concat() }
    }

    /// For each spelling its own token, or else the commonest with the same letters.
    fn tokens_like(&self, spellings: &[&str]) -> Vec<Token> {
        if spellings.is_empty() {
            return Vec::new();
        }
        let key = |spelling: &str| match Cleaning::default().clean(spelling) {
            letters if letters.is_empty() => spelling.into(),
            letters => letters,
        };
        let known = (1..self.model.vocabulary.len() as u32).map(Token);
        let alike = known.into_group_map_by(|&token| key(self.model.spelling(token)));
        let nearest = |&spelling: &&str| {
            let rank = |&token: &Token| {
                (self.model.spelling(token) == spelling, self.index.find(&[token]).len())
            };
            alike.get(&key(spelling))?.iter().copied().max_by_key(rank)
        };
        spellings.iter().map(|it| nearest(it).unwrap_or(Token::UNKNOWN)).collect()
    }

    /// How many tokens at the end of `history` the corpus has in a row, up to `most`.
    pub fn context(&self, history: &[Token], most: usize) -> usize {
        let is_known = |length: usize| self.index.contains(&history[history.len() - length..]);
        let (mut known, mut unknown) = (0, most.min(history.len()));
        if is_known(unknown) {
            return unknown;
        }
        while known + 1 < unknown {
            let middle = known.midpoint(unknown);
            *(if is_known(middle) { &mut known } else { &mut unknown }) = middle;
        }
        known
    }

    /// Draws up to `count` times from what follows the last `context` tokens of `history`, each
    /// token as often as it does so in the corpus.
    pub fn draws(
        &mut self,
        history: &[Token],
        context: usize,
        count: usize,
    ) -> impl Iterator<Item = Token> {
        let places = self.index.find(&history[history.len() - context..]);
        let (Model { tokens, vocabulary, .. }, random) = (self.model, &mut self.random);
        let is_uniform = self.order == 0;
        (0..count.min(4 * places.len())).filter_map(move |_| {
            let place = places[random.u32(..places.len() as u32) as usize];
            let token = *tokens.get(place as usize + context)?;
            let is_redrawn = is_uniform && token != Token::BOUNDARY;
            Some(if is_redrawn { Token(random.u32(1..vocabulary.len() as u32)) } else { token })
        })
    }

    /// Whether the corpus has `run`.
    pub fn contains(&self, run: &[Token]) -> bool {
        self.index.contains(run)
    }

    /// Whether the last token of `history` makes a copied run too long.
    pub fn copies_too_much(&self, history: &[Token]) -> bool {
        let run = self.max_copy.and_then(|most| history[1..].rchunks_exact(most + 1).next());
        run.is_some_and(|run| self.index.contains(run))
    }

    /// Whether copying is limited, and more than two thirds of `tokens` stand in the corpus in a row.
    pub fn is_mostly_copied(&self, tokens: &[Token]) -> bool {
        let allowed = 2 * tokens.len() / 3;
        // Longer runs than `max_copy` were refused as they grew.
        self.max_copy.is_some_and(|most| allowed < most)
            && tokens.windows(allowed + 1).any(|run| self.index.contains(run))
    }
}
