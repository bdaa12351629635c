//! Brackets in plain text whose verses are not simply its lines.

use std::ops::Range;

use arsis_core::{Division, Weight, syllabify};

use crate::Line;
use crate::scanned::write_brackets;

/// The syllables of plain text, by their spans in the source.
#[derive(Default)]
pub(super) struct Brackets(Vec<(Range<usize>, Weight)>);

impl Brackets {
    /// Adds a verse. A syllable that runs from one of its parts into the next is put with its
    /// vowel, and the consonants left over go to the syllable beside them.
    pub fn add(&mut self, line: Line, weights: impl Iterator<Item = (Range<usize>, Weight)>) {
        let mut left_over = None::<Range<usize>>;
        let has_vowel =
            |text| syllabify(line.slice(text).content(), Division::Running).next().is_some();
        for (span, weight) in weights {
            let mut stretches = line.stretches(span).peekable();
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
        let own = own.map(|(span, weight)| (span.start - start..span.end - start, weight));
        write_brackets(line, own, out);
        out.push('\n');
    }
}
