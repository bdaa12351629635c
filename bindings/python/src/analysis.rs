//! The analysis of verses, as tuples.

use arsis_corpus::Study;

use crate::Indices;

/// A finding's feature, name, span, syllables and position, then its four truths.
type Finding = (&'static str, &'static str, [usize; 2], [usize; 2], Option<f32>, [bool; 4]);
/// The verse that is answered, the syllables that it settles, and those that fail to respond.
type Response = (String, Vec<usize>, Vec<usize>);
/// A verse's line, metre, line type, colometry, findings, response and fault.
pub type Analysed = (usize, String, String, String, Vec<Finding>, Option<Response>, Option<String>);

pub fn analysed(study: &Study) -> Analysed {
    let (mut findings, mut indices) = (Vec::new(), Indices::new(study.line.text));
    let (mut line_type, mut colometry) = Default::default();
    if let Some(analysis) = &study.analysis {
        (line_type, colometry) = (analysis.line_type().to_string(), study.cola.to_string());
        analysis.for_each_finding(&mut |it| {
            findings.push((
                it.feature.name(),
                it.name,
                [it.span.start, it.span.end].map(|offset| indices.of(offset)),
                [it.syllables.start, it.syllables.end],
                it.place.map(|place| place.number()),
                [it.is_main, it.is_elided, it.is_name, it.is_split],
            ));
        });
    }
    let response = study.remarks.response.clone().map(|it| (it.partner, it.settled, it.failures));
    let metre = study.summary.kind.name().into();
    (study.line.number, metre, line_type, colometry, findings, response, study.fault())
}
