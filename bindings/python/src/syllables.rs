//! Syllables with no model.

use std::hint::black_box;
use std::ops::Range;
use std::sync::Mutex;

use arsis_core::{Division, Text};
use pyo3::prelude::*;
use pyo3::types::{PyList, PySlice, PyString};

use crate::strings::{Decoding, Indices, detach_if_long};

/// The most characters of a text that takes the quick way.
const SHORT: usize = 1024;
const HASH_BITS: u32 = 15;

/// Up to seven characters of a syllable, and their count.
type Key = [u64; 2];

struct Syllable {
    span: Range<usize>,
    /// A longer syllable has none.
    key: Option<Key>,
    hash: u16,
}

impl Syllable {
    /// `units` go on for at least eight from the start of the span.
    #[inline]
    fn new(units: &[u16], span: Range<usize>) -> Self {
        let key = units[span.start..].first_chunk::<8>().filter(|_| (1..8).contains(&span.len()));
        let key = key.map(|units| {
            let all = units.iter().rfold(0, |all, &unit| all << 16 | u128::from(unit));
            let own = all << (128 - 16 * span.len());
            [own as u64 | span.len() as u64, (own >> 64) as u64]
        });
        let [low, high] = key.unwrap_or_default();
        let mixed = (low.rotate_left(29) ^ high ^ high >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        Self { span, key, hash: (mixed >> (64 - HASH_BITS)) as u16 }
    }
}

/// The quick way for a short text. To encode it as UTF-8 takes as long as to find its syllables,
/// and to make their strings several times as long, so neither is done.
struct Quick {
    characters: [u32; SHORT],
    /// The same as UTF-16, with room to read a whole key from any of them.
    units: [u16; SHORT + 8],
    syllables: Vec<Syllable>,
    /// Recent syllables, by the hash of their keys. A few thousand make up nearly all of Greek.
    strings: Vec<Option<(Key, Py<PyString>)>>,
}

static QUICK: Mutex<Quick> = Mutex::new(Quick {
    characters: [0; _],
    units: [0; _],
    syllables: Vec::new(),
    strings: Vec::new(),
});

/// Copies the characters of a string, unless there is no room for them.
#[allow(unsafe_code, reason = "PyO3 has no safe call for this in the stable ABI")]
fn copy_characters<'r>(text: &Bound<PyString>, room: &'r mut [u32]) -> Option<&'r [u32]> {
    // SAFETY: `text` is a live string, and the thread is attached.
    let length = unsafe { pyo3::ffi::PyUnicode_GetLength(text.as_ptr()) };
    let room = room.get_mut(..usize::try_from(length).ok()?)?;
    // SAFETY: the same, and it writes `length` characters with no terminator, which `room` holds.
    let copied =
        unsafe { pyo3::ffi::PyUnicode_AsUCS4(text.as_ptr(), room.as_mut_ptr(), length, 0) };
    (!copied.is_null()).then_some(room)
}

impl Quick {
    /// Finds the syllables of a text, if it is short and each character is one unit.
    fn divide(&mut self, text: &Bound<PyString>, division: Division) -> Option<()> {
        let (characters, mut is_wide) = (copy_characters(text, &mut self.characters)?, false);
        for (unit, &character) in self.units.iter_mut().zip(characters) {
            (*unit, is_wide) = (character as u16, is_wide | (character >= 0xD800));
        }
        let units = Some(&self.units[..characters.len()]).filter(|_| !is_wide)?;
        self.syllables.clear();
        for span in arsis_core::syllabify(Text::Utf16(units), division) {
            self.syllables.push(Syllable::new(&self.units, span));
        }
        Some(())
    }

    fn list<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let Self { units, syllables, strings, .. } = self;
        strings.resize_with(1 << HASH_BITS, || None);
        // Touched together, the strings come from memory at once and not one after another.
        for it in &*syllables {
            black_box(
                strings[usize::from(it.hash)].as_ref().map(|it| it.1.bind(py).get_type_ptr()),
            );
        }
        let string = |it: &Syllable| {
            let made = || PyString::new(py, &String::from_utf16_lossy(&units[it.span.clone()]));
            match (it.key, &mut strings[usize::from(it.hash)]) {
                (None, _) => made(),
                (Some(key), Some((known, string))) if *known == key => string.bind(py).clone(),
                (Some(key), slot) => slot.insert((key, made().unbind())).1.bind(py).clone(),
            }
        };
        PyList::new(py, syllables.iter().map(string))
    }
}

fn division(is_running: bool) -> Division {
    if is_running { Division::Running } else { Division::ByWord }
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
    // Nobody waits for the lock, so neither a fork nor a finalizer can hang on it.
    if !decoding.is_beta
        && let Ok(mut quick) = QUICK.try_lock()
        && quick.divide(text, division(running)).is_some()
    {
        return quick.list(py);
    }
    let (ends, mut start) = (syllable_ends(text, running, encoding, lenient)?, 0);
    let slices = ends.into_iter().map(|end| {
        text.get_item(PySlice::new(
            py,
            std::mem::replace(&mut start, end as isize),
            end as isize,
            1,
        ))
    });
    PyList::new(py, slices.collect::<PyResult<Vec<_>>>()?)
}

/// Where each syllable ends. The first begins at 0, and each other where the one before ends.
#[pyfunction]
pub fn syllable_ends(
    verse: &Bound<PyAny>,
    running: bool,
    encoding: &str,
    lenient: bool,
) -> PyResult<Vec<usize>> {
    let decoding = Decoding::new(encoding, lenient)?;
    let text = decoding.verse(verse, 0)?;
    let spans = arsis_core::syllabify(decoding.content(&text), division(running));
    let mut indices = Indices::new(&text);
    Ok(detach_if_long(verse.py(), &text, || spans.map(|span| indices.of(span.end)).collect()))
}
