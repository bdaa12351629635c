//! Lines as poems: blank lines are passed over, and two of them end a poem.

use core::iter;
use core::ops::Range;

use arsis_core::{Text, Verse};

use crate::text::Verses;

/// Where lines come from.
#[derive(Clone, Copy)]
pub enum Lines<'a> {
    Verses(Verses<'a>),
    /// A whole text, and the offset of its next line.
    Text(Text<'a>, usize),
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub verse: Verse<'a>,
    /// Its offset in a whole text; otherwise 0.
    pub start: usize,
}

impl Line<'_> {
    #[inline]
    pub fn is_blank(&self) -> bool {
        (0..).map_while(|index| self.verse.run(index)).all(Text::is_blank)
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    #[inline]
    fn next(&mut self) -> Option<Line<'a>> {
        match self {
            Self::Verses(verses) => verses.next().map(|verse| Line { verse, start: 0 }),
            Self::Text(text, offset) => {
                let (line, start, next) = text.line_at(*offset)?;
                *offset = next;
                Some(Line { verse: Verse::new(line), start })
            }
        }
    }
}

/// The lines of one poem.
pub struct Poem<'a> {
    lines: Lines<'a>,
    /// The indices of its lines, blank or not, among all lines.
    indices: Range<usize>,
    /// Which of its verses are to be scanned.
    pub own: Range<usize>,
}

/// The poems that have verses among the lines in `own`.
pub fn poems(mut rest: Lines, own: Range<usize>) -> impl Iterator<Item = Poem> {
    let mut index = 0;
    let poems = iter::from_fn(move || {
        let mut poem = Poem { lines: rest, indices: index..index, own: 0..0 };
        let mut blanks = 0;
        while blanks < 2
            && let Some(line) = rest.next()
        {
            blanks = if line.is_blank() { blanks + 1 } else { 0 };
            poem.own.start += usize::from(blanks == 0 && index < own.start);
            poem.own.end += usize::from(blanks == 0 && index < own.end);
            index += 1;
        }
        poem.indices.end = index;
        (!poem.indices.is_empty()).then_some(poem)
    });
    poems.filter(|poem| !poem.own.is_empty())
}

impl<'a> Poem<'a> {
    /// The lines that are not blank, with their indices.
    pub fn lines(&self) -> impl Iterator<Item = (usize, Line<'a>)> + Clone + use<'a> {
        self.indices.clone().zip(self.lines).filter(|(_, line)| !line.is_blank())
    }

    /// The verses, joined where a hyphen divides a word.
    pub fn verses(&self) -> impl Iterator<Item = Verse<'a>> + Clone + use<'a> {
        let mut verses = self.lines().map(|(_, line)| line.verse);
        let nothing = Verse::from("");
        let (mut before, mut next) = (nothing, verses.next());
        iter::from_fn(move || {
            let verse = core::mem::replace(&mut next, verses.next())?;
            let linked = verse.between(&before, next.as_ref().unwrap_or(&nothing));
            before = verse;
            Some(linked)
        })
    }
}
