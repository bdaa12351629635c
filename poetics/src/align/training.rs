//! Trains the network on aligned lines, with the optimiser of the Greek model.

use arsis_gradient::Optimiser;
use arsis_text::{Error, Result};
use fastrand::Rng;

use super::collation::Collation;
use super::hash::network::{Network, symbols};
use super::hash::{self, Hasher};
use super::pair::{Pair, Relation};

/// The least score of a pair that is learned from.
const SURE: f32 = 0.9;
/// The fewest pairs that are worth training on.
const FEWEST: usize = 8;
/// The chance that a letter is dropped, and the same that it is changed.
const NOISE: f32 = 0.03;
/// The chance that two examples are cut and crossed, which makes a line that no witness has.
const CROSSOVER_RATE: f32 = 0.5;

/// The size of a hasher and the length of its training.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Training {
    /// The units of each recurrent layer, up to [`Training::MAX_WIDTH`].
    pub width: usize,
    /// How many batches it learns from, up to [`Training::MAX_STEPS`].
    pub steps: usize,
    /// Decides the first weights and the batches.
    pub seed: u64,
}

impl Default for Training {
    fn default() -> Self {
        Self { width: 96, steps: 3000, seed: 0 }
    }
}

type Example = [Vec<u8>; 2];

impl Training {
    /// The widest layer.
    pub const MAX_WIDTH: usize = hash::MAX_WIDTH;
    /// The longest training.
    pub const MAX_STEPS: usize = 1_000_000;

    /// Learns from the pairs that an editor has accepted, and from the surest of the others.
    /// After each step it asks `goes_on`, and stops early if that says no.
    ///
    /// # Errors
    /// If the settings are out of range, or there are too few such pairs.
    pub fn run(self, collation: &Collation, mut goes_on: impl FnMut() -> bool) -> Result<Hasher> {
        let refuse = |problem: String| Err(Error::in_file("training", problem));
        if !(1..=Self::MAX_WIDTH).contains(&self.width)
            || !(1..=Self::MAX_STEPS).contains(&self.steps)
        {
            let (width, steps) = (Self::MAX_WIDTH, Self::MAX_STEPS);
            return refuse(format!(
                "the width must be from 1 to {width}, and the steps from 1 to {steps}"
            ));
        }
        let is_sure = |pair: &Pair| {
            pair.is_accepted || (pair.score >= SURE && pair.relation != Relation::Split)
        };
        let examples: Vec<Example> = (collation.pairs().filter(|(_, pair)| is_sure(pair)))
            .map(|(two, pair)| collation.verses(two, pair.verses).map(|it| symbols(&it.skeleton)))
            .collect();
        if examples.len() < FEWEST {
            return refuse(format!(
                "it needs {FEWEST} sure or accepted pairs, and has {}",
                examples.len()
            ));
        }

        let mut rng = Rng::with_seed(self.seed);
        let mut network = Network::random(self.width, &mut rng);
        let mut moments = vec![(0.0, 0.0); network.values_mut().count()];
        let optimiser = Optimiser { batch: 64, dense_rate: 0.006, ..Optimiser::default() };
        for step in optimiser.steps(self.steps * optimiser.batch, 0.0..1.0, &mut rng) {
            let (own, variants): (Vec<_>, Vec<_>) =
                (0..optimiser.batch).map(|_| draw(&examples, &mut rng).into()).unzip();
            let (_, mut gradients) = network.gradients(&[own, variants].concat());
            let weights = network.values_mut().zip(gradients.values_mut()).zip(&mut moments);
            for ((weight, gradient), (mean, variance)) in weights {
                // Adam's guard against zero is set for gradients that are summed, not averaged.
                step.move_weight(weight, mean, variance, *gradient * optimiser.batch as f32);
            }
            if !goes_on() {
                break;
            }
        }
        Ok(Hasher::new(&network.encoder))
    }
}

/// A line and its variant, made a little different each time so that neither is learned by heart.
fn draw(examples: &[Example], rng: &mut Rng) -> Example {
    let [first, second] = [(); 2].map(|()| &examples[rng.usize(..examples.len())]);
    let cut = if rng.f32() < CROSSOVER_RATE { rng.f32() } else { 1.0 };
    let sides = if rng.bool() { [0, 1] } else { [1, 0] };
    sides.map(|side| {
        let (head, tail) = (&first[side], &second[side]);
        let at = |line: &[u8]| (cut * line.len() as f32).ceil() as usize;
        let mut line = [&head[..at(head)], &tail[at(tail)..]].concat();
        let mut is_first = true;
        line.retain_mut(|symbol| {
            let luck = rng.f32();
            if luck < NOISE {
                *symbol = tail[rng.usize(..tail.len())];
            }
            std::mem::take(&mut is_first) || luck < 1.0 - NOISE
        });
        line
    })
}
