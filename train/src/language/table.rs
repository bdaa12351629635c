//! Learns the table of costs.

use arsis_core::language::file::banks;
use arsis_core::language::{Alphabet, FULL_WEIGHT, LANES};
use arsis_core::model::{WIDTH, row_of};
use fastrand::Rng;

use super::habit::Habit;
use super::text::Words;

/// The most words in a crop.
const CROP_WORDS: u32 = 4;
/// How many crops each language gives for each word of the longest sample, and at most.
const CROPS_PER_WORD: usize = 3;
const MOST_CROPS: usize = 300_000;
/// The share of crops that must be told by their words alone, as the detector first tries to.
const WORDS_ALONE: f32 = 0.25;
const LEARNING_RATE: f32 = 0.1;
/// The share of naive Bayes in the table.
const BAYES_SHARE: f32 = 0.08;
/// Counts are scaled to a sample of so many features, and smoothed with a constant and with a share
/// of the mean of all languages.
const SCALED_FEATURES: f32 = 1e6;
const SMOOTHING: f32 = 0.25;
const SHARE_OF_MEAN: f32 = 0.05;
/// The nats in a step of cost, and the dearest cost.
const STEP: f32 = 0.25;
const DEAREST: f32 = 15.0;

/// A number for each row and lane.
struct Matrix {
    values: Vec<f32>,
    lanes: usize,
}

impl Matrix {
    fn zero(rows: usize, languages: usize) -> Self {
        let lanes = banks(languages) * LANES;
        Self { values: vec![0.0; rows * lanes], lanes }
    }

    fn row(&mut self, row: usize) -> &mut [f32] {
        &mut self.values[row * self.lanes..][..self.lanes]
    }
}

struct Lesson<'a> {
    texts: &'a [Words<'a>],
    alphabet: Alphabet<'a>,
    rows: usize,
}

/// The tables of a model of `texts`, as they lie in its file.
pub fn learn(texts: &[Words], alphabet: Alphabet, rows: usize, seed: u64) -> Vec<u8> {
    let lesson = Lesson { texts, alphabet, rows };
    let (mut scores, bayes) = (lesson.regression(seed), lesson.bayes());
    scores.values.iter_mut().zip(bayes.values).for_each(|(sum, it)| *sum += BAYES_SHARE * it);
    let mut tables = vec![[0; WIDTH]; rows * banks(texts.len())];
    for row in 0..rows {
        let scores = &scores.row(row)[..=texts.len()];
        let best = scores.iter().copied().fold(f32::MIN, f32::max);
        for (lane, score) in scores.iter().enumerate() {
            let cost = ((best - score) / STEP).round().min(DEAREST) as u8;
            tables[lane / LANES * rows + row][lane % WIDTH] |= cost << (lane / WIDTH % 2 * 4);
        }
    }
    tables.into_flattened()
}

impl Lesson<'_> {
    /// Hands `take` the row and the weight of each feature of `text`.
    fn features(&self, text: &str, with_runs: bool, mut take: impl FnMut(usize, f32)) {
        self.alphabet.features(text, with_runs, |pair| {
            let weight = f32::from(pair.weight) / f32::from(FULL_WEIGHT);
            pair.features.into_iter().for_each(|it| take(row_of(it, self.rows), weight));
        });
    }

    /// The logarithm of each row's rate in each language, and then of the mean rate.
    fn bayes(&self) -> Matrix {
        let (languages, mut buffer) = (self.texts.len(), String::new());
        let mut rates = Matrix::zero(self.rows, languages);
        for (language, words) in self.texts.iter().enumerate() {
            let mut counts = vec![0.0; self.rows];
            for (habit, share) in Habit::SHARES {
                let text = habit.write(words.text(), &mut buffer);
                self.features(text, true, |row, weight| counts[row] += f64::from(share * weight));
            }
            let scale = f64::from(SCALED_FEATURES) / counts.iter().sum::<f64>().max(1.0);
            for (row, count) in counts.into_iter().enumerate() {
                rates.row(row)[language] = (count * scale) as f32;
            }
        }
        for row in 0..self.rows {
            let rates = &mut rates.row(row)[..=languages];
            let mean = rates.iter().sum::<f32>() / languages as f32;
            rates[languages] = mean;
            rates
                .iter_mut()
                .for_each(|it| *it = libm::logf(*it + SHARE_OF_MEAN * mean + SMOOTHING));
        }
        rates
    }

    /// Softmax regression on crops, as many of each language, so that none is likelier beforehand.
    fn regression(&self, seed: u64) -> Matrix {
        let languages = self.texts.len();
        let longest = self.texts.iter().map(Words::len).max().unwrap_or(0);
        let steps = (longest * CROPS_PER_WORD).min(MOST_CROPS) * languages;
        let (mut weights, mut rng) = (Matrix::zero(self.rows, languages), Rng::with_seed(seed));
        let (mut buffer, mut features) = (String::new(), Vec::new());
        let mut errors = vec![0.0; weights.lanes];
        for step in 0..steps {
            let language = step % languages;
            let crop = self.texts[language].crop(rng.u32(1..=CROP_WORDS) as usize, &mut rng);
            features.clear();
            let crop = Habit::choose(&mut rng).write(crop, &mut buffer);
            self.features(crop, rng.f32() >= WORDS_ALONE, |row, weight| {
                features.push((row, weight))
            });
            errors.fill(0.0);
            features.iter().for_each(|&(row, weight)| add(&mut errors, weights.row(row), weight));
            errors[languages..].fill(0.0);
            softmax(&mut errors[..languages]);
            errors[language] -= 1.0;
            if errors[language] < -1e-3 {
                let rate = LEARNING_RATE * (1.0 - step as f32 / steps as f32);
                features.iter().for_each(|&(row, it)| add(weights.row(row), &errors, -rate * it));
            }
        }
        weights
    }
}

fn add(sums: &mut [f32], terms: &[f32], factor: f32) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += factor * term);
}

/// `libm` gives the same bits on every machine.
fn softmax(scores: &mut [f32]) {
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    let odds = |score: f32| if score < best - 10.0 { 0.0 } else { libm::expf(score - best) };
    scores.iter_mut().for_each(|score| *score = odds(*score));
    let total: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|odds| *odds /= total);
}
