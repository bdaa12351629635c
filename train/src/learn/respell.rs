//! The same line as other editions and hurried typists write it.

use arsis_core::lattice::{Form, Lattice};
use arsis_core::prosody::Ways;
use unicode_normalization::char::{decompose_canonical, is_combining_mark};

use crate::silver::{Fact, Labelled};

const SUBSCRIPT: char = '\u{345}';
const DIAERESIS: char = '\u{308}';

/// A way of writing that hides something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Respelling {
    /// Iota adscript for subscript.
    Adscript,
    /// No diaeresis.
    NoDiaeresis,
    /// No accents or breathings, but the subscript and the diaeresis.
    Unaccented,
    /// No marks at all.
    Bare,
}

impl Respelling {
    /// The line respelled. What its old spelling showed becomes facts.
    pub fn apply(self, line: &Labelled, lattice: &mut Lattice) -> Labelled {
        let mut text = String::with_capacity(line.text.len());
        let mut moved = vec![0; line.text.len() + 1];
        for (offset, character) in line.text.char_indices() {
            decompose_canonical(character, |part| self.write(part, &mut text));
            moved[offset + character.len_utf8()] = text.len();
        }
        let facts = shown_facts(line, lattice)
            .into_iter()
            .map(|fact| Fact { span: moved[fact.span.start]..moved[fact.span.end], ..fact });
        Labelled { text, facts: facts.collect() }
    }

    fn write(self, part: char, text: &mut String) {
        let kept = match (self, part) {
            (Self::Adscript, SUBSCRIPT) => Some('ι'),
            (Self::NoDiaeresis, DIAERESIS) => None,
            (Self::Unaccented, SUBSCRIPT | DIAERESIS) => Some(part),
            (Self::Unaccented | Self::Bare, _) if is_combining_mark(part) => None,
            _ => Some(part),
        };
        text.extend(kept);
    }
}

/// The line's facts, with the lengths and syllables that its spelling shows.
fn shown_facts(line: &Labelled, lattice: &mut Lattice) -> Vec<Fact> {
    let mut facts = Vec::new();
    lattice.for_each_window(&line.text.as_str().into(), |lattice| {
        let arcs = lattice.arcs();
        for (index, arc) in arcs.iter().enumerate().filter(|(_, arc)| arc.form == Form::Plain) {
            let span = lattice.span(arc);
            let is_doubtful = arcs.get(index + 1).is_some_and(|next| next.form == Form::Divided);
            let known = line.fact_in(&span);
            if known.map_or(!is_doubtful, |fact| fact.span == span) {
                let ways = known.map_or(Ways::ALL, |fact| fact.ways) & Ways::of_length(arc.length);
                facts.push(Fact {
                    span,
                    ways,
                    is_syllable: known.is_some_and(|fact| fact.is_syllable) || !is_doubtful,
                });
            }
        }
    });
    facts
}
