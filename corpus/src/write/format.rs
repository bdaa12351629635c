//! Printing a batch.

use std::ops::Range;

use arsis_core::passage::{Contents, Lines, Scanned};
use arsis_core::{Detail, Marking, Weight};
use arsis_text::read::Markup;
use arsis_text::{Batch, Document, Edits, Ink, View, escape};

use super::tei::{self, Annotations};
use super::{jsonl, people};
use crate::analysed::AnalysedVerse;
use crate::pipeline::Output;
use crate::reading::Reading;
use crate::scanned::write_brackets;

/// About how many times longer a verse is in JSON.
const JSON_GROWTH: usize = 40;
/// No more room than for so many bytes of text is set aside at first.
pub(super) const USUAL_BATCH: usize = 160 << 10;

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
        self.print_lines(reading, batch, &batch.view())
    }

    /// The same, given the lines of its view with a device's first pass.
    pub fn print_lines<'a>(
        &self,
        reading: &Reading<'a>,
        batch: &'a Batch,
        lines: &dyn Lines<'a>,
    ) -> String {
        let (view, reading) = (&batch.view(), reading.with(|it| it.with_detail(self.detail())));
        let growth = if *self == Self::Jsonl { JSON_GROWTH } else { 3 };
        let out = String::with_capacity(growth * batch.block().text().len().min(USUAL_BATCH));
        let scan = |visit: &mut dyn FnMut(&Scanned)| {
            reading.scan_lines(view, lines, self.contents(), visit)
        };
        let mut printer = Printer {
            format: *self,
            batch,
            view,
            printed: view.own.start,
            brackets: Vec::new(),
            out,
        };
        match (*self, batch.markup) {
            (Self::Marks(marking), markup) if markup.is_plain() => printer.mark_text(marking, scan),
            (Self::Marks(_), _) | (Self::Tei, Markup::Tei) => printer.edit_source(scan),
            (Self::Brackets, _) => scan(&mut |scanned| printer.brackets(scanned)),
            _ => {
                let mut room = Document::default();
                scan(&mut |scanned| printer.verse(scanned, &mut room));
            }
        }
        printer.pass_lines(view.own.end);
        printer.out
    }

    /// What the pipeline is to make of the printed batches.
    pub fn output(&self) -> Output {
        match self {
            Self::Marks(_) => Output::LikeInput,
            Self::Tei => Output::Tei,
            _ => Output::Utf8,
        }
    }

    /// What it needs of the rows.
    pub fn contents(&self) -> Contents {
        match self {
            Self::Brackets => Contents::Weights,
            Self::Marks(_) => Contents::Vowels,
            Self::Tei => Contents::Syllables,
            Self::People(_) | Self::Jsonl => Contents::Everything,
        }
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

struct Printer<'a> {
    format: Format,
    batch: &'a Batch,
    view: &'a View<'a>,
    /// The position of the first line that has not been printed.
    printed: usize,
    /// Its syllables so far, if it is not simply a verse.
    brackets: Vec<(Range<usize>, Weight)>,
    out: String,
}

impl Printer<'_> {
    /// Copies plain text, with the marks of each verse.
    fn mark_text(&mut self, marking: Marking, scan: impl FnOnce(&mut dyn FnMut(&Scanned))) {
        let (block, mut copied) = (self.batch.block(), 0);
        scan(&mut |scanned| {
            for (line, edit) in scanned.edits(marking) {
                if let Some(start) = block.offset_of(line.wrapping_sub(self.view.own.start)) {
                    self.out.extend([&block.text()[copied..start + edit.span.start], &edit.text]);
                    copied = start + edit.span.end;
                }
            }
        });
        self.out.push_str(&block.text()[copied..]);
        self.printed = self.view.own.end;
    }

    /// Copies the source of a document, with marks or attributes.
    fn edit_source(&mut self, scan: impl FnOnce(&mut dyn FnMut(&Scanned))) {
        let (mut edits, mut annotations) = (Edits::default(), Annotations::default());
        scan(&mut |scanned| match (self.view.get(scanned.text.lines().start), self.format) {
            (Some(line), Format::Marks(marking)) => {
                scanned
                    .edits(marking)
                    .for_each(|(_, edit)| edits.replace(&line, edit.span, &edit.text));
            }
            (Some(line), _) => annotations.add(line, scanned),
            (None, _) => {}
        });
        if self.format == Format::Tei {
            annotations.add_to(&mut edits, self.batch);
        }
        edits.apply(self.batch.block().text(), self.batch.offset(), &mut self.out);
        self.printed = self.view.own.end;
    }

    #[inline]
    fn brackets(&mut self, scanned: &Scanned) {
        if let Some(position) = scanned.text.whole_line() {
            self.pass_lines(position);
            write_brackets(
                self.view.get(position).map_or("", |line| line.text),
                scanned.weights(),
                &mut self.out,
            );
            self.out.push('\n');
            return self.printed += 1;
        }
        for (line, syllable) in (0..).map_while(|index| scanned.syllable_in_line(index)) {
            if self.view.own.contains(&line) {
                self.pass_lines(line);
                self.brackets.push((syllable.span, syllable.weight));
            }
        }
    }

    fn verse(&mut self, scanned: &Scanned, room: &mut Document) {
        let lines = scanned.text.lines();
        self.pass_lines(lines.start);
        self.printed = self.printed.max(lines.end);
        let Some(line) =
            self.view.verse(scanned.text, room).filter(|_| self.view.own.contains(&lines.start))
        else {
            return;
        };
        if !self.batch.markup.is_plain() && lines.start > 0 {
            (0..scanned.text.opens() as usize).for_each(|_| self.blank());
        }
        match self.format {
            Format::People(ink) => {
                people::write(&AnalysedVerse::new(line, scanned, self.view), ink, &mut self.out)
            }
            Format::Jsonl => jsonl::write(
                &self.batch.source,
                &AnalysedVerse::new(line, scanned, self.view),
                &mut self.out,
            ),
            _ => tei::write(line, scanned, &mut self.out),
        }
    }

    /// Prints the lines before `end` that are blank, titles, or have had their verses.
    #[inline]
    fn pass_lines(&mut self, end: usize) {
        while self.printed < end
            && let Some(line) = self.view.get(self.printed)
        {
            self.printed += 1;
            match self.format {
                _ if line.is_blank() => self.blank(),
                Format::Brackets => {
                    write_brackets(line.text, self.brackets.iter().cloned(), &mut self.out);
                    self.brackets.clear();
                    self.out.push('\n');
                }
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
