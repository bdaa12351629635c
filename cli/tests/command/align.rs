//! `arsis align`.
