//! Scanning one verse or many.

use core::ops::Range;

use arsis_core::passage::Scanned;
use safer_ffi::prelude::{Out, ffi_export};

use crate::memory::{Output, input, required};
use crate::record::{Scansion, Syllable};
use crate::scanner::{HostScanner, Wanted};
use crate::status::{Result, Status, guard};
use crate::text::{HostVerse, Span, Verses};

/// Scans one verse, or prose of any length. Also with `ARSIS_STATUS_BUFFER_TOO_SMALL`, `scansion`
/// is filled, and its `syllable_count` is the capacity needed.
#[ffi_export]
unsafe fn arsis_scan(
    scanner: Option<&HostScanner>,
    verse: *const HostVerse,
    scansion: *mut Scansion,
    syllables: *mut Syllable,
    capacity: usize,
) -> Status {
    unsafe { arsis_scan_batch(scanner, verse, 1, scansion, syllables, capacity, None) }
}

/// Scans `count` lines into as many `scansions`, just as the command scans plain text. Two blank
/// lines end a poem, a hyphen at a line's end joins a word, and titles, speakers' names and line
/// numbers are passed over. All syllables go in one array, and their number in `syllable_count`,
/// which may be NULL.
#[ffi_export]
unsafe fn arsis_scan_batch(
    scanner: Option<&HostScanner>,
    verses: *const HostVerse,
    count: usize,
    scansions: *mut Scansion,
    syllables: *mut Syllable,
    capacity: usize,
    syllable_count: Option<Out<'_, usize>>,
) -> Status {
    unsafe {
        arsis_scan_part(
            scanner,
            verses,
            count,
            0,
            count,
            scansions,
            syllables,
            capacity,
            syllable_count,
        )
    }
}

/// Scans only the lines from `start` up to `end` of a batch, into `end - start` scansions. They are
/// the same as in the whole batch, so a long text can be shared among threads or shown by the page.
#[ffi_export]
#[allow(clippy::too_many_arguments, reason = "C has no slices")]
unsafe fn arsis_scan_part(
    scanner: Option<&HostScanner>,
    verses: *const HostVerse,
    count: usize,
    start: usize,
    end: usize,
    scansions: *mut Scansion,
    syllables: *mut Syllable,
    capacity: usize,
    syllable_count: Option<Out<'_, usize>>,
) -> Status {
    guard(|| unsafe {
        let mut records =
            Records::new(input(verses, count)?, start..end, scansions, syllables, capacity)?;
        let verses = records.verses.clone();
        required(scanner)?
            .scan_verses(&verses, start..end, Wanted::SYLLABLES, &mut |it| records.add(it))?;
        records.finish(syllable_count)
    })
}

/// The results of some lines.
pub struct Records<'a> {
    pub verses: Verses<'a>,
    own: Range<usize>,
    scansions: Output<'a, Scansion>,
    pub syllables: Output<'a, Syllable>,
    /// The record of the next line, once it has a verse.
    open: Option<Scansion>,
}

impl<'a> Records<'a> {
    /// # Safety
    /// The pointers must be as `arsis_scan_part` takes them.
    #[inline(always)]
    pub unsafe fn new(
        verses: &'a [HostVerse],
        own: Range<usize>,
        scansions: *mut Scansion,
        syllables: *mut Syllable,
        capacity: usize,
    ) -> Result<Self> {
        let wanted = own.end.checked_sub(own.start).ok_or(Status::BadLength)?;
        let scansions = unsafe { Output::new(scansions, wanted) }?;
        let syllables = unsafe { Output::new(syllables, capacity) }?;
        let verses = unsafe { Verses::checked(verses, own.clone()) }?;
        Ok(Self { verses, own, scansions, syllables, open: None })
    }

    #[inline]
    pub fn finish(mut self, syllable_count: Option<Out<usize>>) -> Result {
        self.close_lines_before(self.own.end);
        self.syllables.finish(syllable_count)
    }

    pub fn add(&mut self, scanned: &Scanned) {
        self.turn_to(scanned.text.lines().start, scanned);
        if !cfg!(target_os = "none")
            && scanned.text.whole_line().is_some()
            && scanned.text.verse().run(1).is_none()
        {
            return scanned
                .syllables()
                .for_each(|it| self.syllables.push(Syllable::of(it, Span::plain)));
        }
        for (line, syllable) in (0..).map_while(|index| scanned.syllable_in_line(index)) {
            if self.turn_to(line, scanned) {
                self.syllables.push(Syllable::of(syllable, |span| self.verses.span(line, span)));
            }
        }
    }

    /// Opens the record of a line, and tells whether the line is wanted.
    #[inline]
    fn turn_to(&mut self, line: usize, scanned: &Scanned) -> bool {
        self.close_lines_before(line);
        let is_wanted = self.own.contains(&line) && line == self.own.start + self.scansions.count;
        if is_wanted && self.open.is_none() {
            self.open = Some(Scansion::of(scanned, line, self.syllables.count));
        }
        is_wanted
    }

    #[inline]
    fn close_lines_before(&mut self, end: usize) {
        while self.own.start + self.scansions.count < end.min(self.own.end) {
            let record = self.open.take().unwrap_or(Scansion::blank(self.syllables.count));
            let syllable_count = (self.syllables.count as u32).wrapping_sub(record.first_syllable);
            self.scansions.push(Scansion { syllable_count, ..record });
        }
    }
}
