//! Text cut into lines.

use std::ops::Range;

use arsis_core::Text;
use arsis_core::beta::Setting;

use crate::line::Line;

/// Some whole lines of a file.
#[derive(Clone, Debug)]
pub struct Block {
    text: String,
    lines: Vec<Range<usize>>,
    pub(crate) first_number: usize,
    is_beta: bool,
    /// If a font or a title of Beta Code runs on over a line's end, the text with codes that mean
    /// nothing in place of what is run into.
    code: Option<String>,
}

/// Whether a character of Beta Code stands for a byte of a TLG file's citations or padding.
pub(crate) fn is_citation(character: char) -> bool {
    u8::try_from(character).map_or(true, arsis_core::beta::is_citation)
}

/// Whether a file of Beta Code is Latin from its start, as those of PHI are. Before any code of a
/// font it then has no accents, and letters as Greek has not: a capital and small ones in one word,
/// or on a disc any small ones.
fn begins_in_latin(text: &str) -> bool {
    let start = text[..text.floor_char_boundary(1024)].split(['$', '&']).next().unwrap_or_default();
    let is_cased = |pair: &[u8]| pair[0].is_ascii_uppercase() && pair[1].is_ascii_lowercase();
    let is_from_disc = !start.is_ascii() && start.contains(|it: char| it.is_ascii_lowercase());
    !start.contains(['/', '\\', '=', '*'])
        && (is_from_disc || start.as_bytes().windows(2).any(is_cased))
}

impl Block {
    /// The lines of `text`, numbered from `first_number`.
    pub fn new(text: String, first_number: usize) -> Self {
        let (mut lines, mut start) = (Vec::new(), 0);
        while let Some((line, next)) = Text::Utf8(&text).line_at(start) {
            lines.push(start..start + line.len());
            start = next;
        }
        Self { text, lines, first_number, is_beta: false, code: None }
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
        Self { text, lines, first_number: 1, is_beta: false, code: None }
    }

    /// The lines of Beta Code. A TLG file has no line ends, but a citation before each line.
    /// `setting` is what the block before has left in force.
    pub(crate) fn of_beta_code(text: String, first_number: usize, setting: &mut Setting) -> Self {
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
        if first_number == 1 {
            *setting = Setting { is_latin: begins_in_latin(&block.text), is_aside: false };
        }
        let mut code = None;
        for line in &lines {
            let bytes = block.text[line.clone()].as_bytes();
            if *setting == Setting::default() && memchr::memchr2(b'&', b'{', bytes).is_none() {
                continue;
            }
            let passed = setting.pass(bytes);
            if passed > 0 && !bytes.trim_ascii().is_empty() {
                let code = code.get_or_insert_with(|| block.text.clone());
                code.replace_range(line.start..line.start + passed, &"`".repeat(passed));
            }
        }
        Self { lines, is_beta: true, code, ..block }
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
            code: &self.code.as_ref().unwrap_or(&self.text)[span.clone()],
            ending: &self.text[span.end..next],
            is_beta: self.is_beta,
            home: None,
        }
    }
}
