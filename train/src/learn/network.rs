//! The core's network in floating point, with its backward pass.

use std::array::from_fn;

use arsis_core::model::{HEADS, HIDDEN, STYLE_INPUTS, WIDTH};
use fastrand::Rng;

pub(super) type Row = [f32; WIDTH];

/// A dense layer. The last row of weights is its biases.
pub(super) type Layer<const INPUTS: usize, const OUTPUTS: usize> = [[f32; OUTPUTS]; INPUTS];

/// Everything but the feature table. It also holds gradients and the optimiser's moments.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Dense {
    pub styles: [Row; STYLE_INPUTS],
    pub hidden: Layer<{ 2 * WIDTH + 1 }, HIDDEN>,
    pub heads: Layer<{ HIDDEN + 1 }, HEADS>,
}

/// The values of one forward pass. Each layer's input ends in a 1, for its biases.
pub(super) struct Activations {
    style: [f32; STYLE_INPUTS],
    parts: [f32; 2 * WIDTH + 1],
    hidden: [f32; HIDDEN + 1],
    pub heads: [f32; HEADS],
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Network {
    pub rows: Vec<Row>,
    pub dense: Dense,
}

impl Network {
    /// Rows start at zero, so that a feature never seen says nothing.
    pub fn new(rows: usize, rng: &mut Rng) -> Self {
        let mut dense = Dense::ZERO;
        dense.values_mut().for_each(|weight| *weight = (rng.f32() - 0.5) * 0.7);
        Self { rows: vec![[0.0; WIDTH]; rows], dense }
    }

    #[inline(always)]
    pub fn forward(&self, rows: &[usize], style: &[i16; STYLE_INPUTS]) -> Activations {
        let style = style.map(|input| f32::from(input) / 256.0);
        let mut sum = apply(&self.dense.styles, &style);
        rows.iter().for_each(|&row| add_scaled(&mut sum, &self.rows[row], 1.0));
        let parts = from_fn(|i| {
            if i == 2 * WIDTH {
                1.0
            } else {
                (if i < WIDTH { sum[i] } else { -sum[i - WIDTH] }).max(0.0)
            }
        });
        let unrectified = apply(&self.dense.hidden, &parts);
        let hidden = from_fn(|i| unrectified.get(i).map_or(1.0, |value| value.max(0.0)));
        Activations { style, parts, heads: apply(&self.dense.heads, &hidden), hidden }
    }

    /// Adds the dense layers' gradient to `gradient`, and returns that of the sum of rows.
    #[inline(always)]
    pub fn backward(
        &self,
        pass: &Activations,
        of_heads: &[f32; HEADS],
        gradient: &mut Dense,
    ) -> Row {
        let of_hidden: [f32; HIDDEN] =
            from_fn(
                |i| if pass.hidden[i] > 0.0 { dot(&self.dense.heads[i], of_heads) } else { 0.0 },
            );
        let of_sum: Row = from_fn(|i| {
            let (part, sign) = if pass.parts[i] > 0.0 { (i, 1.0) } else { (i + WIDTH, -1.0) };
            sign * dot(&self.dense.hidden[part], &of_hidden)
        });
        add_outer(&mut gradient.heads, &pass.hidden, of_heads);
        add_outer(&mut gradient.hidden, &pass.parts, &of_hidden);
        add_outer(&mut gradient.styles, &pass.style, &of_sum);
        of_sum
    }
}

impl Dense {
    pub const ZERO: Self = Self {
        styles: [[0.0; WIDTH]; STYLE_INPUTS],
        hidden: [[0.0; HIDDEN]; 2 * WIDTH + 1],
        heads: [[0.0; HEADS]; HIDDEN + 1],
    };

    pub fn slices_mut(&mut self) -> [&mut [f32]; 3] {
        [
            self.styles.as_flattened_mut(),
            self.hidden.as_flattened_mut(),
            self.heads.as_flattened_mut(),
        ]
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        self.slices_mut().into_iter().flatten()
    }
}

#[inline(always)]
pub(super) fn add_scaled<const N: usize>(sum: &mut [f32; N], addend: &[f32; N], scale: f32) {
    sum.iter_mut().zip(addend).for_each(|(sum, value)| *sum += value * scale);
}

#[inline(always)]
fn apply<const INPUTS: usize, const OUTPUTS: usize>(
    layer: &Layer<INPUTS, OUTPUTS>,
    inputs: &[f32; INPUTS],
) -> [f32; OUTPUTS] {
    let mut outputs = [0.0; OUTPUTS];
    layer.iter().zip(inputs).for_each(|(weights, &input)| add_scaled(&mut outputs, weights, input));
    outputs
}

#[inline(always)]
fn add_outer<const INPUTS: usize, const OUTPUTS: usize>(
    layer: &mut Layer<INPUTS, OUTPUTS>,
    inputs: &[f32; INPUTS],
    outputs: &[f32; OUTPUTS],
) {
    layer.iter_mut().zip(inputs).for_each(|(weights, &input)| add_scaled(weights, outputs, input));
}

/// Summed in eight lanes, in an order that is the same with and without vector instructions.
#[inline(always)]
pub(super) fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        lanes = from_fn(|lane| lanes[lane] + a[lane] * b[lane]);
    }
    let [a, b, c, d]: [f32; 4] = from_fn(|lane| lanes[lane] + lanes[lane + 4]);
    (a + c) + (b + d)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn backward_agrees_with_finite_differences() {
        let mut rng = Rng::with_seed(7);
        let mut network = Network::new(2, &mut rng);
        network.rows.as_flattened_mut().iter_mut().for_each(|entry| *entry = rng.f32() - 0.5);
        let (style, direction) = ([100, 0, 56, 0, 100, 0, 0, 0, -80], from_fn(|_| rng.f32() - 0.5));
        let output = |network: &Network| dot(&network.forward(&[0, 1], &style).heads, &direction);
        let slope = |nudge: &dyn Fn(&mut Network)| {
            let mut moved = network.clone();
            nudge(&mut moved);
            (output(&moved) - output(&network)) / 1e-3
        };

        let mut gradient = Dense::ZERO;
        let of_rows =
            network.backward(&network.forward(&[0, 1], &style), &direction, &mut gradient);
        for (index, expected) in of_rows.into_iter().enumerate() {
            assert!(
                (slope(&|moved| moved.rows[1][index] += 1e-3) - expected).abs() < 5e-3,
                "row entry {index}"
            );
        }
        for (index, expected) in gradient.values_mut().enumerate() {
            let found = slope(&|moved| *moved.dense.values_mut().nth(index).unwrap() += 1e-3);
            assert!((found - *expected).abs() < 5e-3, "weight {index}");
        }
    }
}
