//! A page as a reading app shows it: its words, its marks, and its offsets once it is marked.

use std::ops::Range;

use arsis_core::passage::Memory;
use arsis_core::scan::VerseState;
use arsis_core::{Layout, PageEdit, Runs, Scanner, Scratch, Shift, Text, Word};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::engine::{Engine, MarkingOptions, marking};
use crate::results::{Row, Syllable, name};
use crate::strings::{Decoding, Indices, detach_if_long};

/// The offset of one character in so many is kept, so that a tap need not count from the start.
const STRIDE: usize = 256;

/// A word's span, whether it is elided, its metre and status, and its syllables.
type WordRow = ([usize; 2], bool, &'static str, &'static str, Vec<Row>);

fn row(word: &Word, indices: &mut Indices) -> WordRow {
    (
        [word.span.start, word.span.end].map(|offset| indices.of(offset)),
        word.is_elided,
        name(word.kind),
        word.status.name(),
        word.syllables().map(|it| Syllable::from(it).row(indices)).collect(),
    )
}

/// Runs of text, joined.
struct Joined {
    text: String,
    ends: Vec<usize>,
    decoding: Decoding,
}

impl Runs for Joined {
    fn run(&self, index: usize) -> Option<Text<'_>> {
        let end = *self.ends.get(index)?;
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        Some(self.decoding.content(&self.text[start..end]))
    }
}

/// Its indices count the characters of all its runs.
#[pyclass(frozen)]
pub struct Page {
    engine: Py<Engine>,
    joined: Joined,
    strides: Vec<usize>,
    lines: usize,
}

impl Page {
    fn scanner(&self) -> PyResult<Scanner<'_>> {
        let engine = self.engine.get();
        let layout = if engine.is_pasted { Layout::Pasted } else { Layout::Lines };
        Ok(engine.reading()?.scanner.with_layout(layout))
    }

    /// Lends the page to `work`, with memory enough that no verse of song is read twice.
    fn with<T>(&self, work: impl FnOnce(&arsis_core::Page, Memory) -> T) -> T {
        let (mut scratch, mut kept) = (Scratch::new(), Vec::new());
        kept.resize_with(Memory::kept_for(self.lines), VerseState::new);
        let memory = Memory { kept: &mut kept, ..scratch.memory() };
        work(&arsis_core::Page::from_host(&self.joined), memory)
    }
}

#[pymethods]
impl Page {
    #[new]
    fn new(runs: &Bound<PyTuple>, engine: Py<Engine>) -> PyResult<Self> {
        let decoding = engine.get().decoding;
        let (text, ends) = decoding.runs(runs, None)?;
        let starts = text.char_indices().map(|(offset, _)| offset).chain([text.len()]);
        let strides = starts.step_by(STRIDE).collect();
        let lines = text.split(['\n', '\r']).count();
        Ok(Self { engine, joined: Joined { text, ends, decoding }, strides, lines })
    }

    /// The index must be in the page, or be its end.
    fn word_at(&self, index: usize) -> PyResult<Option<WordRow>> {
        let (text, near) = (&self.joined.text, self.strides[index / STRIDE]);
        let found = text[near..].char_indices().nth(index % STRIDE);
        let offset = found.map_or(text.len(), |(offset, _)| near + offset);
        let scanner = self.scanner()?;
        let word = self.with(|page, memory| scanner.word_at(page, offset, memory));
        Ok(word.map(|word| row(&word, &mut Indices::near(text, offset, index))))
    }

    fn words(&self, py: Python) -> PyResult<Vec<WordRow>> {
        let (scanner, text) = (self.scanner()?, &self.joined.text);
        Ok(detach_if_long(py, text, || {
            let (mut words, mut indices) = (Vec::new(), Indices::new(text));
            let mut add = |word: &Word| words.push(row(word, &mut indices));
            self.with(|page, memory| scanner.for_each_word(page, memory, &mut add));
            words
        }))
    }

    /// Each edit's run, its span in the page, and its replacement.
    fn edits(
        &self,
        py: Python,
        options: MarkingOptions,
    ) -> PyResult<Vec<(usize, usize, usize, String)>> {
        let (scanner, marking, text) = (self.scanner()?, marking(options)?, &self.joined.text);
        Ok(detach_if_long(py, text, || {
            let (mut edits, mut indices) = (Vec::new(), Indices::new(text));
            let mut add = |it: PageEdit| {
                let [start, end] = [it.original.start, it.original.end].map(|at| indices.of(at));
                edits.push((it.run, start, end, it.edit.text.to_string()));
            };
            self.with(|page, memory| scanner.edit_page(page, marking, memory, &mut add));
            edits
        }))
    }
}

/// The start and end of an edit in a page, and in the marked page.
#[derive(FromPyObject)]
struct Spans(usize, usize, usize, usize);

impl Shift for Spans {
    fn spans(&self) -> [Range<usize>; 2] {
        [self.0..self.1, self.2..self.3]
    }
}

/// How the edits of a page move its characters.
#[pyclass(frozen)]
pub struct Shifts(Vec<Spans>);

#[pymethods]
impl Shifts {
    #[new]
    fn new(edits: Vec<Spans>) -> Self {
        Self(edits)
    }

    fn marked(&self, index: usize) -> usize {
        arsis_core::marked_offset(&self.0, index)
    }

    fn original(&self, index: usize) -> usize {
        arsis_core::original_offset(&self.0, index)
    }
}
