//! One verse: its text, its neighbours, and what the caller knows of it.

use core::ops::Range;

use crate::licence::Licence;
#[cfg(feature = "pages")]
use crate::page::Page;
use crate::quantity::{Length, Weight};
use crate::runs::{RunList, Runs};
use crate::text::Text;

/// What a caller knows about one vowel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Constraint {
    /// The offset of the vowel, or of the first letter of a diphthong.
    pub at: usize,
    /// What must hold there.
    pub demand: Demand,
}

/// What a [`Constraint`] demands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demand {
    /// The ambiguous vowel has this length. A mark in the text itself takes precedence.
    Length(Length),
    /// The vowel's syllable has this weight.
    Weight(Weight),
    /// The vowel's syllable uses this licence. Where two vowels join, name the first.
    Licence(Licence),
    /// The vowel's syllable does not use this licence.
    NoLicence(Licence),
}

#[derive(Clone, Copy, Debug)]
enum Storage<'a> {
    List(RunList<'a>),
    /// From one offset of a page to another.
    #[cfg(feature = "pages")]
    Page(&'a Page<'a>, [u32; 2]),
}

impl<'a> Storage<'a> {
    #[cfg_attr(speed, inline(always))]
    fn run(self, index: usize) -> Option<Text<'a>> {
        match self {
            Self::List(runs) => runs.run(index),
            #[cfg(feature = "pages")]
            Self::Page(page, [start, end]) => page.run_within(start as usize..end as usize, index),
        }
    }
}

/// A span of a line, which is some or all of a verse.
#[derive(Clone, Debug)]
pub(crate) struct Piece<'a> {
    runs: Storage<'a>,
    constraints: &'a [Constraint],
    pub span: Range<usize>,
}

/// A place between two runs of a verse.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cursor {
    piece: usize,
    run: usize,
    /// The run's offset in its line.
    offset: usize,
}

impl<'a> Piece<'a> {
    /// The runs that it has some of, each cut to that.
    pub fn runs(&self) -> impl Iterator<Item = Text<'a>> {
        let mut cursor = Cursor::START;
        core::iter::from_fn(move || self.run_after(&mut cursor))
    }

    fn run_after(&self, cursor: &mut Cursor) -> Option<Text<'a>> {
        let Self { runs, span, .. } = self;
        loop {
            let (run, start) =
                (runs.run(cursor.run).filter(|_| cursor.offset < span.end)?, cursor.offset);
            (cursor.run, cursor.offset) = (cursor.run + 1, start + run.len());
            if span.start < cursor.offset {
                return Some(
                    run.slice(span.start.saturating_sub(start)..run.len().min(span.end - start)),
                );
            }
        }
    }
}

impl Cursor {
    pub const START: Self = Self { piece: 0, run: 0, offset: 0 };
}

/// A verse, or a stretch of prose of any length below 4 GiB.
///
/// ```
/// use arsis_core::{Text, Verse};
///
/// // Markup splits a word, and the verse's last word runs on into the next line.
/// let runs = [Text::from("Δῖον πόρ"), Text::from("τιν ὑπερ-")];
/// let verse = Verse::from_runs(&runs).followed_by("πόντιον τιμάορ’");
/// assert_eq!(verse.locate(runs[0].len() + 2), (1, 2));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Verse<'a> {
    runs: Storage<'a>,
    constraints: &'a [Constraint],
    /// If there are any they are the text, with a space between each two.
    pieces: &'a [Piece<'a>],
    pub(crate) before: Text<'a>,
    pub(crate) after: Text<'a>,
}

impl<'a> Verse<'a> {
    /// A verse in one piece.
    #[inline]
    pub const fn new(text: Text<'a>) -> Self {
        let (before, after) = (Text::EMPTY, Text::EMPTY);
        Self {
            runs: Storage::List(RunList::One(text)),
            constraints: &[],
            pieces: &[],
            before,
            after,
        }
    }

    /// A verse in several runs, read as if joined with nothing between them. Offsets count through
    /// the runs in order; [`Verse::locate`] names the run.
    pub const fn from_runs(runs: &'a [Text<'a>]) -> Self {
        Self { runs: Storage::List(RunList::Several(runs)), ..Self::new(Text::EMPTY) }
    }

    /// The same, for runs that are not in a slice.
    pub const fn from_host(runs: &'a dyn Runs) -> Self {
        Self { runs: Storage::List(RunList::Host(runs)), ..Self::new(Text::EMPTY) }
    }

    /// A span of a page.
    #[cfg(feature = "pages")]
    pub(crate) fn of_page(page: &'a Page<'a>, span: Range<usize>) -> Self {
        let runs = Storage::Page(page, [span.start as u32, span.end as u32]);
        match runs.run(1) {
            Some(_) => Self { runs, ..Self::new(Text::EMPTY) },
            None => Self::new(runs.run(0).unwrap_or(Text::EMPTY).checked()),
        }
    }

    /// Gives the text that runs on into this verse. If it ends in a hyphen, so does its last word.
    pub fn preceded_by(self, text: impl Into<Text<'a>>) -> Self {
        Self { before: text.into(), ..self }
    }

    /// Gives the text that this verse runs on into, so that the last syllable is weighed with it.
    pub fn followed_by(self, text: impl Into<Text<'a>>) -> Self {
        Self { after: text.into(), ..self }
    }

    /// Joins the verse to the lines about it, but only where a hyphen divides a word.
    #[doc(hidden)]
    pub fn between(self, before: &Self, after: &Self) -> Self {
        Self {
            before: before.hyphenated_run().unwrap_or(self.before),
            after: self.hyphenated_run().and_then(|_| after.runs().next()).unwrap_or(self.after),
            ..self
        }
    }

    /// Binds the scansion. The constraints must be in the order of their offsets. One that no
    /// reading of its syllable can meet is ignored.
    pub const fn constrained(self, constraints: &'a [Constraint]) -> Self {
        Self { constraints, ..self }
    }

    /// The length of all runs together.
    #[inline]
    pub fn len(&self) -> usize {
        self.only_run().map_or_else(|| self.runs().map(Text::len).sum(), Text::len)
    }

    /// Whether there is no text.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The run that holds `offset`, and the offset within it. The verse's end is in its last run.
    #[inline]
    pub fn locate(&self, offset: usize) -> (usize, usize) {
        if self.only_run().is_some() {
            return (0, offset);
        }
        let (mut found, mut start) = ((0, offset), 0);
        for (index, run) in self.runs().enumerate() {
            found = (index, offset - start);
            start += run.len();
            if offset < start {
                break;
            }
        }
        found
    }

    /// The run at `index`.
    #[inline]
    pub fn run(&self, index: usize) -> Option<Text<'a>> {
        if self.pieces.is_empty() { self.runs.run(index) } else { self.runs().nth(index) }
    }

    /// The runs, in order.
    #[inline]
    pub fn runs(&self) -> impl Iterator<Item = Text<'a>> {
        let mut cursor = Cursor::START;
        core::iter::from_fn(move || self.run_after(&mut cursor))
    }

    /// The characters as they are written from `offset` on, each with its offset.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn chars_from(&self, mut offset: usize) -> impl Iterator<Item = (char, usize)> {
        let (mut runs, mut run, mut base) = (self.runs(), Text::EMPTY, 0);
        core::iter::from_fn(move || {
            loop {
                while offset - base >= run.len() {
                    (base, run) = (base + run.len(), runs.next()?);
                }
                let found = run.chars_from(offset - base).next();
                let start = offset;
                offset += found.as_ref().map_or(1, |(_, span)| span.len());
                if let Some((character, _)) = found {
                    return Some((character, start));
                }
            }
        })
    }

    /// Whether there is nothing but white space.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn is_blank(&self) -> bool {
        if let Some(run) = self.only_run() {
            run.is_blank()
        } else {
            self.runs().all(Text::is_blank)
        }
    }

    /// The text, if it is all in one place.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn only_run(&self) -> Option<Text<'a>> {
        if let (Storage::List(RunList::One(text)), []) = (self.runs, self.pieces) {
            Some(text)
        } else {
            None
        }
    }

    /// The next run, which the cursor passes.
    #[inline(never)]
    pub(crate) fn run_after(&self, cursor: &mut Cursor) -> Option<Text<'a>> {
        if self.pieces.is_empty() {
            cursor.run += 1;
            return self.runs.run(cursor.run - 1);
        }
        if let Some(run) = self.pieces.get(cursor.piece)?.run_after(cursor) {
            return Some(run);
        }
        *cursor = Cursor { piece: cursor.piece + 1, ..Cursor::START };
        self.pieces.get(cursor.piece).map(|_| Text::Utf8(" "))
    }

    /// The last run, if it ends in a hyphen.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn hyphenated_run(&self) -> Option<Text<'a>> {
        self.only_run().or_else(|| self.runs().last()).filter(|run| run.ends_in_hyphen())
    }

    /// A span of a verse that is not itself made of pieces.
    pub(crate) fn piece(&self, span: Range<usize>) -> Piece<'a> {
        Piece { runs: self.runs, constraints: self.constraints, span }
    }

    /// The verse with these pieces in place of its text.
    pub(crate) fn of_pieces(self, pieces: &'a [Piece<'a>]) -> Self {
        Self { pieces, ..self }
    }

    #[cfg_attr(speed, inline(always))]
    pub(crate) fn has_constraints(&self) -> bool {
        !self.constraints.is_empty() || self.pieces.iter().any(|it| !it.constraints.is_empty())
    }

    /// What the constraints demand of the vowel at `offset`.
    pub(crate) fn demands_at(&self, mut offset: usize) -> impl Iterator<Item = Demand> {
        let mut constraints = self.constraints;
        for piece in self.pieces {
            let length = piece.span.end - piece.span.start;
            if offset < length {
                (constraints, offset) = (piece.constraints, piece.span.start + offset);
                break;
            }
            offset = offset.saturating_sub(length + 1);
        }
        let later = constraints.iter().skip(constraints.partition_point(|it| it.at < offset));
        later.take_while(move |it| it.at == offset).map(|it| it.demand)
    }
}

impl<'a, T: Into<Text<'a>>> From<T> for Verse<'a> {
    #[inline]
    fn from(text: T) -> Self {
        Self::new(text.into())
    }
}
