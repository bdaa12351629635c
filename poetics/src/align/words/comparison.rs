//! Which words of two lines match, and what the white box measures of that.

use std::cmp::Reverse;

use itertools::Itertools;

use super::WhiteBox;
use super::spelling::Spelling;
use crate::align::letters::{self, Word};

/// Words that are so similar speak for a match of their neighbours.
const NEIGHBOUR_SIMILARITY: f32 = 0.5;

/// A word of each line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WordMatch {
    /// Their indices among [`Comparison::words`].
    pub words: [usize; 2],
    /// The similarity of all but their first letters.
    pub similarity: f32,
}

/// Two lines, word by word.
#[derive(Clone, Debug)]
pub struct Comparison {
    /// The words of each line, stop words included.
    pub words: [Vec<Word>; 2],
    /// In the order of the first line. A word is in one at most.
    pub matches: Vec<WordMatch>,
    /// The share of words that match, in the line that has more.
    pub coverage: f32,
    /// The most matches that follow one another in both lines.
    pub ngram: usize,
    /// The most matching words, in any order, that stand together in either line with no more than
    /// one other word between any two.
    pub broken_ngram: usize,
}

/// A word made ready for comparing.
#[derive(Clone)]
pub struct Token {
    pub word: Word,
    pub spelling: Spelling,
}

pub fn tokens(text: &str) -> Vec<Token> {
    let token = |word: Word| Token { spelling: Spelling::new(&word.plain), word };
    letters::words(text).into_iter().map(token).collect()
}

/// All words of two lines that are so similar, in the order in which they are taken: the most
/// similar, then those whose neighbours match too, then those at like places in their lines.
/// The page's `words.js` does the same for any two lines that an editor picks.
fn possible_matches([own, theirs]: [&[Token]; 2], least: f32) -> Vec<WordMatch> {
    let similarity = |a: usize, b: usize, least: f32| {
        own.get(a)?.spelling.similarity(&theirs.get(b)?.spelling, least)
    };
    let mut matches = ((0..own.len()).cartesian_product(0..theirs.len()))
        .filter_map(|(a, b)| {
            Some(WordMatch { words: [a, b], similarity: similarity(a, b, least)? })
        })
        .collect_vec();
    matches.sort_by_cached_key(|&WordMatch { words: [a, b], similarity: own_similarity }| {
        let beside = [(a.wrapping_sub(1), b.wrapping_sub(1)), (a + 1, b + 1)];
        let support =
            beside.iter().filter_map(|&(a, b)| similarity(a, b, NEIGHBOUR_SIMILARITY)).count();
        let distance = ((2 * a + 1) * theirs.len()).abs_diff((2 * b + 1) * own.len());
        (Reverse((own_similarity.max(0.0).to_bits(), support)), distance, a + b)
    });
    matches
}

impl WhiteBox {
    /// Matches the words of two lines.
    pub fn compare(&self, lines: [&str; 2]) -> Comparison {
        let [own, theirs] = lines.map(tokens);
        self.compare_tokens([&own, &theirs])
    }

    pub(super) fn counts(&self, token: &Token) -> bool {
        !self.stop_words.0.contains(&token.word.plain)
    }

    pub(in crate::align) fn compare_tokens(&self, lines: [&[Token]; 2]) -> Comparison {
        let mut is_free = lines.map(|line| line.iter().map(|it| self.counts(it)).collect_vec());
        let counted = is_free.each_ref().map(|line| line.iter().positions(|&it| it).collect_vec());
        let mut matches = possible_matches(lines, self.similarity);
        matches.retain(|&WordMatch { words: [a, b], .. }| {
            let is_taken = is_free[0][a] && is_free[1][b];
            if is_taken {
                (is_free[0][a], is_free[1][b]) = (false, false);
            }
            is_taken
        });
        matches.sort_by_key(|it| it.words);

        // The places of the matches once the stop words are gone.
        let place =
            |it: &WordMatch, side: usize| counted[side].partition_point(|&at| at < it.words[side]);
        let places = matches.iter().map(|it| [place(it, 0), place(it, 1)]).collect_vec();
        let runs = places.chunk_by(|a, b| a.map(|at| at + 1) == *b);
        let broken_run = |side: usize| {
            let places = places.iter().map(|it| it[side]).sorted().collect_vec();
            places.chunk_by(|a, b| b - a <= 2).map(<[_]>::len).max().unwrap_or(0)
        };
        Comparison {
            words: lines.map(|line| line.iter().map(|token| token.word.clone()).collect()),
            coverage: matches.len() as f32 / counted[0].len().max(counted[1].len()).max(1) as f32,
            ngram: runs.map(<[_]>::len).max().unwrap_or(0),
            broken_ngram: broken_run(0).max(broken_run(1)),
            matches,
        }
    }
}

impl Comparison {
    /// The words of a match, as they are written in the `lines` that were compared.
    pub fn texts<'a>(&self, found: &WordMatch, lines: [&'a str; 2]) -> [&'a str; 2] {
        [0, 1].map(|side| &lines[side][self.words[side][found.words[side]].span.clone()])
    }

    /// Whether the words of a match are the same but for case and accents, and no mere variants.
    pub fn is_same(&self, found: &WordMatch) -> bool {
        self.words[0][found.words[0]].plain == self.words[1][found.words[1]].plain
    }

    /// Whether only half of a line agrees: several words match in a row, and one of the lines has
    /// no match in its first or last two fifths.
    pub fn is_half(&self) -> bool {
        let is_one_sided = |side: usize| {
            let words = &self.words[side];
            let letters =
                |words: &[Word]| words.iter().map(|it| it.plain.chars().count()).sum::<usize>();
            // A short word matches too easily to count on its own.
            let is_beside =
                |at: usize| self.matches.iter().any(|it| it.words[side].abs_diff(at) == 1);
            let telling = self.matches.iter().map(|it| it.words[side]);
            let telling = telling.filter(|&at| is_beside(at) || letters(&words[at..=at]) > 3);
            telling.minmax().into_option().is_some_and(|(first, last)| {
                5 * letters(&words[..first]).max(letters(&words[last + 1..])) >= 2 * letters(words)
            })
        };
        self.ngram >= 2 && (is_one_sided(0) || is_one_sided(1))
    }

    /// The coverage, with each match counted by its similarity.
    pub(super) fn score(&self) -> f32 {
        let similarity: f32 = self.matches.iter().map(|it| it.similarity).sum();
        self.coverage * similarity / self.matches.len().max(1) as f32
    }
}
