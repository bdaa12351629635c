//! A model with its options, which scans as the command does.

use std::io::Cursor;

use arsis_core::passage::Contents;
use arsis_core::{Choice, Detail, Dialect, Family, Marking, Notation, Scanner};
use arsis_corpus::{Batch, Lists, Reading, Source};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::analysis::{Analysed, Analyses};
use crate::model::{Model, opened};
use crate::results::{OWN_METRE, Results};
use crate::strings::{Decoding, Indices, detach_if_long};
use crate::{invalid, pick};

const FAMILIES: [(&str, Family); 3] =
    [("lyric", Family::Lyric), ("dactylic", Family::Dactylic), ("iambic", Family::Iambic)];

#[pyclass(frozen)]
pub struct Metre([arsis_core::Metre<'static>; 1]);

#[pymethods]
impl Metre {
    #[new]
    fn new(notation: &str, family: &str) -> PyResult<Self> {
        let metre = arsis_core::Metre::new(OWN_METRE, pick("family", family, &FAMILIES)?, notation);
        Ok(Self([metre.map_err(invalid)?]))
    }
}

#[pyclass(frozen)]
pub struct Style(arsis_core::Style);

#[pymethods]
impl Style {
    fn summary(&self) -> (&'static str, f32, &'static str, f32) {
        let (kind, share) = self.0.commonest();
        (kind.name(), share, self.0.dialect().name(), self.0.stop_liquid())
    }
}

/// Marks, whether breves are among them, whether only proved lengths get them, and the least
/// confidence.
pub type MarkingOptions = (String, bool, bool, f32);

pub fn marking((marks, breves, exact, min_confidence): MarkingOptions) -> PyResult<Marking> {
    use Notation::*;
    if !(0.0..=1.0).contains(&min_confidence) {
        return Err(invalid("min_confidence must be from 0 to 1"));
    }
    let unicode = if breves { MacronsAndBreves } else { Macrons };
    let notations = [
        ("unicode", unicode),
        ("macrons", unicode),
        ("breves", MacronsAndBreves),
        ("ascii", Ascii),
    ];
    Ok(Marking { notation: pick("marks", &marks, &notations)?, exact, min_confidence })
}

enum Metres {
    Named(Choice<'static>),
    Own(Box<[arsis_core::Metre<'static>; 1]>),
}

impl Metres {
    /// A [`Metre`], or any value of the command's `--metre`.
    fn new(metre: &Bound<PyAny>) -> PyResult<Self> {
        if let Ok(own) = metre.cast::<Metre>() {
            return Ok(Self::Own(own.get().0.into()));
        }
        let text: &str = metre.extract()?;
        if let Some(choice) = Choice::named(text) {
            return Ok(Self::Named(choice));
        }
        let (family, notation) = text.split_once(':').unwrap_or(("lyric", text));
        let own = arsis_core::Metre::new(OWN_METRE, pick("family", family, &FAMILIES)?, notation);
        own.map(|own| Self::Own([own].into())).map_err(|error| {
            let names = Choice::names().collect::<Vec<_>>().join(", ");
            invalid(format!(
                "unknown metre {text:?}: choose from {names}, or give cola such as \"2 dochmiac\", \
                 or a metre in notation ({error})"
            ))
        })
    }
}

/// The plain fields of Python's `Scanner`.
#[derive(FromPyObject)]
struct Options {
    detail: String,
    dialect: Option<String>,
    encoding: String,
    responsion: bool,
    pasted: bool,
    lenient: bool,
}

/// A list's name for messages, and its text.
type List = Option<(String, String)>;

#[pyclass(frozen)]
pub struct Engine {
    model: Option<Py<Model>>,
    metres: Metres,
    detail: Detail,
    dialect: Option<Dialect>,
    pub decoding: Decoding,
    pub is_pasted: bool,
    has_responsion: bool,
    lists: Lists,
}

#[pymethods]
impl Engine {
    #[new]
    fn new(
        model: Option<Py<Model>>,
        metre: &Bound<PyAny>,
        options: Options,
        words: List,
        corrections: List,
    ) -> PyResult<Self> {
        let details = [
            ("weights", Detail::Weights),
            ("lengths", Detail::Lengths),
            ("certainty", Detail::Certainty),
        ];
        let dialects = Dialect::ALL.map(|dialect| (dialect.name(), dialect));
        let [words, corrections] = [words, corrections]
            .map(|list| list.map(|(name, text)| Source::new(name, Cursor::new(text))));
        Ok(Self {
            lists: Lists::read(words, corrections, opened(&model)?).map_err(invalid)?,
            model,
            metres: Metres::new(metre)?,
            detail: pick("detail", &options.detail, &details)?,
            dialect: options.dialect.map(|name| pick("dialect", &name, &dialects)).transpose()?,
            decoding: Decoding::new(&options.encoding, options.lenient)?,
            is_pasted: options.pasted,
            has_responsion: options.responsion,
        })
    }

    /// The scansion of each line. A given style takes the place of what the neighbours show.
    fn scan(&self, lines: &Bound<PyAny>, style: Option<&Style>) -> PyResult<Results> {
        let reading = self.reading()?.with(|it| it.with_style(style.map(|given| given.0)));
        let batch = self.batch(lines)?;
        let (view, text) = (&batch.view(), batch.block().text());
        Ok(detach_if_long(lines.py(), text, || {
            let mut results = Results::new(view.own.len(), text.len());
            reading.scan_lines(view, view, Contents::Everything, |it| results.add_by_line(it));
            results.with_lines(view.own.len())
        }))
    }

    /// The analysis of each line, if it has verse in it.
    fn analyse(&self, lines: &Bound<PyAny>) -> PyResult<Vec<Option<Analysed>>> {
        let (reading, batch) = (self.reading()?, self.batch(lines)?);
        Ok(detach_if_long(lines.py(), batch.block().text(), || {
            let view = &batch.view();
            let mut analyses = Analyses::new(view.own.len());
            reading.scan_lines(view, view, Contents::Everything, |it| analyses.add(it, view));
            analyses.lines
        }))
    }

    /// The style at the line `index`, or at the next verse, or else at the last; and which line.
    fn style(&self, lines: &Bound<PyAny>, index: usize) -> PyResult<(Style, usize)> {
        let (reading, batch) = (self.reading()?, self.batch(lines)?);
        let (all, mut view) = (batch.view(), batch.view());
        let found = (index..all.own.len()).chain((0..index).rev()).find_map(|line| {
            let mut found = None;
            view.own = line..line + 1;
            reading.scan_lines(&view, &all, Contents::Weights, |it| found = Some(*it.style));
            Some((Style(found?), line))
        });
        Ok(found.unwrap_or((Style(arsis_core::Style::unknown()), index)))
    }

    /// Each edit's line, its span in the whole text or in its own line, and its replacement.
    fn edits(
        &self,
        text: &Bound<PyAny>,
        options: MarkingOptions,
    ) -> PyResult<Vec<(usize, usize, usize, String)>> {
        let is_whole = text.is_instance_of::<PyString>();
        let batch = self.batch(text)?;
        let (marking, view, block) = (marking(options)?, &batch.view(), batch.block());
        let reading = self.reading()?.with(|it| it.with_detail(marking.detail()));
        Ok(detach_if_long(text.py(), block.text(), || {
            let (mut edits, mut indices) = (Vec::new(), Indices::new(block.text()));
            // The last line that had an edit, and the index that its edits count from.
            let mut origin = (0, 0);
            reading.scan_lines(view, view, Contents::Vowels, |scanned| {
                for (line, edit) in scanned.edits(marking) {
                    let offset = block.offset_of(line).unwrap_or(0);
                    if !is_whole && line != origin.0 {
                        origin = (line, indices.of(offset));
                    }
                    let [start, end] = [edit.span.start, edit.span.end]
                        .map(|at| indices.of(offset + at) - origin.1);
                    edits.push((line, start, end, edit.text.to_string()));
                }
            });
            edits
        }))
    }
}

impl Engine {
    pub fn reading(&self) -> PyResult<Reading<'_>> {
        let choice = match &self.metres {
            Metres::Named(choice) => *choice,
            Metres::Own(metre) => Choice::Among(&metre[..]),
        };
        let scanner = Scanner::new(opened(&self.model)?)
            .with_metre(choice)
            .with_detail(self.detail)
            .with_dialect(self.dialect)
            .with_responsion(self.has_responsion);
        Ok(self.lists.reading(scanner))
    }

    /// A whole text, or a tuple of verses, as plain text.
    pub fn batch(&self, lines: &Bound<PyAny>) -> PyResult<Batch> {
        Ok(Batch::of_block("", self.decoding.block(lines)?).pasted(self.is_pasted))
    }
}
