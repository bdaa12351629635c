//! The lines of a batch and those about them, as the core takes them.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use arsis_core::Scratch;
use arsis_core::passage::{self, Hints, Layout, Lines, Part, Place, VerseText};

use crate::block::Block;
use crate::document::tags::Tags;
use crate::document::{Document, Entry};
use crate::excerpt::Excerpt;
use crate::line::Line;
use crate::read::divide::hint_of_script;
use crate::strings::{is_greek_letter, speaker_name};

#[derive(Clone, Copy, Debug)]
enum Store<'a> {
    /// The blocks in view, and the batch's own.
    Blocks(&'a [Arc<Block>], &'a Block),
    Document(&'a Document),
}

/// The lines of a batch and those about them. A line's position is its index among them all.
#[derive(Clone, Debug)]
pub struct View<'a> {
    store: Store<'a>,
    /// The positions of the batch's own.
    pub own: Range<usize>,
    /// What may stand in them besides verses.
    pub layout: Layout,
}

impl<'a> View<'a> {
    pub(crate) fn of_blocks(blocks: &'a [Arc<Block>], own: usize, is_pasted: bool) -> Self {
        let start = blocks[own].first_number - blocks[0].first_number;
        let layout = if is_pasted { Layout::Pasted } else { Layout::Lines };
        Self {
            store: Store::Blocks(blocks, &blocks[own]),
            own: start..start + blocks[own].lines().len(),
            layout,
        }
    }

    pub(crate) fn of_document(document: &'a Document, own: Range<usize>) -> Self {
        Self { store: Store::Document(document), own, layout: Layout::Lines }
    }

    /// The line at a position.
    #[inline(always)]
    pub fn get(&self, position: usize) -> Option<Line<'a>> {
        match self.store {
            Store::Document(document) => {
                document.entries.get(position).map(|entry| document.line(entry))
            }
            Store::Blocks(_, own) if self.own.contains(&position) => {
                own.line(position - self.own.start)
            }
            Store::Blocks(blocks, _) => line_of(blocks, position),
        }
    }

    /// A verse that the core has found here. Unless it is simply a line, it is written into `room`.
    #[inline]
    pub fn verse<'r>(&self, verse: &VerseText, room: &'r mut Document) -> Option<Line<'r>>
    where
        'a: 'r,
    {
        if let Some(position) = verse.whole_line() {
            return self.get(position);
        }
        room.clear();
        self.add(verse, room)?;
        room.lines(0..1).next()
    }

    fn add(&self, verse: &VerseText, document: &mut Document) -> Option<()> {
        let text =
            |place: &Place| self.get(place.line).map_or("", |line| &line.text[place.span.clone()]);
        // The second of two verses is cited by the line that holds most of it.
        let Line { number, is_beta, .. } =
            self.get(if verse.is_second() { verse.lines().end - 1 } else { verse.lines().start })?;
        let (start, tags) = (
            document.text.len(),
            if verse.is_redivided() { Tags::REDIVIDED } else { Tags::empty() },
        );
        let mut entry = Entry { number, is_beta, tags, opens: verse.opens(), ..Entry::default() };
        // A number alone may be the only one in five, but a book's letter is a whole reference.
        if let Some(cited) =
            verse.number().map(text).filter(|it| it.contains(' ') || it.contains(is_greek_letter))
        {
            entry.reference =
                document.add_label(cited.trim_matches(|it: char| !it.is_alphanumeric()));
        }
        let name = |place| {
            if is_beta { speaker_name(text(place), true).into() } else { Cow::from(text(place)) }
        };
        for (index, Part { place, speaker }) in verse.parts().iter().enumerate() {
            document.text.extend((index > 0).then_some(' '));
            match speaker.as_ref().map(|place| document.add_label(&name(place))) {
                Some(name) if index > 0 => document.turns.push((document.text.len(), name)),
                Some(name) => entry.speaker = name,
                None => {}
            }
            document.text.push_str(text(place));
        }
        document.entries.push(Entry { text: start..document.text.len(), ..entry });
        Some(())
    }

    /// The verses of plain text, unless they are simply its lines.
    pub(crate) fn find_verses(&self) -> Option<Excerpt> {
        let (mut document, mut verses, mut next, mut is_plain) =
            (Document::default(), 0..0, 0, true);
        let are_blank =
            |lines: Range<usize>| lines.map_while(|it| self.get(it)).all(|it| it.is_blank());
        passage::divide(&Unscanned(self), self.layout, Scratch::new().memory(), &mut |verse| {
            is_plain &= verse.whole_line().is_some_and(|position| are_blank(next..position));
            next = verse.lines().end;
            verses.start += usize::from(verse.lines().start < self.own.start);
            verses.end += usize::from(verse.lines().start < self.own.end);
            self.add(verse, &mut document);
        });
        (!is_plain || !are_blank(next..usize::MAX)).then(|| Excerpt {
            document: document.into(),
            verses,
            source: 0..0,
        })
    }
}

#[inline(never)]
fn line_of(blocks: &[Arc<Block>], position: usize) -> Option<Line<'_>> {
    let number = blocks.first()?.first_number + position;
    let block = blocks[..blocks.partition_point(|block| block.first_number <= number)].last()?;
    block.line(number - block.first_number)
}

impl<'a> Lines<'a> for View<'a> {
    fn line(&self, position: usize) -> Option<(passage::Line<'a>, usize)> {
        let line = self.get(position)?;
        let mut found = passage::Line::new(line.content());
        if let Some(opens) = line.opens() {
            found.opens = opens;
            found.hints.set(Hints::STROPHE, self.strophes(position).is_some());
        }
        Some((found, position + 1))
    }

    fn strophes(&self, position: usize) -> Option<[Range<usize>; 2]> {
        let line = self.get(position)?;
        let (own, other) = line.sections().find_map(|(_, it)| Some((it, it.counterpart?)))?;
        Some([own.verses.clone(), line.document()?.sections()[other].verses.clone()])
    }
}

/// Lines whose verses are only to be found.
struct Unscanned<'v, 'a>(&'v View<'a>);

impl<'a> Lines<'a> for Unscanned<'_, 'a> {
    fn line(&self, position: usize) -> Option<(passage::Line<'a>, usize)> {
        let text = self.0.get(position)?.content();
        Some((
            passage::Line { hints: hint_of_script(text), ..passage::Line::new(text) },
            position + 1,
        ))
    }
}
