//! All that has been worked out about one verse.

use super::trellis::{Chances, Reading};
use super::verdicts::Verdicts;
use crate::colometry::Survey;
use crate::cost::Cost;
use crate::lattice::Lattice;
use crate::licence::Family;
use crate::metre::{KindCode, MetreId, Outline, Rigour, Viable};
use crate::model::Model;
use crate::result::{Pattern, Status};
use crate::simd::Backend;
use crate::style::{Evidence, Style};
use crate::table::Table;
use crate::verse::Verse;

/// How the weights of a reading are chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guide {
    /// By the metre that the verse is read as.
    Metre(Rigour),
    /// By the rhythms of song.
    Rhythm,
    /// Each is the likelier by itself.
    Nature,
}

/// What a verse is read as, and how.
#[derive(Clone, Copy, Debug)]
pub struct Decision {
    pub kind: KindCode,
    pub family: Family,
    pub guide: Guide,
    pub status: Status,
}

impl Decision {
    pub const fn prose(status: Status) -> Self {
        Self { kind: KindCode::PROSE, family: Family::Prose, guide: Guide::Nature, status }
    }
}

/// How sure a reading is.
#[derive(Clone, Debug)]
pub struct Doubts {
    pub confidence: Cost,
    /// The next best reading, unless its cost is [`Cost::NEVER`].
    pub second: (KindCode, Cost, Reading),
    pub chances: Chances,
    /// The cost of its being in its metre at all.
    pub of_metre: Cost,
    /// The vowels that the metre proves short, and long.
    pub proved: [u64; 2],
}

/// How far a verse has been taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// It has its lattice and its evidence.
    Read,
    /// It has its style, and a reading that is not its first.
    Revised,
    /// It has its first reading.
    Decided,
    /// That reading has its chances.
    Weighed,
}

/// All that has been worked out about one verse, or about one window of a longer text.
#[derive(Clone, Debug)]
pub struct VerseState {
    pub(crate) stage: Stage,
    pub(crate) lattice: Lattice,
    pub(crate) evidence: Evidence,
    /// The readings in the first metre that the evidence votes for, with nothing bound.
    pub(super) outline: Outline,
    pub(super) verdicts: Verdicts,
    pub(crate) style: Style,
    pub(crate) decision: Decision,
    pub(crate) best: Reading,
    /// Its weights, unless the text is too long to be a verse.
    pub(crate) pattern: Pattern,
    pub(crate) doubts: Doubts,
    /// What it would be in each genre of song, once that has been asked.
    pub(crate) survey: [Survey; cfg!(feature = "song") as usize],
    pub(crate) is_surveyed: bool,
}

impl Default for VerseState {
    fn default() -> Self {
        Self::new()
    }
}

impl VerseState {
    /// That of no verse.
    pub const fn new() -> Self {
        Self {
            stage: Stage::Read,
            lattice: Lattice::new(),
            evidence: Evidence::NONE,
            outline: Outline::NONE,
            verdicts: Verdicts::new(),
            style: Style::NONE,
            decision: Decision::prose(Status::NotGreek),
            best: Reading::NONE,
            pattern: Pattern::EMPTY,
            doubts: Doubts {
                confidence: Cost::ZERO,
                second: (KindCode::PROSE, Cost::ZERO, Reading::NONE),
                chances: Table::filled([Cost::ZERO; 2]),
                of_metre: Cost::ZERO,
                proved: [0; 2],
            },
            survey: [Survey::NONE; _],
            is_surveyed: false,
        }
    }

    /// Reads a verse, or the first window of a longer text, and finds its evidence. With no model
    /// that tells only of its metres.
    #[inline]
    pub(crate) fn read(
        &mut self,
        verse: &Verse,
        model: Option<&Model>,
        backend: Backend,
        viable: &mut Viable,
    ) {
        let Self { lattice, evidence, outline, .. } = self;
        lattice.start(verse, model.map(Model::diaereses), backend);
        (self.stage, self.is_surveyed) = (Stage::Read, false);
        self.verdicts.forget();
        *evidence = Evidence::of_rhythm(lattice, backend);
        let Some(model) = model.filter(|_| lattice.is_greek()) else { return };
        evidence.add_dialect(lattice, model, backend);
        if let Some(metre) = evidence.metres().iter().next().and_then(MetreId::in_repertoire) {
            *outline = viable.outline(lattice, metre, lattice.gates[metre.family() as usize]);
            evidence.add_habit(lattice, outline);
        }
    }

    /// Reads the next window of the same text. Returns whether there was one.
    pub(crate) fn move_on(&mut self, verse: &Verse, backend: Backend) -> bool {
        self.lattice.move_on(verse, backend) && {
            self.verdicts.forget();
            true
        }
    }
}
