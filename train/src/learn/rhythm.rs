//! The n-gram model of the weights of song.

use arsis_core::model::RHYTHM_STATES;
use arsis_core::scan::next_rhythm;
use arsis_core::{Cost, Family};

use crate::Dataset;
use crate::recipe::Role;

/// The counts that each context starts with: light, heavy and last syllables.
const PRIOR: [u32; 3] = [14, 14, 2];

/// For each context, the costs of a light syllable, a heavy one and the line's last.
pub(super) fn table(dataset: &Dataset) -> [[Cost; 3]; RHYTHM_STATES] {
    let mut counts = [PRIOR; RHYTHM_STATES];
    let scanned = dataset.collections.iter().filter(|collection| collection.role == Role::Scansion);
    for line in scanned
        .flat_map(|collection| &collection.specimens)
        .filter(|line| line.family == Family::Lyric)
    {
        let mut state = 0;
        for weight in line.labelled.facts.iter().filter_map(|fact| fact.ways.weight()) {
            counts[usize::from(state)][weight as usize] += 1;
            state = next_rhythm(state, weight);
        }
        counts[usize::from(state)][2] += 1;
    }
    counts.map(|counts| counts.map(|count| Cost::of_share(count, counts.iter().sum())))
}
