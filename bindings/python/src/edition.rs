//! Files, folders and documents in memory, in any format that the command reads.

use std::io::Cursor;
use std::path::PathBuf;
use std::sync::mpsc;

use arsis_core::passage::{Contents, Opening};
use arsis_corpus::read::{self, Markup};
use arsis_corpus::write::Format;
use arsis_corpus::{AnalysedVerse, Batch, Encoding, Error, Line, Notice, Reading, Sink, Source};
use arsis_text::is_greek_letter;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyString;

use crate::analysis::Analysed;
use crate::bad_bytes::BadBytes;
use crate::engine::{Engine, MarkingOptions, marking};
use crate::results::Results;
use crate::strings::{Decoding, Indices, detach_if_long};
use crate::{invalid, pick};

/// What messages call a document that has no file.
const NAMELESS: &str = "text";

/// A document's name and bytes, or the path of a file or a folder.
#[derive(FromPyObject)]
pub enum Input {
    Memory(Option<String>, PyBackedBytes),
    Path(PathBuf),
}

/// The format, the selector and the column.
type Choices = (Option<String>, Option<String>, Option<String>);

/// What the source says of a verse. Python takes it as a dict.
#[derive(IntoPyObject)]
pub struct Place {
    text: String,
    source: String,
    r#ref: String,
    poem: usize,
    stanza: usize,
    work: Option<String>,
    section: Option<String>,
    speaker: Option<String>,
    turns: Vec<(usize, String)>,
    tags: Vec<&'static str>,
}

impl Place {
    fn new(line: &Line, source: &str, (poem, stanza): (usize, usize)) -> Self {
        let mut indices = Indices::new(line.text);
        Self {
            text: line.text.into(),
            source: source.into(),
            r#ref: line.reference().into(),
            poem,
            stanza,
            work: line.work().map(Into::into),
            section: line.section().map(Into::into),
            speaker: line.speaker().map(Into::into),
            turns: line.turns().map(|(at, speaker)| (indices.of(at), speaker.into())).collect(),
            tags: line.tags().names().collect(),
        }
    }
}

/// A failure of the system keeps its kind, so that Python raises `FileNotFoundError` and the like.
pub fn raised(error: Error) -> PyErr {
    match &error {
        Error::Io { cause, .. } => std::io::Error::new(cause.kind(), error.to_string()).into(),
        Error::Invalid { .. } => invalid(error),
    }
}

fn options((markup, selector, column): Choices) -> PyResult<read::Options> {
    Ok(read::Options {
        markup: markup.map(|name| pick("format", &name, &Markup::NAMED)).transpose()?,
        selector: selector.map(|css| css.parse().map_err(invalid)).transpose()?,
        column,
    })
}

/// Reads documents as an engine and some options say.
struct Reader<'a> {
    engine: &'a Engine,
    options: read::Options,
    notices: mpsc::Sender<Notice>,
}

impl<'a> Reader<'a> {
    /// Lends a reader to `work`, while other threads run, and then warns of what it passed over.
    fn with<T: Send>(
        py: Python,
        engine: &'a Engine,
        options: read::Options,
        work: impl FnOnce(&Self) -> PyResult<T> + Send,
    ) -> PyResult<T> {
        let (notices, told) = mpsc::channel();
        let done = py.detach(|| work(&Self { engine, options, notices }))?;
        for notice in told.try_iter().filter(|it| matches!(it, Notice::PassedOver(_))) {
            py.import("arsis._input")?.call_method1("warn", (notice.to_string(),))?;
        }
        Ok(done)
    }

    fn whole(&self, mut source: Source, is_to_mark: bool) -> Result<(Batch, BadBytes), Error> {
        let (Decoding { is_beta, is_lenient }, mut bad) = (self.engine.decoding, BadBytes::NONE);
        if is_lenient {
            let mut bytes = source.read_bytes()?;
            bad = BadBytes::take(&mut bytes, is_beta || source.encoding() == Encoding::Tlg);
            source = Source::new(source.name(), Cursor::new(bytes));
        }
        let source = if is_to_mark { source.for_marking() } else { source };
        let notices = self.notices.clone();
        let source = source.with_listener(move |notice| _ = notices.send(notice));
        let source = source.with_options(self.options.clone());
        let batch = Batch::whole(if is_beta { source.in_beta_code() } else { source })?;
        Ok((if self.engine.is_pasted { batch } else { batch.pasted(false) }, bad))
    }

    /// The bytes of a document with length marks.
    fn marked(&self, source: Source, reading: &Reading, format: Format) -> Result<Vec<u8>, Error> {
        let (batch, bad) = self.whole(source, true)?;
        let mut bytes = batch.encode(format.print(reading, &batch), batch.encoding)?;
        bytes.splice(..0, batch.encoding.byte_order_mark());
        bad.put_back(&mut bytes);
        Ok(bytes)
    }

    /// The same for one in memory. That may well be a fragment of a page, with nothing to mark.
    fn marked_in_memory(&self, bytes: &[u8], format: Format) -> PyResult<Vec<u8>> {
        let source = Source::new(NAMELESS, Cursor::new(bytes.to_vec()));
        match self.marked(source, &self.engine.reading()?, format) {
            Err(Error::Invalid { problem, .. }) if problem.starts_with("there is no verse") => {
                Ok(bytes.into())
            }
            marked => marked.map_err(raised),
        }
    }
}

/// The text of a file, decoded as the command decodes it.
#[pyfunction]
pub fn read_text(path: PathBuf) -> PyResult<String> {
    Source::open(&path).and_then(Source::read_to_string).map_err(raised)
}

/// The bytes of a model's file, unless it is beyond the limit on their size.
#[pyfunction]
pub fn read_model(path: PathBuf) -> PyResult<Vec<u8>> {
    arsis_poetics::stored::read_file(&path, |_| Ok(())).map_err(raised)
}

/// Verses, with their scansions and analyses.
#[derive(IntoPyObject)]
pub struct Verses(Vec<Place>, Results, Vec<Analysed>);

impl Verses {
    fn add(&mut self, engine: &Engine, batch: &Batch) -> PyResult<()> {
        let Self(places, results, analyses) = self;
        let (first, view, mut positions) = (places.len(), batch.view(), Vec::new());
        engine.reading()?.scan(batch, Contents::Everything, |line, scanned| {
            let numbers = places.last().map_or((0, 0), |last| match scanned.text.opens() {
                Opening::Poem => (last.poem + 1, 0),
                Opening::Stanza => (last.poem, last.stanza + 1),
                Opening::Nothing => (last.poem, last.stanza),
            });
            positions.push(scanned.text.lines().start);
            results.add_whole(places.len(), scanned);
            analyses.push(Analysed::whole(&AnalysedVerse::new(line, scanned, &view)));
            places.push(Place::new(&line, &batch.source, numbers));
        });
        // The core names a verse by its first line, and Python by its index among these.
        for (index, analysis) in analyses.iter_mut().enumerate().skip(first) {
            if let Some((partner, ..)) = &mut analysis.4 {
                *partner = first + positions.partition_point(|it| it < partner);
                results.set_partner(index, *partner);
            }
        }
        Ok(())
    }
}

/// The verses of a document or of a folder.
#[pyfunction]
pub fn read_verses(
    py: Python,
    engine: &Engine,
    input: Input,
    choices: Choices,
) -> PyResult<Verses> {
    Reader::with(py, engine, options(choices)?, |reader| {
        let mut verses = Verses(Vec::new(), Results::new(0, 0), Vec::new());
        let mut add = |source: Result<Source, Error>| {
            verses.add(engine, &source.and_then(|it| reader.whole(it, false)).map_err(raised)?.0)
        };
        match input {
            Input::Memory(name, bytes) => {
                add(Ok(Source::new(name.unwrap_or(NAMELESS.into()), Cursor::new(bytes.to_vec()))))?;
            }
            Input::Path(folder) if folder.is_dir() => {
                let paths = read::files_under(&folder).map_err(raised)?;
                paths.iter().try_for_each(|path| add(Source::open(path)))?;
            }
            Input::Path(path) => add(Source::open(&path))?,
        }
        Ok(verses)
    })
}

/// Writes a file again, in its own format, with length marks.
#[pyfunction]
pub fn macronize_path(
    py: Python,
    engine: &Engine,
    paths: (PathBuf, PathBuf),
    choices: Choices,
    marks: MarkingOptions,
) -> PyResult<()> {
    let (format, (input, output)) = (Format::Marks(marking(marks)?), paths);
    Reader::with(py, engine, options(choices)?, |reader| {
        let source = Source::open(&input).map_err(raised)?;
        let bytes = reader.marked(source, &engine.reading()?, format).map_err(raised)?;
        Sink::create(Some(&output), &[input]).and_then(|it| it.finish_with(bytes)).map_err(raised)
    })
}

/// The same for the bytes of a file.
#[pyfunction]
pub fn macronize_bytes(
    py: Python,
    engine: &Engine,
    bytes: PyBackedBytes,
    choices: Choices,
    marks: MarkingOptions,
) -> PyResult<Vec<u8>> {
    let format = Format::Marks(marking(marks)?);
    Reader::with(py, engine, options(choices)?, |reader| reader.marked_in_memory(&bytes, format))
}

/// Whether marking a text as plain would change the value of an attribute.
fn has_greek_attribute(text: &str) -> bool {
    let mut tags = text.split('<').skip(1).filter_map(|rest| Some(rest.split_once('>')?.0));
    tags.any(|tag| {
        tag.starts_with(|sign: char| sign.is_ascii_alphabetic())
            && tag.split_once('=').is_some_and(|(_, values)| values.contains(is_greek_letter))
    })
}

/// The same for a string. Unless it is given, its format goes by its first line.
#[pyfunction]
pub fn macronize_text(
    engine: &Engine,
    text: &Bound<PyString>,
    choices: Choices,
    marks: MarkingOptions,
) -> PyResult<String> {
    let (py, format, mut options) = (text.py(), Format::Marks(marking(marks)?), options(choices)?);
    let batch = engine.batch(text)?;
    let (block, is_beta) = (batch.block(), engine.decoding.is_beta);
    if options.markup.is_none() && options.selector.is_none() && options.column.is_none() {
        let first = block.lines().find(|line| !line.is_blank()).map_or("", |line| line.text);
        if Markup::of_first_line(first.trim_start_matches('\u{FEFF}'), is_beta, None).is_plain() {
            // A fragment of a page may begin with anything.
            let is_page = has_greek_attribute(block.text());
            options.markup = Some(if is_page { Markup::Html } else { Markup::Text });
        }
    }
    if let Some(plain) = options.markup.filter(|it| it.is_plain()) {
        let batch = if plain == Markup::Lines { batch.pasted(false) } else { batch };
        let reading = engine.reading()?;
        return Ok(detach_if_long(py, batch.block().text(), || format.print(&reading, &batch)));
    }
    let bytes = block.text().as_bytes();
    let marked = Reader::with(py, engine, options, |it| it.marked_in_memory(bytes, format))?;
    String::from_utf8(marked).map_err(invalid)
}
