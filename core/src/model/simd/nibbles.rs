//! The sum of a table whose rows hold two four-bit entries in each byte.

use super::{Backend, Instructions};
use crate::model::{Row, WIDTH, row_of};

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

/// The rows of a [`Pair`], and its weight.
type Picked<'a> = ([&'a Row; 2], u16);

impl Backend {
    /// The weighted sum of the rows of the first `MOST` pairs. It is exact while their weights add
    /// up to at most 2,184.
    #[inline(always)]
    pub(crate) fn sum_nibbles<const MOST: usize>(
        self,
        table: &[Row],
        pairs: impl Iterator<Item = Pair>,
    ) -> [[u16; WIDTH]; 2] {
        // Waiting for rows is most of the work, so all are asked for before any is added.
        let mut picked = heapless::Vec::<Picked, MOST>::new();
        for Pair { features: [a, b], weight } in pairs {
            let _ = picked.push(([fetch(table, a), fetch(table, b)], weight));
        }
        let [bytes, high] = match self.0 {
            Instructions::Scalar => scalar(&picked),
            // SAFETY: as in `sum`.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => unsafe { avx2(&picked) },
            // SAFETY: as in `sum`.
            #[cfg(all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"))]
            Instructions::Neon => unsafe { neon(&picked) },
        };
        // The sum of whole bytes may wrap, but what is left without the high halves does not.
        let mut low = bytes;
        low.iter_mut().zip(high).for_each(|(low, high)| *low = low.wrapping_sub(high << 4));
        [low, high]
    }
}

#[inline(always)]
fn fetch(table: &[Row], feature: u32) -> &Row {
    let row = table.get(row_of(feature, table.len())).unwrap_or(&[0; WIDTH]);
    // SAFETY: every x86-64 has the instruction, and it reads nothing.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        core::arch::x86_64::_mm_prefetch::<{ core::arch::x86_64::_MM_HINT_T0 }>(
            row.as_ptr().cast(),
        );
    }
    row
}

/// The sums of the whole bytes and of their high halves. The vector code must match this.
#[inline]
fn scalar(picked: &[Picked]) -> [[u16; WIDTH]; 2] {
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

#[cfg(target_arch = "x86_64")]
#[inline]
#[target_feature(enable = "avx2")]
fn avx2(picked: &[Picked]) -> [[u16; WIDTH]; 2] {
    use core::arch::x86_64::*;
    use core::mem::transmute;

    let [mut bytes, mut high] = [_mm256_setzero_si256(); 2];
    for &([a, b], weight) in picked {
        // SAFETY: here and below, both types are plain integers of the same total size.
        let [a, b] = unsafe { transmute::<[Row; 2], [__m128i; 2]>([*a, *b]) };
        let (a, b) = (_mm256_cvtepu8_epi16(a), _mm256_cvtepu8_epi16(b));
        let weight = _mm256_set1_epi16(weight.cast_signed());
        let halves = _mm256_add_epi16(_mm256_srli_epi16::<4>(a), _mm256_srli_epi16::<4>(b));
        bytes = _mm256_add_epi16(bytes, _mm256_mullo_epi16(_mm256_add_epi16(a, b), weight));
        high = _mm256_add_epi16(high, _mm256_mullo_epi16(halves, weight));
    }
    unsafe { transmute::<[__m256i; 2], [[u16; WIDTH]; 2]>([bytes, high]) }
}

#[cfg(all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"))]
#[inline]
#[target_feature(enable = "neon")]
fn neon(picked: &[Picked]) -> [[u16; WIDTH]; 2] {
    use core::arch::aarch64::*;
    use core::mem::transmute;

    let mut sums = [vdupq_n_u16(0); 4];
    for &([a, b], weight) in picked {
        // SAFETY: here and below, both types are plain integers of the same total size.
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
