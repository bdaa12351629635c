//! `align`: the versions of a poem, line by line.

mod files;

use std::path::PathBuf;

use arsis_cli::options::Texts;
use arsis_cli::{refuse_usage, tell};
use arsis_corpus::{Error, Result, Sink, Source};
use arsis_poetics::align::write::{self, Format};
use arsis_poetics::align::{
    Collation, Hasher, Judgements, Method, Settings, StopWords, Training, WhiteBox, Witness,
};
use arsis_poetics::stored::Stored;
use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use clap::{Args, ValueEnum};
use indicatif::ProgressBar;

use self::files::Files;

#[derive(Args)]
pub struct Align {
    #[command(flatten)]
    texts: Texts,
    /// What to write: pairs for people, as a table, as JSON or as TEI; the synoptic table; or a page
    /// on which to judge them
    #[arg(long, default_value = "text", value_parser = formats())]
    format: Format,
    /// How pairs are found
    #[arg(long, value_enum, default_value_t = MethodName::Order)]
    method: MethodName,
    /// Pairs that an editor has accepted or rejected, as the page exports them
    #[arg(long, value_name = "FILE")]
    judgements: Option<PathBuf>,
    /// Write precision, recall and F1 against this table of right pairs, in place of the pairs
    #[arg(long, value_name = "FILE", conflicts_with = "format")]
    gold: Option<PathBuf>,
    /// A table of pairs that count as neither right nor wrong
    #[arg(long, value_name = "FILE", requires = "gold")]
    ignore: Option<PathBuf>,
    #[command(flatten, next_help_heading = "White box")]
    rules: Rules,
    #[command(flatten, next_help_heading = "Learned hashes")]
    learning: Learning,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum MethodName {
    /// By letters and the order of the lines, with nothing to tune
    Order,
    /// The white box: by the words that match
    Words,
    /// By the hashes that a trained model gives the lines
    Hash,
}

#[derive(Args)]
struct Rules {
    /// Words match if they begin alike and the rest is so similar
    #[arg(long, value_name = "SHARE", value_parser = share, default_value_t = WhiteBox::default().similarity)]
    similarity: f32,
    /// The share of each line's words that must match
    #[arg(long, value_name = "SHARE", value_parser = share, default_value_t = WhiteBox::default().coverage)]
    coverage: f32,
    /// How many matching words must stand in a row
    #[arg(long, value_name = "N", value_parser = up_to(1000), default_value_t = WhiteBox::default().ngram)]
    ngram: usize,
    /// Those words must be in the same order, with none between them
    #[arg(long)]
    unbroken: bool,
    /// A list of words to leave out of every count
    #[arg(long, value_name = "FILE")]
    stop_words: Option<PathBuf>,
}

#[derive(Args)]
struct Learning {
    /// Train a model on the sure and the accepted pairs, and write it here in place of the pairs
    #[arg(long, value_name = "MODEL", conflicts_with_all = ["format", "gold", "output"])]
    train: Option<PathBuf>,
    /// How many batches to train on
    #[arg(long, value_name = "N", requires = "train", value_parser = up_to(Training::MAX_STEPS), default_value_t = Training::default().steps)]
    steps: usize,
    /// The units of each recurrent layer
    #[arg(long, value_name = "N", requires = "train", value_parser = up_to(Training::MAX_WIDTH), default_value_t = Training::default().width)]
    width: usize,
    /// The seed of the training
    #[arg(long, value_name = "N", requires = "train", default_value_t = Training::default().seed)]
    seed: u64,
    /// A trained model, for `--method hash` or `--hashes`
    #[arg(long, value_name = "MODEL", required_if_eq("method", "hash"))]
    model: Option<PathBuf>,
    /// Write the hash of each line, in place of the pairs
    #[arg(long, requires = "model", conflicts_with_all = ["format", "gold", "train", "method", "judgements"])]
    hashes: bool,
}

fn formats() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::NAMED.map(|(name, _)| name)).try_map(|name| {
        Format::NAMED.into_iter().find(|it| it.0 == name).map(|it| it.1).ok_or("unknown format")
    })
}

fn up_to(most: usize) -> RangedU64ValueParser<usize> {
    (1..=most as u64).into()
}

fn share(text: &str) -> std::result::Result<f32, &'static str> {
    let share = match text.strip_suffix('%') {
        Some(percent) => percent.parse().map(|percent: f32| percent / 100.0),
        None => text.parse(),
    };
    share.ok().filter(|it| (0.0..=1.0).contains(it)).ok_or("give a share such as 0.8 or 80%")
}

impl Align {
    pub fn run(self) -> Result<()> {
        let Learning { train, model, hashes, .. } = &self.learning;
        let others = [&self.judgements, &self.gold, &self.ignore, &self.rules.stop_words, model];
        let files = Files::sort(&self.texts, others.into_iter().flatten())?;
        self.check_usage(files.witnesses.len());
        let output = train.as_ref().or(self.texts.output());
        let sink = Sink::create(output.map(PathBuf::as_path), &files.protected)?;
        let hasher = model.as_deref().map(Hasher::load).transpose()?;
        let witnesses = Witness::read_all(files.witnesses.iter().map(|it| self.texts.open(it)))?;
        for witness in witnesses.iter().filter(|witness| witness.verses().is_empty()) {
            tell(format_args!("{} has no verses", witness.name));
        }
        if let Some(hasher) = hasher.as_ref().filter(|_| *hashes) {
            return sink.finish_with(write::hashes(&witnesses, hasher));
        }

        let table = |path: &Option<PathBuf>| match path {
            Some(path) => Judgements::read(Source::open(path)?, &witnesses),
            None => Ok(Judgements::default()),
        };
        let (judgements, gold, ignored) =
            (table(&self.judgements)?, table(&self.gold)?, table(&self.ignore)?);
        if judgements.passed_over() > 0 {
            tell(format_args!("{} judgements are about other witnesses", judgements.passed_over()));
        }
        if judgements.renumbered() > 0 {
            let count = judgements.renumbered();
            tell(format_args!("judgements that followed their lines to new numbers: {count}"));
        }
        let method = match (&hasher, self.method) {
            (Some(hasher), _) => Method::Hash(hasher),
            (None, MethodName::Words) => Method::Words,
            (None, _) => Method::Order,
        };
        let settings = Settings { method, white_box: self.rules.white_box()?, judgements };
        let collation = Collation::new(witnesses, settings)?;
        if train.is_some() {
            return sink.finish_with(self.learning.train(&collation)?.to_bytes());
        }
        let Some(path) = &self.gold else { return sink.finish_with(self.format.write(&collation)) };
        match &*collation.scores(&gold, &ignored) {
            [] => Err(Error::in_file(path.display(), "the table has no pairs")),
            scores => sink.finish_with(write::scores(&collation, scores)),
        }
    }

    fn check_usage(&self, witnesses: usize) {
        let Learning { model, hashes, .. } = &self.learning;
        if witnesses < 2 && !hashes {
            refuse_usage("give at least two witnesses");
        }
        if model.is_some() && !hashes && self.method != MethodName::Hash {
            refuse_usage("`--model` goes with `--method hash` or `--hashes`");
        }
        let (Rules { coverage, ngram, unbroken, .. }, usual) = (&self.rules, WhiteBox::default());
        if (*coverage != usual.coverage || *ngram != usual.ngram || *unbroken)
            && self.method != MethodName::Words
        {
            refuse_usage("`--coverage`, `--ngram` and `--unbroken` go with `--method words`");
        }
    }
}

impl Rules {
    fn white_box(&self) -> Result<WhiteBox> {
        let list = self.stop_words.as_deref().map(|path| Source::open(path)?.read_to_string());
        let stop_words = StopWords::of(&list.transpose()?.unwrap_or_default());
        let Self { similarity, coverage, ngram, unbroken, .. } = *self;
        Ok(WhiteBox { similarity, coverage, ngram, is_broken: !unbroken, stop_words })
    }
}

impl Learning {
    fn train(&self, collation: &Collation) -> Result<Hasher> {
        let Self { steps, width, seed, .. } = *self;
        let bar = ProgressBar::new(steps as u64);
        let hasher = Training { width, steps, seed }.run(collation, || {
            bar.inc(1);
            true
        });
        bar.finish_and_clear();
        hasher
    }
}
