//! What JavaScript asks: numbers and strings in units of UTF-16, and files.

use std::ops::Range;

use arsis_core::{Marking, Notation};

use crate::reply::Result;

/// A model's rows are read fastest if none lies across two lines of the cache.
const ALIGNMENT: usize = 64;

/// The bytes of a file.
#[derive(Default)]
pub struct File {
    room: Vec<u8>,
    span: Range<usize>,
}

impl File {
    pub fn new(bytes: usize) -> Self {
        let room = vec![0; bytes + ALIGNMENT];
        let start = room.as_ptr().addr().wrapping_neg() % ALIGNMENT;
        Self { room, span: start..start + bytes }
    }

    pub fn bytes_mut(&mut self) -> &mut [u8] {
        &mut self.room[self.span.clone()]
    }

    /// Keeps the bytes for as long as the instance lives.
    pub fn leak(self) -> &'static [u8] {
        &self.room.leak()[self.span]
    }
}

impl AsRef<[u8]> for File {
    fn as_ref(&self) -> &[u8] {
        &self.room[self.span.clone()]
    }
}

/// The arguments of a call, which are taken in order.
pub struct Request<'a> {
    units: &'a [u16],
    files: std::vec::IntoIter<File>,
}

impl<'a> Request<'a> {
    pub fn new(units: &'a [u16], files: Vec<File>) -> Self {
        Self { units, files: files.into_iter() }
    }

    fn take(&mut self, count: usize) -> &'a [u16] {
        self.units.split_off(..count).unwrap_or_default()
    }

    pub fn number(&mut self) -> usize {
        self.take(2).iter().rfold(0, |high, &low| high << 16 | usize::from(low))
    }

    pub fn flag(&mut self) -> bool {
        self.number() != 0
    }

    /// A number from 0 to 1, which comes as its bits.
    pub fn probability(&mut self) -> Result<f32> {
        let value = f32::from_bits(self.number() as u32);
        (0.0..=1.0)
            .contains(&value)
            .then_some(value)
            .ok_or("minConfidence must be from 0 to 1".into())
    }

    pub fn units(&mut self) -> &'a [u16] {
        let count = self.number();
        self.take(count)
    }

    pub fn string(&mut self) -> String {
        String::from_utf16_lossy(self.units())
    }

    /// A string, unless it is empty.
    pub fn optional(&mut self) -> Option<String> {
        Some(self.string()).filter(|it| !it.is_empty())
    }

    /// A file, unless it is empty.
    pub fn file(&mut self) -> Option<File> {
        let bytes = self.number();
        self.files.next().filter(|_| bytes > 0)
    }

    /// The value that the next string names.
    pub fn one_of<T: Copy>(&mut self, what: &str, values: &[(&str, T)]) -> Result<T> {
        pick(what, &self.string(), values)
    }

    pub fn marking(&mut self) -> Result<Marking> {
        use Notation::*;
        let notations = [("macrons", Macrons), ("breves", MacronsAndBreves), ("ascii", Ascii)];
        let notation = self.one_of("marks", &notations)?;
        Ok(Marking { notation, exact: self.flag(), min_confidence: self.probability()? })
    }
}

/// The value that has the given name.
pub fn pick<T: Copy>(what: &str, name: &str, values: &[(&str, T)]) -> Result<T> {
    Ok(values[position(what, name, &mut values.iter().map(|&(known, _)| known))?].1)
}

fn position(what: &str, name: &str, known: &mut dyn Iterator<Item = &str>) -> Result<usize> {
    let known = Vec::from_iter(known);
    let found = known.iter().position(|&it| it == name);
    found.ok_or_else(|| unknown(what, name, &mut known.into_iter()).into())
}

pub fn unknown(what: &str, name: &str, known: &mut dyn Iterator<Item = &str>) -> String {
    format!("unknown {what} \"{name}\": choose from {}", Vec::from_iter(known).join(", "))
}
