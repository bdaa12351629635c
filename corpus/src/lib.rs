//! Readers, writers and the host pipeline of Arsis.
//!
//! [`pipeline::run`] reads [`Source`]s in [`Batch`]es, works on them on all cores, and writes the
//! results to a [`Sink`] in order. A [`Reading`] scans each verse of a batch in the style of its
//! passage, and a [`write::Format`] prints it.

mod batch;
mod block;
pub mod conllu;
mod error;
pub mod hypotactic;
pub mod marked;
pub mod pipeline;
mod reading;
pub mod scanned;
mod sink;
mod source;
pub mod table;
mod word_list;
pub mod write;

pub use batch::{Batch, Poem, linked};
pub use block::{Block, Line};
pub use error::{Error, Result};
pub use reading::{Reading, Scanned};
pub use sink::Sink;
pub use source::{Encoding, MAX_LINE_BYTES, Source};
pub use word_list::WordList;
