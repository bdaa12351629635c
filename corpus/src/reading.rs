//! Handing a batch to the core.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use arsis_core::passage::{Contents, Lines, Memory, Record, Scanned};
use arsis_core::scan::{VerseState, Workspace};
use arsis_core::{Detail, Scanner, Status};
use arsis_text::{Batch, Document, Line, View, is_greek_letter};

use crate::analysed::AnalysedVerse;

/// A scanner for batches.
#[derive(Clone, Copy, Debug)]
pub struct Reading<'a> {
    /// The model and its options.
    pub scanner: Scanner<'a>,
    /// The lines of the corrections whose verses have not been met.
    pub(crate) unused: Option<&'a Mutex<BTreeSet<usize>>>,
    pub(crate) tally: Option<&'a Tally>,
}

/// Counts the verses that are scanned, and the lines of Modern Greek, which have no syllables.
#[derive(Debug, Default)]
pub struct Tally {
    greek: AtomicUsize,
    passed_over: AtomicUsize,
}

impl Tally {
    /// What to tell the user, if a quarter of them were passed over.
    pub fn notice(self) -> Option<String> {
        let (passed_over, greek) = (self.passed_over.into_inner(), self.greek.into_inner());
        (passed_over > 0 && 3 * passed_over >= greek).then(|| {
            let all = passed_over + greek;
            format!("{passed_over} of {all} lines were taken for Modern Greek, and passed over")
        })
    }
}

/// A thread's memory for the core. It grows with the batches, so that a short text starts quickly.
#[derive(Default)]
struct Scratch {
    workspace: Workspace,
    spare: VerseState,
    records: Vec<Record>,
    kept: Vec<VerseState>,
}

thread_local! {
    static SCRATCH: Cell<Option<Box<Scratch>>> = const { Cell::new(None) };
}

impl<'a> Reading<'a> {
    /// A reading with no word list and no corrections.
    pub const fn new(scanner: Scanner<'a>) -> Self {
        Self { scanner, unused: None, tally: None }
    }

    /// The same, which counts its verses in `tally`.
    pub const fn counting(self, tally: &'a Tally) -> Self {
        Self { tally: Some(tally), ..self }
    }

    /// The same with another scanner.
    pub fn with(self, change: impl FnOnce(Scanner<'a>) -> Scanner<'a>) -> Self {
        Self { scanner: change(self.scanner), ..self }
    }

    /// Calls `visit` with each verse that has text in the view's own lines, whole. `lines` is the
    /// view itself, or the same with a device's first pass.
    pub fn scan_lines<'v>(
        &self,
        view: &View<'v>,
        lines: &dyn Lines<'v>,
        contents: Contents,
        mut visit: impl FnMut(&Scanned),
    ) where
        'a: 'v,
    {
        let (mut scratch, mut rows) = (SCRATCH.take().unwrap_or_default(), Vec::new());
        let Scratch { workspace, spare, records, kept } = &mut *scratch;
        records.resize(Memory::records_for(usize::MAX), Record::BLANK);
        kept.resize_with(kept.len().max(Memory::kept_for(view.own.len())), VerseState::new);
        let (scanner, memory) =
            (self.scanner.with_layout(view.layout), Memory { workspace, spare, records, kept });
        let (mut greek, mut passed_over) = (0, 0);
        scanner.scan_passage(lines, view.own.clone(), contents, memory, &mut |scanned| {
            if scanned.status() != Status::NotGreek {
                greek += usize::from(scanned.is_first);
            } else if let Some(line) = view.get(scanned.text.lines().start) {
                passed_over += usize::from(
                    scanned.rows().is_empty()
                        && line.text.matches(is_greek_letter).nth(7).is_some(),
                );
            }
            if let (Some(correction), Some(unused)) = (&scanned.remarks.correction, self.unused) {
                unused.lock().unwrap_or_else(PoisonError::into_inner).remove(&correction.line);
            }
            if scanned.is_first && scanned.is_last {
                return visit(scanned);
            }
            rows.extend_from_slice(scanned.rows());
            if scanned.is_last {
                visit(&scanned.with_rows(&rows));
                rows.clear();
            }
        });
        if let Some(tally) = self.tally {
            tally.greek.fetch_add(greek, Ordering::Relaxed);
            tally.passed_over.fetch_add(passed_over, Ordering::Relaxed);
        }
        SCRATCH.set(Some(scratch));
    }

    /// Calls `visit` with each verse that begins in a batch, in order.
    pub fn scan(&self, batch: &Batch, contents: Contents, mut visit: impl FnMut(Line, &Scanned)) {
        let (view, mut room) = (batch.view(), Document::default());
        self.scan_lines(&view, &view, contents, |scanned| {
            if view.own.contains(&scanned.text.lines().start)
                && let Some(line) = view.verse(scanned.text, &mut room)
            {
                visit(line, scanned);
            }
        });
    }

    /// The same with all that is known of each.
    pub fn analysed(
        &self,
        batch: &Batch,
        detail: Detail,
        contents: Contents,
        mut visit: impl FnMut(&AnalysedVerse),
    ) {
        let view = batch.view();
        self.with(|it| it.with_detail(detail)).scan(batch, contents, |line, scanned| {
            visit(&AnalysedVerse::new(line, scanned, &view))
        });
    }
}
