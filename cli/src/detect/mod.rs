//! `detect`.

mod file;
mod print;
mod train;

use std::path::PathBuf;

use arsis_cli::options::Texts;
use arsis_cli::refuse_usage;
use arsis_core::ModelError;
use arsis_core::language::{Detector, LEAST_CONFIDENCE, Language};
use arsis_corpus::pipeline::Output;
use arsis_corpus::{Batch, Error, Result};
use arsis_poetics::stored;
use clap::{ArgGroup, Args};

use self::print::Format;

#[derive(Args)]
#[command(group = ArgGroup::new("task").args(["lines", "spans", "list", "train"]))]
pub struct Detect {
    #[command(flatten)]
    files: Texts,
    /// Answer for each line, and not for each file
    #[arg(long)]
    lines: bool,
    /// Cut each line where its language changes, and answer for each span
    #[arg(long)]
    spans: bool,
    /// Force a choice among these languages, such as `eng,fra`, for any text with letters
    #[arg(long, value_name = "CODES", value_delimiter = ',')]
    languages: Vec<String>,
    /// Answer `und` below this confidence, from 0 to 1
    #[arg(long, value_name = "P", default_value_t = LEAST_CONFIDENCE, value_parser = probability, conflicts_with = "languages")]
    min_confidence: f32,
    /// How to print the answers
    #[arg(long, value_enum, default_value_t = Format::Tsv)]
    format: Format,
    /// A language model to use in place of the built-in one
    #[arg(long, value_name = "FILE")]
    model: Option<PathBuf>,
    /// List the model's languages
    #[arg(long)]
    list: bool,
    #[command(flatten)]
    training: train::Training,
}

fn probability(text: &str) -> std::result::Result<f32, &'static str> {
    text.parse().ok().filter(|it| (0.0..=1.0).contains(it)).ok_or("not a number from 0 to 1")
}

impl Detect {
    pub fn run(self) -> Result<()> {
        if self.training.train {
            return self.training.run(&self.files);
        }
        let bytes;
        let detector = match &self.model {
            Some(path) => {
                // A header by itself is always too short.
                bytes = stored::read_file(path, |header| match Detector::from_bytes(header) {
                    Err(ModelError::NotAModel) => {
                        Err("not a model from `arsis detect --train`".into())
                    }
                    Err(error @ ModelError::Version(_)) => Err(error.to_string()),
                    _ => Ok(()),
                })?;
                Detector::from_bytes(&bytes).map_err(|it| Error::in_file(path.display(), it))?
            }
            None => Detector::embedded(),
        };
        let among = self.languages.iter().map(|code| language(&detector, code.trim())).collect();
        let detector = detector.among(among).with_least_confidence(self.min_confidence);
        if self.list {
            let codes: String = detector.languages().map(|it| format!("{}\n", it.code())).collect();
            self.files.sink(&self.model)?.finish_with(codes)
        } else if self.lines || self.spans {
            self.by_line(&detector)
        } else {
            self.by_file(&detector)
        }
    }

    fn by_file(&self, detector: &Detector) -> Result<()> {
        let mut sink = self.files.sink(&self.model)?;
        for source in self.files.sources() {
            let source = source?;
            let name = source.name().to_owned();
            let tally = file::Tally::of(source, detector)?;
            sink.write(self.format.file(&name, &tally, detector).as_bytes())?;
        }
        sink.finish()
    }

    fn by_line(&self, detector: &Detector) -> Result<()> {
        let print = if self.spans { Format::spans } else { Format::line };
        let answers = |batch: &Batch| {
            let mut out = String::new();
            for line in &batch.lines() {
                print(self.format, &batch.source, line, detector, &mut out);
            }
            out
        };
        self.files.run(&self.model, (Output::Utf8, 0), |batches| {
            Ok(batches.iter().map(answers).collect())
        })
    }
}

/// The language that has a code. Any other code is bad usage.
fn language<'a>(detector: &Detector<'a>, code: &str) -> Language<'a> {
    detector.language(code).unwrap_or_else(|| {
        let known = detector.languages().map(Language::code).collect::<Vec<_>>().join(", ");
        refuse_usage(&format!("the model has no language `{code}`; it has {known}"))
    })
}
