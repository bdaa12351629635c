//! The verses of a document, each with its place, its scansion and its analysis.

use std::ops::Range;

use arsis_core::analysis::Finding;
use arsis_core::passage::Contents;
use arsis_core::{Syllable, Vowel};
use arsis_corpus::{AnalysedVerse, Batch, Reading};

use crate::records;
use crate::reply::{Reply, units_in};

/// For each offset in the bytes of a text, the index in UTF-16.
struct Indices(Vec<usize>);

impl Indices {
    fn new(text: &str) -> Self {
        let mut indices = Vec::with_capacity(text.len() + 1);
        let mut index = 0;
        for sign in text.split_inclusive(|_| true) {
            indices.extend(std::iter::repeat_n(index, sign.len()));
            index += units_in(sign);
        }
        indices.push(index);
        Self(indices)
    }

    fn span(&self, span: Range<usize>) -> Range<usize> {
        self.0[span.start]..self.0[span.end]
    }

    fn syllable(&self, it: Syllable) -> Syllable {
        let vowel = it.vowel.map(|vowel| Vowel { span: self.span(vowel.span), ..vowel });
        Syllable { span: self.span(it.span), nucleus: self.span(it.nucleus), vowel, ..it }
    }
}

fn place(
    AnalysedVerse { line, scanned, .. }: &AnalysedVerse,
    indices: &Indices,
    reply: &mut Reply,
) {
    reply.number(scanned.text.lines().start);
    reply.number(scanned.text.opens() as usize);
    reply.string(line.text);
    reply.string(&line.reference());
    for label in [line.work(), line.section(), line.speaker()] {
        reply.optional_string(label);
    }
    reply.list(line.turns(), |reply, (offset, speaker)| {
        reply.number(indices.0[offset]);
        reply.string(speaker);
    });
    reply.list(line.tags().names(), Reply::string);
}

fn finding(it: Finding, indices: &Indices, reply: &mut Reply) {
    reply.string(it.feature.name());
    reply.string(it.name);
    reply.span(indices.span(it.span));
    reply.span(it.syllables);
    reply.float(it.place.map(|place| place.number()));
    [it.is_main, it.is_elided, it.is_name, it.is_split].into_iter().for_each(|it| reply.flag(it));
}

fn analysis(analysed: &AnalysedVerse, indices: &Indices, reply: &mut Reply) {
    let mut findings = Vec::new();
    analysed.analysis.as_ref().inspect(|it| it.for_each_finding(|finding| findings.push(finding)));
    reply.string(analysed.analysis.as_ref().map(|it| it.line_type()).unwrap_or_default().as_str());
    reply.optional_string(analysed.fault().as_deref());
    reply.list(findings, |reply, it| finding(it, indices, reply));
}

pub fn write(reading: &Reading, batch: &Batch, reply: &mut Reply) {
    reading.analysed(batch, reading.scanner.detail(), Contents::Everything, |analysed| {
        let indices = &Indices::new(analysed.line.text);
        place(analysed, indices, reply);
        records::heading(analysed.scanned, reply);
        let syllables = analysed.scanned.syllables().map(|it| indices.syllable(it));
        reply.list(syllables, |reply, it| records::syllable(&it, reply));
        analysis(analysed, indices, reply);
    });
}
