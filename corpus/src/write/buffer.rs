//! Gathers the small pieces of a record before they go into the output. A verse has several hundred,
//! and a `String` would ask of each whether it has room.

use std::cell::Cell;
use std::ops::Range;

/// No piece is longer.
const PIECE: usize = 256;
/// So much is gathered before it is passed on. The rest is room for the pieces between two checks.
const ENOUGH: u16 = 8 << 10;
/// A short span is copied as a whole block, with no call.
const BLOCK: usize = 16;

/// The digits of each number below a thousand, then how many there are.
static DIGITS: [[u8; 4]; 1000] = {
    let (mut all, mut number) = ([[0; 4]; 1000], 0);
    while number < 1000 {
        let count = 1 + (number >= 10) as usize + (number >= 100) as usize;
        let digits = ((number / 100) | (number / 10 % 10) << 8 | (number % 10) << 16) | 0x30_3030;
        all[number] = ((digits >> (8 * (3 - count)) | count << 24) as u32).to_le_bytes();
        number += 1;
    }
    all
};

/// Every value of `length` is in bounds with a piece after it, so the compiler checks none.
#[repr(C)]
pub(super) struct Buffer {
    length: u16,
    output: String,
    gathered: [u8; (1 << 16) + PIECE],
}

thread_local! {
    static SPARE: Cell<Option<Box<Buffer>>> = const { Cell::new(None) };
}

impl Buffer {
    /// Appends to `out` what `write` writes.
    #[inline]
    pub fn append_to(out: &mut String, write: impl FnOnce(&mut Self)) {
        let mut buffer = SPARE.take().unwrap_or_else(Self::new);
        std::mem::swap(out, &mut buffer.output);
        write(&mut buffer);
        std::mem::swap(out, buffer.output());
        SPARE.set(Some(buffer));
    }

    #[cold]
    #[inline(never)]
    fn new() -> Box<Self> {
        Box::new(Self { length: 0, output: String::new(), gathered: [0; _] })
    }

    /// The output, with all that has been gathered.
    #[inline(never)]
    pub fn output(&mut self) -> &mut String {
        let gathered = &self.gathered[..std::mem::take(&mut self.length).into()];
        self.output.push_str(simdutf8::basic::from_utf8(gathered).expect("pieces are whole"));
        &mut self.output
    }

    /// A loop that writes must call this in each round.
    #[inline(always)]
    pub fn make_room(&mut self) {
        if self.length > ENOUGH {
            self.output();
        }
    }

    /// Copies all of `bytes`, and keeps so many.
    #[inline(always)]
    fn put(&mut self, bytes: &[u8], kept: usize) {
        self.gathered[self.length.into()..][..bytes.len()].copy_from_slice(bytes);
        self.length += kept as u16;
    }

    /// Writes a word of the format's own.
    #[inline(always)]
    pub fn word(&mut self, word: &str) {
        self.put(word.as_bytes(), word.len());
    }

    /// Writes the first so many of some bytes. All that is written must add up to UTF-8.
    #[inline(always)]
    pub fn bytes<const N: usize>(&mut self, bytes: [u8; N], count: usize) {
        self.put(&bytes, count);
    }

    /// Writes a text of any length as it is.
    #[inline(always)]
    pub fn text(&mut self, text: &str) {
        if text.len() > PIECE || self.length > ENOUGH {
            self.output().push_str(text);
        } else {
            self.word(text);
        }
    }

    /// The same for a span of a text, which begins and ends between characters.
    #[inline(always)]
    pub fn span(&mut self, text: &str, span: Range<usize>) {
        let count = span.end.wrapping_sub(span.start);
        match text.as_bytes().get(span.start..).and_then(<[u8]>::first_chunk::<BLOCK>) {
            Some(block) if count <= BLOCK => self.put(block, count),
            _ => self.text(&text[span]),
        }
    }

    #[inline(always)]
    pub fn number(&mut self, number: usize) {
        match DIGITS.get(number) {
            Some(digits) => self.put(digits, digits[3].into()),
            None => self.large_number(number),
        }
    }

    #[inline(never)]
    fn large_number(&mut self, number: usize) {
        self.word(itoa::Buffer::new().format(number));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pieces_of_any_length_arrive_in_order() {
        let (text, mut out, mut expected) = ("αβγ ".repeat(99), "δ".to_owned(), "δ".to_owned());
        Buffer::append_to(&mut out, |buffer| {
            for number in 0..5000 {
                let span = 7 * (number % 99)..7 * (number % 99 + number % 50).min(99);
                buffer.make_room();
                buffer.number(number);
                buffer.span(&text, span.clone());
                expected += &format!("{number}{}", &text[span]);
            }
        });
        assert!(out == expected);
    }
}
