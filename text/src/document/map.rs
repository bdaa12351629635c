//! The way from a document's text back to its source.

use std::ops::Range;

/// A stretch of text that comes from one place.
#[derive(Clone, Debug)]
pub(crate) struct Piece {
    text: Range<usize>,
    pub source: Range<usize>,
    /// Whether the source has these very bytes, and not an entity that stands for them.
    pub is_literal: bool,
}

/// Pieces in the order of the text. What a reader adds, such as the sign of a gap, has none.
#[derive(Clone, Debug, Default)]
pub(crate) struct SourceMap {
    pieces: Vec<Piece>,
    /// Second places where the source has the same text, as CoNLL-U does in its `# text`.
    copies: Vec<Piece>,
}

impl Piece {
    fn literal(at: usize, length: usize, source: usize) -> Self {
        Self { text: at..at + length, source: source..source + length, is_literal: true }
    }

    fn clipped(&self, span: &Range<usize>) -> Self {
        let text = self.text.start.max(span.start)..self.text.end.min(span.end);
        if self.is_literal {
            Self::literal(text.start, text.len(), self.source.start + text.start - self.text.start)
        } else {
            Self { text, ..self.clone() }
        }
    }

    /// What a span of the text is in the source, unless it is part of an entity.
    fn narrowed(&self, span: &Range<usize>) -> Option<Self> {
        let source = match self.is_literal {
            true if span.end <= self.text.end => self.clipped(span).source,
            false if *span == self.text => self.source.clone(),
            false if span.start == self.text.end => self.source.end..self.source.end,
            _ => return None,
        };
        Some(Self { text: span.clone(), source, ..*self })
    }
}

impl SourceMap {
    /// Records that so many bytes at `at` are those at `source`.
    #[inline]
    pub fn add_literal(&mut self, at: usize, length: usize, source: usize) {
        match self.pieces.last_mut() {
            Some(last) if last.is_literal && (last.text.end, last.source.end) == (at, source) => {
                last.text.end += length;
                last.source.end += length;
            }
            _ => self.pieces.push(Piece::literal(at, length, source)),
        }
    }

    /// Records that so many bytes at `at` stand for the entity at `source`.
    pub fn add_entity(&mut self, at: usize, length: usize, source: Range<usize>) {
        self.pieces.push(Piece { text: at..at + length, source, is_literal: false });
    }

    /// Records that so many bytes at `at` are also at `source`.
    pub fn add_copy(&mut self, at: usize, length: usize, source: usize) {
        self.copies.push(Piece::literal(at, length, source));
    }

    /// Forgets the text from `length` on.
    #[inline]
    pub fn truncate(&mut self, length: usize) {
        while let Some(last) = self.pieces.pop_if(|last| last.text.end > length) {
            if last.text.start < length {
                self.pieces.push(last.clipped(&(0..length)));
            }
        }
    }

    /// Records that a span of the text is written again at `at`.
    pub fn repeat(&mut self, span: Range<usize>, at: usize) {
        let moved = |piece: Piece| {
            let start = piece.text.start - span.start + at;
            Piece { text: start..start + piece.text.len(), ..piece }
        };
        let pieces: Vec<Piece> = self.within(span.clone()).map(moved).collect();
        self.pieces.extend(pieces);
    }

    /// Adds the map of a text that is written at `at`.
    pub fn append(&mut self, other: Self, at: usize) {
        let moved = |it: Piece| Piece { text: it.text.start + at..it.text.end + at, ..it };
        self.pieces.extend(other.pieces.into_iter().map(moved));
    }

    fn within(&self, span: Range<usize>) -> impl Iterator<Item = Piece> {
        let first = self.pieces.partition_point(|piece| piece.text.end <= span.start);
        let end = span.end;
        let pieces = self.pieces[first..].iter().take_while(move |piece| piece.text.start < end);
        pieces.map(move |piece| piece.clipped(&span))
    }

    /// The stretches of a span of the text that the source has, each with its span there.
    pub fn stretches(
        &self,
        span: Range<usize>,
    ) -> impl Iterator<Item = (Range<usize>, Range<usize>)> {
        self.within(span).map(|piece| (piece.text, piece.source))
    }

    /// Where an edit of one letter belongs. An insertion goes with the letter before it.
    pub fn places(&self, span: Range<usize>) -> impl Iterator<Item = Piece> {
        let anchor = span.start.saturating_sub(usize::from(span.is_empty()));
        [&self.pieces, &self.copies].into_iter().filter_map(move |pieces| {
            let piece = pieces.get(pieces.partition_point(|piece| piece.text.end <= anchor));
            piece.filter(|piece| piece.text.contains(&anchor))?.narrowed(&span)
        })
    }
}
