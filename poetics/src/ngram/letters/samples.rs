//! Telling a language by its distance from a sample.

use std::collections::BTreeMap;

use super::transitions::Transitions;

/// A sample of each of some languages. One paragraph will do.
#[derive(Clone, Debug, Default)]
pub struct Samples(BTreeMap<String, Transitions>);

/// How near a text is to a language.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Likeness<'a> {
    /// The name of the sample.
    pub language: &'a str,
    /// The [distance](Transitions::distance) from it.
    pub distance: f64,
}

impl Samples {
    /// Adds to the sample of a language.
    pub fn add(&mut self, language: &str, sample: Transitions) {
        self.0.entry(language.into()).or_default().merge(&sample);
    }

    /// The languages, the nearest first. There are none if the text shares no pair with any sample.
    pub fn ranked(&self, text: &Transitions) -> Vec<Likeness<'_>> {
        let likenesses = self.0.iter().filter_map(|(language, sample)| {
            Some(Likeness { language, distance: text.distance(sample)? })
        });
        let mut ranked = Vec::from_iter(likenesses);
        ranked.sort_by(|one, other| one.distance.total_cmp(&other.distance));
        if ranked.first().is_some_and(|nearest| nearest.distance < 2.0) { ranked } else { vec![] }
    }
}
