//! How likely each analysis of a form is, before its context is seen.

use super::lemmas::Lemmas;
use super::tables::{Analysis, Attestation, Dialect, Record};
use super::tag::Tag;

/// The occurrences that are shared among all analyses, for those the corpus happens to lack.
const UNSEEN: f32 = 0.4;

/// For each analysis of `record`, about how often it occurs.
pub fn weigh(record: &Record, lemmas: &Lemmas) -> Vec<f32> {
    let priors: Vec<f32> = record.analyses.iter().map(|it| prior(it, lemmas)).collect();
    let mut weights = vec![0.0; priors.len()];
    let mut share = |count: f32, fit: &dyn Fn(&Analysis) -> f32| {
        let claims = || record.analyses.iter().zip(&priors).map(|(it, prior)| fit(it) * prior);
        let total: f32 = claims().sum();
        for (weight, claim) in weights.iter_mut().zip(claims()) {
            *weight += count * claim / total;
        }
    };
    share(UNSEEN, &|_| 1.0);
    for attestation in &record.attestations {
        share(attestation.count, &|analysis| fit(analysis, attestation));
    }
    weights
}

/// The corpus is tagged by machine and has its own lemmas, so a misfit is only unlikely.
fn fit(analysis: &Analysis, attestation: &Attestation) -> f32 {
    let of_tag = if analysis.tag.allows(attestation.tag) { 1.0 } else { 1e-3 };
    of_tag * if analysis.lemma == attestation.lemma { 1.0 } else { 1e-2 }
}

fn prior(analysis: &Analysis, lemmas: &Lemmas) -> f32 {
    let tag = analysis.tag;
    let of_dialect = match analysis.dialect {
        Dialect::Common => 1.0,
        Dialect::Ionic => 0.1,
        Dialect::Doric => 0.02,
    };
    let rarities = [
        (tag.has(Tag::DUAL), 0.02),
        (tag.only(Tag::CASE) == Tag::VOCATIVE, 0.1),
        (tag.has(Tag::IMPERATIVE | Tag::OPTATIVE), 0.3),
        (analysis.is_later_homonym, 0.1),
    ];
    let of_rarity: f32 = rarities.iter().filter(|it| it.0).map(|it| it.1).product();
    of_dialect * of_rarity * (1.0 + lemmas.count(analysis.lemma)).sqrt()
}
