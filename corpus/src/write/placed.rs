//! Output that is the source itself, changed here and there.

use std::fmt::Write;
use std::ops::Range;

use arsis_core::{Division, Marking, Verse, Vowel, Weight, syllabify};

use crate::Line;
use crate::document::{Document, Entry};
use crate::scanned::write_brackets;

/// Replacements of spans of a source.
#[derive(Default)]
pub(super) struct Edits {
    /// Each span, and where its new text is in `texts`.
    spans: Vec<(Range<usize>, Range<usize>)>,
    texts: String,
}

impl Edits {
    pub fn replace(&mut self, span: Range<usize>, write: impl FnOnce(&mut String)) {
        let start = self.texts.len();
        write(&mut self.texts);
        self.spans.push((span, start..self.texts.len()));
    }

    /// Adds the length marks of a verse. A letter that was an entity stays one.
    pub fn mark(&mut self, marking: &Marking, line: Line, vowels: impl Iterator<Item = Vowel>) {
        let Some((document, entry)) = line.home else { return };
        let (verse, base) = (Verse::from(line.content()), entry.text.start);
        for edit in vowels.filter_map(|vowel| marking.edit(&verse, &vowel)) {
            for place in document.map.places(base + edit.span.start..base + edit.span.end) {
                self.replace(place.span, |out| {
                    for sign in edit.text.chars() {
                        match place.is_escaped && !sign.is_ascii() {
                            true => _ = write!(out, "&#x{:X};", u32::from(sign)),
                            false => out.push(sign),
                        }
                    }
                });
            }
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

/// The syllables of plain text, by their spans in the source.
#[derive(Default)]
pub(super) struct Brackets(Vec<(Range<usize>, Weight)>);

impl Brackets {
    /// Adds a verse. A syllable that runs from one of its parts into the next is put with its
    /// vowel, and the consonants left over go to the syllable beside them.
    pub fn add(
        &mut self,
        (document, entry): (&Document, &Entry),
        weights: impl Iterator<Item = (Range<usize>, Weight)>,
    ) {
        let (base, mut left_over) = (entry.text.start, None::<Range<usize>>);
        let has_vowel = |text: Range<usize>| {
            let piece = Line { text: &document.text[text], ..document.line(entry) };
            syllabify(piece.content(), Division::Running).next().is_some()
        };
        for (span, weight) in weights {
            let mut stretches =
                document.map.stretches(base + span.start..base + span.end).peekable();
            let mut is_placed = false;
            while let Some((text, mut source)) = stretches.next() {
                if is_placed {
                    left_over = Some(source);
                } else if stretches.peek().is_none() || has_vowel(text) {
                    let before = left_over.take().filter(|before| before.end == source.start);
                    source.start = before.map_or(source.start, |before| before.start);
                    self.0.push((source, weight));
                    is_placed = true;
                } else if let Some((last, _)) = self.0.last_mut()
                    && last.end == source.start
                {
                    last.end = source.end;
                }
            }
        }
    }

    /// Writes a line, which is at `start` in the source.
    pub fn write(&mut self, line: &str, start: usize, out: &mut String) {
        let done = self.0.partition_point(|(span, _)| span.end <= start + line.len());
        let own = self.0.drain(..done).filter(|(span, _)| start <= span.start);
        write_brackets(
            line,
            own.map(|(span, weight)| (span.start - start..span.end - start, weight)),
            out,
        );
        out.push('\n');
    }
}
