//! Cutting a source into batches.

use std::collections::VecDeque;
use std::sync::{Arc, OnceLock};

use arsis_core::passage::CONTEXT_LINES;

use crate::batch::Batch;
use crate::block::Block;
use crate::error::Result;
use crate::excerpt::Excerpt;
use crate::options::Markup;
use crate::read::{self, epub};
use crate::source::{Encoding, Source};
use crate::strings::LONGEST_VERSE;

/// The batches of a source. Those of plain text are held back only until their neighbours have
/// arrived.
pub struct Batches {
    source: Source,
    markup: Markup,
    blocks: VecDeque<Arc<Block>>,
    /// The first block that has not been handed out.
    next: usize,
    /// The batches of a file that has been read whole.
    ready: std::vec::IntoIter<Batch>,
}

impl Batch {
    /// A source of any format as one batch, so that its [`Batch::poems`] are whole.
    ///
    /// ```
    /// use arsis_text::{Batch, Source};
    ///
    /// let tei = r#"<lg><l n="7">Tyger Tyger, <note>sic</note>burning bright,</l></lg>"#;
    /// let batch = Batch::whole(Source::new("tyger.xml", tei.as_bytes()))?;
    /// let verse = batch.poems()[0].lines[0];
    /// assert_eq!((&*verse.reference(), verse.text), ("7", "Tyger Tyger, burning bright,"));
    /// # Ok::<(), arsis_text::Error>(())
    /// ```
    ///
    /// # Errors
    /// If it cannot be read, is malformed, or is too large to hold.
    pub fn whole(source: Source) -> Result<Self> {
        let batch = Batches::open(source, true)?.next_batch()?;
        Ok(batch.expect("a source that is read whole is one batch"))
    }
}

impl Batches {
    /// Finds the source's format, and reads all of it unless it is plain text.
    ///
    /// # Errors
    /// Those of [`Batch::whole`].
    pub fn new(source: Source) -> Result<Self> {
        Self::open(source, false)
    }

    fn open(source: Source, is_whole: bool) -> Result<Self> {
        let markup = source.declared_markup().unwrap_or(Markup::Text);
        let (blocks, ready) = Default::default();
        let mut batches = Self { source, markup, blocks, next: 0, ready };
        if markup == Markup::Text && batches.source.options.markup.is_none() {
            batches.markup = batches.sniff()?;
        }
        if is_whole || !batches.markup.is_plain() {
            batches.ready = batches.read_whole(is_whole)?.into_iter();
        }
        Ok(batches)
    }

    /// The source's format.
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
        Ok(block.map(|block| self.blocks.push_back(Arc::new(block))).is_some())
    }

    fn read_whole(&mut self, is_whole: bool) -> Result<Vec<Batch>> {
        let (book, text) = if self.markup == Markup::Epub {
            let bytes = self.source.read_bytes()?;
            let (book, text) = epub::open(self.source.name(), bytes)?;
            (Some(Arc::new(book)), text)
        } else {
            let begun = self.blocks.drain(..).fold(String::new(), |text, it| text + it.text());
            (None, self.source.read_rest(begun)?)
        };
        if self.markup.is_plain() {
            return Ok(vec![self.batch(vec![self.source.block(text, 1).into()], 0)]);
        }
        if self.markup == Markup::Tei && self.source.options.markup.is_none() {
            self.markup = Markup::of_tagged(&text);
        }
        let document = read::document(&self.source, &text, self.markup)?;
        let excerpts = Excerpt::all(document, text.len(), !is_whole && book.is_none());
        let batch = |excerpt: Excerpt| {
            let block = Arc::new(Block::undivided(text[excerpt.source.clone()].into()));
            Batch { book: book.clone(), excerpt: Some(excerpt), ..self.batch(vec![block], 0) }
        };
        Ok(excerpts.into_iter().map(batch).collect())
    }

    fn batch(&self, blocks: Vec<Arc<Block>>, own: usize) -> Batch {
        let (source, markup) = (self.source.name().into(), self.markup);
        let encoding = if markup == Markup::Epub { Encoding::Utf8 } else { self.source.encoding() };
        // A line that someone has typed is answered before the next can tell what it is.
        let may_be_pasted = markup == Markup::Text && !self.source.is_interactive();
        let pasted = may_be_pasted.then(OnceLock::new);
        Batch { source, encoding, markup, blocks, own, excerpt: None, pasted, book: None }
    }

    /// The next batch, once it and its context have arrived.
    ///
    /// # Errors
    /// Those of [`Source::next_block`].
    pub fn next_batch(&mut self) -> Result<Option<Batch>> {
        if let Some(batch) = self.ready.next() {
            return Ok(Some(batch));
        }
        while !self.source.has_ended && !self.is_ready() {
            self.read_block()?;
        }
        while self.next > 0 && self.next <= self.blocks.len() {
            if !is_enough(self.blocks.range(1..self.next)) {
                break;
            }
            self.blocks.pop_front();
            self.next -= 1;
        }
        self.next += 1;
        let blocks = || self.blocks.iter().cloned().collect();
        let is_left = self.next <= self.blocks.len();
        Ok(is_left.then(|| self.batch(blocks(), self.next - 1)))
    }

    fn is_ready(&self) -> bool {
        let Some(block) = self.blocks.get(self.next) else { return false };
        // Whoever writes into a pipe may wait for the answer at the end of a poem.
        let ends_poem = |block: &Arc<Block>| {
            block.lines().rev().take_while(|it| it.is_blank()).take(2).count() == 2
        };
        let has_break = |it: &Arc<Block>| {
            it.lines().zip(it.lines().skip(1)).any(|(a, b)| a.is_blank() && b.is_blank())
        };
        let mut ahead = self.blocks.range(self.next + 1..);
        self.source.is_interactive()
            || is_enough(ahead.clone())
            || ends_poem(block)
            || ahead.any(has_break)
    }
}

/// Whether some blocks are all the context that a batch can need on one side. Lines that are far
/// too long for verse need only those that give them their style.
fn is_enough<'a>(blocks: impl Iterator<Item = &'a Arc<Block>>) -> bool {
    const PROSE_LINES: usize = 64;
    let (lines, bytes) = blocks
        .fold((0, 0), |(lines, bytes), it| (lines + it.lines().len(), bytes + it.text().len()));
    lines >= CONTEXT_LINES || (lines >= PROSE_LINES && bytes > CONTEXT_LINES * LONGEST_VERSE)
}
