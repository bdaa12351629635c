//! The output formats.

mod jsonl;
mod people;

use arsis_core::{Detail, Division, Marking, Verse, syllabify};

use crate::scanned::write_brackets;
use crate::{Batch, Line, Reading, Scanned};

/// A way to print scansions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    /// Marks above the syllables.
    People,
    /// `[heavy]{light}`, a line for each line.
    Brackets,
    /// A JSON object for each verse.
    Jsonl,
    /// The text itself, with length marks.
    Marks(Marking),
}

impl Format {
    /// Scans a batch and prints it.
    pub fn print(&self, reading: &Reading, batch: &Batch) -> String {
        let reading = Reading { scanner: reading.scanner.with_detail(self.detail()), ..*reading };
        let mut out = String::with_capacity(batch.block().text().len() * 3 / 2);
        if let Self::Marks(_) = self {
            out.push_str(batch.block().opening());
        }
        let mut lines = batch.block().lines();
        reading.scan(batch, |scanned| {
            lines
                .by_ref()
                .take_while(|line| line.number < scanned.line.number)
                .for_each(|line| self.blank(line, &mut out));
            self.verse(scanned, &mut out);
        });
        lines.for_each(|line| self.blank(line, &mut out));
        out
    }

    fn detail(&self) -> Detail {
        match self {
            Self::People | Self::Brackets => Detail::Weights,
            Self::Jsonl => Detail::Certainty,
            Self::Marks(marking) => marking.detail(),
        }
    }

    fn blank(&self, line: Line, out: &mut String) {
        match self {
            Self::People | Self::Brackets => out.push('\n'),
            Self::Jsonl => {}
            Self::Marks(_) => out.extend([line.text, line.ending]),
        }
    }

    fn verse(&self, scanned: Scanned, out: &mut String) {
        match self {
            Self::People => people::write(scanned, out),
            Self::Brackets => {
                write_brackets(
                    scanned.line.text,
                    scanned.scansion.map(|syllable| (syllable.span, syllable.weight)),
                    out,
                );
                out.push('\n');
            }
            Self::Jsonl => jsonl::write(scanned, out),
            Self::Marks(marking) => write_marks(marking, scanned, out),
        }
    }
}

fn write_marks(marking: &Marking, Scanned { line, scansion, .. }: Scanned, out: &mut String) {
    let verse = Verse::from(line.content());
    let mut written = 0;
    for edit in scansion.filter_map(|syllable| marking.edit(&verse, &syllable.vowel?)) {
        out.push_str(&line.text[written..edit.span.start]);
        out.push_str(&edit.text);
        written = edit.span.end;
    }
    out.extend([&line.text[written..], line.ending]);
}

/// Prints a batch with `separator` between its syllables. Where they stop at word ends, none is
/// put there.
pub fn syllables(batch: &Batch, division: Division, separator: &str) -> String {
    let mut out = String::with_capacity(batch.block().text().len() * 3 / 2);
    for line in batch.block().lines() {
        let mut written = 0;
        for span in syllabify(line.content(), division).skip(1) {
            let syllable = &line.text[written..span.start];
            out.push_str(syllable);
            if division == Division::Running || !syllable.ends_with(char::is_whitespace) {
                out.push_str(separator);
            }
            written = span.start;
        }
        out.extend([&line.text[written..], "\n"]);
    }
    out
}
