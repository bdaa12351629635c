//! A recipe's sources, labelled and screened.

use std::collections::hash_map::Entry;
use std::path::{Path, PathBuf};

use arsis_core::lattice::Lattice;
use arsis_core::letters::{Sound, letters};
use arsis_core::{Dialect, Family};
use arsis_corpus::marked::Marked;
use arsis_corpus::{Error, Result, Source, hypotactic, scanned};
use foldhash::{HashMap, HashMapExt, HashSet};
use rayon::prelude::*;

use crate::Recipe;
use crate::recipe::{Ingredient, Labels, Role};
use crate::rules::Rules;
use crate::silver::{self, Labelled, Outcome, Screen};

/// A line of training text. It may have no facts, and still shows its neighbours' style.
#[derive(Clone, Debug)]
pub(crate) struct Specimen {
    pub work: String,
    pub reference: String,
    pub labelled: Labelled,
    pub family: Family,
    pub dialect: Dialect,
}

/// The lines of one source.
#[derive(Clone, Debug)]
pub(crate) struct Collection {
    pub role: Role,
    pub per_epoch: Option<usize>,
    pub specimens: Vec<Specimen>,
}

/// What became of one source's lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceReport {
    /// The source.
    pub path: PathBuf,
    /// How many lines belong to held-out works.
    pub held_out: usize,
    /// How many more the screen dropped.
    pub screened: usize,
    /// How many lines with labels are left.
    pub labelled: usize,
}

/// Everything that a model may learn from.
#[derive(Clone, Debug)]
pub struct Dataset {
    pub(crate) collections: Vec<Collection>,
    /// What became of each source.
    pub reports: Vec<SourceReport>,
}

impl Dataset {
    /// Reads, labels and screens the sources of `recipe`, whose paths start from `folder`.
    ///
    /// # Errors
    /// If a file is missing or malformed, or nothing is left to learn from.
    pub fn gather(recipe: &Recipe, folder: &Path) -> Result<Self> {
        let mut screen = Screen::default();
        for file in &recipe.held_out.files {
            screen.add_all(Source::open(&folder.join(file))?)?;
        }
        let mut labeller = Labeller { recipe, folder, rules: HashMap::new() };
        let mut sources = recipe
            .sources
            .iter()
            .map(|source| labeller.label(source))
            .collect::<Result<Vec<_>>>()?;

        let is_held_out = |line: &Specimen| recipe.held_out.includes(&line.work, &line.reference);
        sources
            .iter()
            .flatten()
            .filter(|line| is_held_out(line))
            .for_each(|line| screen.add(&line.labelled.text));
        drop_repeats(&mut sources, &recipe.sources);

        let mut dataset = Self { collections: Vec::new(), reports: Vec::new() };
        for (source, mut specimens) in recipe.sources.iter().zip(sources) {
            let held_out = specimens.extract_if(.., |line| is_held_out(line)).count();
            let unscreened = specimens.len();
            let specimens: Vec<Specimen> = specimens
                .into_par_iter()
                .filter(|line| !screen.leaks(&line.labelled.text))
                .collect();
            let labelled = specimens.iter().filter(|line| !line.labelled.facts.is_empty()).count();
            dataset.reports.push(SourceReport {
                path: source.path.clone(),
                held_out,
                screened: unscreened - specimens.len(),
                labelled,
            });
            dataset.collections.push(Collection {
                role: source.role,
                per_epoch: source.per_epoch,
                specimens,
            });
        }
        if dataset.reports.iter().all(|report| report.labelled == 0) {
            return Err(Error::in_file(
                folder.display(),
                "the recipe's sources give no labelled line",
            ));
        }
        Ok(dataset)
    }
}

/// Takes the labels off verse that an earlier source has already scanned, so that it counts once.
fn drop_repeats(sources: &mut [Vec<Specimen>], ingredients: &[Ingredient]) {
    let sounds = |line: &Specimen| {
        letters(line.labelled.text.as_str()).map(|letter| letter.sound).collect::<Vec<Sound>>()
    };
    let mut scanned = HashSet::default();
    for (lines, ingredient) in sources.iter_mut().zip(ingredients) {
        match ingredient.labels {
            Labels::Brackets => scanned.extend(lines.iter().map(sounds)),
            Labels::Mined => {
                let repeats = lines.par_iter_mut().filter(|line| scanned.contains(&sounds(line)));
                repeats.for_each(|line| line.labelled.facts.clear());
            }
            Labels::Marks | Labels::Rules => {}
        }
    }
}

struct Labeller<'a> {
    recipe: &'a Recipe,
    folder: &'a Path,
    rules: HashMap<PathBuf, Rules>,
}

impl Labeller<'_> {
    fn label(&mut self, source: &Ingredient) -> Result<Vec<Specimen>> {
        let (recipe, folder) = (self.recipe, self.folder);
        let open = || Source::open(&folder.join(&source.path));
        let file = source.path.file_name().unwrap_or_default().to_string_lossy();
        let is_verse = matches!(source.role, Role::Scansion | Role::Verse);
        let specimen = |work: &str, reference: &str, labelled, family, is_song: bool| {
            let dialect = match recipe.dialect_of(work) {
                Some(Dialect::Tragic) if is_song => Dialect::TragicSong,
                Some(dialect) => dialect,
                None if is_verse || source.role == Role::ClosedSyllables => Dialect::Epic,
                None => Dialect::Prose,
            };
            Specimen { work: work.into(), reference: reference.into(), labelled, family, dialect }
        };
        let unmetred = |work: &str, reference: &str, marked: Marked| {
            specimen(
                work,
                reference,
                marked.into(),
                if is_verse { Family::Lyric } else { Family::Prose },
                false,
            )
        };
        Ok(match (source.labels, &source.lexicon) {
            (Labels::Brackets, _) => {
                let mut rows = scanned::read(open()?)?;
                if let Some(notes) = &source.notes {
                    hypotactic::add_notes(&mut rows, Source::open(&folder.join(notes))?)?;
                }
                let label = |row: &scanned::ScannedVerse| {
                    let mut labelled = silver::syllable_facts(&row.verse);
                    if silver::metre_of(&row.metre)
                        .is_some_and(|metre| !metre.accepts(row.verse.pattern()))
                    {
                        labelled.facts.clear();
                    }
                    let family = silver::family_of(&row.metre);
                    specimen(
                        &row.work,
                        "",
                        labelled,
                        family,
                        family == Family::Lyric && !row.metre.starts_with("an"),
                    )
                };
                rows.par_iter().map(label).collect()
            }
            (Labels::Mined, _) => {
                let lines = silver::read_raw(open()?)?;
                let label = |(line, outcome): (&silver::RawLine, Outcome)| match outcome {
                    Outcome::Accepted(mined) | Outcome::Ambiguous(Some(mined)) => specimen(
                        &line.work,
                        &line.reference,
                        mined.labelled,
                        mined.metre.family(),
                        false,
                    ),
                    _ => {
                        let unlabelled = Labelled { text: line.text.clone(), facts: Vec::new() };
                        specimen(
                            &line.work,
                            &line.reference,
                            unlabelled,
                            Family::Lyric,
                            outcome != Outcome::Ambiguous(None),
                        )
                    }
                };
                lines.iter().zip(silver::mine(&lines)).map(label).collect()
            }
            (Labels::Rules, Some(lexicon)) => {
                let rules = match self.rules.entry(lexicon.clone()) {
                    Entry::Occupied(known) => known.into_mut(),
                    Entry::Vacant(unknown) => unknown.insert(Rules::load(&folder.join(lexicon))?),
                };
                if source.role == Role::Words {
                    let forms: Vec<&str> = rules.forms().collect();
                    return Ok(forms
                        .par_iter()
                        .map(|form| unmetred("", "", rules.mark(form)))
                        .collect());
                }
                let label = |lattice: &mut Lattice, line: &silver::RawLine| {
                    let mut specimen =
                        unmetred(&line.work, &line.reference, rules.mark(&line.text));
                    if source.role == Role::ClosedSyllables {
                        specimen.labelled.keep_hidden_vowels(lattice);
                    }
                    specimen
                };
                silver::read_raw(open()?)?.par_iter().map_init(Lattice::new, label).collect()
            }
            (Labels::Marks | Labels::Rules, _) => {
                let mut specimens = Vec::new();
                open()?.for_each_line(|line| {
                    if !line.text.contains('\t') {
                        return Err(
                            "expected a plain and a marked column with a tab between".into()
                        );
                    }
                    specimens.push(unmetred(&file, "", Marked::of_row(line.text)?));
                    Ok(())
                })?;
                specimens
            }
        })
    }
}
