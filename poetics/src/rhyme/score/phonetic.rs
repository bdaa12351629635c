//! How alike the words of a cluster sound, by a pronouncing dictionary. It is only for checking.

use arsis_text::{Error, Result, Source};
use foldhash::HashMap;
use rapidfuzz::distance::levenshtein;
use serde::Serialize;

use crate::rhyme::graph::Pair;
use crate::rhyme::poems::{Poems, Word};
use crate::rhyme::word::normalised;

/// How many others of its cluster a word is compared with, so that the cost stays linear.
const MOST_PARTNERS: usize = 100;

/// The phonemes of a word from its last stressed vowel on.
type Rime = Vec<u32>;

/// The rimes of words.
#[derive(Clone, Debug, Default)]
pub struct Dictionary(HashMap<String, Vec<Rime>>);

/// How far apart the rimes of some pairs of words are.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Distance {
    /// How many of the pairs the dictionary has.
    pub pairs: usize,
    /// Their mean edit distance, as a share of the longer rime, if there are any.
    pub mean: Option<f64>,
    /// The share of them that are perfect rhymes.
    pub perfect: Option<f64>,
}

impl Dictionary {
    /// Reads CMUdict's format: a word, perhaps with `(2)`, and its phonemes with digits for stress.
    ///
    /// # Errors
    /// If it cannot be read, a word has no phonemes, or no vowel has a digit.
    pub fn read(source: Source) -> Result<Self> {
        let (name, mut words) = (source.name().to_owned(), HashMap::<_, Vec<Rime>>::default());
        let (mut phonemes, mut has_stress) = (HashMap::<String, u32>::default(), false);
        source.for_each_line(|line| {
            let mut fields = line.text.split_whitespace();
            let Some(word) = fields.next().filter(|it| !it.starts_with([';', '#'])) else {
                return Ok(());
            };
            let sounds: Vec<&str> = fields.take_while(|it| !it.starts_with('#')).collect();
            if sounds.is_empty() {
                return Err(format!("`{word}` has no phonemes: write it as in `LOVE  L AH1 V`"));
            }
            let last = |digits: &[char]| sounds.iter().rposition(|sound| sound.ends_with(digits));
            let vowel = last(&['1', '2']).or_else(|| last(&['0']));
            has_stress |= vowel.is_some();
            let number = |sound: &&str| {
                let next = phonemes.len() as u32;
                *phonemes
                    .entry(sound.trim_end_matches(char::is_numeric).to_uppercase())
                    .or_insert(next)
            };
            let rime = sounds[vowel.unwrap_or(0)..].iter().map(number).collect();
            words.entry(normalised(word)).or_default().push(rime);
            Ok(())
        })?;
        let problem = "no vowel has a digit for its stress, as in `LOVE  L AH1 V`";
        has_stress.then_some(Self(words)).ok_or_else(|| Error::in_file(name, problem))
    }

    /// The distance of these pairs, each in its nearest pronunciations.
    pub fn distance(&self, poems: &Poems, pairs: impl IntoIterator<Item = Pair>) -> Distance {
        let apart = |a: &Rime, b: &Rime| {
            levenshtein::normalized_distance(a.iter().copied(), b.iter().copied())
        };
        let nearest = |(a, b): Pair| {
            let (a, b) = (self.0.get(poems.spelling(a))?, self.0.get(poems.spelling(b))?);
            itertools::iproduct!(a, b).map(|(a, b)| apart(a, b)).reduce(f64::min)
        };
        let (mut count, mut sum, mut perfect) = (0, 0.0, 0.0);
        for distance in pairs.into_iter().filter_map(nearest) {
            (count, sum) = (count + 1, sum + distance);
            perfect += f64::from(distance == 0.0);
        }
        let share = |part: f64| (count > 0).then(|| part / count as f64);
        Distance { pairs: count, mean: share(sum), perfect: share(perfect) }
    }
}

/// The pairs of a cluster's words. In a large one, each is paired with the next hundred.
pub fn pairs_among(words: &[Word]) -> impl Iterator<Item = Pair> {
    let partners =
        |(at, &word)| words[at + 1_usize..].iter().take(MOST_PARTNERS).map(move |&it| (word, it));
    words.iter().enumerate().flat_map(partners)
}
