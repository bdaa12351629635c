//! When two words are spellings of one.

use crate::align::letters::{self, is_vowel};

/// A word as it is compared: with *i*, *j* and *y* one letter, and so on, and doubled letters single.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spelling {
    letters: Vec<u8>,
    /// For the consonants and the vowels after the first letter: a bit for each that is there, and
    /// another if it is there twice.
    tallies: [u64; 2],
}

impl Spelling {
    /// The word must have a letter.
    pub fn new(word: &str) -> Self {
        let (letters, mut tallies) = (letters::skeleton(word), [0; 2]);
        for &letter in &letters[1..] {
            let (tally, once) = (&mut tallies[usize::from(is_vowel(letter))], 1 << (letter % 32));
            *tally |= once | (*tally & once) << 32;
        }
        Self { letters, tallies }
    }

    pub fn first(&self) -> u8 {
        self.letters[0]
    }

    /// If the first letters are the same, the similarity of the rest, provided that it reaches
    /// `least`: one less the edit distance for each letter of the longer. To add, drop or change a
    /// vowel is half an edit.
    #[inline]
    pub fn similarity(&self, other: &Self, least: f32) -> Option<f32> {
        if self.first() != other.first() {
            return None;
        }
        let (own, theirs) = (&self.letters[1..], &other.letters[1..]);
        let longer = own.len().max(theirs.len()).max(1);
        let allowed = ((1.0 - least + super::ROUNDING) * (2 * longer) as f32) as usize;
        // Each letter that the other word lacks takes an edit, which tells most words apart.
        let lacking = |a: &Self, b: &Self| {
            let [consonants, vowels] =
                [0, 1].map(|it| (a.tallies[it] & !b.tallies[it]).count_ones());
            (2 * consonants + vowels) as usize
        };
        if lacking(self, other) > allowed || lacking(other, self) > allowed {
            return None;
        }
        let edits = if own == theirs { 0 } else { half_edits(own, theirs) };
        (edits <= allowed).then(|| 1.0 - edits as f32 / (2 * longer) as f32)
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
    fn the_short_cut_refuses_no_similar_words() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut word = || {
            let rest =
                (0..rng.usize(..8)).map(|_| rng.choice("aeilnst".as_bytes()).copied().unwrap());
            Spelling::new(
                str::from_utf8(&[b'b'].into_iter().chain(rest).collect::<Vec<_>>()).unwrap(),
            )
        };
        for _ in 0..5000 {
            let (a, b) = (word(), word());
            let longer = (a.letters.len().max(b.letters.len()) - 1).max(1);
            let exact =
                1.0 - half_edits(&a.letters[1..], &b.letters[1..]) as f32 / (2 * longer) as f32;
            assert_eq!(a.similarity(&b, exact), Some(exact));
            assert_eq!(a.similarity(&b, exact + 0.01).filter(|_| exact < 1.0), None);
        }
    }

    #[test]
    fn the_first_letter_must_be_the_same() {
        assert_eq!(percent("hom", "om"), None);
    }
}
