//! A verse as it is found among lines, which may have labels or share it between them.

use core::ops::Range;

use super::cache::Cache;
use crate::labels::{self, Label};
use crate::lines::{FilledLine, Hints, Layout, Line, Lines, Opening};
use crate::text::Text;
use crate::verse::{Piece, Verse};

/// The most parts of one verse. Any later name in the same line is taken for its text.
const MAX_PARTS: usize = if cfg!(feature = "pasted") { 8 } else { 1 };

/// A span of a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// The line's position.
    pub line: usize,
    /// The span.
    pub span: Range<usize>,
}

/// A stretch of a line that is some or all of a verse.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    /// Where it stands.
    pub place: Place,
    /// The name that stands before it.
    pub speaker: Option<Place>,
}

/// The lines, and what may stand in them.
#[derive(Clone, Copy)]
pub struct Source<'s, 'a> {
    pub lines: &'s dyn Lines<'a>,
    pub layout: Layout,
}

impl Source<'_, '_> {
    /// Whether all that `layout` speaks of may stand in the lines.
    #[cfg_attr(speed, inline(always))]
    pub fn allows(self, layout: Layout) -> bool {
        cfg!(feature = "pasted") && (self.layout == layout || self.layout == Layout::Pasted)
    }
}

/// The text of one verse, and where it was found.
#[derive(Clone, Debug)]
pub struct VerseText<'a> {
    /// Its first line, with the neighbours that the verse has.
    pub(super) line: Line<'a>,
    parts: heapless::Vec<Part, MAX_PARTS>,
    /// The same as text, unless the verse is simply its line.
    pieces: heapless::Vec<Piece<'a>, MAX_PARTS>,
    number: Option<Place>,
    pub(super) is_redivided: bool,
    is_second: bool,
    /// Whether anything has been passed over in its first line, or before that.
    pub(super) is_labelled: bool,
}

impl<'a> VerseText<'a> {
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn new() -> Self {
        Self {
            line: Line::new(""),
            parts: heapless::Vec::new(),
            pieces: heapless::Vec::new(),
            number: None,
            is_redivided: false,
            is_second: false,
            is_labelled: false,
        }
    }

    /// The verse: its parts, with a space between each two. Spans of syllables are of this.
    #[cfg_attr(speed, inline(always))]
    pub fn verse(&self) -> Verse<'_> {
        self.line.verse.of_pieces(&self.pieces)
    }

    /// Its parts, in order. Most verses have one.
    #[cfg_attr(speed, inline(always))]
    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// The position of its line, if it is simply all of that.
    #[cfg_attr(speed, inline(always))]
    pub fn whole_line(&self) -> Option<usize> {
        self.parts.first().filter(|_| self.pieces.is_empty()).map(|part| part.place.line)
    }

    /// The positions from its first line to its last.
    #[cfg_attr(speed, inline(always))]
    pub fn lines(&self) -> Range<usize> {
        let line = |part: Option<&Part>| part.map_or(0, |part| part.place.line);
        line(self.parts.first())..line(self.parts.last()) + 1
    }

    /// The number that is printed with it.
    pub fn number(&self) -> Option<&Place> {
        self.number.as_ref()
    }

    /// What begins with it.
    #[cfg_attr(speed, inline(always))]
    pub const fn opens(&self) -> Opening {
        self.line.opens
    }

    /// Whether its lines did not scan as they stood, and were joined or divided anew.
    pub const fn is_redivided(&self) -> bool {
        self.is_redivided
    }

    /// Whether it is the second of two verses that its lines were cut into.
    pub const fn is_second(&self) -> bool {
        self.is_second
    }

    /// Where a span of the verse stands, if it lies in one line.
    pub fn place(&self, span: Range<usize>) -> Option<Place> {
        let [(first, start), (last, end)] =
            [self.part_at(span.start)?, self.part_at(span.end.max(span.start + 1) - 1)?];
        let span = span.start - start + first.span.start..span.end - end + last.span.start;
        (first.line == last.line).then_some(Place { line: first.line, span })
    }

    /// The part that holds an offset of the verse, and the offset at which that part begins.
    #[cfg_attr(speed, inline(always))]
    pub(super) fn part_at(&self, offset: usize) -> Option<(&Place, usize)> {
        let (mut found, mut start) = (None, 0);
        for Part { place, .. } in &self.parts {
            found = if start <= offset { Some((place, start)) } else { found };
            start += place.span.len() + 1;
        }
        found
    }

    /// Whether another speaker takes over with it.
    #[cfg_attr(speed, inline(always))]
    pub(super) fn is_turn(&self) -> bool {
        self.line.hints.contains(Hints::TURN)
            || self.parts.first().is_some_and(|it| it.speaker.is_some())
    }

    #[cfg_attr(speed, inline(always))]
    pub(super) fn clear(&mut self) {
        self.parts.clear();
        self.pieces.clear();
        (self.number, self.is_redivided, self.is_second, self.is_labelled) =
            (None, false, false, false);
    }

    /// Becomes the first line from `position` on that has verse in it. Returns the position after.
    #[cfg_attr(speed, inline(always))]
    pub(super) fn find(
        &mut self,
        source: Source<'_, 'a>,
        position: usize,
        cache: &mut Cache,
    ) -> Option<usize> {
        self.clear();
        let found = FilledLine::from(source.lines, position)?;
        self.line = found.line;
        if source.allows(Layout::Pasted) && !labels::is_plain(&found.line.verse) {
            let next = self.add(source, position, cache);
            if matches!(self.parts(), [Part { place, speaker: None }] if place.span.len() == self.line.verse.len())
            {
                self.pieces.clear();
            }
            self.is_labelled = self.whole_line() != Some(found.position);
            return next;
        }
        let place = Place { line: found.position, span: 0..found.line.verse.len() };
        self.parts.push(Part { place, speaker: None }).ok().map(|()| found.next)
    }

    /// Adds the next such line, if there is room for it.
    #[inline(never)]
    pub(super) fn add(
        &mut self,
        source: Source<'_, 'a>,
        mut position: usize,
        cache: &mut Cache,
    ) -> Option<usize> {
        let (known, mut opens, mut speaker) = (self.parts.len(), Opening::Nothing, None);
        while self.parts.len() == known && !self.parts.is_full() {
            let found = FilledLine::from(source.lines, position)?;
            (opens, position) = (opens.max(found.line.opens), found.next);
            if known == 0 {
                self.line = Line { opens, ..found.line };
            } else if cfg!(feature = "pasted") {
                self.line.verse.after = found.line.verse.after;
            }
            let mut take = |label, span: Range<usize>| {
                let place = Place { line: found.position, span: span.clone() };
                match label {
                    Label::Number if known == 0 => self.number = Some(place),
                    Label::Number => {}
                    Label::Speaker => speaker = Some(place),
                    Label::Verse => self.push(
                        Part { place, speaker: speaker.take() },
                        found.line.verse.piece(span),
                    ),
                }
            };
            match source.allows(Layout::Pasted) && !labels::is_plain(&found.line.verse) {
                true => labels::examine(source.lines, &found, cache.spare_lattice(), take),
                false => take(Label::Verse, 0..found.line.verse.len()),
            }
        }
        (self.parts.len() > known).then_some(position)
    }

    fn push(&mut self, part: Part, piece: Piece<'a>) {
        let end = piece.span.end;
        if (self.parts.push(part).is_err() | self.pieces.push(piece).is_err())
            && let (Some(part), Some(piece)) = (self.parts.last_mut(), self.pieces.last_mut())
        {
            (part.place.span.end, piece.span.end) = (end, end);
        }
    }

    /// The spans before and after each space at which a word begins.
    pub(super) fn halves<'v>(
        verse: &'v Verse<'v>,
    ) -> impl Iterator<Item = [Range<usize>; 2]> + use<'v> {
        let (length, mut last) = (verse.len(), '\0');
        // These belong to the word before, even after a space.
        let is_closing =
            |it| matches!(it, ' ' | ';' | ':' | '!' | '?' | '·' | ',' | '.' | '»' | '–' | '—');
        let words = verse
            .chars_from(0)
            .filter(move |&(it, _)| core::mem::replace(&mut last, it) == ' ' && !is_closing(it));
        words.map(move |(_, start)| [0..start - 1, start..length])
    }

    /// Keeps only a span of a verse that has several parts.
    #[inline(never)]
    pub(super) fn keep(&mut self, span: Range<usize>) {
        let mut start = 0;
        for (Part { place, speaker }, piece) in self.parts.iter_mut().zip(&mut self.pieces) {
            let (base, length) = (place.span.start, place.span.len());
            let clip = |offset: usize| base + offset.saturating_sub(start).min(length);
            place.span = clip(span.start)..clip(span.end);
            piece.span = place.span.clone();
            speaker.take_if(|_| start < span.start);
            start += length + 1;
        }
        self.parts.retain(|part| !part.place.span.is_empty());
        self.pieces.retain(|piece| !piece.span.is_empty());
        if span.start > 0 {
            (self.number, self.line.opens, self.is_second) = (None, Opening::Nothing, true);
            self.line.verse.before = Text::EMPTY;
        } else {
            self.line.verse.after = Text::EMPTY;
        }
    }

    /// Joins it to the lines that are found from these positions, where a hyphen divides a word. A
    /// neighbour that the caller has given stays.
    #[inline(never)]
    pub(super) fn link(
        &mut self,
        source: Source<'_, 'a>,
        before: Option<usize>,
        after: Option<usize>,
        cache: &mut Cache,
    ) {
        let (Line { verse, first_pass, .. }, mut other) = (&mut self.line, Self::new());
        let (before, after) =
            (before.filter(|_| verse.before.is_empty()), after.filter(|_| verse.after.is_empty()));
        if before.and_then(|position| other.add(source, position, cache)).is_some() {
            verse.before =
                other.pieces.last().and_then(|it| it.runs().last()).unwrap_or(verse.before);
        }
        other.clear();
        if after.and_then(|position| other.add(source, position, cache)).is_some()
            && other.opens() != Opening::Poem
        {
            verse.after =
                other.pieces.first().and_then(|it| it.runs().next()).unwrap_or(verse.after);
        }
        *first_pass = None;
    }
}
