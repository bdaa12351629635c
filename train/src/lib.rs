//! Silver labels, training and evaluation for Arsis.
//!
//! A [`Recipe`] names the sources. [`Dataset::gather`] labels and screens them with the tools in
//! [`silver`], [`learn::train`] makes model files of that, and [`eval`] scores them. [`audit`] lists
//! the doubtful labels. [`language`] trains the language detector.

mod audit;
mod dataset;
pub mod eval;
mod label;
pub mod language;
pub mod learn;
mod recipe;
pub mod rules;
pub mod silver;
mod swap;

pub use audit::{AuditedForm, audit};
pub use dataset::{Dataset, SourceReport};
pub use recipe::{Recipe, Release};
