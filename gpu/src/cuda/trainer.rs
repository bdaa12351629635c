//! An epoch of training on the device.
//!
//! Each network has a stream of its own. While they learn from one chunk of the examples, the host
//! sends the next.

use arsis_corpus::Result;
use arsis_gradient::{GROUP, NarrowRow, Row, RowGradient, Sample, Step, Trace, WEIGHTS};
use arsis_kernels::train::{
    Descend, Layers, Minibatch, Narrow, NetworkArrays, SumGradients, TraceSamples, Widen,
};
use arsis_train::learn::{Course, Example, Network, Trainer};
use cust::error::CudaResult;
use rayon::prelude::*;

use super::device::{Gpu, Stream};
use super::error::explain;
use super::memory::{Array, StagedArray};

/// How many batches are sent at a time.
const CHUNK: usize = 64;

/// Trains on a device, and keeps its memory from one epoch to the next.
pub struct GpuTrainer<'a> {
    gpu: &'a Gpu,
    /// The chunk being learned from, and the one being sent.
    chunks: [Chunk; 2],
    on_device: Vec<DeviceNetwork>,
}

struct Chunk {
    stream: Stream,
    samples: StagedArray<Sample>,
}

/// A network in the device's memory. [`NetworkArrays`] describes the arrays.
struct DeviceNetwork {
    stream: Stream,
    narrow_rows: StagedArray<NarrowRow>,
    history: StagedArray<f32>,
    layers: StagedArray<Layers>,
    table: Array<Row>,
    row_gradients: Array<RowGradient>,
    owners: Array<u32>,
    traces: Array<Trace>,
    dense_gradients: Array<[f32; WEIGHTS]>,
    loss: StagedArray<u64>,
}

impl<'a> GpuTrainer<'a> {
    /// A trainer with no networks yet.
    ///
    /// # Errors
    /// If the device fails or has too little memory.
    pub fn new(gpu: &'a Gpu) -> Result<Self> {
        let chunk = || Ok(Chunk { stream: Stream::new()?, samples: StagedArray::new()? });
        let chunks = || gpu.enter().and_then(|()| Ok([chunk()?, chunk()?]));
        Ok(Self { gpu, chunks: chunks().map_err(explain)?, on_device: Vec::new() })
    }

    fn run(&mut self, networks: &mut [Network], course: &Course) -> CudaResult<Vec<u64>> {
        let Self { gpu, chunks: [current, next], on_device } = self;
        gpu.enter()?;
        while on_device.len() < networks.len() {
            on_device.push(DeviceNetwork::new()?);
        }
        let on_device = &mut on_device[..networks.len()];
        for (copy, network) in on_device.iter_mut().zip(&*networks) {
            copy.upload(gpu, network, course.batch)?;
        }
        let mut examples = course.examples.chunks(CHUNK * course.batch);
        current.send(gpu, examples.next())?;
        for steps in course.steps.chunks(CHUNK) {
            let (learned, sent) = rayon::join(
                || current.learn(gpu, on_device, steps, course.batch),
                || next.send(gpu, examples.next()),
            );
            learned.and(sent)?;
            std::mem::swap(current, next);
        }
        on_device
            .iter_mut()
            .zip(networks)
            .map(|(copy, network)| copy.download(gpu, network))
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
        // SAFETY: the stream is drained next.
        unsafe { self.samples.send_with(examples.len(), &self.stream, fill) }?;
        self.stream.drain()
    }

    fn learn(
        &self,
        gpu: &Gpu,
        on_device: &[DeviceNetwork],
        steps: &[Step],
        batch: usize,
    ) -> CudaResult<()> {
        gpu.enter()?;
        for (index, &step) in steps.iter().enumerate() {
            let samples = self.samples.array.span().part(index * batch, batch);
            for copy in on_device {
                let minibatch = Minibatch { arrays: copy.arrays(), samples, step };
                // SAFETY: the samples have arrived, and the stream keeps the phases in order.
                unsafe {
                    gpu.launch(TraceSamples(minibatch), &copy.stream)?;
                    gpu.launch(SumGradients(minibatch), &copy.stream)?;
                    gpu.launch(Descend(minibatch), &copy.stream)?;
                }
            }
        }
        on_device.iter().try_for_each(|copy| copy.stream.drain())
    }
}

impl DeviceNetwork {
    fn new() -> CudaResult<Self> {
        Ok(Self {
            stream: Stream::new()?,
            narrow_rows: StagedArray::new()?,
            history: StagedArray::new()?,
            layers: StagedArray::new()?,
            table: Array::new(0)?,
            row_gradients: Array::new(0)?,
            owners: Array::new(0)?,
            traces: Array::new(0)?,
            dense_gradients: Array::new(0)?,
            loss: StagedArray::new()?,
        })
    }

    fn arrays(&self) -> NetworkArrays {
        NetworkArrays {
            table: self.table.span(),
            history: self.history.array.span(),
            row_gradients: self.row_gradients.span(),
            owners: self.owners.span(),
            layers: self.layers.array.span(),
            traces: self.traces.span(),
            dense_gradients: self.dense_gradients.span(),
            loss: self.loss.array.span(),
        }
    }

    fn upload(&mut self, gpu: &Gpu, network: &Network, batch: usize) -> CudaResult<()> {
        let Network { rows, history, dense, mean, variance } = network;
        self.table.resize(rows.len() + 1)?;
        self.row_gradients.resize(rows.len())?;
        self.owners.resize(rows.len())?;
        self.loss.array.resize(1)?;
        self.traces.resize(batch)?;
        self.traces.zero(&self.stream)?;
        self.dense_gradients.resize(batch.div_ceil(GROUP))?;
        // SAFETY: the staged arrays are next used by `download`, which waits for the stream.
        unsafe {
            let narrow_rows = self.narrow_rows.send(rows, &self.stream)?;
            self.history.send(history, &self.stream)?;
            self.layers.send(&[[*dense, *mean, *variance]], &self.stream)?;
            gpu.launch(Widen(self.arrays(), narrow_rows), &self.stream)
        }
    }

    /// Brings the network back, and returns its loss.
    fn download(&mut self, gpu: &Gpu, network: &mut Network) -> CudaResult<u64> {
        let Network { rows, history, dense, mean, variance } = network;
        let stream = &self.stream;
        // SAFETY: the memory is this network's own, and any bytes are valid numbers.
        unsafe {
            gpu.launch(Narrow(self.arrays(), self.narrow_rows.array.span()), stream)?;
            rows.copy_from_slice(self.narrow_rows.fetch(stream)?);
            history.copy_from_slice(self.history.fetch(stream)?);
            [*dense, *mean, *variance] = self.layers.fetch(stream)?[0];
            Ok(self.loss.fetch(stream)?[0])
        }
    }
}
