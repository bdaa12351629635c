//! Marking a page run by run.

use core::borrow::Borrow;
use core::ops::Range;

use super::offsets::Shift;
use crate::macron::{Edit, Marking};
use crate::page::Page;
use crate::passage::{Contents, Memory};
use crate::scanner::Scanner;
use crate::text::Text;

/// A replacement within one run of a page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PageEdit {
    /// The index of the run.
    pub run: usize,
    /// What is replaced in that run, and by what.
    pub edit: Edit,
    /// The same span in the page.
    pub original: Range<usize>,
    /// Where the new text stands in the marked page.
    pub marked: Range<usize>,
}

impl Shift for PageEdit {
    fn spans(&self) -> [Range<usize>; 2] {
        [self.original.clone(), self.marked.clone()]
    }
}

impl Scanner<'_> {
    /// Calls `visit` with each edit that marks a page, in order. No two overlap.
    pub fn edit_page(
        &self,
        page: &Page,
        marking: Marking,
        memory: Memory,
        visit: &mut dyn FnMut(PageEdit),
    ) {
        let (scanner, mut growth) = (self.with_detail(marking.detail()), 0usize);
        scanner.scan_passage(&page, 0..usize::MAX, Contents::Vowels, memory, &mut |scanned| {
            for (line, Edit { span, text }) in scanned.edits(marking) {
                let original = line + span.start..line + span.end;
                // A mark that is only inserted goes in the run of its vowel.
                let Some(run) = page.run_before(original.end) else { continue };
                let length = match run.text {
                    Text::Utf16(_) => text.encode_utf16().count(),
                    _ => text.len(),
                };
                let start = original.start.wrapping_add(growth);
                growth = growth.wrapping_add(length).wrapping_sub(original.len());
                let span = original.start.saturating_sub(run.start)..original.end - run.start;
                let (edit, marked) = (Edit { span, text }, start..start.wrapping_add(length));
                visit(PageEdit { run: run.index, edit, original, marked });
            }
        });
    }
}

impl Page<'_> {
    /// Calls `write` with the marked page piece by piece, each with the index of its run and in
    /// that run's encoding. Every run gets at least one piece.
    ///
    /// It stops and returns false at an edit that is out of order, or is not of this page.
    ///
    /// ```
    /// use arsis_core::{Marking, Model, Page, Scanner, Scratch, Text};
    ///
    /// let runs = ["ἡ χώ", "ρα", " καλή"].map(Text::from);
    /// let (page, mut edits) = (Page::from_runs(&runs), Vec::new());
    /// let scanner = Scanner::new(Model::embedded());
    /// scanner.edit_page(&page, Marking::default(), Scratch::new().memory(), &mut |it| edits.push(it));
    ///
    /// let mut marked = [const { String::new() }; 3];
    /// page.apply(&edits, &mut |run, piece| {
    ///     if let Text::Utf8(piece) = piece {
    ///         marked[run] += piece;
    ///     }
    /// });
    /// assert_eq!(marked, ["ἡ χώ", "ρᾱ", " καλή"]);
    /// ```
    pub fn apply(
        &self,
        edits: impl IntoIterator<Item = impl Borrow<PageEdit>>,
        write: &mut dyn FnMut(usize, Text),
    ) -> bool {
        let mut edits = edits.into_iter();
        let mut waiting = edits.next();
        for (index, run) in (0..usize::MAX).map_while(|it| Some((it, self.run(it)?))) {
            let is_boundary = |offset| offset == run.len() || run.char_at(offset).is_some();
            let mut copied = 0;
            while let Some(next) = waiting.take_if(|it| (*it).borrow().run == index) {
                let Edit { span: Range { start, end }, ref text } = next.borrow().edit;
                if !(copied <= start && start <= end && is_boundary(start) && is_boundary(end)) {
                    return false;
                }
                write(index, run.slice(copied..start));
                encode_like(run, text, |piece| write(index, piece));
                (copied, waiting) = (end, edits.next());
            }
            write(index, run.slice(copied..run.len()));
        }
        waiting.is_none()
    }
}

fn encode_like(run: Text, text: &str, mut write: impl FnMut(Text)) {
    match run {
        Text::Utf8(_) => write(Text::Utf8(text)),
        Text::Utf16(_) => text.encode_utf16().for_each(|unit| write(Text::Utf16(&[unit]))),
        Text::Beta(_) => write(Text::Beta(text.as_bytes())),
        Text::Lenient(_) => write(Text::Lenient(text.as_bytes())),
    }
}
