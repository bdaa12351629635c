//! The leakage screen: no training line may share twenty letters in a row with evaluation text.

use arsis_core::letters::{Sound, letters};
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

fn runs(line: &str) -> impl Iterator<Item = u128> {
    const FULL: u128 = 1 << (5 * (SHINGLE - 1));
    let mut sounds =
        letters(line).map(|letter| letter.sound).filter(|&sound| sound != Sound::Gap).peekable();
    let mut run = 0;
    std::iter::from_fn(move || {
        while let Some(sound) = sounds.next() {
            run = (run % FULL) << 5 | sound as u128;
            if run >= FULL || sounds.peek().is_none() {
                return Some(run);
            }
        }
        None
    })
}
