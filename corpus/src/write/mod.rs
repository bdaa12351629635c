//! The output formats.

mod analysis;
mod brackets;
pub mod html;
mod json;
mod jsonl;
mod kept;
mod listing;
mod outcome;
mod people;
mod tei;

use arsis_core::{Detail, Division, Marking, Verse, Vowel, syllabify};
pub use arsis_text::Ink;
use arsis_text::{Edits, escape};

use self::brackets::Brackets;
use self::kept::Kept;
pub use self::listing::Listing;
pub use self::outcome::{Outcome, Summary};
use self::tei::Annotations;
use crate::pipeline::Output;
use crate::read::Markup;
use crate::scanned::write_brackets;
use crate::{Batch, Line, Reading, Remarks, Reviser, Scanned, Study};

/// About how many times longer a verse is in JSON.
const JSON_GROWTH: usize = 40;
/// No more room than for so many bytes of text is set aside at first.
const USUAL_BATCH: usize = 160 << 10;

/// A way to print scansions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    /// Marks above the syllables.
    People(Ink),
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
        let mut reviser = Reviser::new(&reading, batch, self.tells_response());
        let mut memory = Default::default();
        for poem in batch.poems() {
            let constraints = reading.constraints(&poem);
            // From the first song on, verses wait until all that can answer it has been read.
            let (mut waiting, mut kept) = (Vec::new(), Kept::default());
            reading.scan_poem(&poem, &constraints, &mut memory, |index, style, scansion| {
                let (source, line) = (&*batch.source, poem.lines[index]);
                let is_song = reviser.overhear(style, &scansion);
                if !waiting.is_empty() || reviser.responds(&line, is_song) {
                    waiting.push((index, is_song));
                    kept.push(*self, style, scansion);
                } else {
                    let mut first =
                        Scanned { source, line, style, scansion, remarks: Remarks::NONE };
                    printer.revised_verse(&mut reviser, (line, is_song), &mut first);
                }
            });
            for (index, is_song) in waiting {
                printer.revised_verse(&mut reviser, (poem.lines[index], is_song), &mut kept);
                kept.pop();
            }
        }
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

    /// Whether it says what a verse of song answers.
    pub fn tells_response(&self) -> bool {
        matches!(self, Self::People(_) | Self::Jsonl)
    }

    /// The detail that a scanner must give for this format.
    pub fn detail(&self) -> Detail {
        match self {
            Self::People(_) | Self::Brackets | Self::Tei => Detail::Weights,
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
    /// What is to be done to the source once every verse has come.
    edits: Edits,
    brackets: Brackets,
    annotations: Annotations,
    out: String,
}

impl<'a> Printer<'a> {
    /// Begins a batch.
    pub fn new(format: Format, batch: &'a Batch) -> Self {
        let growth = if format == Format::Jsonl { JSON_GROWTH } else { 3 };
        let mut out = String::with_capacity(growth * batch.block().text().len().min(USUAL_BATCH));
        if let Format::Marks(_) = format {
            out.push_str(batch.block().leading_citation());
        }
        let (edits, brackets, annotations) = Default::default();
        Self { format, batch, printed: 0, edits, brackets, annotations, out }
    }

    /// Prints the batch's next verse as it was `first` read, unless `reviser` reads it otherwise.
    #[inline]
    pub fn revised_verse<'o>(
        &mut self,
        reviser: &mut Reviser,
        (line, is_song): (Line, bool),
        first: &mut impl Outcome<'o>,
    ) {
        if !reviser.revise(&line, is_song, |mut revised| self.verse(line, &mut revised)) {
            self.verse(line, first);
        }
    }

    #[inline]
    fn verse<'o>(&mut self, line: Line, outcome: &mut impl Outcome<'o>) {
        let mut line = line;
        match line.origin() {
            None => {
                self.pass_lines(|other| other.number < line.number, true);
                line.ending = self.batch.block().line(self.printed).map_or("", |own| own.ending);
                self.printed += 1;
            }
            Some(origin) => {
                self.approach(&line, origin);
                match (self.format, self.batch.markup) {
                    (Format::Marks(marking), _) => {
                        let verse = Verse::from(line.content());
                        let edits = outcome.vowels().filter_map(|it| marking.edit(&verse, &it));
                        return edits.for_each(|it| self.edits.replace(&line, it.span, &it.text));
                    }
                    (Format::Tei, Markup::Tei) => return self.annotations.add(line, outcome),
                    (Format::Brackets, Markup::Text) => {
                        return self.brackets.add(line, outcome.weights());
                    }
                    _ => self.pass_verse(&line),
                }
                if origin < self.batch.offset() {
                    return;
                }
            }
        }
        let out = &mut self.out;
        match &self.format {
            Format::People(ink) => people::write(&Study::new(line, outcome), *ink, out),
            Format::Brackets => {
                write_brackets(line.text, outcome.weights(), out);
                out.push('\n');
            }
            Format::Jsonl => jsonl::write(&self.batch.source, &Study::new(line, outcome), out),
            Format::Tei => tei::write(line, outcome, out),
            Format::Marks(marking) => write_marks(marking, line, outcome.vowels(), out),
        }
    }

    /// The whole text, once every verse is printed.
    pub fn finish(mut self) -> String {
        let batch = self.batch;
        match (self.format, batch.markup) {
            _ if batch.markup.is_plain() => self.pass_lines(|_| true, true),
            (Format::Marks(_), _) | (Format::Tei, Markup::Tei) => {
                self.annotations.add_to(&mut self.edits, batch);
                self.edits.apply(batch.block().text(), batch.offset(), &mut self.out);
            }
            _ => {}
        }
        self.out
    }

    /// Prints what stands before a verse of a document.
    fn approach(&mut self, verse: &Line, origin: usize) {
        let batch = self.batch;
        match (self.format, batch.markup) {
            _ if batch.markup.is_plain() => {
                self.pass_lines(|line| batch.offset_of(line) + line.text.len() < origin, true);
            }
            (Format::Brackets, _) | (Format::Tei, Markup::Tei) => {}
            _ if verse.index() == Some(0) => {}
            _ => (0..verse.opens().unwrap_or_default() as usize).for_each(|_| self.blank()),
        }
    }

    /// Goes past the lines of plain text that a verse takes up.
    fn pass_verse(&mut self, verse: &Line) {
        let batch = self.batch;
        if batch.markup.is_plain() {
            let end = verse.source_end().unwrap_or(0);
            self.pass_lines(|line| batch.offset_of(line) < end, false);
        }
    }

    /// Goes past lines of plain text. Those shown are blank, titles, or have had their verses.
    #[inline]
    fn pass_lines(&mut self, is_passed: impl Fn(&Line) -> bool, is_shown: bool) {
        while let Some(line) = self.batch.block().line(self.printed).filter(&is_passed) {
            self.printed += 1;
            let start = self.batch.offset_of(&line);
            match self.format {
                _ if !is_shown => {}
                Format::Marks(_) => {
                    self.edits.apply(line.text, start, &mut self.out);
                    self.out.push_str(line.ending);
                }
                _ if line.is_blank() => self.blank(),
                Format::Brackets => self.brackets.write(line.text, start, &mut self.out),
                Format::People(_) => {
                    escape::terminal(line.text.trim(), &mut self.out);
                    self.out.push('\n');
                }
                _ => {}
            }
        }
    }

    fn blank(&mut self) {
        match self.format {
            Format::People(_) | Format::Brackets => self.out.push('\n'),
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
    for line in batch.lines() {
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
