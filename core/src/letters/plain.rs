//! A quick way through what most text is made of: composed UTF-8 letters and single spaces.
//!
//! Letters of two and three bytes and word ends all come at random, so no branch tells them apart.

use core::hint::select_unpredictable as select;

use super::glyph::Glyph;
use super::reader::LONG_WORD;
use super::{Letter, Marks, Sound};
use crate::table::{Table, tabulate};

/// The letters from U+0300 and from U+1F00. [`Sound::End`] stands for whatever needs more care.
static LETTERS: Table<(Sound, Marks), 0x200> = tabulate!(|index| {
    let code = index as u32 % 0x100 + if index < 0x100 { 0x300 } else { 0x1F00 };
    match Glyph::of_greek(char::from_u32(code).expect("a character")) {
        Glyph::Letter(sound, marks) if !marks.contains(Marks::SUBSCRIPT) => (sound, marks),
        _ => (Sound::End, Marks::empty()),
    }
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
    let mut stretch = Stretch { letters: 0, words: 0, word_length, end: offset };
    for slot in slots {
        let Some(&bytes) = text.as_bytes().get(stretch.end..).and_then(<[u8]>::first_chunk) else {
            break;
        };
        let bytes = u32::from_le_bytes(bytes);
        let is_spaced = bytes as u8 == b' ';
        let bytes = select(is_spaced, bytes >> 8, bytes);
        // Greek Extended begins with E1 and BC to BF, and the basic letters with CE or CF.
        let is_extended = bytes & 0xFCFF == 0xBCE1;
        let last_two = select(is_extended, bytes >> 8, bytes);
        let index = (last_two & 3) << 6 | last_two >> 8 & 0x3F;
        let index = select(is_extended, index + 0x100, select(bytes & 0xFE == 0xCE, index, 0));
        let (sound, marks) = LETTERS[index as usize];
        if sound == Sound::End || stretch.word_length >= LONG_WORD {
            break;
        }
        let start = stretch.end + usize::from(is_spaced);
        stretch.end = start + 2 + usize::from(is_extended);
        let marks = marks | select(is_spaced, Marks::WORD_START, Marks::empty());
        *slot = Letter::new(sound, marks, base + start..base + stretch.end);
        stretch.letters += 1;
        stretch.word_length = select(is_spaced, 0, stretch.word_length) + 1;
        stretch.words += u8::from(is_spaced);
    }
    stretch
}
