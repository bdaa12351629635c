//! The fixed-point network that prices a lattice's forks, and the file that holds it.

mod classes;
mod clause;
mod features;
pub mod file;
mod hash;
mod tables;
mod verdict;

pub use classes::{WordClass, WordClasses};
pub use features::{ABSENT, FEATURES, FIRST_NARROW, features, for_each_dialect_feature};
pub use file::ModelError;
pub(crate) use tables::RhythmTable;
pub use tables::{Model, RHYTHM_STATES, STYLE_INPUTS};
pub use verdict::{Head, Verdict};

pub use crate::simd::network::{HEADS, HIDDEN, HIDDEN_UNIT, ROW_UNIT, WEIGHT_UNIT, WIDTH, row_of};
