//! Reading and labelling one source of a recipe.

use std::path::Path;

use arsis_core::lattice::Lattice;
use arsis_core::{Dialect, Family};
use arsis_corpus::conllu::{self, Sentence};
use arsis_corpus::marked::Marked;
use arsis_corpus::scanned::{self, ScannedVerse};
use arsis_corpus::{Result, Source, hypotactic};
use rayon::prelude::*;

use crate::Recipe;
use crate::recipe::{Ingredient, Labels, Role};
use crate::rules::Rules;
use crate::silver::{self, Labelled, Outcome, RawLine};
use crate::swap::swapped;

/// A line of training text. It may have no facts, and still shows its neighbours' style.
#[derive(Clone, Debug)]
pub(crate) struct Specimen {
    pub work: String,
    pub reference: String,
    pub labelled: Labelled,
    pub family: Family,
    pub dialect: Dialect,
    /// Whether it is a lone word whose labels hold for Attic prose, and not for all dialects.
    pub is_attic_word: bool,
    /// The lengths that its metre proves, if it is mined or scanned.
    pub proved: Option<Marked>,
}

/// One source, whose paths start from `folder`.
pub(crate) struct Labeller<'a> {
    pub recipe: &'a Recipe,
    pub folder: &'a Path,
    pub source: &'a Ingredient,
}

impl Labeller<'_> {
    /// Its lines, or none if they need the rules.
    pub fn without_rules(&self) -> Result<Vec<Specimen>> {
        match self.source.labels {
            Labels::Brackets => self.scanned(),
            Labels::Mined => self.mined(),
            Labels::Marks => self.marked(),
            Labels::Rules | Labels::Tags | Labels::Swaps => Ok(Vec::new()),
        }
    }

    /// Its lines, as the rules mark them.
    pub fn by_rules(&self, rules: &Rules) -> Result<Vec<Specimen>> {
        if matches!(self.source.labels, Labels::Tags | Labels::Swaps) {
            return self.tagged(rules);
        }
        if self.source.role == Role::Words {
            return Ok(self.words(rules));
        }
        let label = |lattice: &mut Lattice, line: &RawLine| {
            let mut labelled = Labelled::from(rules.mark(&line.text, self.dialect(&line.work)));
            if self.source.role == Role::ClosedSyllables {
                labelled.keep_hidden_vowels(lattice);
            }
            self.specimen(&line.work, &line.reference, labelled)
        };
        Ok(silver::read_raw(self.open()?)?.par_iter().map_init(Lattice::new, label).collect())
    }

    fn open(&self) -> Result<Source> {
        Source::open(&self.folder.join(&self.source.path))
    }

    fn is_verse(&self) -> bool {
        matches!(self.source.role, Role::Scansion | Role::Verse)
    }

    fn dialect(&self, work: &str) -> Dialect {
        let is_verse = self.is_verse() || self.source.role == Role::ClosedSyllables;
        self.recipe.dialect_of(work).unwrap_or(if is_verse {
            Dialect::Epic
        } else {
            Dialect::Prose
        })
    }

    /// A line whose metre is not known.
    fn specimen(&self, work: &str, reference: &str, labelled: Labelled) -> Specimen {
        Specimen {
            work: work.into(),
            reference: reference.into(),
            labelled,
            family: if self.is_verse() { Family::Lyric } else { Family::Prose },
            dialect: self.dialect(work),
            is_attic_word: false,
            proved: None,
        }
    }

    fn scanned(&self) -> Result<Vec<Specimen>> {
        let mut rows = scanned::read(self.open()?)?;
        if let Some(notes) = &self.source.notes {
            hypotactic::add_notes(&mut rows, Source::open(&self.folder.join(notes))?)?;
        }
        let label = |row: &ScannedVerse| {
            let (mut labelled, proved) = (silver::syllable_facts(&row.verse), silver::convert(row));
            // The line does not fit its own metre.
            if proved.is_none() {
                labelled.facts.clear();
            }
            let family = silver::family_of(&row.metre);
            // An editor's anceps is only a judgement, and spoken verse has many.
            let proved = proved.filter(|_| family != Family::Iambic);
            let line = Specimen { family, proved, ..self.specimen(&row.work, "", labelled) };
            if family == Family::Lyric && !row.metre.starts_with("an") { sung(line) } else { line }
        };
        Ok(rows.par_iter().map(label).collect())
    }

    fn mined(&self) -> Result<Vec<Specimen>> {
        let lines = silver::read_raw(self.open()?)?;
        let label = |(line, outcome): (&RawLine, Outcome)| {
            let specimen = |labelled| self.specimen(&line.work, &line.reference, labelled);
            let unlabelled = || Specimen {
                family: Family::Lyric,
                ..specimen(Labelled { text: line.text.clone(), facts: Vec::new() })
            };
            match outcome {
                Outcome::Accepted(mined) | Outcome::Ambiguous(Some(mined)) => {
                    let (family, proved) = (mined.metre.family(), Some(mined.marked));
                    Specimen { family, proved, ..specimen(mined.labelled) }
                }
                Outcome::Ambiguous(None) => unlabelled(),
                _ => sung(unlabelled()),
            }
        };
        Ok(lines.iter().zip(silver::mine(&lines)).map(label).collect())
    }

    fn marked(&self) -> Result<Vec<Specimen>> {
        let file = self.source.path.file_name().unwrap_or_default().to_string_lossy();
        let mut specimens = Vec::new();
        self.open()?.for_each_line(|line| {
            if !line.text.contains('\t') {
                return Err("expected a plain and a marked column with a tab between".into());
            }
            specimens.push(self.specimen(&file, "", Marked::of_row(line.text)?.into()));
            Ok(())
        })?;
        Ok(specimens)
    }

    /// Each form, and again with its Attic lengths if they are not those of every dialect: λῡ́ω.
    fn words(&self, rules: &Rules) -> Vec<Specimen> {
        let word = |marked: Marked| self.specimen("", "", marked.into());
        let label = |form: &&str| {
            let [common, attic] = rules.mark_form(form);
            let attic = (attic != common).then(|| Specimen { is_attic_word: true, ..word(attic) });
            [word(common)].into_iter().chain(attic)
        };
        rules.forms().collect::<Vec<_>>().par_iter().flat_map_iter(label).collect()
    }

    /// A sentence's id is `work:reference`.
    fn tagged(&self, rules: &Rules) -> Result<Vec<Specimen>> {
        let label = |sentence: Sentence| {
            let id = sentence.id.as_deref().unwrap_or_default();
            let (work, reference) = id.split_once(':').unwrap_or(("", id));
            self.specimen(
                work,
                reference,
                rules.mark_sentence(&sentence, self.dialect(work)).into(),
            )
        };
        let mut sentences = conllu::read(self.open()?)?;
        if self.source.labels == Labels::Swaps {
            sentences = swapped(&sentences);
        }
        Ok(sentences.into_par_iter().map(label).collect())
    }
}

/// The songs of tragedy have a dialect of their own.
fn sung(line: Specimen) -> Specimen {
    let dialect = if line.dialect == Dialect::Tragic { Dialect::TragicSong } else { line.dialect };
    Specimen { dialect, ..line }
}
