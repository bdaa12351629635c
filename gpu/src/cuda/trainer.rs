//! An epoch of training on the device.
//!
//! Each network has a stream of its own. While they learn from one chunk of the examples, the host
//! sends the next.

use arsis_corpus::Result;
use arsis_gradient::{GROUP, RestingRow, Row, RowSlope, Sample, Step, Trace, WEIGHTS};
use arsis_kernels::train::{Descend, Layers, Learner, Lesson, Rest, SumSlopes, TraceSamples, Wake};
use arsis_train::learn::{Course, Example, Network, Trainer};
use cust::error::CudaResult;
use rayon::prelude::*;

use super::memory::{Array, Mirror};
use super::{Gpu, Queue, explain};

/// How many batches are sent at a time.
const CHUNK: usize = 64;

/// Trains on a device, and keeps its memory from one epoch to the next.
pub struct GpuTrainer<'a> {
    gpu: &'a Gpu,
    /// The chunk being learned from, and the one being sent.
    chunks: [Chunk; 2],
    residents: Vec<Resident>,
}

struct Chunk {
    queue: Queue,
    samples: Mirror<Sample>,
}

/// A network in the device's memory. [`Learner`] describes the arrays.
struct Resident {
    queue: Queue,
    resting: Mirror<RestingRow>,
    history: Mirror<f32>,
    layers: Mirror<Layers>,
    table: Array<Row>,
    row_slopes: Array<RowSlope>,
    movers: Array<u32>,
    traces: Array<Trace>,
    dense_slopes: Array<[f32; WEIGHTS]>,
    loss: Array<u64>,
}

impl<'a> GpuTrainer<'a> {
    /// A trainer with no networks yet.
    ///
    /// # Errors
    /// If the device fails or has too little memory.
    pub fn new(gpu: &'a Gpu) -> Result<Self> {
        let chunk = || Ok(Chunk { queue: Queue::new()?, samples: Mirror::new()? });
        let chunks = || gpu.enter().and_then(|()| Ok([chunk()?, chunk()?]));
        Ok(Self { gpu, chunks: chunks().map_err(explain)?, residents: Vec::new() })
    }

    fn run(&mut self, networks: &mut [Network], course: &Course) -> CudaResult<Vec<u64>> {
        let Self { gpu, chunks: [current, next], residents } = self;
        gpu.enter()?;
        while residents.len() < networks.len() {
            residents.push(Resident::new()?);
        }
        let residents = &mut residents[..networks.len()];
        for (resident, network) in residents.iter_mut().zip(&*networks) {
            resident.wake(gpu, network, course.batch)?;
        }
        let mut examples = course.examples.chunks(CHUNK * course.batch);
        current.send(gpu, examples.next())?;
        for steps in course.steps.chunks(CHUNK) {
            let (learned, sent) = rayon::join(
                || current.teach(gpu, residents, steps, course.batch),
                || next.send(gpu, examples.next()),
            );
            learned.and(sent)?;
            std::mem::swap(current, next);
        }
        residents
            .iter_mut()
            .zip(networks)
            .map(|(resident, network)| resident.rest(gpu, network))
            .collect()
    }
}

impl Trainer for GpuTrainer<'_> {
    fn learn(&mut self, networks: &mut [Network], course: &Course) -> Result<Vec<u64>> {
        self.run(networks, course).map_err(explain)
    }
}

impl Chunk {
    fn send(&mut self, gpu: &Gpu, examples: Option<&[Example]>) -> CudaResult<()> {
        let Some(examples) = examples else { return Ok(()) };
        let fill = |bytes: &mut [u8]| {
            let slots = bytes.par_chunks_exact_mut(size_of::<Sample>());
            slots.zip(examples).with_min_len(4096).for_each(|(slot, example)| {
                slot.copy_from_slice(bytemuck::bytes_of(&example.sample()));
            });
        };
        gpu.enter()?;
        // SAFETY: the queue is drained next.
        unsafe { self.samples.send_with(examples.len(), &self.queue, fill) }?;
        self.queue.drain()
    }

    fn teach(
        &self,
        gpu: &Gpu,
        residents: &[Resident],
        steps: &[Step],
        batch: usize,
    ) -> CudaResult<()> {
        gpu.enter()?;
        for (index, &step) in steps.iter().enumerate() {
            let samples = self.samples.array.span().part(index * batch, batch);
            for resident in residents {
                let lesson = Lesson { learner: resident.learner(), samples, step };
                // SAFETY: the samples have arrived, and the queue keeps the phases in order.
                unsafe {
                    gpu.launch(TraceSamples(lesson), &resident.queue)?;
                    gpu.launch(SumSlopes(lesson), &resident.queue)?;
                    gpu.launch(Descend(lesson), &resident.queue)?;
                }
            }
        }
        residents.iter().try_for_each(|resident| resident.queue.drain())
    }
}

impl Resident {
    fn new() -> CudaResult<Self> {
        Ok(Self {
            queue: Queue::new()?,
            resting: Mirror::new()?,
            history: Mirror::new()?,
            layers: Mirror::new()?,
            table: Array::new(0)?,
            row_slopes: Array::new(0)?,
            movers: Array::new(0)?,
            traces: Array::new(0)?,
            dense_slopes: Array::new(0)?,
            loss: Array::new(1)?,
        })
    }

    fn learner(&self) -> Learner {
        Learner {
            table: self.table.span(),
            history: self.history.array.span(),
            row_slopes: self.row_slopes.span(),
            movers: self.movers.span(),
            layers: self.layers.array.span(),
            traces: self.traces.span(),
            dense_slopes: self.dense_slopes.span(),
            loss: self.loss.span(),
        }
    }

    fn wake(&mut self, gpu: &Gpu, network: &Network, batch: usize) -> CudaResult<()> {
        let Network { rows, history, dense, mean, variance } = network;
        self.table.resize(rows.len() + 1)?;
        self.row_slopes.resize(rows.len())?;
        self.movers.resize(rows.len())?;
        self.traces.resize(batch)?;
        self.traces.zero(&self.queue)?;
        self.dense_slopes.resize(batch.div_ceil(GROUP))?;
        // SAFETY: the mirrors are next used by `rest`, which waits for the queue.
        unsafe {
            let resting = self.resting.send(rows, &self.queue)?;
            self.history.send(history, &self.queue)?;
            self.layers.send(&[[*dense, *mean, *variance]], &self.queue)?;
            gpu.launch(Wake(self.learner(), resting), &self.queue)
        }
    }

    /// Brings the network back, and returns its loss.
    fn rest(&mut self, gpu: &Gpu, network: &mut Network) -> CudaResult<u64> {
        let Network { rows, history, dense, mean, variance } = network;
        let (queue, count, mut loss) = (&self.queue, rows.len(), [0]);
        // SAFETY: the memory is this network's own.
        unsafe { gpu.launch(Rest(self.learner(), self.resting.array.span()), queue) }?;
        rows.copy_from_slice(self.resting.fetch(0, count, queue)?);
        history.copy_from_slice(self.history.fetch(0, count, queue)?);
        [*dense, *mean, *variance] = self.layers.fetch(0, 1, queue)?[0];
        self.loss.download(0, &mut loss, queue).map(|()| loss[0])
    }
}
