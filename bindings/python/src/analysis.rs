//! The analysis of verses, as tuples.

use std::ops::Range;

use arsis_core::analysis;
use arsis_core::passage::{Place, Scanned};
use arsis_corpus::{Study, View};
use arsis_text::Document;

use crate::Indices;

/// A finding's feature, name, span, syllables and position, then its four truths.
type Finding = (&'static str, &'static str, [usize; 2], [usize; 2], Option<f32>, [bool; 4]);
/// The line that is answered, the syllables that it settles, and those that fail to respond.
type Response = (usize, Vec<usize>, Vec<usize>);
/// The metre, line type, colometry, response and fault of a verse.
type Summary = (String, String, String, Option<Response>, Option<String>);
/// A line's index, the summary of the verse in which it begins, and its own findings.
pub type Analysed = (usize, Summary, Vec<Finding>);

/// The analyses of the lines that have verse in them.
#[derive(Default)]
pub struct Analyses {
    pub lines: Vec<Analysed>,
    /// How many syllables the last line has so far.
    syllables: usize,
    room: Document,
}

fn summary(study: &Study) -> Summary {
    let response = study.scanned.remarks.response;
    (
        study.scanned.kind().name().into(),
        study.analysis.as_ref().map(|it| it.line_type().to_string()).unwrap_or_default(),
        study.cola.to_string(),
        response.map(|it| (it.partner, it.settled().collect(), it.failures().collect())),
        study.fault(),
    )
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
    /// Adds the next verse of `view`.
    pub fn add(&mut self, scanned: &Scanned, view: &View) {
        let Some(verse) = view.verse(scanned.text, &mut self.room) else { return };
        let study = Study::new(verse, scanned, view);
        let placed = (0..).map_while(|index| scanned.syllable_in_line(index));
        let lines_of_syllables: Vec<usize> = placed.map(|(line, _)| line).collect();
        for parts in scanned.text.parts().chunk_by(|a, b| a.place.line == b.place.line) {
            let line = parts[0].place.line;
            let earlier = self.lines.pop_if(|(last, ..)| *last == line);
            let before = if earlier.is_some() { self.syllables } else { 0 };
            let (_, summary, mut findings) =
                earlier.unwrap_or_else(|| (line, summary(&study), vec![]));
            let [first, end] =
                [line, line + 1].map(|line| lines_of_syllables.partition_point(|&it| it < line));
            let mut indices = Indices::new(view.get(line).map_or("", |it| it.text));
            let add = |it: analysis::Finding| {
                let Some(place) = place(scanned, it.span).filter(|it| it.line == line) else {
                    return;
                };
                findings.push((
                    it.feature.name(),
                    it.name,
                    [place.span.start, place.span.end].map(|offset| indices.of(offset)),
                    [it.syllables.start, it.syllables.end]
                        .map(|index| before + index.clamp(first, end) - first),
                    it.place.map(|place| place.number()),
                    [it.is_main, it.is_elided, it.is_name, it.is_split],
                ));
            };
            study.analysis.as_ref().inspect(|analysis| analysis.for_each_finding(add));
            self.syllables = before + end - first;
            self.lines.push((line, summary, findings));
        }
    }
}
