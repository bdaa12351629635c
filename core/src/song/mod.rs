//! Responsion: which verses of song answer each other, what they tell of each other, and
//! where their periods end.

mod alignment;
mod beat;
mod pairing;
mod period;
mod responsion;

pub(crate) use beat::{Beat, SLACK};
pub(crate) use pairing::{LONGEST_PAIR, PAUSE, REACH, SHORTEST_STROPHE, SPAN, UNLIKE, WITNESSES};
pub(crate) use pairing::{likeness, support};
pub use period::PeriodEnd;
pub(crate) use responsion::{Counterpart, Testimonies, failures};
