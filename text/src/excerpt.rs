//! A share of a document's verses, and of the source that they stand in.

use std::ops::Range;
use std::sync::Arc;

use crate::document::Document;
use crate::document::tags::Tags;

/// About how much text makes one excerpt.
const EXCERPT_BYTES: usize = 64 << 10;

#[derive(Clone, Debug)]
pub(crate) struct Excerpt {
    pub document: Arc<Document>,
    pub verses: Range<usize>,
    pub source: Range<usize>,
}

impl Excerpt {
    /// A document whose source has so many bytes, as one excerpt or in several of a handy size.
    pub fn all(document: Document, bytes: usize, may_cut: bool) -> Vec<Self> {
        let document = Arc::new(document);
        // HTML parsers move stray text out of a table, so source order may differ from tree order.
        let may_cut = may_cut && document.entries.is_sorted_by_key(|entry| entry.origin);
        let (mut all, mut size) = (Vec::new(), 0);
        let mut rest =
            Self { document: document.clone(), verses: 0..document.len(), source: 0..bytes };
        for (index, entry) in document.entries.iter().enumerate().filter(|_| may_cut) {
            if size >= EXCERPT_BYTES && !entry.tags.contains(Tags::REDIVIDED) {
                let mut cut = rest.clone();
                (cut.verses.end, cut.source.end) = (index, entry.origin);
                (rest.verses.start, rest.source.start, size) = (index, entry.origin, 0);
                all.push(cut);
            }
            size += entry.text.len();
        }
        all.push(rest);
        all
    }
}
