//! Where verse divides what looks like a diphthong.

use arsis_core::lattice::{Form, Lattice};
use arsis_core::prosody::Diaereses;
use rayon::prelude::*;

use super::respell::Respelling;
use crate::Dataset;
use crate::recipe::Role;
use crate::silver::{EVERY_DIAERESIS, Labelled};

/// The set of the places where the verse of the dataset has a diaeresis, printed or only scanned.
pub(super) fn table(dataset: &Dataset) -> Vec<u8> {
    let is_verse = |role| matches!(role, Role::Scansion | Role::Verse);
    let verse = dataset.collections.par_iter().filter(|collection| is_verse(collection.role));
    let lines = verse.flat_map(|collection| &collection.specimens);
    let bits = lines.map_init(Lattice::new, |lattice, line| bits_of(&line.labelled, lattice));
    let mut table = vec![0; Diaereses::BYTES];
    for bit in bits.flatten_iter().collect::<Vec<_>>() {
        table[bit / 8] |= 1 << (bit % 8);
    }
    table
}

fn bits_of(line: &Labelled, lattice: &mut Lattice) -> Vec<usize> {
    let line = Respelling::NoDiaeresis.apply(line, lattice);
    lattice.read(&line.text.as_str().into(), Some(EVERY_DIAERESIS));
    let halves = lattice.arcs().filter(|arc| arc.form == Form::Undotted);
    halves
        .filter(|arc| {
            let span = lattice.span(arc);
            line.fact_in(&span).is_some_and(|fact| fact.is_syllable && fact.span == span)
        })
        .map(|arc| lattice.diaeresis_bit(&arc))
        .collect()
}
