//! The answers, as rows or as JSON.

use std::borrow::Cow;
use std::fmt::Display;

use arsis_core::language::{Detection, Detector, Doubt};
use arsis_corpus::Line;
use arsis_text::escape;
use clap::ValueEnum;
use serde::Serialize;

use super::file::Tally;

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    /// The code, a tab and the confidence; then a file's name, or a span's place and text
    Tsv,
    /// An object for each answer
    Jsonl,
}

#[derive(Default, Serialize)]
struct Record<'a> {
    source: &'a str,
    #[serde(rename = "ref", skip_serializing_if = "Option::is_none")]
    reference: Option<Cow<'a, str>>,
    #[serde(flatten)]
    place: Option<Place>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<&'a str>,
    language: &'a str,
    confidence: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    doubt: Option<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    shares: Vec<Share<'a>>,
}

/// Offsets in a line, in bytes.
#[derive(Serialize)]
struct Place {
    start: usize,
    end: usize,
}

#[derive(Serialize)]
struct Share<'a> {
    language: &'a str,
    share: f64,
}

impl<'a> Record<'a> {
    fn new(source: &'a str, detection: Detection<'a>) -> Self {
        let (language, doubt) = (detection.code(), detection.language.err().map(Doubt::name));
        Self {
            source,
            language,
            confidence: rounded(detection.confidence),
            doubt,
            ..Self::default()
        }
    }

    fn of_line(source: &'a str, line: &Line<'a>, detection: Detection<'a>) -> Self {
        let (reference, text) = (Some(line.reference()), Some(line.text));
        Self { reference, text, ..Self::new(source, detection) }
    }

    fn write(&self, out: &mut String) {
        out.push_str(&serde_json::to_string(self).expect("a record is plain data"));
    }
}

impl Format {
    pub fn file(self, name: &str, tally: &Tally, detector: &Detector) -> String {
        let (detection, mut out) = (tally.judge(detector), String::new());
        match self {
            Self::Tsv => row(detection, &[&name], &mut out),
            Self::Jsonl => {
                let share = |(language, share)| Share { language, share: rounded(share) };
                let shares = tally.shares().into_iter().map(share).collect();
                Record { shares, ..Record::new(name, detection) }.write(&mut out);
            }
        }
        out + "\n"
    }

    pub fn line(self, source: &str, line: &Line, detector: &Detector, out: &mut String) {
        let detection = detector.detect(line.content());
        match self {
            Self::Tsv => row(detection, &[], out),
            Self::Jsonl => Record::of_line(source, line, detection).write(out),
        }
        out.push('\n');
    }

    pub fn spans(self, source: &str, line: &Line, detector: &Detector, out: &mut String) {
        for span in detector.spans(line.content()).filter(|_| !line.is_blank()) {
            let place = Place { start: span.range.start, end: span.range.end };
            let text = &line.text[span.range];
            match self {
                Self::Tsv => {
                    let (reference, text) = (line.reference(), text.trim());
                    row(
                        span.detection,
                        &[&source, &reference, &place.start, &place.end, &text],
                        out,
                    );
                }
                Self::Jsonl => {
                    let record = Record::of_line(source, line, span.detection);
                    Record { place: Some(place), text: Some(text), ..record }.write(out);
                }
            }
            out.push('\n');
        }
    }
}

fn rounded(probability: f32) -> f64 {
    (f64::from(probability) * 1000.0).round() / 1000.0
}

fn row(detection: Detection, more: &[&dyn Display], out: &mut String) {
    // Formatting a float would take longer than detecting the language.
    let thousandths = (detection.confidence * 1000.0 + 0.5) as u32;
    let digit = |unit: u32| char::from(b'0' + (thousandths / unit % 10) as u8);
    out.push_str(detection.code());
    out.extend(['\t', digit(1000), '.', digit(100), digit(10), digit(1)]);
    for field in more {
        out.push('\t');
        escape::cell(field, '\t', out);
    }
}
