//! All that is written for each processor: making masks, gathering bits and summing rows. Every
//! back end gives the same bits.
#![allow(unsafe_code, reason = "vector instructions, where the target has any")]

#[cfg(target_arch = "x86_64")]
mod avx2;
mod backend;
#[cfg(all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"))]
mod neon;
pub mod network;
mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;

pub use backend::Backend;
