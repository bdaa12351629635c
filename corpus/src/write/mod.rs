//! The output formats.

mod jsonl;
mod outcome;
mod people;
mod placed;
pub(crate) mod tei;

use arsis_core::{Detail, Division, Marking, Verse, Vowel, syllabify};

pub use self::outcome::{Outcome, Summary};
use self::placed::{Brackets, Edits};
use self::tei::Annotations;
use crate::document::{Document, Entry};
use crate::part::Part;
use crate::pipeline::Output;
use crate::read::{Markup, offset_in};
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
    /// TEI with `met` and `real`.
    Tei,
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

    /// What the pipeline is to make of the printed batches.
    pub fn output(&self) -> Output {
        match self {
            Self::Marks(_) => Output::LikeInput,
            Self::Tei => Output::Tei,
            _ => Output::Utf8,
        }
    }

    /// The detail that a scanner must give for this format.
    pub fn detail(&self) -> Detail {
        match self {
            Self::People | Self::Brackets | Self::Tei => Detail::Weights,
            Self::Jsonl => Detail::Certainty,
            Self::Marks(marking) => marking.detail(),
        }
    }
}

/// Prints the verses of a batch as they are scanned, with the blank lines between them.
pub struct Printer<'a> {
    format: Format,
    batch: &'a Batch,
    /// The verses, unless they are simply the batch's lines.
    part: Option<&'a Part>,
    /// How many of the batch's lines are printed.
    printed: usize,
    /// What is to be done to the source once every verse has come.
    edits: Edits,
    brackets: Brackets,
    annotations: Annotations,
    out: String,
}

impl<'a> Printer<'a> {
    /// Begins a batch.
    pub fn new(format: Format, batch: &'a Batch) -> Self {
        let mut out = String::with_capacity(batch.block().text().len() * 3 / 2);
        if let Format::Marks(_) = format {
            out.push_str(batch.block().opening());
        }
        let (edits, brackets, annotations) = Default::default();
        Self { format, batch, part: batch.part(), printed: 0, edits, brackets, annotations, out }
    }

    /// Prints the batch's next verse.
    #[inline]
    pub fn verse<'o>(&mut self, line: Line, outcome: &mut impl Outcome<'o>) {
        match (self.part.zip(line.home), self.format, self.batch.markup) {
            (None, ..) => {
                self.pass_lines(|other| other.number < line.number, true);
                self.printed += 1;
            }
            (_, Format::Marks(marking), _) => {
                return self.edits.mark(&marking, line, outcome.vowels());
            }
            (_, Format::Tei, Markup::Tei) => return self.annotations.add(line, outcome),
            (Some((_, home)), Format::Brackets, Markup::Text) => {
                return self.brackets.add(home, outcome.weights());
            }
            (Some((part, home)), ..) if !self.approach(part, home) => return,
            _ => {}
        }
        let out = &mut self.out;
        match &self.format {
            Format::People => people::write(line, outcome, out),
            Format::Brackets => {
                write_brackets(line.text, outcome.weights(), out);
                out.push('\n');
            }
            Format::Jsonl => jsonl::write(&self.batch.source, line, outcome, out),
            Format::Tei => tei::write(line, outcome, out),
            Format::Marks(marking) => write_marks(marking, line, outcome.vowels(), out),
        }
    }

    /// The whole text, once every verse is printed.
    pub fn finish(mut self) -> String {
        let block = self.batch.block();
        let text = &block.text()[block.opening().len()..];
        match (self.part, self.format, self.batch.markup) {
            (Some(part), Format::Marks(_), _) => {
                self.edits.apply(text, part.source.start, &mut self.out);
            }
            (Some(part), Format::Tei, Markup::Tei) => {
                self.annotations.apply(&part.document, text, part.source.start, &mut self.out);
            }
            (Some(part), Format::Brackets, Markup::Text) => {
                self.brackets.write(block, text, part.source.start, &mut self.out);
            }
            (_, _, markup) if markup.is_plain() => self.pass_lines(|_| true, true),
            _ => {}
        }
        self.out
    }

    /// Prints what stands before a verse of a document, and tells whether the verse begins in this
    /// batch.
    fn approach(&mut self, part: &Part, (document, entry): (&Document, &Entry)) -> bool {
        if !self.batch.markup.is_plain() {
            let is_first = document.entries.first().is_some_and(|first| std::ptr::eq(first, entry));
            if self.format != Format::Brackets && !is_first {
                (0..entry.opens as usize).for_each(|_| self.blank());
            }
            return true;
        }
        let block = self.batch.block();
        let start_of = |line: &Line| {
            part.source.start + offset_in(block.text(), line.text) - block.opening().len()
        };
        let end = document.source_end(entry);
        self.pass_lines(|line| start_of(line) < entry.origin, true);
        self.pass_lines(|line| start_of(line) < end, false);
        entry.origin >= part.source.start
    }

    /// Goes past lines of plain text. Those that are shown are blank, or are titles and the like.
    #[inline]
    fn pass_lines(&mut self, is_passed: impl Fn(&Line) -> bool, is_shown: bool) {
        while let Some(line) = self.batch.block().line(self.printed).filter(&is_passed) {
            self.printed += 1;
            match self.format {
                _ if !is_shown => {}
                Format::Marks(_) => self.out.extend([line.text, line.ending]),
                _ if line.is_blank() => self.blank(),
                Format::People => {
                    let shown = line.text.trim().chars().filter(|sign| !sign.is_control());
                    self.out.extend(shown.chain(['\n']));
                }
                _ => {}
            }
        }
    }

    fn blank(&mut self) {
        match self.format {
            Format::People | Format::Brackets => self.out.push('\n'),
            Format::Tei => self.out.push_str(tei::BREAK),
            _ => {}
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
    let lines: Vec<Line> = match batch.markup.is_plain() {
        true => batch.block().lines().collect(),
        false => batch.poems().iter().flat_map(|it| &it.lines[it.own.clone()]).copied().collect(),
    };
    for line in lines {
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
