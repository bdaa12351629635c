//! A bounded stretch of letters that moves through a text of any length, from word end to word end.

use core::hint::select_unpredictable as select;
use core::ops::Range;

use super::reader::Reader;
use super::{Letter, Marks, Sound, Spelling};
use crate::Verse;
use crate::table::{Table, tabulate};

/// The most letters read as one word. Longer runs are divided.
pub(crate) const MAX_WORD: usize = 31;
/// Room for a word behind, a word ahead and the longest verses.
pub(crate) const MAX_LETTERS: usize = 4 * MAX_WORD;
pub(crate) const MAX_WORDS: usize = 62;
/// Rules look this many letters ahead without asking where the text ends.
const LOOKAHEAD: usize = 4;
/// A [`Spelling`] is loaded whole, also at the ends of the window.
const PADDING: usize = 8;

/// A word, as indices of its letters.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Word {
    pub start: u8,
    pub end: u8,
}

impl Word {
    pub fn len(self) -> u8 {
        self.end - self.start
    }
}

/// A vowel or a lacuna, as the indices of its letter and its word.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Peak {
    pub letter: u8,
    pub word: u8,
}

/// The letters in view. Those outside `own` are context for the rest.
#[derive(Clone, Debug)]
pub(crate) struct Window {
    pub letters: Table<Letter, { MAX_LETTERS + LOOKAHEAD }>,
    pub letter_count: u8,
    pub word_count: u8,
    pub own: Range<u8>,
    /// Every mark in view.
    pub marks: Marks,
    /// How many letters of other scripts were passed.
    pub foreign: usize,
    /// Where each word starts. An empty word follows the last.
    word_starts: Table<u8, { MAX_WORDS + 2 }>,
    peaks: Table<Peak, { MAX_LETTERS + LOOKAHEAD }>,
    peak_count: u8,
    /// The bytes of [`Spelling`]s.
    codes: Table<u8, { MAX_LETTERS + LOOKAHEAD + 2 * PADDING }>,
    reader: Reader,
    /// Where the verse's own letters end, once they have all been read.
    pub verse_end: Option<u8>,
}

impl Window {
    pub const fn new() -> Self {
        Self {
            letters: Table::filled(Letter::END),
            letter_count: 0,
            word_count: 0,
            own: 0..0,
            marks: Marks::empty(),
            foreign: 0,
            word_starts: Table::filled(0),
            peaks: Table::filled(Peak { letter: 0, word: 0 }),
            peak_count: 0,
            codes: Table::filled(0),
            reader: Reader::new(),
            verse_end: None,
        }
    }

    /// Reads the first window of a verse.
    pub fn start(&mut self, verse: &Verse) {
        (self.letter_count, self.word_count, self.foreign) = (0, 0, 0);
        self.verse_end = None;
        self.reader = Reader::new();
        self.fill(verse);
    }

    /// Moves on to the letters after `own`. Returns whether there are any.
    pub fn advance(&mut self, verse: &Verse) -> bool {
        if self.is_last() {
            return false;
        }
        let done = self.words().take_while(|word| word.end <= self.own.end).count();
        self.discard_words(done.saturating_sub(1) as u8);
        self.own.start = self.own.end;
        self.fill(verse);
        true
    }

    /// Whether `own` reaches the end of the verse.
    #[inline]
    pub fn is_last(&self) -> bool {
        self.verse_end.is_some_and(|end| self.own.end >= end)
    }

    #[inline(always)]
    pub fn word(&self, index: u8) -> Word {
        Word { start: self.word_starts[index], end: self.word_starts[usize::from(index) + 1] }
    }

    #[inline(always)]
    pub fn words(&self) -> impl Iterator<Item = Word> {
        (0..self.word_count).map(|index| self.word(index))
    }

    /// The words that have letters in `own`.
    #[inline(always)]
    pub fn own_words(&self) -> impl Iterator<Item = Word> {
        self.words().filter(|word| (word.end > self.own.start) & (word.start < self.own.end))
    }

    #[inline(always)]
    pub fn peaks(&self) -> &[Peak] {
        self.peaks.first(self.peak_count)
    }

    /// Whether the word is elided or broken off.
    #[inline(always)]
    pub fn is_cut(&self, word: Word) -> bool {
        self.last_of(word).has(Marks::CUT)
    }

    #[inline(always)]
    pub fn last_of(&self, word: Word) -> &Letter {
        &self.letters[word.end.wrapping_sub(1)]
    }

    pub fn has_vowel(&self, word: Word) -> bool {
        (word.start..word.end).any(|index| self.letters[index].sound.is_peak())
    }

    /// The offset at which a syllable begins if this letter opens it.
    #[inline(always)]
    pub fn offset_before(&self, index: u8) -> usize {
        let letter = &self.letters[index];
        letter.start - usize::from(letter.lead)
    }

    /// The letters of `word` from `index` on.
    #[inline(always)]
    pub fn spelling_from(&self, index: u8, word: Word) -> Spelling {
        let bytes = self.eight_codes(usize::from(index % 128) + PADDING);
        Spelling(u64::from_le_bytes(bytes)).take(word.end.saturating_sub(index).into())
    }

    /// The letters of `word` before `index`, nearest first.
    #[inline(always)]
    pub fn spelling_before(&self, index: u8, word: Word) -> Spelling {
        let bytes = self.eight_codes(usize::from(index % 128));
        Spelling(u64::from_be_bytes(bytes)).take(index.saturating_sub(word.start).into())
    }

    /// The first letters of a word.
    #[inline(always)]
    pub fn beginning(&self, word: Word) -> Spelling {
        self.spelling_from(word.start, word)
    }

    /// The last letters of a word, last first.
    #[inline(always)]
    pub fn ending(&self, word: Word) -> Spelling {
        self.spelling_before(word.end, word)
    }

    #[inline(always)]
    fn eight_codes(&self, from: usize) -> [u8; 8] {
        self.codes.0.get(from..).and_then(<[u8]>::first_chunk).copied().unwrap_or_default()
    }

    /// Whether another word, however long, is sure to fit.
    #[inline(always)]
    pub(super) fn has_room(&self) -> bool {
        usize::from(self.letter_count) <= MAX_LETTERS - MAX_WORD
            && usize::from(self.word_count) < MAX_WORDS
    }

    /// The slots of as many letters as are sure to fit, were each a word.
    #[inline(always)]
    pub(super) fn free_slots(&mut self) -> &mut [Letter] {
        let start = usize::from(self.letter_count);
        let most = MAX_WORDS.saturating_sub(self.word_count.into());
        self.letters
            .0
            .get_mut(start..(start + most).min(MAX_LETTERS - MAX_WORD))
            .unwrap_or_default()
    }

    #[inline(always)]
    pub(super) fn last_letter(&mut self) -> &mut Letter {
        &mut self.letters[self.letter_count.saturating_sub(1)]
    }

    pub(super) fn last_word_length(&self) -> usize {
        let mut letters = self.letters.first(self.letter_count).iter().rev();
        letters.position(Letter::starts_word).map_or(0, |distance| distance + 1)
    }

    #[inline(always)]
    pub(super) fn push(&mut self, letter: Letter) {
        self.letters[self.letter_count] = letter;
        self.letter_count += 1;
    }

    fn fill(&mut self, verse: &Verse) {
        let mut reader = self.reader;
        reader.read(verse, self);
        self.reader = reader;
        for index in 0..LOOKAHEAD {
            self.letters[usize::from(self.letter_count) + index] = Letter::END;
        }
        self.survey();
        self.own.end = self.verse_end.unwrap_or_else(|| self.start_of_lookahead());
        for index in 0..self.word_count {
            let word = self.word(index);
            if self.last_of(word).has(Marks::APOSTROPHE | Marks::SMOOTH) && self.is_elided(word) {
                self.letters[word.end.wrapping_sub(1)].marks |= Marks::CUT;
            }
        }
    }

    /// While text remains, the words from the last vowel on are only there to be looked at.
    fn start_of_lookahead(&self) -> u8 {
        let is_vowel = |peak: &&Peak| self.letters[peak.letter].sound.is_vowel();
        let of_last_vowel =
            self.peaks().iter().rfind(is_vowel).map(|peak| self.word(peak.word).start);
        let of_last_word = self.word(self.word_count.saturating_sub(1)).start;
        of_last_vowel.filter(|&start| start > self.own.start).unwrap_or(of_last_word)
    }

    /// Finds the words and peaks, and writes the letters' codes, less the accent that an enclitic
    /// lends: ἄνθρωπός τις.
    #[inline(always)]
    fn survey(&mut self) {
        const ACCENT: usize = Marks::ACCENT.bits() as usize;
        /// The marks that a code keeps for each sound.
        const KEPT: Table<u8, 32> =
            tabulate!(|sound| match Sound::ALL[sound % Sound::ALL.len()].is_vowel() {
                true => Marks::ROUGH.union(Marks::ACCENT).bits() as u8,
                false => 0,
            });
        let (mut seen, mut earlier, mut words, mut peaks) = (0, 0, 0usize, 0usize);
        let codes = self.codes.0.iter_mut().skip(PADDING);
        for (index, (letter, code)) in
            self.letters.first(self.letter_count).iter().zip(codes).enumerate()
        {
            let (sound, marks) = (letter.sound, usize::from(letter.marks.bits()));
            earlier = select(letter.starts_word(), 0, earlier);
            let own = select(earlier & ACCENT == 0, marks, marks & !ACCENT);
            *code = sound as u8 | own as u8 & KEPT[sound as usize];
            earlier |= marks;
            seen |= marks;

            words += usize::from(letter.starts_word());
            self.word_starts[words] = index as u8 + 1;
            self.peaks[peaks] = Peak { letter: index as u8, word: words.wrapping_sub(1) as u8 };
            peaks += usize::from(sound.is_peak());
        }
        self.word_starts[words + 1] = self.letter_count;
        (self.marks, self.peak_count) = (Marks::from_bits_retain(seen as u16), peaks as u8);
    }

    /// Tells an elision (δ’ ὅ, δ̓ ὅ, δἰ ἐμέ) from a closing quote (‘δῶρα’ λέγει) or a breathing.
    #[inline]
    fn is_elided(&self, word: Word) -> bool {
        let last = self.last_of(word);
        if !last.has(Marks::APOSTROPHE) {
            let after_consonant = word.len() == 2 && !self.letters[word.start].sound.is_vowel();
            return !last.sound.is_vowel() || (last.sound == Sound::Iota && after_consonant);
        }
        // An elision hardly ever leaves α or ω standing last: ‘χώρα’ εἶπεν.
        if matches!(last.sound, Sound::Alpha | Sound::Omega) && !last.has(Marks::CIRCUMFLEX) {
            return false;
        }
        let can_end_word =
            last.sound.is_vowel() || matches!(last.sound, Sound::Nu | Sound::Rho | Sound::Sigma);
        self.letters[word.end].sound.is_vowel() || !can_end_word || !self.has_vowel(word)
    }

    fn discard_words(&mut self, count: u8) {
        let shift = self.word(count).start;
        for index in shift..self.letter_count {
            self.letters[index - shift] = self.letters[index];
        }
        self.letter_count -= shift;
        self.word_count -= count;
        self.own.end -= shift;
        self.verse_end = self.verse_end.map(|end| end - shift);
    }
}
