//! `arsis generate`.
