//! `arsis detect`.
