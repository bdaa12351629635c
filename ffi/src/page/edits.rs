//! Marking a page, and its offsets before and after.

use core::ffi::c_void;
use core::ops::Range;

use arsis_core::{Shift, Text, marked_offset, original_offset};
use safer_ffi::c_char;
use safer_ffi::prelude::{Out, derive_ReprC, ffi_export};

use super::runs::PageRuns;
use crate::constants::ENCODING_UTF16;
use crate::macronize::{self, HostMarking};
use crate::memory::{Output, input, required};
use crate::scanner::HostScanner;
use crate::status::{Result, Status, guard};
use crate::text::{HostText, Span};

/// A replacement within one run of a page. Edits come in order and never overlap.
#[derive_ReprC(rename = "arsis_page_edit")]
#[repr(C)]
#[derive(Clone, Copy)]
pub struct PageEdit {
    /// The index of the run.
    pub run: u32,
    /// The offset in that run of what is replaced.
    pub start: u32,
    /// The offset after it. It is `start` where a mark is only inserted.
    pub end: u32,
    /// The offset of `start` in the page.
    pub page_start: u32,
    /// The offset of the new text in the marked page.
    pub marked_start: u32,
    /// The offset after it.
    pub marked_end: u32,
    /// The new text in UTF-8 or Beta Code, with a zero after it.
    pub text: [c_char; 16],
    /// The same in UTF-16, with a zero after it.
    pub utf16: [u16; 8],
}

impl Shift for PageEdit {
    fn spans(&self) -> [Range<usize>; 2] {
        let page_end = self.page_start.saturating_add(self.end.saturating_sub(self.start));
        [self.page_start..page_end, self.marked_start..self.marked_end]
            .map(|it| it.start as usize..it.end as usize)
    }
}

impl PageEdit {
    fn new(arsis_core::PageEdit { run, edit, original, marked }: arsis_core::PageEdit) -> Self {
        let macronize::Edit { span, text, utf16, .. } =
            macronize::Edit::new(run, Span::plain(edit.span), &edit.text);
        Self {
            run: run as u32,
            start: span.start,
            end: span.end,
            page_start: original.start as u32,
            marked_start: marked.start as u32,
            marked_end: marked.end as u32,
            text,
            utf16,
        }
    }

    /// The core's form, unless the two forms of its text differ or are no text.
    fn checked(&self) -> Option<arsis_core::PageEdit> {
        let bytes = self.text.map(|it| it.0);
        let text = str::from_utf8(bytes.split(|&byte| byte == 0).next()?).ok()?;
        text.encode_utf16()
            .eq(self.utf16.into_iter().take_while(|&unit| unit != 0))
            .then_some(())?;
        let edit = arsis_core::Edit {
            span: self.start as usize..self.end as usize,
            text: text.try_into().ok()?,
        };
        let [original, marked] = self.spans();
        Some(arsis_core::PageEdit { run: self.run as usize, edit, original, marked })
    }
}

/// Lists the edits that mark a page. A page is any number of `runs` in one encoding, with fewer
/// than 2^31 units in all. They are read as if joined, so a word may lie in several, and lines end
/// where that text has a line end: give a run "\n" for each break that only the markup shows.
#[ffi_export]
unsafe fn arsis_page_edits(
    scanner: Option<&HostScanner>,
    runs: *const HostText,
    run_count: usize,
    marking: Option<&HostMarking>,
    edits: *mut PageEdit,
    capacity: usize,
    edit_count: Option<Out<'_, usize>>,
) -> Status {
    guard(|| unsafe {
        let (scanner, edit_count) = (required(scanner)?, required(edit_count)?);
        let (marking, mut edits) = (macronize::checked(marking)?, Output::new(edits, capacity)?);
        let runs = PageRuns::checked(runs, run_count)?;
        scanner.configured()?.edit_page(
            &runs.page(),
            marking,
            runs.memory(scanner)?,
            &mut |edit| {
                edits.push(PageEdit::new(edit));
            },
        );
        edits.finish(Some(edit_count))
    })
}

/// Copies a page to `marked` with its `edits` made, and scans nothing. `capacity` and `length` count
/// units, and no terminator is written. Unless `marked_runs` is NULL, it gets `run_count` texts that
/// lie in `marked`, one for each run; it must not overlap `runs`. An edit that is not of this page
/// gives `ARSIS_STATUS_BAD_ARGUMENT`.
#[ffi_export]
#[allow(clippy::too_many_arguments, reason = "C has no slices")]
unsafe fn arsis_page_apply(
    runs: *const HostText,
    run_count: usize,
    edits: *const PageEdit,
    edit_count: usize,
    marked: *mut c_void,
    capacity: usize,
    length: Option<Out<'_, usize>>,
    marked_runs: *mut HostText,
) -> Status {
    guard(|| unsafe {
        let (runs, edits) = (PageRuns::checked(runs, run_count)?, input(edits, edit_count)?);
        let marked_runs = (!marked_runs.is_null()).then(|| Output::new(marked_runs, run_count));
        let copy = Copying {
            runs,
            edits,
            marked_runs: marked_runs.transpose()?,
            length: required(length)?,
        };
        match copy.runs.encoding() {
            ENCODING_UTF16 => copy.run(marked.cast(), capacity, |piece| match piece {
                Text::Utf16(units) => units,
                _ => &[],
            }),
            _ => copy.run(marked.cast(), capacity, |piece| match piece {
                Text::Utf8(text) => text.as_bytes(),
                Text::Beta(bytes) | Text::Lenient(bytes) => bytes,
                _ => &[],
            }),
        }
    })
}

struct Copying<'a> {
    runs: PageRuns<'a>,
    edits: &'a [PageEdit],
    marked_runs: Option<Output<'a, HostText>>,
    length: Out<'a, usize>,
}

impl Copying<'_> {
    unsafe fn run<T: Copy>(
        mut self,
        marked: *mut T,
        capacity: usize,
        units: fn(Text) -> &[T],
    ) -> Result {
        let (mut out, mut open, mut start) = (unsafe { Output::new(marked, capacity) }?, 0, 0);
        let mut close = |run: usize, span: Range<usize>| {
            if let (Some(marked_runs), Some(run)) = (&mut self.marked_runs, self.runs.runs.get(run))
            {
                marked_runs.push(HostText {
                    data: marked.wrapping_add(span.start).cast(),
                    length: span.len(),
                    ..*run
                });
            }
        };
        let mut is_sound = true;
        let sound = self
            .edits
            .iter()
            .map(PageEdit::checked)
            .inspect(|it| is_sound &= it.is_some())
            .flatten();
        let fits = self.runs.page().apply(sound, &mut |run, piece| {
            if run != open {
                close(open, start..out.count);
                (open, start) = (run, out.count);
            }
            out.extend(units(piece));
        });
        close(open, start..out.count);
        if fits && is_sound { out.finish(Some(self.length)) } else { Err(Status::BadArgument) }
    }
}

/// Stores in `moved` where an offset of a page lies once all its `edits` are made. A span keeps the
/// marks of its own letters, and gains no others.
#[ffi_export]
unsafe fn arsis_marked_offset(
    edits: *const PageEdit,
    edit_count: usize,
    offset: usize,
    moved: Option<Out<'_, usize>>,
) -> Status {
    guard(|| {
        required(moved)?.write(marked_offset(unsafe { input(edits, edit_count) }?, offset));
        Ok(())
    })
}

/// Stores in `moved` where an offset of the marked page lay in the original. One between a vowel and
/// its marks goes after the vowel.
#[ffi_export]
unsafe fn arsis_original_offset(
    edits: *const PageEdit,
    edit_count: usize,
    offset: usize,
    moved: Option<Out<'_, usize>>,
) -> Status {
    guard(|| {
        required(moved)?.write(original_offset(unsafe { input(edits, edit_count) }?, offset));
        Ok(())
    })
}
