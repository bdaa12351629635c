//! Text cut into lines.

use std::ops::Range;

use crate::line::Line;

/// Some whole lines of a file.
#[derive(Clone, Debug)]
pub struct Block {
    text: String,
    lines: Vec<Range<usize>>,
    pub(crate) first_number: usize,
    is_beta: bool,
}

/// Whether a character of Beta Code stands for a byte of a TLG file's citations or padding.
pub(crate) fn is_citation(character: char) -> bool {
    u8::try_from(character).map_or(true, arsis_core::beta::is_citation)
}

impl Block {
    /// The lines of `text`, numbered from `first_number`.
    pub fn new(text: String, first_number: usize) -> Self {
        let (bytes, mut lines, mut start) = (text.as_bytes(), Vec::new(), 0);
        for end in memchr::memchr2_iter(b'\n', b'\r', bytes) {
            if end >= start {
                lines.push(start..end);
                start = end + if bytes[end..].starts_with(b"\r\n") { 2 } else { 1 };
            }
        }
        lines.extend((start < text.len()).then_some(start..text.len()));
        Self { text, lines, first_number, is_beta: false }
    }

    /// Adds a line as it is given, whatever line ends it holds.
    pub fn push(&mut self, line: &str) {
        self.lines.push(self.text.len()..self.text.len() + line.len());
        self.text.push_str(line);
    }

    /// Takes the lines for Beta Code.
    pub fn in_beta_code(self) -> Self {
        Self { is_beta: true, ..self }
    }

    /// Text with markup, whose line ends mean nothing, as one line.
    pub(crate) fn undivided(text: String) -> Self {
        let lines = Vec::from_iter(Some(0..text.trim_end_matches(['\n', '\r']).len()));
        Self { text, lines, first_number: 1, is_beta: false }
    }

    /// The lines of Beta Code. A TLG file has no line ends, but a citation before each line.
    pub(crate) fn of_beta_code(text: String, first_number: usize) -> Self {
        let block = Self::new(text, first_number);
        let mut lines = Vec::with_capacity(block.lines.len());
        for line in block.lines {
            let (mut start, count) = (line.start, lines.len());
            for piece in block.text[line.clone()].split_inclusive(is_citation) {
                let length = piece.trim_end_matches(is_citation).len();
                lines.extend((length > 0).then_some(start..start + length));
                start += piece.len();
            }
            let is_blank = lines.len() == count && line.end < block.text.len();
            lines.extend(is_blank.then_some(line.end..line.end));
        }
        Self { lines, is_beta: true, ..block }
    }

    /// The text, line endings and all.
    #[inline]
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The citation that stands before the first line, in a TLG file.
    pub fn leading_citation(&self) -> &str {
        &self.text[..self.lines.first().map_or(self.text.len(), |first| first.start)]
    }

    /// The offset in the text of the line at `index`.
    #[inline]
    pub fn offset_of(&self, index: usize) -> Option<usize> {
        self.lines.get(index).map(|span| span.start)
    }

    /// The lines.
    pub fn lines(&self) -> impl DoubleEndedIterator<Item = Line<'_>> + ExactSizeIterator + Clone {
        self.lines.iter().enumerate().map(|(index, span)| self.line_at(index, span))
    }

    /// The line at `index`, counted from the block's first.
    #[inline]
    pub fn line(&self, index: usize) -> Option<Line<'_>> {
        self.lines.get(index).map(|span| self.line_at(index, span))
    }

    #[inline]
    fn line_at(&self, index: usize, span: &Range<usize>) -> Line<'_> {
        let next = self.lines.get(index + 1).map_or(self.text.len(), |next| next.start);
        Line {
            number: self.first_number + index,
            text: &self.text[span.clone()],
            ending: &self.text[span.end..next],
            is_beta: self.is_beta,
            home: None,
        }
    }
}
