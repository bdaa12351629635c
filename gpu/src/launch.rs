//! The lines of some batches, laid out for the kernels.

use std::ops::Range;

use arsis_core::Text;
use arsis_core::passage::device::{DeviceLine, lines_in_reach};
use arsis_core::style::REACH;
use arsis_corpus::Batch;
use arsis_kernels::scan::Entry;

/// The longest line that the device is given, in bytes. A launch lasts as long as its longest line
/// takes one thread.
pub const LONGEST_LINE: usize = 8 << 10;

/// The lines of some batches, and the lines that give them their style.
#[derive(Default)]
pub struct Launch<'a> {
    /// Each batch, with the indices of its entries.
    pub(crate) batches: Vec<(&'a Batch, Range<usize>)>,
    /// Each entry's position in its batch's view.
    pub(crate) positions: Vec<usize>,
    texts: Vec<&'a [u8]>,
    /// The lines that are not blank.
    pub entries: Vec<Entry>,
    /// The length of their text.
    pub bytes: usize,
    /// How many rows they have room for.
    pub rows: usize,
}

impl<'a> Launch<'a> {
    /// Lays out the batches.
    pub fn new(batches: &'a [Batch]) -> Self {
        let most = batches.iter().map(|batch| batch.view().own.len() + 2 * REACH).sum();
        let mut launch = Self {
            positions: Vec::with_capacity(most),
            texts: Vec::with_capacity(most),
            entries: Vec::with_capacity(most),
            ..Self::default()
        };
        for batch in batches {
            let (view, first) = (batch.view(), launch.entries.len());
            let mut poem = first;
            for line in lines_in_reach(&view, view.own.clone()) {
                if line.opens_poem {
                    poem = launch.end_poem(poem);
                }
                launch.add(line, view.own.contains(&line.position));
            }
            let end = launch.end_poem(poem);
            launch.batches.push((batch, first..end));
        }
        launch
    }

    fn add(&mut self, line: DeviceLine<'a>, is_own: bool) {
        let (text, is_beta) = match line.text.filter(|text| text.len() <= LONGEST_LINE) {
            Some(Text::Utf8(text)) => (text.as_bytes(), false),
            Some(Text::Beta(bytes)) => (bytes, true),
            _ => (&[][..], false),
        };
        let is_wanted = is_own && !text.is_empty();
        // A syllable has about five bytes, or three in Beta Code. The host reads a denser line.
        let room = if is_wanted { 4 + text.len() / if is_beta { 2 } else { 4 } } else { 0 };
        self.entries.push(Entry {
            start: self.bytes,
            first_row: self.rows,
            bytes: text.len() as u16,
            room: room as u16,
            behind: 0,
            ahead: 0,
            is_wanted,
            is_beta,
        });
        self.positions.push(line.position);
        self.texts.push(text);
        self.bytes += text.len();
        self.rows += room;
    }

    /// Makes one poem of the entries from `first` on. Returns the index of the next.
    fn end_poem(&mut self, first: usize) -> usize {
        let end = self.entries.len();
        for (index, entry) in (first..).zip(&mut self.entries[first..]) {
            entry.behind = (index - first).min(REACH) as u8;
            entry.ahead = (end - 1 - index).min(REACH) as u8;
        }
        end
    }

    /// Copies the lines' text into `all`, which has room for [`Launch::bytes`].
    pub fn copy_text(&self, all: &mut [u8]) {
        for (entry, text) in self.entries.iter().zip(&self.texts) {
            all[entry.start..][..text.len()].copy_from_slice(text);
        }
    }
}
