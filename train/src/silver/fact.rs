//! What is known of a line's syllables, whichever way it came to be known.

use std::ops::Range;

use arsis_core::Ways;
use arsis_core::lattice::Lattice;
use arsis_core::letters::letters;
use arsis_core::prosody::Diaereses;
use arsis_corpus::marked::Marked;

/// Makes a lattice offer to divide every diphthong in ι, since a source may have done so.
pub(crate) const EVERY_DIAERESIS: Diaereses = Diaereses(&[u8::MAX; Diaereses::BYTES]);

/// Something known about one vowel or diphthong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fact {
    /// Where its letters stand.
    pub span: Range<usize>,
    /// The ways in which it may have been spoken.
    pub ways: Ways,
    /// Whether these letters are known to be the vowel of exactly one syllable.
    pub is_syllable: bool,
}

/// A line with facts about it, in the order of the text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Labelled {
    /// The line.
    pub text: String,
    /// The facts, which do not overlap.
    pub facts: Vec<Fact>,
}

impl Labelled {
    /// The first fact that overlaps `span`.
    pub fn fact_in(&self, span: &Range<usize>) -> Option<&Fact> {
        let index = self.facts.partition_point(|fact| fact.span.end <= span.start);
        self.facts.get(index).filter(|fact| fact.span.start < span.end)
    }

    /// Drops the facts about all vowels but those whose length a cluster hides.
    pub(crate) fn keep_hidden_vowels(&mut self, lattice: &mut Lattice) {
        let mut hidden = Vec::new();
        lattice.for_each_window(&self.text.as_str().into(), None, |lattice| {
            let arcs = lattice.arcs().filter(|arc| lattice.is_hidden(arc));
            hidden.extend(arcs.filter_map(|arc| self.fact_in(&lattice.span(&arc))).cloned());
        });
        hidden.dedup();
        self.facts = hidden;
    }
}

impl From<Marked> for Labelled {
    fn from(marked: Marked) -> Self {
        let written = letters(marked.text.as_str()).filter(|letter| !letter.span().is_empty());
        let facts = written.filter_map(|letter| {
            let ways = Ways::of_length(Some(marked.length_at(letter.end)?));
            Some(Fact { span: letter.span(), ways, is_syllable: false })
        });
        Self { facts: facts.collect(), text: marked.text }
    }
}
