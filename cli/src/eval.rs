//! `eval`.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use arsis_core::Dialect;
use arsis_corpus::marked::Marked;
use arsis_corpus::{Error, Reading, Result, Sink, Source, scanned};
use arsis_train::eval::{self, LengthScore, ProseScore, Share};
use arsis_train::rules::Rules;
use arsis_train::silver::read_raw;
use clap::{ArgGroup, Args};

use crate::options::ReadingOptions;
use crate::silver::load_rules;

#[derive(Args)]
#[command(group(ArgGroup::new("gold").required(true).multiple(true)))]
#[command(group(ArgGroup::new("tables").args(["scanned", "raw"]).multiple(true)))]
#[command(group(ArgGroup::new("lengths").args(["macrons", "prose"]).multiple(true)))]
pub struct Eval {
    /// Lines with ASCII length marks: scores vowel length
    #[arg(long, value_name = "FILE", num_args = 1.., group = "gold")]
    macrons: Vec<PathBuf>,
    /// Prose with `_` after each long vowel: scores the macrons that `macronize` gives
    #[arg(long, value_name = "FILE", num_args = 1.., group = "gold")]
    prose: Vec<PathBuf>,
    /// Score `silver rules` with the tables in this folder, in place of a model
    #[arg(long, value_name = "FOLDER", requires = "lengths",
        conflicts_with_all = ["syllables", "scanned", "raw", "ReadingOptions"])]
    rules: Option<PathBuf>,
    /// With `--rules`, a macron table of Attic verse whose lengths outrank the tables'
    #[arg(long, value_name = "FILE", requires = "rules")]
    verse: Option<PathBuf>,
    /// Lines in brackets: scores boundaries and weights, over all the files together
    #[arg(long, value_name = "FILE", num_args = 1.., group = "gold")]
    syllables: Vec<PathBuf>,
    /// A scanner corpus: scores whole-line patterns
    #[arg(long, value_name = "FILE", group = "gold")]
    scanned: Option<PathBuf>,
    /// Scanned songs with their editor's names: scores names, responding pairs and weights
    #[arg(long, value_name = "FILE", group = "gold", conflicts_with = "rules")]
    songs: Option<PathBuf>,
    /// Raw verse: counts the lines that fit each metre
    #[arg(long, value_name = "FILE", group = "gold")]
    raw: Option<PathBuf>,
    /// Only these works of the tables; `aristophanes` stands for every `aristophanes.…`
    #[arg(long, value_delimiter = ',', requires = "tables")]
    works: Vec<String>,
    /// List each mistake
    #[arg(long)]
    errors: bool,
    #[command(flatten)]
    reading: ReadingOptions,
    /// Write to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Eval {
    pub fn run(self) -> Result<()> {
        let gold = self.macrons.iter().chain(&self.prose).chain(&self.syllables);
        let gold = gold.chain(&self.scanned).chain(&self.raw);
        let tables = self.rules.as_deref().map(Rules::files).transpose()?;
        let inputs = gold
            .chain(&self.songs)
            .chain(self.reading.files())
            .chain(tables.iter().flatten().chain(&self.verse));
        let sink = Sink::create(self.output.as_deref(), &inputs.collect::<Vec<_>>())?;
        let lines = match &self.rules {
            Some(lexicon) => self.of_rules(lexicon)?,
            None => self.reading.with_reading(|reading| self.of_model(reading))?,
        };
        sink.finish_with(lines.join("\n") + "\n")
    }

    fn of_model(&self, reading: &Reading) -> Result<Vec<String>> {
        let scores = [
            self.lengths(reading)?,
            self.prose(|lines| eval::macronize(reading, lines))?,
            self.boundaries(reading)?,
            self.patterns(reading)?,
            self.songs(reading)?,
            self.fits(reading)?,
        ];
        Ok(scores.concat())
    }

    fn of_rules(&self, lexicon: &Path) -> Result<Vec<String>> {
        let read = |path: &PathBuf| eval::read_macrons(Source::open(path)?);
        let gold = self.macrons.iter().map(read).collect::<Result<Vec<_>>>()?;
        let rules = load_rules(lexicon, self.verse.as_deref())?;
        // The gold's dialect is not known, and song may have the forms of any.
        let mark = |text: &str| rules.mark(text, Dialect::TragicSong);
        let score = |gold: &[Marked]| eval::score_marker(mark, gold);
        let summary = |name: &dyn Display, score: &LengthScore| {
            let (coverage, precision) = (show(score.coverage()), show(score.precision()));
            format!("{name}: coverage {coverage}, precision {precision}")
        };
        let mut lines = Vec::new();
        for (path, gold) in self.macrons.iter().zip(&gold) {
            let score = score(gold);
            lines.extend(self.with_errors(summary(&path.display(), &score), score.errors));
        }
        lines.extend((gold.len() > 1).then(|| summary(&"all", &score(&gold.concat()))));
        let mark = |text: &&str| rules.mark(text, Dialect::Prose);
        lines.extend(self.prose(|lines| lines.iter().map(mark).collect())?);
        Ok(lines)
    }

    fn prose(&self, mark: impl Fn(&[&str]) -> Vec<Marked>) -> Result<Vec<String>> {
        let mut lines = Vec::new();
        for path in &self.prose {
            let gold = eval::read_macrons(Source::open(path)?)?;
            let texts: Vec<&str> = gold.iter().map(|line| line.text.as_str()).collect();
            let score = ProseScore::new(&mark(&texts), &gold);
            let [precision, recall, before_clusters] =
                [score.precision, score.recall, score.before_clusters].map(show);
            let summary = format!(
                "{}: precision {precision}, recall {recall}, before clusters {before_clusters}",
                path.display()
            );
            lines.extend(self.with_errors(summary, score.errors));
        }
        Ok(lines)
    }

    fn with_errors(&self, summary: String, errors: Vec<String>) -> impl Iterator<Item = String> {
        std::iter::once(summary)
            .chain(errors.into_iter().filter(|_| self.errors).map(|error| format!("\t{error}")))
    }

    fn lengths(&self, reading: &Reading) -> Result<Vec<String>> {
        let mut lines = Vec::new();
        for path in &self.macrons {
            let score = eval::score_lengths(reading, &eval::read_macrons(Source::open(path)?)?);
            let (accuracy, balanced, calibration) =
                (show(score.accuracy()), score.balanced(), score.calibration_error());
            let summary = format!(
                "{}: accuracy {accuracy}, balanced {balanced:.2}, calibration error {calibration:.4}",
                path.display()
            );
            lines.extend(self.with_errors(summary, score.errors));
        }
        Ok(lines)
    }

    fn boundaries(&self, reading: &Reading) -> Result<Vec<String>> {
        if self.syllables.is_empty() {
            return Ok(Vec::new());
        }
        let mut score = eval::SyllableScore::default();
        for path in &self.syllables {
            score.add(reading, &eval::read_syllables(Source::open(path)?)?);
        }
        let summary = format!(
            "syllables: boundary F1 {:.2}, weights {}",
            score.boundary_f1.percent(),
            show(score.weights)
        );
        Ok(self.with_errors(summary, score.errors).collect())
    }

    fn patterns(&self, reading: &Reading) -> Result<Vec<String>> {
        let Some(path) = &self.scanned else { return Ok(Vec::new()) };
        let mut lines = Vec::new();
        for (work, rows) in
            self.chosen(path, scanned::read(Source::open(path)?)?, |row| &row.work)?
        {
            for (metre, score) in eval::score_patterns(reading, &rows) {
                let summary = format!(
                    "{work}, {metre}: whole lines {}, {} left out",
                    show(score.lines),
                    score.left_out
                );
                lines.extend(self.with_errors(summary, score.errors));
            }
            let score = eval::score_names(reading, &rows);
            if score.names.whole > 0 {
                let summary = format!("{work}, song: names {}", show(score.names));
                lines.extend(self.with_errors(summary, score.errors));
            }
        }
        Ok(lines)
    }

    fn songs(&self, reading: &Reading) -> Result<Vec<String>> {
        let Some(path) = &self.songs else { return Ok(Vec::new()) };
        let score = eval::score_songs(reading, &eval::read_songs(Source::open(path)?)?);
        let [names, pairs, weights] = [score.names, score.pairs, score.weights].map(show);
        let summary = format!("songs: names {names}, pairs {pairs}, whole lines {weights}");
        Ok(self.with_errors(summary, score.errors).collect())
    }

    fn fits(&self, reading: &Reading) -> Result<Vec<String>> {
        let Some(path) = &self.raw else { return Ok(Vec::new()) };
        let mut lines = Vec::new();
        for (work, rows) in self.chosen(path, read_raw(Source::open(path)?)?, |row| &row.work)? {
            let counts = eval::fit(reading, &rows).into_iter();
            lines.extend(counts.map(|(name, part)| {
                format!("{work}, {name}: {}", show(Share { part, whole: rows.len() }))
            }));
        }
        Ok(lines)
    }

    /// The rows of each work that was asked for, or of every work.
    fn chosen<T: Clone>(
        &self,
        path: &Path,
        rows: Vec<T>,
        work: fn(&T) -> &String,
    ) -> Result<Vec<(String, Vec<T>)>> {
        if rows.is_empty() {
            return Err(Error::in_file(path.display(), "there is no verse"));
        }
        if self.works.is_empty() {
            return Ok(rows
                .chunk_by(|a, b| work(a) == work(b))
                .map(|rows| (work(&rows[0]).clone(), rows.to_vec()))
                .collect());
        }
        let rows_of = |name: &String| {
            let is_of = |row: &&T| {
                work(row)
                    .strip_prefix(name)
                    .is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
            };
            let rows: Vec<T> = rows.iter().filter(is_of).cloned().collect();
            if rows.is_empty() {
                Err(Error::in_file(path.display(), format!("there is no work `{name}`")))
            } else {
                Ok((name.clone(), rows))
            }
        };
        self.works.iter().map(rows_of).collect()
    }
}

fn show(share: Share) -> String {
    format!("{:.2} ({}/{})", share.percent(), share.part, share.whole)
}
