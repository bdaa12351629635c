//! The one pass over the characters, which gathers them into letters and words.

use core::ops::Range;

use super::glyph::Glyph;
use super::{Letter, MAX_WORD, Marks, Sound, Window, plain};
use crate::table::IS_SMALL_MACHINE;
use crate::{Text, Verse};

/// From this length on, a run of letters is divided where no syllable is harmed.
pub(super) const LONG_WORD: usize = MAX_WORD - 6;

/// The parts of a verse, in the order of reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Part {
    Before,
    Run(usize),
    After,
    Done,
}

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
pub(super) struct Reader {
    part: Part,
    /// The offset within the part, and that of the part within the verse.
    offset: usize,
    base: usize,
    /// How many letters the open word has; zero between words.
    word_length: usize,
    /// The offset after the last space since a letter.
    opening: Option<usize>,
    in_brackets: bool,
    between: Between,
}

impl Reader {
    pub const fn new() -> Self {
        Self {
            part: Part::Before,
            offset: 0,
            base: 0,
            word_length: 0,
            opening: None,
            in_brackets: false,
            between: Between::NOTHING,
        }
    }

    /// Reads until the verse ends or the window is full.
    #[inline]
    pub fn read(&mut self, verse: &Verse, window: &mut Window) {
        let mut is_opening = self.part == Part::Before && verse.before.is_empty();
        loop {
            match self.part {
                Part::Before => {
                    self.read_context(verse.before, verse.before.tail(), window);
                    self.end_line(window);
                    window.own.start = window.letter_count;
                    self.part = Part::Run(0);
                }
                Part::Run(index) => match verse.run(index) {
                    Some(run) if !self.read_run(run, core::mem::take(&mut is_opening), window) => {
                        return;
                    }
                    Some(_) => self.part = Part::Run(index + 1),
                    None => self.part = Part::After,
                },
                Part::After => {
                    // The papyrus breaks off: πολύτρ[
                    if self.between.empty_bracket {
                        self.gap(self.base..self.base, window);
                    }
                    self.end_line(window);
                    window.verse_end = Some(window.letter_count);
                    self.read_context(verse.after, 0, window);
                    if self.between.hyphen {
                        window.last_letter().marks |= Marks::CUT;
                    }
                    self.part = Part::Done;
                }
                Part::Done => return,
            }
        }
    }

    /// Returns whether the run was read to its end.
    #[inline(always)]
    fn read_run(&mut self, run: Text, is_opening: bool, window: &mut Window) -> bool {
        let base = self.base;
        // A microcontroller saves the quick way's tables.
        let quick = match run {
            Text::Utf8(text) if !IS_SMALL_MACHINE => Some(text),
            _ => None,
        };
        if let Some(text) = quick
            && is_opening
        {
            self.read_first_plain(text, window);
        }
        loop {
            let mut is_plain_next = false;
            let stop = run.feed(
                self.offset,
                #[inline(always)]
                |character, span| {
                    let glyph = Glyph::of(character);
                    let is_taken = self.take(glyph, base + span.start..base + span.end, window);
                    if let Some(text) = quick
                        && is_taken
                    {
                        self.offset = span.end;
                        is_plain_next = matches!(glyph, Glyph::Letter(..))
                            || text.as_bytes().get(span.end) == Some(&b' ');
                    }
                    is_taken && !is_plain_next
                },
            );
            match (stop, quick) {
                (Some(_), Some(text)) if is_plain_next => self.read_plain(text, window),
                (Some(stop), _) => {
                    self.offset = stop;
                    return false;
                }
                (None, _) => {
                    (self.offset, self.base) = (0, base + run.len());
                    return true;
                }
            }
        }
    }

    /// Reads the plain letters that follow a letter, or that begin with a space.
    #[inline(always)]
    fn read_plain(&mut self, text: &str, window: &mut Window) {
        let slots = window.free_slots();
        let stretch = plain::read(text, self.offset, self.base, self.word_length, slots);
        self.offset = stretch.end;
        window.letter_count += stretch.letters as u8;
        window.word_count += stretch.words;
        self.word_length = stretch.word_length;
        if stretch.letters > 0 {
            (self.between, self.opening) = (Between::NOTHING, None);
        }
    }

    /// Reads those that open a verse, with or without a space.
    #[inline(always)]
    fn read_first_plain(&mut self, text: &str, window: &mut Window) {
        self.read_plain(text, window);
        let first = &mut window.letters[0usize];
        if window.letter_count > 0 && !first.starts_word() {
            first.marks |= Marks::WORD_START;
            window.word_count += 1;
        }
    }

    /// Reads a little of a neighbour. Its letters get empty spans at the verse's edge.
    #[inline]
    fn read_context(&mut self, text: Text, from: usize, window: &mut Window) {
        if !text.is_empty() {
            *self = self.with_context(text, from, window);
        }
    }

    #[cold]
    fn with_context(mut self, text: Text, from: usize, window: &mut Window) -> Self {
        let (edge, foreign) = (self.base, window.foreign);
        text.feed(from, |character, span| {
            span.start - from < 64 && self.take(Glyph::of(character), edge..edge, window)
        });
        window.foreign = foreign;
        self
    }

    /// A line end parts words, unless a hyphen stands before it.
    #[inline(always)]
    fn end_line(&mut self, window: &mut Window) {
        self.word_length = if self.between.hyphen { window.last_word_length() } else { 0 };
        self.opening = None;
    }

    /// Takes one character, or refuses it if it begins a word for which there is no room.
    #[inline(always)]
    fn take(&mut self, glyph: Glyph, span: Range<usize>, window: &mut Window) -> bool {
        match glyph {
            Glyph::Letter(sound, marks) => self.letter(sound, marks, span, window),
            Glyph::Space => {
                self.word_length = 0;
                self.opening = Some(span.end);
                (self.between.waiting, self.between.after_foreign) = (Marks::empty(), false);
                true
            }
            glyph => self.sign(glyph, span, window),
        }
    }

    /// Takes a character that is neither a letter nor a space.
    #[inline(never)]
    fn sign(&mut self, glyph: Glyph, span: Range<usize>, window: &mut Window) -> bool {
        let in_word = self.word_length > 0;
        match glyph {
            Glyph::Diacritic(marks) if in_word => self.mark(marks, span.end, window),
            Glyph::AsciiLength(marks) | Glyph::MetricalSign(marks)
                if in_word && Self::touches_dichronon(span.start, window) =>
            {
                self.mark(marks, span.end, window);
            }
            Glyph::Diacritic(marks) | Glyph::AsciiLength(marks)
                if self.between.look_alike.is_some_and(|latin| latin.end == span.start) =>
            {
                if let Some(latin) = &mut self.between.look_alike {
                    (latin.marks, latin.end) = (latin.marks | (marks - Marks::SUBSCRIPT), span.end);
                }
            }
            Glyph::SpacingDiacritic(_) | Glyph::Apostrophe if in_word => {
                window.last_letter().marks |= Marks::APOSTROPHE;
                self.word_length = 0;
            }
            Glyph::Diacritic(marks) | Glyph::SpacingDiacritic(marks) => {
                self.between.waiting |= marks
            }
            Glyph::Underdot if in_word => self.mark(Marks::empty(), span.end, window),
            Glyph::Dot if self.between.dots >= if self.in_brackets { 1 } else { 2 } => {
                return self.gap(span, window);
            }
            Glyph::Dot => {
                self.between.dots += 1;
                if !self.between.empty_bracket {
                    self.pause(window);
                }
            }
            Glyph::Punctuation => self.pause(window),
            Glyph::Hyphen if in_word && !self.between.hyphen => self.between.hyphen = true,
            Glyph::Hyphen | Glyph::Dash => {
                self.between.dashes += u8::from(self.opening == Some(span.start));
                if self.between.dashes == 3 {
                    return self.gap(span, window);
                }
                self.between.hyphen = false;
                self.pause(window);
            }
            Glyph::OpenBracket => (self.in_brackets, self.between.empty_bracket) = (true, true),
            Glyph::CloseBracket { is_square } => {
                // A papyrus begins in the middle of the line: ]τροπον
                let is_edge =
                    is_square && !self.in_brackets && window.letter_count == window.own.start;
                let is_gap = self.between.empty_bracket || self.between.has_estimate || is_edge;
                if is_gap && !self.gap(span, window) {
                    return false;
                }
                self.in_brackets = false;
            }
            Glyph::Gap | Glyph::MetricalSign(_) | Glyph::Underdot => return self.gap(span, window),
            Glyph::Digit => (self.between.dots, self.between.empty_bracket) = (0, false),
            Glyph::LookAlike(sound, marks) if in_word && window.last_letter().end == span.start => {
                return self.letter(sound, marks, span, window);
            }
            Glyph::LookAlike(sound, marks) => {
                let Between { after_foreign, empty_bracket, .. } = self.between;
                self.foreign(window);
                self.between.has_estimate |= empty_bracket && sound == Sound::Sigma;
                self.between.look_alike = (!after_foreign).then(|| Letter::new(sound, marks, span));
            }
            Glyph::Foreign => self.foreign(window),
            _ => {}
        }
        true
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn letter(
        &mut self,
        sound: Sound,
        mut marks: Marks,
        span: Range<usize>,
        window: &mut Window,
    ) -> bool {
        if self.word_length >= LONG_WORD {
            let safe = !sound.is_vowel() && window.last_letter().sound.is_vowel();
            if safe || self.word_length >= MAX_WORD - 2 {
                self.break_off(window);
            }
        }
        let mut lead = 0;
        if self.word_length == 0 {
            // Two dots are a lacuna only inside a word: πο..τροπον
            if self.between.dots == 2 && self.opening.is_none() {
                self.gap(span.start..span.start, window);
            }
            if !window.has_room() {
                return false;
            }
            if self.between.look_alike.is_some_and(|latin| latin.end == span.start) {
                return self.begin_with_look_alike(Letter::new(sound, marks, span), window);
            }
            window.word_count += 1;
            lead = self
                .opening
                .take()
                .and_then(|opening| u8::try_from(span.start - opening).ok())
                .unwrap_or(0);
            marks |= Marks::WORD_START;
            if marks.contains(Marks::CAPITAL) && sound.is_vowel() {
                marks |= self.between.waiting - Marks::SUBSCRIPT;
            }
        }
        self.append(Letter { lead, ..Letter::new(sound, marks, span) }, window);
        true
    }

    #[cold]
    fn begin_with_look_alike(&mut self, second: Letter, window: &mut Window) -> bool {
        if let Some(first) = self.between.look_alike.take() {
            window.foreign = window.foreign.saturating_sub(1);
            window.word_count += 1;
            window.push(Letter { marks: first.marks | Marks::WORD_START, ..first });
            (self.word_length, self.opening) = (1, None);
        }
        self.append(second, window);
        true
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn append(&mut self, letter: Letter, window: &mut Window) {
        self.between = Between::NOTHING;
        self.word_length += 1;
        window.push(Letter { marks: letter.marks - Marks::SUBSCRIPT, ..letter });
        if letter.has(Marks::SUBSCRIPT) {
            self.mark(Marks::SUBSCRIPT, letter.end, window);
        }
    }

    fn foreign(&mut self, window: &mut Window) {
        window.foreign += 1;
        self.word_length = 0;
        let has_estimate = self.between.has_estimate;
        self.between = Between { has_estimate, after_foreign: true, ..Between::NOTHING };
    }

    /// Adds diacritics to the last written letter. A subscript becomes a letter of its own.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn mark(&mut self, marks: Marks, end: usize, window: &mut Window) {
        let has_subscript = window.last_letter().has(Marks::SUBSCRIPT);
        let host =
            &mut window.letters[window.letter_count.saturating_sub(1 + u8::from(has_subscript))];
        host.marks |= marks - Marks::SUBSCRIPT;
        host.end = end;
        let iota = Letter::new(Sound::Iota, Marks::SUBSCRIPT, end..end);
        if has_subscript {
            *window.last_letter() = iota;
        } else if marks.contains(Marks::SUBSCRIPT)
            && matches!(host.sound, Sound::Alpha | Sound::Eta | Sound::Omega)
        {
            window.push(iota);
            self.word_length += 1;
        }
    }

    #[inline(always)]
    fn touches_dichronon(offset: usize, window: &mut Window) -> bool {
        let last = window.last_letter();
        last.sound.is_dichronon() && last.end == offset
    }

    #[inline(always)]
    fn pause(&mut self, window: &mut Window) {
        window.last_letter().marks |= Marks::PAUSE;
        self.word_length = 0;
    }

    #[inline(always)]
    fn break_off(&mut self, window: &mut Window) {
        if self.word_length > 0 {
            window.last_letter().marks |= Marks::CUT;
        }
        self.word_length = 0;
    }

    /// Records a lacuna as a word of its own. Neighbouring signs make one lacuna.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn gap(&mut self, span: Range<usize>, window: &mut Window) -> bool {
        self.break_off(window);
        if window.letter_count == 0 || window.last_letter().sound != Sound::Gap {
            if !window.has_room() {
                return false;
            }
            window.word_count += 1;
            window.push(Letter::new(Sound::Gap, Marks::WORD_START, span));
        }
        self.opening = None;
        self.between = Between::NOTHING;
        true
    }
}
