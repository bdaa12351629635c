//! The recipe: everything that decides what a training run makes. `docs/training.md` describes it.

use std::collections::BTreeMap;
use std::path::PathBuf;

use arsis_core::Dialect;
use arsis_corpus::{Error, Result, Source};
use arsis_gradient::Optimiser;
use serde::Deserialize;

/// The sources, the held-out text, the settings and the models to make.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Recipe {
    /// Seeds every random choice.
    pub seed: u64,
    /// How many times the data is gone through.
    pub epochs: usize,
    /// The share of lines shown without accents and breathings.
    pub(crate) unaccented: f32,
    /// What the log-odds are divided by, since a network is surer of its training text than it should
    /// be of new text.
    #[serde(default = "default_temperature")]
    pub(crate) temperature: f32,
    /// How the networks learn.
    #[serde(default)]
    pub optimiser: Optimiser,
    pub(crate) held_out: HeldOut,
    #[serde(rename = "source")]
    pub(crate) sources: Vec<Ingredient>,
    /// For each dialect's name, the beginnings of the names of its works.
    #[serde(default)]
    dialects: BTreeMap<String, Vec<String>>,
    /// The models to make.
    #[serde(rename = "model")]
    pub models: Vec<Release>,
}

const fn default_temperature() -> f32 {
    1.5
}

/// What is kept out of training.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct HeldOut {
    #[serde(default)]
    dev_works: Vec<String>,
    #[serde(default)]
    test_works: Vec<String>,
    /// The same works under other names, or parts of works as `work:ref-prefix`.
    #[serde(default)]
    other_editions: Vec<String>,
    #[serde(default)]
    pub files: Vec<PathBuf>,
}

/// One source of labels.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Ingredient {
    pub path: PathBuf,
    pub role: Role,
    pub labels: Labels,
    /// Hypotactic's notes on a scanner corpus, or the lexicons for the rules.
    pub notes: Option<PathBuf>,
    pub lexicon: Option<PathBuf>,
    /// How many lines to draw in each epoch; all if absent.
    pub per_epoch: Option<usize>,
}

/// What kind of text a source holds.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Role {
    Scansion,
    Verse,
    Prose,
    Words,
    /// Verse, for the vowels before clusters alone, of which its metre tells nothing.
    ClosedSyllables,
}

/// Where a source's labels come from.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Labels {
    Brackets,
    Marks,
    Mined,
    Rules,
    /// The rules, with the lemmas and tags of a CoNLL-U file.
    Tags,
    /// The same, with its adjectives swapped for homographs.
    Swaps,
}

/// A model file to make.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Release {
    /// Its name.
    pub file: PathBuf,
    /// The most that it may weigh, in KiB.
    pub kib: usize,
}

impl Recipe {
    /// The text of the built-in recipe with this name: `release` or `stoicheia`.
    pub fn built_in(name: &str) -> Option<&'static str> {
        match name {
            "release" => Some(include_str!("../recipes/release.toml")),
            "stoicheia" => Some(include_str!("../recipes/stoicheia.toml")),
            _ => None,
        }
    }

    /// Reads a recipe.
    ///
    /// # Errors
    /// If it is not valid TOML with the fields of a recipe, or a value is out of range.
    pub fn read(source: Source) -> Result<Self> {
        let name = source.name().to_owned();
        let recipe: Self = toml::from_str(&source.read_to_string()?)
            .map_err(|error| Error::in_file(&name, error))?;
        recipe.problem().map_or(Ok(recipe), |problem| Err(Error::in_file(name, problem)))
    }

    fn problem(&self) -> Option<String> {
        let is_known = |name: &&String| Dialect::ALL.iter().any(|dialect| dialect.name() == *name);
        if let Some(name) = self.dialects.keys().find(|name| !is_known(name)) {
            return Some(format!(
                "`{name}` is not a dialect: {}",
                Dialect::ALL.map(Dialect::name).join(", ")
            ));
        }
        let checks = [
            ((1..=1000).contains(&self.epochs), "`epochs` must be from 1 to 1000"),
            ((0.0..=1.0).contains(&self.unaccented), "`unaccented` must be from 0 to 1"),
            ((0.25..=10.0).contains(&self.temperature), "`temperature` must be from 0.25 to 10"),
            (!self.models.is_empty(), "there is no [[model]]"),
            (
                self.models.iter().all(|model| (64..=1 << 18).contains(&model.kib)),
                "a model's `kib` must be from 64 to 262144",
            ),
            (
                self.sources.iter().all(|source| {
                    matches!(source.labels, Labels::Rules | Labels::Tags | Labels::Swaps)
                        == source.lexicon.is_some()
                }),
                "a source needs a `lexicon` exactly when its labels are \"rules\", \"tags\" or \"swaps\"",
            ),
        ];
        let failed = checks.into_iter().find(|(holds, _)| !holds);
        failed.map(|(_, problem)| problem.into()).or_else(|| self.optimiser.problem())
    }

    /// The dialect whose list has the longest beginning of `work`.
    pub(crate) fn dialect_of(&self, work: &str) -> Option<Dialect> {
        let matches = Dialect::ALL.into_iter().flat_map(|dialect| {
            let starts = self.dialects.get(dialect.name()).into_iter().flatten();
            starts.filter(|start| work.starts_with(*start)).map(move |start| (start.len(), dialect))
        });
        matches.max_by_key(|&(length, _)| length).map(|(_, dialect)| dialect)
    }
}

impl HeldOut {
    pub fn includes(&self, work: &str, reference: &str) -> bool {
        self.dev_works.iter().chain(&self.test_works).chain(&self.other_editions).any(|entry| {
            let (name, start) = entry.split_once(':').unwrap_or((entry, ""));
            name.eq_ignore_ascii_case(work) && reference.starts_with(start)
        })
    }
}
