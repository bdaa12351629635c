//! Verses that are picked out of a text, each with its place.

use std::ops::Range;

use arsis_core::Detail;
use arsis_text::{Ink, escape};

use super::{jsonl, people};
use crate::scanned::write_brackets;
use crate::study::Study;

/// A way to print a verse that has been found, or found at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    /// Its place, a tab and its text.
    Plain,
    /// Its place, a tab and its syllables in brackets.
    Brackets,
    /// Its place and any fault, then the verse under its marks.
    People(Ink),
    /// Its JSON object.
    Jsonl,
}

impl Listing {
    /// The detail that a scanner must give for it.
    pub fn detail(self) -> Detail {
        if self == Self::Jsonl { Detail::Certainty } else { Detail::Weights }
    }

    /// Writes a verse of `source`.
    pub fn write(self, source: &str, study: &Study, out: &mut String) {
        self.write_span(source, study, 0..study.line.text.len(), out);
    }

    /// Writes some sentences of a paragraph: each by itself if plain, or else the paragraph.
    pub fn write_sentences(
        self,
        source: &str,
        study: &Study,
        sentences: Vec<Range<usize>>,
        out: &mut String,
    ) {
        if self == Self::Plain {
            sentences.into_iter().for_each(|span| self.write_span(source, study, span, out));
        } else if !sentences.is_empty() {
            self.write(source, study, out);
        }
    }

    fn write_span(self, source: &str, study: &Study, span: Range<usize>, out: &mut String) {
        if self == Self::Jsonl {
            return jsonl::write(source, study, out);
        }
        escape::terminal(format_args!("{source}:{}", study.line.reference()), out);
        let mut text = String::new();
        match self {
            Self::People(ink) => {
                out.extend(study.fault().map(|fault| format!(": {fault}")));
                out.push('\n');
                return people::write(study, ink, out);
            }
            Self::Brackets => {
                let weights = study.scanned.weights();
                write_brackets(study.line.text, weights, &mut text);
            }
            _ => text = study.greek(span),
        }
        out.push('\t');
        escape::terminal(text.trim(), out);
        out.push('\n');
    }
}
