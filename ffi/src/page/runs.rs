//! The runs of a page, and places in them.

use arsis_core::passage::Memory;
use arsis_core::{Page, Runs, Text};
use safer_ffi::prelude::{Out, ffi_export};

use crate::constants::{ENCODING_LENIENT, ENCODING_UTF8};
use crate::memory::{input, required};
use crate::scanner::HostScanner;
use crate::status::{Result, Status, guard};
use crate::text::HostText;

/// Runs that have been checked.
pub struct PageRuns<'a> {
    pub runs: &'a [HostText],
    /// How many units they have together.
    pub length: usize,
    /// What is added to the encoding of each.
    leniency: u8,
}

// SAFETY: it only reads text that stays as it is during the call.
unsafe impl Sync for PageRuns<'_> {}

impl Runs for PageRuns<'_> {
    fn run(&self, index: usize) -> Option<Text<'_>> {
        // SAFETY: `PageRuns::new` has accepted each.
        self.runs.get(index).map(|run| unsafe { self.taken(run).trusted() })
    }
}

impl PageRuns<'_> {
    /// # Safety
    /// The pointers must be NULL or lead to what they describe, unchanged while the result lives.
    pub unsafe fn checked(runs: *const HostText, count: usize) -> Result<Self> {
        unsafe { Self::new(runs, count, 0) }
    }

    /// The same for a call that needs only their lengths, and so does not read them.
    ///
    /// # Safety
    /// As for [`PageRuns::checked`].
    unsafe fn measured(runs: *const HostText, count: usize) -> Result<Self> {
        unsafe { Self::new(runs, count, ENCODING_LENIENT) }
    }

    const fn taken(&self, run: &HostText) -> HostText {
        HostText { encoding: run.encoding | self.leniency, ..*run }
    }

    unsafe fn new(runs: *const HostText, count: usize, leniency: u8) -> Result<Self> {
        let mut checked = Self { runs: unsafe { input(runs, count) }?, length: 0, leniency };
        for run in checked.runs {
            checked.length += unsafe { checked.taken(run).checked() }?.len();
            if checked.length > i32::MAX as usize {
                return Err(Status::BadLength);
            } else if run.encoding & !ENCODING_LENIENT != checked.encoding() {
                return Err(Status::BadArgument);
            }
        }
        Ok(checked)
    }

    pub fn encoding(&self) -> u8 {
        self.runs.first().map_or(ENCODING_UTF8, |run| run.encoding & !ENCODING_LENIENT)
    }

    pub fn page(&self) -> Page<'_> {
        Page::from_host(self)
    }

    /// The scanner's memory, as much of it as the page's lines can use.
    ///
    /// # Safety
    /// As for [`HostScanner::scan_verses`].
    pub unsafe fn memory<'s>(&self, scanner: &'s HostScanner) -> Result<Memory<'s>> {
        let page = self.page();
        unsafe { scanner.memory_for(&&page) }
    }
}

/// Stores in `page_offset` the offset in a page of the one at `offset` in its run `run`.
#[ffi_export]
unsafe fn arsis_page_offset(
    runs: *const HostText,
    run_count: usize,
    run: usize,
    offset: usize,
    page_offset: Option<Out<'_, usize>>,
) -> Status {
    guard(|| {
        let runs = unsafe { PageRuns::measured(runs, run_count) }?;
        required(page_offset)?.write(runs.page().offset(run, offset).ok_or(Status::BadLength)?);
        Ok(())
    })
}

/// Stores the index of the run that holds an offset of a page, and the offset in that run. If
/// `is_end` is not zero, an offset between two runs is in the first, as the end of a span is.
#[ffi_export]
unsafe fn arsis_page_locate(
    runs: *const HostText,
    run_count: usize,
    page_offset: usize,
    is_end: u8,
    run: Option<Out<'_, usize>>,
    offset: Option<Out<'_, usize>>,
) -> Status {
    guard(|| {
        let (runs, run, offset) =
            (unsafe { PageRuns::measured(runs, run_count) }?, required(run)?, required(offset)?);
        let locate = if is_end == 0 { Page::locate } else { Page::locate_end };
        let found = locate(&runs.page(), page_offset).ok_or(Status::BadLength)?;
        run.write(found.0);
        offset.write(found.1);
        Ok(())
    })
}
