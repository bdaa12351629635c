//! A bounded stretch of letters that moves through a text of any length, from word end to word end.

use core::ops::Range;

use super::buffer::{Buffer, Packed};
use super::letter::{Letter, Marks};
use super::masks::Masks;
use super::reader::Reader;
use super::spelling::Spelling;
use crate::mask::{Mask, Wide, previous};
use crate::simd::Backend;
use crate::table::{IS_SMALL_MACHINE, Table};
use crate::verse::Verse;

/// A [`Spelling`] is loaded whole, also at the ends of the window.
const PADDING: usize = 8;

/// A word, as indices of its letters.
#[derive(Clone, Copy, Debug)]
pub struct Word {
    pub start: u8,
    pub end: u8,
}

/// The letters in view. Those outside `own` are context for the rest.
#[derive(Clone, Debug)]
pub struct Window {
    pub buffer: Buffer,
    reader: Reader,
    pub own: Range<u8>,
    pub word_count: u8,
    /// The first letters of the words, as a mask and as a list. Two empty words follow the last.
    pub word_start: Wide,
    word_starts: Table<u8, 128>,
    cut: Wide,
    /// The bytes of [`Spelling`]s.
    codes: [u8; 128 + 2 * PADDING],
}

/// Surveys a window, and evaluates `$body` with its masks in the narrowest type that holds them.
macro_rules! with_masks {
    ($window:expr, $backend:expr, |$masks:ident| $body:expr) => {
        if $window.fits_one_word() {
            let $masks = &$window.survey::<u64>($backend);
            $body
        } else {
            let $masks = &$window.survey::<$crate::mask::Wide>($backend);
            $body
        }
    };
}
pub(crate) use with_masks;

impl Window {
    pub const fn new() -> Self {
        Self {
            buffer: Buffer::new(),
            reader: Reader::NEW,
            own: 0..0,
            word_count: 0,
            word_start: Wide::NONE,
            word_starts: Table::filled(0),
            cut: Wide::NONE,
            codes: [0; _],
        }
    }

    /// Reads the first window of a verse, which is then to be surveyed.
    #[cfg_attr(speed, inline(always))]
    pub fn start(&mut self, verse: &Verse) {
        self.reader.start(verse, &mut self.buffer);
    }

    /// Moves on to the letters after `own`, which are then to be surveyed. Returns whether there
    /// are any.
    pub fn advance(&mut self, verse: &Verse) -> bool {
        if self.is_last() {
            return false;
        }
        let kept = self.word(self.word_at(self.own.end.saturating_sub(1))).start;
        self.buffer.discard(kept);
        self.buffer.own_start = self.own.end - kept;
        if self.buffer.verse_end.is_none() {
            self.reader.resume(verse, &mut self.buffer);
        }
        true
    }

    /// Whether `own` reaches the end of the verse.
    #[cfg_attr(speed, inline(always))]
    pub fn is_last(&self) -> bool {
        self.buffer.verse_end.is_some_and(|end| self.own.end >= end)
    }

    /// A microcontroller has the code for only one kind of mask.
    #[cfg_attr(speed, inline(always))]
    pub fn fits_one_word(&self) -> bool {
        !IS_SMALL_MACHINE && self.buffer.count < 64
    }

    /// Makes the masks, and finds the words.
    #[cfg_attr(speed, inline(always))]
    pub fn survey<M: Mask>(&mut self, backend: Backend) -> Masks<M> {
        let (masks, count) = (Masks::<M>::of(&self.buffer, backend), self.buffer.count);
        (self.word_start, self.cut) =
            (Wide::narrow(masks.word_start.into()), Wide::narrow(masks.cut.into()));
        self.word_count = masks.word_start.list(&mut self.word_starts);
        for after in 0..3 {
            self.word_starts[self.word_count + after] = count;
        }
        let codes = self.codes.iter_mut().skip(PADDING);
        codes
            .zip(&self.buffer.letters.0)
            .take(64 * M::WORDS)
            .for_each(|(code, it)| *code = it.0 as u8);
        // The codes lack the accent that an enclitic lends (ἄνθρωπός τις), and the marks of consonants.
        let accent = masks.has(Marks::ACCENT);
        let lent = accent & masks.inner() & previous(masks.rest_of_word(accent));
        (lent | !masks.vowel & masks.has(Marks::ACCENT | Marks::ROUGH)).for_each(|index| {
            if let Some(code) = self.codes.get_mut(PADDING + usize::from(index)) {
                *code &= 0x1F | if masks.vowel.has(index) { Marks::ROUGH.bits() as u8 } else { 0 };
            }
        });
        let end =
            self.buffer.verse_end.unwrap_or_else(|| self.start_of_lookahead(masks.vowel.into()));
        self.own = self.buffer.own_start..end;
        masks
    }

    /// While text remains, the words from the last vowel on are only there to be looked at.
    fn start_of_lookahead(&self, vowel: u128) -> u8 {
        let of_last_vowel = vowel.checked_ilog2().map(|it| self.word(self.word_at(it as u8)).start);
        let of_last_word = self.word(self.word_count.saturating_sub(1)).start;
        of_last_vowel.filter(|&start| start > self.buffer.own_start).unwrap_or(of_last_word)
    }

    /// Finds the words, for a caller that needs no masks.
    #[inline(never)]
    pub fn find_words(&mut self, backend: Backend) {
        backend.run(
            #[cfg_attr(speed, inline(always))]
            |backend| with_masks!(self, backend, |_masks| ()),
        );
    }

    /// Visits each window of a verse with its words found, until `visit` fails.
    pub fn try_for_each<E>(
        verse: &Verse,
        mut visit: impl FnMut(&Self) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut window = Self::new();
        window.start(verse);
        loop {
            window.find_words(Backend::detect());
            visit(&window)?;
            if !window.advance(verse) {
                return Ok(());
            }
        }
    }

    /// The letter at `index`, with every mark.
    #[cfg_attr(speed, inline(always))]
    pub fn letter(&self, index: u8) -> Letter {
        let mut letter = self.buffer.letter(index);
        letter.marks.set(Marks::WORD_START, self.starts_word(index));
        letter
            .marks
            .set(Marks::WORD_END, self.starts_word(index + 1) || index + 1 == self.buffer.count);
        letter.marks.set(Marks::CUT, self.cut.has(index));
        letter
    }

    /// The letter at `index` as it is stored; after the last, one with no sound.
    #[cfg_attr(speed, inline(always))]
    pub fn packed(&self, index: u8) -> Packed {
        if index < self.buffer.count { self.buffer.letters[index] } else { Packed(0) }
    }

    #[cfg_attr(speed, inline(always))]
    pub fn starts_word(&self, index: u8) -> bool {
        self.word_start.has(index)
    }

    /// The index of the word that holds a letter.
    #[cfg_attr(speed, inline(always))]
    pub fn word_at(&self, letter: u8) -> u8 {
        self.word_start.rank(letter)
    }

    /// The word at `index`. That before the first is empty, as are those after the last.
    #[cfg_attr(speed, inline(always))]
    pub fn word(&self, index: u8) -> Word {
        let end = self.word_starts[usize::from(index) + 1];
        Word { start: self.word_starts[index].min(end), end }
    }

    /// The words that have letters in `own`.
    #[cfg_attr(speed, inline(always))]
    pub fn own_words(&self) -> impl Iterator<Item = Word> {
        self.own_indices().map(|index| self.word(index))
    }

    /// Their indices.
    #[cfg_attr(speed, inline(always))]
    pub fn own_indices(&self) -> Range<u8> {
        let is_all = self.own == (0..self.buffer.count);
        match self.own.end.checked_sub(1) {
            _ if is_all => 0..self.word_count,
            Some(last) if !self.own.is_empty() => {
                self.word_at(self.own.start)..self.word_at(last) + 1
            }
            _ => 0..0,
        }
    }

    /// The letters of a word, as they are stored.
    #[cfg_attr(speed, inline(always))]
    pub fn letters_of(&self, word: Word) -> &[Packed] {
        self.buffer.letters.0.get(word.start.into()..word.end.into()).unwrap_or_default()
    }

    /// Whether the word is elided or broken off.
    #[cfg_attr(speed, inline(always))]
    pub fn is_cut(&self, word: Word) -> bool {
        self.cut.has(word.end.wrapping_sub(1))
    }

    /// The letters of `word` from `index` on.
    #[cfg_attr(speed, inline(always))]
    pub fn spelling_from(&self, index: u8, word: Word) -> Spelling {
        let bytes = self.eight_codes(usize::from(index % 128) + PADDING);
        Spelling(u64::from_le_bytes(bytes)).take(word.end.wrapping_sub(index).into())
    }

    /// The letters of `word` before `index`, nearest first.
    #[cfg_attr(speed, inline(always))]
    pub fn spelling_before(&self, index: u8, word: Word) -> Spelling {
        let bytes = self.eight_codes(usize::from(index % 128));
        Spelling(u64::from_be_bytes(bytes)).take(index.wrapping_sub(word.start).into())
    }

    /// The first letters of a word.
    #[cfg_attr(speed, inline(always))]
    pub fn beginning(&self, word: Word) -> Spelling {
        self.spelling_from(word.start, word)
    }

    /// The last letters of a word, last first.
    #[cfg_attr(speed, inline(always))]
    pub fn ending(&self, word: Word) -> Spelling {
        self.spelling_before(word.end, word)
    }

    #[cfg_attr(speed, inline(always))]
    fn eight_codes(&self, from: usize) -> [u8; 8] {
        self.codes.get(from..).and_then(<[u8]>::first_chunk).copied().unwrap_or_default()
    }
}

/// The letters of a text, with their marks and offsets.
///
/// ```
/// use arsis_core::letters::{Sound, letters};
///
/// let sounds: Vec<Sound> = letters("[Τ]ῷ").map(|letter| letter.sound).collect();
/// assert_eq!(sounds, [Sound::Tau, Sound::Omega, Sound::Iota]);
/// ```
pub fn letters<'a>(verse: impl Into<Verse<'a>>) -> impl Iterator<Item = Letter> {
    let (verse, mut window, mut unread) = (verse.into(), Window::new(), None::<Range<u8>>);
    core::iter::from_fn(move || {
        loop {
            match unread.as_mut().map(Iterator::next) {
                Some(Some(index)) => return Some(window.letter(index)),
                Some(None) => window.advance(&verse).then_some(())?,
                None => window.start(&verse),
            }
            window.find_words(Backend::detect());
            unread = Some(window.own.clone());
        }
    })
}
