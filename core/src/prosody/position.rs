//! What stands between each vowel and the next. [`Coda`] has an example of each case.

use super::coda::Coda;
use super::digamma;
use crate::letters::{Masks, Sound, Window, class};
use crate::mask::{Mask, Planes, next, previous};

/// The first letters of stop + liquid or nasal in one word: the τ of πατρός.
#[cfg_attr(speed, inline(always))]
pub fn stop_liquid<M: Mask>(letters: &Masks<M>) -> M {
    letters.among(class::VOICED_STOP | class::VOICELESS_STOP)
        & next(letters.among(class::LIQUID | class::NASAL) & letters.inner())
}

/// The [`Coda`] after each vowel. Each of `diphthongs` is at its first letter.
#[cfg_attr(speed, inline(always))]
pub fn codas<M: Mask>(letters: &Masks<M>, diphthongs: M, window: &Window) -> Planes<M, 4> {
    use Sound::*;
    let Masks { vowel, word_start: start, cut, .. } = *letters;
    let (single, inner) = (letters.among(class::SINGLE), letters.inner());

    // These three are at the first consonant, and the rest at the vowel before it.
    let one = single & next(vowel);
    let two = single & next(letters.consonant & next(vowel));
    let cluster = two & next(inner);

    let before_vowel = next(vowel & inner);
    let hiatus = next(vowel & start);
    let sonorant = letters.among(class::LIQUID | class::NASAL) | letters.is(Sigma);
    let before_liquid = next(one & start & sonorant & next(inner));
    let word_end = next(one & (start | next(start))) & !before_liquid;
    // A word of one consonant stands between the vowel and any digamma.
    let one_word_end = word_end & !next(start & next(start));
    let before_elision = one_word_end & next(cut);

    let (bare_hiatus, unelided) = (vowel & hiatus & !cut, vowel & one_word_end & !before_elision);
    let next_words = previous(bare_hiatus | unelided) | previous(previous(unelided));
    let had_digamma = digamma::among(next_words, letters, window);
    // ἔδεισεν was once ἔδϝεισεν.
    let then = inlined!(|sound, rest: M| next(letters.is(sound) & inner & rest));
    let inner_digamma = then(Delta, then(Epsilon, then(Iota, then(Sigma, inner))));

    let before_nasal = (letters.among(class::VOICED_STOP) & next(letters.among(class::NASAL)))
        | letters.is(Mu) & next(letters.is(Nu));
    let name =
        letters.is(Zeta) & next(vowel) | cluster & letters.is(Sigma) & next(letters.is(Kappa));

    // A later line overrules an earlier one.
    let mut codas = Planes([M::NONE; 4]);
    let mut set = inlined!(|coda: Coda, vowels: M| codas.set(vowels, coda as u8));
    set(Coda::Closed, !(next(one) & vowel));
    set(Coda::WordEnd, word_end & !before_elision);
    set(Coda::BeforeLiquid, before_liquid);
    set(Coda::Digamma, unelided & next(had_digamma | next(had_digamma)) | inner_digamma);
    set(Coda::StopLiquid, next(cluster & stop_liquid(letters)));
    set(Coda::VoicedNasal, next(cluster & before_nasal));
    set(Coda::BeforeName, next(name & start));
    set(Coda::WrittenDigamma, next(two & next(letters.is(Digamma))));
    set(Coda::Hiatus, hiatus);
    set(Coda::LostDigamma, bare_hiatus & next(had_digamma));
    set(Coda::InnerVowel, before_vowel);
    set(Coda::InnerGlide, before_vowel & previous(diphthongs) & letters.is(Iota));
    set(Coda::LineEnd, !next(letters.all));
    set(Coda::Gap, next(letters.gap | single & next(letters.gap)));
    set(Coda::Closed, letters.gap);
    codas
}
