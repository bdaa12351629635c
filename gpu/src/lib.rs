//! The host's side of `arsis-gpu`.
//!
//! A [`Parcel`] lays batches out for the kernels and prints what they send back. With the feature
//! `cuda`, the module of that name runs the kernels on a device.

#[cfg(feature = "cuda")]
pub mod cuda;
mod outcome;
mod parcel;

pub use outcome::contents_for;
pub use parcel::{LONGEST_LINE, Parcel};
