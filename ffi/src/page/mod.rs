//! Pages: texts of any number of lines, in any number of runs.

mod edits;
mod runs;
mod words;
