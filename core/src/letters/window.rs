//! A bounded stretch of letters that moves through a text of any length, from word end to word end.

use core::ops::Range;

use super::reader::Reader;
use super::{Letter, Marks, Sound, Spelling};
use crate::Verse;
use crate::table::Table;

/// The most letters read as one word. Longer runs are divided.
pub(crate) const MAX_WORD: usize = 44;
/// Room for a word behind, a word ahead and the longest verses.
pub(crate) const MAX_LETTERS: usize = 4 * MAX_WORD;
const MAX_WORDS: usize = 56;
/// Rules look this many letters ahead without asking where the text ends.
const LOOKAHEAD: usize = 4;
/// A [`Spelling`] is loaded whole, also at the ends of the window.
const PADDING: usize = 8;

/// A word, as indices of its letters.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Word {
    pub start: u8,
    pub end: u8,
    /// One bit for each vowel or gap, counted from `start`.
    pub vowels: u64,
    /// An apostrophe follows, which may also be a closing quote.
    pub apostrophe: bool,
}

impl Word {
    pub fn len(&self) -> usize {
        usize::from(self.end - self.start)
    }
}

/// The letters in view. Those outside `own` are context for the rest.
#[derive(Clone, Debug)]
pub(crate) struct Window {
    pub letters: Table<Letter, { MAX_LETTERS + LOOKAHEAD }>,
    pub words: Table<Word, MAX_WORDS>,
    pub letter_count: u8,
    pub word_count: u8,
    pub own: Range<u8>,
    /// Every mark in view.
    pub marks: Marks,
    /// How many letters of other scripts were passed.
    pub foreign: usize,
    /// The bytes of [`Spelling`]s.
    codes: Table<u8, { MAX_LETTERS + 2 * PADDING }>,
    reader: Reader,
    /// Where the verse's own letters end, once they have all been read.
    pub(super) verse_end: Option<u8>,
}

impl Window {
    pub const fn new() -> Self {
        Self {
            letters: Table::filled(Letter::END),
            words: Table::filled(Word { start: 0, end: 0, vowels: 0, apostrophe: false }),
            letter_count: 0,
            word_count: 0,
            own: 0..0,
            marks: Marks::empty(),
            foreign: 0,
            codes: Table::filled(0),
            reader: Reader::new(),
            verse_end: None,
        }
    }

    /// Reads the first window of a verse.
    pub fn start(&mut self, verse: &Verse) {
        (self.letter_count, self.word_count, self.foreign) = (0, 0, 0);
        self.marks = Marks::empty();
        self.verse_end = None;
        self.reader = Reader::new();
        self.fill(verse);
    }

    /// Moves on to the letters after `own`. Returns whether there are any.
    pub fn advance(&mut self, verse: &Verse) -> bool {
        if self.is_last() {
            return false;
        }
        let done = self.words().iter().take_while(|word| word.end <= self.own.end).count();
        self.discard_words(done.saturating_sub(1) as u8);
        self.own.start = self.own.end;
        self.fill(verse);
        true
    }

    /// Whether `own` reaches the end of the verse.
    pub fn is_last(&self) -> bool {
        self.verse_end.is_some_and(|end| self.own.end >= end)
    }

    pub fn words(&self) -> &[Word] {
        self.words.0.get(..self.word_count.into()).unwrap_or_default()
    }

    /// The words that have letters in `own`, with their indices.
    pub fn own_words(&self) -> impl Iterator<Item = (u8, &Word)> {
        let overlaps = |word: &Word| word.end > self.own.start && word.start < self.own.end;
        (0..).zip(self.words()).filter(move |(_, word)| overlaps(word))
    }

    /// Whether the word is elided or broken off.
    pub fn is_cut(&self, word: &Word) -> bool {
        self.letters[word.end.saturating_sub(1)].has(Marks::CUT)
    }

    /// The offset at which a syllable begins if this letter opens it.
    #[inline(always)]
    pub fn offset_before(&self, index: u8) -> usize {
        let letter = &self.letters[index];
        letter.start - usize::from(letter.lead)
    }

    /// The letters of `word` from `index` on.
    #[inline(always)]
    pub fn spelling_from(&self, index: u8, word: &Word) -> Spelling {
        let bytes = self.eight_codes(usize::from(index) + PADDING);
        Spelling(u64::from_le_bytes(bytes)).take(word.end.saturating_sub(index).into())
    }

    /// The letters of `word` before `index`, nearest first.
    #[inline(always)]
    pub fn spelling_before(&self, index: u8, word: &Word) -> Spelling {
        let bytes = self.eight_codes(index.into());
        Spelling(u64::from_be_bytes(bytes)).take(index.saturating_sub(word.start).into())
    }

    #[inline(always)]
    fn eight_codes(&self, from: usize) -> [u8; 8] {
        self.codes.0.get(from..).and_then(<[u8]>::first_chunk).copied().unwrap_or_default()
    }

    /// Whether another word, however long, is sure to fit.
    pub(super) fn has_room(&self) -> bool {
        usize::from(self.letter_count) <= MAX_LETTERS - MAX_WORD
            && usize::from(self.word_count) < MAX_WORDS
    }

    pub(super) fn last_word(&mut self) -> &mut Word {
        &mut self.words[self.word_count.saturating_sub(1)]
    }

    pub(super) fn last_letter(&mut self) -> &mut Letter {
        &mut self.letters[self.letter_count.saturating_sub(1)]
    }

    #[inline(always)]
    pub(super) fn open_word(&mut self) {
        let start = self.letter_count;
        self.words[self.word_count] = Word { start, end: start, ..Word::default() };
        self.word_count += 1;
    }

    /// Adds a letter to the last word.
    #[inline(always)]
    pub(super) fn push(&mut self, letter: Letter) {
        let index = self.letter_count;
        self.letters[index] = letter;
        self.letter_count += 1;
        let word = self.last_word();
        let is_peak = letter.sound.is_vowel() | (letter.sound == Sound::Gap);
        word.vowels |= u64::from(is_peak) << ((index - word.start) % 64);
        word.end = index + 1;
    }

    fn fill(&mut self, verse: &Verse) {
        let mut reader = self.reader;
        reader.read(verse, self);
        self.reader = reader;
        for index in 0..LOOKAHEAD {
            self.letters[usize::from(self.letter_count) + index] = Letter::END;
        }
        // While text remains, the last word is only there to be looked at.
        self.own.end = self.verse_end.unwrap_or(self.last_word().start);
        self.spell();
        for index in 0..self.word_count {
            let word = self.words[index];
            if self.is_elided(&word) {
                self.letters[word.end.saturating_sub(1)].marks |= Marks::CUT;
            }
        }
    }

    /// Writes the letters' codes, less the accent that an enclitic lends: ἄνθρωπός τις.
    fn spell(&mut self) {
        let (mut seen, mut accented) = (Marks::empty(), false);
        let letters = self.letters.0.iter().take(self.letter_count.into());
        for (letter, code) in letters.zip(self.codes.0.iter_mut().skip(PADDING)) {
            accented &= !letter.starts_word();
            let kept = if accented { Marks::ROUGH } else { Marks::ROUGH | Marks::ACCENT };
            let kept = if letter.sound.is_vowel() { kept } else { Marks::empty() };
            *code = letter.sound as u8 | (letter.marks & kept).bits() as u8;
            accented |= letter.has(Marks::ACCENT);
            seen |= letter.marks;
        }
        self.marks = seen;
    }

    /// Tells an elision (δ’ ὅ, δ̓ ὅ, δἰ ἐμέ) from a closing quote (‘δῶρα’ λέγει).
    #[inline]
    fn is_elided(&self, word: &Word) -> bool {
        let last = self.letters[word.end.saturating_sub(1)];
        if !word.apostrophe && !last.has(Marks::SMOOTH) {
            return false;
        }
        if !word.apostrophe {
            let after_consonant = word.len() == 2 && !self.letters[word.start].sound.is_vowel();
            return !last.sound.is_vowel() || (last.sound == Sound::Iota && after_consonant);
        }
        let can_end_word =
            last.sound.is_vowel() || matches!(last.sound, Sound::Nu | Sound::Rho | Sound::Sigma);
        !can_end_word || word.vowels == 0 || self.letters[word.end].sound.is_vowel()
    }

    fn discard_words(&mut self, count: u8) {
        let shift = self.words[count].start;
        for index in shift..self.letter_count {
            self.letters[index - shift] = self.letters[index];
        }
        for index in count..self.word_count {
            let word = self.words[index];
            self.words[index - count] =
                Word { start: word.start - shift, end: word.end - shift, ..word };
        }
        self.letter_count -= shift;
        self.word_count -= count;
        self.own.end -= shift;
        self.verse_end = self.verse_end.map(|end| end - shift);
    }
}
