//! A quick way through what most text is made of: composed UTF-8 letters and single spaces.
//!
//! Letters of two and three bytes and word ends all come at random, so no branch tells them apart.

use core::hint::select_unpredictable as select;

use super::glyph::Glyph;
use super::reader::LONG_WORD;
use super::{Letter, Marks, Sound};
use crate::table::{Table, tabulate};

/// Six rows of 64 letters, from U+0380 and from U+1F00, after a row for all else. [`Sound::End`]
/// stands for whatever needs more care.
static LETTERS: Table<(Sound, Marks), 0x200> = tabulate!(|index| {
    let code = index as u32 + if index < 0xC0 { 0x380 - 0x40 } else { 0x1F00 - 0xC0 };
    match Glyph::of_greek(char::from_u32(code).expect("a character")) {
        Glyph::Letter(sound, marks) if index >= 0x40 && !marks.contains(Marks::SUBSCRIPT) => {
            (sound, marks)
        }
        _ => (Sound::End, Marks::empty()),
    }
});

/// The row for a letter's last byte but one: CE or CF, or BC to BF after E1.
static ROWS: Table<u8, 0x100> = tabulate!(|byte| match byte as u8 {
    byte @ 0xCE..=0xCF => byte - 0xCE + 1,
    byte @ 0xBC..=0xBF => byte - 0xBC + 3,
    _ => 0,
});

/// What [`read`] has read.
pub(super) struct Stretch {
    pub letters: usize,
    /// How many words it has begun.
    pub words: u8,
    /// How many letters the open word has.
    pub word_length: usize,
    /// The offset after it.
    pub end: usize,
}

/// Fills `slots` with the plain letters of `text` from `offset` on, which goes on from a word of
/// `word_length` letters. Their spans count from `base`.
#[inline(never)]
pub(super) fn read(
    text: &str,
    offset: usize,
    base: usize,
    word_length: usize,
    slots: &mut [Letter],
) -> Stretch {
    let (text, mut end, mut word_length) = (text.as_bytes(), offset, word_length);
    let (mut letters, mut words) = (0, 0);
    let Some(last_four) = text.last_chunk().map(|&bytes| u64::from(u32::from_le_bytes(bytes)))
    else {
        return Stretch { letters, words, word_length, end };
    };
    for slot in slots {
        let bytes = match text.get(end..end.wrapping_add(4)).and_then(<[u8]>::first_chunk) {
            Some(&bytes) => u32::from_le_bytes(bytes),
            None => last_four.unbounded_shr(8 * (end + 4 - text.len()) as u32) as u32,
        };
        let is_spaced = bytes as u8 == b' ';
        let bytes = select(is_spaced, bytes >> 8, bytes);
        let is_extended = bytes as u8 == 0xE1;
        let last_two = select(is_extended, bytes >> 8, bytes) as usize;
        let (sound, marks) = LETTERS[usize::from(ROWS[last_two]) << 6 | last_two >> 8 & 0x3F];
        if sound == Sound::End || word_length >= LONG_WORD {
            break;
        }
        let start = end + usize::from(is_spaced);
        end = start + 2 + usize::from(is_extended);
        let marks = marks | select(is_spaced, Marks::WORD_START, Marks::empty());
        *slot = Letter::new(sound, marks, base + start..base + end);
        letters += 1;
        word_length = select(is_spaced, 0, word_length) + 1;
        words += u8::from(is_spaced);
    }
    Stretch { letters, words, word_length, end }
}
