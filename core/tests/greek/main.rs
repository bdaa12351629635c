//! The core as its callers use it, on short passages.

mod cases;
mod lengths;
mod licences;
mod metres;
mod model;
mod properties;
mod prose;
mod spellings;
mod syllables;
mod verses;

use arsis_core::{Choice, Detail, Layout, Model, Scanner, Scratch, Status, Syllable, Verse};

const WRATH: &str = "μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος";

/// A scansion that owns all it tells.
#[derive(Clone, Debug, PartialEq)]
struct Read {
    metre: String,
    status: Status,
    confidence: Option<f32>,
    syllables: Vec<Syllable>,
}

impl Read {
    fn by<'a>(scanner: Scanner, verse: impl Into<Verse<'a>>) -> Self {
        let mut scratch = Scratch::new();
        let scansion = scanner.scan(verse.into(), &mut scratch);
        Self {
            metre: scansion.kind().name().into(),
            status: scansion.status(),
            confidence: scansion.confidence(),
            syllables: scansion.collect(),
        }
    }

    /// The weights, with `x` for the last.
    fn pattern(&self) -> String {
        let weights = self.syllables.iter().map(|syllable| syllable.weight.letter());
        weights.take(self.syllables.len().saturating_sub(1)).chain(['x']).collect()
    }
}

fn scanner(metre: &str) -> Scanner<'static> {
    let choice = Choice::named(metre).unwrap();
    Scanner::new(Model::embedded())
        .with_metre(choice)
        .with_detail(Detail::Certainty)
        .with_layout(Layout::Lines)
}

fn read<'a>(metre: &str, verse: impl Into<Verse<'a>>) -> Read {
    Read::by(scanner(metre), verse)
}
