//! Scanning a batch, each verse in the style of its passage.

use arsis_core::lattice::Lattice;
use arsis_core::scan::Workspace;
use arsis_core::style::REACH;
use arsis_core::{Constraint, Dialect, Evidence, Scanner, Scansion, Style, Verse};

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
        // A verse is read once, when it comes into reach, and keeps its slot until it is scanned.
        let mut slots: Vec<(Lattice, Vec<Constraint>)> = Vec::new();
        let mut workspace = Workspace::new();
        let mut evidence: Vec<Evidence> = Vec::new();
        for poem in batch.poems() {
            let first = poem.own.start.saturating_sub(REACH);
            slots.resize_with(slots.len().max(poem.lines.len().min(REACH + 1)), Default::default);
            let slot_count = slots.len();
            evidence.clear();
            for index in poem.own.clone() {
                for ahead in first + evidence.len()..poem.lines.len().min(index + REACH + 1) {
                    let (lattice, constraints) = &mut slots[ahead % slot_count];
                    let verse =
                        self.constrained(poem.verse(ahead), poem.own.contains(&ahead), constraints);
                    evidence.push(self.scanner.read(&verse, lattice));
                }
                let style = Style::around(&evidence, index - first);
                let style = self.dialect.map_or(style, |dialect| style.in_dialect(dialect));
                let (lattice, constraints) = &mut slots[index % slot_count];
                let verse = poem.verse(index).constrained(constraints);
                let scansion = self.scanner.scan_lattice(
                    verse,
                    lattice,
                    &evidence[index - first],
                    &style,
                    &mut workspace,
                );
                visit(Scanned {
                    source: &batch.source,
                    line: poem.lines[index],
                    style: &style,
                    scansion,
                });
            }
        }
    }

    /// Constraints do not bear on the style, so a mere neighbour needs none.
    fn constrained<'v>(
        &self,
        verse: Verse<'v>,
        is_own: bool,
        constraints: &'v mut Vec<Constraint>,
    ) -> Verse<'v> {
        constraints.clear();
        if let Some(words) = self.words.filter(|_| is_own) {
            words.constrain(verse, constraints);
        }
        verse.constrained(constraints)
    }
}
