//! The first pass over one line by itself, for a device that makes many at once and for a trainer.
//!
//! A device takes each line as it stands. The passage entry uses its rows only where the line is
//! simply a verse and turns out to have the same style, so no result depends on the device.

use core::iter::successors;
use core::ops::Range;

use super::stretches::Stretches;
use crate::dialect::Dialect;
use crate::lines::{FilledLine, FirstPass, Lines, Opening};
use crate::lists::WordList;
use crate::rows::{Contents, SyllableRow};
use crate::scan::{Decider, RowBuffer, VerseState, Workspace};
use crate::scanner::Scanner;
use crate::style::{Evidence, REACH, Style};
use crate::text::Text;
use crate::verse::Verse;

/// A line that is not blank.
#[derive(Clone, Copy, Debug)]
pub struct DeviceLine<'a> {
    pub position: usize,
    /// Its text, unless that is in several runs.
    pub text: Option<Text<'a>>,
    pub opens_poem: bool,
}

/// The lines whose positions are in `own`, and those about them that give them their style.
pub fn lines_in_reach<'a>(
    lines: &impl Lines<'a>,
    own: Range<usize>,
) -> impl Iterator<Item = DeviceLine<'a>> {
    let is_filled = |&it: &usize| lines.line(it).is_some_and(|(line, _)| !line.verse.is_blank());
    let earlier = successors(lines.before(own.start), |&it| lines.before(it));
    let first = earlier.filter(is_filled).take(REACH).last().unwrap_or(own.start);
    let mut later = 0;
    successors(FilledLine::from(lines, first), |it| FilledLine::from(lines, it.next))
        .take_while(move |it| {
            later += usize::from(it.position >= own.end);
            later <= REACH
        })
        .map(|FilledLine { line, position, .. }| DeviceLine {
            position,
            text: line.verse.only_run(),
            opens_poem: line.opens == Opening::Poem,
        })
}

/// What the first pass has made of a line.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub enum Outcome {
    /// It has been read, and has so many rows.
    Read(FirstPass, usize),
    /// It is left to the passage entry.
    Unread,
}

/// Where the results for a line go. If its rows do not fit, the outcome stays as it is.
#[derive(Debug)]
pub struct Output<'o> {
    pub contents: Contents,
    pub outcome: &'o mut Outcome,
    pub rows: &'o mut [SyllableRow],
}

/// All the memory that the first pass needs. It holds nothing between lines.
#[derive(Clone, Debug)]
pub struct LineScratch {
    pub state: VerseState,
    pub work: Workspace,
    stretches: Stretches,
}

impl LineScratch {
    /// Fresh memory. As a constant it is copied into place, and needs no stack.
    pub const FRESH: Self = Self {
        state: VerseState::new(),
        work: Workspace::new(),
        stretches: Stretches { rows: RowBuffer::EMPTY, own: 0..0, is_last: false },
    };
}

#[doc(hidden)]
impl<'a> Scanner<'a> {
    /// The dialect that the text is taken to be in.
    pub const fn dialect(&self) -> Option<Dialect> {
        self.dialect
    }

    /// The word list.
    pub const fn words(&self) -> Option<WordList<'a>> {
        self.words
    }

    /// What a line shows of its passage's style.
    pub fn evidence(&self, line: &Verse, state: &mut VerseState, work: &mut Workspace) -> Evidence {
        state.read(line, Some(&self.model), self.backend, &mut work.viable);
        state.evidence
    }

    /// Reads the line at `index` of a poem in the style that its neighbours show. Without
    /// `MAY_SEARCH` it reads only a verse whose metre is not in doubt. Returns whether it has.
    ///
    /// The steps are separate calls so that their stack frames do not add up.
    #[inline(always)]
    pub fn first_pass<const MAY_SEARCH: bool>(
        &self,
        line: Text,
        poem: &[Evidence],
        index: usize,
        scratch: &mut LineScratch,
        output: Output,
    ) -> bool {
        let LineScratch { state, work, .. } = scratch;
        self.set_style(poem, index, state);
        self.read_line(line, state, work);
        let is_decided = Decider::new(self.settings(), state, work).try_decide::<MAY_SEARCH>();
        if is_decided {
            self.write_rows::<MAY_SEARCH>(line, scratch, output);
        }
        is_decided
    }

    #[inline(never)]
    fn set_style(&self, poem: &[Evidence], index: usize, state: &mut VerseState) {
        state.style = self.style_for(Style::around(poem, index));
    }

    #[inline(never)]
    fn read_line(&self, text: Text, state: &mut VerseState, work: &mut Workspace) {
        let line = &Verse::new(text);
        self.evidence(line, state, work);
        self.bind(&mut state.lattice, line, None);
    }

    #[inline(never)]
    fn write_rows<const MAY_SEARCH: bool>(
        &self,
        text: Text,
        scratch: &mut LineScratch,
        output: Output,
    ) {
        let Output { contents, outcome, rows } = output;
        let (LineScratch { state, work, stretches }, line) = (scratch, &Verse::new(text));
        let (mut decider, mut count) = (Decider::new(self.settings(), state, work), 0);
        let row = decider.verse.row(self.detail, self.backend);
        stretches.start(&mut decider, line, contents);
        loop {
            for &own in stretches.rows.all().get(stretches.own.clone()).unwrap_or_default() {
                let Some(slot) = rows.get_mut(count) else { return };
                (*slot, count) = (own, count + 1);
            }
            // A text of several windows has no metre, and so needed the search.
            let has_more = MAY_SEARCH && !stretches.is_last;
            if !has_more || !stretches.advance(self, None, &mut decider, line, contents) {
                let VerseState { style, evidence, .. } = *state;
                return *outcome = Outcome::Read(FirstPass { row, style, evidence }, count);
            }
        }
    }
}
