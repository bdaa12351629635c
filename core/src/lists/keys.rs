//! The keys under which a word list files its entries.

use super::table::HashTable;
use crate::letters::{Marks, Packed, Sound, Window};

/// The marks that tell one word from another.
pub const SPOKEN: Marks = Marks::ACCENT.union(Marks::BREATHING);

/// What an entry is for. Where two give a vowel a length, the earlier kind decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A word after a certain other.
    AfterWord,
    /// A word before a certain other.
    BeforeWord,
    /// A word that the list has by itself.
    Alone,
    /// A word that the list has among others.
    InText,
    /// Every word that begins with certain letters.
    Stem,
}

impl Kind {
    /// The key of an entry of this kind, given that of its letters.
    #[cfg_attr(speed, inline(always))]
    pub const fn of(self, letters: u64) -> u64 {
        letters ^ self as u64
    }
}

/// The letters of a word, with those of the `kept` marks that tell it from others.
#[cfg_attr(speed, inline(always))]
pub fn distinctive(
    letters: impl Iterator<Item = (Sound, Marks)>,
    mut kept: Marks,
) -> impl Iterator<Item = (Sound, Marks)> {
    letters.map(move |(sound, marks)| {
        let marks = if sound.is_vowel() { marks & kept } else { Marks::empty() };
        if marks.intersects(Marks::ACCENT) {
            kept -= Marks::ACCENT;
        }
        (sound, marks)
    })
}

#[cfg_attr(speed, inline(always))]
pub fn key(letters: &[Packed], kept: Marks) -> u64 {
    let letters = letters.iter().map(|letter| (letter.sound(), Marks::from_bits_retain(letter.0)));
    distinctive(letters, kept)
        .fold(0, |key, (sound, marks)| HashTable::extend_key(key, sound, marks))
}

/// The key of the word at `first` with the next, if there are two and no punctuation parts them.
#[cfg_attr(speed, inline(always))]
pub fn pair(window: &Window, first: u8, kept: Marks) -> Option<u64> {
    let letters = |index| window.letters_of(window.word(index));
    let is_joined =
        first < window.word_count.saturating_sub(1) && !letters(first).last()?.has(Marks::PAUSE);
    is_joined
        .then(|| key(letters(first), kept).rotate_left(1) ^ key(letters(first + 1), kept) | 1 << 63)
}
