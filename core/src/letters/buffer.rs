//! The letters that have been read, packed so that masks are quickly made of them.

use super::letter::{Letter, Marks};
use super::sound::Sound;
use crate::table::Table;

/// The most letters read as one word. Longer runs are divided.
pub const MAX_WORD: usize = 31;
/// From this length on, a run of letters is divided where no syllable is harmed.
pub const LONG_WORD: usize = MAX_WORD - 6;
/// No word is begun after so many letters. The longest verses have fewer.
pub const FULL: usize = 3 * MAX_WORD;

/// A letter's sound and [`Marks`], and above them two counts of units of the source: its own, and
/// those with its word's opening quote, bracket or breathing.
#[derive(Clone, Copy, Debug)]
pub struct Packed(pub u32);

impl Packed {
    const WIDTH: u32 = Marks::WORD_START.bits().trailing_zeros();
    const WIDEST: usize = 63;
    const REACH: u32 = 24;

    /// `marks` must not have [`Marks::WORD_START`], which the letter before tells.
    #[cfg_attr(speed, inline(always))]
    pub const fn new(sound: Sound, marks: Marks, width: usize) -> Self {
        Self(sound as u32 | marks.bits()).widened(width)
    }

    #[cfg_attr(speed, inline(always))]
    const fn widened(self, units: usize) -> Self {
        Self(self.0 + ((units as u32) << Self::WIDTH) + ((units as u32) << Self::REACH))
    }

    #[cfg_attr(speed, inline(always))]
    pub fn sound(self) -> Sound {
        Sound::of_code(self.0 as u8)
    }

    #[cfg_attr(speed, inline(always))]
    pub const fn has(self, marks: Marks) -> bool {
        self.0 & marks.bits() != 0
    }

    #[cfg_attr(speed, inline(always))]
    const fn width(self) -> usize {
        (self.0 >> Self::WIDTH) as usize & Self::WIDEST
    }
}

/// Letters, with the offset after each.
#[derive(Clone, Debug)]
pub struct Buffer {
    pub letters: Table<Packed, 128>,
    /// The offset after the letter that follows each. That of the first is in the last slot.
    pub(super) end_of_next: Table<u32, 128>,
    pub count: u8,
    /// The verse's own letters begin here. Those before are context.
    pub own_start: u8,
    /// Where they end, once they have all been read.
    pub verse_end: Option<u8>,
    /// How many letters of other scripts were passed.
    pub foreign: usize,
    /// Whether ε͂, ο͂ or `h` has shown that ε and ο stand for long vowels too.
    pub is_old_alphabet: bool,
}

impl Buffer {
    pub const fn new() -> Self {
        let (letters, end_of_next) = (Table::filled(Packed(0)), Table::filled(0));
        Self {
            letters,
            end_of_next,
            count: 0,
            own_start: 0,
            verse_end: None,
            foreign: 0,
            is_old_alphabet: false,
        }
    }

    /// The offset after the letter at `index`.
    #[cfg_attr(speed, inline(always))]
    pub fn end(&self, index: u8) -> u32 {
        self.end_of_next[index.wrapping_sub(1)]
    }

    #[cfg_attr(speed, inline(always))]
    pub(super) fn set_end(&mut self, index: u8, end: usize) {
        self.end_of_next[index.wrapping_sub(1)] = end as u32;
    }

    /// The letter at `index`, with only the marks that are stored.
    #[cfg_attr(speed, inline(always))]
    pub fn letter(&self, index: u8) -> Letter {
        let (packed, end) = (self.letters[index], self.end(index) as usize);
        let marks = Marks::from_bits_truncate(packed.0) - Marks::WORD_START;
        Letter::new(packed.sound(), marks, end.wrapping_sub(packed.width())..end)
    }

    /// The offset at which a syllable begins if this letter opens it.
    #[cfg_attr(speed, inline(always))]
    pub fn offset_before(&self, index: u8) -> u32 {
        self.end(index).wrapping_sub(self.letters[index].0 >> Packed::REACH)
    }

    pub fn last(&self) -> Letter {
        self.letter(self.count.saturating_sub(1))
    }

    /// Adds a letter whose word opens `lead` units before it.
    pub fn push(&mut self, letter: Letter, lead: usize) {
        let width = letter.span().len().min(Packed::WIDEST);
        let lead = if lead < 256 - Packed::WIDEST { lead as u32 } else { 0 };
        let packed = Packed::new(letter.sound, letter.marks, width);
        self.letters[self.count] = Packed(packed.0 + (lead << Packed::REACH));
        self.set_end(self.count, letter.start.wrapping_add(width));
        self.count += 1;
    }

    pub fn mark_last(&mut self, marks: Marks) {
        self.letters[self.count.saturating_sub(1)].0 |= marks.bits();
    }

    /// Gives a letter diacritics that end at `end`. Its span takes in only as many as fit.
    pub fn add_diacritics(&mut self, index: u8, marks: Marks, end: usize) {
        let more = end.wrapping_sub(self.end(index) as usize);
        self.letters[index].0 |= marks.bits();
        if more <= Packed::WIDEST - self.letters[index].width() {
            self.letters[index] = self.letters[index].widened(more);
            self.set_end(index, end);
        }
    }

    /// Reads the last letter as η or ω, if it is an ε or ο that has got these marks: σε͂μα, θεο͂ν.
    pub fn lengthen_last(&mut self, marks: Marks) {
        let last = &mut self.letters[self.count.saturating_sub(1)];
        if matches!(last.sound(), Sound::Epsilon | Sound::Omicron) {
            last.0 += Sound::Eta as u32 - Sound::Epsilon as u32;
            // An editor who writes macrons writes them all.
            self.is_old_alphabet |= marks.contains(Marks::CIRCUMFLEX);
        }
    }

    /// How many letters the last word has.
    pub fn last_word_length(&self) -> usize {
        let earlier = self.letters.first(self.count).iter().rev().skip(1);
        earlier.take_while(|letter| !letter.has(Marks::WORD_END)).count()
            + usize::from(self.count > 0)
    }

    /// Drops the first `count` letters.
    pub fn discard(&mut self, count: u8) {
        for index in count..self.count {
            self.letters[index - count] = self.letters[index];
            self.set_end(index - count, self.end(index) as usize);
        }
        self.count -= count;
        self.verse_end = self.verse_end.map(|end| end - count);
    }
}
