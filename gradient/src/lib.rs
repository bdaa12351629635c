//! The arithmetic of training Arsis's network, shared by the CPU and the GPU.
//!
//! One [`Step`] learns from a batch in three phases, each of which may run in parallel:
//!
//! 1. [`Step::trace`] runs each [`Sample`] forward and backward.
//! 2. The [`Trace`]s are summed: as integers for the rows, and by [`gradients`] for the dense layers.
//! 3. [`Step::move_row`] and [`Step::move_weight`] apply the sums.
//!
//! Integers add up in any order and the floats are added in a fixed one, so every machine that
//! follows IEEE 754 trains the same bits.
#![cfg_attr(target_os = "cuda", no_std, feature(core_float_math))]

mod network;
// The host plans the steps; a kernel has no allocator.
#[cfg(not(target_os = "cuda"))]
mod optimiser;
mod step;
mod target;

pub use network::{Dense, Layer, NarrowRow, Row, Signals, WEIGHTS};
#[cfg(not(target_os = "cuda"))]
pub use optimiser::Optimiser;
pub use step::{
    GRADIENT_UNIT, GROUP, LOSS_UNIT, MAX_BATCH, RowGradient, Sample, Step, Trace, gradients,
};
pub use target::{Target, Truth};
