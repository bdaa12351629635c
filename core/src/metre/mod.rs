//! Metres as data.
//!
//! A metre is a row of elements, each filled by a heavy syllable, a light one or two light ones.
//! Its automaton has state 2e before element e, and 2e + 1 between the halves of a resolved one.
//! The notation:
//!
//! | Sign | Meaning |
//! | --- | --- |
//! | `-` | long |
//! | `u` | short |
//! | `x` | anceps: long or short |
//! | `w` | biceps: two shorts or a long |
//! | `(-93 uu7)` | any of `-`, `u` and `uu`, in these proportions; with no numbers, evenly |
//! | `\|` | a word usually ends here |
//!
//! Spaces mean nothing. The last element also takes one syllable of either weight.

mod choice;
mod colometry;
mod compiled;
mod fitting;
mod grammar;
mod id;
mod notation;
mod repertoire;
mod solve;
mod stanza;

pub use choice::{Choice, Kind, KindCode};
pub use colometry::Colometry;
pub use compiled::{MAX_ELEMENTS, Metre};
pub(crate) use compiled::{RARE, Rigour, Steps};
pub(crate) use fitting::fitting;
pub(crate) use grammar::{ByGenre, Genre, Place, TERMS, Term, for_each_shape};
pub use id::{MetreId, MetreSet};
pub use notation::NotationError;
pub use repertoire::{BUILT_IN, REPERTOIRE};
pub use solve::Solution;
pub(crate) use solve::{Fit, Outline, Viable};
pub(crate) use stanza::Stanza;
