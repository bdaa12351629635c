//! The back end in plain integers. This is the definition that the vector code must match.

use super::network::*;

pub const NAME: &str = "scalar";

#[allow(dead_code, reason = "a target with vector code asks that")]
pub const fn is_available() -> bool {
    false
}

#[inline]
pub fn planes(bytes: &[u8; 64]) -> [u64; 8] {
    let mut planes = [0; 8];
    for &eight in bytes.as_chunks().0.iter().rev() {
        for (bit, plane) in planes.iter_mut().enumerate() {
            let spaced = u64::from_le_bytes(eight) >> bit & 0x0101_0101_0101_0101;
            // The product has all eight bits in its highest byte.
            *plane = *plane << 8 | spaced.wrapping_mul(0x0102_0408_1020_4080) >> 56;
        }
    }
    planes
}

/// Each bit moves down by the count of gaps below it, a binary digit of that count at a time. The
/// compiler shares all but the last steps among the masks that have the same `places`.
#[cfg_attr(fast_paths, inline(always))]
pub fn gather(mask: u64, mut places: u64) -> u64 {
    let (mut mask, mut gaps) = (mask & places, !places << 1);
    for digit in 0..6 {
        let odd = (0..6).fold(gaps, |parity, step| parity ^ parity << (1 << step));
        let moving = odd & places;
        places = places ^ moving | moving >> (1 << digit);
        mask = mask & !moving | (mask & moving) >> (1 << digit);
        gaps &= !odd;
    }
    mask
}

#[inline]
pub fn scatter(mut bits: u64, mut places: u64) -> u64 {
    let mut scattered = 0;
    while bits != 0 {
        scattered |= places & places.wrapping_neg() & (bits & 1).wrapping_neg();
        (bits, places) = (bits >> 1, places & places.wrapping_sub(1));
    }
    scattered
}

#[inline]
pub fn sum(start: &Sum, rows: &[&Row]) -> Sum {
    let mut sums = *start;
    for &row in rows {
        for (sum, &entry) in sums.iter_mut().zip(row) {
            *sum = sum.wrapping_add(entry.cast_signed().into());
        }
    }
    sums
}

#[inline]
pub fn finish(layers: &Layers, sum: &Sum) -> [i16; HEADS] {
    let parts = [sum.map(|sum| sum.max(0)), sum.map(|sum| sum.saturating_neg().max(0))];
    let hidden = apply(&layers.hidden, parts.as_flattened(), HIDDEN_SHIFT).map(|it| it.max(0));
    apply(&layers.heads, &hidden, HEAD_SHIFT)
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
    sums.map(|sum| (sum >> shift).clamp(i16::MIN.into(), i16::MAX.into()) as i16)
}

#[cfg(feature = "language")]
#[inline]
pub fn sum_nibbles(picked: &[WeightedRows]) -> [[u16; WIDTH]; 2] {
    let [mut bytes, mut high] = [[0u16; WIDTH]; 2];
    for &(rows, weight) in picked {
        for row in rows {
            for ((bytes, high), byte) in bytes.iter_mut().zip(&mut high).zip(row.map(u16::from)) {
                *bytes = bytes.wrapping_add(byte.wrapping_mul(weight));
                *high = high.wrapping_add((byte >> 4).wrapping_mul(weight));
            }
        }
    }
    [bytes, high]
}
