//! Documents in and out, in any language.
//!
//! A [`Source`] may be plain text or any [`read::Markup`]. It is read in [`Batches`], or
//! [whole](Batch::whole). Each [`Line`] tells its reference, work, speaker, sections and tags.
//! [`Edits`] go back into the source, and a [`Sink`] takes the output.

mod attributes;
mod batch;
mod batches;
mod block;
pub mod conllu;
mod declaration;
mod document;
mod edits;
mod error;
pub mod escape;
mod excerpt;
mod ink;
mod line;
mod markup;
mod notice;
mod options;
pub mod page;
pub mod read;
mod sink;
mod source;
mod strings;
pub mod table;
mod view;

pub use batch::{Batch, Poem};
pub use batches::Batches;
pub use block::Block;
pub use declaration::Declaration;
pub use document::section::{Role, Section};
pub use document::tags::Tags;
pub use document::{Carrier, Document, Opening};
pub use edits::Edits;
pub use error::{Error, Result};
pub use ink::Ink;
pub use line::Line;
pub use notice::Notice;
pub use sink::Sink;
pub use source::{Encoding, MAX_DOCUMENT_BYTES, MAX_LINE_BYTES, Source};
pub use strings::is_greek_letter;
pub use view::View;
