//! The analysis of a verse as JSON. `docs/analysis.md` describes the fields.

use arsis_core::analysis::{Analysis, Caesura};
use serde_json::{Value, json};

use crate::Study;

/// The fields that a verse's record has besides its scansion.
pub fn fields(study: &Study) -> serde_json::Map<String, Value> {
    let response = study.remarks.response.as_ref().map(|response| {
        json!({"ref": response.partner, "settled": response.settled, "failures": response.failures})
    });
    let is_accepted = study.remarks.is_accepted.then_some("accepted");
    let correction = study.remarks.is_corrected.then_some("corrected").or(is_accepted);
    let fields = [
        ("analysis", study.analysis.as_ref().map(record)),
        ("responsion", response),
        ("correction", correction.map(Value::from)),
        ("fault", study.fault().map(Value::from)),
    ];
    fields.into_iter().filter_map(|(name, value)| Some((name.into(), value?))).collect()
}

fn record(analysis: &Analysis) -> Value {
    let words = analysis.words().iter().map(|word| {
        json!({
            "start": word.span.start, "end": word.span.end,
            "syllables": [word.syllables.start, word.syllables.end],
            "leaning": word.leaning.name(), "elided": word.is_elided, "name": word.is_name,
        })
    });
    let feet = analysis.feet().map(|foot| {
        json!({"shape": foot.shape.name(), "syllables": [foot.syllables.start, foot.syllables.end]})
    });
    let breaks = analysis.breaks().map(|it| {
        json!({
            "after": it.syllable, "position": it.place.number(), "name": it.name.map(Caesura::name),
            "diaeresis": it.is_diaeresis, "elision": it.has_elision,
        })
    });
    let resolutions = analysis.resolutions().map(|it| {
        json!({
            "syllable": it.syllable, "position": it.element, "substitution": it.is_substitution,
            "split": it.is_split, "name": it.is_in_name,
        })
    });
    let breaches =
        analysis.breaches().map(|it| json!({"law": it.law.name(), "after": it.syllable}));
    let named = analysis.cola();
    let cola = named.iter().map(|colon| {
        json!({"name": colon.name, "syllables": [colon.syllables.start, colon.syllables.end]})
    });
    json!({
        "type": Some(analysis.line_type().as_str()).filter(|letters| !letters.is_empty()),
        "caesura": analysis.main_caesura().and_then(|main| main.name).map(Caesura::name),
        "colometry": (!named.is_empty()).then(|| named.to_string()),
        "words": Value::from_iter(words),
        "feet": Value::from_iter(feet),
        "breaks": Value::from_iter(breaks),
        "resolutions": Value::from_iter(resolutions),
        "breaches": Value::from_iter(breaches),
        "cola": Value::from_iter(cola),
    })
}
