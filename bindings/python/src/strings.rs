//! Python's strings as the core takes them, and offsets as Python counts them.

use std::borrow::Cow;

use arsis_core::Text;
use arsis_corpus::Block;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyTuple};

use crate::{invalid, pick};

pyo3::import_exception!(arsis._input, TextError);

/// A shorter text is scanned sooner than another thread could take the interpreter and give it back.
const SHORT_BYTES: usize = 2048;

/// Lets other threads run while `work` reads a long text.
pub fn detach_if_long<T: Send>(py: Python, text: &str, work: impl FnOnce() -> T + Send) -> T {
    if text.len() < SHORT_BYTES { work() } else { py.detach(work) }
}

/// Turns offsets in bytes into Python's, which count characters. Near offsets cost least.
pub struct Indices<'a> {
    text: &'a str,
    offset: usize,
    index: usize,
}

impl<'a> Indices<'a> {
    pub fn new(text: &'a str) -> Self {
        Self::near(text, 0, 0)
    }

    /// The same, given the index of one offset.
    pub fn near(text: &'a str, offset: usize, index: usize) -> Self {
        Self { text, offset, index }
    }

    pub fn of(&mut self, offset: usize) -> usize {
        let between = self.text[self.offset.min(offset)..self.offset.max(offset)].chars().count();
        self.index = if offset < self.offset { self.index - between } else { self.index + between };
        self.offset = offset;
        self.index
    }
}

/// How strings are read.
#[derive(Clone, Copy)]
pub struct Decoding {
    pub is_beta: bool,
    /// Whether a character that is not text is passed over, and is no error.
    pub is_lenient: bool,
}

/// What is wrong with a string, and all that stands before it.
struct Flaw {
    problem: String,
    before: String,
}

impl Flaw {
    fn raised(self, line: usize, run: usize) -> PyErr {
        TextError::new_err((self.problem, line, run, self.before.chars().count()))
    }
}

/// The text with U+FFFD for each surrogate, and the offset of the first.
#[cold]
fn mended(text: &Bound<PyString>) -> PyResult<(String, usize)> {
    let encoded = text.call_method1("encode", ("utf-8", "surrogatepass"))?;
    let bytes: &[u8] = encoded.extract()?;
    let first = bytes.utf8_chunks().next().map_or(0, |chunk| chunk.valid().len());
    // Each of a surrogate's three bytes is invalid by itself.
    let pieces = bytes
        .utf8_chunks()
        .flat_map(|chunk| [chunk.valid(), if chunk.invalid() == [0xED] { "\u{FFFD}" } else { "" }]);
    Ok((pieces.collect(), first))
}

impl Decoding {
    #[inline]
    pub fn new(encoding: &str, is_lenient: bool) -> PyResult<Self> {
        const NAMED: [(&str, bool); 6] = [
            ("unicode", false),
            ("utf-8", false),
            ("utf8", false),
            ("beta", true),
            ("betacode", true),
            ("beta-code", true),
        ];
        let is_beta = encoding != "unicode" && pick("encoding", &encoding.to_lowercase(), &NAMED)?;
        Ok(Self { is_beta, is_lenient })
    }

    /// A string that has been decoded, as the core is to read it.
    pub fn content(self, text: &str) -> Text<'_> {
        if self.is_beta { Text::Beta(text.as_bytes()) } else { Text::Utf8(text) }
    }

    /// The result has as many characters as the string.
    #[inline]
    fn decode<'a>(
        self,
        text: &'a Bound<PyString>,
        raise: impl FnOnce(Flaw) -> PyErr,
    ) -> PyResult<Cow<'a, str>> {
        let (text, surrogate) = match text.to_str() {
            Ok(text) => (Cow::from(text), None),
            Err(_) => mended(text).map(|(text, first)| (text.into(), Some(first)))?,
        };
        let stray = || text.bytes().take_while(|_| self.is_beta).position(|it| !it.is_ascii());
        let Some(offset) = stray().or(surrogate).filter(|_| !self.is_lenient) else {
            return checked_length(text.len()).map(|()| text);
        };
        let problem = match text[offset..].chars().next().filter(|_| surrogate != Some(offset)) {
            Some(sign) => format!("{sign:?} is not Beta Code, which is plain ASCII"),
            None => "a lone surrogate is not text".into(),
        };
        Err(raise(Flaw { problem, before: text[..offset].into() }))
    }

    /// A whole text.
    #[inline]
    pub fn text<'a>(self, text: &'a Bound<PyString>) -> PyResult<Cow<'a, str>> {
        self.decode(text, |flaw| {
            let line = last_line(flaw.before.clone());
            flaw.raised(line, 0)
        })
    }

    /// A string or a tuple of runs, as the text of the line at `index`.
    #[inline]
    pub fn verse<'a>(self, verse: &'a Bound<PyAny>, index: usize) -> PyResult<Cow<'a, str>> {
        if let Ok(text) = verse.cast::<PyString>() {
            return self.decode(text, |flaw| flaw.raised(index, 0));
        }
        Ok(self.runs(verse.cast()?, Some(index))?.0.into())
    }

    /// The runs of one `line`, or else of a page, joined; and where each ends.
    pub fn runs(
        self,
        runs: &Bound<PyTuple>,
        line: Option<usize>,
    ) -> PyResult<(String, Vec<usize>)> {
        let (mut joined, mut ends) = (String::new(), Vec::with_capacity(runs.len()));
        for (run, text) in runs.iter().enumerate() {
            let text = self.decode(text.cast()?, |flaw| {
                let line = line.unwrap_or_else(|| last_line(joined.clone() + &flaw.before));
                flaw.raised(line, run)
            })?;
            joined += &text;
            ends.push(joined.len());
        }
        checked_length(joined.len()).map(|()| (joined, ends))
    }

    /// The lines of a whole text, or those of a tuple of verses.
    pub fn block(self, lines: &Bound<PyAny>) -> PyResult<Block> {
        let block = if let Ok(text) = lines.cast::<PyString>() {
            Block::new(self.text(text)?.into(), 0)
        } else {
            let mut block = Block::new(String::new(), 0);
            for (index, verse) in lines.cast::<PyTuple>()?.iter_borrowed().enumerate() {
                block.push(&self.verse(&verse, index)?);
            }
            checked_length(block.text().len()).map(|()| block)?
        };
        Ok(if self.is_beta { block.in_beta_code() } else { block })
    }
}

/// The index of the line in which a character would stand after a text.
fn last_line(text: String) -> usize {
    Block::new(text + "?", 0).lines().len() - 1
}

fn checked_length(bytes: usize) -> PyResult<()> {
    u32::try_from(bytes).map(drop).map_err(|_| invalid("one call takes at most 4 GiB"))
}

/// A string that has been decoded once already, for its offsets.
pub fn decoded_again<'a>(text: &'a Bound<PyString>) -> PyResult<Cow<'a, str>> {
    Decoding { is_beta: false, is_lenient: true }.text(text)
}

/// The start and end of each line of a text, as the command divides it.
#[pyfunction]
pub fn line_spans<'py>(text: &Bound<'py, PyString>) -> PyResult<Bound<'py, PyList>> {
    let block = Block::new(decoded_again(text)?.into(), 0);
    let mut indices = Indices::new(block.text());
    let spans = block.lines().enumerate().map(|(index, line)| {
        let start = block.offset_of(index).unwrap_or(0);
        (indices.of(start), indices.of(start + line.text.len()))
    });
    PyList::new(text.py(), spans)
}
