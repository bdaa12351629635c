//! A network in training, as it stands between epochs.

use arsis_core::model::{ABSENT, HEADS, row_of};
use arsis_gradient::{Dense, NarrowRow, Row};
use bytemuck::Zeroable;
use fastrand::Rng;

use super::Example;

/// A network with the optimiser's memory of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    /// The feature table.
    pub rows: Vec<NarrowRow>,
    /// Each row's sum of squared gradients.
    pub history: Vec<f32>,
    /// The other layers.
    pub dense: Dense,
    /// The running mean of their gradients.
    pub mean: Dense,
    /// The running mean of the squares of their gradients.
    pub variance: Dense,
}

impl Network {
    /// Rows start at zero, so that a feature never seen says nothing.
    pub fn new(rows: usize, history: f32, rng: &mut Rng) -> Self {
        let mut dense = Dense::zeroed();
        dense.values_mut().fill_with(|| (rng.f32() - 0.5) * 0.7);
        Self {
            rows: bytemuck::zeroed_vec(rows),
            history: vec![history; rows],
            dense,
            mean: Dense::zeroed(),
            variance: Dense::zeroed(),
        }
    }

    /// What the network says of an example when it sees every feature.
    pub(super) fn heads(&self, example: &Example) -> [f32; HEADS] {
        let row = |&feature| Row::widen(&self.rows[row_of(feature, self.rows.len())]);
        let features = example.features.iter().filter(|&&it| it != ABSENT);
        self.dense.forward(features.map(row), example.style.inputs()).0
    }
}
