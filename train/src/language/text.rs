//! A sample as words, of which crops are taken.

use std::ops::Range;

use fastrand::Rng;
use unicode_normalization::UnicodeNormalization;

/// A run with no spaces, as in Chinese, is cut into words of so many letters.
const LONGEST_WORD: usize = 24;

/// The text with its marks apart from their letters, and one space after each word.
pub fn decomposed(text: &str) -> String {
    let words = text.split_whitespace().filter(|word| word.contains(char::is_alphabetic));
    words.flat_map(|word| word.nfd().chain([' '])).collect()
}

/// Some [`decomposed`] text.
pub struct Words<'a> {
    text: &'a str,
    /// Where each word begins, and where the last ends.
    bounds: Vec<usize>,
}

impl<'a> Words<'a> {
    pub fn of(text: &'a str) -> Self {
        let (mut bounds, mut letters) = (vec![0], 0);
        for (offset, character) in text.char_indices() {
            if character == ' ' {
                bounds.push(offset + 1);
                letters = 0;
            } else if !super::alphabet::is_mark(character) {
                if letters == LONGEST_WORD {
                    bounds.push(offset);
                    letters = 0;
                }
                letters += 1;
            }
        }
        Self { text, bounds }
    }

    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    pub fn text(&self) -> &'a str {
        self.slice(0..self.len())
    }

    fn slice(&self, words: Range<usize>) -> &'a str {
        &self.text[self.bounds[words.start]..self.bounds[words.end]]
    }

    /// All but the last tenth, and that tenth. An end is likelier than scattered lines to be from
    /// another work, as the text to be detected will be.
    pub fn hold_back(&self) -> (Self, Self) {
        let cut = self.len() - self.len() / 10;
        let part = |bounds: &[usize]| Self { text: self.text, bounds: bounds.into() };
        (part(&self.bounds[..=cut]), part(&self.bounds[cut..]))
    }

    /// So many words in a row, from anywhere.
    pub fn crop(&self, count: usize, rng: &mut Rng) -> &'a str {
        let count = count.min(self.len());
        let first = rng.u64(..=(self.len() - count) as u64) as usize;
        self.slice(first..first + count)
    }
}
