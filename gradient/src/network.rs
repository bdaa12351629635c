//! The core's network in floating point, with its backward pass.

use core::array::from_fn;
use core::mem::offset_of;

use arsis_core::model::{HEADS, HIDDEN, STYLE_INPUTS, WIDTH};
use bytemuck::{Pod, Zeroable};
use half::f16;

/// A row of the feature table, on a cache line of its own.
#[derive(Clone, Copy, Debug, PartialEq, Zeroable)]
#[repr(C, align(64))]
pub struct Row(pub [f32; WIDTH]);

/// A row between epochs. Half precision is still eight times finer than a model file's.
pub type NarrowRow = [f16; WIDTH];

impl Row {
    /// A narrow row in full precision.
    #[inline]
    pub fn widen(narrow: &NarrowRow) -> Self {
        Self(narrow.map(f16::to_f32))
    }

    /// The nearest row in half precision.
    #[inline]
    pub fn narrow(&self) -> NarrowRow {
        self.0.map(f16::from_f32)
    }
}

/// A dense layer: for each input, its weight in each output.
pub type Layer<const INPUTS: usize, const OUTPUTS: usize> = [[f32; OUTPUTS]; INPUTS];

/// Everything but the feature table. It also holds gradients and the optimiser's moments.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C, align(16))]
pub struct Dense {
    /// The style's share of the sum of rows.
    pub styles: Layer<STYLE_INPUTS, WIDTH>,
    /// From the sum's positive and negative parts. The last row is the biases.
    pub hidden: Layer<{ 2 * WIDTH + 1 }, HIDDEN>,
    /// From the hidden layer. The last row is the biases.
    pub heads: Layer<{ HIDDEN + 1 }, HEADS>,
}

/// How many numbers a [`Dense`] holds.
pub const WEIGHTS: usize = size_of::<Dense>() / size_of::<f32>();

/// Each layer's inputs in one pass, and the gradients of the loss at its outputs.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Signals {
    pub(crate) of_sum: [f32; WIDTH],
    of_hidden: [f32; HIDDEN],
    of_heads: [f32; HEADS],
    parts: [f32; 2 * WIDTH + 1],
    hidden: [f32; HIDDEN + 1],
    style: [f32; STYLE_INPUTS],
}

impl Signals {
    /// Where the two factors of a weight's gradient stand among the signals.
    #[inline(always)]
    pub(crate) fn factors(weight: usize) -> (usize, usize) {
        let place = |layer: usize, inputs: usize, outputs: usize, width: usize| {
            let within = weight - layer / 4;
            (inputs / 4 + within / width, outputs / 4 + within % width)
        };
        let (hidden, heads) = (offset_of!(Dense, hidden), offset_of!(Dense, heads));
        if weight < hidden / 4 {
            place(0, offset_of!(Self, style), offset_of!(Self, of_sum), WIDTH)
        } else if weight < heads / 4 {
            place(hidden, offset_of!(Self, parts), offset_of!(Self, of_hidden), HIDDEN)
        } else {
            place(heads, offset_of!(Self, hidden), offset_of!(Self, of_heads), HEADS)
        }
    }
}

impl Dense {
    /// All the numbers, layer after layer.
    #[inline(always)]
    pub fn values(&self) -> &[f32; WEIGHTS] {
        bytemuck::cast_ref(self)
    }

    /// All the numbers, layer after layer.
    #[inline(always)]
    pub fn values_mut(&mut self) -> &mut [f32; WEIGHTS] {
        bytemuck::cast_mut(self)
    }

    /// The heads for a fork with these rows, and the signals that led to them.
    #[inline(always)]
    pub fn forward(
        &self,
        rows: impl Iterator<Item = Row>,
        style: &[i16; STYLE_INPUTS],
    ) -> ([f32; HEADS], Signals) {
        let mut signals = Signals::zeroed();
        signals.style = from_fn(|input| f32::from(style[input]) / 256.0);
        let mut sum = apply(&self.styles, &signals.style);
        for row in rows {
            add_scaled(&mut sum, &row.0, 1.0);
        }
        for (index, &value) in sum.iter().enumerate() {
            (signals.parts[index], signals.parts[WIDTH + index]) =
                (rectify(value), rectify(-value));
        }
        signals.parts[2 * WIDTH] = 1.0;
        for (slot, &value) in signals.hidden.iter_mut().zip(&apply(&self.hidden, &signals.parts)) {
            *slot = rectify(value);
        }
        signals.hidden[HIDDEN] = 1.0;
        (apply(&self.heads, &signals.hidden), signals)
    }

    /// Carries the gradients at the heads back to the sum of rows.
    #[inline(always)]
    pub fn backward(&self, signals: &mut Signals, of_heads: &[f32; HEADS]) {
        signals.of_heads = *of_heads;
        for unit in 0..HIDDEN {
            let gradient = dot(&self.heads[unit], of_heads);
            signals.of_hidden[unit] = if signals.hidden[unit] > 0.0 { gradient } else { 0.0 };
        }
        for index in 0..WIDTH {
            let is_positive = signals.parts[index] > 0.0;
            let (part, sign) = if is_positive { (index, 1.0) } else { (index + WIDTH, -1.0) };
            signals.of_sum[index] = sign * dot(&self.hidden[part], &signals.of_hidden);
        }
    }
}

/// Unlike `max`, this leaves no machine a choice between the two zeros.
#[inline(always)]
fn rectify(value: f32) -> f32 {
    if value > 0.0 { value } else { 0.0 }
}

#[inline(always)]
pub(crate) fn add_scaled<const N: usize>(sum: &mut [f32; N], addend: &[f32; N], scale: f32) {
    for index in 0..N {
        sum[index] += addend[index] * scale;
    }
}

#[inline(always)]
fn apply<const INPUTS: usize, const OUTPUTS: usize>(
    layer: &Layer<INPUTS, OUTPUTS>,
    inputs: &[f32; INPUTS],
) -> [f32; OUTPUTS] {
    let mut outputs = [0.0; OUTPUTS];
    for (weights, &input) in layer.iter().zip(inputs) {
        add_scaled(&mut outputs, weights, input);
    }
    outputs
}

/// Summed in eight lanes, in an order that is the same with and without vector instructions.
#[inline(always)]
pub(crate) fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    const { assert!(N.is_multiple_of(8)) };
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        lanes = from_fn(|lane| lanes[lane] + a[lane] * b[lane]);
    }
    let [a, b, c, d]: [f32; 4] = from_fn(|lane| lanes[lane] + lanes[lane + 4]);
    (a + c) + (b + d)
}
