//! The analysis of verses, kept small until Python asks for it.

use std::ops::Range;

use arsis_core::analysis::{self, Feature};
use arsis_core::passage::{Place, Scanned};
use arsis_corpus::{AnalysedVerse, View};
use arsis_text::Document;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::results::{Response, name, response};
use crate::strings::{Indices, decoded_again};

/// Few verses have more findings.
const USUAL_FINDINGS: usize = 32;

struct Finding {
    feature: Feature,
    name: &'static str,
    span: [u32; 2],
    syllables: [u16; 2],
    place: Option<analysis::Place>,
    truths: [bool; 4],
}

impl From<analysis::Finding> for Finding {
    #[inline]
    fn from(it: analysis::Finding) -> Self {
        Self {
            feature: it.feature,
            name: it.name,
            span: [it.span.start as u32, it.span.end as u32],
            syllables: [it.syllables.start as u16, it.syllables.end as u16],
            place: it.place,
            truths: [it.is_main, it.is_elided, it.is_name, it.is_split],
        }
    }
}

/// A finding's feature, name, span, syllables and position, then its four truths.
type Row = (&'static str, &'static str, [usize; 2], [u16; 2], Option<f32>, [bool; 4]);

/// What is found in one line.
#[pyclass(frozen)]
pub struct Findings(Vec<Finding>);

#[pymethods]
impl Findings {
    /// The text of the line must be given again.
    fn rows(&self, text: &Bound<PyString>) -> PyResult<Vec<Row>> {
        let text = decoded_again(text)?;
        let mut indices = Indices::new(&text);
        let row = |it: &Finding| {
            let (span, place) = (it.span.map(|offset| indices.of(offset as usize)), it.place);
            (it.feature.name(), it.name, span, it.syllables, place.map(|it| it.number()), it.truths)
        };
        Ok(self.0.iter().map(row).collect())
    }
}

/// The metre, line type, colometry, findings, response and fault of a line.
#[derive(IntoPyObject)]
pub struct Analysed(&'static str, String, String, Findings, pub Option<Response>, Option<String>);

impl Analysed {
    /// All that is said of a verse but its findings.
    fn summary(analysed: &AnalysedVerse) -> Self {
        Self(
            name(analysed.scanned.kind()),
            analysed.analysis.as_ref().map(|it| it.line_type().as_str().into()).unwrap_or_default(),
            if analysed.cola.is_empty() { String::new() } else { analysed.cola.to_string() },
            Findings(Vec::with_capacity(analysed.analysis.as_ref().map_or(0, |_| USUAL_FINDINGS))),
            analysed.scanned.remarks.response.map(response),
            analysed.fault(),
        )
    }

    /// That of a verse, with spans of its own text.
    pub fn whole(analysed: &AnalysedVerse) -> Self {
        let mut whole = Self::summary(analysed);
        analysed
            .analysis
            .as_ref()
            .inspect(|it| it.for_each_finding(|it| whole.3.0.push(it.into())));
        whole
    }
}

/// The analysis of each line, if it has verse in it.
pub struct Analyses {
    pub lines: Vec<Option<Analysed>>,
    /// How many syllables the last line has so far.
    syllables: usize,
    room: Document,
}

/// Where a span of a verse stands, as far as the end of the line in which it begins.
fn place(scanned: &Scanned, span: Range<usize>) -> Option<Place> {
    scanned.text.place(span.clone()).or_else(|| {
        let Place { line, span: first } = scanned.text.place(span.start..span.start + 1)?;
        let last = scanned.text.parts().iter().rfind(|part| part.place.line == line)?;
        Some(Place { line, span: first.start..last.place.span.end })
    })
}

impl Analyses {
    pub fn new(lines: usize) -> Self {
        let lines = std::iter::repeat_with(|| None).take(lines).collect();
        Self { lines, syllables: 0, room: Document::default() }
    }

    /// Adds the next verse of `view`.
    pub fn add(&mut self, scanned: &Scanned, view: &View) {
        let Some(verse) = view.verse(scanned.text, &mut self.room) else { return };
        let analysed = AnalysedVerse::new(verse, scanned, view);
        if let Some(line) = scanned.text.whole_line() {
            return self.lines[line] = Some(Analysed::whole(&analysed));
        }
        let placed = (0..).map_while(|index| scanned.syllable_in_line(index));
        let lines_of_syllables: Vec<usize> = placed.map(|(line, _)| line).collect();
        for parts in scanned.text.parts().chunk_by(|a, b| a.place.line == b.place.line) {
            let line = parts[0].place.line;
            let before = if self.lines[line].is_some() { self.syllables } else { 0 };
            let findings =
                &mut self.lines[line].get_or_insert_with(|| Analysed::summary(&analysed)).3;
            let [first, end] =
                [line, line + 1].map(|line| lines_of_syllables.partition_point(|&it| it < line));
            let in_line = |index: usize| before + index.clamp(first, end) - first;
            let add = |it: analysis::Finding| {
                let place = place(scanned, it.span.clone()).filter(|it| it.line == line);
                let syllables = in_line(it.syllables.start)..in_line(it.syllables.end);
                let placed = |Place { span, .. }| analysis::Finding { span, syllables, ..it };
                findings.0.extend(place.map(placed).map(Finding::from));
            };
            analysed.analysis.as_ref().inspect(|analysis| analysis.for_each_finding(add));
            self.syllables = before + end - first;
        }
    }
}
