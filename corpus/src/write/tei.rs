//! TEI with `met` and `real`.

use arsis_core::{Kind, Status, Weight};
use arsis_text::{Carrier, Edits, escape};

use super::Outcome;
use crate::{Batch, Line, Tags};

pub(super) const BREAK: &str = "<milestone unit=\"stanza\"/>\n";

const fn sign(weight: Weight) -> char {
    if matches!(weight, Weight::Heavy) { '-' } else { 'u' }
}

/// Writes a verse or paragraph of a source that is not TEI.
pub(super) fn write<'a>(line: Line, outcome: &mut impl Outcome<'a>, out: &mut String) {
    let (summary, syllables) = outcome.syllables();
    let name = if summary.kind == Kind::Prose { "p" } else { "l" };
    if let Some(speaker) = line.speaker() {
        out.push_str("<sp><speaker>");
        escape::xml(speaker, out);
        out.push_str("</speaker>");
    }
    out.extend(["<", name]);
    escape::attribute("n", &line.reference(), out);
    if summary.kind != Kind::Prose {
        let real: String = syllables.map(|syllable| sign(syllable.weight)).collect();
        escape::attribute("met", summary.kind.name(), out);
        escape::attribute("real", &real, out);
    }
    out.push('>');
    escape::xml(line.text.trim(), out);
    out.extend(["</", name, ">", line.speaker().map_or("", |_| "</sp>"), "\n"]);
}

/// The `met` and `real` for the elements of a TEI source.
#[derive(Default)]
pub(super) struct Annotations(Vec<(Carrier, String, String)>);

impl Annotations {
    /// Gives each syllable of a verse to the element that its vowel stands in.
    pub fn add<'a>(&mut self, line: Line, outcome: &mut impl Outcome<'a>) {
        let (summary, syllables) = outcome.syllables();
        if line.tags().contains(Tags::PROSE) || summary.status == Status::NotGreek {
            return;
        }
        for syllable in syllables {
            let Some(carrier) = line.carrier(syllable.nucleus.start) else { continue };
            let sign = sign(syllable.weight);
            match self.0.last_mut() {
                Some((last, _, real)) if last == carrier => real.push(sign),
                _ => self.0.push((carrier.clone(), summary.kind.name().into(), sign.into())),
            }
        }
    }

    pub fn add_to(self, edits: &mut Edits, batch: &Batch) {
        for (carrier, met, real) in self.0 {
            edits.set_attributes(batch, &carrier, "scansion", &[("met", &met), ("real", &real)]);
        }
    }
}
