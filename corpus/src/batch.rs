//! Lines to be worked on together, with enough of their neighbours to know their style.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;

use arsis_core::style::REACH;
use arsis_core::{Text, Verse};

use crate::{Block, Encoding, Line, Result, Source};

/// How many verses on each side a batch needs: those in reach, and one whose hyphen may join them.
const CONTEXT: usize = REACH + 1;

/// One block of a file, and the blocks about it.
#[derive(Clone, Debug)]
pub struct Batch {
    /// The name of the file.
    pub source: Arc<str>,
    /// Its encoding.
    pub encoding: Encoding,
    blocks: Vec<Arc<Block>>,
    own: usize,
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
    /// A whole text as one batch.
    pub fn of_text(source: &str, text: String) -> Self {
        Self::of_block(source, Block::new(text, 1))
    }

    /// A block with no neighbours as one batch.
    pub fn of_block(source: &str, block: Block) -> Self {
        Self {
            source: source.into(),
            encoding: Encoding::Utf8,
            blocks: vec![Arc::new(block)],
            own: 0,
        }
    }

    /// The batch's own lines.
    pub fn block(&self) -> &Block {
        &self.blocks[self.own]
    }

    /// The poems that have verses in the batch. Two blank lines end a poem.
    pub fn poems(&self) -> Vec<Poem<'_>> {
        let before = self.blocks[..self.own].iter().rev().flat_map(|block| block.lines().rev());
        let after = self.blocks[self.own + 1..].iter().flat_map(|block| block.lines());
        let mut before: Vec<Line> = before.take(2 * CONTEXT + 1).collect();
        before.reverse();
        let own = before.len()..before.len() + self.block().lines().len();

        let mut poems: Vec<Poem> = Vec::new();
        let mut blanks = 2;
        for (index, line) in before
            .into_iter()
            .chain(self.block().lines())
            .chain(after.take(2 * CONTEXT + 1))
            .enumerate()
        {
            if line.is_blank() {
                blanks += 1;
                continue;
            }
            if std::mem::take(&mut blanks) >= 2 {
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
}

impl<'a> Poem<'a> {
    /// The verse at `index`, with the rest of any word that a hyphen divides between lines.
    pub fn verse(&self, index: usize) -> Verse<'a> {
        let text = |index: usize| self.lines.get(index).map_or("".into(), Line::content);
        linked(text(index.wrapping_sub(1)), text(index), text(index + 1))
    }
}

/// The verse `text`, joined to the lines about it where a hyphen divides a word.
pub fn linked<'a, T: Into<Text<'a>>>(before: T, text: T, after: T) -> Verse<'a> {
    Verse::new(text.into()).between(&before.into().into(), &after.into().into())
}

/// Cuts a source into batches, holding each back only until its neighbours have arrived.
pub(crate) struct Batches {
    source: Source,
    name: Arc<str>,
    blocks: VecDeque<Arc<Block>>,
    /// The first block that has not been handed out.
    next: usize,
    has_ended: bool,
}

impl Batches {
    pub fn new(source: Source) -> Self {
        Self {
            name: source.name().into(),
            source,
            blocks: VecDeque::new(),
            next: 0,
            has_ended: false,
        }
    }

    pub fn next(&mut self) -> Result<Option<Batch>> {
        while !self.has_ended && !self.is_ready() {
            match self.source.next_block()? {
                Some(block) => self.blocks.push_back(Arc::new(block)),
                None => self.has_ended = true,
            }
        }
        while self.next > 0
            && suffices(self.blocks.range(1..self.next).rev().flat_map(|block| block.lines().rev()))
        {
            self.blocks.pop_front();
            self.next -= 1;
        }
        self.next += 1;
        Ok((self.next <= self.blocks.len()).then(|| Batch {
            source: self.name.clone(),
            encoding: self.source.encoding(),
            blocks: self.blocks.iter().cloned().collect(),
            own: self.next - 1,
        }))
    }

    fn is_ready(&self) -> bool {
        let Some(block) = self.blocks.get(self.next) else { return false };
        let ends_poem = block.lines().rev().take_while(Line::is_blank).take(2).count() == 2;
        let ahead = self.blocks.range(self.next + 1..).flat_map(|block| block.lines());
        ends_poem || self.source.is_interactive() || suffices(ahead)
    }
}

/// Whether these lines, going away from a batch, hold all the context that it needs.
fn suffices<'a>(mut lines: impl Iterator<Item = Line<'a>>) -> bool {
    let (mut verses, mut blanks) = (0, 0);
    lines.any(|line| {
        (verses, blanks) = if line.is_blank() { (verses, blanks + 1) } else { (verses + 1, 0) };
        verses == CONTEXT || blanks == 2
    })
}
