//! The optimiser's settings, and the steps that they give.

use std::ops::Range;

use fastrand::Rng;
use serde::Deserialize;

use crate::step::{MAX_BATCH, Step};

/// The `[optimiser]` table of a recipe.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Optimiser {
    /// How many examples make one step.
    pub batch: usize,
    /// AdaGrad's rate on the rows. It falls to zero over the second half of the run.
    pub row_rate: f32,
    /// The sum of squared gradients that a row starts with. More makes a rare feature learn less.
    pub row_history: f32,
    /// The share of itself that a row loses when it moves. It falls to zero over the run.
    pub row_decay: f32,
    /// Adam's rate on the dense layers. It falls to zero over the run.
    pub dense_rate: f32,
    /// The chance that a feature is hidden. It falls to zero over the run.
    pub dropout: f32,
    /// The chance that an example is shown without the features that name its word.
    pub as_new: f32,
}

impl Default for Optimiser {
    fn default() -> Self {
        Self {
            batch: 2048,
            row_rate: 0.03,
            row_history: 0.1,
            row_decay: 0.0,
            dense_rate: 0.002,
            dropout: 0.2,
            as_new: 0.2,
        }
    }
}

impl Optimiser {
    /// What is wrong with the first setting that is out of range.
    pub fn problem(&self) -> Option<String> {
        let ranges = [
            ("batch", self.batch as f32, 1.0..=MAX_BATCH as f32),
            ("row-rate", self.row_rate, 0.0..=1.0),
            ("row-history", self.row_history, 1e-6..=1e6),
            ("row-decay", self.row_decay, 0.0..=1.0),
            ("dense-rate", self.dense_rate, 0.0..=1.0),
            ("dropout", self.dropout, 0.0..=1.0),
            ("as-new", self.as_new, 0.0..=1.0),
        ];
        let (name, _, range) = ranges.iter().find(|(_, value, range)| !range.contains(value))?;
        Some(format!("the optimiser's `{name}` must be from {} to {}", range.start(), range.end()))
    }

    /// A step for each batch of so many `examples`, which make this part of the whole run.
    pub fn steps(&self, examples: usize, progress: Range<f32>, rng: &mut Rng) -> Vec<Step> {
        let count = examples.div_ceil(self.batch);
        let step = |index: usize| {
            let done = (progress.end - progress.start) * index as f32 / count as f32;
            let left = 1.0 - progress.start - done;
            Step {
                seed: rng.u32(..),
                dropout: self.dropout * left,
                as_new: self.as_new,
                row_rate: self.row_rate * (2.0 * left).min(1.0),
                row_decay: self.row_decay * left,
                dense_rate: self.dense_rate * left,
            }
        };
        (0..count).map(step).collect()
    }
}
