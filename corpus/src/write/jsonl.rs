//! A JSON object for each verse. `docs/formats.md` describes the fields.

use arsis_core::{Status, Syllable, Vowel, Weight};

use super::analysis;
use super::json::{Array, IfAny, Json, Name, Written, object, rounded};
use crate::study::Study;
use crate::supplement::{Supplement, supplements};

#[inline(always)]
fn pattern(weights: impl IntoIterator<Item = Weight>) -> impl Json {
    Written(|out: &mut String| {
        out.push('"');
        weights.into_iter().for_each(|weight| out.push(weight.letter()));
        out.push('"');
    })
}

fn vowel(vowel: Vowel) -> impl Json {
    object! {
        "start": vowel.span.start,
        "end": vowel.span.end,
        "length": vowel.has_evidence.then_some(Name(vowel.length.name())),
        "probability": vowel.probability.filter(|_| vowel.has_evidence).map(rounded),
        "basis": Name(vowel.basis.name()),
    }
}

fn syllable(syllable: Syllable, text: &str) -> impl Json {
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
        "vowel": IfAny(syllable.vowel.map(vowel)),
    }
}

fn gap(supplement: &Supplement) -> impl Json {
    let shapes = supplement.shapes.iter().map(String::as_str);
    object! { "start": supplement.start, "shapes": Array(shapes) }
}

pub(crate) fn write(source: &str, study: &Study, out: &mut String) {
    let Study { line, scanned, .. } = study;
    let turns = line.turns().map(|(start, speaker)| object! { "start": start, "speaker": speaker });
    let breaks_at = match scanned.status() {
        Status::DoesNotScan { syllable } => Some(syllable),
        _ => None,
    };
    let next_best = scanned.alternative().map(|next| {
        object! {
            "metre": next.kind.name(),
            "pattern": pattern(next.pattern.iter()),
            "probability": rounded(next.probability),
        }
    });
    let is_long_song = study.analysis.is_none() && !study.cola.is_empty();
    let gaps = supplements(line.content(), scanned);
    let record = object! {
        "ref": line.reference(),
        "source": source,
        "work": IfAny(line.work()),
        "section": IfAny(line.section()),
        "speaker": IfAny(line.speaker()),
        "turns": Array(turns).if_any(),
        "tags": Array(line.tags().names()).if_any(),
        "text": line.text,
        "metre": scanned.kind().name(),
        "status": Name(scanned.status().name()),
        "breaks_at": IfAny(breaks_at),
        "gaps": Array(gaps.iter().map(gap)).if_any(),
        "dialect": scanned.dialect().map(|it| Name(it.name())),
        "pattern": pattern(scanned.weights().map(|(_, weight)| weight)),
        "confidence": scanned.confidence().map(rounded),
        "next_best": next_best,
        "syllables": Array(scanned.syllables().map(|it| syllable(it, line.text))),
        "analysis": IfAny(study.analysis.as_ref().map(|it| analysis::record(it, &study.cola))),
        "analysis": IfAny(is_long_song.then(|| analysis::cola_alone(&study.cola))),
        "song": IfAny(scanned.remarks.song.as_ref().map(analysis::song)),
        "correction": IfAny(study.correction()),
        "fault": IfAny(study.fault().as_deref()),
        "responsion": IfAny(study.response.map(|(it, partner)| analysis::response(it, partner))),
    };
    record.write(out);
    out.push('\n');
}
