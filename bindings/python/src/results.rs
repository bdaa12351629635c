//! Scansions, kept small until Python asks for them.

use std::ops::Range;

use arsis_core::{Basis, Length, Licence, Licences, Position, Scansion, Status, Style, Weight};
use pyo3::prelude::*;

use crate::Indices;

struct Verse {
    metre: &'static str,
    status: Status,
    dialect: &'static str,
    confidence: Option<f32>,
    next_best: Option<Box<Alternative>>,
    syllables: Range<usize>,
}

struct Syllable {
    /// The start and end of the syllable, its nucleus and its ambiguous vowel.
    offsets: [u32; 6],
    probability: f32,
    weight: Weight,
    position: Option<Position>,
    licences: Licences,
    vowel: Option<(Length, Basis, bool)>,
}

type Alternative = (&'static str, String, f32);
type Heading = (
    &'static str,
    &'static str,
    Option<&'static str>,
    String,
    Option<usize>,
    Option<f32>,
    Option<Alternative>,
);
type VowelRow = (&'static str, &'static str, Option<f32>, bool);
type Row = ([usize; 6], bool, Option<u8>, Option<u8>, Vec<&'static str>, Option<VowelRow>);

/// The scansions of some lines. A blank line has none.
#[pyclass(frozen)]
pub struct Results {
    verses: Vec<Option<Verse>>,
    syllables: Vec<Syllable>,
}

/// A metre's name, which for the user's own is always `custom`.
fn lasting(name: &str) -> &'static str {
    let verses = arsis_core::analysis::STANZA_VERSES.iter().map(|verse| verse.name());
    arsis_core::Choice::names().chain(verses).find(|known| *known == name).unwrap_or("custom")
}

impl Results {
    pub fn new(lines: usize, bytes: usize) -> Self {
        Self { verses: Vec::with_capacity(lines), syllables: Vec::with_capacity(bytes / 5 + 8) }
    }

    #[inline]
    pub fn add(&mut self, index: usize, style: &Style, scansion: Scansion) {
        let first = self.syllables.len();
        let mut verse = Verse {
            metre: lasting(scansion.kind().name()),
            status: scansion.status(),
            dialect: style.dialect().name(),
            confidence: scansion.confidence(),
            next_best: scansion.alternative().map(|next| {
                let pattern = next.pattern.into_iter().map(Weight::letter).collect();
                Box::new((lasting(next.kind.name()), pattern, next.probability))
            }),
            syllables: first..first,
        };
        self.syllables.extend(scansion.map(|it| {
            let vowel = it.vowel.as_ref().map_or(it.nucleus.clone(), |vowel| vowel.span.clone());
            Syllable {
                offsets: [
                    it.span.start,
                    it.span.end,
                    it.nucleus.start,
                    it.nucleus.end,
                    vowel.start,
                    vowel.end,
                ]
                .map(|offset| offset as u32),
                probability: it
                    .vowel
                    .as_ref()
                    .and_then(|vowel| vowel.probability)
                    .unwrap_or(f32::NAN),
                weight: it.weight,
                position: it.position,
                licences: it.licences,
                vowel: it.vowel.map(|vowel| (vowel.length, vowel.basis, !vowel.has_evidence)),
            }
        }));
        verse.syllables.end = self.syllables.len();
        self.verses.resize_with(index, || None);
        self.verses.push(Some(verse));
    }

    fn verse(&self, index: usize) -> Option<(&Verse, &[Syllable])> {
        let verse = self.verses.get(index)?.as_ref()?;
        Some((verse, &self.syllables[verse.syllables.clone()]))
    }
}

#[pymethods]
impl Results {
    fn heading(&self, index: usize) -> Heading {
        let Some((verse, syllables)) = self.verse(index) else {
            return ("prose", Status::NotGreek.name(), None, String::new(), None, None, None);
        };
        (
            verse.metre,
            verse.status.name(),
            Some(verse.dialect).filter(|_| verse.status != Status::NotGreek),
            syllables.iter().map(|syllable| syllable.weight.letter()).collect(),
            if let Status::DoesNotScan { syllable } = verse.status { Some(syllable) } else { None },
            verse.confidence,
            verse.next_best.as_deref().cloned(),
        )
    }

    /// The syllables of the line at `index`, whose text must be given again.
    fn rows(&self, index: usize, text: &str) -> Vec<Row> {
        let mut indices = Indices::new(text);
        let row = |it: &Syllable| {
            let probability = Some(it.probability).filter(|probability| !probability.is_nan());
            (
                it.offsets.map(|offset| indices.of(offset as usize)),
                it.weight == Weight::Heavy,
                it.position.map(|position| position.element + 1),
                it.position.and_then(|position| position.half).map(|half| half + 1),
                it.licences.iter().map(Licence::name).collect(),
                it.vowel.map(|(length, basis, is_guess)| {
                    (length.name(), basis.name(), probability, is_guess)
                }),
            )
        };
        self.verse(index).map_or(&[][..], |(_, syllables)| syllables).iter().map(row).collect()
    }
}
