//! From characters to letters, words and masks. Every spelling of a text gives the same letters.

mod buffer;
pub(crate) mod glyph;
mod letter;
mod masks;
mod plain;
mod reader;
mod sound;
mod spelling;
mod surroundings;
mod window;

#[cfg(feature = "pages")]
pub(crate) use buffer::MAX_WORD;
pub(crate) use buffer::Packed;
pub use letter::{Letter, Marks};
pub(crate) use masks::Masks;
pub use sound::Sound;
pub(crate) use sound::class;
pub(crate) use spelling::{Spelling, Stems, spellings};
pub use window::letters;
pub(crate) use window::{Window, Word, with_masks};
