//! Output that is the source itself, changed here and there.

use std::fmt::Write;
use std::ops::Range;

use crate::line::Line;

/// Replacements of spans of a source.
#[derive(Default)]
pub struct Edits {
    /// Each span, and where its new text is in `texts`.
    spans: Vec<(Range<usize>, Range<usize>)>,
    texts: String,
}

impl Edits {
    pub(crate) fn replace_source(&mut self, span: Range<usize>, write: impl FnOnce(&mut String)) {
        let start = self.texts.len();
        write(&mut self.texts);
        self.spans.push((span, start..self.texts.len()));
    }

    /// Replaces a span of one letter of a verse, wherever its document's source has it. An
    /// insertion goes with the letter before it, and a letter that was an entity stays one.
    pub fn replace(&mut self, line: &Line, span: Range<usize>, text: &str) {
        let Some((document, entry)) = line.home else { return };
        let base = entry.text.start;
        for place in document.map.places(base + span.start..base + span.end) {
            self.replace_source(place.source, |out| {
                for sign in text.chars() {
                    match place.is_literal || sign.is_ascii() {
                        true => out.push(sign),
                        false => _ = write!(out, "&#x{:X};", u32::from(sign)),
                    }
                }
            });
        }
    }

    /// Writes `text`, which is at `start` in the source, with the edits that end in it. It and all
    /// before it are then done with.
    pub fn apply(&mut self, text: &str, start: usize, out: &mut String) {
        self.spans.sort_by_key(|(span, _)| (span.start, span.end));
        let (mut written, done) =
            (0, self.spans.partition_point(|(span, _)| span.end <= start + text.len()));
        for (span, new) in self.spans.drain(..done).filter(|(span, _)| start < span.end) {
            out.extend([&text[written..span.start - start], &self.texts[new]]);
            written = span.end - start;
        }
        out.push_str(&text[written..]);
    }
}
