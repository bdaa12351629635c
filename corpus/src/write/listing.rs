//! Verses that are picked out of a text, each with its place.

use std::ops::Range;

use arsis_core::Detail;
use arsis_text::{Ink, escape};

use super::{jsonl, people};
use crate::analysed::AnalysedVerse;
use crate::scanned::write_brackets;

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
    pub fn write(self, source: &str, analysed: &AnalysedVerse, out: &mut String) {
        self.write_span(source, analysed, 0..analysed.line.text.len(), out);
    }

    /// Writes some sentences of a paragraph: each by itself if plain, or else the paragraph.
    pub fn write_sentences(
        self,
        source: &str,
        analysed: &AnalysedVerse,
        sentences: Vec<Range<usize>>,
        out: &mut String,
    ) {
        if self == Self::Plain {
            sentences.into_iter().for_each(|span| self.write_span(source, analysed, span, out));
        } else if !sentences.is_empty() {
            self.write(source, analysed, out);
        }
    }

    fn write_span(
        self,
        source: &str,
        analysed: &AnalysedVerse,
        span: Range<usize>,
        out: &mut String,
    ) {
        if self == Self::Jsonl {
            return jsonl::write(source, analysed, out);
        }
        escape::terminal(format_args!("{source}:{}", analysed.line.reference()), out);
        let mut text = String::new();
        match self {
            Self::People(ink) => {
                out.extend(analysed.fault().map(|fault| format!(": {fault}")));
                out.push('\n');
                return people::write(analysed, ink, out);
            }
            Self::Brackets => {
                let weights = analysed.scanned.weights();
                write_brackets(analysed.line.text, weights, &mut text);
            }
            _ => text = analysed.greek(span),
        }
        out.push('\t');
        escape::terminal(text.trim(), out);
        out.push('\n');
    }
}
