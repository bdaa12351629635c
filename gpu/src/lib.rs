//! The host's side of `arsis-gpu`.
//!
//! A [`Launch`] lays out the lines of some batches for the kernels, and hands their
//! [`ResultBuffer`] to the core's passage entry. With the feature `cuda`, the module of that name
//! runs the kernels on a device.

#[cfg(feature = "cuda")]
pub mod cuda;
mod launch;
mod results;

pub use launch::{LONGEST_LINE, Launch};
pub use results::{ResultBuffer, Tally};
