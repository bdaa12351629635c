//! Diphthongs that may be two syllables whose diaeresis the editor has left out: ἀναίξας, ἔγχει.

use super::Nucleus;
use crate::letters::{Marks, Sound, Window};

/// The surroundings in which verse has been seen to divide αι, ει or οι, as one bit for each hash.
#[derive(Clone, Copy, Debug)]
pub struct Diaereses<'a>(pub &'a [u8; Diaereses::BYTES]);

impl Diaereses<'_> {
    /// The size of the set.
    pub const BYTES: usize = 8192;

    /// Whether `nucleus` is a diphthong that may be divided.
    #[inline(always)]
    pub(crate) fn divides(self, window: &Window, nucleus: &Nucleus) -> bool {
        let bit = Self::bit(window, nucleus.first, nucleus.word);
        self.0.get(bit / 8).is_some_and(|byte| byte >> (bit % 8) & 1 != 0)
    }

    /// Whether `nucleus` is a diphthong with a written ι. A circumflex shows that it is one.
    #[inline(always)]
    pub(crate) fn concern(window: &Window, nucleus: &Nucleus) -> bool {
        let second = &window.letters[nucleus.last];
        (nucleus.first < nucleus.last)
            & (second.sound == Sound::Iota)
            & !second.has(Marks::SUBSCRIPT | Marks::CIRCUMFLEX)
    }

    /// The bit for the three letters before the diphthong at `first`, and the two after it.
    #[inline(always)]
    pub(crate) fn bit(window: &Window, first: u8, word: u8) -> usize {
        let word = window.word(word);
        let before = window.spelling_before(first, word).plain().take(3).0;
        let from = window.spelling_from(first, word).plain().take(4).0;
        ((before << 32 | from).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 48) as usize
            % (8 * Self::BYTES)
    }
}
