//! What a reading app asks of a page: its marks, its offsets once it is marked, and its words.

mod edits;
mod offsets;
mod tap;
mod word;

pub use edits::PageEdit;
pub use offsets::{Shift, marked_offset, original_offset};
pub use word::Word;
