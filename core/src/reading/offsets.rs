//! Offsets both ways between a text and its marked copy.

use core::ops::Range;

/// An edit, as far as it moves the text after it.
pub trait Shift {
    /// What it replaces in the original text, and what stands for that in the marked text.
    fn spans(&self) -> [Range<usize>; 2];
}

/// Where an offset of the original text lies once all the `edits` are made. They must be in order.
///
/// A mark belongs to its vowel, so a span keeps the marks of its own letters and gains no others.
///
/// ```
/// use arsis_core::{Marking, Model, Page, Scanner, Scratch, marked_offset, original_offset};
///
/// let (page, mut edits) = (Page::new("ἡ χώρα καλή"), Vec::new());
/// let scanner = Scanner::new(Model::embedded());
/// scanner.edit_page(&page, Marking::default(), Scratch::new().memory(), &mut |it| edits.push(it));
/// assert_eq!(marked_offset(&edits, "ἡ χώρα ".len()), "ἡ χώρᾱ ".len());
/// assert_eq!(original_offset(&edits, "ἡ χώρᾱ ".len()), "ἡ χώρα ".len());
/// ```
pub fn marked_offset(edits: &[impl Shift], offset: usize) -> usize {
    moved(edits, offset, |edit| edit.spans())
}

/// Where an offset of the marked text lay in the original. One between a vowel and its marks goes
/// after the vowel.
pub fn original_offset(edits: &[impl Shift], offset: usize) -> usize {
    moved(edits, offset, |edit| {
        let [original, marked] = edit.spans();
        [marked, original]
    })
}

fn moved<T>(edits: &[T], offset: usize, spans: impl Fn(&T) -> [Range<usize>; 2]) -> usize {
    let is_passed = |[from, _]: [Range<usize>; 2]| from.start < offset || from.end <= offset;
    let last = edits.get(edits.partition_point(|edit| is_passed(spans(edit))).wrapping_sub(1));
    last.map(spans)
        .map_or(offset, |[from, to]| to.end.saturating_add(offset.saturating_sub(from.end)))
}
