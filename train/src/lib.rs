//! Silver labels, training and evaluation for Arsis.
