//! Silver labels, training and evaluation for Arsis.

pub mod rules;
