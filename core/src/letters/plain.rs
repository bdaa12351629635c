//! A quick way through what most text is made of: composed letters, with a space and perhaps one
//! sign between words.
//!
//! Letters of two and three bytes and word ends all come at random, so no branch tells them apart.
//! Each unit of text looks up a [`Step`], which changes one number: the last letter as it is packed,
//! and above that the counters named below. A counter that overflows ends the quick way.

use super::buffer::{Buffer, FULL, LONG_WORD, Packed};
use super::glyph::Glyph;
use super::letter::Marks;
use super::sound::Sound;
use super::surroundings::is_keraia;
use crate::table::{Table, tabulate};
use crate::text::Text;

/// One in each counter: the letters of the word, in five bits; the signs and the spaces since the
/// last letter, in one bit each; and the index of the last letter.
const LETTER: u64 = 1 << 32;
const SIGN: u64 = 1 << 40;
const SPACE: u64 = 1 << 42;
const INDEX: u64 = 1 << 57;
const OVERFLOWS: u64 = (32 * LETTER) | (2 * SIGN) | (2 * SPACE);
const LETTERS: u64 = 31 * LETTER;
const NEW_WORD: u64 = LETTERS - LONG_WORD as u64 * LETTER;
/// The last letter has an ι under it.
const SUBSCRIPT: u64 = 1 << 44;
const AFTER_WORD: Marks = Marks::WORD_END.union(Marks::PAUSE).union(Marks::APOSTROPHE);

/// The bits to keep, and what to add to them.
type Step = [u64; 2];

/// That of a byte which does not end its character.
const PASS: Step = [!0, 0];
const STOP: Step = [0, OVERFLOWS];

const fn step(code: u32, width: usize) -> Step {
    const fn ending(marks: Marks, reset: u64, counted: u64) -> Step {
        let marks = marks.union(Marks::WORD_END).bits() as u64;
        [!(marks | LETTERS | reset), marks | NEW_WORD | counted]
    }
    let character = char::from_u32(code).expect("a character");
    match Glyph::of_known(character) {
        _ if is_keraia(character) => STOP,
        Glyph::Letter(sound, marks) => {
            let letter = Packed::new(sound, marks.difference(Marks::SUBSCRIPT), width).0 as u64;
            let subscript = SUBSCRIPT * marks.contains(Marks::SUBSCRIPT) as u64;
            [LETTERS | OVERFLOWS | !(INDEX - 1), INDEX + LETTER + subscript + letter]
        }
        // A sign after a space opens a word, and so needs care.
        Glyph::Space if code == ' ' as u32 => ending(Marks::empty(), SIGN, SIGN | SPACE),
        Glyph::Punctuation | Glyph::Dot => ending(Marks::PAUSE, 0, SIGN),
        Glyph::Apostrophe | Glyph::SpacingDiacritic(_) => ending(Marks::APOSTROPHE, 0, SIGN),
        _ => STOP,
    }
}

/// The bytes that can stand last but one in a plain character, each with the first code of the 64
/// that it leads to. Row 0 is for any other.
const ROWS: Table<(u8, u32), 13> = Table([
    (0, 0),
    (0xC2, 0x80),
    (0xCA, 0x280),
    (0xCD, 0x340),
    (0xCE, 0x380),
    (0xCF, 0x3C0),
    (0xBC, 0x1F00),
    (0xBD, 0x1F40),
    (0xBE, 0x1F80),
    (0xBF, 0x1FC0),
    (0x80, 0x2000),
    (0xE1, 0),
    (0xE2, 0),
]);

const fn row_after(byte: u8) -> usize {
    let mut row = ROWS.0.len() - 1;
    while row > 0 && ROWS.at(row).0 != byte {
        row -= 1;
    }
    row
}

const fn step_of_byte(index: usize) -> Step {
    let ((before, first), byte) = (ROWS.at(index / 256), index as u8);
    match (before, byte) {
        (_, ..0x80) => step(byte as u32, 1),
        (0xE1, 0xBC..=0xBF) | (0xE2, 0x80) => PASS,
        (_, 0xC0..) if row_after(byte) > 0 => PASS,
        (_, 0xC0..) | (0 | 0xE1 | 0xE2, _) => STOP,
        _ => step(first + byte as u32 % 64, if first < 0x800 { 2 } else { 3 }),
    }
}

/// The units of UTF-16 below U+0400, and from U+1F00 to U+20FF.
const fn step_of_unit(index: usize) -> Step {
    step(if index < 0x400 { index as u32 } else { index as u32 - 0x400 + 0x1F00 }, 1)
}

/// Reads the plain characters of `text` from `offset` on, which is at `base` in its verse. It goes
/// on from the last letter, of a word that has `word_length`; or begins the verse.
///
/// Returns the offset after the last letter read, or the end of the text if it `is_last` and was
/// plain to the end.
#[cfg_attr(fast_paths, inline(always))]
pub fn read(text: Text, offset: usize, place: Place, buffer: &mut Buffer) -> usize {
    /// The steps by their halves, and the row after each byte. One address serves all three.
    static OF_BYTES: ([Table<u64, 4096>; 2], Table<usize, 256>) = (
        [tabulate!(|index| step_of_byte(index)[0]), tabulate!(|index| step_of_byte(index)[1])],
        tabulate!(|byte| 256 * row_after(byte as u8)),
    );
    static OF_UNITS: Table<Step, 0x601> =
        tabulate!(|index| if index < 0x600 { step_of_unit(index) } else { STOP });
    match text {
        Text::Utf8(text) => take(text.as_bytes(), offset, place, buffer, |before, byte| {
            let ([kept, added], row_after) = &OF_BYTES;
            let index = row_after[before] | usize::from(byte);
            [kept[index], added[index]]
        }),
        Text::Utf16(units) => take(units, offset, place, buffer, |_, unit| {
            OF_UNITS[if unit < 0x400 { unit } else { unit.wrapping_sub(0x1F00).min(0x200) + 0x400 }]
        }),
        _ => offset,
    }
}

/// Where the quick way begins.
#[derive(Clone, Copy)]
pub struct Place {
    pub base: usize,
    pub word_length: usize,
    pub is_last: bool,
}

#[inline(never)]
fn take<T: Copy + Default>(
    text: &[T],
    offset: usize,
    Place { base, word_length, is_last }: Place,
    buffer: &mut Buffer,
    step_of: impl Fn(T, T) -> Step,
) -> usize {
    let (known, mut last) = (buffer.count, usize::from(buffer.count.wrapping_sub(1) % 128));
    let mut state = match known {
        0 => NEW_WORD | SIGN | SPACE,
        _ => (NEW_WORD + word_length as u64 * LETTER) | u64::from(buffer.letters[last].0),
    } | (last as u64 * INDEX);
    let (mut rest, mut end) =
        (text.get(offset..).unwrap_or_default(), base.wrapping_add(offset) as u32);
    let mut before = T::default();
    let mut take = inlined!(|unit: T, buffer: &mut Buffer, last: &mut usize| {
        let [kept, added] = step_of(core::mem::replace(&mut before, unit), unit);
        (state, end) = ((state & kept).wrapping_add(added), end.wrapping_add(1));
        buffer.end_of_next[*last] = end;
        if state & (OVERFLOWS | SUBSCRIPT) != 0 {
            if state & OVERFLOWS != 0 {
                return false;
            }
            // The subscript is a letter of its own.
            (buffer.letters[*last + 1], buffer.end_of_next[*last + 1]) =
                (Packed(state as u32), end);
            let iota = Packed::new(Sound::Iota, Marks::SUBSCRIPT, 0);
            state =
                (state >> 32 << 32).wrapping_add(INDEX + LETTER - SUBSCRIPT + u64::from(iota.0));
        }
        *last = (state / INDEX) as usize;
        buffer.letters[*last] = Packed(state as u32);
        true
    });
    let is_plain = loop {
        // So many units cannot make more letters than there is room for.
        let room =
            FULL.saturating_sub((last + 1) % 128 + 1) * if size_of::<T>() == 1 { 3 } else { 1 } / 2;
        let (taken, later) = rest.split_at_checked(room).unwrap_or((rest, &[]));
        let (fours, others) = taken.as_chunks::<4>();
        let is_plain = fours.iter().all(
            #[cfg_attr(fast_paths, inline(always))]
            |four| {
                four.iter().all(
                    #[cfg_attr(fast_paths, inline(always))]
                    |&unit| take(unit, buffer, &mut last),
                )
            },
        ) && others.iter().all(
            #[cfg_attr(fast_paths, inline(always))]
            |&unit| take(unit, buffer, &mut last),
        );
        if !is_plain || taken.is_empty() || later.is_empty() {
            break is_plain && later.is_empty();
        }
        rest = later;
    };
    buffer.count = (last as u8 + 1) % 128;
    if is_plain && is_last {
        return text.len();
    }
    // The reader takes again whatever follows the last letter.
    buffer.letters[last].0 &= !AFTER_WORD.bits();
    if buffer.count == known {
        offset
    } else {
        (buffer.end(last as u8) as usize).wrapping_sub(base)
    }
}
