//! Neighbouring vowels that may be spoken as one syllable.

use crate::letters::{Masks, Sound, class};
use crate::mask::{Mask, next, previous};

/// Each join is at the last letter of its first vowel or diphthong.
#[derive(Clone, Copy, Debug)]
pub struct Joins<M> {
    /// Any two that meet.
    pub all: M,
    /// Where it is a habit: ε before a vowel (πόλεως), or a small word (μὴ οὐ).
    pub synizesis: M,
    /// ι or υ as a consonant: Αἰγυπτίους.
    pub consonantal: M,
    /// A word's last vowel, unless it proves long: δὲ ἐγώ.
    pub elision: M,
}

impl<M: Mask> Joins<M> {
    /// Each of `diphthongs` is at its first letter.
    #[cfg_attr(speed, inline(always))]
    pub fn of(letters: &Masks<M>, diphthongs: M) -> Self {
        let all = letters.vowel & !diphthongs & next(letters.vowel);
        let single = all & !previous(diphthongs);
        let at_word_end = all & letters.word_end & !(single & letters.cut);
        let (inside, epsilon) = (single & !at_word_end, letters.is(Sound::Epsilon));

        let long = letters.among(class::LONG_VOWEL);
        let of_e_or_o = single & long | previous(diphthongs & (long | epsilon));
        let first_two = letters.word_start | previous(letters.word_start);
        let in_small_word = first_two | first_two << 2;
        Self {
            all,
            synizesis: inside & epsilon | at_word_end & of_e_or_o & in_small_word,
            consonantal: inside & (letters.is(Sound::Iota) | letters.is(Sound::Upsilon)),
            elision: at_word_end & single,
        }
    }
}
