//! Files and folders in any format that the command reads.

use std::path::PathBuf;

use arsis_core::passage::{Contents, Opening};
use arsis_corpus::read::{self, Markup};
use arsis_corpus::write::Format;
use arsis_corpus::{Batch, Error, Line, Sink, Source};
use pyo3::prelude::*;

use crate::engine::{Engine, MarkingOptions, marking};
use crate::results::Results;
use crate::{Indices, invalid, pick};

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

fn whole(
    engine: &Engine,
    source: Result<Source, Error>,
    options: &read::Options,
) -> PyResult<Batch> {
    let source = source.map_err(raised)?.with_options(options.clone());
    let source = if engine.is_beta { source.in_beta_code() } else { source };
    let batch = Batch::whole(source).map_err(raised)?;
    Ok(if engine.is_pasted { batch } else { batch.pasted(false) })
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

/// The verses of a file or a folder, and their scansions.
#[pyfunction]
pub fn read_path(
    py: Python,
    engine: &Engine,
    path: PathBuf,
    choices: Choices,
) -> PyResult<(Vec<Place>, Results)> {
    let (reading, options) = (engine.reading()?, options(choices)?);
    py.detach(|| {
        let paths =
            if path.is_dir() { read::files_under(&path).map_err(raised)? } else { vec![path] };
        let (mut places, mut results) = (Vec::<Place>::new(), Results::new(0, 0));
        for path in paths {
            let batch = whole(engine, Source::open(&path), &options)?;
            reading.scan(&batch, Contents::Syllables, |line, scanned| {
                let numbers = places.last().map_or((0, 0), |last| match scanned.text.opens() {
                    Opening::Poem => (last.poem + 1, 0),
                    Opening::Stanza => (last.poem, last.stanza + 1),
                    Opening::Nothing => (last.poem, last.stanza),
                });
                results.add_whole(places.len(), scanned);
                places.push(Place::new(&line, &batch.source, numbers));
            });
        }
        Ok((places, results))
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
    let (reading, options, format) =
        (engine.reading()?, options(choices)?, Format::Marks(marking(marks)?));
    let (input, output) = paths;
    py.detach(|| {
        let batch = whole(engine, Source::open(&input).map(Source::for_marking), &options)?;
        let mut sink = Sink::create(Some(&output), &[input]).map_err(raised)?;
        let bytes = batch.encode(format.print(&reading, &batch), batch.encoding).map_err(raised)?;
        sink.write(&batch.encoding.byte_order_mark())
            .and_then(|()| sink.finish_with(bytes))
            .map_err(raised)
    })
}
