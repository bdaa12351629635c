//! Cutting a source into batches.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use arsis_core::passage::CONTEXT_LINES;

use crate::batch::Batch;
use crate::block::Block;
use crate::error::{Error, Result};
use crate::excerpt::Excerpt;
use crate::markup::{self, Markup};
use crate::notice::{Census, Notice};
use crate::read::{self, archive::Archive};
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
    census: Census,
}

/// Whether a source is cut into several batches.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cutting {
    Never,
    /// An archive is written at once, and so stays one batch.
    ToWriteBack,
    Freely,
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
        let mut batches = Batches::open(source, Cutting::Never)?;
        let batch = batches.next_batch()?;
        batches.close();
        Ok(batch.unwrap_or_else(|| Self::of_text(batches.source.name(), String::new())))
    }
}

impl Batches {
    /// Finds the source's format, and reads all of it unless it is plain text.
    ///
    /// # Errors
    /// Those of [`Batch::whole`].
    pub fn new(source: Source) -> Result<Self> {
        Self::open(source, Cutting::ToWriteBack)
    }

    /// The same for a text that is not to be written back, so that an archive too may be cut.
    ///
    /// # Errors
    /// Those of [`Batch::whole`].
    pub fn read_only(source: Source) -> Result<Self> {
        Self::open(source, Cutting::Freely)
    }

    fn open(source: Source, cutting: Cutting) -> Result<Self> {
        let (blocks, ready, census) = Default::default();
        let mut batches = Self { source, markup: Markup::Text, blocks, next: 0, ready, census };
        let begun = batches.find_markup().and_then(|is_archive| {
            if cutting == Cutting::Never || is_archive || !batches.markup.is_plain() {
                batches.ready = batches.read_whole(cutting, is_archive)?.into_iter();
            }
            Ok(())
        });
        batches.forgive(begun).map(|()| batches)
    }

    /// Ends a source that is one of many where it fails.
    fn forgive(&mut self, outcome: Result<()>) -> Result<()> {
        match outcome {
            Err(error) if self.source.is_one_of_many => {
                self.source.listener.tell(Notice::Failed(error));
                (self.source.has_ended, self.census) = (true, Census::closed());
                self.blocks.clear();
                Ok(())
            }
            _ => outcome,
        }
    }

    /// The source's format.
    pub fn markup(&self) -> Markup {
        self.markup
    }

    /// Returns whether the source is an archive, whose members are yet to tell which kind.
    fn find_markup(&mut self) -> Result<bool> {
        let declared = self.source.declared_markup();
        self.markup = declared.unwrap_or(Markup::Text);
        if self.source.options.markup.is_some() {
            return Ok(self.markup.is_archive());
        }
        let (opening, name) = (self.source.peek()?, self.source.name());
        if let Some(problem) = markup::refusal(Path::new(name), &opening) {
            return Err(Error::in_file(name, problem));
        } else if opening.starts_with(markup::ZIP) || self.markup.is_archive() {
            return Ok(true);
        }
        let is_open = matches!(self.markup, Markup::Text | Markup::Markdown);
        // So many empty blocks are no markup's beginning, and are not kept waiting.
        while is_open && self.blocks.len() < 16 && self.read_block()? {
            let mut lines = self.blocks.back().into_iter().flat_map(|block| block.lines());
            if let Some(line) = lines.find(|line| !line.is_blank()) {
                self.markup = Markup::of_first_line(line.text, self.source.is_beta, declared);
                break;
            }
        }
        // Whoever is typing waits for each line's answer.
        if self.source.is_interactive() && matches!(self.markup, Markup::Markdown | Markup::Latex) {
            self.markup = Markup::Text;
        }
        Ok(false)
    }

    fn read_block(&mut self) -> Result<bool> {
        let block = self.source.next_block()?;
        Ok(block.map(|block| self.blocks.push_back(Arc::new(block))).is_some())
    }

    fn read_whole(&mut self, cutting: Cutting, is_archive: bool) -> Result<Vec<Batch>> {
        let (archive, text) = if is_archive {
            let bytes = self.source.read_bytes()?;
            let (archive, text) = Archive::open(self.source.name(), bytes, self.markup)?;
            self.markup = archive.markup;
            (Some(Arc::new(archive)).filter(|_| cutting != Cutting::Freely), text)
        } else {
            let begun = self.blocks.drain(..).fold(String::new(), |text, it| text + it.text());
            (None, self.source.read_rest(begun)?)
        };
        if self.markup.is_plain() {
            let block = self.source.block(text, 1);
            return Ok(vec![self.batch(vec![block.into()], 0)]);
        }
        if self.markup == Markup::Tei && self.source.options.markup.is_none() {
            self.markup = Markup::of_tagged(&text);
        }
        let document = read::document(&self.source, &text, self.markup)?;
        self.census.add_document(&text, &document, self.markup);
        let may_cut = cutting != Cutting::Never && archive.is_none();
        let batch = |excerpt: Excerpt| {
            let block = Arc::new(Block::undivided(text[excerpt.source.clone()].into()));
            Batch { archive: archive.clone(), excerpt: Some(excerpt), ..self.batch(vec![block], 0) }
        };
        Ok(Excerpt::all(document, text.len(), may_cut).into_iter().map(batch).collect())
    }

    fn batch(&self, blocks: Vec<Arc<Block>>, own: usize) -> Batch {
        let (source, markup) = (self.source.name().into(), self.markup);
        let encoding = if markup.is_archive() { Encoding::Utf8 } else { self.source.encoding() };
        // A line that someone has typed is answered before the next can tell what it is.
        let may_be_pasted = markup == Markup::Text && !self.source.is_interactive();
        let pasted = may_be_pasted.then(OnceLock::new);
        let (overwrites, listener) = (self.source.overwrites, self.source.listener.clone());
        Batch {
            source,
            encoding,
            markup,
            blocks,
            own,
            excerpt: None,
            pasted,
            archive: None,
            overwrites,
            listener,
        }
    }

    /// The next batch, once it and its context have arrived.
    ///
    /// # Errors
    /// Those of [`Source::next_block`].
    pub fn next_batch(&mut self) -> Result<Option<Batch>> {
        let batch = self.ready.next().map_or_else(|| self.next_of_stream(), |it| Ok(Some(it)))?;
        match &batch {
            Some(batch) if self.markup.is_plain() => self.census.add_block(batch.block()),
            Some(_) => {}
            None => self.close(),
        }
        Ok(batch)
    }

    /// Tells what was not found.
    fn close(&mut self) {
        let census = std::mem::replace(&mut self.census, Census::closed());
        if let Some(notice) = census.notice(self.source.name(), self.markup, &self.source.options) {
            self.source.listener.tell(notice);
        }
    }

    fn next_of_stream(&mut self) -> Result<Option<Batch>> {
        while !self.source.has_ended && !self.is_ready() {
            let read = self.read_block().map(drop);
            self.forgive(read)?;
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
