//! The same line as other editions and hurried typists write it.

use arsis_core::Ways;
use arsis_core::lattice::{Form, Lattice};
use arsis_core::letters::{Marks, Sound, letters};
use unicode_normalization::char::{decompose_canonical, is_combining_mark};

use crate::silver::{Fact, Labelled};

const SUBSCRIPT: char = '\u{345}';
const DIAERESIS: char = '\u{308}';
const LONGEST_WORD_BYTES: usize = 512;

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
    /// Doric ᾱ for η, which is how choral song knows many an Attic or epic word.
    Doric,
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
        // Not every η was once ᾱ, so the made-up words teach only that their ᾱ would be long.
        let is_kept =
            |fact: &Fact| self != Self::Doric || is_inner_eta(&line.text[fact.span.start..]);
        let facts = shown_facts(line, lattice)
            .into_iter()
            .filter(is_kept)
            .map(|fact| Fact { span: moved[fact.span.start]..moved[fact.span.end], ..fact });
        Labelled { text, facts: facts.collect() }
    }

    fn write(self, part: char, text: &mut String) {
        let kept = match (self, part) {
            (Self::Adscript, SUBSCRIPT) => Some('ι'),
            (Self::Doric, 'η') => Some('α'),
            (Self::NoDiaeresis, DIAERESIS) => None,
            (Self::Unaccented, SUBSCRIPT | DIAERESIS) => Some(part),
            (Self::Unaccented | Self::Bare, _) if is_combining_mark(part) => None,
            _ => Some(part),
        };
        text.extend(kept);
    }
}

/// Whether `text` begins with an η that is not its word's last vowel.
fn is_inner_eta(text: &str) -> bool {
    let word =
        text[..text.floor_char_boundary(LONGEST_WORD_BYTES)].split(' ').next().unwrap_or_default();
    let mut letters = letters(word).filter(|letter| !letter.has(Marks::SUBSCRIPT));
    letters.next().is_some_and(|first| first.sound == Sound::Eta)
        && letters.any(|later| later.sound.is_vowel())
}

/// The line's facts, with the lengths and syllables that its spelling shows.
fn shown_facts(line: &Labelled, lattice: &mut Lattice) -> Vec<Fact> {
    let mut facts = line.facts.clone();
    lattice.for_each_window(&line.text.as_str().into(), None, |lattice| {
        let arcs = Vec::from_iter(lattice.arcs());
        for (index, arc) in arcs.iter().enumerate().filter(|(_, arc)| arc.form == Form::Plain) {
            let (span, ways) = (lattice.span(arc), Ways::of_length(arc.length));
            let is_sure = arcs.get(index + 1).is_none_or(|next| next.form != Form::Divided);
            let place = line.facts.binary_search_by_key(&span.start, |fact| fact.span.start);
            if let Some(fact) = place.ok().map(|at| &mut facts[at]).filter(|it| it.span == span) {
                (fact.ways, fact.is_syllable) = (fact.ways & ways, fact.is_syllable || is_sure);
            } else if is_sure && line.fact_in(&span).is_none() {
                facts.push(Fact { span, ways, is_syllable: true });
            }
        }
    });
    facts.sort_by_key(|fact| fact.span.start);
    facts
}
