//! Lines to be worked on together, with enough of their neighbours to know their style.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use arsis_core::passage::Opening;

use crate::block::Block;
use crate::error::Result;
use crate::excerpt::Excerpt;
use crate::line::Line;
use crate::markup::Markup;
use crate::notice::Listener;
use crate::read::archive::Archive;
use crate::source::Encoding;
use crate::view::View;

/// How many lines on each side of its own a poem is given.
const CONTEXT: usize = 35;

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
    /// Its verses, unless it is plain text.
    pub(crate) excerpt: Option<Excerpt>,
    /// For plain text that may have labels, its verses once they are asked for.
    pub(crate) pasted: Option<OnceLock<Option<Excerpt>>>,
    pub(crate) archive: Option<Arc<Archive>>,
    pub(crate) overwrites: bool,
    pub(crate) listener: Listener,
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
            excerpt: None,
            pasted: None,
            archive: None,
            overwrites: false,
            listener: Listener::default(),
        }
    }

    /// Says whether its plain text is pasted, and so may have labels and divided verses.
    pub fn pasted(self, is_pasted: bool) -> Self {
        Self { pasted: is_pasted.then(OnceLock::new), ..self }
    }

    /// The batch's own share of the file, markup and all.
    #[inline]
    pub fn block(&self) -> &Block {
        &self.blocks[self.own]
    }

    /// The offset of that share in the source of its verses' document.
    #[inline]
    pub fn offset(&self) -> usize {
        self.excerpt.as_ref().map_or(0, |excerpt| excerpt.source.start)
    }

    /// Each of its lines of plain text as it stands, or else its verses and paragraphs.
    pub fn lines(&self) -> Vec<Line<'_>> {
        if let Some(excerpt) = &self.excerpt {
            return excerpt.document.lines(excerpt.verses.clone()).collect();
        }
        self.block().lines().collect()
    }

    /// The bytes of the file, if `text` takes the place of this batch's share of it.
    ///
    /// # Errors
    /// If it is an archive, and is damaged.
    pub fn encode(&self, text: String, encoding: Encoding) -> Result<Vec<u8>> {
        match &self.archive {
            Some(archive) => archive.with_text(&text),
            None => Ok(encoding.encode(text)),
        }
    }

    /// Its lines and those about them, as the core takes them.
    pub fn view(&self) -> View<'_> {
        match &self.excerpt {
            Some(excerpt) => View::of_document(&excerpt.document, excerpt.verses.clone()),
            None => View::of_blocks(&self.blocks, self.own, self.pasted.is_some()),
        }
    }

    /// The poems that have verses in the batch. In plain text, two blank lines end a poem.
    pub fn poems(&self) -> Vec<Poem<'_>> {
        let view = self.view();
        let pasted =
            self.pasted.as_ref().and_then(|it| it.get_or_init(|| view.find_verses()).as_ref());
        let view = pasted.map_or(view, |it| View::of_document(&it.document, it.verses.clone()));
        let first = view.own.start.saturating_sub(CONTEXT);
        let lines = (first..view.own.end + CONTEXT).map_while(|position| view.get(position));
        into_poems(lines, view.own.start - first..view.own.end - first)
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
}
