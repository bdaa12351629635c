//! Words as they are compared: letter by letter from the end, with how common each suffix is.

use foldhash::HashMap;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// How many letters and marks of a word are looked at.
const DEPTH: usize = 8;
/// The letter that stands before every word.
const START: char = ' ';
/// A letter's chance where nothing is known, and how many verses that guess is worth.
const ANY_LETTER: f32 = 0.07;
const GUESS_WEIGHT: f32 = 12.0;
/// The vowels of the Latin, Greek and Cyrillic alphabets. Other scripts do without the hint.
const VOWELS: &str = "aeiouyæœøıəαεηιουωаеиоуыэюяієѣ";

/// A suffix's place in the [`Suffixes`].
pub type SuffixId = u32;
/// The id of every suffix that a model has not seen.
const UNSEEN: SuffixId = SuffixId::MAX;

/// A word from its end back to its start. A verse with no word has no steps.
pub type Ending = [Step];

/// One more letter of a word, going back from its end.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub letter: char,
    pub is_vowel: bool,
    /// Whether it is a diacritic, or the second of a doubled letter.
    pub is_slight: bool,
    pub suffix: SuffixId,
    /// How many verses end so.
    pub count: u32,
    /// The chance of this letter before the shorter suffix.
    pub share: f32,
}

/// The letters of a word from its end, each before its own marks, so that `ón` begins like `on`.
fn letters(word: &str) -> Vec<char> {
    let signs: Vec<char> = word.nfd().collect();
    let letters = signs.chunk_by(|_, &next| is_combining_mark(next)).rev().flatten();
    letters.copied().take(DEPTH).chain((!word.is_empty()).then_some(START)).collect()
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Suffix {
    shorter: SuffixId,
    letter: char,
    count: u32,
}

/// The tree of the suffixes of a corpus's end words. The first is the empty one.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "Vec<Suffix>", into = "Vec<Suffix>")]
pub struct Suffixes {
    all: Vec<Suffix>,
    longer: HashMap<(SuffixId, char), SuffixId>,
}

impl Suffixes {
    /// Counts words that each end so many verses.
    pub fn count<'a>(words: impl Iterator<Item = (&'a str, u32)>) -> Self {
        let mut tree = Self::from(vec![Suffix { shorter: UNSEEN, letter: START, count: 0 }]);
        for (word, count) in words {
            tree.all[0].count += count;
            letters(word).into_iter().fold(0, |shorter, letter| {
                let id = *tree.longer.entry((shorter, letter)).or_insert_with(|| {
                    tree.all.push(Suffix { shorter, letter, count: 0 });
                    tree.all.len() as SuffixId - 1
                });
                tree.all[id as usize].count += count;
                id
            });
        }
        tree
    }

    /// How many verses were counted.
    pub fn verses(&self) -> u32 {
        self.all.first().map_or(0, |empty| empty.count)
    }

    pub fn ending(&self, word: &str) -> Box<Ending> {
        let count_of = |id: SuffixId| self.all.get(id as usize).map_or(0, |it| it.count);
        let (mut shorter, mut last) = (0, START);
        let step = |letter| {
            let suffix = self.longer.get(&(shorter, letter)).copied().unwrap_or(UNSEEN);
            let count = count_of(suffix);
            let share = (count as f32 + GUESS_WEIGHT * ANY_LETTER)
                / (count_of(shorter) as f32 + GUESS_WEIGHT);
            let is_slight = letter == last || is_combining_mark(letter);
            (shorter, last) = (suffix, letter);
            Step { letter, is_vowel: VOWELS.contains(letter), is_slight, suffix, count, share }
        };
        letters(word).into_iter().map(step).collect()
    }
}

impl From<Vec<Suffix>> for Suffixes {
    fn from(all: Vec<Suffix>) -> Self {
        let longer = all.iter().zip(0..).skip(1).map(|(it, id)| ((it.shorter, it.letter), id));
        Self { longer: longer.collect(), all }
    }
}

impl From<Suffixes> for Vec<Suffix> {
    fn from(suffixes: Suffixes) -> Self {
        suffixes.all
    }
}
