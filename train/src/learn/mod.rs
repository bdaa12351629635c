//! From a dataset to model files. The same recipe and data give the same bytes.

mod dialect;
mod example;
mod lesson;
mod network;
mod optimiser;
mod quantise;
mod respell;
mod rhythm;

use arsis_core::Model;
use arsis_core::model::WIDTH;
use fastrand::Rng;
use rayon::prelude::*;

use self::lesson::Lessons;
use self::network::Network;
use self::optimiser::Optimiser;
use self::quantise::Parts;
use crate::{Dataset, Recipe};

/// How an epoch went.
#[derive(Clone, Debug, PartialEq)]
pub struct Epoch {
    /// How many examples it had.
    pub examples: usize,
    /// Each model's mean loss on them, in nats.
    pub losses: Vec<f32>,
}

/// A finished model.
#[derive(Clone, Debug, PartialEq)]
pub struct Trained {
    /// The bytes of its file.
    pub file: Vec<u8>,
    /// What quantisation cost in accuracy on vowel length, in points, on a fresh draw of examples.
    pub quantisation_loss: f32,
}

/// Trains the recipe's models side by side, and calls `report` after each epoch.
///
/// # Panics
/// If the files that it writes do not open, which would be a fault of this crate.
pub fn train(recipe: &Recipe, dataset: &Dataset, mut report: impl FnMut(&Epoch)) -> Vec<Trained> {
    let mut rng = Rng::with_seed(recipe.seed);
    let parts = Parts { dialects: dialect::table(dataset), rhythm: rhythm::table(dataset) };
    // Styles need only the dialect table, and are the same for every model.
    let outline = parts.file(&Network::new(0, &mut rng));
    let open = |file| Model::from_bytes(file).expect("the file was just written");
    let lessons = Lessons::new(dataset, &open(&outline), recipe.unaccented);

    let rows = recipe.models.iter().map(|model| (model.kib * 1024 - outline.len()) / WIDTH);
    let mut learners: Vec<Optimiser> =
        rows.map(|rows| Optimiser::new(Network::new(rows, &mut rng), rng.fork())).collect();
    for epoch in 0..recipe.epochs {
        let examples = lessons.draw(&mut rng);
        let progress =
            epoch as f32 / recipe.epochs as f32..(epoch + 1) as f32 / recipe.epochs as f32;
        let losses = learners
            .par_iter_mut()
            .map(|learner| learner.learn(&examples, progress.clone()))
            .collect();
        report(&Epoch { examples: examples.len(), losses });
    }
    let check = lessons.draw(&mut rng);
    let finish = |learner: &Optimiser| {
        let file = parts.file(&learner.network);
        let model = Model::from_bytes(&file).expect("the file was just written");
        Trained { quantisation_loss: quantise::loss(&learner.network, &model, &check), file }
    };
    learners.par_iter().map(finish).collect()
}
