//! The back end for AVX2 and BMI2.

use core::arch::x86_64::*;
use core::mem::transmute;

use super::network::*;

pub const NAME: &str = "avx2";

cpufeatures::new!(features, "avx2", "bmi1", "bmi2", "popcnt");

#[inline]
pub fn is_available() -> bool {
    features::get()
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
pub fn run<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn planes(bytes: &[u8; 64]) -> [u64; 8] {
    // SAFETY: as in `sum`.
    let [mut low, mut high] = unsafe { transmute::<[u8; 64], [__m256i; 2]>(*bytes) };
    let mut planes = [0; 8];
    for plane in planes.iter_mut().rev() {
        let tops = [_mm256_movemask_epi8(low), _mm256_movemask_epi8(high)];
        *plane = u64::from(tops[0] as u32) | u64::from(tops[1] as u32) << 32;
        (low, high) = (_mm256_add_epi8(low, low), _mm256_add_epi8(high, high));
    }
    planes
}

#[inline]
#[target_feature(enable = "bmi2")]
pub fn gather(mask: u64, places: u64) -> u64 {
    _pext_u64(mask, places)
}

#[inline]
#[target_feature(enable = "bmi2")]
pub fn scatter(bits: u64, places: u64) -> u64 {
    _pdep_u64(bits, places)
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn sum(start: &Sum, rows: &[&Row]) -> Sum {
    // SAFETY: here and below, both types are plain integers of the same total size.
    let mut sums = unsafe { transmute::<[i16; 16], __m256i>(*start) };
    for &row in rows {
        let row = unsafe { transmute::<[u8; 16], __m128i>(*row) };
        sums = _mm256_add_epi16(sums, _mm256_cvtepi8_epi16(row));
    }
    unsafe { transmute::<__m256i, [i16; 16]>(sums) }
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn finish(layers: &Layers, sum: &Sum) -> [i16; HEADS] {
    let zero = _mm256_setzero_si256();
    // SAFETY: as in `sum`.
    let sum = unsafe { transmute::<[i16; 16], __m256i>(*sum) };
    let parts = [_mm256_max_epi16(sum, zero), _mm256_max_epi16(_mm256_subs_epi16(zero, sum), zero)];
    let [a, b, c, d] = apply::<WIDTH, HIDDEN, 4, HIDDEN_SHIFT>(&layers.hidden, parts);
    let hidden = [_mm256_max_epi16(narrow(a, b), zero), _mm256_max_epi16(narrow(c, d), zero)];
    let [heads] = apply::<{ HIDDEN / 2 }, HEADS, 1, HEAD_SHIFT>(&layers.heads, hidden);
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

#[cfg(feature = "language")]
#[inline]
#[target_feature(enable = "avx2")]
pub fn sum_nibbles(picked: &[WeightedRows]) -> [[u16; WIDTH]; 2] {
    let [mut bytes, mut high] = [_mm256_setzero_si256(); 2];
    for &([a, b], weight) in picked {
        // SAFETY: as in `sum`.
        let [a, b] = unsafe { transmute::<[Row; 2], [__m128i; 2]>([*a, *b]) };
        let (a, b) = (_mm256_cvtepu8_epi16(a), _mm256_cvtepu8_epi16(b));
        let weight = _mm256_set1_epi16(weight.cast_signed());
        let halves = _mm256_add_epi16(_mm256_srli_epi16::<4>(a), _mm256_srli_epi16::<4>(b));
        bytes = _mm256_add_epi16(bytes, _mm256_mullo_epi16(_mm256_add_epi16(a, b), weight));
        high = _mm256_add_epi16(high, _mm256_mullo_epi16(halves, weight));
    }
    unsafe { transmute::<[__m256i; 2], [[u16; WIDTH]; 2]>([bytes, high]) }
}
