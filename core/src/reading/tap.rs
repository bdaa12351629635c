//! The word at one place, found without scanning all of a long paragraph.

use core::ops::Range;

use super::word::{Letters, Word};
use crate::letters::Window;
use crate::lines::{Line, Lines};
use crate::lists::Corrections;
use crate::metre::{Choice, Kind};
use crate::page::{Page, Run};
use crate::passage::{Contents, Memory, Scanned};
use crate::result::{Detail, Status};
use crate::scan::{Decider, Decision, RowBuffer, Settings};
use crate::scanner::Scanner;
use crate::style::Style;
use crate::text::Text;
use crate::verse::Verse;

/// So many words fill the first window of a paragraph, which alone decides what it is read as.
const OPENING_WORDS: usize = 32;
/// Windows are found from so many words before a tap. They nearly always come to end at the same
/// words as if they had been found from the start of the paragraph.
const RUN_UP_WORDS: usize = 256;
/// No window reaches so many units beyond a place in it, unless it is mostly in another script.
const WINDOW_UNITS: usize = 1024;

/// A page in which one line is cut short.
struct Shortened<'p> {
    page: &'p Page<'p>,
    kept: Range<usize>,
    next: usize,
}

impl<'p> Lines<'p> for Shortened<'p> {
    fn line(&self, position: usize) -> Option<(Line<'p>, usize)> {
        match position == self.kept.start {
            true => Some((Line::new(Verse::of_page(self.page, self.kept.clone())), self.next)),
            false => self.page.line(position),
        }
    }

    fn before(&self, position: usize) -> Option<usize> {
        self.page.before(position)
    }
}

/// A line that is too long to be a verse, and what its opening shows.
struct Paragraph<'a> {
    /// Its text, after any label.
    span: Range<usize>,
    kind: Kind<'a>,
    status: Status,
    style: Style,
}

impl<'a> Scanner<'a> {
    /// The word that holds an offset of a page, or else ends there. Its lengths have their
    /// probabilities, whatever the scanner's detail.
    ///
    /// A word of verse is just as [`Scanner::for_each_word`] gives it. Of a long paragraph only the
    /// opening and the words about the offset are scanned, so more than 256 words into one a
    /// probability, and very rarely a length, may differ.
    ///
    /// ```
    /// use arsis_core::{Length, Model, Page, Scanner, Scratch};
    ///
    /// let text = "μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος";
    /// let (scanner, mut scratch) = (Scanner::new(Model::embedded()), Scratch::new());
    /// let word = scanner.word_at(&Page::new(text), 26, scratch.memory()).unwrap();
    /// assert_eq!(&text[word.span.clone()], "θεὰ");
    /// let vowel = word.syllables().find_map(|syllable| syllable.vowel).unwrap();
    /// assert_eq!((vowel.length, vowel.basis.name()), (Length::Long, "metre"));
    /// ```
    pub fn word_at(&self, page: &Page, offset: usize, memory: Memory) -> Option<Word<'a>> {
        let mut found = None;
        self.find_word(page, offset, memory, &mut found);
        found
    }

    /// The same into a place that the caller gives, which saves stack.
    #[doc(hidden)]
    pub fn find_word(
        &self,
        page: &Page,
        offset: usize,
        mut memory: Memory,
        found: &mut Option<Word<'a>>,
    ) {
        let start = page.line_start(offset);
        let Some((end, next)) = page.line_end(start) else { return };
        let paragraph = space_from_start(page, start..end, OPENING_WORDS).and_then(|cut| {
            self.paragraph(&Shortened { page, kept: start..cut, next }, end, memory.reborrow())
        });
        if let Some(paragraph) = &paragraph {
            return self.find_in_paragraph(page, paragraph, offset, memory, found);
        }
        let scanner = self.with_detail(Detail::Certainty);
        scanner.scan_passage(&page, start..start + 1, Contents::Syllables, memory, &mut |it| {
            if let Some((letters, start)) = nearest(it.words(), offset) {
                let word = found.insert(Word::blank(self.choice.kind(it.row.kind), it.status()));
                word.fill(&letters, it.rows, start);
            }
        });
    }

    /// The line that ends at `end`, if its opening shows that the rest can be read in any order.
    #[inline(never)]
    fn paragraph(&self, lines: &Shortened, end: usize, memory: Memory) -> Option<Paragraph<'a>> {
        let (start, mut found) = (lines.kept.start, None);
        let mut note = |it: &Scanned| {
            if let [part] = it.text.parts()
                && !it.is_last
                && it.cola().is_empty()
                && it.text.verse().before.is_empty()
            {
                let (span, kind) =
                    (start + part.place.span.start..end, self.choice.kind(it.row.kind));
                found = Some(Paragraph { span, kind, status: it.status(), style: *it.style });
            }
        };
        let scanner = self.with_detail(Detail::Weights);
        scanner.scan_passage(lines, start..start + 1, Contents::Weights, memory, &mut note);
        // A correction counts its letters from the start, and a hyphen needs the next line.
        found.filter(|Paragraph { span, .. }| {
            let last_run = lines.page.run_before(end).map(|run| run.text.slice(0..end - run.start));
            let is_corrected =
                |it: Corrections| it.find(&Verse::of_page(lines.page, span.clone())).is_some();
            !last_run.is_some_and(Text::ends_in_hyphen)
                && !self.corrections.is_some_and(is_corrected)
        })
    }

    #[inline(never)]
    fn find_in_paragraph(
        &self,
        page: &Page,
        paragraph: &Paragraph<'a>,
        offset: usize,
        memory: Memory,
        found: &mut Option<Word<'a>>,
    ) {
        let Paragraph { ref span, kind, status, style } = *paragraph;
        let (backend, state) = (self.backend, memory.spare);
        let choice = match kind {
            Kind::Prose => Choice::Prose,
            Kind::Lyric => Choice::Lyric,
            Kind::Metre(metre) => Choice::Among(core::slice::from_ref(metre)),
        };
        let settings = Settings { choice, detail: Detail::Certainty, ..self.settings() };
        // The text from one place, as far as the window about another can reach.
        let text = |start: usize, near: usize| {
            let rest = near.max(start).saturating_add(WINDOW_UNITS)..span.end;
            Verse::of_page(page, start..space_from_start(page, rest, 0).unwrap_or(span.end))
        };
        // Beta Code cannot be read from the middle, where its font is unknown.
        let is_unicode =
            |&at: &usize| !matches!(page.run_at(at).map(|it| it.text), Some(Text::Beta(_)));
        let run_up =
            space_from_end(page, span.start..offset.min(span.end), RUN_UP_WORDS).filter(is_unicode);
        let mut verse = text(span.start, if run_up.is_some() { span.start } else { offset });
        state.read(&verse, Some(&self.model), backend, &mut memory.workspace.viable);
        state.style = style;
        let start = run_up.unwrap_or(span.start);
        let is_first =
            run_up.is_none() && !is_beyond(&state.lattice.window, offset.saturating_sub(start));
        if !is_first {
            let settings = Settings { detail: Detail::Weights, ..settings };
            match kind {
                Kind::Prose => state.decision = Decision::prose(status),
                _ => Decider::new(settings, state, memory.workspace).decide(),
            }
            if run_up.is_some() {
                verse = text(start, offset);
                state.read(&verse, None, backend, &mut memory.workspace.viable);
            }
            while is_beyond(&state.lattice.window, offset - start) && state.move_on(&verse, backend)
            {
            }
            state.doubts.proved = [0; 2];
        }
        self.bind(&mut state.lattice, &verse, None);
        let mut decider = Decider::new(settings, state, memory.workspace);
        match is_first {
            true => decider.decide(),
            false => decider.resume(),
        }
        let mut rows = RowBuffer::EMPTY;
        decider.describe(Contents::Syllables, &mut rows);
        let words = Letters::all(&decider.verse.lattice.window).map(|it| {
            let own_start = start + it.span.start;
            (it, own_start)
        });
        if let Some((letters, start)) = nearest(words, offset) {
            found.insert(Word::blank(kind, status)).fill(&letters, rows.all(), start);
        }
    }
}

/// The offset of the space in a span of a page that has `count` others before it.
fn space_from_start(page: &Page, mut span: Range<usize>, mut count: usize) -> Option<usize> {
    loop {
        let run = page.run_at(span.start).filter(|_| !span.is_empty())?;
        let end = span.end.min(run.start + run.text.len());
        let found = counted_space(run, span.start..end, &mut count);
        if found.is_some() {
            return found;
        }
        span.start = end;
    }
}

/// That of the one that has `count` others after it.
fn space_from_end(page: &Page, mut span: Range<usize>, mut count: usize) -> Option<usize> {
    loop {
        let run = page.run_before(span.end).filter(|_| !span.is_empty())?;
        let start = span.start.max(run.start);
        let found = counted_space(run, (start..span.end).rev(), &mut count);
        if found.is_some() {
            return found;
        }
        span.end = start;
    }
}

/// The space among some offsets at which `count` runs out.
#[cfg_attr(speed, inline(always))]
fn counted_space(
    run: Run,
    mut offsets: impl Iterator<Item = usize>,
    count: &mut usize,
) -> Option<usize> {
    offsets.find(|offset| {
        let is_space = run.text.unit(offset - run.start) == Some(b' '.into());
        count.checked_sub(is_space.into()).map(|left| *count = left).is_none()
    })
}

/// Whether an offset of a verse is at or after the first letter that a later window has.
fn is_beyond(window: &Window, offset: usize) -> bool {
    !window.is_last() && window.buffer.letter(window.own.end).start <= offset
}

/// Of some words and their offsets, the one that holds `offset`, or else ends there.
fn nearest(
    words: impl Iterator<Item = (Letters, usize)>,
    offset: usize,
) -> Option<(Letters, usize)> {
    words.filter(|(letters, start)| (*start..=start + letters.span.len()).contains(&offset)).last()
}
