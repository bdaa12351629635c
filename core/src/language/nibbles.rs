//! The sum of a table whose rows hold two four-bit entries in each byte.

use crate::simd::Backend;
use crate::simd::network::{Row, WIDTH, WeightedRows, row};

/// How many entries a row holds: the low halves of its bytes, then the high halves.
pub const LANES: usize = 2 * WIDTH;

/// Two features whose rows are added so many times.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pair {
    /// The features.
    pub features: [u32; 2],
    /// How many times.
    pub weight: u16,
}

/// The weighted sum of the rows of the first `MOST` pairs, and the sum of their weights. It is exact
/// while that is at most 2,184.
#[cfg_attr(speed, inline(always))]
pub(super) fn sum<const MOST: usize>(
    backend: Backend,
    table: &[Row],
    pairs: impl Iterator<Item = Pair>,
) -> ([[u16; WIDTH]; 2], u16) {
    // Waiting for rows is most of the work, so all are asked for before any is added.
    let (mut picked, mut total) = (heapless::Vec::<WeightedRows, MOST>::new(), 0);
    for Pair { features: [a, b], weight } in pairs {
        let rows = [row(table, a), row(table, b)];
        rows.into_iter().for_each(|row| backend.prefetch(row));
        total += weight;
        let _ = picked.push((rows, weight));
    }
    // The sum of whole bytes may wrap, but what is left without the high halves does not.
    let [mut low, high] = backend.sum_nibbles(&picked);
    low.iter_mut().zip(high).for_each(|(low, high)| *low = low.wrapping_sub(high << 4));
    ([low, high], total)
}
