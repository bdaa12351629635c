//! Labels that no one has checked by hand, and the screen that keeps evaluation text out of them.

mod convert;
mod fact;
mod mine;
mod raw;
mod screen;

pub use convert::{convert, family_of, metre_of, syllable_facts};
pub(crate) use fact::EVERY_DIAERESIS;
pub use fact::{Fact, Labelled};
pub use mine::{Mined, Outcome, Tally, mine};
pub use raw::{RawLine, read_raw};
pub use screen::{SHINGLE, Screen};
