//! The `arsis` command, run as a user runs it. Tests assert only what any good model gives.

mod align;
mod analysis;
mod check;
mod convert;
mod detect;
mod eval;
mod find;
mod formats;
mod generate;
mod input;
mod letters;
mod macronize;
mod mine;
mod output;
mod pasted;
mod rhyme;
mod rules;
mod scan;
mod screen;
mod shell;
mod song;
mod stats;
mod syllabify;
mod tei;
mod texts;
mod train;
