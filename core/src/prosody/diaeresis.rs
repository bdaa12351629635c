//! Diphthongs that may be two syllables whose diaeresis the editor has left out: ἀναίξας, ἔγχει.

use crate::letters::{Marks, Masks, Sound, Window};
use crate::mask::{Mask, next};

/// The surroundings in which verse has been seen to divide αι, ει or οι, as one bit for each hash.
#[derive(Clone, Copy, Debug)]
pub struct Diaereses<'a>(pub &'a [u8; Diaereses::BYTES]);

impl Diaereses<'_> {
    /// The size of the set.
    pub const BYTES: usize = 8192;

    /// Those of the `diphthongs` that may be divided. A circumflex shows that one may not.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn among<M: Mask>(self, diphthongs: M, letters: &Masks<M>, window: &Window) -> M {
        let iota = letters.is(Sound::Iota) & !letters.has(Marks::SUBSCRIPT | Marks::CIRCUMFLEX);
        (diphthongs & next(iota)).filter(|first| {
            let bit = Self::bit(window, letters.word_start, first);
            self.0.get(bit / 8).is_some_and(|byte| byte >> (bit % 8) & 1 != 0)
        })
    }

    /// The bit for the three letters before the diphthong at `first`, and the two after it.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn bit(window: &Window, word_start: impl Mask, first: u8) -> usize {
        let word = window.word(word_start.rank(first));
        let before = window.spelling_before(first, word).plain().take(3).0;
        let from = window.spelling_from(first, word).plain().take(4).0;
        ((before << 32 | from).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 48) as usize
            % (8 * Self::BYTES)
    }
}
