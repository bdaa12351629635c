//! The counts of a text's letters, and of its pairs of letters.

use std::cmp::Reverse;

use foldhash::HashMap;
use itertools::Itertools;

/// How often each letter occurs in a cleaned text, and each letter after each other.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Transitions {
    letters: HashMap<char, u64>,
    pairs: HashMap<[char; 2], u64>,
    letter_total: u64,
    pair_total: u64,
}

impl Transitions {
    /// Counts a cleaned text.
    pub fn of(text: &str) -> Self {
        let mut counted = Self::default();
        counted.add(text);
        counted
    }

    /// Counts a further text. No pair spans two texts.
    pub fn add(&mut self, text: &str) {
        for letter in text.chars() {
            *self.letters.entry(letter).or_default() += 1;
            self.letter_total += 1;
        }
        for (first, second) in text.chars().tuple_windows() {
            *self.pairs.entry([first, second]).or_default() += 1;
            self.pair_total += 1;
        }
    }

    /// Adds the counts of another text.
    pub fn merge(&mut self, other: &Self) {
        other.letters.iter().for_each(|(&it, n)| *self.letters.entry(it).or_default() += n);
        other.pairs.iter().for_each(|(&it, n)| *self.pairs.entry(it).or_default() += n);
        self.letter_total += other.letter_total;
        self.pair_total += other.pair_total;
    }

    /// Whether there is any pair.
    pub fn has_pairs(&self) -> bool {
        self.pair_total > 0
    }

    /// The letters that occur, in Unicode's order.
    pub fn letters(&self) -> impl Iterator<Item = char> {
        self.letters.keys().copied().sorted()
    }

    /// How often a letter occurs.
    pub fn count(&self, letter: char) -> u64 {
        self.letters.get(&letter).copied().unwrap_or(0)
    }

    /// A letter's share of all letters.
    pub fn frequency(&self, letter: char) -> f64 {
        self.count(letter) as f64 / self.letter_total.max(1) as f64
    }

    /// How often a pair occurs.
    pub fn pair_count(&self, pair: [char; 2]) -> u64 {
        self.pairs.get(&pair).copied().unwrap_or(0)
    }

    /// A pair's share of all pairs.
    pub fn pair_frequency(&self, pair: [char; 2]) -> f64 {
        self.pair_count(pair) as f64 / self.pair_total.max(1) as f64
    }

    /// For each letter, the letter that most often follows it. A space is no letter here.
    pub fn likeliest_after(&self) -> HashMap<char, char> {
        self.likeliest(|[first, second]| (first, second))
    }

    /// For each letter, the letter that most often precedes it.
    pub fn likeliest_before(&self) -> HashMap<char, char> {
        self.likeliest(|[first, second]| (second, first))
    }

    fn likeliest(&self, sides: fn([char; 2]) -> (char, char)) -> HashMap<char, char> {
        let rising = self.pairs.iter().sorted_by_key(|&(pair, count)| (count, Reverse(pair)));
        rising.map(|(&pair, _)| sides(pair)).filter(|&(_, other)| other != ' ').collect()
    }

    /// The sum of the absolute differences between two texts' frequencies of each pair: 0 if they
    /// are the same, and 2 if they have no pair in common. There is none for a text with no pairs.
    pub fn distance(&self, other: &Self) -> Option<f64> {
        // As both matrices sum to 1, the distance follows from their overlap, which integers give
        // exactly in any order.
        let [own_total, other_total] = [self, other].map(|text| u128::from(text.pair_total));
        let overlap = self.pairs.iter().map(|(&pair, &count)| {
            (u128::from(count) * other_total).min(u128::from(other.pair_count(pair)) * own_total)
        });
        let whole = own_total * other_total;
        (whole > 0).then(|| 2.0 * (whole - overlap.sum::<u128>()) as f64 / whole as f64)
    }
}
