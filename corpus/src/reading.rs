//! Scanning a batch, each verse in the style of its passage.

use arsis_core::lattice::Lattice;
use arsis_core::scan::{PoemScratch, Workspace};
use arsis_core::{Constraint, Dialect, Scanner, Scansion, Scratch, Style};

use crate::corrections::Correction;
use crate::{Batch, Corrections, Line, Poem, Remarks, Reviser, WordList};

/// Everything that decides how a text is scanned.
#[derive(Clone, Copy, Debug)]
pub struct Reading<'a> {
    /// The model and its options.
    pub scanner: Scanner<'a>,
    /// Lengths that override the model's.
    pub words: Option<&'a WordList>,
    /// The dialect, if it is not to be guessed.
    pub dialect: Option<Dialect>,
    /// Scansions that override the scanner's.
    pub corrections: Option<&'a Corrections>,
    /// Whether a verse of song is read together with those that answer it.
    pub responds: bool,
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
    /// Its correction and its responsion.
    pub remarks: &'a Remarks,
}

impl<'a> Reading<'a> {
    /// A reading with no word list, which guesses the dialect.
    pub const fn new(scanner: Scanner<'a>) -> Self {
        Self { scanner, words: None, dialect: None, corrections: None, responds: true }
    }

    /// Calls `visit` with each line of the batch that is not blank, in order.
    pub fn scan(&self, batch: &Batch, mut visit: impl FnMut(Scanned)) {
        let (mut memory, mut reviser) = (Default::default(), Reviser::new(self, batch, true));
        for poem in batch.poems() {
            self.scan_poem(
                &poem,
                &self.constraints(&poem),
                &mut memory,
                |index, style, scansion| {
                    let (source, line) = (&*batch.source, poem.lines[index]);
                    let is_song = reviser.overhear(style, &scansion);
                    if !reviser.revise(&line, is_song, &mut visit) {
                        visit(Scanned { source, line, style, scansion, remarks: Remarks::NONE });
                    }
                },
            );
        }
    }

    /// The first reading of a poem's own verses, under its [`Reading::constraints`].
    #[inline]
    pub(crate) fn scan_poem<'v>(
        &self,
        poem: &Poem<'v>,
        constraints: &'v [Vec<Constraint>],
        (lattices, scratch): &mut (Vec<Lattice>, PoemScratch),
        visit: impl FnMut(usize, &Style, Scansion<'v, &mut Lattice, &mut Workspace>),
    ) where
        'a: 'v,
    {
        let wanted = poem.lines.len().min(PoemScratch::LATTICES);
        lattices.resize_with(lattices.len().max(wanted), Lattice::new);
        let verses = (0..poem.lines.len()).map(
            #[inline(always)]
            |index| {
                let own = constraints.get(index.wrapping_sub(poem.own.start));
                poem.verse(index).constrained(own.map_or(&[], Vec::as_slice))
            },
        );
        let restyle =
            |style: Style| self.dialect.map_or(style, |dialect| style.in_dialect(dialect));
        self.scanner.scan_poem(verses, poem.own.clone(), (lattices, scratch), restyle, visit);
    }

    /// Scans one verse of a poem again, with its correction and with `more` constraints.
    pub(crate) fn rescan<T>(
        &self,
        (poem, index): (&Poem, usize),
        style: &Style,
        more: &[Constraint],
        scratch: &mut Scratch,
        visit: impl for<'s> FnOnce(Line<'s>, Scansion<'s>) -> T,
    ) -> T {
        let (line, verse) = (poem.lines[index], poem.verse(index));
        let correction = self.correction(&line);
        let mut constraints = correction.map_or_else(Vec::new, |it| it.constraints(verse));
        self.words.inspect(|words| words.constrain(verse, &mut constraints));
        constraints.extend(more);
        constraints.sort_by_key(|constraint| constraint.at);
        let choice = correction.and_then(|it| it.choice).unwrap_or(self.scanner.choice());
        visit(
            line,
            self.scanner.with_metre(choice).scan_in(
                verse.constrained(&constraints),
                style,
                scratch,
            ),
        )
    }

    pub(crate) fn correction(&self, line: &Line) -> Option<&'a Correction> {
        self.corrections?.find(line.content().into())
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
