//! Scores against gold text. `docs/accuracy.md` defines them.

mod agreement;
mod gold;
mod lengths;
mod patterns;
mod prose;
mod songs;
mod syllables;

pub use agreement::agreement;
use arsis_core::passage::{Contents, Scanned};
use arsis_core::{Detail, Length};
use arsis_corpus::{Batch, Reading};
pub use gold::{read_macrons, read_syllables};
pub use lengths::{LengthScore, score_lengths, score_marker};
pub use patterns::{PatternScore, fit, score_patterns};
pub use prose::{ProseScore, macronize};
pub use songs::{SongScore, SungVerse, read_songs, score_names, score_songs};
pub use syllables::SyllableScore;

/// So many out of so many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Share {
    /// How many count.
    pub part: usize,
    /// How many there are.
    pub whole: usize,
}

impl Share {
    /// The percentage; NaN of nothing.
    pub fn percent(self) -> f64 {
        100.0 * self.part as f64 / self.whole as f64
    }

    fn add(&mut self, counts: bool) {
        self.part += usize::from(counts);
        self.whole += 1;
    }
}

/// Scans lines as one poem, just as `arsis scan` would, and passes each on with its index.
fn scan_lines<'a>(
    reading: &Reading,
    lines: impl Iterator<Item = &'a str>,
    mut visit: impl FnMut(usize, &Scanned),
) {
    let text = lines.flat_map(|line| [line, "\n"]).collect();
    let reading = reading.with(|scanner| scanner.with_detail(Detail::Certainty));
    reading.scan(&Batch::of_text("", text), Contents::Syllables, |line, scanned| {
        visit(line.number - 1, scanned)
    });
}

/// For a list of mistakes: the word whose vowel ends at `end`, marked with `length`, and its
/// surroundings.
fn quote(text: &str, end: usize, length: Length) -> (String, &str) {
    const BYTES_ON_EACH_SIDE: usize = 500;
    let start = text.floor_char_boundary(end.saturating_sub(BYTES_ON_EACH_SIDE));
    let line = &text[start..text.floor_char_boundary(end + BYTES_ON_EACH_SIDE)];
    let (before, after) = line.split_at(end - start);
    let before = before.rsplit(' ').next().unwrap_or(before);
    let after = after.split(' ').next().unwrap_or(after);
    let mark = if length == Length::Long { '_' } else { '^' };
    (format!("{before}{mark}{after}"), line)
}
