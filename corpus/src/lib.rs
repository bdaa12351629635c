//! Readers, writers and the host pipeline of Arsis.

pub mod conllu;
mod error;
pub mod marked;
mod source;

pub use error::{Error, Result};
pub use source::{Block, Encoding, Line, Source};
