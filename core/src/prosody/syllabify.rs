//! Syllable boundaries from the spelling alone.

use core::ops::Range;

use super::boundary::{leading_to, onsets};
use super::diphthong::Diphthongs;
use crate::letters::{Masks, Window, with_masks};
use crate::mask::{Mask, next, previous, spread, spread_back};
use crate::simd::Backend;
use crate::table::Table;
use crate::verse::Verse;

/// Whether syllables stop at word ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Division {
    /// Each word by itself: μῆ-νιν ἄ-ει-δε.
    #[default]
    ByWord,
    /// As the words are spoken together: μῆ-νι-ν ἄ-ει-δε.
    Running,
}

/// The syllables of a text as prose, with no model. Their spans tile the text, so spaces and
/// punctuation belong to the syllable before them.
///
/// ```
/// use arsis_core::{Division, syllabify};
///
/// let word = "μεμαυῖα";
/// let syllables: Vec<&str> = syllabify(word, Division::ByWord).map(|span| &word[span]).collect();
/// assert_eq!(syllables, ["με", "μα", "υῖ", "α"]);
/// ```
pub fn syllabify<'a>(
    verse: impl Into<Verse<'a>>,
    division: Division,
) -> impl Iterator<Item = Range<usize>> {
    let verse = verse.into();
    // These are left untouched until they have moved, so that the stack holds them only once.
    let (mut window, mut firsts) = (Window::new(), Table::<u8, 128>::filled(0));
    let (mut unread, mut start, mut has_begun) = (0..0, None, false);
    core::iter::from_fn(
        #[cfg_attr(speed, inline(always))]
        move || {
            loop {
                if let Some(next) = unread.next() {
                    let boundary = window.buffer.offset_before(firsts[next]) as usize;
                    // The first syllable takes in whatever stands before it.
                    match start.replace(if start.is_some() { boundary } else { 0 }) {
                        Some(begun) => return Some(begun..boundary),
                        None => continue,
                    }
                }
                if !core::mem::replace(&mut has_begun, true) {
                    window.start(&verse);
                } else if !window.advance(&verse) {
                    return start.take().map(|begun| begun..verse.len());
                }
                unread = 0..list_first_letters(&mut window, division, &mut firsts);
            }
        },
    )
}

#[inline(never)]
fn list_first_letters(window: &mut Window, division: Division, list: &mut Table<u8, 128>) -> u8 {
    Backend::detect().run(
        #[cfg_attr(speed, inline(always))]
        |backend| {
            with_masks!(window, backend, |letters| {
                first_letters(letters, window.own.clone(), division).list(list)
            })
        },
    )
}

/// The letter with which each syllable begins whose vowel is in `own`.
#[cfg_attr(speed, inline(always))]
fn first_letters<M: Mask>(letters: &Masks<M>, own: Range<u8>, division: Division) -> M {
    let diphthongs = Diphthongs::of(letters);
    let joined = diphthongs.sure | diphthongs.likely_joined;
    let after_vowels = onsets(letters, letters.vowel & !joined);

    // An elided word with no vowel goes with the next: δ’ ἐγώ.
    let opening = letters.word_start & !previous(letters.cut & letters.vowelless());
    let of_words = opening & spread_back(letters.vowel, letters.consonant & !next(opening));
    // The letters that are divided as running text is: all after the first vowel of a word, or of all.
    let through = if division == Division::Running { letters.all } else { letters.inner() };
    let running = through & previous(spread(letters.vowel, through));
    let to_own_vowel =
        leading_to(letters, letters.vowel & M::first(own.end) & !M::first(own.start));
    let in_word = spread_back(letters.vowel, letters.consonant & next(through));
    (after_vowels & running & in_word | of_words & !running) & to_own_vowel
}
