//! The core's first pass, with each line the work of one thread.
//!
//! [`FindEvidence`] finds what each line shows of its style. [`Settle`] reads the verses whose metre
//! is not in doubt, and lists the other lines for [`Search`], so that no warp waits for one of them.

use core::sync::atomic::AtomicUsize;
use core::sync::atomic::Ordering::Relaxed;

use arsis_core::passage::device::{LineScratch, Outcome, Output};
use arsis_core::passage::{Contents, SyllableRow};
use arsis_core::style::Evidence;
use arsis_core::{Text, Verse};
use bytemuck::NoUninit;

use crate::engine::Engine;
use crate::{Kernel, Span};

/// The threads in a block of each of these kernels.
const BLOCK: u32 = 64;

/// A line that is not blank.
#[derive(Clone, Copy, Debug, NoUninit)]
#[repr(C)]
pub struct Entry {
    /// Where its text begins.
    pub start: usize,
    /// Where its rows begin.
    pub first_row: usize,
    /// How long its text is.
    pub bytes: u16,
    /// How many rows it has room for.
    pub room: u16,
    /// How many of the entries before it are of its poem and in reach.
    pub behind: u8,
    /// The same of those after it.
    pub ahead: u8,
    /// Whether it is to be read, and is not only the context of others.
    pub is_wanted: bool,
    /// Whether it is Beta Code, and not UTF-8.
    pub is_beta: bool,
}

/// The memory that the three kernels work on, one after the other.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Pass {
    /// What [`Prepare`](crate::engine::Prepare) made.
    pub engine: Engine,
    /// The lines' text.
    pub text: Span<u8>,
    /// The lines.
    pub entries: Span<Entry>,
    /// Room for each line's evidence.
    pub evidence: Span<Evidence>,
    /// Room for the number of lines that need the search, and then for the index of each line.
    pub hard: Span<usize>,
    /// Room for each line's outcome. Every one is written.
    pub outcomes: Span<Outcome>,
    /// The rows that the entries have room for. No two entries may share one.
    pub rows: Span<SyllableRow>,
    /// What the rows are to tell.
    pub contents: Contents,
}

impl Pass {
    #[inline(always)]
    fn threads(&self) -> usize {
        self.entries.count().min(self.engine.scratch.count())
    }

    /// A thread's share of the indices below `count`. Neighbouring threads have neighbouring lines,
    /// which tend to be in one metre and so to take the same branches.
    #[inline(always)]
    fn share(&self, thread: usize, count: usize) -> impl Iterator<Item = usize> {
        (thread..count).step_by(self.threads())
    }

    /// # Safety
    /// As for [`Kernel::run`].
    #[inline(always)]
    unsafe fn text_of<'a>(&self, entry: &Entry) -> Text<'a> {
        // SAFETY: the text is only read, and the host cuts UTF-8 only between lines.
        unsafe {
            let bytes = self.text.part(entry.start, entry.bytes.into()).all();
            match entry.is_beta {
                true => Text::Beta(bytes),
                false => Text::Utf8(core::str::from_utf8_unchecked(bytes)),
            }
        }
    }

    /// Reads a line, unless it needs a search and may have none. Returns whether it has.
    ///
    /// # Safety
    /// As for [`Kernel::run`]. No other thread may have this line.
    #[inline(always)]
    unsafe fn read<const MAY_SEARCH: bool>(&self, thread: usize, line: usize) -> bool {
        // SAFETY: nothing is written but the thread's and the line's own. Any bytes are valid rows.
        unsafe {
            let ((scanner, scratch), entry) = (self.engine.lend(thread), &self.entries.all()[line]);
            let (behind, ahead) = (usize::from(entry.behind), usize::from(entry.ahead));
            let poem = &self.evidence.all()[line - behind..=line + ahead];
            let rows = self.rows.part(entry.first_row, entry.room.into()).own_all();
            let output = Output { contents: self.contents, outcome: self.outcomes.own(line), rows };
            scanner.first_pass::<MAY_SEARCH>(self.text_of(entry), poem, behind, scratch, output)
        }
    }
}

/// Writes each line's evidence, marks it as unread, and empties the list of hard lines.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct FindEvidence(pub Pass);

impl Kernel for FindEvidence {
    const BLOCK: u32 = BLOCK;

    fn threads(&self) -> usize {
        self.0.threads()
    }

    #[inline(always)]
    unsafe fn run(&self, thread: usize) {
        let Self(pass) = self;
        // SAFETY: no other thread has these lines, and only the first has the list.
        unsafe {
            if thread == 0 {
                pass.hard.place(0).write(0);
            }
            let (scanner, LineScratch { state, work, .. }) = pass.engine.lend(thread);
            for line in pass.share(thread, pass.entries.count()) {
                let verse = Verse::new(pass.text_of(&pass.entries.all()[line]));
                pass.evidence.place(line).write(scanner.evidence(&verse, state, work));
                pass.outcomes.place(line).write(Outcome::Unread);
            }
        }
    }
}

/// Reads the lines that need no search, and lists the others.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Settle(pub Pass);

impl Kernel for Settle {
    const BLOCK: u32 = BLOCK;

    fn threads(&self) -> usize {
        self.0.threads()
    }

    #[inline(always)]
    unsafe fn run(&self, thread: usize) {
        let Self(pass) = self;
        for line in pass.share(thread, pass.entries.count()) {
            // SAFETY: no other thread has this line, or the place in the list that the count gives.
            unsafe {
                if pass.entries.all()[line].is_wanted && !pass.read::<false>(thread, line) {
                    let earlier = AtomicUsize::from_ptr(pass.hard.place(0)).fetch_add(1, Relaxed);
                    pass.hard.place(1 + earlier).write(line);
                }
            }
        }
    }
}

/// Reads the lines that have been listed. Their order changes no result.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Search(pub Pass);

impl Kernel for Search {
    const BLOCK: u32 = BLOCK;

    fn threads(&self) -> usize {
        self.0.threads()
    }

    #[inline(always)]
    unsafe fn run(&self, thread: usize) {
        let Self(pass) = self;
        // SAFETY: the list is only read, and has no line twice.
        unsafe {
            for index in pass.share(thread, pass.hard.place(0).read()) {
                pass.read::<true>(thread, pass.hard.place(1 + index).read());
            }
        }
    }
}
