//! Where one syllable ends and the next begins.

use super::position::stop_liquid;
use crate::letters::{Masks, class};
use crate::mask::{Mask, next, previous, spread, spread_back};

/// The letter that opens each syllable after one of `vowels`, if clusters are split.
#[cfg_attr(speed, inline(always))]
pub fn onsets<M: Mask>(letters: &Masks<M>, vowels: M) -> M {
    let Masks { vowel, consonant, .. } = *letters;
    // One consonant goes to the next syllable (λό-γος), but ζ, ξ and ψ close the one before (ἄξ-ω).
    let lone = letters.among(class::SINGLE) & next(vowel);
    let first = previous(vowels);
    let closing = first & consonant & !lone;

    // A word's last consonant draws to itself the first of a following cluster (μὲν σ-τόμα), unless
    // that is stop + liquid (μὲν-τρόπος).
    let last_of_word =
        spread(closing, consonant & letters.inner()) & letters.word_end & !letters.cut;
    let next_word = previous(last_of_word) & consonant;
    let drawn = next_word & !lone & !stop_liquid(letters);
    let in_next_word = next_word & !drawn | previous(drawn);
    let in_first_word = previous(closing & !spread_back(next_word, consonant));

    // A lacuna goes with the syllable before it.
    let onsets = first & !closing | in_first_word | in_next_word | previous(letters.gap);
    onsets & leading_to(letters, vowel)
}

/// The `vowels`, with the consonants before them.
#[cfg_attr(speed, inline(always))]
pub fn leading_to<M: Mask>(letters: &Masks<M>, vowels: M) -> M {
    spread_back(vowels, letters.consonant)
}
