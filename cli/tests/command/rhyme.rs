//! `arsis rhyme`.
