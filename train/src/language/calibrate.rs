//! What a model learns of itself from text that it was not trained on.

use arsis_core::language::file::Calibration;
use arsis_core::language::{Detector, Language, Scores};
use fastrand::Rng;

use super::text::Words;

/// The lengths of the crops in words, and how many there are of each in each language.
const LENGTHS: [usize; 6] = [1, 2, 3, 5, 8, 16];
const CROPS: usize = 300;
/// The length of those that stand for a line of verse.
const VERSE: usize = 5;
/// The share of crops that are taken to be in another language than their sample, as titles and
/// quotations are.
const STRAYS: f32 = 0.002;

pub struct Tuning {
    pub calibration: Calibration,
    /// The usual fit of each language's own text.
    pub fits: Vec<f32>,
    pub accuracies: Vec<f32>,
}

/// A crop's count of features, how much dearer than the cheapest each language is, and its own.
struct Trial {
    features: f32,
    excesses: Vec<f32>,
    language: usize,
    words: usize,
}

impl Tuning {
    pub fn neutral(languages: usize) -> Self {
        let calibration = Calibration { scale: 1.0, patience: 1.0 };
        Self { calibration, fits: vec![0.0; languages], accuracies: Vec::new() }
    }

    pub fn of(detector: &Detector, held: &[Words], seed: u64) -> Self {
        let scores = |text: &str| {
            let mut scores = Scores::new();
            detector.score(text, &mut scores);
            scores
        };
        let (mut rng, mut trials) = (Rng::with_seed(seed), Vec::new());
        for (language, text) in held.iter().enumerate() {
            for words in LENGTHS.into_iter().cycle().take(LENGTHS.len() * CROPS) {
                let scores = scores(text.crop(words, &mut rng));
                let costs = || detector.languages().map(|language| scores.cost(language));
                let least = costs().min().unwrap_or(0);
                let excesses = costs().map(|cost| (cost - least) as f32).collect();
                trials.push(Trial { features: scores.features(), excesses, language, words });
            }
        }
        let accuracy = |trials: &[Trial]| {
            let verses = trials.iter().filter(|trial| trial.words == VERSE);
            verses.filter(|it| it.excesses[it.language] == 0.0).count() as f32 / CROPS as f32
        };
        let fit =
            |(language, text): (Language, &Words)| scores(text.text()).fit(detector, language);
        let fits: Vec<f32> = detector.languages().zip(held).map(fit).collect();
        let mean = fits.iter().sum::<f32>() / fits.len() as f32;
        Self {
            calibration: likeliest(&trials),
            // One work's end is a rough measure of a language, so each is drawn towards the mean.
            fits: fits.iter().map(|fit| fit.midpoint(mean)).collect(),
            accuracies: trials.chunks(LENGTHS.len() * CROPS).map(accuracy).collect(),
        }
    }
}

/// The calibration under which the right answers are likeliest, by a search of shrinking steps.
fn likeliest(trials: &[Trial]) -> Calibration {
    let loss = |calibration| trials.iter().map(|it| f64::from(it.loss(calibration))).sum::<f64>();
    let mut best = Calibration { scale: 0.05, patience: 32.0 };
    let mut least = loss(best);
    for step in [2.0, 2.0, 1.4, 1.4, 1.2, 1.2, 1.1, 1.1, 1.05] {
        let Calibration { scale, patience } = best;
        for a in [1.0 / step, 1.0, step] {
            for b in [1.0 / step, 1.0, step] {
                let tried = Calibration { scale: scale * libm::sqrtf(a), patience: patience * b };
                let loss = loss(tried);
                if loss < least {
                    (best, least) = (tried, loss);
                }
            }
        }
    }
    best
}

impl Trial {
    fn loss(&self, calibration: Calibration) -> f32 {
        let nats = calibration.nats(self.features);
        let odds =
            |excess: f32| if excess * nats > 12.0 { 0.0 } else { libm::expf(-excess * nats) };
        let total: f32 = self.excesses.iter().copied().map(odds).sum();
        -libm::logf(
            odds(self.excesses[self.language]) / total + STRAYS / self.excesses.len() as f32,
        )
    }
}
