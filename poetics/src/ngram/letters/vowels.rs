//! Vowels and consonants, told apart by their habit of alternating.
//!
//! The first singular vectors of the transition matrix hold the letters' frequencies. The second
//! correct that guess: a vowel comes before a consonant more often than chance has it, and before
//! another vowel less often. So the two classes have opposite signs there.

use nalgebra::DMatrix;

use super::alphabet::Alphabet;
use super::matrix::{Matrix, Scale, TooManyLetters};
use super::transitions::Transitions;

/// What a letter behaves like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// One of the fewer and commoner letters.
    Vowel,
    /// One of those that alternate with them.
    Consonant,
}

impl Class {
    /// The name used in output.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Vowel => "vowel",
            Self::Consonant => "consonant",
        }
    }
}

/// Where a letter lies on the second singular vectors. Vowels are positive on both.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placing {
    /// The letter.
    pub letter: char,
    /// Its entry in the left vector, which tells what it precedes.
    pub as_first: f64,
    /// Its entry in the right vector, which tells what it follows.
    pub as_second: f64,
}

impl Placing {
    /// The class that the two entries favour together.
    pub fn class(&self) -> Class {
        if self.as_first + self.as_second > 0.0 { Class::Vowel } else { Class::Consonant }
    }

    /// Whether they agree. English h follows consonants as a vowel does, but precedes vowels.
    pub fn is_clear(&self) -> bool {
        self.as_first * self.as_second > 0.0
    }
}

impl Transitions {
    /// The placing of each letter that occurs, or of none if the matrix has no second vectors.
    /// Text with no spaces gives the best result.
    ///
    /// # Errors
    /// If there are too many letters.
    pub fn placings(&self) -> Result<Vec<Placing>, TooManyLetters> {
        let alphabet = Alphabet::from_iter(self.letters().filter(|&letter| letter != ' '));
        let Matrix { letters, entries, .. } = Matrix::new(self, &alphabet, Scale::Frequency)?;
        let size = letters.len();
        if size < 2 {
            return Ok(Vec::new());
        }
        let svd = DMatrix::from_fn(size, size, |row, column| entries[row][column]).svd(true, true);
        let (Some(left), Some(right), 1e-12..) = (svd.u, svd.v_t, svd.singular_values[1]) else {
            return Ok(Vec::new());
        };
        let signed = |sign: f64| {
            Vec::from_iter(letters.iter().enumerate().map(|(at, &letter)| Placing {
                letter,
                as_first: sign * left[(at, 1)],
                as_second: -sign * right[(1, at)],
            }))
        };
        // The vectors' sign is arbitrary. The vowels are the class whose letters are commoner.
        let [one, other] = [1.0, -1.0].map(signed);
        Ok(if self.mean_vowel(&one) >= self.mean_vowel(&other) { one } else { other })
    }

    fn mean_vowel(&self, placings: &[Placing]) -> f64 {
        let vowels = placings.iter().filter(|placing| placing.class() == Class::Vowel);
        let sum: f64 = vowels.clone().map(|vowel| self.frequency(vowel.letter)).sum();
        sum / vowels.count().max(1) as f64
    }
}
