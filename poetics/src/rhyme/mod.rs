//! Rhyme, found from poems alone: no dictionary, no labels and no list of schemes.
//!
//! ```
//! use arsis_text::Source;
//! use arsis_poetics::rhyme::{Model, Poems};
//!
//! let text = "Tyger Tyger, burning bright,\nIn the forests of the night;\n\
//!             What the hammer? what the chain,\nIn what furnace was thy brain?";
//! let mut poems = Poems::default();
//! poems.read(Source::new("tyger.txt", text.as_bytes()))?;
//! let (_model, schemes) = Model::learn(&poems);
//! assert_eq!(schemes.numbers(0..4), [1, 1, 2, 2]);
//! # Ok::<(), arsis_text::Error>(())
//! ```
//!
//! A [`Model`] learns two things, each from the other: which endings rhyme, and where in a stanza
//! rhymes stand. The [`Schemes`] that it finds give the [`graph`] of rhyme words, the [`evidence`]
//! for each rhyme, and all that is printed by [`mod@write`].

mod affinity;
mod chain;
mod ending;
pub mod evidence;
mod form;
pub mod graph;
mod layout;
mod markup;
mod model;
mod poems;
mod repeats;
mod rivals;
mod schemes;
pub mod score;
mod search;
mod spelling;
mod sweep;
mod word;
pub mod write;

pub use self::model::Model;
pub use self::poems::{Poem, Poems, Word};
pub use self::schemes::{Letter, Schemes};
