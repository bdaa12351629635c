//! Which vowels of a word belong together.

use crate::letters::{Marks, Masks, Sound, class};
use crate::mask::{Mask, next, previous};

/// The diphthongs, each at its first letter.
#[derive(Clone, Copy, Debug)]
pub struct Diphthongs<M> {
    /// λόγοι
    pub sure: M,
    /// An iota adscript, unless the editor saves his diaereses: μύθωι, but Ὀδυσῆι.
    pub likely_joined: M,
    /// Two syllables, unless the iota is adscript: πάις, but ῥάιδιος.
    pub likely_apart: M,
}

impl<M: Mask> Diphthongs<M> {
    #[cfg_attr(speed, inline(always))]
    pub fn of(letters: &Masks<M>) -> Self {
        use Sound::*;
        let [alpha, iota, upsilon] = [letters.is(Alpha), letters.is(Iota), letters.is(Upsilon)];
        let (circumflex, breathing) =
            (letters.has(Marks::CIRCUMFLEX), letters.has(Marks::BREATHING));
        let spoken = letters.has(Marks::ACCENT) | breathing;
        let inner_vowel = letters.vowel & letters.inner();
        let (before_iota, before_upsilon) = (next(iota & inner_vowel), next(upsilon & inner_vowel));
        let subscript = next(letters.has(Marks::SUBSCRIPT));

        // A diaeresis or a length mark parts two vowels (πάϊς), and so do marks on both.
        let parted = next(letters.has(Marks::DIAERESIS | Marks::MACRON | Marks::BREVE))
            | spoken & next(spoken);
        let pair = letters.vowel & !iota & (before_iota | before_upsilon & !upsilon) & !parted;
        let pair = pair & !subscript;

        // ᾠδή written ὠιδή or ωἰδή. An accent on the ι parts them: ἠίθεος.
        let adscript = pair & letters.among(class::LONG_VOWEL) & before_iota;
        let sure_adscript = adscript & next(breathing);
        let likely_adscript = adscript & !next(spoken);

        // A diphthong has its marks on the second letter, so marks on the first part them (ἐύς).
        // But not in θεᾶι, Ἅιδης and ῎Ευρος, whose marks were set before the capital.
        // Nor in the crasis τὠυτό.
        let crasis = pair & letters.is(Omega) & breathing & before_upsilon;
        let marked = pair & !adscript & spoken & !crasis;
        let initial_capital = letters.has(Marks::CAPITAL) & letters.word_start;
        let marked_alpha = marked & alpha & before_iota;
        let marked_joined = marked_alpha & (circumflex | initial_capital);
        let marked_apart = (marked_alpha | marked & initial_capital) & !marked_joined;

        // με-μα-υῖ-α
        let before_glide =
            next(next(iota & inner_vowel & !letters.has(Marks::DIAERESIS) & next(inner_vowel)));
        let yields = alpha & letters.inner() & before_upsilon & !next(spoken) & before_glide;
        let plain = pair & !adscript & !spoken & !yields;
        // δρυ-ί, but υἱ-ός and ἰξυῖ
        let is_glide = next(inner_vowel) | circumflex | breathing | letters.has(Marks::CUT);
        let plain_apart = plain & upsilon & !next(is_glide);
        // Text with no marks cannot show where it divides.
        let unmarked = plain & !plain_apart & M::all_if(spoken == M::NONE);

        let sure = subscript | sure_adscript | crasis | plain & !plain_apart & !unmarked;
        let likely_joined = likely_adscript | marked_joined | unmarked;
        let likely_apart = marked_apart | plain_apart;
        // The υ of εὐί- is taken already.
        let free = !previous(sure | likely_joined | likely_apart);
        Self {
            sure: sure & free,
            likely_joined: likely_joined & free,
            likely_apart: likely_apart & free,
        }
    }

    #[cfg_attr(speed, inline(always))]
    pub fn all(&self) -> M {
        self.sure | self.likely_joined | self.likely_apart
    }
}
