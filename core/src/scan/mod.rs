//! Scanning: a pure function of a model, a verse and a style.

mod automaton;
mod contest;
mod decide;
mod doubt;
mod poem;
mod price;
mod prose;
mod scansion;
mod settle;
mod syllable;
mod trellis;

pub use automaton::next_rhythm;
pub use decide::Workspace;
pub use poem::PoemScratch;
pub use scansion::{Alternative, Kind, Scansion, Status};
pub use syllable::{Position, Syllable, Vowel};

use crate::lattice::Lattice;
use crate::model::{Backend, Model};
use crate::style::{Evidence, Style};
use crate::{Choice, Verse};

/// How much a scansion tells. Each level costs more than the one before, and none changes the
/// syllables or their weights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    /// The syllables, their weights, positions and licences.
    Weights,
    /// Also the lengths of the ambiguous vowels.
    #[default]
    Lengths,
    /// Also probabilities, what the metre proves, and the next best reading.
    Certainty,
}

/// All the memory that scanning needs. It holds nothing between calls.
#[derive(Clone, Debug, Default)]
pub struct Scratch {
    lattice: Lattice,
    workspace: Workspace,
}

impl Scratch {
    /// Fresh memory.
    pub const fn new() -> Self {
        Self { lattice: Lattice::new(), workspace: Workspace::new() }
    }
}

/// A model and the options to scan with. One scanner serves any number of threads.
///
/// ```
/// use arsis_core::{Choice, Detail, Model, Scanner, Scratch, Style};
///
/// let poem = ["ὦ ξεῖν’, ἀγγέλλειν Λακεδαιμονίοις ὅτι τῇδε", "κείμεθα τοῖς κείνων ῥήμασι πειθόμενοι."];
/// let scanner = Scanner::new(Model::embedded()).with_detail(Detail::Certainty);
/// let mut scratch = Scratch::new();
///
/// let evidence = poem.map(|verse| scanner.evidence(verse, &mut scratch));
/// let scansion = scanner.scan_in(poem[1], &Style::around(&evidence, 1), &mut scratch);
/// assert_eq!(scansion.kind().name(), "pentameter");
/// assert!(scansion.confidence().is_some_and(|confidence| confidence > 0.9));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Scanner<'a> {
    model: Model<'a>,
    backend: Backend,
    choice: Choice<'a>,
    detail: Detail,
}

impl<'a> Scanner<'a> {
    /// A scanner that finds the metre itself and tells the vowels' lengths.
    pub fn new(model: Model<'a>) -> Self {
        Self { model, backend: Backend::detect(), choice: Choice::Auto, detail: Detail::default() }
    }

    /// Scans in the given metre.
    pub const fn with_metre(self, choice: Choice<'a>) -> Self {
        Self { choice, ..self }
    }

    /// Tells more or less.
    pub const fn with_detail(self, detail: Detail) -> Self {
        Self { detail, ..self }
    }

    /// Uses other instructions, with the same results.
    pub const fn with_backend(self, backend: Backend) -> Self {
        Self { backend, ..self }
    }

    /// The model.
    pub const fn model(&self) -> &Model<'a> {
        &self.model
    }

    /// The metres that it scans in.
    pub const fn choice(&self) -> Choice<'a> {
        self.choice
    }

    /// How much the scansions tell.
    pub const fn detail(&self) -> Detail {
        self.detail
    }

    /// What a verse shows of its passage's style.
    pub fn evidence<'v>(&self, verse: impl Into<Verse<'v>>, scratch: &mut Scratch) -> Evidence {
        self.read(&verse.into(), &mut scratch.lattice)
    }

    /// Scans a verse that has no neighbours.
    pub fn scan<'s>(&self, verse: impl Into<Verse<'s>>, scratch: &'s mut Scratch) -> Scansion<'s>
    where
        'a: 's,
    {
        let verse = verse.into();
        let evidence = self.read(&verse, &mut scratch.lattice);
        self.scan_lattice(
            verse,
            &mut scratch.lattice,
            &evidence,
            &Style::alone(&evidence),
            &mut scratch.workspace,
        )
    }

    /// Scans a verse in the style of its passage.
    pub fn scan_in<'s>(
        &self,
        verse: impl Into<Verse<'s>>,
        style: &Style,
        scratch: &'s mut Scratch,
    ) -> Scansion<'s>
    where
        'a: 's,
    {
        let verse = verse.into();
        let evidence = self.read(&verse, &mut scratch.lattice);
        self.scan_lattice(verse, &mut scratch.lattice, &evidence, style, &mut scratch.workspace)
    }

    /// The first half of scanning, for hosts that keep a passage's lattices so as to read each
    /// verse only once.
    pub fn read(&self, verse: &Verse, lattice: &mut Lattice) -> Evidence {
        lattice.read_doubting(verse, Some(self.model.diaereses()));
        self.backend.run(
            #[inline(always)]
            || Evidence::of(lattice, &self.model),
        )
    }

    /// The second half: scans the lattice that [`Scanner::read`] made of `verse`.
    pub fn scan_lattice<'s>(
        &self,
        verse: Verse<'s>,
        lattice: &'s mut Lattice,
        evidence: &Evidence,
        style: &Style,
        workspace: &'s mut Workspace,
    ) -> Scansion<'s>
    where
        'a: 's,
    {
        Scansion::new(*self, verse, lattice, evidence, style, workspace)
    }
}

/// Scans one verse, or prose of any length, with the default model.
///
/// The result holds its own memory. To scan a poem, or many lines, use a [`Scanner`].
#[cfg(feature = "embedded-model")]
pub fn scan<'a>(verse: impl Into<Verse<'a>>) -> Scansion<'a, Lattice, Workspace> {
    let (scanner, verse) = (Scanner::new(Model::embedded()), verse.into());
    let mut lattice = Lattice::new();
    let evidence = scanner.read(&verse, &mut lattice);
    Scansion::new(scanner, verse, lattice, &evidence, &Style::alone(&evidence), Workspace::new())
}
