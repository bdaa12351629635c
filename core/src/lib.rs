//! Syllables, vowel lengths and metre of Ancient Greek.
//!
//! - No allocator, no `std`, no panic and no recursion. The caller owns all memory.
//! - Any spelling of a text, in UTF-8, UTF-16 or Beta Code, of any length, gives offsets into it.
//! - The model is read in place, and integer arithmetic gives the same reading on every machine.
//!
//! ```
//! let scansion = arsis_core::scan("μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος");
//! assert_eq!(scansion.kind().name(), "hexameter");
//! assert_eq!(scansion.pattern().to_string(), "HLLHLLHHHLLHLLHH");
//! ```
//!
//! [`scan`] takes a line, [`scan_poem`] a text of many, and [`macronize`] marks the long vowels. A
//! [`Scanner`] does the same with options, and [`syllabify`] needs no model. A reading app gives
//! it a [`Page`], to mark that and to ask for the [word](Scanner::word_at) at a place.
#![cfg_attr(not(test), no_std)]
#![cfg_attr(
    not(test),
    deny(clippy::indexing_slicing, clippy::panic, clippy::unwrap_used, clippy::string_slice)
)]

/// A closure that is compiled into each of its calls, and so for each instruction set.
macro_rules! inlined {
    ($closure:expr) => {
        core::convert::identity(
            #[cfg_attr(fast_paths, inline(always))]
            $closure,
        )
    };
}

pub mod analysis;
#[doc(hidden)]
pub mod beta;
mod colometry;
mod corrections_file;
#[doc(hidden)]
pub mod cost;
mod dialect;
mod labels;
#[cfg(feature = "language")]
pub mod language;
#[doc(hidden)]
pub mod lattice;
#[doc(hidden)]
pub mod letters;
mod licence;
mod line_end;
mod lines;
#[doc(hidden)]
pub mod lists;
mod macron;
mod mask;
pub mod metre;
#[doc(hidden)]
pub mod model;
#[cfg(feature = "pages")]
mod page;
pub mod passage;
#[doc(hidden)]
pub mod prosody;
mod quantity;
#[cfg(feature = "pages")]
mod reading;
mod result;
mod rows;
mod runs;
#[doc(hidden)]
pub mod scan;
mod scanner;
mod scansion;
mod simd;
mod song;
#[doc(hidden)]
pub mod style;
mod table;
mod text;
mod verse;

pub use dialect::Dialect;
pub use licence::{Family, Licence, Licences};
pub use lines::Layout;
#[doc(inline)]
pub use lists::{Correction, Corrections, ListError, Problem, WordList};
pub use macron::{Edit, Marking, Notation};
pub use metre::{Choice, Kind, Metre, MetreId};
#[doc(inline)]
pub use model::{Model, ModelError};
#[cfg(feature = "pages")]
pub use page::Page;
pub use passage::Scratch;
#[doc(inline)]
pub use prosody::{Division, syllabify};
pub use quantity::{Basis, Length, Weight};
#[cfg(feature = "pages")]
pub use reading::{PageEdit, Shift, Word, marked_offset, original_offset};
pub use result::{Alternative, Detail, Pattern, Position, Status, Syllable, Vowel};
pub use runs::Runs;
pub use scanner::Scanner;
pub use scansion::Scansion;
#[cfg(feature = "embedded-model")]
pub use scansion::{macronize, scan, scan_poem};
#[doc(inline)]
pub use style::Style;
pub use text::Text;
pub use verse::{Constraint, Demand, Verse};
#[doc(hidden)]
pub use {
    cost::{Cost, Odds},
    dialect::DIALECTS,
    licence::Chance,
    quantity::{Way, Ways},
    simd::Backend,
};

#[cfg(all(doctest, feature = "embedded-model"))]
#[doc = include_str!("../../docs/library.md")]
struct Manual;
