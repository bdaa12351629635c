//! When two words are spellings of one.

use crate::align::letters::{self, is_vowel};

/// A word as it is compared: with *i*, *j* and *y* one letter, and so on, and doubled letters single.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spelling {
    letters: Vec<u8>,
    /// A bit for each consonant after the first letter.
    consonants: u64,
}

impl Spelling {
    /// The word must have a letter.
    pub fn new(word: &str) -> Self {
        let letters = letters::skeleton(word);
        let consonants = letters.iter().skip(1).filter(|&&letter| !is_vowel(letter));
        Self { consonants: consonants.fold(0, |set, letter| set | 1 << (letter % 64)), letters }
    }

    pub fn first(&self) -> u8 {
        self.letters[0]
    }

    /// If the first letters are the same, the similarity of the rest, provided that it reaches
    /// `least`: one less the edit distance for each letter of the longer. To add, drop or change a
    /// vowel is half an edit.
    pub fn similarity(&self, other: &Self, least: f32) -> Option<f32> {
        if self.first() != other.first() {
            return None;
        }
        let (own, theirs) = (&self.letters[1..], &other.letters[1..]);
        let longer = own.len().max(theirs.len()).max(1);
        let after = |half_edits: usize| {
            Some(1.0 - half_edits as f32 / (2 * longer) as f32)
                .filter(|&it| super::reaches(it, least))
        };
        // Most words are told apart by their lengths or their sets of consonants.
        let lacking = |a: &Self, b: &Self| (a.consonants & !b.consonants).count_ones() as usize;
        after(own.len().abs_diff(theirs.len()))?;
        after(2 * lacking(self, other).max(lacking(other, self)))?;
        after(if own == theirs { 0 } else { half_edits(own, theirs) })
    }
}

fn half_edits(own: &[u8], theirs: &[u8]) -> usize {
    let cost = |letter: u8| if is_vowel(letter) { 1 } else { 2 };
    let mut row = vec![0; theirs.len() + 1];
    theirs.iter().enumerate().for_each(|(at, &letter)| row[at + 1] = row[at] + cost(letter));
    for &a in own {
        let mut diagonal = row[0];
        row[0] += cost(a);
        for (at, &b) in theirs.iter().enumerate() {
            let changed = diagonal + if a == b { 0 } else { cost(a).max(cost(b)) };
            diagonal = row[at + 1];
            row[at + 1] = changed.min(diagonal + cost(a)).min(row[at] + cost(b));
        }
    }
    row[theirs.len()]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn percent(a: &str, b: &str) -> Option<u32> {
        Spelling::new(a).similarity(&Spelling::new(b), 0.0).map(|it| (100.0 * it).round() as u32)
    }

    #[test]
    fn vowels_count_half_and_a_scribes_habits_nothing() {
        assert_eq!(percent("vye", "vie"), Some(100));
        assert_eq!(percent("Romme", "rome"), Some(100));
        assert_eq!(percent("porz", "pers"), Some(83));
        assert_eq!(percent("sept", "set"), Some(67));
    }

    #[test]
    fn the_first_letter_must_be_the_same() {
        assert_eq!(percent("hom", "om"), None);
    }
}
