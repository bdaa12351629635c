//! Lines to be worked on together, with enough of their neighbours to know their style.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use arsis_core::style::REACH;
use arsis_core::{Text, Verse};

use crate::block::Block;
use crate::document::Opening;
use crate::error::Result;
use crate::excerpt::Excerpt;
use crate::line::Line;
use crate::read::epub::Book;
use crate::read::options::Markup;
use crate::read::pasted;
use crate::source::Encoding;
use crate::strings::offset_in;

/// The lines that the verses of a context can take up, in parts and with speakers' names between; but lines
/// that fill so many bytes are whole.
const PASTED_LINES: usize = 256;
const PASTED_BYTES: usize = 32 << 10;

/// One block of a file, and the blocks about it.
#[derive(Clone, Debug)]
pub struct Batch {
    /// The name of the file.
    pub source: Arc<str>,
    /// Its encoding.
    pub encoding: Encoding,
    /// Its format.
    pub markup: Markup,
    pub(crate) blocks: Vec<Arc<Block>>,
    pub(crate) own: usize,
    /// Its verses, unless they are simply its lines. In plain text the worker looks, not the reader.
    pub(crate) excerpt: OnceLock<Option<Excerpt>>,
    pub(crate) book: Option<Arc<Book>>,
}

/// The part of a poem that is in view from a batch.
#[derive(Clone, Debug)]
pub struct Poem<'a> {
    /// Its verses.
    pub lines: Vec<Line<'a>>,
    /// Those that belong to the batch. The others are their context.
    pub own: Range<usize>,
}

impl Batch {
    /// How many verses on each side a batch needs: those in reach, and one whose hyphen may join them.
    pub const CONTEXT: usize = REACH + 1;

    /// A text as one batch, with each line a verse.
    pub fn of_text(source: &str, text: String) -> Self {
        Self::of_block(source, Block::new(text, 1))
    }

    /// A block that has no neighbours, with each line a verse.
    pub fn of_block(source: &str, block: Block) -> Self {
        Self {
            source: source.into(),
            encoding: Encoding::Utf8,
            markup: Markup::Lines,
            blocks: vec![Arc::new(block)],
            own: 0,
            excerpt: None.into(),
            book: None,
        }
    }

    /// The batch's own share of the file, markup and all.
    #[inline]
    pub fn block(&self) -> &Block {
        &self.blocks[self.own]
    }

    /// The offset of that share in the source of its verses' document.
    #[inline]
    pub fn offset(&self) -> usize {
        self.excerpt().map_or(0, |excerpt| excerpt.source.start)
    }

    /// The offset there of one of the block's lines.
    pub fn offset_of(&self, line: &Line) -> usize {
        let block = self.block();
        self.offset() + offset_in(block.text(), line.text) - block.leading_citation().len()
    }

    /// Each of its lines of plain text as it stands, or else its verses and paragraphs.
    pub fn lines(&self) -> Vec<Line<'_>> {
        if !self.markup.is_plain()
            && let Some(excerpt) = self.excerpt()
        {
            return excerpt.document.lines(excerpt.verses.clone()).collect();
        }
        self.block().lines().collect()
    }

    /// The bytes of the file, if `text` takes the place of this batch's share of it.
    ///
    /// # Errors
    /// If it is a book whose archive is damaged.
    pub fn encode(&self, text: String, encoding: Encoding) -> Result<Vec<u8>> {
        match &self.book {
            Some(book) => book.with_text(&text),
            None => Ok(encoding.encode(text)),
        }
    }

    #[inline]
    fn excerpt(&self) -> Option<&Excerpt> {
        self.excerpt.get_or_init(|| self.read_pasted()).as_ref()
    }

    fn read_pasted(&self) -> Option<Excerpt> {
        let (lines, own) = self.lines_in_view(usize::MAX);
        let document = pasted::read(&lines)?;
        let before = lines[..own.start].iter().map(|line| line.text.len() + line.ending.len());
        let start: usize = before.sum();
        let length = self.block().text().len() - self.block().leading_citation().len();
        Some(Excerpt::covering(document, start..start + length))
    }

    /// The batch's lines with at most so many of their context on each side, and which are its own.
    fn lines_in_view(&self, most: usize) -> (Vec<Line<'_>>, Range<usize>) {
        let before = self.blocks[..self.own].iter().rev().flat_map(|block| block.lines().rev());
        let after = self.blocks[self.own + 1..].iter().flat_map(|block| block.lines());
        let (Ok(behind) | Err(behind)) = context_lines(before.clone().take(most));
        let (Ok(ahead) | Err(ahead)) = context_lines(after.clone().take(most));
        let own = behind..behind + self.block().lines().len();
        let mut lines = Vec::with_capacity(own.end + ahead);
        lines.extend(before.take(behind));
        lines.reverse();
        lines.extend(self.block().lines());
        lines.extend(after.take(ahead));
        (lines, own)
    }

    /// The poems that have verses in the batch. In plain text, two blank lines end a poem.
    pub fn poems(&self) -> Vec<Poem<'_>> {
        self.poems_within(Self::CONTEXT)
    }

    /// The same, with so many verses of context.
    pub fn poems_within(&self, context: usize) -> Vec<Poem<'_>> {
        let Some(Excerpt { document, verses, .. }) = self.excerpt() else {
            let (lines, own) = self.lines_in_view(2 * context + 1);
            return into_poems(lines.into_iter(), own);
        };
        let view = verses.start.saturating_sub(context)..document.len().min(verses.end + context);
        let own = verses.start - view.start..verses.end - view.start;
        into_poems(document.lines(view), own)
    }
}

/// Divides lines into poems, and keeps those that have any of the `own` lines.
fn into_poems<'a>(lines: impl Iterator<Item = Line<'a>>, own: Range<usize>) -> Vec<Poem<'a>> {
    let (mut poems, mut last) = (Vec::<Poem>::new(), None);
    for (index, line) in lines.enumerate().filter(|(_, it)| it.home.is_some() || !it.is_blank()) {
        if last.replace(line.number).is_none_or(|last| opening(last, &line) == Opening::Poem) {
            poems.push(Poem { lines: Vec::new(), own: 0..0 });
        }
        if let Some(poem) = poems.last_mut() {
            poem.lines.push(line);
            poem.own.start += usize::from(index < own.start);
            poem.own.end += usize::from(index < own.end);
        }
    }
    poems.retain(|poem| !poem.own.is_empty());
    poems
}

/// What begins with a verse, if the last had this number. In plain text the blank lines tell.
#[inline]
fn opening(last: usize, line: &Line) -> Opening {
    let by_blanks = [Opening::Nothing, Opening::Stanza, Opening::Poem];
    line.opens().unwrap_or_else(|| by_blanks[line.number.saturating_sub(last + 1).min(2)])
}

impl<'a> Poem<'a> {
    /// Its stanzas, as blank lines or the markup divide them.
    pub fn stanzas(&self) -> impl Iterator<Item = &[Line<'a>]> {
        self.lines.chunk_by(|line, next| opening(line.number, next) == Opening::Nothing)
    }

    /// The verse at `index`, with the rest of any word that a hyphen divides between lines.
    #[inline(always)]
    pub fn verse(&self, index: usize) -> Verse<'a> {
        let text = |index: usize| self.lines.get(index).map_or("".into(), Line::content);
        linked(text(index.wrapping_sub(1)), text(index), text(index + 1))
    }
}

/// The verse `text`, joined to the lines about it where a hyphen divides a word.
#[inline(always)]
pub fn linked<'a, T: Into<Text<'a>>>(before: T, text: T, after: T) -> Verse<'a> {
    Verse::new(text.into()).between(&before.into().into(), &after.into().into())
}

/// How many of these lines, going away from a batch, are its context; or how many there are, if
/// they do not suffice.
pub(crate) fn context_lines<'a>(lines: impl Iterator<Item = Line<'a>>) -> Result<usize, usize> {
    let (mut count, mut verses, mut bytes, mut blanks) = (0, 0, 0, 0);
    for line in lines {
        (verses, blanks) = if line.is_blank() { (verses, blanks + 1) } else { (verses + 1, 0) };
        (count, bytes) = (count + 1, bytes + line.text.len());
        if blanks == 2
            || verses == PASTED_LINES
            || (verses >= Batch::CONTEXT && bytes > PASTED_BYTES)
        {
            return Ok(count);
        }
    }
    Err(count)
}
