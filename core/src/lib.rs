//! Syllables, vowel lengths and metre of Ancient Greek.
//!
//! - No allocator, no `std`, no panic and no recursion. The caller owns all memory.
//! - Any spelling of a text, in UTF-8, UTF-16 or Beta Code, of any length, gives offsets into it.
//! - The model is read in place, and integer arithmetic gives the same reading on every machine.
//!
//! ```
//! let scansion = arsis_core::scan("μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος");
//! assert_eq!(scansion.kind().name(), "hexameter");
//!
//! let pattern: String = scansion.map(|syllable| syllable.weight.letter()).collect();
//! assert_eq!(pattern, "HLLHLLHHHLLHLLHH");
//! ```
//!
//! [`Scanner`] takes the options and scans verses in the [`Style`] of their passage, [`Marking`]
//! turns lengths into edits, and [`syllabify`] needs no model. The module `language`, a feature of
//! its own, tells what language a text is in. The others are for tools that train models or look
//! inside.
#![cfg_attr(not(test), no_std)]
#![cfg_attr(
    not(test),
    deny(clippy::indexing_slicing, clippy::panic, clippy::unwrap_used, clippy::string_slice)
)]

pub mod analysis;
pub mod cost;
#[cfg(feature = "language")]
pub mod language;
pub mod lattice;
pub mod letters;
mod macron;
pub mod metre;
pub mod model;
pub mod prosody;
pub mod scan;
pub mod style;
mod table;
mod verse;

pub use cost::{Cost, Odds};
pub use macron::{Edit, Marking, Notation};
pub use metre::{Choice, Metre};
pub use model::{Backend, Model, ModelError};
pub use prosody::{Basis, Division, Family, Length, Licence, Licences, Weight, syllabify};
#[cfg(feature = "embedded-model")]
pub use scan::scan;
pub use scan::{
    Alternative, Detail, Kind, Position, Scanner, Scansion, Scratch, Status, Syllable, Vowel,
};
pub use style::{Dialect, Evidence, Style};
pub use verse::{Constraint, Demand, Text, Verse};
