//! The odds that a text is in a language of which the model has seen nothing.
//!
//! Such a text still has a nearest language, but fits it worse than that language's own text does.
//! The constants are a logistic regression of sentences in languages that were left out of training
//! against ten times as many in the named ones.

use libm::{expf, log1pf, sqrtf};

use super::detector::{Detector, Language};
use super::scores::Scores;

/// The logarithm of the odds before anything is read.
const PRIOR: f32 = -3.0;
/// A fit above this share of the usual one speaks for the language, and one below it against.
const EVEN_FIT: f32 = 0.77;
/// What the whole of the usual fit is worth, for each root of the count of features.
const FIT_WEIGHT: f32 = 1.09;
/// More features than a sentence has tell no more: texts of one language differ in fit by their kind.
const MOST_FEATURES: f32 = 200.0;
/// What one unknown letter inside a word is worth, in a hundred letters or fewer.
const INTRUDER_WEIGHT: f32 = 4.9;
/// Names and noise give a named language a bad fit too, so past even odds the odds grow only by so
/// much for each nat.
const GROWTH: f32 = 0.25;

impl Detector<'_> {
    /// What a text costs in no named language, given its cost in each lane: halfway between the
    /// mean of them all and the nearest of the other lanes.
    #[cfg_attr(speed, inline(always))]
    pub(super) fn cost_of_none(&self, lane: impl Fn(usize) -> u64) -> u64 {
        let mean = lane(self.codes.len());
        self.others().map(lane).min().map_or(mean, |other| mean.midpoint(other))
    }

    /// The [`Scores::fit`] of a language's own text.
    #[cfg_attr(speed, inline(always))]
    pub(super) fn usual_fit(&self, index: usize) -> f32 {
        self.fits.get(index).map_or(0.0, |&fit| f32::from_le_bytes(fit))
    }

    /// The odds of an unseen language against `best`.
    #[inline]
    pub(super) fn odds_of_unseen(&self, scores: &Scores, best: Language) -> f32 {
        let (usual, letters) = (self.usual_fit(best.index()), scores.letters);
        let shortfall = if usual > 0.0 { EVEN_FIT - scores.fit(self, best) / usual } else { 0.0 };
        let intruders = letters.intruders as f32 * 100.0 / letters.known.max(100) as f32;
        let nats = PRIOR
            + FIT_WEIGHT * shortfall * sqrtf(scores.features().min(MOST_FEATURES))
            + INTRUDER_WEIGHT * intruders;
        // For small odds the logarithm would change nothing.
        let odds = expf(nats);
        GROWTH * if odds < 0.1 { odds } else { log1pf(odds) }
    }
}
