//! Files and folders in any format that the command reads.

use std::path::{Path, PathBuf};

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

fn whole(engine: &Engine, path: &Path, options: &read::Options) -> PyResult<Batch> {
    let source = Source::open(path).map_err(raised)?.with_options(options.clone());
    Batch::whole(if engine.is_beta { source.in_beta_code() } else { source }).map_err(raised)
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
        let (mut places, mut results, mut poems) = (Vec::new(), Results::new(0, 0), 0..);
        for path in paths {
            let (batch, mut index) = (whole(engine, &path, &options)?, places.len());
            for (poem, number) in batch.poems().iter().zip(&mut poems) {
                for (stanza, lines) in poem.stanzas().enumerate() {
                    places.extend(
                        lines.iter().map(|it| Place::new(it, &batch.source, (number, stanza))),
                    );
                }
            }
            reading.scan(&batch, |scanned| {
                results.add(index, scanned.style, scanned.scansion);
                index += 1;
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
        let batch = whole(engine, &input, &options)?;
        let mut sink = Sink::create(Some(&output), &[input]).map_err(raised)?;
        let bytes = batch.encode(format.print(&reading, &batch), batch.encoding).map_err(raised)?;
        sink.write(&batch.encoding.byte_order_mark())
            .and_then(|()| sink.finish_with(bytes))
            .map_err(raised)
    })
}
