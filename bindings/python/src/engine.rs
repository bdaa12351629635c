//! A model with its options, which scans through the host pipeline.

use std::io::Cursor;

use arsis_core::language::is_modern_greek;
use arsis_core::lattice::Lattice;
use arsis_core::scan::Workspace;
use arsis_core::style::Evidence;
use arsis_core::{Choice, Detail, Dialect, Family, Marking, Notation, Scanner, Verse};
use arsis_corpus::write::Format;
use arsis_corpus::{Batch, Block, Reading, Source, Study, WordList};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyString, PyTuple};

use crate::analysis::{Analysed, analysed};
use crate::results::Results;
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
        let metre = arsis_core::Metre::new("custom", pick("family", family, &families)?, notation);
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

#[pyclass(frozen)]
pub struct Engine {
    model: Option<Py<Model>>,
    metres: Metres,
    detail: Detail,
    dialect: Option<Dialect>,
    pub is_beta: bool,
    words: Option<WordList>,
}

#[pymethods]
impl Engine {
    #[new]
    fn new(
        model: Option<Py<Model>>,
        metre: &Bound<PyAny>,
        detail: &str,
        dialect: Option<&str>,
        encoding: &str,
        words: Option<String>,
    ) -> PyResult<Self> {
        let named: Vec<_> =
            Choice::names().filter_map(|name| Some((name, Choice::named(name)?))).collect();
        let details = [
            ("weights", Detail::Weights),
            ("lengths", Detail::Lengths),
            ("certainty", Detail::Certainty),
        ];
        let dialects = Dialect::ALL.map(|dialect| (dialect.name(), dialect));
        let read =
            |words| WordList::read(Source::new("words", Cursor::new(words))).map_err(invalid);
        Ok(Self {
            model,
            metres: match metre.cast::<Metre>() {
                Ok(own) => Metres::Own(own.clone().unbind()),
                Err(_) => Metres::Named(pick("metre", metre.extract()?, &named)?),
            },
            detail: pick("detail", detail, &details)?,
            dialect: dialect.map(|name| pick("dialect", name, &dialects)).transpose()?,
            is_beta: is_beta(encoding)?,
            words: words.map(read).transpose()?,
        })
    }

    /// Scans one verse, alone or in a given style.
    fn scan(&self, py: Python, text: &str, style: Option<&Style>) -> PyResult<Results> {
        let (scanner, verse) = (self.reading()?.scanner, Verse::new(content(text, self.is_beta)?));
        Ok(detach_if_long(py, text, || {
            let verse = if is_modern_greek(verse) { Verse::from("") } else { verse };
            let mut constraints = Vec::new();
            self.words.iter().for_each(|words| words.constrain(verse, &mut constraints));
            let (verse, mut lattice) = (verse.constrained(&constraints), Lattice::new());
            let evidence = scanner.read(&verse, &mut lattice);
            let style = style.map_or_else(|| arsis_core::Style::alone(&evidence), |given| given.0);
            let style = self.dialect.map_or(style, |dialect| style.in_dialect(dialect));
            let (mut results, mut workspace) = (Results::new(1, text.len()), Workspace::new());
            results.add(
                0,
                &style,
                scanner.scan_lattice(verse, &mut lattice, &evidence, &style, &mut workspace),
            );
            results
        }))
    }

    fn scan_batch(&self, py: Python, lines: &Bound<PyTuple>) -> PyResult<Results> {
        let (reading, batch) = (self.reading()?, self.batch_of_lines(lines)?);
        let block = batch.block();
        Ok(detach_if_long(py, block.text(), || {
            let mut results = Results::new(block.lines().len(), block.text().len());
            reading.scan(&batch, |it| results.add(it.line.number, it.style, it.scansion));
            results
        }))
    }

    /// The analysis of each line that is not blank.
    fn analyse(&self, py: Python, lines: &Bound<PyTuple>) -> PyResult<Vec<Analysed>> {
        let (reading, batch) = (self.reading()?, self.batch_of_lines(lines)?);
        Ok(detach_if_long(py, batch.block().text(), || {
            let mut all = Vec::new();
            reading.scan(&batch, |mut it| all.push(analysed(&Study::new(it.line, &mut it))));
            all
        }))
    }

    /// The style at the line `index`, or at the next verse, or else at the last.
    fn style(&self, lines: &Bound<PyTuple>, index: usize) -> PyResult<Style> {
        let (mut style, mut is_reached) = (arsis_core::Style::alone(&Evidence::NONE), false);
        self.reading()?.scan(&self.batch_of_lines(lines)?, |scanned| {
            if !is_reached {
                (style, is_reached) = (*scanned.style, scanned.line.number >= index);
            }
        });
        Ok(Style(style))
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
        let (marking, mut reading, whole) =
            (marking(options)?, self.reading()?, batch.block().text());
        reading.scanner = reading.scanner.with_detail(marking.detail());
        Ok(detach_if_long(text.py(), whole, || {
            let (mut edits, mut line_starts) = (Vec::new(), Indices::new(whole));
            reading.scan(&batch, |scanned| {
                let (line, verse) = (scanned.line, Verse::new(scanned.line.content()));
                let offset = line.text.as_ptr().addr() - whole.as_ptr().addr();
                let base = if is_whole { line_starts.of(offset) } else { 0 };
                let mut indices = Indices::new(line.text);
                for edit in scanned.scansion.filter_map(|it| marking.edit(&verse, &it.vowel?)) {
                    let [start, end] =
                        [edit.span.start, edit.span.end].map(|at| base + indices.of(at));
                    edits.push((line.number, start, end, edit.text.to_string()));
                }
            });
            edits
        }))
    }
}

impl Engine {
    pub fn reading(&self) -> PyResult<Reading<'_>> {
        let model = match &self.model {
            Some(model) => {
                arsis_core::Model::from_trusted_bytes(&model.get().0).map_err(invalid)?
            }
            None => arsis_core::Model::embedded(),
        };
        let choice = match &self.metres {
            Metres::Named(choice) => *choice,
            Metres::Own(metre) => Choice::Among(&metre.get().0),
        };
        let scanner = Scanner::new(model).with_metre(choice).with_detail(self.detail);
        Ok(Reading { words: self.words.as_ref(), dialect: self.dialect, ..Reading::new(scanner) })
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
        Ok(Batch::of_block("", if self.is_beta { block.in_beta_code() } else { block }))
    }
}

/// Lets other threads run while `work` reads a long text.
pub fn detach_if_long<T: Send>(py: Python, text: &str, work: impl FnOnce() -> T + Send) -> T {
    if text.len() < SHORT_BYTES { work() } else { py.detach(work) }
}
