//! One fork with what is known of its outcome, and the loss of a verdict on it.

use arsis_core::cost::STEPS_PER_NAT;
use arsis_core::lattice::{Arc, Lattice};
use arsis_core::model::{FEATURES, HEADS, Head, features};
use arsis_core::prosody::{Chance, Coda, Way, Ways};
use arsis_core::{Family, Length, Style, Weight};

use crate::silver::Labelled;

/// What the facts say of one fork.
#[derive(Clone, Copy, Debug)]
pub(super) struct Target {
    family: Family,
    coda: Coda,
    /// The length, if the network has no say in it.
    length: Option<Length>,
    /// The ways that the facts leave open.
    pub ways: Ways,
    /// Whether a joined or divided syllable is right.
    form: Option<bool>,
    /// Whether a hidden vowel has a label.
    attested: Option<bool>,
}

/// A fork as the network sees it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Example {
    pub features: [u32; FEATURES],
    pub style: Style,
    pub target: Target,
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
        let mut target = Self {
            family,
            coda: arc.coda,
            length,
            ways: own.map_or(Ways::ALL, |fact| fact.ways),
            form: fact.filter(|fact| is_weighed && fact.is_syllable).map(|_| own.is_some()),
            attested: (is_lexical && arc.length.is_none() && arc.is_hidden())
                .then_some(own.is_some()),
        };
        let possible = arc.coda.usual_ways(family) | arc.coda.usual_ways(Family::Dactylic);
        let possible = possible & Ways::of_length(arc.length);
        let is_open = arc.is_fork() || arc.basis.is_some();
        // Facts that exclude nothing teach nothing, and those that exclude everything are a rare licence.
        let is_telling =
            !(target.ways & possible).is_empty() && !(possible & !target.ways).is_empty();
        if !(is_open && is_telling) {
            target.ways = Ways::ALL;
        }
        let says_something =
            target.ways != Ways::ALL || target.form.is_some() || target.attested.is_some();
        (says_something && (arc.form.is_usual())).then_some(target)
    }

    /// The length that the network should give, if the facts settle it alone.
    pub fn sure_length(&self) -> Option<Length> {
        (self.ways & self.coda.usual_ways(self.family))
            .length()
            .filter(|_| self.length.is_none() && self.ways != Ways::ALL)
    }

    /// The negative log-likelihood of the facts, and its gradient at each head.
    ///
    /// A heavy syllable may not tell whether its vowel was long or its cluster split, so the
    /// likelihood is summed over the ways that the facts leave.
    pub fn loss(&self, heads: &[f32; HEADS]) -> (f32, [f32; HEADS]) {
        let (mut likelihood, mut gradient) = (1.0, [0.0; HEADS]);
        for (head, truth) in [(Head::Form(self.family), self.form), (Head::Attested, self.attested)]
        {
            if let Some(truth) = truth {
                let probability = sigmoid(heads[head.index()]);
                likelihood *= if truth { probability } else { 1.0 - probability };
                gradient[head.index()] = probability - f32::from(truth);
            }
        }
        if self.ways != Ways::ALL {
            let (long_head, heavy_head) = (Head::Long.index(), Head::Heavy(self.family).index());
            let long = self.length.map_or_else(
                || sigmoid(heads[long_head]),
                |length| f32::from(length == Length::Long),
            );
            let (mut total, mut toward_long, mut toward_heavy) = (1e-9, 0.0, 0.0);
            for way in Way::ALL.into_iter().filter(|&way| self.ways.contains(way)) {
                let (is_long, is_heavy) = (way.length == Length::Long, way.weight == Weight::Heavy);
                let chance = self.coda.chance_of_heavy(self.family, way.length);
                let heavy = sigmoid(match chance {
                    Chance::Learned => heads[heavy_head],
                    Chance::Fixed(odds) => f32::from(odds.0) / STEPS_PER_NAT,
                });
                let probability = (if is_long { long } else { 1.0 - long })
                    * (if is_heavy { heavy } else { 1.0 - heavy });
                total += probability;
                toward_long += probability * (f32::from(is_long) - long);
                toward_heavy += if chance == Chance::Learned {
                    probability * (f32::from(is_heavy) - heavy)
                } else {
                    0.0
                };
            }
            likelihood *= total;
            gradient[long_head] = -toward_long / total;
            gradient[heavy_head] = -toward_heavy / total;
        }
        (-libm::logf(likelihood.max(1e-9)), gradient)
    }
}

impl Example {
    pub fn new(lattice: &Lattice, arc: &Arc, style: &Style, target: Target) -> Self {
        Self { features: features(lattice, arc), style: *style, target }
    }
}

/// Kept short of 0 and 1, so that a confident error still has a gradient.
fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-logit.clamp(-14.0, 14.0)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        let heads = [0.3, -0.2, 0.9, -1.1, 0.4, 0.1, -0.6, 0.2];
        for (coda, weight) in [
            (Coda::StopLiquid, Weight::Heavy),
            (Coda::Hiatus, Weight::Light),
            (Coda::Open, Weight::Light),
        ] {
            let ways = Ways::of_weight(weight);
            let target = Target {
                family: Family::Iambic,
                coda,
                length: None,
                ways,
                form: Some(true),
                attested: Some(false),
            };
            let (_, gradient) = target.loss(&heads);
            for head in 0..HEADS {
                let at = |shift: f32| {
                    let mut moved = heads;
                    moved[head] += shift;
                    target.loss(&moved).0
                };
                let slope = (at(0.01) - at(-0.01)) / 0.02;
                assert!((slope - gradient[head]).abs() < 1e-3, "{coda:?}, head {head}");
            }
        }
    }
}
