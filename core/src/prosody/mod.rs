//! The grammarians' rules: which vowels make a syllable, how long they are, and what the letters
//! after them allow. Each is arithmetic on masks, and stands once.

pub(crate) mod accent;
pub(crate) mod boundary;
mod coda;
pub(crate) mod cry;
mod diaeresis;
mod digamma;
mod diphthong;
mod joining;
mod position;
mod syllabify;

pub use coda::Coda;
pub use diaeresis::Diaereses;
pub(crate) use diphthong::Diphthongs;
pub(crate) use joining::Joins;
pub(crate) use position::codas;
pub use syllabify::{Division, syllabify};
