//! Readers, writers and the host pipeline of Arsis.
//!
//! [`pipeline::run`] reads [`Source`]s in [`Batch`]es, works on them on all cores, and writes the
//! results to a [`Sink`] in order. A [`Reading`] scans each verse of a batch in the style of its
//! passage, and a [`write::Format`] prints it.
//!
//! A source may be plain text or any [`read::Markup`]. Each [`Line`] tells its reference, work,
//! speaker, sections and tags, and [`Batch::whole`] gives the whole poems of a source.

mod batch;
mod batches;
mod block;
pub mod conllu;
mod corrections;
mod document;
mod error;
pub mod hypotactic;
mod line;
pub mod marked;
mod ode;
mod part;
pub mod pipeline;
pub mod read;
mod reading;
mod revision;
pub mod scanned;
pub mod search;
mod sink;
mod source;
pub mod statistics;
mod study;
pub mod table;
mod word_list;
pub mod write;

pub use batch::{Batch, Poem, linked};
pub use block::Block;
pub use corrections::Corrections;
pub use document::{Document, Role, Section, Tags};
pub use error::{Error, Result};
pub use line::Line;
pub use reading::{Reading, Scanned};
pub use revision::{Remarks, Response, Reviser};
pub use sink::Sink;
pub use source::{Encoding, MAX_LINE_BYTES, Source};
pub use study::Study;
pub use word_list::WordList;
