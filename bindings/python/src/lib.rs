//! The native half of the Python package. It deals in strings and tuples; the classes that users
//! see are written in Python.

mod align;
mod analysis;
mod edition;
mod engine;
mod language;
mod results;
mod rhyme;

use arsis_core::{Choice, Division, Text};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

fn invalid(problem: impl ToString) -> PyErr {
    PyValueError::new_err(problem.to_string())
}

/// The value that has the given name.
fn pick<T: Copy>(what: &str, name: &str, values: &[(&str, T)]) -> PyResult<T> {
    values.iter().find(|(known, _)| *known == name).map(|&(_, value)| value).ok_or_else(|| {
        let names: Vec<&str> = values.iter().map(|&(known, _)| known).collect();
        invalid(format!("unknown {what} {name:?}: choose from {}", names.join(", ")))
    })
}

fn is_beta(encoding: &str) -> PyResult<bool> {
    pick("encoding", encoding, &[("unicode", false), ("beta", true)])
}

/// A string as the core is to read it.
fn content(text: &str, is_beta: bool) -> PyResult<Text<'_>> {
    match text.chars().take_while(|_| is_beta).find(|sign| !sign.is_ascii()) {
        Some(sign) => Err(invalid(format!("{sign:?} is not Beta Code, which is plain ASCII"))),
        None if u32::try_from(text.len()).is_err() => Err(invalid("one call takes at most 4 GiB")),
        None if is_beta => Ok(Text::Beta(text.as_bytes())),
        None => Ok(Text::Utf8(text)),
    }
}

/// Turns offsets in bytes into Python's, which count characters. Near offsets cost least.
struct Indices<'a> {
    text: &'a str,
    offset: usize,
    index: usize,
}

impl<'a> Indices<'a> {
    fn new(text: &'a str) -> Self {
        Self { text, offset: 0, index: 0 }
    }

    fn of(&mut self, offset: usize) -> usize {
        let between = self.text[self.offset.min(offset)..self.offset.max(offset)].chars().count();
        self.index = if offset < self.offset { self.index - between } else { self.index + between };
        self.offset = offset;
        self.index
    }
}

/// Where each syllable ends. The first begins at 0, and each other where the one before ends.
#[pyfunction]
fn syllable_ends(text: &str, encoding: &str, is_running: bool) -> PyResult<Vec<usize>> {
    let division = if is_running { Division::Running } else { Division::ByWord };
    let mut indices = Indices::new(text);
    let spans = arsis_core::syllabify(content(text, is_beta(encoding)?)?, division);
    Ok(spans.map(|span| indices.of(span.end)).collect())
}

#[pymodule]
mod _native {
    use super::*;

    #[pymodule_export]
    use super::{
        edition::{macronize_path, read_model, read_path, read_text},
        engine::{Engine, Metre, Model, Style},
        results::Results,
        syllable_ends,
    };

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        super::align::register(module)?;
        super::language::register(module)?;
        super::rhyme::register(module)?;
        module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
        module.add("CONTEXT_LINES", arsis_core::passage::CONTEXT_LINES)?;
        module.add("METRES", Choice::names().collect::<Vec<_>>())
    }
}
