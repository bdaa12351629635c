//! The back end for WebAssembly's vectors, which have no instruction that gathers bits.

use core::arch::wasm32::*;
use core::mem::transmute;

use super::network::*;
pub use super::portable::{gather, scatter};

pub const NAME: &str = "simd128";

/// A host without these instructions refuses the whole module.
pub const fn is_available() -> bool {
    true
}

#[inline]
pub fn planes(bytes: &[u8; 64]) -> [u64; 8] {
    // SAFETY: as in `sum`.
    let mut quarters = unsafe { transmute::<[u8; 64], [v128; 4]>(*bytes) };
    let mut planes = [0; 8];
    for plane in planes.iter_mut().rev() {
        for quarter in quarters.iter_mut().rev() {
            *plane = *plane << 16 | u64::from(u8x16_bitmask(*quarter));
            *quarter = u8x16_add(*quarter, *quarter);
        }
    }
    planes
}

#[inline]
pub fn sum(start: &Sum, rows: &[&Row]) -> Sum {
    // SAFETY: here and below, both types are plain integers of the same total size.
    let [mut low, mut high] = unsafe { transmute::<[i16; 16], [v128; 2]>(*start) };
    for &row in rows {
        let row = unsafe { transmute::<[u8; 16], v128>(*row) };
        low = i16x8_add(low, i16x8_extend_low_i8x16(row));
        high = i16x8_add(high, i16x8_extend_high_i8x16(row));
    }
    unsafe { transmute::<[v128; 2], [i16; 16]>([low, high]) }
}

#[inline]
pub fn finish(layers: &Layers, sum: &Sum) -> [i16; HEADS] {
    let zero = i16x8_splat(0);
    // SAFETY: as in `sum`.
    let [low, high] = unsafe { transmute::<[i16; 16], [v128; 2]>(*sum) };
    let parts = [low, high, i16x8_sub_sat(zero, low), i16x8_sub_sat(zero, high)];
    let hidden = apply::<WIDTH, HIDDEN, 4>(&layers.hidden, positive(parts), HIDDEN_SHIFT);
    let [heads] = apply::<{ HIDDEN / 2 }, HEADS, 1>(&layers.heads, positive(hidden), HEAD_SHIFT);
    unsafe { transmute::<v128, [i16; 8]>(heads) }
}

#[inline(always)]
fn positive([a, b, c, d]: [v128; 4]) -> [v128; 4] {
    let zero = i16x8_splat(0);
    [i16x8_max(a, zero), i16x8_max(b, zero), i16x8_max(c, zero), i16x8_max(d, zero)]
}

#[inline(always)]
fn apply<const PAIRS: usize, const OUTPUTS: usize, const VECTORS: usize>(
    layer: &Layer<PAIRS, OUTPUTS>,
    inputs: [v128; 4],
    shift: i32,
) -> [v128; VECTORS] {
    // SAFETY: as in `sum`.
    let pairs = unsafe { transmute::<[v128; 4], [i32; 16]>(inputs) };
    let mut sums = [[i32x4_splat(0); 2]; VECTORS];
    for (sums, &biases) in sums.iter_mut().zip(layer.biases.as_chunks().0) {
        *sums = unsafe { transmute::<[I32; 8], [v128; 2]>(biases) };
    }
    for (&pair, weights) in pairs.iter().zip(layer.weights) {
        let pair = i32x4_splat(pair);
        for ([low, high], &weights) in sums.iter_mut().zip(weights.as_chunks().0) {
            let [first, second] = unsafe { transmute::<[[I16; 2]; 8], [v128; 2]>(weights) };
            *low = i32x4_add(*low, i32x4_dot_i16x8(pair, first));
            *high = i32x4_add(*high, i32x4_dot_i16x8(pair, second));
        }
    }
    let (mut outputs, shift) = ([i16x8_splat(0); VECTORS], shift.cast_unsigned());
    for (output, [low, high]) in outputs.iter_mut().zip(sums) {
        *output = i16x8_narrow_i32x4(i32x4_shr(low, shift), i32x4_shr(high, shift));
    }
    outputs
}

#[cfg(feature = "language")]
#[inline]
pub fn sum_nibbles(picked: &[WeightedRows]) -> [[u16; WIDTH]; 2] {
    let mut sums = [u16x8_splat(0); 4];
    for &([a, b], weight) in picked {
        // SAFETY: as in `sum`.
        let [a, b] = unsafe { transmute::<[Row; 2], [v128; 2]>([*a, *b]) };
        let halves = u8x16_add(u8x16_shr(a, 4), u8x16_shr(b, 4));
        let terms = [
            u16x8_add(u16x8_extend_low_u8x16(a), u16x8_extend_low_u8x16(b)),
            u16x8_add(u16x8_extend_high_u8x16(a), u16x8_extend_high_u8x16(b)),
            u16x8_extend_low_u8x16(halves),
            u16x8_extend_high_u8x16(halves),
        ];
        for (sum, term) in sums.iter_mut().zip(terms) {
            *sum = u16x8_add(*sum, u16x8_mul(term, u16x8_splat(weight)));
        }
    }
    unsafe { transmute::<[v128; 4], [[u16; WIDTH]; 2]>(sums) }
}
