//! A JSON object for each verse. `docs/formats.md` describes the fields.

use std::borrow::Cow;

use arsis_core::{Licence, Status, Syllable, Weight};
use serde::Serialize;

use super::{Summary, analysis};
use crate::Study;

#[derive(Serialize)]
struct VerseRecord<'a> {
    r#ref: Cow<'a, str>,
    source: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    work: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    section: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    speaker: Option<&'a str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    turns: Vec<TurnRecord<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tags: Vec<&'static str>,
    text: &'a str,
    metre: &'a str,
    status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    breaks_at: Option<usize>,
    dialect: Option<&'static str>,
    pattern: String,
    confidence: Option<f32>,
    next_best: Option<AlternativeRecord<'a>>,
    syllables: Vec<SyllableRecord<'a>>,
    #[serde(flatten)]
    more: serde_json::Map<String, serde_json::Value>,
}

#[derive(Serialize)]
struct TurnRecord<'a> {
    start: usize,
    speaker: &'a str,
}

#[derive(Serialize)]
struct AlternativeRecord<'a> {
    metre: &'a str,
    pattern: String,
    probability: f32,
}

#[derive(Serialize)]
struct SyllableRecord<'a> {
    text: &'a str,
    start: usize,
    end: usize,
    weight: char,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    half: Option<u8>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    licences: Vec<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    vowel: Option<VowelRecord>,
}

#[derive(Serialize)]
struct VowelRecord {
    start: usize,
    end: usize,
    length: Option<&'static str>,
    probability: Option<f32>,
    basis: &'static str,
}

/// Four places are all that the fixed-point costs can tell.
fn rounded(probability: f32) -> f32 {
    (probability * 1e4).round() / 1e4
}

impl<'a> SyllableRecord<'a> {
    fn new(syllable: Syllable, text: &'a str) -> Self {
        Self {
            start: syllable.span.start,
            end: syllable.span.end,
            text: &text[syllable.span],
            weight: syllable.weight.letter(),
            position: syllable.position.map(|position| position.element + 1),
            half: syllable.position.and_then(|position| position.half).map(|half| half + 1),
            licences: syllable.licences.iter().map(Licence::name).collect(),
            vowel: syllable.vowel.map(|vowel| VowelRecord {
                start: vowel.span.start,
                end: vowel.span.end,
                length: vowel.has_evidence.then_some(vowel.length.name()),
                probability: vowel.probability.filter(|_| vowel.has_evidence).map(rounded),
                basis: vowel.basis.name(),
            }),
        }
    }
}

pub(crate) fn write(source: &str, study: &Study, out: &mut String) {
    let Summary { kind, status, dialect, confidence, alternative } = study.summary.clone();
    let (line, syllables) = (study.line, study.syllables.iter().cloned());
    let mut record = VerseRecord {
        r#ref: line.reference(),
        source,
        work: line.work(),
        section: line.section(),
        speaker: line.speaker(),
        turns: line.turns().map(|(start, speaker)| TurnRecord { start, speaker }).collect(),
        tags: line.tags().names().collect(),
        text: line.text,
        metre: kind.name(),
        status: status.name(),
        breaks_at: if let Status::DoesNotScan { syllable } = status {
            Some(syllable)
        } else {
            None
        },
        dialect: (status != Status::NotGreek).then(|| dialect.name()),
        pattern: String::new(),
        confidence: confidence.map(rounded),
        next_best: alternative.map(|next| AlternativeRecord {
            metre: next.kind.name(),
            pattern: next.pattern.into_iter().map(Weight::letter).collect(),
            probability: rounded(next.probability),
        }),
        syllables: syllables.map(|syllable| SyllableRecord::new(syllable, line.text)).collect(),
        more: analysis::fields(study),
    };
    record.pattern = record.syllables.iter().map(|syllable| syllable.weight).collect();
    out.push_str(
        &serde_json::to_string(&record).expect("the records have only strings and numbers"),
    );
    out.push('\n');
}
