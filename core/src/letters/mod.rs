//! From characters to letters and words. Every spelling of a text gives the same letters.

pub mod beta;
pub(crate) mod glyph;
mod letter;
mod plain;
mod reader;
mod spelling;
mod window;

pub(crate) use letter::Manner;
pub use letter::{Letter, Marks, Sound};
pub(crate) use spelling::{Spelling, Stems, spellings};
pub(crate) use window::{MAX_LETTERS, MAX_WORD, MAX_WORDS, Peak, Window, Word};

use crate::Verse;

/// The letters of a text, with their marks and offsets.
///
/// ```
/// use arsis_core::letters::{Sound, letters};
///
/// let sounds: Vec<Sound> = letters("[Τ]ῷ").map(|letter| letter.sound).collect();
/// assert_eq!(sounds, [Sound::Tau, Sound::Omega, Sound::Iota]);
/// ```
pub fn letters<'a>(verse: impl Into<Verse<'a>>) -> impl Iterator<Item = Letter> {
    let verse = verse.into();
    let mut window = Window::new();
    window.start(&verse);
    let mut next = window.own.start;
    core::iter::from_fn(move || {
        while next >= window.own.end {
            if !window.advance(&verse) {
                return None;
            }
            next = window.own.start;
        }
        next += 1;
        Some(window.letters[next - 1])
    })
}
