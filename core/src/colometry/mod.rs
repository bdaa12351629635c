//! Naming the cola of a verse of song, by the grammar in [`metre`](crate::metre).

mod chart;
mod cola;
mod parse;
mod syllables;

pub(crate) use chart::{Genres, Survey};
pub use cola::{Cola, Colon};
pub(crate) use parse::Parse;
pub(crate) use syllables::{Ending, MAX_SLOTS, Syllables};
