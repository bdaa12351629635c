//! TEI with `met` and `real`.

use arsis_core::passage::Scanned;
use arsis_core::{Kind, Status, Weight};
use arsis_text::{Batch, Carrier, Declaration, Edits, Line, Tags, escape};

pub(super) const BREAK: &str = "<milestone unit=\"stanza\"/>\n";

const fn sign(weight: Weight) -> char {
    if matches!(weight, Weight::Heavy) { '-' } else { 'u' }
}

/// Writes a verse or paragraph of a source that is not TEI.
pub(super) fn write(line: Line, scanned: &Scanned, out: &mut String) {
    let name = if scanned.kind() == Kind::Prose { "p" } else { "l" };
    if let Some(speaker) = line.speaker() {
        out.push_str("<sp><speaker>");
        escape::xml(speaker, out);
        out.push_str("</speaker>");
    }
    out.extend(["<", name]);
    escape::attribute("n", &line.reference(), out);
    if scanned.kind() != Kind::Prose {
        let real: String = scanned.weights().map(|(_, weight)| sign(weight)).collect();
        escape::attribute("met", scanned.kind().name(), out);
        escape::attribute("real", &real, out);
    }
    out.push('>');
    escape::xml(line.text.trim(), out);
    out.extend(["</", name, ">", line.speaker().map_or("", |_| "</sp>"), "\n"]);
}

/// The `met` and `real` for the elements of a TEI source, and the references of their verses.
#[derive(Default)]
pub(super) struct Annotations(Vec<(Carrier, String, String, String)>);

impl Annotations {
    /// Gives each syllable of a verse to the element that its vowel stands in.
    pub fn add(&mut self, line: Line, scanned: &Scanned) {
        if line.tags().contains(Tags::PROSE) || scanned.status() == Status::NotGreek {
            return;
        }
        for syllable in scanned.syllables() {
            let Some(carrier) = line.carrier(syllable.nucleus.start) else { continue };
            let sign = sign(syllable.weight);
            match self.0.last_mut() {
                Some((last, _, real, _)) if last == carrier => real.push(sign),
                _ => self.0.push((
                    carrier.clone(),
                    scanned.kind().name().into(),
                    sign.into(),
                    line.reference().into(),
                )),
            }
        }
    }

    pub fn add_to(self, edits: &mut Edits, batch: &Batch) {
        edits.declare(batch, Declaration::Metre);
        for (carrier, met, real, reference) in self.0 {
            let attributes = [("met", &*met), ("real", &real)];
            edits.set_attributes(batch, (&carrier, &reference), "scansion", &attributes);
        }
    }
}
