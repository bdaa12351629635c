//! The n-gram models of the weights of song, one for each dialect.

use arsis_core::model::RHYTHM_STATES;
use arsis_core::scan::next_rhythm;
use arsis_core::{Cost, DIALECTS, Detail, Family, Kind, Layout, Model, Scanner, Scratch, Weight};
use rayon::prelude::*;

use crate::Dataset;
use crate::dataset::Specimen;
use crate::recipe::Role;

/// For each dialect and context, the costs of a light syllable, a heavy one and the line's last.
pub(super) type Rhythms = [[[Cost; 3]; RHYTHM_STATES]; DIALECTS];

/// The counts that each context starts with.
const PRIOR: [u32; 3] = [14, 14, 2];

/// Rhythms that prefer neither weight.
pub(super) const FLAT: Rhythms = [[costs(PRIOR); RHYTHM_STATES]; DIALECTS];

/// The rhythms of the dataset's song. Little of drama's is scanned, so `model`, whose own rhythms
/// are flat, reads the rest.
pub(super) fn learn(dataset: &Dataset, model: Model) -> Rhythms {
    let scanner = Scanner::new(model)
        .with_detail(Detail::Weights)
        .with_layout(Layout::Lines)
        .with_responsion(false);
    let mut counts = [[PRIOR; RHYTHM_STATES]; DIALECTS];
    for collection in &dataset.collections {
        let songs = collection.specimens.par_iter().filter(|line| line.family == Family::Lyric);
        let read = songs.map_init(boxed_scratch, |scratch, line| {
            Some((line.dialect, weights(line, collection.role, &scanner, scratch)?))
        });
        for (dialect, weights) in read.flatten().collect::<Vec<_>>() {
            let (counts, mut state) = (&mut counts[dialect as usize], 0);
            for weight in weights {
                counts[usize::from(state)][weight as usize] += 1;
                state = next_rhythm(state, weight);
            }
            counts[usize::from(state)][2] += 1;
        }
    }
    counts.map(|counts| counts.map(costs))
}

/// The weights of all syllables but the last, if the line is song.
fn weights(
    line: &Specimen,
    role: Role,
    scanner: &Scanner,
    scratch: &mut Scratch,
) -> Option<Vec<Weight>> {
    if role == Role::Scansion {
        return Some(line.labelled.facts.iter().filter_map(|fact| fact.ways.weight()).collect());
    }
    let scansion = scanner.scan(line.labelled.text.as_str(), scratch);
    let is_song = scansion.kind() == Kind::Lyric;
    let mut weights: Vec<Weight> = scansion.syllables().map(|syllable| syllable.weight).collect();
    (weights.pop().is_some() && is_song).then_some(weights)
}

const fn costs([light, heavy, last]: [u32; 3]) -> [Cost; 3] {
    let all = light + heavy + last;
    [Cost::of_share(light, all), Cost::of_share(heavy, all), Cost::of_share(last, all)]
}

/// Rayon recurses, so this must be in none of its stack frames.
#[inline(never)]
fn boxed_scratch() -> Box<Scratch> {
    Box::default()
}
