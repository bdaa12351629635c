//! Cutting a source into batches.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::batch::{Layout, context};
use crate::part::Part;
use crate::read::{self, Markup, epub};
use crate::{Batch, Block, Encoding, Line, Result, Source};

/// The batches of a source. Those of plain text are held back only until their neighbours have
/// arrived.
pub(crate) struct Batches {
    source: Source,
    name: Arc<str>,
    markup: Markup,
    blocks: VecDeque<Arc<Block>>,
    /// The first block that has not been handed out.
    next: usize,
    has_ended: bool,
    /// The batches of a file that has been read whole.
    ready: std::vec::IntoIter<Batch>,
}

impl Batches {
    /// Finds the source's format. With `is_whole`, all of it is one batch.
    pub fn new(source: Source, is_whole: bool) -> Result<Self> {
        let mut batches = Self {
            name: source.name().into(),
            markup: source.promised_markup().unwrap_or(Markup::Text),
            source,
            blocks: VecDeque::new(),
            next: 0,
            has_ended: false,
            ready: Vec::new().into_iter(),
        };
        let is_told = batches.source.options().markup.is_some();
        if batches.markup == Markup::Text && !is_told {
            batches.markup = batches.sniff()?;
        }
        if is_whole || !batches.markup.is_plain() {
            batches.ready = batches.read_whole(is_whole, is_told)?.into_iter();
            batches.has_ended = true;
        }
        Ok(batches)
    }

    pub fn markup(&self) -> Markup {
        self.markup
    }

    fn sniff(&mut self) -> Result<Markup> {
        // So many empty blocks are no markup's beginning, and are not kept waiting.
        while self.blocks.len() < 16 && self.read_block()? {
            let mut lines = self.blocks.back().into_iter().flat_map(|block| block.lines());
            if let Some(line) = lines.find(|line| !line.is_blank()) {
                return Ok(Markup::of_first_line(line.text, line.is_beta));
            }
        }
        Ok(Markup::Text)
    }

    fn read_block(&mut self) -> Result<bool> {
        let block = self.source.next_block()?;
        self.has_ended = block.is_none();
        self.blocks.extend(block.map(Arc::new));
        Ok(!self.has_ended)
    }

    fn read_whole(&mut self, is_whole: bool, is_told: bool) -> Result<Vec<Batch>> {
        let (book, text) = if self.markup == Markup::Epub {
            let (book, text) = epub::open(&self.name, self.source.read_bytes()?)?;
            (Some(Arc::new(book)), text)
        } else {
            let begun = self.blocks.drain(..).fold(String::new(), |text, it| text + it.text());
            (None, self.source.read_rest(begun)?)
        };
        if self.markup.is_plain() {
            let block = Arc::new(self.source.block(text, 1));
            return Ok(vec![self.batch(vec![block], 0, self.plain_layout())]);
        }
        if self.markup == Markup::Tei && !is_told {
            self.markup = Markup::of_tagged(&text);
        }
        let (options, is_beta) = (self.source.options(), self.source.is_beta());
        let document = read::document((&self.name, &text), self.markup, options, is_beta)?;
        let parts = Part::all(document, text.len(), !is_whole && book.is_none());
        let batch = |part: Part| {
            let block = Arc::new(Block::undivided(text[part.source.clone()].into()));
            Batch { book: book.clone(), ..self.batch(vec![block], 0, Layout::Edition(part)) }
        };
        Ok(parts.into_iter().map(batch).collect())
    }

    /// A line that someone has typed is answered before the next can tell what it is.
    fn plain_layout(&self) -> Layout {
        match self.markup {
            Markup::Text if !self.source.is_interactive() => Layout::Pasted(Default::default()),
            _ => Layout::Lines,
        }
    }

    fn batch(&self, blocks: Vec<Arc<Block>>, own: usize, layout: Layout) -> Batch {
        let is_epub = self.markup == Markup::Epub;
        let encoding = if is_epub { Encoding::Utf8 } else { self.source.encoding() };
        let source = self.name.clone();
        Batch { source, encoding, markup: self.markup, blocks, own, layout, book: None }
    }

    pub fn next(&mut self) -> Result<Option<Batch>> {
        if let Some(batch) = self.ready.next() {
            return Ok(Some(batch));
        }
        while !self.has_ended && !self.is_ready() {
            self.read_block()?;
        }
        while self.next > 0 && self.next <= self.blocks.len() {
            let behind = self.blocks.range(1..self.next).rev().flat_map(|it| it.lines().rev());
            if context(behind).is_err() {
                break;
            }
            self.blocks.pop_front();
            self.next -= 1;
        }
        self.next += 1;
        let blocks = || self.blocks.iter().cloned().collect();
        let is_left = self.next <= self.blocks.len();
        Ok(is_left.then(|| self.batch(blocks(), self.next - 1, self.plain_layout())))
    }

    fn is_ready(&self) -> bool {
        let Some(block) = self.blocks.get(self.next) else { return false };
        let ends_poem = block.lines().rev().take_while(Line::is_blank).take(2).count() == 2;
        let ahead = self.blocks.range(self.next + 1..).flat_map(|block| block.lines());
        ends_poem || self.source.is_interactive() || context(ahead).is_ok()
    }
}
