//! Every defensible syllabification of a verse at once, as masks with a bit for each vowel.
//!
//! A sure diphthong counts as one vowel, and a doubtful one as two. Node `n` stands before vowel
//! `n`. An arc is a syllable that could lead from one node to a later one: a single vowel, or a
//! bridge that joins one to the next.

mod arc;
mod arcs;
mod binding;
mod vowels;

pub use arc::{Arc, Form};
pub(crate) use arcs::{ArcId, Arcs, Gate, Halves, MAX_ARCS};
pub use vowels::{Lattice, MAX_VOWELS};
