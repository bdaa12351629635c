//! One fork with what is known of its outcome.

use arsis_core::lattice::{Arc, Lattice};
use arsis_core::model::{FEATURES, WordClasses, features};
use arsis_core::{Chance, Family, Length, Style, Ways};
use arsis_gradient::Sample;

use crate::silver::Labelled;

/// What the facts say of one fork.
#[derive(Clone, Copy, Debug)]
pub(super) struct Target {
    facts: arsis_gradient::Target,
    /// The length that the network should give, if the facts settle it alone.
    pub sure_length: Option<Length>,
}

/// A fork to learn from.
#[derive(Clone, Copy, Debug)]
pub struct Example {
    pub(super) features: [u32; FEATURES],
    pub(super) style: Style,
    pub(super) target: Target,
}

impl Target {
    /// What `line` says of the fork at `arc`, if anything. `is_lexical` tells that its labels come
    /// from dictionaries, whose silence on a hidden vowel is itself a fact.
    pub fn of(
        lattice: &Lattice,
        arc: &Arc,
        line: &Labelled,
        family: Family,
        is_lexical: bool,
    ) -> Option<Self> {
        let span = lattice.span(arc);
        let fact = line.fact_in(&span);
        let own = fact.filter(|fact| fact.span == span);
        let is_weighed = arc.form.chance(family) == Chance::Learned;
        let length = arc.length.filter(|_| arc.basis.is_none());
        let ways = own.map_or(Ways::ALL, |fact| fact.ways);
        let form = fact.filter(|fact| is_weighed && fact.is_syllable).map(|_| own.is_some());
        let attested =
            (is_lexical && arc.length.is_none() && lattice.is_hidden(arc)).then_some(own.is_some());
        let possible = arc.coda.usual_ways(family) | arc.coda.usual_ways(Family::Dactylic);
        let possible = possible & Ways::of_length(arc.length);
        let is_open = lattice.is_fork(arc) || arc.basis.is_some();
        // Facts that exclude nothing teach nothing, and those that exclude everything are a rare licence.
        let is_telling = !(ways & possible).is_empty() && !(possible & !ways).is_empty();
        let ways = if is_open && is_telling { ways } else { Ways::ALL };
        let says_something = ways != Ways::ALL || form.is_some() || attested.is_some();
        (says_something && arc.form.is_usual()).then(|| Self {
            facts: arsis_gradient::Target::new(family, arc.coda, length, ways)
                .with_facts(form, attested),
            sure_length: (ways & arc.coda.usual_ways(family))
                .length()
                .filter(|_| length.is_none() && ways != Ways::ALL),
        })
    }
}

impl Example {
    pub(super) fn new(
        lattice: &Lattice,
        arc: &Arc,
        classes: WordClasses,
        style: &Style,
        target: Target,
    ) -> Self {
        Self { features: features(lattice, arc, classes), style: *style, target }
    }

    /// What a trainer needs of it.
    #[inline(always)]
    pub fn sample(&self) -> Sample {
        Sample::new(self.features, self.style.inputs(), self.target.facts)
    }
}
