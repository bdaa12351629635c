//! `detect --train`.

use std::collections::BTreeMap;
use std::num::NonZeroU16;

use arsis_cli::options::Texts;
use arsis_cli::tell;
use arsis_corpus::{Batch, Error, Result};
use arsis_train::language::{self, Sample, Settings};
use clap::Args;

#[derive(Args)]
#[command(next_help_heading = "Training")]
pub struct Training {
    /// Write a model of the files' languages. A file's name, such as `cym.txt`, gives its code;
    /// `und.txt` or `und.NAME.txt` is a language to reject
    #[arg(long, requires = "output", conflicts_with_all = ["languages", "min_confidence", "format", "model"])]
    pub train: bool,
    /// The size of the model's table [default: by the amount of text, up to 1516]
    #[arg(long, value_name = "KIB", requires = "train")]
    size: Option<NonZeroU16>,
    /// The same seed and files give the same model
    #[arg(long, default_value_t = 0, requires = "train")]
    seed: u64,
}

impl Training {
    pub fn run(&self, files: &Texts) -> Result<()> {
        let (sink, samples) = (files.sink([])?, samples(files)?);
        let settings = Settings { kibibytes: self.size.map(NonZeroU16::get), seed: self.seed };
        let trained =
            language::train(&samples, settings).map_err(|it| Error::in_file("training", it))?;
        let named = samples.iter().filter(|sample| !Sample::is_other(&sample.code));
        for (Sample { code, .. }, accuracy) in named.zip(trained.accuracies) {
            tell(format_args!("{code}: {:.1}% of held-back five-word lines", 100.0 * accuracy));
        }
        sink.finish_with(trained.file)
    }
}

/// The text of each language. Files of one name, in different folders, are one language.
fn samples(files: &Texts) -> Result<Vec<Sample>> {
    let mut texts = BTreeMap::<String, String>::new();
    for (path, source) in files.paths()?.into_iter().zip(files.sources()) {
        let Some(code) = path.file_prefix().filter(|&code| code != "-") else {
            return Err(Error::in_file(
                "training",
                "name a file for each language, or their folder",
            ));
        };
        // Each language to reject stays apart from the rest, by the whole of its file's name.
        let is_other = Sample::is_other(&code.to_string_lossy());
        let code = path.file_name().filter(|_| is_other).unwrap_or(code);
        let text = texts.entry(code.to_string_lossy().into()).or_default();
        let mut is_beta = false;
        for line in Batch::whole(source?)?.lines() {
            is_beta |= line.is_beta;
            text.extend([line.text, "\n"]);
        }
        if is_beta {
            return Err(Error::in_file(path.display(), "a sample must be Unicode, not Beta Code"));
        }
    }
    Ok(texts.into_iter().map(|(code, text)| Sample { code, text }).collect())
}
