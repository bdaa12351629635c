//! What a user says of words and of verses, compiled into memory that the caller gives.

mod brackets;
mod corrections;
mod entries;
mod error;
mod keys;
mod table;
mod words;

pub use brackets::{Bracketing, brackets};
pub(crate) use corrections::Demands;
pub use corrections::{Correction, Corrections};
pub use error::{ListError, Problem};
pub use keys::distinctive;
pub(crate) use table::{HashTable, numbered_lines};
pub use words::WordList;
