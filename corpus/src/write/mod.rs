//! The output formats.

mod analysis;
pub mod html;
mod json;
mod jsonl;
mod kept;
mod listing;
mod outcome;
pub(crate) mod people;
mod placed;
pub(crate) mod tei;

use arsis_core::{Detail, Division, Marking, Verse, Vowel, syllabify};

use self::kept::Kept;
pub use self::listing::Listing;
pub use self::outcome::{Outcome, Summary};
pub use self::people::Ink;
use self::placed::{Brackets, Edits};
use self::tei::Annotations;
use crate::document::{Document, Entry};
use crate::part::Part;
use crate::pipeline::Output;
use crate::read::{Markup, offset_in};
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
        let growth = if format == Format::Jsonl { JSON_GROWTH } else { 3 };
        let mut out = String::with_capacity(growth * batch.block().text().len().min(USUAL_BATCH));
        if let Format::Marks(_) = format {
            out.push_str(batch.block().opening());
        }
        let (edits, brackets, annotations) = Default::default();
        Self { format, batch, part: batch.part(), printed: 0, edits, brackets, annotations, out }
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
        match self.part.zip(line.home).filter(|(_, (_, entry))| !entry.is_whole_line) {
            None => {
                self.pass_lines(|other| other.number < line.number, true);
                line.ending = self.batch.block().line(self.printed).map_or("", |own| own.ending);
                self.printed += 1;
            }
            Some((part, home)) => {
                self.approach(part, home);
                match (self.format, self.batch.markup) {
                    (Format::Marks(marking), _) => {
                        return self.edits.mark(&marking, line, outcome.vowels());
                    }
                    (Format::Tei, Markup::Tei) => return self.annotations.add(line, outcome),
                    (Format::Brackets, Markup::Text) => {
                        return self.brackets.add(home, outcome.weights());
                    }
                    _ => self.pass_verse(part, home),
                }
                if home.1.origin < part.source.start {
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
        let text = self.batch.block().text();
        match (self.part, self.format) {
            _ if self.batch.markup.is_plain() => self.pass_lines(|_| true, true),
            (Some(part), Format::Marks(_)) => {
                self.edits.apply(text, part.source.start, &mut self.out)
            }
            (Some(part), Format::Tei) if self.batch.markup == Markup::Tei => {
                self.annotations.apply(&part.document, text, part.source.start, &mut self.out);
            }
            _ => {}
        }
        self.out
    }

    /// Prints what stands before a verse of a document.
    fn approach(&mut self, part: &Part, (document, entry): (&Document, &Entry)) {
        let batch = self.batch;
        if batch.markup.is_plain() {
            self.pass_lines(
                |line| start_of(line, batch, part) + line.text.len() < entry.origin,
                true,
            );
        } else if !matches!(
            (self.format, batch.markup),
            (Format::Brackets, _) | (Format::Tei, Markup::Tei)
        ) && !std::ptr::eq(&document.entries[0], entry)
        {
            (0..entry.opens as usize).for_each(|_| self.blank());
        }
    }

    /// Goes past the lines of plain text that a verse takes up.
    fn pass_verse(&mut self, part: &Part, (document, entry): (&Document, &Entry)) {
        let batch = self.batch;
        if batch.markup.is_plain() {
            let end = document.source_end(entry);
            self.pass_lines(|line| start_of(line, batch, part) < end, false);
        }
    }

    /// Goes past lines of plain text. Those shown are blank, titles, or have had their verses.
    #[inline]
    fn pass_lines(&mut self, is_passed: impl Fn(&Line) -> bool, is_shown: bool) {
        while let Some(line) = self.batch.block().line(self.printed).filter(&is_passed) {
            self.printed += 1;
            let start = self.part.map_or(0, |part| start_of(&line, self.batch, part));
            match self.format {
                _ if !is_shown => {}
                Format::Marks(_) => {
                    self.edits.apply(line.text, start, &mut self.out);
                    self.out.push_str(line.ending);
                }
                _ if line.is_blank() => self.blank(),
                Format::Brackets => self.brackets.write(line.text, start, &mut self.out),
                Format::People(_) => {
                    let shown = line.text.trim().chars().filter(|sign| !sign.is_control());
                    self.out.extend(shown.chain(['\n']));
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

/// The offset of a line of plain text in the source of `part`.
fn start_of(line: &Line, batch: &Batch, part: &Part) -> usize {
    part.source.start + offset_in(batch.block().text(), line.text) - batch.block().opening().len()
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
