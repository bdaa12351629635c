//! Tools for verse in any alphabetic language: [`rhyme`] found from poems alone, the versions of a
//! poem set side by side by [`align`], and [`ngram`] models that describe and generate text.

pub mod align;
pub mod ngram;
pub mod rhyme;
pub mod stored;
