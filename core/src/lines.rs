//! The lines of a passage, wherever the host keeps them.

use core::ops::Range;

#[cfg(feature = "pages")]
use crate::page::Page;
use crate::rows::{SyllableRow, VerseRow};
use crate::style::{Evidence, Style};
use crate::text::Text;
use crate::verse::Verse;

/// What may stand in the lines besides verses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    /// Text as it is pasted from a reader: titles, speakers' names and line numbers are passed
    /// over, and lines that scan only together are joined.
    #[default]
    Pasted,
    /// The lines are all verse, but may still be joined.
    Unlabelled,
    /// Each line is one verse as it stands.
    Lines,
}

/// What begins with a verse.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opening {
    /// It goes on from the last.
    #[default]
    Nothing,
    /// A stanza or section. In plain text, one blank line shows that.
    Stanza,
    /// A poem. In plain text, two blank lines show that.
    Poem,
}

bitflags::bitflags! {
    /// What the markup of a source tells of a line.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Hints: u8 {
        /// It is set as prose, and so is not joined to another.
        const PROSE = 1;
        /// It is set as verse, and so is no title.
        const VERSE = 1 << 1;
        /// Another speaker takes over with it.
        const TURN = 1 << 2;
        /// It cannot be the rest of the line before.
        const APART = 1 << 3;
        /// [`Lines::strophes`] has an answer for it.
        const STROPHE = 1 << 4;
    }
}

/// What another device has made of a line by itself.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct FirstPass {
    pub row: VerseRow,
    /// The row holds only if the line turns out to have this style.
    pub style: Style,
    pub evidence: Evidence,
}

/// One line of a source.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// Its text.
    pub verse: Verse<'a>,
    /// What the markup says begins with it. Blank lines count too.
    pub opens: Opening,
    /// What else the markup says.
    pub hints: Hints,
    #[doc(hidden)]
    pub first_pass: Option<(&'a FirstPass, &'a [SyllableRow])>,
}

impl<'a> Line<'a> {
    /// A line of plain text.
    #[cfg_attr(speed, inline(always))]
    pub fn new(verse: impl Into<Verse<'a>>) -> Self {
        Self {
            verse: verse.into(),
            opens: Opening::Nothing,
            hints: Hints::empty(),
            first_pass: None,
        }
    }
}

/// Lines that can be read in any order. Each has a position, which is 0 for the first and rises
/// from there: its index in a slice, or its offset in a [`Text`] or a page.
pub trait Lines<'a> {
    /// The line at `position`, and the position of the next.
    fn line(&self, position: usize) -> Option<(Line<'a>, usize)>;

    /// The position of the line before.
    fn before(&self, position: usize) -> Option<usize> {
        position.checked_sub(1)
    }

    /// The positions of the marked strophe that holds a line, and of the one that answers it.
    fn strophes(&self, _position: usize) -> Option<[Range<usize>; 2]> {
        None
    }
}

impl<'a> Lines<'a> for Text<'a> {
    #[inline]
    fn line(&self, position: usize) -> Option<(Line<'a>, usize)> {
        self.line_at(position).map(|(line, next)| (Line::new(line.checked()), next))
    }

    fn before(&self, position: usize) -> Option<usize> {
        self.line_before(position)
    }
}

#[cfg(feature = "pages")]
impl<'a> Lines<'a> for &'a Page<'a> {
    fn line(&self, position: usize) -> Option<(Line<'a>, usize)> {
        let (end, next) = self.line_end(position)?;
        Some((Line::new(Verse::of_page(self, position..end)), next))
    }

    fn before(&self, position: usize) -> Option<usize> {
        self.line_before(position)
    }
}

impl<'a, T: Copy + Into<Verse<'a>>> Lines<'a> for &[T] {
    #[inline]
    fn line(&self, position: usize) -> Option<(Line<'a>, usize)> {
        self.get(position).map(|&line| (Line::new(line), position + 1))
    }
}

/// A line that is not blank. What it opens takes in the blank lines before it.
#[derive(Clone, Copy)]
pub(crate) struct FilledLine<'a> {
    pub line: Line<'a>,
    pub position: usize,
    pub next: usize,
}

impl<'a> FilledLine<'a> {
    /// The first from `position` on.
    #[cfg_attr(speed, inline(always))]
    pub fn from(lines: &dyn Lines<'a>, mut position: usize) -> Option<Self> {
        let mut opens = if position == 0 { Opening::Poem } else { Opening::Nothing };
        loop {
            let (line, next) = lines.line(position)?;
            if !line.verse.is_blank() {
                return Some(Self {
                    line: Line { opens: opens.max(line.opens), ..line },
                    position,
                    next,
                });
            }
            (position, opens) =
                (next, if opens == Opening::Nothing { Opening::Stanza } else { Opening::Poem });
        }
    }

    /// The next in the same poem.
    #[inline(never)]
    pub fn following(&self, lines: &dyn Lines<'a>) -> Option<Self> {
        Self::from(lines, self.next).filter(|next| next.line.opens != Opening::Poem)
    }

    /// The one before, if nothing opens between the two.
    #[inline(never)]
    pub fn preceding(&self, lines: &dyn Lines<'a>) -> Option<Self> {
        let mut position =
            lines.before(self.position).filter(|_| self.line.opens == Opening::Nothing)?;
        for _ in 0..2 {
            let is_blank =
                |&before: &usize| lines.line(before).is_some_and(|(it, _)| it.verse.is_blank());
            position = lines.before(position).filter(is_blank).unwrap_or(position);
        }
        Self::from(lines, position)
    }
}
