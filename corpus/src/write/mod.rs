//! The output formats. They read the rows of the core, and scan nothing.

mod analysis;
mod buffer;
mod format;
pub mod html;
mod json;
mod jsonl;
mod listing;
mod people;
mod syllables;
mod tei;

pub use arsis_text::Ink;

pub use self::format::Format;
pub use self::listing::Listing;
pub use self::syllables::syllables;
