//! Running text, with the notes and headings that interrupt it.

use arsis_core::passage::{Hints, Layout};

use super::builder::DocumentBuilder;
use super::divide::divide_anew;
use crate::document::tags::Tags;
use crate::document::{Document, Entry, Opening};
use crate::strings::count_greek;

/// What interrupts the text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    /// A footnote or a text box, which is read after the text.
    Note,
    /// A heading or the like, which is no verse and is read only to be marked.
    Aside,
}

/// Gathers the text of a format that is read as if it were pasted.
pub(super) struct Flow {
    /// Where text now goes.
    pub out: DocumentBuilder,
    pub keeps_asides: bool,
    /// What `out` interrupts, and as what.
    interrupted: Vec<(DocumentBuilder, Side)>,
    notes: Document,
    asides: Document,
}

impl Flow {
    pub fn new(is_beta: bool, keeps_asides: bool) -> Self {
        let (interrupted, notes, asides) = Default::default();
        Self { out: DocumentBuilder::new(is_beta), keeps_asides, interrupted, notes, asides }
    }

    /// Adds text that the source has at `at`, with each run of white space as one space.
    #[inline]
    pub fn text(&mut self, text: &str, at: usize) {
        self.start_at(at);
        self.out.text(text, at);
    }

    /// Adds text that is read but never marked, for what the source has at `at`.
    pub fn sign(&mut self, sign: &str, at: usize) {
        self.start_at(at);
        self.out.sign(sign);
    }

    /// Adds the text that an entity stands for.
    pub fn entity(&mut self, text: &str, span: std::ops::Range<usize>) {
        self.start_at(span.start);
        self.out.entity(text, span);
    }

    /// Adds a tab, which may set a speaker's name or a translation apart.
    pub fn tab(&mut self) {
        self.out.unspace();
        if !self.out.so_far().is_empty() {
            self.out.sign("\t");
        }
    }

    #[inline]
    fn start_at(&mut self, at: usize) {
        if self.out.so_far().is_empty() {
            self.out.verse.origin = at;
        }
    }

    /// Ends a line. One with no text is blank: it opens a stanza, and a second one a poem.
    pub fn break_line(&mut self) {
        if !self.out.end_verse() {
            let is_second = self.out.verse.opens == Opening::Stanza;
            self.out.open(if is_second { Opening::Poem } else { Opening::Stanza });
        }
    }

    /// Ends any open line, and lets something begin with the next.
    pub fn open(&mut self, opening: Opening) {
        self.out.end_verse();
        self.out.open(opening);
    }

    /// Ends a cell of a table, whose text does not run on into the next.
    pub fn end_cell(&mut self) {
        self.out.end_verse();
        self.out.verse.follows_gap = true;
    }

    /// Leaves the open line as it is until [`Flow::end`].
    pub fn begin(&mut self, side: Side) {
        let inner = DocumentBuilder::new(self.out.verse.is_beta);
        self.interrupted.push((std::mem::replace(&mut self.out, inner), side));
    }

    pub fn end(&mut self) {
        if let Some((outer, side)) = self.interrupted.pop() {
            let inner = std::mem::replace(&mut self.out, outer);
            self.add(side, inner);
        }
    }

    pub fn add(&mut self, side: Side, mut text: DocumentBuilder) {
        text.end_verse();
        match side {
            Side::Note => self.notes.append(text.document),
            Side::Aside if self.keeps_asides => self.asides.append(text.document),
            Side::Aside => {}
        }
    }

    /// The verses without their labels, then the notes, then any asides and titles that have Greek.
    pub fn finish(mut self, hints: Hints) -> Document {
        while !self.interrupted.is_empty() {
            self.end();
        }
        self.out.end_verse();
        let mut document = self.out.document;
        document.append(self.notes);
        let mut titles = divide_anew(&mut document, Layout::Pasted, hints);
        if self.keeps_asides {
            let verses = document.len();
            document.append(self.asides);
            titles.extend(document.entries.split_off(verses));
            titles.retain(|it| it.is_beta || count_greek(document.text_of(it)) > 0);
            // In the order of the source, their lines are counted in one pass.
            titles.sort_by_key(|title| title.origin);
            let apart = |it: Entry| Entry { opens: Opening::Poem, tags: Tags::PROSE, ..it };
            document.entries.extend(titles.into_iter().map(apart));
        }
        document
    }
}
