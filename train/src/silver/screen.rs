//! The leakage screen: no training line may share twenty letters in a row with evaluation text.

use arsis_core::letters::{Letter, Sound, letters};
use arsis_corpus::{Error, Result, Source};
use foldhash::HashSet;

/// How many letters in a row make a leak.
pub const SHINGLE: usize = 20;

/// The shingles of evaluation text. Marks, case, spaces, punctuation and brackets do not count.
#[derive(Clone, Debug, Default)]
pub struct Screen {
    /// Runs of letters, five bits to each. A line shorter than a shingle is one whole.
    runs: HashSet<u128>,
}

impl Screen {
    /// Adds one line of evaluation text.
    pub fn add(&mut self, line: &str) {
        self.runs.extend(runs(line));
    }

    /// Adds each line of a file. Each of its tab-separated fields counts as a line.
    ///
    /// # Errors
    /// If the file is not text, or has no Greek, so that it would screen nothing.
    pub fn add_all(&mut self, source: Source) -> Result<()> {
        let (name, mut has_greek) = (source.name().to_owned(), false);
        source.for_each_line(|line| {
            has_greek = has_greek || runs(line.text).next().is_some();
            line.text.split('\t').for_each(|field| self.add(field));
            Ok(())
        })?;
        if has_greek {
            Ok(())
        } else {
            Err(Error::in_file(name, "there is no Greek to screen against"))
        }
    }

    /// Whether `line` has a shingle of the evaluation text, or equals one of its short lines.
    pub fn leaks(&self, line: &str) -> bool {
        runs(line).any(|run| self.runs.contains(&run))
    }
}

/// An iota subscript is counted, so that ῳ matches an edition with ωι, and also left out, so that
/// it matches one that has lost it.
fn runs(line: &str) -> impl Iterator<Item = u128> {
    let letters: Vec<Letter> = letters(line).filter(|letter| letter.sound != Sound::Gap).collect();
    let written: Vec<Letter> = letters.iter().filter(|it| !it.span().is_empty()).copied().collect();
    let other = (written.len() < letters.len()).then_some(written);
    other.into_iter().chain([letters]).flat_map(shingles)
}

fn shingles(letters: Vec<Letter>) -> impl Iterator<Item = u128> {
    const FULL: u128 = 1 << (5 * (SHINGLE - 1));
    let first_whole = letters.len().min(SHINGLE).saturating_sub(1);
    let runs = letters.into_iter().scan(0, |run, letter| {
        *run = ((*run % FULL) << 5) | letter.sound as u128;
        Some(*run)
    });
    runs.skip(first_whole)
}
