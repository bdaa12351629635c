//! `scan`, `macronize` and `syllabify`.

use arsis_core::{Division, Marking, Notation};
use arsis_corpus::pipeline::Output;
use arsis_corpus::write::{self, Format, Listing};
use arsis_corpus::{Batch, Result};
use clap::{Args, ValueEnum};

use crate::options::{ReadingOptions, Texts};
use crate::survey::Survey;
use crate::{refuse_usage, review};

#[derive(Args)]
#[command(mut_arg("overwrite", |arg| arg.hide(false)))]
pub struct Scan {
    #[command(flatten)]
    files: Texts,
    #[command(flatten)]
    reading: ReadingOptions,
    /// How to print the scansion
    #[arg(long, value_enum, default_value_t = ScanFormat::Text)]
    format: ScanFormat,
    /// Print only the verses that do not scan or need a rare licence, and exit 1 if there are any
    #[arg(long)]
    check: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum ScanFormat {
    /// Marks above the syllables
    Text,
    /// `[heavy]{light}`, a line for each line
    Brackets,
    /// A JSON object for each verse, with lengths, licences and probabilities
    Jsonl,
    /// TEI with `met` and `real`: the source itself, if that is TEI
    Tei,
    /// A page to read, with feet, caesurae and charts
    Html,
}

#[derive(Args)]
pub struct Macronize {
    #[command(flatten)]
    files: Texts,
    #[command(flatten)]
    reading: ReadingOptions,
    /// How to write lengths
    #[arg(long, value_enum, default_value_t = Marks::Unicode)]
    marks: Marks,
    /// With Unicode marks, mark short vowels too
    #[arg(long)]
    breves: bool,
    /// Mark only what spelling, accent, metre or your word list proves
    #[arg(long)]
    exact: bool,
    /// Mark only lengths that are at least this probable
    #[arg(long, value_name = "P", default_value_t = 0.0, value_parser = probability)]
    min_confidence: f32,
    /// In place of the text, list the vowels less probable than P, as a table for `--words`
    #[arg(long, value_name = "P", num_args = 0..=1, require_equals = true, default_missing_value = "0.9")]
    #[arg(value_parser = probability, conflicts_with_all = ["marks", "breves", "exact", "min_confidence"])]
    review: Option<f32>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Marks {
    /// Combining macrons; in Beta Code, `%26`
    Unicode,
    /// `_` for long and `^` for short; in Beta Code, `%26` and `%27`
    Ascii,
}

#[derive(Args)]
pub struct Syllabify {
    #[command(flatten)]
    files: Texts,
    /// Let syllables run across word ends, as they do in verse
    #[arg(long)]
    running: bool,
    /// What to write between syllables
    #[arg(long, default_value = "-", allow_hyphen_values = true)]
    separator: String,
}

fn probability(text: &str) -> std::result::Result<f32, &'static str> {
    text.parse()
        .ok()
        .filter(|value| (0.0..=1.0).contains(value))
        .ok_or("expected a number from 0 to 1, such as 0.9")
}

/// What `scan` or `macronize` has been asked to do.
pub struct Job<'a> {
    pub texts: &'a Texts,
    pub options: &'a ReadingOptions,
    pub format: Format,
}

impl Job<'_> {
    /// Does it on the processor.
    pub fn run(&self) -> Result<()> {
        self.options.with_reading(|reading| {
            self.run_in_groups(0, |batches| {
                Ok(batches.iter().map(|batch| self.format.print(reading, batch)).collect())
            })
        })
    }

    /// Does it with another `step`, which takes at least `group_bytes` of text at a time.
    pub fn run_in_groups(
        &self,
        group_bytes: usize,
        step: impl Fn(&[Batch]) -> Result<Vec<String>> + Sync,
    ) -> Result<()> {
        self.texts.run(self.options.files(), (self.format.output(), group_bytes), step)
    }
}

impl Scan {
    /// Checks the texts or writes their page, or else has `print` do the job.
    pub fn run(&self, print: impl FnOnce(&Job) -> Result<()>) -> Result<()> {
        let (survey, ink) = (Survey::new(&self.files, &self.reading), self.files.ink());
        let format = match (self.format, self.check) {
            (ScanFormat::Text, true) => return survey.check(Listing::People(ink)),
            (ScanFormat::Brackets, true) => return survey.check(Listing::Brackets),
            (ScanFormat::Jsonl, true) => return survey.check(Listing::Jsonl),
            (ScanFormat::Tei | ScanFormat::Html, true) => {
                refuse_usage("--check lists verses as text, brackets or jsonl")
            }
            (ScanFormat::Html, false) => return survey.page(),
            (ScanFormat::Text, false) => Format::People(ink),
            (ScanFormat::Brackets, false) => Format::Brackets,
            (ScanFormat::Jsonl, false) => Format::Jsonl,
            (ScanFormat::Tei, false) => Format::Tei,
        };
        print(&Job { texts: &self.files, options: &self.reading, format })
    }
}

impl Macronize {
    /// Lists the doubtful vowels, or else has `print` do the job.
    pub fn run(&self, print: impl FnOnce(&Job) -> Result<()>) -> Result<()> {
        if let Some(sure) = self.review {
            return review::run(&Survey::new(&self.files, &self.reading), sure);
        }
        let notation = match (self.marks, self.breves) {
            (Marks::Ascii, _) => Notation::Ascii,
            (Marks::Unicode, false) => Notation::Macrons,
            (Marks::Unicode, true) => Notation::MacronsAndBreves,
        };
        let marking = Marking { notation, exact: self.exact, min_confidence: self.min_confidence };
        print(&Job { texts: &self.files, options: &self.reading, format: Format::Marks(marking) })
    }
}

impl Syllabify {
    pub fn run(self) -> Result<()> {
        let division = if self.running { Division::Running } else { Division::ByWord };
        self.files.run([], (Output::Utf8, 0), |batches| {
            Ok(batches.iter().map(|it| write::syllables(it, division, &self.separator)).collect())
        })
    }
}
