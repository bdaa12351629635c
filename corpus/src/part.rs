//! A share of a document's verses, and of the source that they stand in.

use std::ops::Range;
use std::sync::Arc;

use crate::batch::Poem;
use crate::document::{Document, Entry, Opening, Tags};

/// About how much text makes one part.
const PART_BYTES: usize = 64 << 10;

#[derive(Clone, Debug)]
pub(crate) struct Part {
    pub document: Arc<Document>,
    pub verses: Range<usize>,
    pub source: Range<usize>,
}

impl Part {
    /// The verses that have text in a span of whole lines of the source. The first and the last
    /// may reach beyond it.
    pub fn covering(document: Document, source: Range<usize>) -> Self {
        let after = |offset| document.entries.partition_point(|entry| entry.origin < offset);
        let mut verses = after(source.start)..after(source.end);
        let before = verses.start.checked_sub(1).map(|before| &document.entries[before]);
        verses.start -=
            usize::from(before.is_some_and(|it| document.source_end(it) > source.start));
        Self { document: Arc::new(document), verses, source }
    }

    /// A document whose source has so many bytes, as one part or in parts of a handy size.
    pub fn all(document: Document, bytes: usize, may_cut: bool) -> Vec<Self> {
        let document = Arc::new(document);
        // A browser moves stray text out of a table.
        let may_cut = may_cut && document.entries.is_sorted_by_key(|entry| entry.origin);
        let (mut parts, mut size) = (Vec::new(), 0);
        let mut rest =
            Self { document: document.clone(), verses: 0..document.len(), source: 0..bytes };
        for (index, entry) in document.entries.iter().enumerate().filter(|_| may_cut) {
            if size >= PART_BYTES && !entry.tags.contains(Tags::REDIVIDED) {
                let mut part = rest.clone();
                (part.verses.end, part.source.end) = (index, entry.origin);
                (rest.verses.start, rest.source.start, size) = (index, entry.origin, 0);
                parts.push(part);
            }
            size += entry.text.len();
        }
        parts.push(rest);
        parts
    }

    pub fn poems(&self, context: usize) -> Vec<Poem<'_>> {
        let end = self.document.len().min(self.verses.end + context);
        let mut first = self.verses.start.saturating_sub(context);
        let is_same_poem = |_: &Entry, next: &Entry| next.opens != Opening::Poem;
        let poems = self.document.entries[first..end].chunk_by(is_same_poem).filter_map(|poem| {
            let all = first..first + poem.len();
            let place = |index: usize| index.clamp(all.start, all.end) - all.start;
            let own = place(self.verses.start)..place(self.verses.end);
            first = all.end;
            (!own.is_empty()).then(|| Poem { lines: self.document.lines(all).collect(), own })
        });
        poems.collect()
    }
}
