//! `arsis letters`.
