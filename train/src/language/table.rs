//! Learns the table of costs.

use std::ops::Range;

use arsis_core::language::{Alphabet, FULL_WEIGHT, LANES};
use arsis_core::model::{WIDTH, row_of};
use fastrand::Rng;

use super::augmentation::Augmentation;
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
    fn zero(rows: usize, lanes: usize) -> Self {
        let lanes = lanes.next_multiple_of(LANES);
        Self { values: vec![0.0; rows * lanes], lanes }
    }

    fn row(&mut self, row: usize) -> &mut [f32] {
        &mut self.values[row * self.lanes..][..self.lanes]
    }
}

/// A lane, and the texts that it stands for.
type Class<'a> = (usize, Vec<&'a Words<'a>>);

/// What a table is learned from.
pub struct Corpus<'a> {
    /// The languages that the model names. Each has the lane of its index.
    pub named: &'a [Words<'a>],
    /// For each lane after that of the mean, the other languages that share it.
    pub others: Vec<Vec<&'a Words<'a>>>,
    pub alphabet: Alphabet<'a>,
    pub rows: usize,
}

impl Corpus<'_> {
    /// The tables of a model, as they lie in its file.
    pub fn learn(&self, seed: u64) -> Vec<u8> {
        let (mut scores, bayes) = (self.regression(seed), self.bayes());
        scores.values.iter_mut().zip(bayes.values).for_each(|(sum, it)| *sum += BAYES_SHARE * it);
        let mut tables = vec![[0; WIDTH]; self.rows * self.lanes().div_ceil(LANES)];
        for row in 0..self.rows {
            let scores = &scores.row(row)[..self.lanes()];
            // The named languages are rounded alike whatever the other lanes hold.
            let best = scores[..=self.named.len()].iter().copied().fold(f32::MIN, f32::max);
            let costs = || scores.iter().map(|score| ((best - score) / STEP).round());
            let least = costs().fold(0.0, f32::min);
            for (lane, cost) in costs().enumerate() {
                let cost = (cost - least).min(DEAREST) as u8;
                tables[lane / LANES * self.rows + row][lane % WIDTH] |=
                    cost << (lane / WIDTH % 2 * 4);
            }
        }
        tables.into_flattened()
    }

    fn lanes(&self) -> usize {
        self.named.len() + 1 + self.others.len()
    }

    /// Each lane but that of the mean.
    fn classes(&self) -> Vec<Class<'_>> {
        let named = self.named.iter().map(|text| vec![text]).enumerate();
        named.chain((self.named.len() + 1..).zip(self.others.iter().cloned())).collect()
    }

    /// Hands `take` the row and the weight of each feature of `text`.
    fn features(&self, text: &str, with_runs: bool, mut take: impl FnMut(usize, f32)) {
        self.alphabet.features(text, with_runs, |pair| {
            let weight = f32::from(pair.weight) / f32::from(FULL_WEIGHT);
            pair.features.into_iter().for_each(|it| take(row_of(it, self.rows), weight));
        });
    }

    /// The logarithm of each row's rate in each lane. The mean is that of the named languages.
    fn bayes(&self) -> Matrix {
        let (languages, mut buffer) = (self.named.len(), String::new());
        let mut rates = Matrix::zero(self.rows, self.lanes());
        for (lane, texts) in self.classes() {
            let mut counts = vec![0.0; self.rows];
            for words in texts {
                for (spelling, share) in Augmentation::SHARES {
                    let text = spelling.write(words.text(), &mut buffer);
                    self.features(text, true, |row, it| counts[row] += f64::from(share * it));
                }
            }
            let scale = f64::from(SCALED_FEATURES) / counts.iter().sum::<f64>().max(1.0);
            for (row, count) in counts.into_iter().enumerate() {
                rates.row(row)[lane] = (count * scale) as f32;
            }
        }
        for row in 0..self.rows {
            let rates = &mut rates.row(row)[..self.lanes()];
            let mean = rates[..languages].iter().sum::<f32>() / languages as f32;
            rates[languages] = mean;
            rates
                .iter_mut()
                .for_each(|it| *it = libm::logf(*it + SHARE_OF_MEAN * mean + SMOOTHING));
        }
        rates
    }

    /// The other lanes are learned last, so that they cost the named languages no accuracy.
    fn regression(&self, seed: u64) -> Matrix {
        let (mut weights, mut rng) = (Matrix::zero(self.rows, self.lanes()), Rng::with_seed(seed));
        let (classes, named) = (self.classes(), self.named.len());
        self.descend(&classes[..named], 0..named, &mut weights, &mut rng);
        if !self.others.is_empty() {
            self.descend(&classes, named + 1..self.lanes(), &mut weights, &mut rng);
        }
        weights
    }

    /// Softmax regression on crops, as many of each class, so that none is likelier beforehand. Only
    /// the weights of the `free` lanes change.
    fn descend(&self, classes: &[Class], free: Range<usize>, weights: &mut Matrix, rng: &mut Rng) {
        let longest = self.named.iter().map(Words::len).max().unwrap_or(0);
        let steps = (longest * CROPS_PER_WORD).min(MOST_CROPS) * classes.len();
        let (mut buffer, mut features) = (String::new(), Vec::new());
        let mut errors = vec![0.0; weights.lanes];
        for step in 0..steps {
            let (lane, texts) = &classes[step % classes.len()];
            let text = texts[step / classes.len() % texts.len()];
            let crop = text.crop(rng.u32(1..=CROP_WORDS) as usize, rng);
            features.clear();
            let crop = Augmentation::choose(rng).write(crop, &mut buffer);
            self.features(crop, rng.f32() >= WORDS_ALONE, |row, weight| {
                features.push((row, weight))
            });
            errors.fill(0.0);
            features.iter().for_each(|&(row, weight)| add(&mut errors, weights.row(row), weight));
            // The mean is no class.
            errors[self.named.len()] = f32::MIN;
            softmax(&mut errors[..free.end]);
            errors[*lane] -= 1.0;
            errors[..free.start].fill(0.0);
            errors[free.end..].fill(0.0);
            if errors.iter().any(|error| error.abs() > 1e-3) {
                let rate = LEARNING_RATE * (1.0 - step as f32 / steps as f32);
                features.iter().for_each(|&(row, it)| add(weights.row(row), &errors, -rate * it));
            }
        }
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
