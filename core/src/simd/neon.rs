//! The back end for NEON, which has no instruction that gathers bits.

use core::arch::aarch64::*;
use core::mem::transmute;

use super::network::*;
pub use super::portable::{gather, scatter};

pub const NAME: &str = "neon";

/// Every AArch64 system that allows floating point has NEON.
pub const fn is_available() -> bool {
    true
}

#[inline]
#[target_feature(enable = "neon")]
pub fn planes(bytes: &[u8; 64]) -> [u64; 8] {
    // SAFETY: as in `sum`.
    let quarters = unsafe { transmute::<[u8; 64], [uint8x16_t; 4]>(*bytes) };
    let places = vreinterpretq_u8_u64(vdupq_n_u64(0x8040_2010_0804_0201));
    core::array::from_fn(|bit| {
        let [a, b, c, d] = quarters.map(|it| vandq_u8(vtstq_u8(it, vdupq_n_u8(1 << bit)), places));
        let halves = vpaddq_u8(vpaddq_u8(a, b), vpaddq_u8(c, d));
        vgetq_lane_u64::<0>(vreinterpretq_u64_u8(vpaddq_u8(halves, halves)))
    })
}

#[inline]
#[target_feature(enable = "neon")]
pub fn sum(start: &Sum, rows: &[&Row]) -> Sum {
    // SAFETY: here and below, both types are plain integers of the same total size.
    let [mut low, mut high] = unsafe { transmute::<[i16; 16], [int16x8_t; 2]>(*start) };
    for &row in rows {
        let row = unsafe { transmute::<[u8; 16], int8x16_t>(*row) };
        (low, high) = (vaddw_s8(low, vget_low_s8(row)), vaddw_high_s8(high, row));
    }
    unsafe { transmute::<[int16x8_t; 2], [i16; 16]>([low, high]) }
}

#[inline]
#[target_feature(enable = "neon")]
pub fn finish(layers: &Layers, sum: &Sum) -> [i16; HEADS] {
    let positive = |values| vmaxq_s16(values, vdupq_n_s16(0));
    // SAFETY: as in `sum`.
    let [low, high] = unsafe { transmute::<[i16; 16], [int16x8_t; 2]>(*sum) };
    let parts = [low, high, vqnegq_s16(low), vqnegq_s16(high)].map(positive);
    let hidden = apply::<WIDTH, HIDDEN, 4, HIDDEN_SHIFT>(&layers.hidden, parts).map(positive);
    let [heads] = apply::<{ HIDDEN / 2 }, HEADS, 1, HEAD_SHIFT>(&layers.heads, hidden);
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

#[cfg(feature = "language")]
#[inline]
#[target_feature(enable = "neon")]
pub fn sum_nibbles(picked: &[WeightedRows]) -> [[u16; WIDTH]; 2] {
    let mut sums = [vdupq_n_u16(0); 4];
    for &([a, b], weight) in picked {
        // SAFETY: as in `sum`.
        let [a, b] = unsafe { transmute::<[Row; 2], [uint8x16_t; 2]>([*a, *b]) };
        let halves = vsraq_n_u8::<4>(vshrq_n_u8::<4>(a), b);
        let terms = [
            vaddl_u8(vget_low_u8(a), vget_low_u8(b)),
            vaddl_high_u8(a, b),
            vmovl_u8(vget_low_u8(halves)),
            vmovl_high_u8(halves),
        ];
        for (sum, term) in sums.iter_mut().zip(terms) {
            *sum = vmlaq_n_u16(*sum, term, weight);
        }
    }
    unsafe { transmute::<[uint16x8_t; 4], [[u16; WIDTH]; 2]>(sums) }
}
