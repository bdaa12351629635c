//! The network in NEON.

use core::arch::aarch64::*;
use core::mem::transmute;

use super::{HEAD_SHIFT, HIDDEN_SHIFT};
use crate::model::{FEATURES, HEADS, HIDDEN, I16, I32, Layer, Model, WIDTH};

#[inline]
#[target_feature(enable = "neon")]
pub fn sum(model: &Model, style_row: &[i16; WIDTH], features: &[u32; FEATURES]) -> [i16; WIDTH] {
    // SAFETY: here and below, both types are plain integers of the same total size.
    let [mut low, mut high] = unsafe { transmute::<[i16; 16], [int16x8_t; 2]>(*style_row) };
    for &feature in features {
        let row = unsafe { transmute::<[u8; 16], int8x16_t>(*model.row(feature)) };
        (low, high) = (vaddw_s8(low, vget_low_s8(row)), vaddw_high_s8(high, row));
    }
    unsafe { transmute::<[int16x8_t; 2], [i16; 16]>([low, high]) }
}

#[inline]
#[target_feature(enable = "neon")]
pub fn finish(model: &Model, sum: &[i16; WIDTH]) -> [i16; HEADS] {
    let positive = |values| vmaxq_s16(values, vdupq_n_s16(0));
    // SAFETY: as in `sum`.
    let [low, high] = unsafe { transmute::<[i16; 16], [int16x8_t; 2]>(*sum) };
    let parts = [low, high, vqnegq_s16(low), vqnegq_s16(high)].map(positive);
    let hidden = apply::<WIDTH, HIDDEN, 4, HIDDEN_SHIFT>(&model.hidden, parts).map(positive);
    let [heads] = apply::<{ HIDDEN / 2 }, HEADS, 1, HEAD_SHIFT>(&model.heads, hidden);
    unsafe { transmute::<int16x8_t, [i16; 8]>(heads) }
}

#[inline]
#[target_feature(enable = "neon")]
fn apply<const PAIRS: usize, const OUTPUTS: usize, const VECTORS: usize, const SHIFT: i32>(
    layer: &Layer<PAIRS, OUTPUTS>,
    inputs: [int16x8_t; 4],
) -> [int16x8_t; VECTORS] {
    // SAFETY: as in `sum`.
    let pairs = unsafe { transmute::<[int16x8_t; 4], [i32; 16]>(inputs) };
    // Each output has two lanes, one for each input of a pair, until they are added at the end.
    let mut sums = [[vdupq_n_s32(0); 4]; VECTORS];
    for (&pair, weights) in pairs.iter().zip(layer.weights) {
        let pair = vreinterpretq_s16_s32(vdupq_n_s32(pair));
        for ([a, b, c, d], &weights) in sums.iter_mut().zip(weights.as_chunks().0) {
            let [low, high] = unsafe { transmute::<[[I16; 2]; 8], [int16x8_t; 2]>(weights) };
            (*a, *b) = (
                vmlal_s16(*a, vget_low_s16(low), vget_low_s16(pair)),
                vmlal_high_s16(*b, low, pair),
            );
            (*c, *d) = (
                vmlal_s16(*c, vget_low_s16(high), vget_low_s16(pair)),
                vmlal_high_s16(*d, high, pair),
            );
        }
    }
    let mut outputs = [vdupq_n_s16(0); VECTORS];
    for ((output, [a, b, c, d]), &biases) in
        outputs.iter_mut().zip(sums).zip(layer.biases.as_chunks().0)
    {
        let [low, high] = unsafe { transmute::<[I32; 8], [int32x4_t; 2]>(biases) };
        let narrow = |sums, biases| vqmovn_s32(vshrq_n_s32::<SHIFT>(vaddq_s32(sums, biases)));
        *output = vcombine_s16(narrow(vpaddq_s32(a, b), low), narrow(vpaddq_s32(c, d), high));
    }
    outputs
}
