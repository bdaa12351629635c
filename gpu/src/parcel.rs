//! Batches laid out for one launch.

use arsis_core::style::REACH;
use arsis_core::{Choice, Constraint, Demand};
use arsis_corpus::write::{Format, Printer};
use arsis_corpus::{Batch, Line, Poem, Reading, Reviser};
use arsis_kernels::record::Record;
use arsis_kernels::scan::{Entry, Mark};
use arsis_kernels::tape::{Page, Reader};

use crate::outcome::Recorded;

/// The longest line that the device is given, in bytes. One thread would be so long over a longer
/// one that the processor scans its batch instead.
pub const LONGEST_LINE: usize = u16::MAX as usize;

/// The lines of some batches, with their context.
pub struct Parcel<'a> {
    reading: &'a Reading<'a>,
    /// Each batch with its poems, unless it is left to the processor.
    batches: Vec<(&'a Batch, Option<Vec<Poem<'a>>>)>,
    /// The lines of those poems.
    pub entries: Vec<Entry>,
    /// What the word list says of them.
    pub marks: Vec<Mark>,
    /// The length of their text.
    pub bytes: usize,
}

impl<'a> Parcel<'a> {
    /// Lays out batches that are to be scanned as `reading` says.
    pub fn new(batches: &'a [Batch], reading: &'a Reading<'a>) -> Self {
        let lines = batches.iter().map(|batch| batch.block().lines().len() + 4 * REACH).sum();
        let entries = Vec::with_capacity(lines);
        let mut parcel =
            Self { reading, batches: Vec::new(), entries, marks: Vec::new(), bytes: 0 };
        for batch in batches {
            let poems = batch.poems();
            let lengths = || poems.iter().flat_map(|poem| &poem.lines).map(|line| line.text.len());
            let fits = lengths().all(|length| length <= LONGEST_LINE)
                && u32::try_from(parcel.bytes + lengths().sum::<usize>()).is_ok();
            if fits {
                poems.iter().for_each(|poem| parcel.add(poem));
            }
            parcel.batches.push((batch, fits.then_some(poems)));
        }
        parcel
    }

    fn add(&mut self, poem: &Poem) {
        let constraints = self.reading.constraints(poem);
        for (index, line) in poem.lines.iter().enumerate() {
            let first_mark = self.marks.len();
            let own = constraints.get(index.wrapping_sub(poem.own.start));
            self.marks.extend(own.into_iter().flatten().map(mark));
            self.entries.push(Entry {
                start: self.bytes as u32,
                first_mark: first_mark as u32,
                bytes: line.text.len() as u16,
                marks: (self.marks.len() - first_mark) as u16,
                behind: index.min(REACH) as u8,
                ahead: (poem.lines.len() - 1 - index).min(REACH) as u8,
                is_own: poem.own.contains(&index),
                is_beta: line.is_beta,
            });
            self.bytes += line.text.len();
        }
    }

    /// Copies the lines' text into `text`, which has room for [`Parcel::bytes`].
    pub fn copy_text(&self, text: &mut [u8]) {
        let lines = self.batches.iter().flat_map(|(_, poems)| lines_of(poems.as_deref()));
        for (entry, line) in self.entries.iter().zip(lines) {
            text[entry.start as usize..][..line.text.len()].copy_from_slice(line.text.as_bytes());
        }
    }

    /// Each batch's text in `format`, from the `pages` that were written in the metre of `choice`.
    pub fn print(&self, format: Format, choice: Choice, pages: &[Page]) -> Vec<String> {
        let mut entries = self.entries.iter().enumerate();
        let print = |(batch, poems): &(&Batch, Option<Vec<Poem>>)| {
            if poems.is_none() {
                return format.print(self.reading, batch);
            }
            let mut printer = Printer::new(format, batch);
            let scanner = self.reading.scanner.with_detail(format.detail());
            let reading = Reading { scanner, ..*self.reading };
            let mut reviser = Reviser::new(&reading, batch, format.tells_response());
            for (&line, (index, entry)) in lines_of(poems.as_deref()).zip(&mut entries) {
                if entry.is_own {
                    let mut record = Record::new(Reader::new(pages, index), choice);
                    let is_song = record.take_is_song();
                    printer.revised_verse(&mut reviser, (line, is_song), &mut Recorded(record));
                }
            }
            printer.finish()
        };
        self.batches.iter().map(print).collect()
    }
}

fn lines_of<'a>(poems: Option<&'a [Poem<'a>]>) -> impl Iterator<Item = &'a Line<'a>> {
    poems.into_iter().flatten().flat_map(|poem| &poem.lines)
}

fn mark(constraint: &Constraint) -> Mark {
    let Demand::Length(length) = constraint.demand else {
        unreachable!("a word list gives only lengths")
    };
    Mark::new(constraint.at, length)
}
