//! N-gram models, through the library.

mod generate;
mod letters;
mod verse;
