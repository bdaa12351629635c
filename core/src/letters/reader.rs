//! The one pass over the characters, which gathers them into letters and words.

use core::ops::Range;

use super::buffer::{Buffer, FULL, LONG_WORD, MAX_WORD};
use super::glyph::Glyph;
use super::letter::{Letter, Marks};
use super::plain::{self, Place};
use super::sound::Sound;
use super::surroundings;
use crate::table::IS_SMALL_MACHINE;
use crate::text::{Text, is_space};
use crate::verse::{Cursor, Verse};

/// Whether characters are read with regard to their [`surroundings`].
const LOOKS_ABOUT: bool = cfg!(feature = "pasted");

/// So many characters of a neighbouring line are read, besides spaces. A count of bytes would make
/// the result depend on the encoding.
const NEIGHBOUR_SIGNS: usize = 28;

/// What has been met since the last letter.
#[derive(Clone, Copy, Debug)]
struct Between {
    /// Diacritics that wait for a capital: ῎Αρης.
    waiting: Marks,
    dots: u8,
    /// Dashes and hyphens that touch no word. Three stand for lost text.
    dashes: u8,
    hyphen: bool,
    /// A bracket has opened, and holds nothing yet.
    empty_bracket: bool,
    /// The bracket tells how many letters are lost: `[c. 10]`.
    has_estimate: bool,
    /// The Latin letter just passed, if it may begin a Greek word.
    look_alike: Option<Letter>,
    after_foreign: bool,
}

impl Between {
    const NOTHING: Self = Self {
        waiting: Marks::empty(),
        dots: 0,
        dashes: 0,
        hyphen: false,
        empty_bracket: false,
        has_estimate: false,
        look_alike: None,
        after_foreign: false,
    };
}

/// How far a verse has been read.
#[derive(Clone, Copy, Debug)]
pub struct Reader {
    /// The place before the run that is being read.
    cursor: Cursor,
    /// The offset within that run, and that of the run within the verse.
    offset: usize,
    base: usize,
    /// How many letters the open word has; zero between words.
    word_length: usize,
    /// The offset after the last space since a letter.
    opening: Option<usize>,
    in_brackets: bool,
    /// A square bracket has opened in the middle of a clause, and has not closed.
    breaks_off: bool,
    /// Which of the next letters gets the rough breathing of an `h`, from 1.
    breathing_on: u8,
    /// The end of the last URL or numeral that is passed over.
    passed: u32,
    between: Between,
}

impl Reader {
    pub const NEW: Self = Self {
        cursor: Cursor::START,
        offset: 0,
        base: 0,
        word_length: 0,
        opening: None,
        in_brackets: false,
        breaks_off: false,
        breathing_on: 0,
        passed: 0,
        between: Between::NOTHING,
    };

    /// Reads from the beginning of a verse, until it ends or the buffer is full.
    #[cfg_attr(speed, inline(always))]
    pub fn start(&mut self, verse: &Verse, buffer: &mut Buffer) {
        (*self, buffer.count, buffer.foreign, buffer.is_old_alphabet) = (Self::NEW, 0, 0, false);
        if !verse.before.is_empty() {
            buffer.own_start = 0;
            self.read_context(verse.before, verse.before.tail(NEIGHBOUR_SIGNS), buffer);
            self.end_line(buffer);
        }
        (buffer.own_start, buffer.verse_end) = (buffer.count, None);
        self.resume(verse, buffer);
    }

    /// Reads on, once there is room again.
    #[inline(never)]
    pub fn resume(&mut self, verse: &Verse, buffer: &mut Buffer) {
        if let Some(run) = verse.only_run() {
            if !self.read_run(verse, run, verse.after.is_empty(), buffer) {
                return;
            }
        } else {
            let mut cursor = self.cursor;
            while let Some(run) = verse.run_after(&mut cursor) {
                if !self.read_run(verse, run, false, buffer) {
                    return;
                }
                self.cursor = cursor;
            }
        }
        // The papyrus breaks off: πολύτρ[ or πολύτρ[ο
        let is_ended = || self.between.hyphen || buffer.last().has(Marks::PAUSE);
        if self.between.empty_bracket || LOOKS_ABOUT && self.breaks_off && !is_ended() {
            self.gap(self.base..self.base, buffer);
        }
        buffer.verse_end = Some(buffer.count);
        if !verse.after.is_empty() {
            self.end_line(buffer);
            self.read_context(verse.after, 0, buffer);
        }
        if self.between.hyphen {
            buffer.mark_last(Marks::CUT);
        }
    }

    /// Returns whether the run was read to its end.
    #[cfg_attr(speed, inline(always))]
    fn read_run(&mut self, verse: &Verse, run: Text, is_last: bool, buffer: &mut Buffer) -> bool {
        // A microcontroller saves the quick way's tables.
        let has_quick_way = !IS_SMALL_MACHINE && !matches!(run, Text::Beta(_));
        let mut is_after_letter = (self.base, self.offset, buffer.count) == (0, 0, 0);
        while self.offset < run.len() {
            if has_quick_way && is_after_letter {
                // A gap at the end must know whether a word is open, which the quick way does not tell.
                let is_last = is_last && !self.breaks_off;
                let place = Place { base: self.base, word_length: self.word_length, is_last };
                self.offset = plain::read(run, self.offset, place, buffer);
                if self.offset == run.len() && is_last {
                    break;
                }
                self.word_length = buffer.last_word_length();
            }
            match self.read_carefully(verse, run, has_quick_way, buffer) {
                Some(is_stopped_by_letter) => is_after_letter = is_stopped_by_letter,
                None => return false,
            }
        }
        (self.offset, self.base) = (0, self.base + run.len());
        true
    }

    /// Reads to the end of the run, or just past a letter if the quick way can take over there.
    /// Returns which, unless the buffer is full.
    #[inline(never)]
    fn read_carefully(
        &mut self,
        verse: &Verse,
        run: Text,
        may_stop: bool,
        buffer: &mut Buffer,
    ) -> Option<bool> {
        for (character, span) in run.decoded_from(self.offset) {
            let mut glyph = Glyph::of(character);
            let own = self.base + span.start..self.base + span.end;
            if LOOKS_ABOUT && own.start < self.passed as usize {
                continue;
            } else if LOOKS_ABOUT && !matches!(glyph, Glyph::Letter(..) | Glyph::Space) {
                let is_beta = matches!(run, Text::Beta(_));
                glyph =
                    self.in_surroundings(character, verse, &own, is_beta, buffer).unwrap_or(glyph);
            }
            if !self.take(glyph, own, buffer) {
                self.offset = span.start;
                return None;
            }
            let has_room = usize::from(buffer.count) < FULL && self.word_length < LONG_WORD;
            if may_stop && has_room && self.breathing_on == 0 && matches!(glyph, Glyph::Letter(..))
            {
                self.offset = span.end;
                return Some(true);
            }
        }
        self.offset = run.len();
        Some(false)
    }

    /// What a character that is no Greek letter means where it stands, if not what it does alone.
    fn in_surroundings(
        &mut self,
        character: char,
        verse: &Verse,
        span: &Range<usize>,
        is_beta: bool,
        buffer: &mut Buffer,
    ) -> Option<Glyph> {
        let own = buffer.letters.first(buffer.count).get(buffer.own_start.into()..)?;
        let (in_word, after_foreign) = (self.word_length > 0, self.between.after_foreign);
        match (character, Glyph::of(character)) {
            ('[', _) | (_, Glyph::CloseBracket { .. }) => {
                self.breaks_off =
                    character == '[' && own.last().is_some_and(|it| !it.has(Marks::PAUSE));
                return None;
            }
            _ if in_word && surroundings::is_keraia(character) => {
                let word = own.get(own.len().checked_sub(self.word_length)?..)?;
                surroundings::is_numeral(word, verse, span.end, is_beta).then_some(())?;
                buffer.count -= core::mem::take(&mut self.word_length) as u8;
            }
            _ if is_beta => return None,
            ('.' | ':', _) if after_foreign => {
                self.passed = surroundings::end_of_address(verse, span.start)? as u32;
            }
            ('\u{375}', _) if !in_word => {
                self.passed = surroundings::end_of_thousands(verse, span.start) as u32;
            }
            ('h' | 'ͱ' | 'Ͱ', _) if !after_foreign => {
                let place = surroundings::place_of_breathing(verse, span.end)?;
                (self.breathing_on, buffer.is_old_alphabet) =
                    (if in_word { 0 } else { place }, true);
            }
            (_, Glyph::LookAlike(sound, marks)) if !after_foreign && !in_word => {
                let is_greek = surroundings::is_greek_word(verse, span.start);
                return is_greek.then_some(Glyph::Letter(sound, marks));
            }
            _ => return None,
        }
        Some(Glyph::Ignored)
    }

    /// Reads a little of a neighbour. Its letters get empty spans at the verse's edge.
    #[cold]
    fn read_context(&mut self, text: Text, from: usize, buffer: &mut Buffer) {
        let (edge, foreign, mut signs) = (self.base, buffer.foreign, 0);
        let mut near = text.decoded_from(from).take_while(|&(character, _)| {
            signs += usize::from(!is_space(character));
            signs <= NEIGHBOUR_SIGNS
        });
        near.all(|(character, _)| self.take(Glyph::of(character), edge..edge, buffer));
        buffer.foreign = foreign;
    }

    /// A line end parts words, unless a hyphen stands before it.
    fn end_line(&mut self, buffer: &Buffer) {
        self.word_length = if self.between.hyphen { buffer.last_word_length() } else { 0 };
        self.opening = None;
    }

    /// Takes one character, or refuses it if it begins a word for which there is no room.
    #[inline(never)]
    fn take(&mut self, glyph: Glyph, span: Range<usize>, buffer: &mut Buffer) -> bool {
        let in_word = self.word_length > 0;
        let touches_dichronon = |last: Letter| last.sound.is_dichronon() && last.end == span.start;
        match glyph {
            Glyph::Letter(sound, marks) => {
                return self.letter(Letter::new(sound, marks, span), buffer);
            }
            Glyph::Space => {
                (self.word_length, self.opening) = (0, Some(span.end));
                (self.between.waiting, self.between.after_foreign) = (Marks::empty(), false);
            }
            Glyph::Diacritic(marks) if in_word => self.mark(marks, span.end, buffer),
            Glyph::AsciiLength(marks) | Glyph::MetricalSign(marks)
                if in_word && touches_dichronon(buffer.last()) =>
            {
                self.mark(marks, span.end, buffer);
            }
            Glyph::Diacritic(marks) | Glyph::AsciiLength(marks)
                if self.between.look_alike.is_some_and(|latin| latin.end == span.start) =>
            {
                if let Some(latin) = &mut self.between.look_alike {
                    (latin.marks, latin.end) = (latin.marks | (marks - Marks::SUBSCRIPT), span.end);
                }
            }
            Glyph::SpacingDiacritic(_) | Glyph::Apostrophe if in_word => {
                buffer.mark_last(Marks::APOSTROPHE);
                self.word_length = 0;
            }
            Glyph::Diacritic(marks) | Glyph::SpacingDiacritic(marks) => {
                self.between.waiting |= marks
            }
            Glyph::Underdot if in_word => self.mark(Marks::empty(), span.end, buffer),
            Glyph::Dot if self.between.dots >= if self.in_brackets { 1 } else { 2 } => {
                return self.gap(span, buffer);
            }
            Glyph::Dot => {
                self.between.dots += 1;
                if !self.between.empty_bracket {
                    self.pause(buffer);
                }
            }
            Glyph::Punctuation => self.pause(buffer),
            Glyph::Hyphen if in_word && !self.between.hyphen => self.between.hyphen = true,
            Glyph::Hyphen | Glyph::Dash => {
                self.between.dashes += u8::from(self.opening == Some(span.start));
                if self.between.dashes == 3 {
                    return self.gap(span, buffer);
                }
                self.between.hyphen = false;
                self.pause(buffer);
            }
            Glyph::OpenBracket => (self.in_brackets, self.between.empty_bracket) = (true, true),
            Glyph::CloseBracket { is_square } => {
                // A papyrus begins in the middle of the line: ]τροπον
                let is_edge = is_square && !self.in_brackets && buffer.count == buffer.own_start;
                let is_gap = self.between.empty_bracket || self.between.has_estimate || is_edge;
                if is_gap && !self.gap(span, buffer) {
                    return false;
                }
                self.in_brackets = false;
            }
            Glyph::Gap | Glyph::MetricalSign(_) | Glyph::Underdot => return self.gap(span, buffer),
            Glyph::Digit => (self.between.dots, self.between.empty_bracket) = (0, false),
            Glyph::LookAlike(sound, marks) if in_word && buffer.last().end == span.start => {
                return self.letter(Letter::new(sound, marks, span), buffer);
            }
            Glyph::LookAlike(sound, marks) => {
                let Between { after_foreign, empty_bracket, .. } = self.between;
                self.foreign(buffer);
                self.between.has_estimate |= empty_bracket && sound == Sound::Sigma;
                self.between.look_alike = (!after_foreign).then(|| Letter::new(sound, marks, span));
            }
            Glyph::Foreign => self.foreign(buffer),
            _ => {}
        }
        true
    }

    fn letter(&mut self, mut letter: Letter, buffer: &mut Buffer) -> bool {
        if self.word_length >= LONG_WORD {
            let is_safe = !letter.sound.is_vowel() && buffer.last().sound.is_vowel();
            if is_safe || self.word_length >= MAX_WORD - 2 {
                self.break_off(buffer);
            }
        }
        let mut lead = 0;
        if self.word_length == 0 {
            // Two dots are a lacuna only inside a word: πο..τροπον
            if self.between.dots == 2 && self.opening.is_none() {
                self.gap(letter.start..letter.start, buffer);
            }
            if !begin_word(buffer) {
                return false;
            }
            let opening = self.opening.take();
            if let Some(first) = self.between.look_alike.filter(|it| it.end == letter.start) {
                buffer.foreign = buffer.foreign.saturating_sub(1);
                buffer.push(first, 0);
                self.word_length = 1;
            } else {
                lead = opening.map_or(0, |opening| letter.start - opening);
                if letter.has(Marks::CAPITAL) && letter.sound.is_vowel() {
                    letter.marks |= self.between.waiting - Marks::SUBSCRIPT;
                }
            }
        }
        if LOOKS_ABOUT && self.breathing_on > 0 {
            self.breathing_on -= 1;
            letter.marks |= if self.breathing_on == 0 { Marks::ROUGH } else { Marks::empty() };
        }
        (self.between, self.word_length) = (Between::NOTHING, self.word_length + 1);
        buffer.push(Letter { marks: letter.marks - Marks::SUBSCRIPT, ..letter }, lead);
        if letter.has(Marks::SUBSCRIPT) {
            self.mark(Marks::SUBSCRIPT, letter.end, buffer);
        }
        true
    }

    fn foreign(&mut self, buffer: &mut Buffer) {
        buffer.foreign += 1;
        self.word_length = 0;
        let has_estimate = self.between.has_estimate;
        self.between = Between { has_estimate, after_foreign: true, ..Between::NOTHING };
    }

    /// Adds diacritics to the last written letter. A subscript becomes a letter of its own.
    fn mark(&mut self, marks: Marks, end: usize, buffer: &mut Buffer) {
        let has_subscript = buffer.last().has(Marks::SUBSCRIPT);
        let host = buffer.count.saturating_sub(1 + u8::from(has_subscript));
        buffer.add_diacritics(host, marks - Marks::SUBSCRIPT, end);
        if LOOKS_ABOUT && marks.intersects(Marks::CIRCUMFLEX | Marks::MACRON) {
            buffer.lengthen_last(marks);
        }
        let Letter { sound, end, .. } = buffer.letter(host);
        if has_subscript {
            buffer.set_end(host + 1, end);
        } else if marks.contains(Marks::SUBSCRIPT)
            && matches!(sound, Sound::Alpha | Sound::Eta | Sound::Omega)
        {
            buffer.push(Letter::new(Sound::Iota, Marks::SUBSCRIPT, end..end), 0);
            self.word_length += 1;
        }
    }

    fn pause(&mut self, buffer: &mut Buffer) {
        buffer.mark_last(Marks::PAUSE);
        self.word_length = 0;
    }

    fn break_off(&mut self, buffer: &mut Buffer) {
        if core::mem::take(&mut self.word_length) > 0 {
            buffer.mark_last(Marks::CUT);
        }
    }

    /// Records a lacuna as a word of its own. Neighbouring signs make one lacuna.
    fn gap(&mut self, span: Range<usize>, buffer: &mut Buffer) -> bool {
        self.break_off(buffer);
        if buffer.count == 0 || buffer.last().sound != Sound::Gap {
            if !begin_word(buffer) {
                return false;
            }
            buffer.push(Letter::new(Sound::Gap, Marks::empty(), span), 0);
        }
        (self.opening, self.between) = (None, Between::NOTHING);
        true
    }
}

/// Ends the last word, and tells whether another, however long, is sure to fit.
fn begin_word(buffer: &mut Buffer) -> bool {
    buffer.mark_last(Marks::WORD_END);
    usize::from(buffer.count) <= FULL
}
