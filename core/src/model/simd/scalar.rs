//! The network in plain integers. This is the definition that the vector code must match.

use super::{HEAD_SHIFT, HIDDEN_SHIFT};
use crate::model::{FEATURES, HEADS, Layer, Model, WIDTH};

#[inline]
pub fn sum(model: &Model, style_row: &[i16; WIDTH], features: &[u32; FEATURES]) -> [i16; WIDTH] {
    let mut sums = *style_row;
    for &feature in features {
        for (sum, &entry) in sums.iter_mut().zip(model.row(feature)) {
            *sum = sum.wrapping_add(entry.cast_signed().into());
        }
    }
    sums
}

#[inline]
pub fn finish(model: &Model, sum: &[i16; WIDTH]) -> [i16; HEADS] {
    let hidden =
        apply(&model.hidden, parts(sum).as_flattened(), HIDDEN_SHIFT).map(|value| value.max(0));
    apply(&model.heads, &hidden, HEAD_SHIFT)
}

/// The positive and the negative part of a sum.
#[inline(always)]
pub fn parts(sum: &[i16; WIDTH]) -> [[i16; WIDTH]; 2] {
    [sum.map(|sum| sum.max(0)), sum.map(|sum| sum.saturating_neg().max(0))]
}

/// A layer's sum of products in the unit of its outputs.
#[inline(always)]
pub fn narrowed(sum: i32, shift: i32) -> i16 {
    (sum >> shift).clamp(i16::MIN.into(), i16::MAX.into()) as i16
}

#[inline]
fn apply<const PAIRS: usize, const OUTPUTS: usize>(
    layer: &Layer<PAIRS, OUTPUTS>,
    inputs: &[i16],
    shift: i32,
) -> [i16; OUTPUTS] {
    let mut sums = layer.biases.map(i32::from_le_bytes);
    for (pair, weights) in inputs.as_chunks::<2>().0.iter().zip(layer.weights) {
        for (sum, weights) in sums.iter_mut().zip(weights) {
            for (&input, &weight) in pair.iter().zip(weights) {
                *sum = sum.wrapping_add(i32::from(input) * i32::from(i16::from_le_bytes(weight)));
            }
        }
    }
    sums.map(|sum| narrowed(sum, shift))
}
