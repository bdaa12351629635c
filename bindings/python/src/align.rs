//! The native half of `arsis.align`. Pairs cross as the JSON lines that the command prints.

use std::io::Cursor;
use std::path::PathBuf;

use arsis_corpus::{Sink, Source};
use arsis_poetics::align::write::Format;
use arsis_poetics::align::{
    self, Hasher, Judgements, Method, Settings, StopWords, Training, Verdict, WhiteBox, Witness,
};
use arsis_poetics::stored::Stored;
use pyo3::prelude::*;
use serde::{Deserialize, Serialize};

use crate::edition::raised;
use crate::pickle::pickled;
use crate::{invalid, pick};

/// Where a witness comes from.
#[derive(FromPyObject)]
enum Input {
    Text(String),
    Path(PathBuf),
    Lines(Vec<String>),
}

/// A table's path, or for each row two names with their line numbers, and whether it is accepted.
#[derive(FromPyObject)]
enum Table {
    Path(PathBuf),
    Rows(Vec<(String, usize, String, usize, bool)>),
}

/// The similarity, coverage and n-gram, whether that may be broken, and the stop words.
type Rules = (f32, f32, usize, bool, String);

impl Input {
    fn read(self, name: String) -> arsis_corpus::Result<Witness> {
        let mut witness = match self {
            Self::Text(text) => Witness::read(Source::new("text", Cursor::new(text))),
            Self::Path(path) => Witness::read(Source::open(&path)?),
            Self::Lines(lines) => Witness::new(&name, lines),
        }?;
        witness.name = name;
        Ok(witness)
    }
}

impl Table {
    fn read(self, witnesses: &[Witness]) -> PyResult<Judgements> {
        let rows = match self {
            Self::Rows(rows) => rows,
            Self::Path(path) => {
                return Source::open(&path)
                    .and_then(|it| Judgements::read(it, witnesses))
                    .map_err(raised);
            }
        };
        let names: Vec<_> = witnesses.iter().map(|it| &*it.name).zip(0..).collect();
        let mut judgements = Judgements::default();
        for (a, line_a, b, line_b, is_accepted) in rows {
            let lines =
                [(pick("witness", &a, &names)?, line_a), (pick("witness", &b, &names)?, line_b)];
            let verdict = if is_accepted { Verdict::Accept } else { Verdict::Reject };
            judgements.add(witnesses, lines, verdict).map_err(invalid)?;
        }
        Ok(judgements)
    }
}

#[pyclass(frozen, module = "arsis._native")]
#[derive(Serialize, Deserialize)]
struct Collation(align::Collation);

pickled!(Collation, *b"ARSISCOL", "pickled collation");

#[pymethods]
impl Collation {
    #[new]
    fn new(
        py: Python,
        inputs: Vec<(String, Input)>,
        rules: Option<Rules>,
        hasher: Option<&LineHasher>,
        judgements: Table,
    ) -> PyResult<Self> {
        let method = match (hasher, &rules) {
            (Some(hasher), _) => Method::Hash(&hasher.0),
            (None, Some(_)) => Method::Words,
            (None, None) => Method::Order,
        };
        let white_box = rules.map(|(similarity, coverage, ngram, is_broken, stop_words)| {
            let stop_words = StopWords::of(&stop_words);
            WhiteBox { similarity, coverage, ngram, is_broken, stop_words }
        });
        py.detach(|| {
            let witnesses =
                inputs.into_iter().map(|(name, input)| input.read(name).map_err(raised));
            let witnesses = witnesses.collect::<PyResult<Vec<_>>>()?;
            let judgements = judgements.read(&witnesses)?;
            let settings =
                Settings { method, white_box: white_box.unwrap_or_default(), judgements };
            align::Collation::new(witnesses, settings).map(Self).map_err(raised)
        })
    }

    #[staticmethod]
    fn from_bytes(bytes: &[u8]) -> PyResult<Self> {
        Stored::from_bytes(bytes).map_err(invalid)
    }

    fn to_bytes(&self) -> Vec<u8> {
        Stored::to_bytes(self)
    }

    fn format(&self, py: Python, name: &str) -> PyResult<String> {
        let format = pick("format", name, &Format::NAMED)?;
        Ok(py.detach(|| format.write(&self.0)))
    }

    /// The names of the columns, and the line numbers in each cell.
    fn synopsis(&self) -> (Vec<&str>, Vec<Vec<Vec<usize>>>) {
        let mut synopsis = self.0.synopsis();
        let witnesses: Vec<_> =
            synopsis.columns.iter().map(|&it| &self.0.witnesses()[it]).collect();
        for (cell, witness) in
            synopsis.rows.iter_mut().flat_map(|row| row.iter_mut().zip(&witnesses))
        {
            cell.iter_mut().for_each(|verse| *verse = witness.verses()[*verse].number);
        }
        (witnesses.iter().map(|it| &*it.name).collect(), synopsis.rows)
    }

    fn score(&self, gold: Table, ignored: Table) -> PyResult<(usize, usize, usize, f64, f64, f64)> {
        let witnesses = self.0.witnesses();
        let scores = self.0.scores(&gold.read(witnesses)?, &ignored.read(witnesses)?);
        if scores.is_empty() {
            return Err(invalid("the gold has no pairs"));
        }
        let all: align::Score = scores.into_iter().map(|(_, score)| score).sum();
        Ok((all.gold, all.found, all.right, all.precision(), all.recall(), all.f1()))
    }

    fn train(&self, py: Python, width: usize, steps: usize, seed: u64) -> PyResult<LineHasher> {
        let mut interruption = Ok(());
        let hasher = py.detach(|| {
            Training { width, steps, seed }.run(&self.0, || {
                interruption = Python::attach(|py| py.check_signals());
                interruption.is_ok()
            })
        });
        interruption.and(hasher.map(LineHasher).map_err(raised))
    }
}

#[pyclass(frozen, module = "arsis._native")]
struct LineHasher(Hasher);

#[pymethods]
impl LineHasher {
    #[new]
    fn new(path: PathBuf) -> PyResult<Self> {
        Hasher::load(&path).map(Self).map_err(raised)
    }

    #[staticmethod]
    fn from_bytes(file: &[u8]) -> PyResult<Self> {
        Hasher::from_bytes(file).map(Self).map_err(invalid)
    }

    fn to_bytes(&self) -> Vec<u8> {
        self.0.to_bytes()
    }

    fn save(&self, path: PathBuf) -> PyResult<()> {
        let sink = Sink::create(Some(&path), &[] as &[PathBuf]);
        sink.and_then(|sink| sink.finish_with(self.0.to_bytes())).map_err(raised)
    }

    fn hashes(&self, py: Python, lines: Vec<String>) -> Vec<u64> {
        py.detach(|| {
            self.0.hashes(lines.iter().map(String::as_str)).iter().map(|it| it.0).collect()
        })
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Collation>()?;
    module.add_class::<LineHasher>()
}
