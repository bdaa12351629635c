//! The trainer that needs no GPU. Each network has a core of its own.

use arsis_core::Backend;
use arsis_core::model::{HEADS, HIDDEN, WIDTH};
use arsis_corpus::Result;
use arsis_gradient::{Dense, GROUP, Layer, Row, RowGradient, Step, Trace, gradients};
use bytemuck::Zeroable;
use rayon::prelude::*;

use super::{Course, Example, Network, Trainer};

/// Trains on the processor.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cpu;

impl Trainer for Cpu {
    fn learn(&mut self, networks: &mut [Network], course: &Course) -> Result<Vec<u64>> {
        let learn = |network: &mut Network| {
            let mut learner = Learner::new(network);
            let batches = course.examples.chunks(course.batch).zip(course.steps);
            let losses = batches.map(|(batch, step)| {
                Backend::detect().run(
                    #[inline(always)]
                    |_| learner.learn(batch, step),
                )
            });
            let loss = losses.sum();
            learner.finish();
            loss
        };
        Ok(networks.par_iter_mut().map(learn).collect())
    }
}

/// A network at work.
struct Learner<'a> {
    network: &'a mut Network,
    /// The rows in full precision, and the blank one.
    table: Vec<Row>,
    traces: Vec<Trace>,
    /// The rows that the batch has touched, each with its summed gradient. The first is the blank one.
    touched: Vec<(u32, RowGradient)>,
    /// For each row, its place in `touched`, if that place holds it.
    places: Vec<u32>,
}

impl<'a> Learner<'a> {
    fn new(network: &'a mut Network) -> Self {
        let table: Vec<Row> = network.rows.iter().map(Row::widen).chain([Row::zeroed()]).collect();
        Self {
            traces: vec![Trace::zeroed(); GROUP],
            touched: vec![(network.rows.len() as u32, [0; WIDTH])],
            places: vec![0; table.len()],
            table,
            network,
        }
    }

    fn finish(self) {
        self.network
            .rows
            .iter_mut()
            .zip(&self.table)
            .for_each(|(narrow, row)| *narrow = row.narrow());
    }

    #[inline(always)]
    fn learn(&mut self, batch: &[Example], step: &Step) -> u64 {
        let (mut total, mut of_dense) = (0, Dense::zeroed());
        for (group, examples) in batch.chunks(GROUP).enumerate() {
            let mut count = 0;
            for (index, example) in (group * GROUP..).zip(examples) {
                let (dense, trace) = (&self.network.dense, &mut self.traces[count]);
                let (loss, teaches) =
                    step.trace(dense, &self.table, (index, &example.sample()), trace);
                total += u64::from(loss);
                count += usize::from(teaches);
            }
            self.add_row_gradients(count);
            add_dense_gradients(&mut of_dense, &self.traces[..count]);
        }
        let Network { history, dense, mean, variance, .. } = self.network;
        for (row, gradient) in self.touched.drain(1..) {
            step.move_row(&mut self.table[row as usize], &mut history[row as usize], &gradient);
        }
        let moments = mean.values_mut().iter_mut().zip(variance.values_mut());
        for ((weight, &gradient), (mean, variance)) in
            dense.values_mut().iter_mut().zip(of_dense.values()).zip(moments)
        {
            step.move_weight(weight, mean, variance, gradient);
        }
        total
    }

    #[inline(always)]
    fn add_row_gradients(&mut self, count: usize) {
        for trace in &self.traces[..count] {
            for row in trace.rows {
                let place = &mut self.places[row as usize];
                match self.touched.get_mut(*place as usize) {
                    Some((owner, sum)) if *owner == row => {
                        for (sum, gradient) in sum.iter_mut().zip(trace.of_rows) {
                            *sum = sum.wrapping_add(gradient);
                        }
                    }
                    _ => {
                        *place = self.touched.len() as u32;
                        self.touched.push((row, trace.of_rows));
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn add_dense_gradients(sums: &mut Dense, traces: &[Trace]) {
    let mut first = 0;
    add_layer_gradients::<_, WIDTH>(&mut sums.styles, traces, &mut first);
    add_layer_gradients::<_, HIDDEN>(&mut sums.hidden, traces, &mut first);
    add_layer_gradients::<_, HEADS>(&mut sums.heads, traces, &mut first);
}

#[inline(always)]
fn add_layer_gradients<const INPUTS: usize, const OUTPUTS: usize>(
    layer: &mut Layer<INPUTS, OUTPUTS>,
    traces: &[Trace],
    first: &mut usize,
) {
    for sums in layer {
        for (sum, gradient) in sums.iter_mut().zip(gradients::<OUTPUTS>(traces, *first)) {
            *sum += gradient;
        }
        *first += OUTPUTS;
    }
}
