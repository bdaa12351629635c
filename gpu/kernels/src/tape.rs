//! A stream of numbers from each thread, of a length that no one knows beforehand.
//!
//! Tape `n` begins on page `n + 1`, and most end there. Further pages are handed out in order of
//! asking, after the first pages. The link of page 0 counts those that were asked for, so that the
//! host can try again if there were too few.

use core::sync::atomic::AtomicU32;
use core::sync::atomic::Ordering::Relaxed;

use bytemuck::{Pod, Zeroable};

use crate::Span;

const PAGE_BYTES: usize = 60;

/// A piece of a tape, as long as a cache line.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Page {
    bytes: [u8; PAGE_BYTES],
    link: u32,
}

/// How many pages so many `tapes` needed, by the first page that they were written to.
pub fn pages_needed(first: &Page, tapes: usize) -> usize {
    1 + tapes + first.link as usize
}

/// Writes one tape. What does not fit is dropped, but counted.
pub(crate) struct Writer {
    pages: Span<Page>,
    tapes: usize,
    page: usize,
    used: usize,
}

impl Writer {
    /// # Safety
    /// The pages must have been zeroed, and no other writer may have this `index`.
    pub unsafe fn new(pages: Span<Page>, tapes: usize, index: usize) -> Self {
        Self { pages, tapes, page: 1 + index, used: 0 }
    }

    /// Seven bits to a byte, lowest first.
    #[inline(always)]
    pub fn number(&mut self, mut number: u32) {
        loop {
            if self.used == PAGE_BYTES {
                self.turn();
            }
            let used = self.used;
            if let Some(byte) = self.page().and_then(|page| page.bytes.get_mut(used)) {
                *byte = (number & 0x7F) as u8 | u8::from(number > 0x7F) << 7;
            }
            self.used += 1;
            number >>= 7;
            if number == 0 {
                return;
            }
        }
    }

    #[inline(always)]
    fn turn(&mut self) {
        // SAFETY: the first page's link is only ever used as an atomic.
        let asked = unsafe { AtomicU32::from_ptr(&raw mut (*self.pages.place(0)).link) };
        let next = 1 + self.tapes + asked.fetch_add(1, Relaxed) as usize;
        if let Some(page) = self.page() {
            page.link = next as u32;
        }
        (self.page, self.used) = (next, 0);
    }

    #[inline(always)]
    fn page(&mut self) -> Option<&mut Page> {
        // SAFETY: a page is given to one writer only.
        (self.page < self.pages.count()).then(|| unsafe { self.pages.own(self.page) })
    }
}

/// Reads one tape.
#[derive(Clone, Debug)]
pub struct Reader<'a> {
    pages: &'a [Page],
    page: &'a Page,
    used: usize,
}

impl<'a> Reader<'a> {
    /// The tape at `index`. All the [`pages_needed`] must be there.
    #[inline]
    pub fn new(pages: &'a [Page], index: usize) -> Self {
        Self { pages, page: &pages[1 + index], used: 0 }
    }

    #[inline(always)]
    pub(crate) fn number(&mut self) -> u32 {
        let (mut number, mut shift) = (0, 0);
        loop {
            if self.used >= PAGE_BYTES {
                (self.page, self.used) = (&self.pages[self.page.link as usize], 0);
            }
            let byte = self.page.bytes[self.used];
            self.used += 1;
            number |= u32::from(byte & 0x7F) << shift;
            if byte <= 0x7F {
                return number;
            }
            shift += 7;
        }
    }
}
