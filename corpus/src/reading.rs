//! Scanning a batch, each verse in the style of its passage.

use arsis_core::lattice::Lattice;
use arsis_core::scan::PoemScratch;
use arsis_core::{Constraint, Dialect, Scanner, Scansion, Style};

use crate::batch::Poem;
use crate::{Batch, Line, WordList};

/// Everything that decides how a text is scanned.
#[derive(Clone, Copy, Debug)]
pub struct Reading<'a> {
    /// The model and its options.
    pub scanner: Scanner<'a>,
    /// Lengths that override the model's.
    pub words: Option<&'a WordList>,
    /// The dialect, if it is not to be guessed.
    pub dialect: Option<Dialect>,
}

/// A line with its scansion.
#[derive(Debug)]
pub struct Scanned<'a> {
    /// The name of its file.
    pub source: &'a str,
    /// The line.
    pub line: Line<'a>,
    /// The style in which it was scanned.
    pub style: &'a Style,
    /// The result.
    pub scansion: Scansion<'a>,
}

impl<'a> Reading<'a> {
    /// A reading with no word list, which guesses the dialect.
    pub const fn new(scanner: Scanner<'a>) -> Self {
        Self { scanner, words: None, dialect: None }
    }

    /// Calls `visit` with each line of the batch that is not blank, in order.
    pub fn scan(&self, batch: &Batch, mut visit: impl FnMut(Scanned)) {
        let (mut lattices, mut scratch) = (Vec::<Lattice>::new(), PoemScratch::new());
        for poem in batch.poems() {
            let wanted = poem.lines.len().min(PoemScratch::LATTICES);
            lattices.resize_with(lattices.len().max(wanted), Lattice::new);
            let constraints = self.constraints(&poem);
            let verses = (0..poem.lines.len()).map(|index| {
                let own = constraints.get(index.wrapping_sub(poem.own.start));
                poem.verse(index).constrained(own.map_or(&[], Vec::as_slice))
            });
            self.scanner.scan_poem(
                verses,
                poem.own.clone(),
                (&mut lattices, &mut scratch),
                |style| self.dialect.map_or(style, |dialect| style.in_dialect(dialect)),
                |index, style, scansion| {
                    visit(Scanned {
                        source: &batch.source,
                        line: poem.lines[index],
                        style,
                        scansion,
                    });
                },
            );
        }
    }

    /// The word list's constraints on each of the poem's own verses; nothing if there is no list.
    /// They do not bear on the style, so the context needs none.
    pub fn constraints(&self, poem: &Poem) -> Vec<Vec<Constraint>> {
        let Some(words) = self.words else { return Vec::new() };
        let of_verse = |index| {
            let mut constraints = Vec::new();
            words.constrain(poem.verse(index), &mut constraints);
            constraints
        };
        poem.own.clone().map(of_verse).collect()
    }
}
