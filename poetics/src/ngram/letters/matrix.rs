//! The transitions as a square table.

use super::alphabet::Alphabet;
use super::transitions::Transitions;

/// The most rows that a matrix can have.
pub const MAX_LETTERS: usize = 500;

/// An alphabet has more than [`MAX_LETTERS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there are {0} different letters, and a matrix holds {MAX_LETTERS}: choose an alphabet")]
pub struct TooManyLetters(pub usize);

/// What the entries of a matrix tell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scale {
    /// How often the pair occurs.
    Count,
    /// Its share of all pairs. The matrix sums to 1.
    #[default]
    Frequency,
    /// The chance of the second letter, given the first. Each row sums to 1.
    Next,
    /// The chance of the first letter, given the second. Each column sums to 1.
    Previous,
}

/// A row for each letter as the first of a pair, and a column for each as the second.
#[derive(Clone, Debug, PartialEq)]
pub struct Matrix {
    pub(super) letters: Vec<char>,
    pub(super) scale: Scale,
    pub(super) entries: Vec<Vec<f64>>,
}

impl Matrix {
    /// The matrix of the pairs that lie within `alphabet`.
    ///
    /// # Errors
    /// If the alphabet is too large.
    pub fn new(
        counted: &Transitions,
        alphabet: &Alphabet,
        scale: Scale,
    ) -> Result<Self, TooManyLetters> {
        let letters = alphabet.letters();
        if letters.len() > MAX_LETTERS {
            return Err(TooManyLetters(letters.len()));
        }
        let count = |first, second| counted.pair_count([first, second]) as f64;
        let sum = |of: &dyn Fn(char) -> f64| letters.iter().map(|&it| of(it)).sum::<f64>();
        let rows = Vec::from_iter(letters.iter().map(|&first| sum(&|it| count(first, it))));
        let columns = Vec::from_iter(letters.iter().map(|&second| sum(&|it| count(it, second))));
        let total: f64 = rows.iter().sum();
        let entry = |row: usize, column: usize| {
            let whole = match scale {
                Scale::Count => 1.0,
                Scale::Frequency => total,
                Scale::Next => rows[row],
                Scale::Previous => columns[column],
            };
            count(letters[row], letters[column]) / whole.max(1.0)
        };
        let places = 0..letters.len();
        let entries = places.clone().map(|row| places.clone().map(|it| entry(row, it)).collect());
        Ok(Self { letters: letters.into(), scale, entries: entries.collect() })
    }

    /// The letters of the rows, and of the columns.
    pub fn letters(&self) -> &[char] {
        &self.letters
    }

    /// Each letter with its row.
    pub fn rows(&self) -> impl Iterator<Item = (char, &[f64])> {
        self.letters.iter().copied().zip(self.entries.iter().map(Vec::as_slice))
    }
}
