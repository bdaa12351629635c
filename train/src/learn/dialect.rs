//! The naive Bayes table that tells dialects apart.

use arsis_core::DIALECTS;
use arsis_core::lattice::Lattice;
use arsis_core::model::{for_each_dialect_feature, row_of};

use crate::Dataset;
use crate::recipe::Role;

/// Few rows, so that the table cannot learn the training texts by heart.
const ROWS: usize = 4096;
/// How many words' worth of the other dialects' habits each dialect is lent.
const SMOOTHING: f32 = 4000.0;

/// For each row, its log-likelihood in each dialect against their mean, in sixteenths of a nat.
pub(super) fn table(dataset: &Dataset) -> Vec<[i8; DIALECTS]> {
    let mut counts = vec![[0.0f32; DIALECTS]; ROWS];
    let mut lattice = Lattice::new();
    let texts = dataset
        .collections
        .iter()
        .filter(|collection| !matches!(collection.role, Role::Words | Role::ClosedSyllables));
    for line in texts.flat_map(|collection| &collection.specimens) {
        lattice.read(&line.labelled.text.as_str().into(), None);
        for_each_dialect_feature(&lattice, |features| {
            features
                .into_iter()
                .for_each(|it| counts[row_of(it, ROWS)][line.dialect as usize] += 1.0);
        });
    }
    let totals: [f32; DIALECTS] =
        std::array::from_fn(|dialect| counts.iter().map(|row| row[dialect]).sum());
    let entries = |row: &[f32; DIALECTS]| {
        let shares = std::array::from_fn::<_, DIALECTS, _>(|dialect| {
            (row[dialect] + 0.5) / (totals[dialect] + 0.5 * ROWS as f32)
        });
        let mean = shares.iter().sum::<f32>() / DIALECTS as f32;
        std::array::from_fn(|dialect| {
            // A dialect with no text must never be chosen.
            let lent = if totals[dialect] > 0.0 { SMOOTHING * mean } else { 0.0 };
            (16.0 * libm::logf((row[dialect] + lent) / (totals[dialect] + SMOOTHING) / mean))
                .round() as i8
        })
    };
    counts.iter().map(entries).collect()
}
