//! From a dataset to model files. The same recipe and data give the same bytes, whatever the
//! [`Trainer`], the number of threads, or the stops on the way.

mod checkpoint;
mod classes;
mod cpu;
mod diaeresis;
mod dialect;
mod example;
mod network;
mod quantise;
mod respell;
mod rhythm;
mod sampler;

use std::time::{Duration, Instant};

use arsis_core::Model;
use arsis_core::model::WIDTH;
use arsis_corpus::Result;
use arsis_gradient::{LOSS_UNIT, Step};
use fastrand::Rng;
use rayon::prelude::*;
use xxhash_rust::xxh3::Xxh3;

pub use self::checkpoint::Checkpoint;
pub use self::cpu::Cpu;
pub use self::example::Example;
pub use self::network::Network;
use self::quantise::Parts;
use self::sampler::Sampler;
use crate::{Dataset, Recipe};

/// How many examples are kept for measuring what quantisation costs.
const PROBES: usize = 200_000;

/// The work of one epoch.
#[derive(Clone, Copy, Debug)]
pub struct Course<'a> {
    /// The examples, in the order in which they are learned.
    pub examples: &'a [Example],
    /// How many of them make a batch.
    pub batch: usize,
    /// The step for each batch.
    pub steps: &'a [Step],
}

/// Where the arithmetic of [`arsis_gradient`] is done.
pub trait Trainer {
    /// Takes each network through the course, and returns its summed loss in [`LOSS_UNIT`]s.
    ///
    /// # Errors
    /// If a device fails.
    fn learn(&mut self, networks: &mut [Network], course: &Course) -> Result<Vec<u64>>;
}

/// How an epoch went.
#[derive(Clone, Debug, PartialEq)]
pub struct Epoch {
    /// How many examples it had.
    pub examples: usize,
    /// Each model's mean loss on them, in nats.
    pub losses: Vec<f32>,
    /// How long the trainer took, once the examples were drawn.
    pub learning: Duration,
}

/// A finished model.
#[derive(Clone, Debug, PartialEq)]
pub struct Trained {
    /// The bytes of its file.
    pub file: Vec<u8>,
    /// What quantisation cost in accuracy on vowel length, in points, on a separate draw of examples.
    pub quantisation_loss: f32,
}

/// A run that trains the recipe's models side by side, an epoch at a time.
pub struct Training<'a> {
    recipe: &'a Recipe,
    dataset: &'a Dataset,
    parts: Parts,
    sampler: Sampler<'a>,
    probes: Vec<Example>,
    /// One for each epoch, so that a resumed run draws what an unbroken one would.
    seeds: Vec<u64>,
    state: Checkpoint,
}

/// The checkpoint is not of this run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the checkpoint was made with another recipe, seed, data or version of Arsis")]
pub struct OtherRun;

impl<'a> Training<'a> {
    /// A run at its beginning.
    pub fn new(recipe: &'a Recipe, dataset: &'a Dataset) -> Self {
        let mut rng = Rng::with_seed(recipe.seed);
        let parts = Parts {
            dialects: dialect::table(dataset),
            diaereses: diaeresis::table(dataset),
            classes: classes::table(&dataset.words, recipe.models.iter().map(|it| it.kib).min()),
            temperature: recipe.temperature,
        };
        let mut network = |rows| Network::new(rows, recipe.optimiser.row_history, &mut rng);
        // Styles need no network, and are the same for every model.
        let outline = parts.file(&network(0), &rhythm::FLAT);
        let sampler = Sampler::new(dataset, &open(&outline), recipe.unaccented);
        let rows = recipe.models.iter().map(|model| (model.kib * 1024 - outline.len()) / WIDTH);
        let networks: Vec<Network> = rows.map(network).collect();

        let mut probes = sampler.draw(&mut rng);
        let mut hash = Xxh3::new();
        hash.update(&outline);
        probes.iter().for_each(|example| hash.update(bytemuck::bytes_of(&example.sample())));
        let steps = recipe.optimiser.steps(probes.len(), 0.0..1.0, &mut rng);
        hash.update(bytemuck::cast_slice(&steps));
        networks.iter().for_each(|network| hash.update(bytemuck::cast_slice(&network.history)));
        let seeds: Vec<u64> = (0..recipe.epochs).map(|_| rng.u64(..)).collect();
        hash.update(bytemuck::cast_slice(&seeds));
        probes.truncate(PROBES);
        probes.shrink_to_fit();
        let state = Checkpoint { fingerprint: hash.digest(), epochs: 0, networks };
        Self { recipe, dataset, parts, sampler, probes, seeds, state }
    }

    /// Goes on from where `checkpoint` was made.
    ///
    /// # Errors
    /// If that was in a run that would not have made the same models.
    pub fn resume(&mut self, checkpoint: Checkpoint) -> std::result::Result<(), OtherRun> {
        let shape = |state: &Checkpoint| {
            let rows = state.networks.iter().map(|network| network.rows.len());
            (state.fingerprint, rows.collect::<Vec<_>>())
        };
        if shape(&checkpoint) != shape(&self.state) {
            return Err(OtherRun);
        }
        self.state = checkpoint;
        Ok(())
    }

    /// How many epochs are done.
    pub fn epochs(&self) -> usize {
        self.state.epochs
    }

    /// What has been learned so far.
    pub fn checkpoint(&self) -> &Checkpoint {
        &self.state
    }

    /// Trains for another epoch, if the recipe has one.
    ///
    /// # Errors
    /// Those of the trainer. The run is then spoilt.
    pub fn advance(&mut self, trainer: &mut dyn Trainer) -> Result<Option<Epoch>> {
        let Some(&seed) = self.seeds.get(self.epochs()) else { return Ok(None) };
        let mut rng = Rng::with_seed(seed);
        let examples = self.sampler.draw(&mut rng);
        let share = |epochs: usize| epochs as f32 / self.recipe.epochs as f32;
        let progress = share(self.epochs())..share(self.epochs() + 1);
        let steps = self.recipe.optimiser.steps(examples.len(), progress, &mut rng);
        let course =
            Course { examples: &examples, batch: self.recipe.optimiser.batch, steps: &steps };

        let start = Instant::now();
        let losses = trainer.learn(&mut self.state.networks, &course)?;
        self.state.epochs += 1;
        let mean = |loss: u64| loss as f32 / LOSS_UNIT / examples.len().max(1) as f32;
        Ok(Some(Epoch {
            examples: examples.len(),
            losses: losses.into_iter().map(mean).collect(),
            learning: start.elapsed(),
        }))
    }

    /// The models as they now stand, in the recipe's order.
    pub fn models(&self) -> Vec<Trained> {
        let finish = |network: &Network| {
            let draft = self.parts.file(network, &rhythm::FLAT);
            let file = self.parts.file(network, &rhythm::learn(self.dataset, open(&draft)));
            Trained { quantisation_loss: quantise::loss(network, &open(&file), &self.probes), file }
        };
        self.state.networks.par_iter().map(finish).collect()
    }
}

/// Trains the recipe's models on the processor, and calls `report` after each epoch.
pub fn train(recipe: &Recipe, dataset: &Dataset, mut report: impl FnMut(&Epoch)) -> Vec<Trained> {
    let mut training = Training::new(recipe, dataset);
    while let Some(epoch) = training.advance(&mut Cpu).expect("the processor is no device") {
        report(&epoch);
    }
    training.models()
}

fn open(file: &[u8]) -> Model<'_> {
    Model::from_bytes(file).expect("the file was just written")
}
