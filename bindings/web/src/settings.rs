//! The models of an instance, and the options of the scanner that was last used.

use arsis_core::language::Detector;
use arsis_core::{
    Choice, Corrections, Detail, Dialect, Family, Layout, ListError, Metre, Model, Scanner,
    Scratch, WordList,
};

use crate::reply::{Failure, Result};
use crate::request::{File, Request, pick, unknown};

#[derive(Default)]
pub struct Settings {
    model: Option<Model<'static>>,
    pub detector: Option<Detector<'static>>,
    options: Options,
    words: List<Vec<u8>>,
    corrections: List<[Vec<u8>; 2]>,
}

#[derive(Default)]
struct Options {
    choice: Choice<'static>,
    own_metre: Option<Box<[Metre<'static>; 1]>>,
    detail: Detail,
    dialect: Option<Dialect>,
    is_beta: bool,
    has_responsion: bool,
    is_pasted: bool,
}

/// A list that is compiled again only if its text has changed.
#[derive(Default)]
struct List<T> {
    text: Vec<u16>,
    compiled: Option<T>,
}

impl<T> List<T> {
    fn update(&mut self, text: &[u16], compile: impl FnOnce(&str) -> Result<T>) -> Result {
        if text != self.text {
            let compiled = (!text.is_empty()).then(|| compile(&String::from_utf16_lossy(text)));
            *self = Self { compiled: compiled.transpose()?, text: text.into() };
        }
        Ok(())
    }
}

fn in_list(name: &str, ListError { line, problem }: ListError) -> Failure {
    let place = if line == 0 { String::new() } else { format!(":{line}") };
    Failure { message: format!("{name}{place}: {problem}"), line }
}

/// The table and the entries of some corrections.
fn compile_corrections(text: &str, model: Model) -> Result<[Vec<u8>; 2]> {
    let mut memory = vec![0; Corrections::memory_for(text)];
    let parsed = Corrections::parse(text, model, Scratch::new().memory(), &mut memory);
    let parsed = parsed.map_err(|error| in_list("corrections", error))?;
    Ok([parsed.table.into(), parsed.entries.into()])
}

fn compile_words(text: &str) -> Result<Vec<u8>> {
    let mut memory = vec![0; WordList::memory_for(text)];
    WordList::parse(text, &mut memory).map_err(|error| in_list("words", error))?;
    Ok(memory)
}

impl Options {
    fn read(request: &mut Request) -> Result<Self> {
        let (metre, mut options) = (request.string(), Self::default());
        if let Some(family) = request.optional() {
            use Family::*;
            let families = [("lyric", Lyric), ("dactylic", Dactylic), ("iambic", Iambic)];
            let metre = Metre::new("custom", pick("family", &family, &families)?, &metre)?;
            options.own_metre = Some(Box::new([metre]));
        } else {
            options.choice = Choice::named(&metre)
                .ok_or_else(|| unknown("metre", &metre, &mut Choice::names()))?;
        }
        use Detail::*;
        let details = [("weights", Weights), ("lengths", Lengths), ("certainty", Certainty)];
        let dialects = Dialect::ALL.map(|dialect| (dialect.name(), dialect));
        Ok(Self {
            detail: request.one_of("detail", &details)?,
            dialect: request.optional().map(|it| pick("dialect", &it, &dialects)).transpose()?,
            is_beta: request.one_of("encoding", &[("unicode", false), ("beta", true)])?,
            has_responsion: request.flag(),
            is_pasted: request.flag(),
            ..options
        })
    }
}

impl Settings {
    /// Opens the Greek model and the language model. An empty file stands for none.
    pub fn load(&mut self, request: &mut Request) -> Result {
        let mut next = || request.file().map(File::leak);
        let (model, languages) = (next(), next());
        let named = |name| move |problem| format!("{name}: {problem}");
        self.model = model.map(Model::from_bytes).transpose().map_err(named("model"))?;
        self.detector =
            languages.map(Detector::from_bytes).transpose().map_err(named("languages"))?;
        Ok(())
    }

    pub fn configure(&mut self, request: &mut Request) -> Result {
        self.options = Options::read(request)?;
        self.words.update(request.units(), compile_words)?;
        let model = self.model();
        self.corrections.update(request.units(), |text| compile_corrections(text, model?))
    }

    fn model(&self) -> Result<Model<'static>> {
        self.model.ok_or("this needs a model, and none was loaded".into())
    }

    pub const fn is_beta(&self) -> bool {
        self.options.is_beta
    }

    pub const fn layout(&self) -> Layout {
        if self.options.is_pasted { Layout::Pasted } else { Layout::Lines }
    }

    pub fn scanner(&self) -> Result<Scanner<'_>> {
        let Self { options, words, corrections, .. } = self;
        let own = options.own_metre.as_deref().map(|metre| Choice::Among(metre));
        let corrections = corrections.compiled.as_ref();
        Ok(Scanner::new(self.model()?)
            .with_detector(self.detector.as_ref())
            .with_metre(own.unwrap_or(options.choice))
            .with_detail(options.detail)
            .with_dialect(options.dialect)
            .with_responsion(options.has_responsion)
            .with_layout(self.layout())
            .with_words(words.compiled.as_deref().map(|table| WordList { table }))
            .with_corrections(corrections.map(|[table, entries]| Corrections { table, entries })))
    }
}
