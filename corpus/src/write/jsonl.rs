//! A JSON object for each verse. `docs/formats.md` describes the fields.

use arsis_core::{Status, Syllable, Vowel, Weight};

use super::analysis;
use super::json::{Array, IfAny, Json, Name, Written, object};
use crate::Study;

/// Four places are all that the fixed-point costs can tell.
fn rounded(probability: f32) -> f32 {
    (probability * 1e4).round() / 1e4
}

#[inline(always)]
fn pattern(weights: impl IntoIterator<Item = Weight>) -> impl Json {
    Written(|out: &mut String| {
        out.push('"');
        weights.into_iter().for_each(|weight| out.push(weight.letter()));
        out.push('"');
    })
}

fn vowel(vowel: &Vowel) -> impl Json {
    object! {
        "start": vowel.span.start,
        "end": vowel.span.end,
        "length": vowel.has_evidence.then_some(Name(vowel.length.name())),
        "probability": vowel.probability.filter(|_| vowel.has_evidence).map(rounded),
        "basis": Name(vowel.basis.name()),
    }
}

fn syllable(syllable: &Syllable, text: &str) -> impl Json {
    let from_one = |index: u8| usize::from(index) + 1;
    let licences = syllable.licences.iter().map(|licence| Name(licence.name()));
    object! {
        "text": text[syllable.span.clone()],
        "start": syllable.span.start,
        "end": syllable.span.end,
        "weight": pattern([syllable.weight]),
        "position": IfAny(syllable.position.map(|position| from_one(position.element))),
        "half": IfAny(syllable.position.and_then(|position| position.half).map(from_one)),
        "licences": Array(licences).if_any(),
        "vowel": IfAny(syllable.vowel.as_ref().map(vowel)),
    }
}

pub(crate) fn write(source: &str, study: &Study, out: &mut String) {
    let Study { line, summary, syllables, remarks, .. } = study;
    let turns = line.turns().map(|(start, speaker)| object! { "start": start, "speaker": speaker });
    let breaks_at = match summary.status {
        Status::DoesNotScan { syllable } => Some(syllable),
        _ => None,
    };
    let next_best = summary.alternative.as_ref().map(|next| {
        object! {
            "metre": next.kind.name(),
            "pattern": pattern(next.pattern.iter().copied()),
            "probability": rounded(next.probability),
        }
    });
    let accepted = remarks.is_accepted.then_some("accepted");
    let record = object! {
        "ref": line.reference(),
        "source": source,
        "work": IfAny(line.work()),
        "section": IfAny(line.section()),
        "speaker": IfAny(line.speaker()),
        "turns": Array(turns).if_any(),
        "tags": Array(line.tags().names()).if_any(),
        "text": line.text,
        "metre": summary.kind.name(),
        "status": Name(summary.status.name()),
        "breaks_at": IfAny(breaks_at),
        "dialect": (summary.status != Status::NotGreek).then(|| Name(summary.dialect.name())),
        "pattern": pattern(syllables.iter().map(|syllable| syllable.weight)),
        "confidence": summary.confidence.map(rounded),
        "next_best": next_best,
        "syllables": Array(syllables.iter().map(|it| syllable(it, line.text))),
        "analysis": IfAny(study.analysis.as_ref().map(|it| analysis::record(it, &study.cola))),
        "correction": IfAny(remarks.is_corrected.then_some("corrected").or(accepted)),
        "fault": IfAny(study.fault().as_deref()),
        "responsion": IfAny(remarks.response.as_ref().map(analysis::response)),
    };
    record.write(out);
    out.push('\n');
}
