//! Handing the device's rows to the core's passage entry.

use std::ops::Range;

use arsis_core::passage::device::Outcome;
use arsis_core::passage::{FirstPass, Line, Lines, SyllableRow};
use arsis_corpus::write::Format;
use arsis_corpus::{Batch, Reading, View};

use crate::launch::Launch;

/// What the kernels have written for a launch.
#[derive(Clone, Copy)]
pub struct ResultBuffer<'a> {
    /// The launch.
    pub launch: &'a Launch<'a>,
    /// The outcome of each of its entries.
    pub outcomes: &'a [Outcome],
    /// The rows that it has room for.
    pub rows: &'a [SyllableRow],
}

/// How much of a text the device has read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The verses that have any rows.
    pub verses: usize,
    /// Those whose rows are the device's. The host has read the others.
    pub from_device: usize,
}

impl<'a> ResultBuffer<'a> {
    /// What [`Format::print`] makes of each batch. The kernels must have had the same options.
    pub fn print(self, format: Format, reading: &Reading<'a>) -> Vec<String> {
        self.batches().map(|(batch, lines)| format.print_lines(reading, batch, &lines)).collect()
    }

    /// Counts the verses that printing would take from the device.
    pub fn tally(self, format: Format, reading: &Reading<'a>) -> Tally {
        let reading = reading.with(|scanner| scanner.with_detail(format.detail()));
        let mut tally = Tally::default();
        for (_, lines) in self.batches() {
            reading.scan_lines(&lines.view, &lines, format.contents(), |verse| {
                if let Some(row) = verse.rows().first() {
                    tally.verses += 1;
                    tally.from_device +=
                        usize::from(self.rows.as_ptr_range().contains(&&raw const *row));
                }
            });
        }
        tally
    }

    fn batches(self) -> impl Iterator<Item = (&'a Batch, WithFirstPass<'a>)> {
        let Self { launch, outcomes, rows } = self;
        launch.batches.iter().map(move |(batch, entries)| {
            let view = batch.view();
            let mut passes = vec![None; view.own.len()];
            for index in entries.clone() {
                if let Outcome::Read(first, count) = &outcomes[index] {
                    let rows = &rows[launch.entries[index].first_row..][..*count];
                    passes[launch.positions[index] - view.own.start] = Some((first, rows));
                }
            }
            (*batch, WithFirstPass { view, passes })
        })
    }
}

/// A batch's view, with what the device has made of each of its own lines.
struct WithFirstPass<'a> {
    view: View<'a>,
    passes: Vec<Option<(&'a FirstPass, &'a [SyllableRow])>>,
}

impl<'a> Lines<'a> for WithFirstPass<'a> {
    fn line(&self, position: usize) -> Option<(Line<'a>, usize)> {
        let (line, next) = self.view.line(position)?;
        let first_pass = self.passes.get(position.wrapping_sub(self.view.own.start));
        Some((Line { first_pass: first_pass.copied().flatten(), ..line }, next))
    }

    fn before(&self, position: usize) -> Option<usize> {
        self.view.before(position)
    }

    fn strophes(&self, position: usize) -> Option<[Range<usize>; 2]> {
        self.view.strophes(position)
    }
}
