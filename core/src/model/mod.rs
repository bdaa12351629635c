//! The fixed-point network that prices a lattice's forks, and the file that holds it.

mod features;
pub mod file;
mod tables;
mod verdict;

pub use features::{FEATURES, FIRST_NARROW, features, for_each_dialect_feature};
pub use file::ModelError;
pub(crate) use tables::RhythmTable;
pub use tables::{Model, RHYTHM_STATES, STYLE_INPUTS};
pub use verdict::{Head, Verdict};

pub use crate::simd::network::{HEADS, HIDDEN, HIDDEN_UNIT, ROW_UNIT, WEIGHT_UNIT, WIDTH, row_of};
