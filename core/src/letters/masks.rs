//! Each property of a letter as a mask, with a bit for every letter in view.

use super::buffer::Buffer;
use super::letter::Marks;
use super::sound::{Sound, class};
use crate::mask::{Mask, Planes, bits, next, previous, spread};
use crate::simd::Backend;
use crate::table::{Table, array_of};

/// The bits of a packed letter that its sound and marks take.
const PLANES: usize = 18;

/// What the rules of prosody are arithmetic on.
#[derive(Clone, Copy, Debug)]
pub struct Masks<M> {
    planes: Table<M, PLANES>,
    /// Every letter.
    pub all: M,
    pub vowel: M,
    pub consonant: M,
    pub gap: M,
    pub word_start: M,
    pub word_end: M,
    /// The last letters of the words that are elided or broken off.
    pub cut: M,
}

impl<M: Mask> Masks<M> {
    #[cfg_attr(fast_paths, inline(always))]
    pub fn of(buffer: &Buffer, backend: Backend) -> Self {
        let (all, mut planes) = (M::first(buffer.count), Table::filled(M::NONE));
        for (word, letters) in
            buffer.letters.0.as_chunks::<64>().0.iter().enumerate().take(M::WORDS)
        {
            let mut add = inlined!(|byte: usize| {
                let bytes = array_of(
                    #[cfg_attr(fast_paths, inline(always))]
                    |index| (letters.get(index).map_or(0, |it| it.0) >> (8 * byte)) as u8,
                );
                for (plane, bits) in planes.0.iter_mut().skip(8 * byte).zip(backend.planes(&bytes))
                {
                    *plane = *plane | M::narrow(u128::from(bits) << (64 * word)) & all;
                }
            });
            add(0);
            add(1);
            add(2);
        }
        let none = M::NONE;
        let mut masks = Self {
            planes,
            all,
            vowel: none,
            consonant: none,
            gap: none,
            word_start: none,
            word_end: none,
            cut: none,
        };
        (masks.vowel, masks.consonant) = (masks.among(class::VOWEL), masks.among(class::CONSONANT));
        masks.gap = masks.is(Sound::Gap);
        masks.word_end = masks.has(Marks::WORD_END) | all & !next(all);
        masks.word_start = all & !previous(!masks.word_end);
        masks.cut = masks.has(Marks::CUT) | masks.elided();
        masks
    }

    /// The letters whose sound is in a [`class`].
    #[cfg_attr(fast_paths, inline(always))]
    pub fn among(&self, class: u32) -> M {
        Planes::<M, 5>(*self.planes.0.first_chunk().unwrap_or(&[M::NONE; 5])).among(class)
    }

    #[cfg_attr(fast_paths, inline(always))]
    pub fn is(&self, sound: Sound) -> M {
        self.among(1 << sound as u8)
    }

    /// The letters that are written with any of these marks.
    #[cfg_attr(fast_paths, inline(always))]
    pub fn has(&self, marks: Marks) -> M {
        bits(marks.bits().into()).fold(M::NONE, |found, plane| found | self.planes[plane])
    }

    /// The letters that do not begin a word.
    #[cfg_attr(fast_paths, inline(always))]
    pub fn inner(&self) -> M {
        self.all & !self.word_start
    }

    /// The letters that have one of `seeds` at or before them in their word.
    #[cfg_attr(fast_paths, inline(always))]
    pub fn rest_of_word(&self, seeds: M) -> M {
        spread(seeds, self.inner())
    }

    /// The vowels, and the lacunae, which stand in for any number of them.
    #[cfg_attr(fast_paths, inline(always))]
    pub fn peak(&self) -> M {
        self.vowel | self.gap
    }

    /// The last letters of the words that have no vowel: δ’.
    #[cfg_attr(fast_paths, inline(always))]
    pub fn vowelless(&self) -> M {
        self.word_end & !self.rest_of_word(self.peak())
    }

    /// Tells an elision (δ’ ὅ, δ̓ ὅ, δἰ ἐμέ) from a closing quote (‘δῶρα’ λέγει) or a breathing.
    #[cfg_attr(fast_paths, inline(always))]
    fn elided(&self) -> M {
        use Sound::*;
        let (apostrophe, vowel) = (self.has(Marks::APOSTROPHE), self.vowel);
        let by_breathing =
            !vowel | self.is(Iota) & self.inner() & previous(self.word_start & !vowel);
        // An elision hardly ever leaves α or ω standing last: ‘χώρα’ εἶπεν.
        let is_whole = (self.is(Alpha) | self.is(Omega)) & !self.has(Marks::CIRCUMFLEX);
        let can_end_word = vowel | self.is(Nu) | self.is(Rho) | self.is(Sigma);
        let by_apostrophe = !is_whole & (next(vowel) | !can_end_word | self.vowelless());
        self.word_end
            & (apostrophe & by_apostrophe | !apostrophe & self.has(Marks::SMOOTH) & by_breathing)
    }
}
