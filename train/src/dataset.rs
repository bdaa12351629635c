//! A recipe's sources, labelled and screened.

use std::path::{Path, PathBuf};

use arsis_core::letters::{Sound, letters};
use arsis_core::{Dialect, Family};
use arsis_corpus::{Error, Result, Source};
use foldhash::HashSet;
use rayon::prelude::*;

use crate::Recipe;
use crate::label::Labeller;
pub(crate) use crate::label::Specimen;
use crate::recipe::{Ingredient, Labels, Role};
use crate::rules::{ClassedWord, ProvedLengths, Rules};
use crate::silver::Screen;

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
    /// The forms of the lexicons, with their usual parts in a sentence.
    pub(crate) words: Vec<ClassedWord>,
    /// What became of each source.
    pub reports: Vec<SourceReport>,
}

impl Dataset {
    /// Reads, labels and screens the sources of `recipe`, whose paths start from `folder`.
    ///
    /// # Errors
    /// If a file is missing or malformed, or nothing is left to learn from.
    pub fn gather(recipe: &Recipe, folder: &Path) -> Result<Self> {
        Ok(Self::gather_with_rules(recipe, folder)?.0)
    }

    /// The same, with the rules of each lexicon that the recipe names.
    pub(crate) fn gather_with_rules(recipe: &Recipe, folder: &Path) -> Result<(Self, Vec<Rules>)> {
        let mut screen = Screen::default();
        for file in &recipe.held_out.files {
            screen.add_all(Source::open(&folder.join(file))?)?;
        }
        let is_held_out = |line: &Specimen| recipe.held_out.includes(&line.work, &line.reference);
        let hold_out = |screen: &mut Screen, lines: &[Specimen]| {
            let lines = lines.iter().filter(|line| is_held_out(line));
            lines.for_each(|line| screen.add(&line.labelled.text));
        };
        let labeller = |source| Labeller { recipe, folder, source };

        // The rules learn from the verse, so that is labelled and screened first.
        let mut sources = Vec::new();
        for source in &recipe.sources {
            let lines = labeller(source).without_rules()?;
            hold_out(&mut screen, &lines);
            sources.push(lines);
        }
        drop_repeats(&mut sources, &recipe.sources, [Labels::Brackets, Labels::Mined]);
        let verse = proved_lengths(&sources, |line| {
            !is_held_out(line) && !screen.leaks(&line.labelled.text)
        });

        let (mut lexicons, mut rules) = (Vec::new(), Vec::new());
        for (source, lines) in recipe.sources.iter().zip(&mut sources) {
            let Some(lexicon) = &source.lexicon else { continue };
            let number = lexicons.iter().position(|&it| it == lexicon).unwrap_or(lexicons.len());
            if number == lexicons.len() {
                rules.push(Rules::load(&folder.join(lexicon), &verse)?);
                lexicons.push(lexicon);
            }
            *lines = labeller(source).by_rules(&rules[number])?;
            hold_out(&mut screen, lines);
        }
        drop_repeats(&mut sources, &recipe.sources, [Labels::Tags, Labels::Rules]);

        let words = rules.iter().flat_map(Rules::classed_words).collect();
        let mut dataset = Self { collections: Vec::new(), words, reports: Vec::new() };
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
        Ok((dataset, rules))
    }
}

/// What the admitted lines of verse prove.
fn proved_lengths(
    sources: &[Vec<Specimen>],
    is_admitted: impl Fn(&Specimen) -> bool + Sync,
) -> ProvedLengths {
    let is_witness = |line: &&Specimen| line.proved.is_some() && is_admitted(line);
    let lines: Vec<&Specimen> = sources.par_iter().flatten().filter(is_witness).collect();
    let mut lengths = ProvedLengths::default();
    for line in lines {
        // The hexameters of drama are oracles and parodies, with the lengths of epic.
        let is_attic = matches!(line.dialect, Dialect::Tragic | Dialect::Comic)
            && line.family == Family::Iambic;
        line.proved.iter().for_each(|proved| lengths.add(proved, is_attic));
    }
    lengths
}

/// Takes the `worse` labels off lines that an earlier source has with `better` ones, so that they
/// count once.
fn drop_repeats(
    sources: &mut [Vec<Specimen>],
    ingredients: &[Ingredient],
    [better, worse]: [Labels; 2],
) {
    let sounds = |line: &Specimen| {
        letters(line.labelled.text.as_str()).map(|letter| letter.sound).collect::<Vec<Sound>>()
    };
    let mut known = HashSet::default();
    for (lines, ingredient) in sources.iter_mut().zip(ingredients) {
        if ingredient.labels == better {
            known.extend(lines.iter().map(sounds));
        } else if ingredient.labels == worse && ingredient.role != Role::Words {
            let repeats = lines.par_iter_mut().filter(|line| known.contains(&sounds(line)));
            repeats.for_each(|line| line.labelled.facts.clear());
        }
    }
}
