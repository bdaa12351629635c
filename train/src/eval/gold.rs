//! Reading gold files.

use arsis_corpus::marked::Marked;
use arsis_corpus::scanned::Bracketed;
use arsis_corpus::{Error, Result, Source};

/// The sign with which Norma's editors show that stop + liquid makes position. It gives answers away.
const POSITION_SIGN: char = 'ˈ';

/// Reads lines with ASCII length marks, or a macron table.
///
/// # Errors
/// If the file is not text or marks no vowel.
pub fn read_macrons(source: Source) -> Result<Vec<Marked>> {
    read(source, Marked::of_row, |line| !line.lengths.is_empty(), "no vowel is marked with _ or ^")
}

/// Reads lines in brackets.
///
/// # Errors
/// If the file is not text, or its brackets do not pair or are missing.
pub fn read_syllables(source: Source) -> Result<Vec<Bracketed>> {
    read(
        source,
        Bracketed::parse,
        |line| !line.syllables.is_empty(),
        "there is no [heavy] or {light} syllable",
    )
}

fn read<T>(
    source: Source,
    parse: impl Fn(&str) -> std::result::Result<T, String>,
    is_gold: impl Fn(&T) -> bool,
    lack: &str,
) -> Result<Vec<T>> {
    let (name, mut lines) = (source.name().to_owned(), Vec::new());
    source.for_each_line(|line| {
        parse(&line.text.replace(POSITION_SIGN, "")).map(|line| lines.push(line))
    })?;
    if lines.iter().any(is_gold) { Ok(lines) } else { Err(Error::in_file(name, lack)) }
}
