//! Syllable boundaries and weights, letter by letter.

use std::ops::Range;

use arsis_core::Weight;
use arsis_core::letters::letters;
use arsis_corpus::Reading;
use arsis_corpus::scanned::Bracketed;

use super::{Share, scan_lines};

/// How well the gold's syllables were found.
#[derive(Clone, Debug, Default)]
pub struct SyllableScore {
    /// Twice the boundaries that both sides have, out of all boundaries on either.
    pub boundary_f1: Share,
    /// The shared boundaries within the line at which the weights agree.
    pub weights: Share,
    /// Each line with a mistake: the gold, and what was found.
    pub errors: Vec<String>,
}

/// For each syllable, the offset of its last letter, and its weight.
fn endings(
    text: &str,
    syllables: impl Iterator<Item = (Range<usize>, Weight)>,
) -> Vec<(usize, Weight)> {
    let starts: Vec<usize> = letters(text)
        .filter(|letter| !letter.span().is_empty())
        .map(|letter| letter.start)
        .collect();
    syllables
        .filter_map(|(span, weight)| {
            let last = *starts[..starts.partition_point(|&start| start < span.end)].last()?;
            span.contains(&last).then_some((last, weight))
        })
        .collect()
}

impl SyllableScore {
    /// Scores a model on the gold lines of one more poem.
    pub fn add(&mut self, reading: &Reading, gold: &[Bracketed]) {
        scan_lines(reading, gold.iter().map(|line| line.text.as_str()), |index, scanned| {
            let line = &gold[index];
            let syllables: Vec<_> =
                scanned.syllables().map(|syllable| (syllable.span, syllable.weight)).collect();
            let found = endings(&line.text, syllables.iter().cloned());
            let wanted = endings(
                &line.text,
                line.syllables.iter().map(|syllable| (syllable.span.clone(), syllable.weight)),
            );
            self.boundary_f1.whole += found.len() + wanted.len();
            for (place, &(letter, weight)) in wanted.iter().enumerate() {
                if let Ok(shared) = found.binary_search_by_key(&letter, |&(other, _)| other) {
                    self.boundary_f1.part += 2;
                    if place + 1 < wanted.len() {
                        self.weights.add(weight == found[shared].1);
                    }
                }
            }
            if found.split_last().map(|(_, rest)| rest) != wanted.split_last().map(|(_, rest)| rest)
            {
                let mut error = format!("{line}\t");
                arsis_corpus::scanned::write_brackets(
                    &line.text,
                    syllables.into_iter(),
                    &mut error,
                );
                self.errors.push(error);
            }
        });
    }
}
