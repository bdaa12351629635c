//! The marks and the words of a text that is cut into runs.

use std::ops::Range;

use arsis_core::passage::Memory;
use arsis_core::{Marking, Page, Scanner, Shift, Word, marked_offset, original_offset};

use crate::records;
use crate::reply::Reply;
use crate::request::Request;

/// Each edit's run, span in that run and text, then where it begins before and after marking.
pub fn edits(scanner: &Scanner, page: &Page, marking: Marking, memory: Memory, reply: &mut Reply) {
    scanner.edit_page(page, marking, memory, &mut |it| {
        reply.number(it.run);
        reply.span(it.edit.span);
        reply.string(&it.edit.text);
        reply.span(it.original.start..it.marked.start);
    });
}

pub fn word(word: &Word, reply: &mut Reply) {
    reply.span(word.span.clone());
    reply.flag(word.is_elided);
    reply.string(word.kind.name());
    reply.string(word.status.name());
    reply.list(word.syllables(), |reply, syllable| records::syllable(&syllable, reply));
}

/// The spans of an edit in the original text and in the marked one.
pub struct Spans([Range<usize>; 2]);

impl Shift for Spans {
    fn spans(&self) -> [Range<usize>; 2] {
        self.0.clone()
    }
}

pub fn shifts(request: &mut Request) -> Vec<Spans> {
    let count = request.number() / 4;
    let mut span = || request.number()..request.number();
    (0..count).map(|_| Spans([span(), span()])).collect()
}

pub fn offset(shifts: &[Spans], request: &mut Request) -> usize {
    match (request.flag(), request.number()) {
        (true, offset) => marked_offset(shifts, offset),
        (false, offset) => original_offset(shifts, offset),
    }
}
