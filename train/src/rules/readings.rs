//! The things that a form can be, and how likely each is before its context is seen.

use super::dialects::Dialects;
use super::lemmas::{Lemma, Lemmas};
use super::lengths::Lengths;
use super::tables::{Analysis, Attestation, Record};
use super::tag::Tag;

/// The occurrences that are shared among all readings, for those the corpus happens to lack.
const UNSEEN: f32 = 0.4;
/// How often a dual is meant, against another number.
const DUAL: f32 = 0.02;

/// One thing that a form can be.
#[derive(Clone, Copy, Debug)]
pub struct Reading {
    pub lemma: Lemma,
    pub tag: Tag,
    pub dialects: Dialects,
    /// The marks of Morpheus, if the reading is one of its analyses.
    pub morpheus: Option<Lengths>,
    /// Those of a correction.
    pub corrected: Lengths,
    /// About how often it occurs.
    pub weight: f32,
    /// What the evidence comes to, once it has been weighed.
    pub lengths: Lengths,
}

impl Reading {
    pub fn new(lemma: Lemma, tag: Tag, dialects: Dialects, lemmas: &Lemmas) -> Self {
        let rarities = [
            (tag.has(Tag::DUAL), DUAL),
            (tag.only(Tag::CASE) == Tag::VOCATIVE, 0.1),
            (tag.has(Tag::IMPERATIVE | Tag::OPTATIVE), 0.3),
            (!dialects.overlaps(Dialects::ATTIC), 0.1),
            (dialects == Dialects::DORIC, 0.2),
        ];
        let rarity: f32 = rarities.iter().filter(|it| it.0).map(|it| it.1).product();
        let weight = rarity * (1.0 + lemmas.count(lemma)).sqrt();
        let (corrected, lengths) = Default::default();
        Self { lemma, tag, dialects, morpheus: None, corrected, weight, lengths }
    }

    /// Whether the analysis is of the same place in a paradigm, whatever its lemma.
    pub fn fits(&self, analysis: &Analysis) -> bool {
        self.tag.allows(analysis.tag) && self.dialects.overlaps(analysis.dialects)
    }

    /// About how often it occurs in a text of these dialects.
    pub fn weight_in(&self, text: Dialects) -> f32 {
        self.weight * self.dialects.plausibility(text)
    }
}

/// The analyses of Morpheus, and those that it lacks from Wiktionary and then the tagged corpus.
/// A form with none is a headword.
pub fn readings(record: &Record, lemmas: &Lemmas) -> Vec<Reading> {
    let new = |it: &Analysis| Reading::new(it.lemma, it.tag, it.dialects, lemmas);
    let mut readings = Vec::with_capacity(record.morpheus.len());
    for analysis in &record.morpheus {
        let reading = new(analysis);
        let weight = reading.weight * if analysis.is_later_homonym { 0.1 } else { 1.0 };
        readings.push(Reading { morpheus: Some(analysis.marks), weight, ..reading });
    }
    for cell in &record.wiktionary {
        // Morpheus may have the same word under another lemma: εἶδον for ὁράω.
        let is_same =
            |it: &Reading| it.fits(cell) && (it.lemma == cell.lemma || it.morpheus.is_some());
        if !readings.iter().any(is_same) {
            readings.push(new(cell));
        }
    }
    // The corpus is tagged by machine, so it is believed only where it has another word.
    let known = readings.len();
    for &Attestation { lemma, tag, .. } in &record.attestations {
        let tags = || record.attestations.iter().filter(|it| it.lemma == lemma).map(|it| it.tag);
        let is_same = |it: &Reading| it.lemma == lemma || tags().any(|tag| it.tag.allows(tag));
        if !readings[..known].iter().any(is_same) {
            readings.push(Reading::new(lemma, tag, Dialects::ALL, lemmas));
        }
    }
    if readings.is_empty() {
        let lemma = lemmas.get(&record.spelling.signs);
        readings.extend(lemma.map(|lemma| Reading::new(lemma, Tag::ANY, Dialects::ALL, lemmas)));
    }
    share_occurrences(&mut readings, &record.attestations, lemmas);
    readings
}

/// Turns the readings' prior weights into counts.
fn share_occurrences(readings: &mut [Reading], attestations: &[Attestation], lemmas: &Lemmas) {
    let shares = |count: f32, fit: &dyn Fn(&Reading) -> f32| -> Vec<f32> {
        let claims = || readings.iter().map(|it| fit(it) * it.weight);
        let total: f32 = claims().sum();
        claims().map(|claim| count * claim / total).collect()
    };
    let mut counts = shares(UNSEEN, &|_| 1.0);
    // A dual that the corpus lacks stays unlikely, even if its only rivals are rare too.
    let duals = counts.iter_mut().zip(&*readings).filter(|it| it.1.tag.has(Tag::DUAL));
    duals.for_each(|(count, _)| *count *= DUAL);
    for attestation in attestations {
        let shares =
            shares(attestation.count, &|reading| fit(reading, attestation, attestations, lemmas));
        counts.iter_mut().zip(shares).for_each(|(count, share)| *count += share);
    }
    readings.iter_mut().zip(counts).for_each(|(reading, count)| reading.weight = count);
}

/// The corpus is tagged by machine and has its own lemmas, so a misfit is only unlikely. It is more
/// so if the corpus uses the reading's lemma for this form: what it files under ἀγαθός is not the
/// noun ἄριστον.
fn fit(reading: &Reading, attestation: &Attestation, all: &[Attestation], lemmas: &Lemmas) -> f32 {
    let misfit = if reading.tag.has(Tag::DUAL) { DUAL * 1e-3 } else { 1e-3 };
    let of_tag = if reading.tag.allows(attestation.tag) { 1.0 } else { misfit };
    // The corpus files παριέναι, like every form of εἶμι, under a verb in -έρχομαι.
    let is_suppletive = lemmas.spelling(attestation.lemma).ends_with("ερχομαι")
        && lemmas.spelling(reading.lemma).ends_with("ειμι");
    let of_lemma = match reading.lemma {
        lemma if lemma == attestation.lemma || is_suppletive => 1.0,
        lemma if all.iter().any(|other| other.lemma == lemma) => 1e-4,
        _ => 1e-2,
    };
    of_tag * of_lemma
}
