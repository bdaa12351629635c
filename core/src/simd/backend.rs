//! The choice of an instruction set.

#[cfg(target_arch = "x86_64")]
use super::avx2 as vector;
#[cfg(all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"))]
use super::neon as vector;
use super::network::{HEADS, Layers, Row, Sum};
use super::portable;
#[cfg(not(any(
    target_arch = "x86_64",
    all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"),
    all(target_arch = "wasm32", target_feature = "simd128")
)))]
use super::portable as vector;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
use super::simd128 as vector;
use crate::mask::{Mask, bit, count};

/// An instruction set that this machine has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Backend {
    has_vectors: bool,
}

/// Calls the function of this name in the back end's own module.
macro_rules! dispatch {
    ($backend:expr, $function:ident($($argument:expr),*)) => {
        match $backend.has_vectors {
            // SAFETY: only `detect` sets this, once it has found the instructions.
            #[allow(unused_unsafe, reason = "a target may have no vector code")]
            true => unsafe { vector::$function($($argument),*) },
            false => portable::$function($($argument),*),
        }
    };
}

/// Keeps the code for old processors, and its stack, out of the caller.
#[cfg(target_arch = "x86_64")]
#[inline(never)]
fn apart<T>(work: impl FnOnce() -> T) -> T {
    work()
}

impl Backend {
    /// Plain integer code, which runs anywhere.
    pub const SCALAR: Self = Self { has_vectors: false };

    /// The fastest that this machine has.
    #[inline]
    pub fn detect() -> Self {
        Self { has_vectors: vector::is_available() }
    }

    /// `scalar`, `avx2`, `neon` or `simd128`.
    pub const fn name(self) -> &'static str {
        if self.has_vectors { vector::NAME } else { portable::NAME }
    }

    /// Runs `work`, whose inlined code is compiled once for each instruction set, and is told
    /// which as a constant.
    #[cfg_attr(fast_paths, inline(always))]
    pub fn run<T>(self, work: impl FnOnce(Self) -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if self.has_vectors {
            let work = inlined!(|| work(Self { has_vectors: true }));
            // SAFETY: as in `dispatch`.
            return unsafe { vector::run(work) };
        }
        #[cfg(target_arch = "x86_64")]
        return apart(inlined!(|| work(Self::SCALAR)));
        #[cfg(not(target_arch = "x86_64"))]
        work(self)
    }

    /// For each bit of a byte, a mask of the bytes that have it.
    #[cfg_attr(fast_paths, inline(always))]
    pub(crate) fn planes(self, bytes: &[u8; 64]) -> [u64; 8] {
        dispatch!(self, planes(bytes))
    }

    /// The bits of `mask` that are also in `places`, moved together. At most 64 are kept.
    #[cfg_attr(fast_paths, inline(always))]
    pub(crate) fn gather<M: Mask>(self, mask: M, places: M) -> u64 {
        let ([low, high], [low_places, high_places]) = (mask.words(), places.words());
        let high = if M::WORDS > 1 { dispatch!(self, gather(high, high_places)) } else { 0 };
        dispatch!(self, gather(low, low_places)) | high.unbounded_shl(count(low_places).into())
    }

    /// The reverse of gathering: `bits` spread out over `places`.
    #[cfg_attr(fast_paths, inline(always))]
    pub(crate) fn scatter<M: Mask>(self, bits: u64, places: M) -> M {
        let [low_places, high_places] = places.words();
        let rest = bits.unbounded_shr(count(low_places).into());
        let high = if M::WORDS > 1 { dispatch!(self, scatter(rest, high_places)) } else { 0 };
        M::narrow(u128::from(dispatch!(self, scatter(bits, low_places))) | u128::from(high) << 64)
    }

    /// The index of the one of `places` that has `count` others below it.
    #[cfg_attr(fast_paths, inline(always))]
    pub(crate) fn nth<M: Mask>(self, places: M, count: u8) -> u8 {
        self.scatter(bit(count), places).into().trailing_zeros() as u8
    }

    /// Adds to `sum` some rows.
    #[cfg_attr(fast_paths, inline(always))]
    pub(crate) fn sum(self, sum: &Sum, rows: &[&Row]) -> Sum {
        dispatch!(self, sum(sum, rows))
    }

    /// Runs the dense layers on a sum of rows.
    #[cfg_attr(fast_paths, inline(always))]
    pub(crate) fn finish(self, layers: &Layers, sum: &Sum) -> [i16; HEADS] {
        dispatch!(self, finish(layers, sum))
    }

    /// Begins to load a row, so that the waits for several overlap.
    #[cfg_attr(fast_paths, inline(always))]
    pub(crate) fn prefetch(self, _row: &Row) {
        // SAFETY: every x86-64 has the instruction, and it reads nothing.
        #[cfg(target_arch = "x86_64")]
        unsafe {
            use core::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(_row.as_ptr().cast());
        }
    }

    /// The weighted sums of the rows' bytes, and of those bytes' high halves.
    #[cfg(feature = "language")]
    #[cfg_attr(fast_paths, inline(always))]
    pub(crate) fn sum_nibbles(self, rows: &[super::network::WeightedRows]) -> [[u16; 16]; 2] {
        dispatch!(self, sum_nibbles(rows))
    }
}
