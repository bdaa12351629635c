//! The output formats.

mod jsonl;
mod outcome;
mod people;

use arsis_core::{Detail, Division, Marking, Verse, Vowel, syllabify};

pub use self::outcome::{Outcome, Summary};
use crate::scanned::write_brackets;
use crate::{Batch, Line, Reading};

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
        let mut printer = Printer::new(*self, batch);
        reading.scan(batch, |mut scanned| printer.verse(scanned.line, &mut scanned));
        printer.finish()
    }

    /// The detail that a scanner must give for this format.
    pub fn detail(&self) -> Detail {
        match self {
            Self::People | Self::Brackets => Detail::Weights,
            Self::Jsonl => Detail::Certainty,
            Self::Marks(marking) => marking.detail(),
        }
    }
}

/// Prints the verses of a batch as they are scanned, with the blank lines between them.
pub struct Printer<'a> {
    format: Format,
    batch: &'a Batch,
    /// How many of the batch's lines are printed.
    printed: usize,
    out: String,
}

impl<'a> Printer<'a> {
    /// Begins a batch.
    pub fn new(format: Format, batch: &'a Batch) -> Self {
        let mut out = String::with_capacity(batch.block().text().len() * 3 / 2);
        if let Format::Marks(_) = format {
            out.push_str(batch.block().opening());
        }
        Self { format, batch, printed: 0, out }
    }

    /// Prints the batch's next line that is not blank.
    #[inline]
    pub fn verse<'o>(&mut self, line: Line, outcome: &mut impl Outcome<'o>) {
        self.blanks_before(line.number);
        self.printed += 1;
        let out = &mut self.out;
        match &self.format {
            Format::People => people::write(line, outcome, out),
            Format::Brackets => {
                write_brackets(line.text, outcome.weights(), out);
                out.push('\n');
            }
            Format::Jsonl => jsonl::write(&self.batch.source, line, outcome, out),
            Format::Marks(marking) => write_marks(marking, line, outcome.vowels(), out),
        }
    }

    /// The whole text, once every verse is printed.
    pub fn finish(mut self) -> String {
        self.blanks_before(usize::MAX);
        self.out
    }

    fn blanks_before(&mut self, number: usize) {
        let block = self.batch.block();
        while let Some(line) = block.line(self.printed).filter(|line| line.number < number) {
            self.printed += 1;
            match self.format {
                Format::People | Format::Brackets => self.out.push('\n'),
                Format::Jsonl => {}
                Format::Marks(_) => self.out.extend([line.text, line.ending]),
            }
        }
    }
}

fn write_marks(
    marking: &Marking,
    line: Line,
    vowels: impl Iterator<Item = Vowel>,
    out: &mut String,
) {
    let verse = Verse::from(line.content());
    let mut written = 0;
    for edit in vowels.filter_map(|vowel| marking.edit(&verse, &vowel)) {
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
