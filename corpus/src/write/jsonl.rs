//! A JSON object for each verse. `docs/formats.md` describes the fields.

use std::ops::Range;

use arsis_core::{Status, Syllable, Vowel, Weight};

use super::analysis;
use super::buffer::Buffer;
use super::json::{self, Array, IfAny, Json, Name, Rounded, Written, object};
use crate::analysed::AnalysedVerse;
use crate::supplement::{Supplement, supplements};

#[inline(always)]
fn pattern(weights: impl IntoIterator<Item = Weight>) -> impl Json {
    Written(
        #[inline(always)]
        |out: &mut Buffer| {
            out.word("\"");
            for weight in weights {
                out.make_room();
                out.bytes([weight.letter() as u8], 1);
            }
            out.word("\"");
        },
    )
}

/// A span of a text, given whether that needs no escapes.
#[inline(always)]
fn excerpt(text: &str, span: Range<usize>, is_plain: bool) -> impl Json {
    Written(
        #[inline(always)]
        move |out: &mut Buffer| {
            if !is_plain {
                return text[span].write(out);
            }
            out.word("\"");
            out.span(text, span);
            out.word("\"");
        },
    )
}

#[inline(always)]
fn vowel(vowel: Vowel) -> impl Json {
    object! {
        "start": vowel.span.start,
        "end": vowel.span.end,
        "length": vowel.has_evidence.then_some(Name(vowel.length.name())),
        "probability": vowel.probability.filter(|_| vowel.has_evidence).map(Rounded),
        "basis": Name(vowel.basis.name()),
    }
}

#[inline(always)]
fn syllable(syllable: Syllable, text: &str, is_plain: bool) -> impl Json {
    let from_one = |index: u8| usize::from(index) + 1;
    let licences = syllable.licences.iter().map(|licence| Name(licence.name()));
    object! {
        "text": excerpt(text, syllable.span.clone(), is_plain),
        "start": syllable.span.start,
        "end": syllable.span.end,
        "weight": Written(|out: &mut Buffer| out.bytes([b'"', syllable.weight.letter() as u8, b'"', 0], 3)),
        "position": IfAny(syllable.position.map(|position| from_one(position.element))),
        "half": IfAny(syllable.position.and_then(|position| position.half).map(from_one)),
        "licences": IfAny((!syllable.licences.is_empty()).then_some(Array(licences))),
        "vowel": IfAny(syllable.vowel.map(vowel)),
    }
}

fn gap(supplement: &Supplement) -> impl Json {
    let shapes = supplement.shapes.iter().map(String::as_str);
    object! { "start": supplement.start, "shapes": Array(shapes) }
}

pub(crate) fn write(source: &str, analysed: &AnalysedVerse, out: &mut String) {
    let AnalysedVerse { line, scanned, .. } = analysed;
    let turns = line.turns().map(|(start, speaker)| object! { "start": start, "speaker": speaker });
    let breaks_at = match scanned.status() {
        Status::DoesNotScan { syllable } => Some(syllable),
        _ => None,
    };
    let next_best = scanned.alternative().map(|next| {
        object! {
            "metre": next.kind.name(),
            "pattern": pattern(next.pattern.iter()),
            "probability": Rounded(next.probability),
        }
    });
    let is_long_song = analysed.analysis.is_none() && !analysed.cola.is_empty();
    let gaps = supplements(line.content(), scanned);
    let is_plain = json::is_plain(line.text);
    let reference = Written(|out: &mut Buffer| match line.citation() {
        Some(citation) => citation.write(out),
        None => {
            line.number.write_field("\"", out);
            out.word("\"");
        }
    });
    let record = object! {
        "ref": reference,
        "source": source,
        "work": IfAny(line.work()),
        "section": IfAny(line.section()),
        "speaker": IfAny(line.speaker()),
        "turns": Array(turns).if_any(),
        "tags": Array(line.tags().names()).if_any(),
        "text": excerpt(line.text, 0..line.text.len(), is_plain),
        "metre": scanned.kind().name(),
        "status": Name(scanned.status().name()),
        "breaks_at": IfAny(breaks_at),
        "gaps": Array(gaps.iter().map(gap)).if_any(),
        "dialect": scanned.dialect().map(|it| Name(it.name())),
        "pattern": pattern(scanned.weights().map(|(_, weight)| weight)),
        "confidence": scanned.confidence().map(Rounded),
        "next_best": next_best,
        "syllables": Array(scanned.syllables().map(|it| syllable(it, line.text, is_plain))),
        "analysis": IfAny(analysed.analysis.as_ref().map(|it| analysis::record(it, &analysed.cola))),
        "analysis": IfAny(is_long_song.then(|| analysis::cola_alone(&analysed.cola))),
        "song": IfAny(scanned.remarks.song.as_ref().map(analysis::song)),
        "correction": IfAny(analysed.correction()),
        "fault": IfAny(analysed.fault().as_deref()),
        "responsion": IfAny(analysed.response.map(|(it, partner)| analysis::response(it, partner))),
    };
    Buffer::append_to(out, |buffer| record.write(buffer));
    out.push('\n');
}
