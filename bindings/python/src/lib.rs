//! The native half of the Python package. It deals in strings and tuples; the classes that users
//! see are written in Python.

mod align;
mod analysis;
mod bad_bytes;
mod edition;
mod engine;
mod language;
mod model;
mod page;
mod pickle;
mod results;
mod rhyme;
mod strings;
mod syllables;

use arsis_core::Choice;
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

#[pymodule]
mod _native {
    use super::*;

    #[pymodule_export]
    use super::{
        analysis::Findings,
        edition::{
            macronize_bytes, macronize_path, macronize_text, read_model, read_text, read_verses,
        },
        engine::{Engine, Metre, Style},
        model::Model,
        page::{Page, Shifts},
        results::Results,
        strings::line_spans,
        syllables::{syllabify, syllable_ends},
    };

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        super::align::register(module)?;
        super::language::register(module)?;
        super::rhyme::register(module)?;
        module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
        module.add("BUILT_IN_MODEL", model::BUILT_IN.map(|(name, _)| name))?;
        module.add("CONTEXT_LINES", arsis_core::passage::CONTEXT_LINES)?;
        module.add("METRES", Choice::names().collect::<Vec<_>>())
    }
}
