//! What a printed line has besides its verse: numbers, speakers' names and titles.

mod excerpt;
mod heading;
mod line;
mod number;
mod plain;
mod signs;
mod speaker;
mod translation;

pub(crate) use line::{Label, examine};
pub(crate) use plain::is_plain;
