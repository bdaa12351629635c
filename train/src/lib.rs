//! Silver labels, training and evaluation for Arsis.
//!
//! A [`Recipe`] names the sources. [`Dataset::gather`] labels and screens them with the tools in
//! [`silver`], [`learn::train`] makes model files of that, and [`eval`] scores them.
//! [`language`] trains the language detector.

mod dataset;
pub mod eval;
pub mod language;
pub mod learn;
mod recipe;
pub mod rules;
pub mod silver;

pub use dataset::{Dataset, SourceReport};
pub use recipe::{Recipe, Release};
