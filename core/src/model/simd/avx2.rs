//! The network in AVX2.

use core::arch::x86_64::*;
use core::mem::transmute;

use super::{HEAD_SHIFT, HIDDEN_SHIFT};
use crate::model::{FEATURES, HEADS, HIDDEN, I16, I32, Layer, Model, WIDTH};

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
pub fn run<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn sum(model: &Model, style_row: &[i16; WIDTH], features: &[u32; FEATURES]) -> [i16; WIDTH] {
    // SAFETY: here and below, both types are plain integers of the same total size.
    let mut sums = unsafe { transmute::<[i16; 16], __m256i>(*style_row) };
    for &feature in features {
        let row = unsafe { transmute::<[u8; 16], __m128i>(*model.row(feature)) };
        sums = _mm256_add_epi16(sums, _mm256_cvtepi8_epi16(row));
    }
    unsafe { transmute::<__m256i, [i16; 16]>(sums) }
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn finish(model: &Model, sum: &[i16; WIDTH]) -> [i16; HEADS] {
    let zero = _mm256_setzero_si256();
    // SAFETY: as in `sum`.
    let sum = unsafe { transmute::<[i16; 16], __m256i>(*sum) };
    let parts = [_mm256_max_epi16(sum, zero), _mm256_max_epi16(_mm256_subs_epi16(zero, sum), zero)];
    let [a, b, c, d] = apply::<WIDTH, HIDDEN, 4, HIDDEN_SHIFT>(&model.hidden, parts);
    let hidden = [_mm256_max_epi16(narrow(a, b), zero), _mm256_max_epi16(narrow(c, d), zero)];
    let [heads] = apply::<{ HIDDEN / 2 }, HEADS, 1, HEAD_SHIFT>(&model.heads, hidden);
    unsafe { transmute::<__m128i, [i16; 8]>(_mm256_castsi256_si128(narrow(heads, zero))) }
}

/// Sixteen 32-bit numbers as 16-bit ones, in order and saturated.
#[inline]
#[target_feature(enable = "avx2")]
fn narrow(low: __m256i, high: __m256i) -> __m256i {
    _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packs_epi32(low, high))
}

#[inline]
#[target_feature(enable = "avx2")]
fn apply<const PAIRS: usize, const OUTPUTS: usize, const VECTORS: usize, const SHIFT: i32>(
    layer: &Layer<PAIRS, OUTPUTS>,
    inputs: [__m256i; 2],
) -> [__m256i; VECTORS] {
    // SAFETY: as in `sum`.
    let pairs = unsafe { transmute::<[__m256i; 2], [i32; 16]>(inputs) };
    let mut sums = [_mm256_setzero_si256(); VECTORS];
    for (&pair, weights) in pairs.iter().zip(layer.weights) {
        for (sum, &weights) in sums.iter_mut().zip(weights.as_chunks().0) {
            let weights = unsafe { transmute::<[[I16; 2]; 8], __m256i>(weights) };
            *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(_mm256_set1_epi32(pair), weights));
        }
    }
    for (sum, &biases) in sums.iter_mut().zip(layer.biases.as_chunks().0) {
        let biases = unsafe { transmute::<[I32; 8], __m256i>(biases) };
        *sum = _mm256_srai_epi32::<SHIFT>(_mm256_add_epi32(*sum, biases));
    }
    sums
}
