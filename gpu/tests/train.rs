//! The training kernels' bodies, run on the host, against the processor's trainer and against
//! finite differences.
#![expect(unsafe_code, reason = "kernels take raw memory")]

#[expect(dead_code, reason = "there is no scanning here")]
mod passages;

use arsis_core::model::WIDTH;
use arsis_corpus::{Result, Source};
use arsis_gradient::{
    GRADIENT_UNIT, GROUP, LOSS_UNIT, Row, RowGradient, Sample, Step, Trace, WEIGHTS,
};
use arsis_kernels::Kernel;
use arsis_kernels::train::{
    Descend, Layers, Minibatch, Narrow, NetworkArrays, SumGradients, TraceSamples, Widen,
};
use arsis_train::learn::{Course, Cpu, Example, Network, Trainer, Training};
use arsis_train::{Dataset, Recipe};
use bytemuck::{Zeroable, zeroed_vec};

/// Not a whole number of groups.
const BATCH: usize = GROUP + 9;

/// What a device would hold.
#[derive(Clone)]
struct Memory {
    table: Vec<Row>,
    history: Vec<f32>,
    row_gradients: Vec<RowGradient>,
    owners: Vec<u32>,
    layers: [Layers; 1],
    traces: Vec<Trace>,
    dense_gradients: Vec<[f32; WEIGHTS]>,
    loss: [u64; 1],
}

impl Memory {
    fn upload(network: &mut Network) -> Self {
        let rows = network.rows.len();
        let mut memory = Self {
            table: vec![Row([f32::NAN; WIDTH]); rows + 1],
            history: network.history.clone(),
            row_gradients: vec![[7; WIDTH]; rows],
            owners: vec![0; rows],
            layers: [[network.dense, network.mean, network.variance]],
            traces: zeroed_vec(BATCH),
            dense_gradients: zeroed_vec(BATCH.div_ceil(GROUP)),
            loss: [7],
        };
        run(Widen(memory.arrays(), network.rows.as_mut_slice().into()));
        memory
    }

    fn arrays(&mut self) -> NetworkArrays {
        NetworkArrays {
            table: self.table.as_mut_slice().into(),
            history: self.history.as_mut_slice().into(),
            row_gradients: self.row_gradients.as_mut_slice().into(),
            owners: self.owners.as_mut_slice().into(),
            layers: self.layers.as_mut_slice().into(),
            traces: self.traces.as_mut_slice().into(),
            dense_gradients: self.dense_gradients.as_mut_slice().into(),
            loss: self.loss.as_mut_slice().into(),
        }
    }

    /// Runs so many of a step's phases.
    fn learn(&mut self, examples: &[Example], step: Step, phases: usize) {
        let mut samples: Vec<Sample> = examples.iter().map(Example::sample).collect();
        let minibatch =
            Minibatch { arrays: self.arrays(), samples: samples.as_mut_slice().into(), step };
        let all: [&dyn Fn(); 3] =
            [&|| run(TraceSamples(minibatch)), &|| run(SumGradients(minibatch)), &|| {
                run(Descend(minibatch))
            }];
        all[..phases].iter().for_each(|phase| phase());
    }
}

fn run(kernel: impl Kernel) {
    // SAFETY: every span here was just made, of a vector that is not otherwise in use.
    unsafe { kernel.run_here() }
}

/// Trains with the kernels, and keeps the last epoch's examples and networks.
#[derive(Default)]
struct Kernels {
    examples: Vec<Example>,
    networks: Vec<Network>,
}

impl Trainer for Kernels {
    fn learn(&mut self, networks: &mut [Network], course: &Course) -> Result<Vec<u64>> {
        let learn = |network: &mut Network| {
            let mut memory = Memory::upload(network);
            for (examples, &step) in course.examples.chunks(course.batch).zip(course.steps) {
                memory.learn(examples, step, 3);
            }
            run(Narrow(memory.arrays(), network.rows.as_mut_slice().into()));
            [[network.dense, network.mean, network.variance]] = memory.layers;
            network.history = memory.history;
            memory.loss[0]
        };
        let losses = networks.iter_mut().map(learn).collect();
        *self = Self { examples: course.examples.into(), networks: networks.into() };
        Ok(losses)
    }
}

fn inputs() -> (Recipe, Dataset) {
    let folder = tempfile::tempdir().unwrap();
    let path = passages::write_recipe(folder.path(), BATCH);
    let mut recipe = Recipe::read(Source::open(&path).unwrap()).unwrap();
    // Fast enough that some samples come to be known, and are passed over.
    (recipe.epochs, recipe.optimiser.row_rate, recipe.optimiser.dense_rate) = (30, 0.1, 0.02);
    let dataset = Dataset::gather(&recipe, folder.path()).unwrap();
    (recipe, dataset)
}

#[test]
fn the_kernels_train_the_processors_bits() {
    let (recipe, dataset) = inputs();
    let [mut by_cpu, mut by_kernels] = [(); 2].map(|()| Training::new(&recipe, &dataset));
    let mut kernels = Kernels::default();
    while let Some(expected) = by_cpu.advance(&mut Cpu).unwrap() {
        let found = by_kernels.advance(&mut kernels).unwrap().unwrap();
        assert!(found.examples > BATCH);
        assert_eq!(found.losses, expected.losses);
        assert!(by_kernels.checkpoint().to_bytes() == by_cpu.checkpoint().to_bytes());
    }
    let mut memory = Memory::upload(&mut kernels.networks[0]);
    memory.learn(&kernels.examples[..BATCH], Step::zeroed(), 1);
    assert!(memory.traces.iter().any(|trace| trace.signals == Zeroable::zeroed()));
}

#[test]
fn the_summed_gradients_agree_with_finite_differences() {
    const NUDGE: f32 = 0.004;
    let (mut recipe, dataset) = inputs();
    (recipe.optimiser.row_rate, recipe.optimiser.dense_rate) = (0.005, 0.0);
    recipe.optimiser.row_history = 0.01;
    let mut kernels = Kernels::default();
    Training::new(&recipe, &dataset).advance(&mut kernels).unwrap();
    let (batch, start) = (&kernels.examples[..BATCH], Memory::upload(&mut kernels.networks[0]));
    let step = Step { dropout: 0.1, ..Step::zeroed() };
    let mut summed = start.clone();
    summed.learn(batch, step, 2);

    let gradient = |weight: &dyn Fn(&mut Memory) -> &mut f32| {
        let [up, down] = [NUDGE, -NUDGE].map(|nudge| {
            let mut memory = start.clone();
            *weight(&mut memory) += nudge;
            memory.learn(batch, step, 1);
            memory.loss[0] as f32 / LOSS_UNIT
        });
        (up - down) / (2.0 * NUDGE)
    };
    let of_dense = (0..WEIGHTS).step_by(3).map(|weight| {
        let found: f32 = summed.dense_gradients.iter().map(|group| group[weight]).sum();
        (found, gradient(&|memory| &mut memory.layers[0][0].values_mut()[weight]))
    });
    let touched =
        summed.row_gradients.iter().enumerate().filter(|(_, gradient)| **gradient != [0; WIDTH]);
    let of_rows = touched.map(|(row, found)| {
        let entry = row % WIDTH;
        (found[entry] as f32 / GRADIENT_UNIT, gradient(&|memory| &mut memory.table[row].0[entry]))
    });
    // A nudge may cross a rectifier's corner, so the error is taken over all weights together.
    for pairs in [of_dense.collect::<Vec<_>>(), of_rows.collect()] {
        let error: f32 = pairs.iter().map(|(found, expected)| (found - expected).powi(2)).sum();
        let size: f32 = pairs.iter().map(|(_, expected)| expected.powi(2)).sum();
        assert!((error / size).sqrt() < 0.05, "{error} against {size}");
    }
}
