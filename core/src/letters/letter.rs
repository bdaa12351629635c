//! A letter: its sound, its marks and its place in the source.

use core::ops::Range;

use super::sound::Sound;
use crate::quantity::Length;

bitflags::bitflags! {
    /// What stands on and about a letter. The lowest five bits are left for its sound.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct Marks: u32 {
        /// An acute or a grave: the two differ only by what follows the word.
        const ACUTE = 1 << 5;
        /// A circumflex.
        const CIRCUMFLEX = 1 << 6;
        /// A rough breathing.
        const ROUGH = 1 << 7;
        /// A smooth breathing or a coronis.
        const SMOOTH = 1 << 8;
        /// A diaeresis.
        const DIAERESIS = 1 << 9;
        /// The text marks the vowel long.
        const MACRON = 1 << 10;
        /// The text marks the vowel short.
        const BREVE = 1 << 11;
        /// A capital.
        const CAPITAL = 1 << 12;
        /// The last letter of a word.
        const WORD_END = 1 << 13;
        /// The last letter before punctuation.
        const PAUSE = 1 << 14;
        /// The last letter before an apostrophe, which may also be a closing quote.
        const APOSTROPHE = 1 << 15;
        /// This ι is written under the letter before it, and has an empty span.
        const SUBSCRIPT = 1 << 16;
        /// The last letter of a word that is elided or broken off.
        const CUT = 1 << 17;
        /// The first letter of a word.
        const WORD_START = 1 << 18;

        /// Any accent.
        const ACCENT = Self::ACUTE.bits() | Self::CIRCUMFLEX.bits();
        /// Either breathing.
        const BREATHING = Self::SMOOTH.bits() | Self::ROUGH.bits();
    }
}

/// One letter of the source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letter {
    /// Which letter it is.
    pub sound: Sound,
    /// Its diacritics, and its place in its word.
    pub marks: Marks,
    /// The offset of its base character.
    pub start: usize,
    /// The offset after its last diacritic.
    pub end: usize,
}

impl Letter {
    #[cfg_attr(speed, inline(always))]
    pub(super) const fn new(sound: Sound, marks: Marks, span: Range<usize>) -> Self {
        Self { sound, marks, start: span.start, end: span.end }
    }

    /// Where the letter and its diacritics stand in the source.
    pub const fn span(&self) -> Range<usize> {
        self.start..self.end
    }

    /// Whether the letter has any of `marks`.
    #[cfg_attr(speed, inline(always))]
    pub const fn has(&self, marks: Marks) -> bool {
        self.marks.intersects(marks)
    }

    /// Whether a word begins here.
    #[cfg_attr(speed, inline(always))]
    pub const fn starts_word(&self) -> bool {
        self.has(Marks::WORD_START)
    }

    /// The length that the text itself marks. A vowel marked both ways is left open.
    #[inline]
    pub const fn marked_length(&self) -> Option<Length> {
        match (self.has(Marks::MACRON), self.has(Marks::BREVE)) {
            (true, false) => Some(Length::Long),
            (false, true) => Some(Length::Short),
            _ => None,
        }
    }
}
