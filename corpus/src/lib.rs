//! The host pipeline of Arsis, and the writers of its results.
//!
//! [`pipeline::run`] reads [`Source`]s in [`Batch`]es, works on them on all cores, and writes the
//! results to a [`Sink`] in order. A [`Reading`] scans each verse of a batch in the style of its
//! passage, and a [`write::Format`] prints it.
//!
//! The types of the documents come from [`arsis_text`].

mod corrections;
pub mod hypotactic;
pub mod marked;
mod ode;
pub mod pipeline;
mod reading;
mod revision;
pub mod scanned;
pub mod search;
pub mod statistics;
mod study;
mod word_list;
pub mod write;

pub use arsis_text::{Batch, Block, Encoding, Error, Line, Poem, Result, Sink, Source, Tags};
pub use arsis_text::{conllu, linked, read, table};
pub use corrections::Corrections;
pub use reading::{Reading, Scanned};
pub use revision::{Remarks, Response, Reviser};
pub use study::Study;
pub use word_list::WordList;
