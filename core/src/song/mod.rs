//! Responsion: which verses of song answer each other, and what they tell of each other.

mod alignment;
mod beat;
mod pairing;
mod responsion;

pub(crate) use beat::{Beat, SLACK};
pub(crate) use pairing::{LONGEST_PAIR, PAUSE, REACH, SHORTEST_STROPHE, SPAN, UNLIKE, WITNESSES};
pub(crate) use pairing::{likeness, support};
pub(crate) use responsion::{Counterpart, Testimonies, failures};
