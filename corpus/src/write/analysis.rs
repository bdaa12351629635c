//! The analysis of a verse as JSON. `docs/analysis.md` describes the fields.

use arsis_core::analysis::{Analysis, Caesura, Cola, Place};
use arsis_core::passage::{Response, Song};
use arsis_text::Line;

use super::buffer::Buffer;
use super::json::{Array, Json, Name, Rounded, object};

impl Json for Place {
    #[inline(always)]
    fn write(self, out: &mut Buffer) {
        let halves = (2.0 * self.number()) as u8;
        out.number((halves / 2).into());
        out.bytes([b'.', b'0' + 5 * (halves % 2)], 2);
    }
}

pub(super) fn response(response: Response, partner: Line) -> impl Json {
    object! {
        "failures": Array(response.failures()),
        "ref": partner.reference(),
        "settled": Array(response.settled()),
    }
}

/// Only a verse of song can be too long for the rest of the analysis.
pub(super) fn cola_alone(cola: &Cola) -> impl Json {
    object! { "cola": each_colon(cola), "colometry": cola.to_string().as_str() }
}

fn each_colon(cola: &Cola) -> impl Json {
    Array(cola.iter().map(|it| object! { "name": Name(it.name), "syllables": it.syllables }))
}

pub(super) fn song(song: &Song) -> impl Json {
    let next_best = song.next_best().map(|(name, probability)| {
        object! { "colometry": name.to_string().as_str(), "probability": Rounded(probability) }
    });
    object! {
        "confidence": song.confidence().map(Rounded),
        "next_best": next_best,
        "period_end": song.period_end.map(|it| Name(it.name())),
    }
}

pub(super) fn record(analysis: &Analysis, cola: &Cola) -> impl Json {
    let name = |caesura: Caesura| Name(caesura.name());
    let words = analysis.words().iter().map(|word| {
        object! {
            "elided": word.is_elided, "end": word.span.end, "leaning": Name(word.leaning.name()),
            "name": word.is_name, "start": word.span.start, "syllables": word.syllables.clone(),
        }
    });
    let feet = analysis.feet().map(|foot| {
        object! {
            "shape": Name(foot.shape.name()), "syllables": foot.syllables,
        }
    });
    let breaks = analysis.breaks().map(move |it| {
        object! {
            "after": it.syllable, "diaeresis": it.is_diaeresis, "elision": it.has_elision,
            "name": it.name.map(name), "position": it.place,
        }
    });
    let resolutions = analysis.resolutions().map(|it| {
        object! {
            "name": it.is_in_name, "position": usize::from(it.element), "split": it.is_split,
            "substitution": it.is_substitution, "syllable": it.syllable,
        }
    });
    let breaches =
        analysis.breaches().map(|it| object! { "after": it.syllable, "law": Name(it.law.name()) });
    object! {
        "breaches": Array(breaches),
        "breaks": Array(breaks),
        "caesura": analysis.main_caesura().and_then(|main| main.name).map(name),
        "cola": each_colon(cola),
        "colometry": (!cola.is_empty()).then(|| cola.to_string()).as_deref(),
        "feet": Array(feet),
        "resolutions": Array(resolutions),
        "type": Some(analysis.line_type().as_str()).filter(|letters| !letters.is_empty()),
        "words": Array(words),
    }
}
