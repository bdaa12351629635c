//! AdaGrad on the rows, example by example, and Adam on the dense layers, batch by batch.

use std::ops::Range;

use arsis_core::Backend;
use arsis_core::model::{FEATURES, FIRST_NARROW, ROW_UNIT, WIDTH, row_of};
use fastrand::Rng;

use super::example::Example;
use super::network::{Dense, Network, add_scaled, dot};

const BATCH: usize = 128;
/// The largest entry that an int8 row can hold.
const ROW_LIMIT: f32 = i8::MAX as f32 / ROW_UNIT as f32;

pub(crate) fn knob(name: &str, default: f32) -> f32 {
    std::env::var(name).map_or(default, |v| v.parse().unwrap())
}

pub(super) struct Optimiser {
    pub network: Network,
    /// Each row's sum of squared gradients.
    row_history: Vec<f32>,
    mean: Dense,
    variance: Dense,
    rng: Rng,
}

impl Optimiser {
    pub fn new(network: Network, rng: Rng) -> Self {
        Self {
            row_history: vec![knob("HIST", 0.01); network.rows.len()],
            network,
            mean: Dense::ZERO,
            variance: Dense::ZERO,
            rng,
        }
    }

    /// Learns from the examples, which make this part of the whole run. Returns their mean loss.
    pub fn learn(&mut self, examples: &[Example], progress: Range<f32>) -> f32 {
        let batches = examples.len().div_ceil(BATCH);
        let mut loss = 0.0;
        let k = [
            knob("RR", 0.03),
            knob("DR", 0.002),
            knob("DROP", 0.1),
            knob("NARROW", 0.2),
            knob("DECAY", 0.0),
        ];
        for (index, batch) in examples.chunks(BATCH).enumerate() {
            let left = 1.0
                - progress.start
                - (progress.end - progress.start) * index as f32 / batches as f32;
            loss += f64::from(Backend::detect().run(
                #[inline(always)]
                || self.learn_batch(batch, left, k),
            ));
        }
        (loss / examples.len().max(1) as f64) as f32
    }

    /// `left` is the share of the run still to come, with which the steps shrink.
    #[inline(always)]
    fn learn_batch(&mut self, batch: &[Example], left: f32, k: [f32; 5]) -> f32 {
        let (mut loss, mut gradient) = (0.0, Dense::ZERO);
        let rate = k[0] * (2.0 * left).min(1.0);
        for example in batch {
            // A word is sometimes shown as if it were new, so that the broad features learn to stand alone.
            let shown = if self.rng.f32() < k[3] { FIRST_NARROW } else { FEATURES };
            let (mut rows, mut count) = ([0; FEATURES], 0);
            for &feature in &example.features[..shown] {
                rows[count] = row_of(feature, self.network.rows.len());
                count += usize::from(self.rng.f32() >= k[2] * left);
            }
            let rows = &rows[..count];
            let pass = self.network.forward(rows, example.style.inputs());
            let (own_loss, of_heads) = example.target.loss(&pass.heads);
            loss += own_loss;
            if own_loss < 1e-3 {
                continue;
            }
            let of_sum = self.network.backward(&pass, &of_heads, &mut gradient);
            let size = dot(&of_sum, &of_sum) / WIDTH as f32;
            for &index in rows {
                self.row_history[index] += size;
                let row = &mut self.network.rows[index];
                add_scaled(row, &of_sum, -rate / self.row_history[index].sqrt());
                *row = row.map(|entry| (entry * (1.0 - k[4] * left)).clamp(-ROW_LIMIT, ROW_LIMIT));
            }
        }
        self.step_dense(gradient, k[1] * left);
        loss
    }

    #[inline(always)]
    fn step_dense(&mut self, mut gradient: Dense, rate: f32) {
        let moments = self.mean.slices_mut().into_iter().zip(self.variance.slices_mut());
        for ((weights, gradients), (means, variances)) in
            self.network.dense.slices_mut().into_iter().zip(gradient.slices_mut()).zip(moments)
        {
            for ((weight, gradient), (mean, variance)) in
                weights.iter_mut().zip(gradients).zip(means.iter_mut().zip(variances))
            {
                // The small terms keep a silent unit's moments from becoming slow subnormal numbers.
                *mean += 0.1 * (*gradient - *mean) + 1e-20;
                *variance += 0.005 * (*gradient * *gradient - *variance) + 1e-12;
                *weight -= rate * (*mean / variance.sqrt() + 0.01 * *weight);
            }
        }
    }
}
