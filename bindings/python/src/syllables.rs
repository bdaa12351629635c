//! Syllables with no model.

use std::sync::Mutex;

use arsis_core::Division;
use pyo3::prelude::*;
use pyo3::types::{PyList, PySlice, PyString};

use crate::strings::{Decoding, Indices, SHORT_BYTES, detach_if_long};

const CACHE_BITS: u32 = 14;

/// The strings of recent syllables. To make a string takes several times as long as to find the
/// syllable, and a few thousand syllables make up nearly all of Greek.
struct Cache {
    /// By the hash of a [`key`].
    strings: Vec<Option<([u64; 2], Py<PyString>)>>,
    /// Room for the ends of a short text's syllables.
    ends: Vec<usize>,
}

static CACHE: Mutex<Cache> = Mutex::new(Cache { strings: Vec::new(), ends: Vec::new() });

/// The bytes of a syllable and their count, if it is short enough.
#[inline]
fn key(text: &[u8], start: usize, end: usize) -> Option<[u64; 2]> {
    let length = Some(end - start).filter(|length| (1..16).contains(length))?;
    // One wide load is quicker than a copy of the bytes, where the text has so many.
    let from = start.min(text.len().saturating_sub(16));
    let wide = text[from..].first_chunk().copied().unwrap_or_else(|| {
        let mut padded = [0; 16];
        padded[..text.len()].copy_from_slice(text);
        padded
    });
    let key = u128::from_le_bytes(wide) >> (8 * (start - from)) << (128 - 8 * length);
    Some([key as u64 | length as u64, (key >> 64) as u64])
}

impl Cache {
    #[inline]
    fn string<'py>(
        strings: &mut [Option<([u64; 2], Py<PyString>)>],
        py: Python<'py>,
        text: &str,
        [start, end]: [usize; 2],
    ) -> Bound<'py, PyString> {
        let Some(key) = key(text.as_bytes(), start, end) else {
            return PyString::new(py, &text[start..end]);
        };
        let mixed = key[0].rotate_left(29) ^ key[1] ^ key[1] >> 32;
        let hash = mixed.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - CACHE_BITS);
        match &mut strings[hash as usize] {
            Some((known, string)) if *known == key => string.bind(py).clone(),
            slot => {
                let string = PyString::new(py, &text[start..end]);
                *slot = Some((key, string.clone().unbind()));
                string
            }
        }
    }
}

fn find_ends(py: Python, text: &str, decoding: Decoding, is_running: bool, ends: &mut Vec<usize>) {
    let division = if is_running { Division::Running } else { Division::ByWord };
    detach_if_long(py, text, || {
        arsis_core::syllabify(decoding.content(text), division).for_each(|it| ends.push(it.end));
    });
}

/// The start and end of each of the pieces that end so.
fn spans(ends: &[usize]) -> impl ExactSizeIterator<Item = [usize; 2]> {
    let mut start = 0;
    ends.iter().map(move |&end| [std::mem::replace(&mut start, end), end])
}

/// The syllables of a text as prose, with no model. If ``running``, they cross word ends.
#[pyfunction]
#[pyo3(signature = (text, *, running = false, encoding = "unicode", lenient = false))]
pub fn syllabify<'py>(
    text: &Bound<'py, PyString>,
    running: bool,
    encoding: &str,
    lenient: bool,
) -> PyResult<Bound<'py, PyList>> {
    let (py, decoding) = (text.py(), Decoding::new(encoding, lenient)?);
    let decoded = decoding.text(text)?;
    // The lock is never held while the interpreter is let go, and nobody waits for it.
    if !lenient
        && decoded.len() < SHORT_BYTES
        && let Ok(mut cache) = CACHE.try_lock()
    {
        let Cache { strings, ends } = &mut *cache;
        strings.resize_with(1 << CACHE_BITS, || None);
        ends.clear();
        find_ends(py, &decoded, decoding, running, ends);
        return PyList::new(py, spans(ends).map(|it| Cache::string(strings, py, &decoded, it)));
    }
    // Slices of the string itself keep what a lenient reading has passed over.
    let ends = syllable_ends(text, running, encoding, lenient)?;
    let slices = spans(&ends).map(|it| PySlice::new(py, it[0] as isize, it[1] as isize, 1));
    PyList::new(py, slices.map(|it| text.get_item(it)).collect::<PyResult<Vec<_>>>()?)
}

/// Where each syllable ends. The first begins at 0, and each other where the one before ends.
#[pyfunction]
pub fn syllable_ends(
    verse: &Bound<PyAny>,
    running: bool,
    encoding: &str,
    lenient: bool,
) -> PyResult<Vec<usize>> {
    let (decoding, mut ends) = (Decoding::new(encoding, lenient)?, Vec::new());
    let text = decoding.verse(verse, 0)?;
    find_ends(verse.py(), &text, decoding, running, &mut ends);
    let mut indices = Indices::new(&text);
    Ok(ends.into_iter().map(|end| indices.of(end)).collect())
}
