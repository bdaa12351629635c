//! A device's record of a verse, as the writers take it.

use std::iter::from_fn;
use std::ops::Range;

use arsis_core::{Syllable, Vowel, Weight};
use arsis_corpus::write::{Format, Outcome, Summary};
use arsis_kernels::record::{Contents, Record};
use arsis_kernels::tape::Reader;

/// What a format will ask of each record.
pub fn contents_for(format: Format) -> Contents {
    match format {
        Format::Brackets => Contents::Weights,
        Format::Marks(_) => Contents::Vowels,
        Format::People(_) | Format::Jsonl | Format::Tei => Contents::Everything,
    }
}

pub(crate) struct Recorded<'a>(pub Record<'a, Reader<'a>>);

impl<'a> Outcome<'a> for Recorded<'a> {
    fn syllables(&mut self) -> (Summary<'a>, impl Iterator<Item = Syllable>) {
        let summary = Summary {
            kind: self.0.take_kind().expect("every verse is read as something"),
            status: self.0.take_status(),
            dialect: self.0.take_dialect(),
            confidence: self.0.take_probability(),
            alternative: self.0.take_alternative(),
        };
        (summary, from_fn(|| self.0.take_syllable()))
    }

    #[inline]
    fn weights(&mut self) -> impl Iterator<Item = (Range<usize>, Weight)> {
        from_fn(|| self.0.take_weight())
    }

    #[inline]
    fn vowels(&mut self) -> impl Iterator<Item = Vowel> {
        from_fn(|| self.0.take_vowel())
    }
}
