//! Scansions, kept small until Python asks for them.

use std::ops::Range;

use arsis_core::passage::{self, Scanned};
use arsis_core::{
    Basis, Dialect, Kind, Length, Licence, Licences, MetreId, Position, Status, Weight,
};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::strings::{Indices, decoded_again};

struct Verse {
    metre: &'static str,
    status: Status,
    dialect: Option<Dialect>,
    confidence: Option<f32>,
    next_best: Option<Box<Alternative>>,
    is_continuation: bool,
    is_corrected: bool,
    song: Option<Box<passage::Song>>,
    response: Option<passage::Response>,
    syllables: Range<usize>,
}

pub struct Syllable {
    /// The start and end of the syllable, its nucleus and its ambiguous vowel.
    offsets: [u32; 6],
    probability: f32,
    weight: Weight,
    position: Option<Position>,
    licences: Licences,
    vowel: Option<(Length, Basis, bool)>,
}

type Alternative = (&'static str, String, f32);
/// The line that is answered, the syllables that it settles, and those that fail to respond.
pub type Response = (usize, Vec<usize>, Vec<usize>);
/// The colometry, each colon with its syllables, the period's end, the probability of the
/// colometry, and the next best with its own.
type Song = (
    String,
    Vec<(&'static str, usize, usize)>,
    Option<&'static str>,
    Option<f32>,
    Option<(String, f32)>,
);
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
    Option<Song>,
    Option<Response>,
);
type VowelRow = (&'static str, &'static str, Option<f32>, bool);
pub type Row = ([usize; 6], bool, Option<u8>, Option<u8>, Vec<&'static str>, Option<VowelRow>);

/// The scansions of some lines. A line with no verse in it has none.
#[pyclass(frozen)]
pub struct Results {
    verses: Vec<Option<Verse>>,
    syllables: Vec<Syllable>,
}

/// What results call a metre of the user's own.
pub const OWN_METRE: &str = "custom";

/// A name that outlives the scanner.
pub fn name(kind: Kind) -> &'static str {
    match kind {
        Kind::Prose => Kind::Prose.name(),
        Kind::Lyric => Kind::Lyric.name(),
        Kind::Metre(metre) => metre.id().map_or(OWN_METRE, MetreId::name),
    }
}

pub fn response(it: passage::Response) -> Response {
    (it.partner, it.settled().collect(), it.failures().collect())
}

fn song(it: &passage::Song) -> Song {
    (
        it.cola.to_string(),
        it.cola.iter().map(|it| (it.name, it.syllables.start, it.syllables.end)).collect(),
        it.period_end.map(|end| end.name()),
        it.confidence(),
        it.next_best().map(|(name, probability)| (name.to_string(), probability)),
    )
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

impl Syllable {
    pub fn row(&self, indices: &mut Indices) -> Row {
        let probability = Some(self.probability).filter(|probability| !probability.is_nan());
        (
            self.offsets.map(|offset| indices.of(offset as usize)),
            self.weight == Weight::Heavy,
            self.position.map(|position| position.element + 1),
            self.position.and_then(|position| position.half).map(|half| half + 1),
            self.licences.iter().map(Licence::name).collect(),
            self.vowel.map(|(length, basis, is_guess)| {
                (length.name(), basis.name(), probability, is_guess)
            }),
        )
    }
}

impl Results {
    pub fn new(lines: usize, bytes: usize) -> Self {
        Self { verses: Vec::with_capacity(lines), syllables: Vec::with_capacity(bytes / 5 + 8) }
    }

    /// The same with blank scansions up to this count.
    pub fn with_lines(mut self, count: usize) -> Self {
        self.verses.resize_with(count, || None);
        self
    }

    /// Gives another index to the line that the scansion at `index` answers.
    pub fn set_partner(&mut self, index: usize, partner: usize) {
        if let Some(Verse { response: Some(response), .. }) = &mut self.verses[index] {
            response.partner = partner;
        }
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
            song: scanned.remarks.song.map(Box::new),
            response: scanned.remarks.response,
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
    fn __len__(&self) -> usize {
        self.verses.len()
    }

    /// What is said of the line at `index` as a whole, if it has verse in it.
    fn heading(&self, index: usize) -> Option<Heading> {
        let (verse, syllables) = self.verse(index)?;
        Some((
            verse.metre,
            verse.status.name(),
            verse.dialect.map(Dialect::name),
            syllables.iter().map(|syllable| syllable.weight.letter()).collect(),
            if let Status::DoesNotScan { syllable } = verse.status { Some(syllable) } else { None },
            verse.confidence,
            verse.next_best.as_deref().cloned(),
            verse.is_continuation,
            verse.is_corrected,
            verse.song.as_deref().map(song),
            verse.response.map(response),
        ))
    }

    /// The syllables of the line at `index`, whose text must be given again.
    fn rows(&self, index: usize, text: &Bound<PyString>) -> PyResult<Vec<Row>> {
        let text = decoded_again(text)?;
        let mut indices = Indices::new(&text);
        let syllables = self.verse(index).map_or(&[][..], |(_, syllables)| syllables);
        Ok(syllables.iter().map(|it| it.row(&mut indices)).collect())
    }
}
