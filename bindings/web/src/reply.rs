//! What JavaScript is told: numbers, among which a string is a span of one text, and a file.

use std::fmt::Display;
use std::ops::Range;

/// Why a call has failed.
pub struct Failure {
    pub message: String,
    /// The line of a list, from 1; or 0.
    pub line: usize,
}

impl<T: Display> From<T> for Failure {
    fn from(problem: T) -> Self {
        Self { message: problem.to_string(), line: 0 }
    }
}

pub type Result<T = ()> = std::result::Result<T, Failure>;

/// In place of a number or a string that is absent.
const NONE: u32 = u32::MAX;

#[derive(Default)]
pub struct Reply {
    pub numbers: Vec<u32>,
    text: String,
    /// The length of the text in JavaScript.
    units: usize,
    pub file: Vec<u8>,
    /// Whether it is a failure, then the address and the length of each of the three parts.
    header: [usize; 7],
}

impl Reply {
    pub fn clear(&mut self) {
        self.numbers.clear();
        self.text.clear();
        (self.units, self.file) = (0, Vec::new());
    }

    pub fn number(&mut self, number: usize) {
        self.numbers.push(number as u32);
    }

    pub fn optional_number(&mut self, number: Option<usize>) {
        self.number(number.unwrap_or(NONE as usize));
    }

    pub fn flag(&mut self, flag: bool) {
        self.number(flag.into());
    }

    pub fn float(&mut self, value: Option<f32>) {
        self.numbers.push(value.unwrap_or(f32::NAN).to_bits());
    }

    pub fn span(&mut self, span: Range<usize>) {
        self.number(span.start);
        self.number(span.end);
    }

    pub fn string(&mut self, text: &str) {
        let start = self.units;
        self.units += if text.is_ascii() { text.len() } else { units_in(text) };
        self.text.push_str(text);
        self.span(start..self.units);
    }

    pub fn optional_string(&mut self, text: Option<&str>) {
        match text {
            Some(text) => self.string(text),
            None => self.numbers.extend([NONE; 2]),
        }
    }

    /// The index of a count that begins at zero.
    pub fn reserve(&mut self) -> usize {
        self.number(0);
        self.numbers.len() - 1
    }

    /// The count of some items, and what `write` makes of each.
    pub fn list<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T),
    ) {
        let slot = self.reserve();
        for item in items {
            self.numbers[slot] += 1;
            write(self, item);
        }
    }

    pub fn finish(&mut self, failure: Option<Failure>) -> *const usize {
        if let Some(Failure { message, line }) = &failure {
            self.clear();
            self.string(message);
            self.number(*line);
        }
        let Self { numbers, text, file, .. } = self;
        self.header = [
            failure.is_some().into(),
            numbers.as_ptr().expose_provenance(),
            numbers.len(),
            text.as_ptr().expose_provenance(),
            text.len(),
            file.as_ptr().expose_provenance(),
            file.len(),
        ];
        self.header.as_ptr()
    }
}

/// The length of a text in UTF-16.
pub fn units_in(text: &str) -> usize {
    text.bytes().map(|byte| usize::from(byte & 0xC0 != 0x80) + usize::from(byte >= 0xF0)).sum()
}
