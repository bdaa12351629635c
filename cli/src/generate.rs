//! `generate`.

use std::path::PathBuf;

use arsis_cli::options::{MetreOption, Texts};
use arsis_cli::{refuse_usage, tell};
use arsis_corpus::{Error, Result, Sink};
use arsis_poetics::ngram::generate::{
    Failure, Form, MAX_ORDER, Model, Options, Poet, Split, Unit, Writer,
};
use arsis_poetics::stored::Stored;
use clap::{Args, ValueEnum, value_parser};

/// The most words or letters of a passage.
const LONGEST: i64 = 10_000_000;
/// Output is written when there is this much of it.
const BUFFER_BYTES: usize = 16 << 10;

#[derive(Args)]
pub struct Generate {
    #[command(flatten)]
    texts: Texts,
    /// What the n-grams are made of
    #[arg(long, value_enum, default_value_t = UnitName::Word)]
    unit: UnitName,
    /// The n of the n-grams [default: 3 words, 5 letters, 2 with --metre, or the saved model's]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=MAX_ORDER as i64))]
    order: Option<u32>,
    /// Learn and write sentences, or lines [default: lines, if they are as short as verses]
    #[arg(long, value_enum)]
    split: Option<SplitName>,
    /// How many sentences, lines or passages to write [default: 8; 1 with --length; 0 with --save]
    #[arg(short = 'n', long, value_name = "N")]
    count: Option<usize>,
    /// Write running text of exactly so many words or letters
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=LONGEST))]
    length: Option<u32>,
    /// The fewest words or letters in a sentence or line
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=1000))]
    min_length: u32,
    /// The most words or letters in a sentence or line
    #[arg(long, value_name = "N")]
    max_length: Option<u32>,
    /// Begin each with this text; with --metre, the first verse
    #[arg(
        long,
        value_name = "TEXT",
        default_value = "",
        hide_default_value = true,
        allow_hyphen_values = true
    )]
    prompt: String,
    /// The same seed gives the same text [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Avoid copying: share no run with the corpus that is over two thirds of a sentence, or longer
    /// than --max-copy
    #[arg(long)]
    novel: bool,
    /// The most words or letters to copy in a row; implies --novel [default: 12 words, 60 letters]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=MAX_ORDER as i64))]
    max_copy: Option<u32>,
    /// Write Greek verses that scan as hexameter, elegiac, trimeter, sapphic, another built-in
    /// metre, or your own, such as 'x x - u u - u -'
    #[arg(long, alias = "meter", value_parser = strict_metre, allow_hyphen_values = true)]
    #[arg(conflicts_with_all = ["length", "min_length", "max_length"])]
    metre: Option<MetreOption>,
    /// Save the model in this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Write from a saved model, and read no text
    #[arg(long, alias = "load", value_name = "FILE", conflicts_with_all = ["inputs", "unit", "split"])]
    model: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum UnitName {
    #[value(alias = "words")]
    Word,
    #[value(alias = "letters")]
    Letter,
}

#[derive(Clone, Copy, ValueEnum)]
enum SplitName {
    Sentences,
    Lines,
}

fn strict_metre(text: &str) -> std::result::Result<MetreOption, String> {
    let metre = MetreOption::parse(text)?;
    let is_strict = Form::of(metre.choice()).is_some();
    if is_strict { Ok(metre) } else { Err("name a fixed metre, such as hexameter".into()) }
}

fn failed(failure: Failure) -> Error {
    Error::in_file("generate", failure)
}

impl Generate {
    pub fn run(self) -> Result<()> {
        self.check_usage();
        let sink = self.texts.sink(self.model.iter().chain(&self.save))?;
        let model_sink = self.save.as_deref().map(|path| {
            let others = self.model.iter().chain(self.texts.output()).cloned();
            Sink::create(Some(path), &Vec::from_iter(self.texts.paths()?.into_iter().chain(others)))
        });
        let model_sink = model_sink.transpose()?;
        let model = self.model()?;
        model_sink.map(|sink| sink.finish_with(model.to_bytes())).transpose()?;
        match (self.count(), self.metre.as_ref().and_then(|it| Form::of(it.choice()))) {
            (0, _) => Ok(()),
            (count, Some(form)) => self.write_verses(&model, form, count, sink),
            (count, None) => self.write_text(&model, count, sink),
        }
    }

    /// What clap cannot check, since it hangs on the options' values.
    fn check_usage(&self) {
        let problem = if self.max_length.is_some_and(|most| most < self.min_length) {
            "--max-length is less than --min-length"
        } else if self.metre.is_some() && matches!(self.unit, UnitName::Letter) {
            "--metre needs --unit word"
        } else if self.count() > 0 && self.save.as_ref().is_some_and(|path| path.as_os_str() == "-")
        {
            "--save needs a file when text is written too"
        } else {
            return;
        };
        refuse_usage(problem)
    }

    fn count(&self) -> usize {
        let only_saves = self.save.is_some()
            && (self.prompt.is_empty() && self.metre.is_none() && self.texts.output().is_none());
        self.count.unwrap_or(match self.length {
            Some(_) => 1,
            None if only_saves => 0,
            None => 8,
        })
    }

    fn model(&self) -> Result<Model> {
        let mut model = match (&self.model, self.unit) {
            (Some(path), _) => Model::load(path)?,
            (None, UnitName::Word) if self.metre.is_some() => Model::new(Unit::Word, 2),
            (None, UnitName::Word) => Model::new(Unit::Word, 3),
            (None, UnitName::Letter) => Model::new(Unit::Letter, 5),
        };
        if self.model.is_none() {
            let split = self.split.map(|split| match split {
                SplitName::Sentences => Split::Sentences,
                SplitName::Lines => Split::Lines,
            });
            model.read(self.texts.sources(), split)?;
        }
        model.order = self.order.map_or(model.order, |order| order as usize);
        if model.is_empty() { Err(failed(Failure::Empty)) } else { Ok(model) }
    }

    fn options(&self, unit: Unit) -> Options {
        let usual_copy = if unit == Unit::Word { 12 } else { 60 };
        let number = |number: u32| number as usize;
        Options {
            seed: self.seed.unwrap_or_else(Options::fresh_seed),
            max_copy: self.max_copy.map(number).or(self.novel.then_some(usual_copy)),
            length: self.min_length as usize..=self.max_length.map_or(usize::MAX, number),
            ..Options::default()
        }
    }

    fn write_text(&self, model: &Model, count: usize, sink: Sink) -> Result<()> {
        let mut writer = Writer::new(model, &self.options(model.unit())).map_err(failed)?;
        let prompt = writer.prompt(&self.prompt);
        if prompt.ends_in_unknown() {
            let unit = model.unit().name();
            tell(format_args!("the corpus lacks the prompt's last {unit}, so any may follow it"));
        }
        write_lines(count, sink, |_| match self.length {
            Some(length) => writer.passage(&prompt, length as usize),
            None => writer.sentence(&prompt),
        })?;
        let (copies, all) = writer.copies();
        if 2 * copies > all {
            tell(format_args!(
                "{copies} of {all} sentences or lines are the corpus's own: the order is too high \
                 for so little text; lower --order, or pass --novel"
            ));
        }
        Ok(())
    }

    fn write_verses(&self, model: &Model, form: Form, count: usize, sink: Sink) -> Result<()> {
        let (period, options) = (form.period(), self.options(model.unit()));
        let mut poet = Poet::new(model, &options, form, greek_model()?).map_err(failed)?;
        write_lines(count, sink, |index| {
            let verse = poet.verse(if index == 0 { &self.prompt } else { "" })?;
            let opens_stanza = period > 2 && index > 0 && index % period == 0;
            Ok(if opens_stanza { format!("\n{verse}") } else { verse })
        })
    }
}

fn write_lines(
    count: usize,
    mut sink: Sink,
    mut line: impl FnMut(usize) -> std::result::Result<String, Failure>,
) -> Result<()> {
    let mut text = String::new();
    for index in 0..count {
        text.extend([&line(index).map_err(failed)?, "\n"]);
        if text.len() >= BUFFER_BYTES {
            sink.write(std::mem::take(&mut text).as_bytes())?;
        }
    }
    sink.finish_with(text)
}

fn greek_model() -> Result<arsis_core::Model<'static>> {
    #[cfg(feature = "embedded-model")]
    return Ok(arsis_core::Model::embedded());
    #[cfg(not(feature = "embedded-model"))]
    Err(Error::in_file("generate", "--metre needs a build with the Greek model in it"))
}
