//! What is known of a fork's outcome, and the loss of a verdict on it.

use arsis_core::cost::STEPS_PER_NAT;
use arsis_core::model::{HEADS, Head};
use arsis_core::prosody::Coda;
use arsis_core::{Chance, Family, Length, Way, Ways, Weight};
use bytemuck::NoUninit;

/// A fact that may be missing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, NoUninit)]
#[repr(u8)]
pub enum Truth {
    /// It is false.
    No,
    /// It is true.
    Yes,
    /// The labels do not say.
    Unknown,
}

impl From<Option<bool>> for Truth {
    fn from(fact: Option<bool>) -> Self {
        fact.map_or(Self::Unknown, |fact| if fact { Self::Yes } else { Self::No })
    }
}

/// What the facts say of one fork, in plain bytes that can be sent to a device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, NoUninit)]
#[repr(C)]
pub struct Target {
    /// The odds of a heavy syllable after a short and a long vowel, where they are not learned.
    heavy_odds: [i16; 2],
    is_heavy_learned: [bool; 2],
    /// For each of [`Way::ALL`], whether the facts leave it open.
    ways: [bool; 4],
    /// The length, if the network has no say in it.
    is_long: Truth,
    /// Whether a joined or divided syllable is right.
    form: Truth,
    /// Whether a hidden vowel has a label.
    attested: Truth,
    heavy_head: u8,
    form_head: u8,
    padding: u8,
}

impl Target {
    /// A fork with this `coda` and, if the network has no say in it, this `length`, which the facts
    /// confine to `ways`.
    pub fn new(family: Family, coda: Coda, length: Option<Length>, ways: Ways) -> Self {
        let chances =
            [Length::Short, Length::Long].map(|length| coda.chance_of_heavy(family, length));
        Self {
            heavy_odds: chances.map(|chance| match chance {
                Chance::Learned => 0,
                Chance::Fixed(odds) => odds.0,
            }),
            is_heavy_learned: chances.map(|chance| chance == Chance::Learned),
            ways: Way::ALL.map(|way| ways.contains(way)),
            is_long: length.map(|length| length == Length::Long).into(),
            form: Truth::Unknown,
            attested: Truth::Unknown,
            heavy_head: Head::Heavy(family).index() as u8,
            form_head: Head::Form(family).index() as u8,
            padding: 0,
        }
    }

    /// Adds whether a joined or divided syllable is right, and whether a hidden vowel has a label.
    pub fn with_facts(self, form: Option<bool>, attested: Option<bool>) -> Self {
        Self { form: form.into(), attested: attested.into(), ..self }
    }

    /// The negative log-likelihood of the facts, and its gradient at each head.
    ///
    /// A heavy syllable may not tell whether its vowel was long or its cluster split, so the
    /// likelihood is summed over the ways that the facts leave.
    #[inline(always)]
    pub fn loss(&self, heads: &[f32; HEADS]) -> (f32, [f32; HEADS]) {
        let (mut likelihood, mut gradients) = (1.0, [0.0; HEADS]);
        let facts = [(self.form_head.into(), self.form), (Head::Attested.index(), self.attested)];
        for (head, truth) in facts {
            if truth != Truth::Unknown {
                let (probability, is_so) = (sigmoid(heads[head]), truth == Truth::Yes);
                likelihood *= if is_so { probability } else { 1.0 - probability };
                gradients[head] = probability - f32::from(is_so);
            }
        }
        if self.ways != [true; 4] {
            let (long_head, heavy_head) = (Head::Long.index(), usize::from(self.heavy_head));
            let long = match self.is_long {
                Truth::Unknown => sigmoid(heads[long_head]),
                known => f32::from(known == Truth::Yes),
            };
            let (mut total, mut toward_long, mut toward_heavy) = (1e-9, 0.0, 0.0);
            for (way, _) in Way::ALL.into_iter().zip(self.ways).filter(|&(_, is_open)| is_open) {
                let (is_long, is_heavy) = (way.length == Length::Long, way.weight == Weight::Heavy);
                let is_learned = self.is_heavy_learned[usize::from(is_long)];
                let fixed = f32::from(self.heavy_odds[usize::from(is_long)]) / STEPS_PER_NAT;
                let heavy = sigmoid(if is_learned { heads[heavy_head] } else { fixed });
                let probability = (if is_long { long } else { 1.0 - long })
                    * (if is_heavy { heavy } else { 1.0 - heavy });
                total += probability;
                toward_long += probability * (f32::from(is_long) - long);
                if is_learned {
                    toward_heavy += probability * (f32::from(is_heavy) - heavy);
                }
            }
            likelihood *= total;
            gradients[long_head] = -toward_long / total;
            gradients[heavy_head] = -toward_heavy / total;
        }
        (-libm::logf(likelihood.max(1e-9)), gradients)
    }
}

/// Kept short of 0 and 1, so that a confident error still has a gradient.
#[inline(always)]
fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-logit.clamp(-14.0, 14.0)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gradients_agree_with_finite_differences() {
        let heads = [0.3, -0.2, 0.9, -1.1, 0.4, 0.1, -0.6, 0.2];
        for (coda, weight) in [
            (Coda::StopLiquid, Weight::Heavy),
            (Coda::Hiatus, Weight::Light),
            (Coda::Open, Weight::Light),
        ] {
            let target = Target::new(Family::Iambic, coda, None, Ways::of_weight(weight))
                .with_facts(Some(true), Some(false));
            for (head, gradient) in target.loss(&heads).1.into_iter().enumerate() {
                let at = |shift: f32| {
                    let mut moved = heads;
                    moved[head] += shift;
                    target.loss(&moved).0
                };
                let found = (at(0.01) - at(-0.01)) / 0.02;
                assert!((found - gradient).abs() < 1e-3, "{coda:?}, head {head}");
            }
        }
    }
}
