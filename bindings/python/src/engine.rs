//! A model with its options, which scans as the command does.

use std::io::Cursor;

use arsis_core::passage::Contents;
use arsis_core::{Choice, Detail, Dialect, Family, Marking, Notation, Scanner};
use arsis_corpus::write::Format;
use arsis_corpus::{Batch, Block, Lists, Reading, Source};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyString, PyTuple};

use crate::analysis::{Analysed, Analyses};
use crate::results::{OWN_METRE, Results};
use crate::{Indices, content, invalid, is_beta, pick};

/// A shorter text is scanned sooner than another thread could take the interpreter and give it back.
const SHORT_BYTES: usize = 2048;

/// The bytes of a model file whose checksum is right.
#[pyclass(frozen)]
pub struct Model(PyBackedBytes);

#[pymethods]
impl Model {
    #[new]
    fn new(file: PyBackedBytes) -> PyResult<Self> {
        arsis_core::Model::from_bytes(&file).map_err(invalid)?;
        Ok(Self(file))
    }
}

#[pyclass(frozen)]
pub struct Metre([arsis_core::Metre<'static>; 1]);

#[pymethods]
impl Metre {
    #[new]
    fn new(notation: &str, family: &str) -> PyResult<Self> {
        let families =
            [("lyric", Family::Lyric), ("dactylic", Family::Dactylic), ("iambic", Family::Iambic)];
        let metre = arsis_core::Metre::new(OWN_METRE, pick("family", family, &families)?, notation);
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

/// Marks, whether only proved lengths get them, and the least confidence.
pub type MarkingOptions = (String, bool, f32);

pub fn marking((marks, exact, min_confidence): MarkingOptions) -> PyResult<Marking> {
    use Notation::*;
    if !(0.0..=1.0).contains(&min_confidence) {
        return Err(invalid("min_confidence must be from 0 to 1"));
    }
    let notations = [("macrons", Macrons), ("breves", MacronsAndBreves), ("ascii", Ascii)];
    Ok(Marking { notation: pick("marks", &marks, &notations)?, exact, min_confidence })
}

enum Metres {
    Named(Choice<'static>),
    Own(Py<Metre>),
}

/// The plain fields of Python's `Scanner`.
#[derive(FromPyObject)]
struct Options {
    detail: String,
    dialect: Option<String>,
    encoding: String,
    responsion: bool,
    pasted: bool,
}

/// A list's name for messages, and its text.
type List = Option<(String, String)>;

fn opened(model: &Option<Py<Model>>) -> PyResult<arsis_core::Model<'_>> {
    match model {
        Some(model) => arsis_core::Model::from_trusted_bytes(&model.get().0).map_err(invalid),
        None => Ok(arsis_core::Model::embedded()),
    }
}

#[pyclass(frozen)]
pub struct Engine {
    model: Option<Py<Model>>,
    metres: Metres,
    detail: Detail,
    dialect: Option<Dialect>,
    pub is_beta: bool,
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
        let named: Vec<_> =
            Choice::names().filter_map(|name| Some((name, Choice::named(name)?))).collect();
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
            metres: match metre.cast::<Metre>() {
                Ok(own) => Metres::Own(own.clone().unbind()),
                Err(_) => Metres::Named(pick("metre", metre.extract()?, &named)?),
            },
            detail: pick("detail", &options.detail, &details)?,
            dialect: options.dialect.map(|name| pick("dialect", &name, &dialects)).transpose()?,
            is_beta: is_beta(&options.encoding)?,
            is_pasted: options.pasted,
            has_responsion: options.responsion,
        })
    }

    /// The scansion of each line. A given style takes the place of what the neighbours show.
    fn scan(&self, py: Python, lines: &Bound<PyTuple>, style: Option<&Style>) -> PyResult<Results> {
        let reading = self.reading()?.with(|it| it.with_style(style.map(|given| given.0)));
        let (batch, count) = (self.batch_of_lines(lines)?, lines.len());
        let (view, text) = (&batch.view(), batch.block().text());
        Ok(detach_if_long(py, text, || {
            let mut results = Results::new(count, text.len());
            reading.scan_lines(view, view, Contents::Syllables, |it| results.add_by_line(it));
            results
        }))
    }

    /// The analysis of each line that has verse in it.
    fn analyse(&self, py: Python, lines: &Bound<PyTuple>) -> PyResult<Vec<Analysed>> {
        let (reading, batch) = (self.reading()?, self.batch_of_lines(lines)?);
        Ok(detach_if_long(py, batch.block().text(), || {
            let (view, mut analyses) = (&batch.view(), Analyses::default());
            reading.scan_lines(view, view, Contents::Everything, |it| analyses.add(it, view));
            analyses.lines
        }))
    }

    /// The style at the line `index`, or at the next verse, or else at the last; and which line.
    fn style(&self, lines: &Bound<PyTuple>, index: usize) -> PyResult<(Style, usize)> {
        let (reading, batch) = (self.reading()?, self.batch_of_lines(lines)?);
        let (all, mut view) = (batch.view(), batch.view());
        let found = (index..lines.len()).chain((0..index).rev()).find_map(|line| {
            let mut found = None;
            view.own = line..line + 1;
            reading.scan_lines(&view, &all, Contents::Weights, |it| found = Some(*it.style));
            Some((Style(found?), line))
        });
        Ok(found.unwrap_or((Style(arsis_core::Style::unknown()), index)))
    }

    fn macronize(&self, py: Python, text: String, options: MarkingOptions) -> PyResult<String> {
        let (reading, format) = (self.reading()?, Format::Marks(marking(options)?));
        let batch = self.batch(Block::new(text, 0))?;
        Ok(detach_if_long(py, batch.block().text(), || format.print(&reading, &batch)))
    }

    /// Each edit's line, its span in the whole text or in its own line, and its replacement.
    fn edits(
        &self,
        text: &Bound<PyAny>,
        options: MarkingOptions,
    ) -> PyResult<Vec<(usize, usize, usize, String)>> {
        let is_whole = text.is_instance_of::<PyString>();
        let batch = match is_whole {
            true => self.batch(Block::new(text.extract()?, 0))?,
            false => self.batch_of_lines(text.cast()?)?,
        };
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
            Metres::Own(metre) => Choice::Among(&metre.get().0),
        };
        let scanner = Scanner::new(opened(&self.model)?)
            .with_metre(choice)
            .with_detail(self.detail)
            .with_dialect(self.dialect)
            .with_responsion(self.has_responsion);
        Ok(self.lists.reading(scanner))
    }

    fn batch_of_lines(&self, lines: &Bound<PyTuple>) -> PyResult<Batch> {
        let mut block = Block::new(String::new(), 0);
        for line in lines.iter_borrowed() {
            block.push(line.extract()?);
        }
        self.batch(block)
    }

    fn batch(&self, block: Block) -> PyResult<Batch> {
        content(block.text(), self.is_beta)?;
        let block = if self.is_beta { block.in_beta_code() } else { block };
        Ok(Batch::of_block("", block).pasted(self.is_pasted))
    }
}

/// Lets other threads run while `work` reads a long text.
pub fn detach_if_long<T: Send>(py: Python, text: &str, work: impl FnOnce() -> T + Send) -> T {
    if text.len() < SHORT_BYTES { work() } else { py.detach(work) }
}
