//! Scanning a text: the one way from lines to rows, which every interface takes.
//!
//! [`Scanner::scan_passage`](crate::Scanner::scan_passage) finds the verses among the lines, reads
//! each in the style of its neighbours, and reads song again with the verses that answer it.
//!
//! ```
//! use arsis_core::passage::Contents;
//! use arsis_core::{Model, Scanner, Scratch};
//!
//! let lines = ["ΚΡΕΩΝ. σὲ δή, σὲ τὴν νεύουσαν ἐς πέδον κάρα,", "φὴς ἢ καταρνεῖ μὴ δεδρακέναι τάδε;"];
//! let (scanner, mut scratch, mut found) = (Scanner::new(Model::embedded()), Scratch::new(), Vec::new());
//! scanner.scan_passage(&lines.as_slice(), 0..2, Contents::Weights, scratch.memory(), &mut |verse| {
//!     found.push((verse.kind().name(), verse.text.parts()[0].place.span.start));
//! });
//! assert_eq!(found, [("trimeter", "ΚΡΕΩΝ. ".len()), ("trimeter", 0)]);
//! ```

mod cache;
#[doc(hidden)]
pub mod device;
mod entry;
mod first_pass;
mod memory;
mod naming;
mod ode;
mod queue;
mod redivision;
mod responses;
mod scanned;
mod stretches;
mod verse_text;

pub use entry::CONTEXT_LINES;
#[doc(hidden)]
pub use memory::Record;
pub use memory::{Memory, Scratch};
#[doc(hidden)]
pub use redivision::{divide, fits_a_metre, fitting_metres};
pub use scanned::{Remarks, Response, Scanned, Song};
pub(crate) use stretches::Stretches;
pub use verse_text::{Part, Place, VerseText};

#[doc(hidden)]
pub use crate::lines::FirstPass;
pub use crate::lines::{Hints, Layout, Line, Lines, Opening};
pub use crate::rows::{Contents, SyllableRow, VerseRow};
