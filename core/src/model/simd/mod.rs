//! The network's arithmetic on each instruction set. All give the same bits.
#![allow(unsafe_code, reason = "vector instructions, where the target has any")]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(any(target_os = "cuda", test))]
mod cuda;
#[cfg(all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"))]
mod neon;
#[cfg(feature = "language")]
pub(crate) mod nibbles;
mod scalar;

#[cfg(target_os = "cuda")]
use self::cuda as plain;
#[cfg(not(target_os = "cuda"))]
use self::scalar as plain;
use super::{FEATURES, HIDDEN_UNIT, Model, ROW_UNIT, Verdict, WEIGHT_UNIT, WIDTH};
use crate::cost::STEPS_PER_NAT;

/// The shifts that bring each layer's products to the unit of its outputs.
const HIDDEN_SHIFT: i32 = (ROW_UNIT * WEIGHT_UNIT / HIDDEN_UNIT).ilog2() as i32;
const HEAD_SHIFT: i32 = (HIDDEN_UNIT * WEIGHT_UNIT / STEPS_PER_NAT as i32).ilog2() as i32;

#[cfg(target_arch = "x86_64")]
cpufeatures::new!(has_avx2, "avx2", "bmi1", "bmi2", "popcnt");

/// An instruction set that this machine has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Backend(Instructions);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Instructions {
    Scalar,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"))]
    Neon,
}

impl Backend {
    /// Plain integer code, which runs anywhere.
    pub const SCALAR: Self = Self(Instructions::Scalar);

    /// The fastest that this machine has.
    #[inline]
    pub fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        if has_avx2::get() {
            return Self(Instructions::Avx2);
        }
        // Every AArch64 system that allows floating point has NEON.
        #[cfg(all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"))]
        if cfg!(target_feature = "neon") {
            return Self(Instructions::Neon);
        }
        Self::SCALAR
    }

    /// `scalar`, `avx2` or `neon`.
    pub const fn name(self) -> &'static str {
        match self.0 {
            Instructions::Scalar => "scalar",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => "avx2",
            #[cfg(all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"))]
            Instructions::Neon => "neon",
        }
    }

    /// Runs the network on one fork.
    #[inline(always)]
    pub fn judge(
        self,
        model: &Model,
        style_row: &[i16; WIDTH],
        features: &[u32; FEATURES],
    ) -> Verdict {
        self.finish(model, &self.sum(model, style_row, features))
    }

    /// Adds the features' rows to the style's.
    #[inline(always)]
    pub(crate) fn sum(
        self,
        model: &Model,
        style_row: &[i16; WIDTH],
        features: &[u32; FEATURES],
    ) -> [i16; WIDTH] {
        match self.0 {
            Instructions::Scalar => plain::sum(model, style_row, features),
            // SAFETY: only `detect` makes this variant, once it has found the instructions.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => unsafe { avx2::sum(model, style_row, features) },
            // SAFETY: the target has NEON.
            #[cfg(all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"))]
            Instructions::Neon => unsafe { neon::sum(model, style_row, features) },
        }
    }

    /// Runs the dense layers on a sum of rows.
    #[inline(always)]
    pub(crate) fn finish(self, model: &Model, sum: &[i16; WIDTH]) -> Verdict {
        Verdict(match self.0 {
            Instructions::Scalar => plain::finish(model, sum),
            // SAFETY: as in `sum`.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => unsafe { avx2::finish(model, sum) },
            // SAFETY: as in `sum`.
            #[cfg(all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"))]
            Instructions::Neon => unsafe { neon::finish(model, sum) },
        })
    }

    /// Runs `work`, whose inlined code the compiler may vectorise with these instructions.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if self.0 == Instructions::Avx2 {
            // SAFETY: as in `sum`.
            return unsafe { avx2::run(work) };
        }
        work()
    }
}
