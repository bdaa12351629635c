//! Scansions, kept small until Python asks for them.

use std::ops::Range;

use arsis_core::passage::Scanned;
use arsis_core::{
    Basis, Dialect, Kind, Length, Licence, Licences, MetreId, Position, Status, Weight,
};
use pyo3::prelude::*;

use crate::Indices;

struct Verse {
    metre: &'static str,
    status: Status,
    dialect: Option<Dialect>,
    confidence: Option<f32>,
    next_best: Option<Box<Alternative>>,
    is_continuation: bool,
    is_corrected: bool,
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
    bool,
    bool,
);
type VowelRow = (&'static str, &'static str, Option<f32>, bool);
type Row = ([usize; 6], bool, Option<u8>, Option<u8>, Vec<&'static str>, Option<VowelRow>);

/// The scansions of some lines. A line with no verse in it has none.
#[pyclass(frozen)]
pub struct Results {
    verses: Vec<Option<Verse>>,
    syllables: Vec<Syllable>,
}

/// What results call a metre of the user's own.
pub const OWN_METRE: &str = "custom";

/// A name that outlives the scanner.
fn name(kind: Kind) -> &'static str {
    match kind {
        Kind::Prose => Kind::Prose.name(),
        Kind::Lyric => Kind::Lyric.name(),
        Kind::Metre(metre) => metre.id().map_or(OWN_METRE, MetreId::name),
    }
}

impl From<arsis_core::Syllable> for Syllable {
    #[inline]
    fn from(it: arsis_core::Syllable) -> Self {
        let vowel = it.vowel.as_ref().map_or(&it.nucleus, |vowel| &vowel.span);
        let (span, nucleus) = (&it.span, &it.nucleus);
        Self {
            offsets: [span.start, span.end, nucleus.start, nucleus.end, vowel.start, vowel.end]
                .map(|offset| offset as u32),
            probability: it.vowel.as_ref().and_then(|vowel| vowel.probability).unwrap_or(f32::NAN),
            weight: it.weight,
            position: it.position,
            licences: it.licences,
            vowel: it.vowel.map(|vowel| (vowel.length, vowel.basis, !vowel.has_evidence)),
        }
    }
}

impl Results {
    pub fn new(lines: usize, bytes: usize) -> Self {
        Self { verses: Vec::with_capacity(lines), syllables: Vec::with_capacity(bytes / 5 + 8) }
    }

    /// Adds a verse as the scansion at `index`, with spans of its own text.
    #[inline]
    pub fn add_whole(&mut self, index: usize, scanned: &Scanned) {
        self.open(index, scanned, false);
        self.extend(scanned.syllables());
    }

    /// Adds each syllable of a verse to the scansion of its line.
    #[inline]
    pub fn add_by_line(&mut self, scanned: &Scanned) {
        if let Some(line) = scanned.text.whole_line() {
            return self.add_whole(line, scanned);
        }
        let first = scanned.text.lines().start;
        self.open(first, scanned, false);
        for (line, syllable) in (0..).map_while(|index| scanned.syllable_in_line(index)) {
            self.open(line, scanned, line > first);
            self.extend([syllable].into_iter());
        }
    }

    /// Begins the scansion at `index`, unless that has been done.
    fn open(&mut self, index: usize, scanned: &Scanned, is_continuation: bool) {
        if index < self.verses.len() {
            return;
        }
        self.verses.resize_with(index, || None);
        self.verses.push(Some(Verse {
            metre: name(scanned.kind()),
            status: scanned.status(),
            dialect: scanned.dialect(),
            confidence: scanned.confidence(),
            next_best: scanned.alternative().map(|next| {
                Box::new((name(next.kind), next.pattern.to_string(), next.probability))
            }),
            is_continuation,
            is_corrected: scanned.remarks.correction.is_some(),
            syllables: self.syllables.len()..self.syllables.len(),
        }));
    }

    /// Adds syllables to the last scansion.
    #[inline]
    fn extend(&mut self, syllables: impl Iterator<Item = arsis_core::Syllable>) {
        self.syllables.extend(syllables.map(Syllable::from));
        if let Some(Some(verse)) = self.verses.last_mut() {
            verse.syllables.end = self.syllables.len();
        }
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
            return (
                "prose",
                Status::NotGreek.name(),
                None,
                String::new(),
                None,
                None,
                None,
                false,
                false,
            );
        };
        (
            verse.metre,
            verse.status.name(),
            verse.dialect.map(Dialect::name),
            syllables.iter().map(|syllable| syllable.weight.letter()).collect(),
            if let Status::DoesNotScan { syllable } = verse.status { Some(syllable) } else { None },
            verse.confidence,
            verse.next_best.as_deref().cloned(),
            verse.is_continuation,
            verse.is_corrected,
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
