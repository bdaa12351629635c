//! Options that several commands share.

use std::path::PathBuf;

use arsis_core::{Choice, Dialect, Family, Metre, Model, ModelError, Scanner};
use arsis_corpus::{Error, Lists, Reading, Result, Sink, Source, Tally};
use arsis_poetics::stored;
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

pub use crate::texts::Texts;

/// Where text comes from and goes to.
#[derive(Args)]
pub struct Files {
    /// Files to read; `-` is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    pub inputs: Vec<PathBuf>,
    /// Write to this file, which appears whole or not at all
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

impl Files {
    pub fn sources(&self) -> impl Iterator<Item = Result<Source>> {
        self.inputs.iter().map(|path| Source::open(path))
    }

    /// The output, which may be none of the inputs, nor any of the command's `other_inputs`.
    pub fn sink<'a>(&'a self, other_inputs: impl IntoIterator<Item = &'a PathBuf>) -> Result<Sink> {
        Sink::create(
            self.output.as_deref(),
            &self.inputs.iter().chain(other_inputs).collect::<Vec<_>>(),
        )
    }
}

/// Parses the name of one of `values`.
pub fn one_of<T: Copy + Send + Sync>(
    values: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.iter().map(|&value| name(value))).try_map(move |given| {
        values.iter().copied().find(|&value| name(value) == given).ok_or("unknown name")
    })
}

/// A metre by name, or the user's own.
#[derive(Clone)]
pub struct MetreOption {
    /// The name, or the notation.
    pub text: String,
    own: Option<Box<[Metre<'static>; 1]>>,
}

impl MetreOption {
    pub fn parse(text: &str) -> std::result::Result<Self, String> {
        if Choice::named(text).is_some() {
            return Ok(Self { text: text.into(), own: None });
        }
        let (family, notation) = match text.split_once(':') {
            Some(("dactylic", notation)) => (Family::Dactylic, notation),
            Some(("iambic", notation)) => (Family::Iambic, notation),
            _ => (Family::Lyric, text),
        };
        let metre = Metre::new("custom", family, notation).map_err(|error| {
            format!(
                "neither a name ({}, or cola such as `2 dochmiac`) nor a metre in notation ({error})",
                Choice::names().collect::<Vec<_>>().join(", ")
            )
        })?;
        Ok(Self { text: notation.into(), own: Some(Box::new([metre])) })
    }

    /// The family of the user's own metre.
    pub fn family(&self) -> Option<Family> {
        self.own.as_ref().map(|own| own[0].family())
    }

    pub fn choice(&self) -> Choice<'_> {
        match &self.own {
            Some(own) => Choice::Among(&own[..]),
            None => Choice::named(&self.text).unwrap_or_default(),
        }
    }
}

/// A reading, and what a device needs to make the same one.
#[derive(Clone, Copy)]
pub struct Setup<'a> {
    pub reading: Reading<'a>,
    pub model_file: &'a [u8],
    pub metre: &'a MetreOption,
}

/// How to scan.
#[derive(Args)]
pub struct ReadingOptions {
    /// auto, prose, lyric, hexameter, pentameter, elegiac, trimeter, another built-in metre, or
    /// your own, such as 'x x - u u - u -'
    #[arg(long, alias = "meter", default_value = "auto", value_parser = MetreOption::parse, allow_hyphen_values = true)]
    metre: MetreOption,
    /// The dialect [default: guessed for each passage]
    #[arg(long, value_parser = one_of(&Dialect::ALL, Dialect::name))]
    dialect: Option<Dialect>,
    /// A list of words with length marks, which override the model
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    /// A file of verses with your own scansions, and of verses that you accept as they are
    #[arg(long, value_name = "FILE")]
    corrections: Option<PathBuf>,
    /// Scan each verse of song alone, and not together with those that answer it
    #[arg(long)]
    no_responsion: bool,
    /// A model file to use in place of the built-in one
    #[arg(long, value_name = "FILE", required = cfg!(not(feature = "embedded-model")))]
    model: Option<PathBuf>,
}

impl ReadingOptions {
    /// Whether `--metre prose` was given.
    pub fn is_prose(&self) -> bool {
        matches!(self.metre.choice(), Choice::Prose)
    }

    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.words.iter().chain(&self.corrections).chain(&self.model)
    }

    /// Loads the model and the word list, and lends them to `work`.
    pub fn with_reading<T>(&self, work: impl FnOnce(&Reading) -> Result<T>) -> Result<T> {
        self.with_setup(|setup| work(&setup.reading))
    }

    pub fn with_setup<T>(&self, work: impl FnOnce(Setup) -> Result<T>) -> Result<T> {
        let bytes;
        let (model, model_file) = match &self.model {
            Some(path) => {
                // A header by itself is always too short.
                bytes = stored::read_file(path, |header| match Model::from_bytes(header) {
                    Err(error @ (ModelError::NotAModel | ModelError::Version(_))) => {
                        Err(error.to_string())
                    }
                    _ => Ok(()),
                })?;
                let damaged = |error| Error::in_file(path.display(), error);
                (Model::from_bytes(&bytes).map_err(damaged)?, &bytes[..])
            }
            #[cfg(feature = "embedded-model")]
            None => (Model::embedded(), Model::EMBEDDED_FILE),
            #[cfg(not(feature = "embedded-model"))]
            None => unreachable!("`--model` is required"),
        };
        let [words, corrections] =
            [&self.words, &self.corrections].map(|path| path.as_deref().map(Source::open));
        let lists = Lists::read(words.transpose()?, corrections.transpose()?, model)?;
        let scanner =
            Scanner::new(model).with_metre(self.metre.choice()).with_dialect(self.dialect);
        let tally = Tally::default();
        let reading = lists.reading(scanner.with_responsion(!self.no_responsion)).counting(&tally);
        let done = work(Setup { reading, model_file, metre: &self.metre })?;
        lists.unused().into_iter().chain(tally.notice()).for_each(crate::tell);
        Ok(done)
    }
}
