//! The host pipeline of Arsis, and the writers of its results.
//!
//! [`pipeline::run`] reads [`Source`]s in [`Batch`]es, works on them on all cores, and writes the
//! results to a [`Sink`] in order. A [`Reading`] has the core scan a batch, and a [`write::Format`]
//! prints its rows.
//!
//! The types of the documents come from [`arsis_text`].

mod analysed;
pub mod hypotactic;
mod lists;
pub mod marked;
pub mod pipeline;
mod reading;
pub mod scanned;
pub mod search;
mod sentence;
pub mod statistics;
pub mod supplement;
pub mod write;

pub use analysed::AnalysedVerse;
pub use arsis_text::{Batch, Block, Encoding, Error, Line, Poem, Result, Sink, Source, Tags, View};
pub use arsis_text::{Declaration, Notice, conllu, read, table};
pub use lists::Lists;
pub use reading::{Reading, Tally};
