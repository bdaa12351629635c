//! The first pass of `scan` and `macronize` on the device.
//!
//! One launch fills the device, so the host's threads take turns at it. Each has buffers and a
//! stream of its own, so that its copies and its printing overlap with another's kernels.

use std::hint::black_box;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use arsis_cli::options::Setup;
use arsis_core::passage::SyllableRow;
use arsis_core::passage::device::Outcome;
use arsis_core::style::Evidence;
use arsis_corpus::write::Format;
use arsis_corpus::{Batch, Reading, Result};
use arsis_kernels::engine::{Engine, OpaqueScanner, OpaqueScratch, Prepare, Sources};
use arsis_kernels::scan::{Entry, FindEvidence, Pass, Search, Settle};
use cust::error::CudaResult;

use super::device::{Gpu, Stream};
use super::error::explain;
use super::memory::{Array, StagedArray};
use crate::launch::Launch;
use crate::results::{ResultBuffer, Tally};

/// The text that a launch has for each thread. Few verses are longer, so no thread is left idle.
const THREAD_BYTES: usize = 128;

/// Scans and prints batches in one way. Any number of threads may use it at once.
pub struct GpuScanner<'a> {
    gpu: &'a Gpu,
    reading: Reading<'a>,
    format: Format,
    /// The stream of the kernels. Whoever holds it has the scratch memory.
    kernels: Mutex<Stream>,
    idle: Mutex<Vec<Buffers>>,
    scanner: Array<OpaqueScanner>,
    scratch: Array<OpaqueScratch>,
    /// The scanner points into these.
    _sources: [Array<u8>; 3],
}

/// Where the time for some batches goes.
#[derive(Clone, Copy, Debug)]
pub struct Timing {
    /// In the kernels.
    pub kernels: Duration,
    /// On one core of the host, laying out the text and printing the rows.
    pub host: Duration,
    /// How many verses the device has read.
    pub tally: Tally,
}

/// The memory of one launch. [`Pass`] describes the arrays.
struct Buffers {
    copies: Stream,
    text: StagedArray<u8>,
    entries: StagedArray<Entry>,
    evidence: Array<Evidence>,
    hard: Array<usize>,
    outcomes: StagedArray<Outcome>,
    rows: StagedArray<SyllableRow>,
}

impl<'a> GpuScanner<'a> {
    /// Sends the model and the options to the device.
    ///
    /// # Errors
    /// If the device fails or has too little memory.
    pub fn new(gpu: &'a Gpu, setup: Setup<'a>, format: Format) -> Result<Self> {
        Self::prepare(gpu, setup, format).map_err(explain)
    }

    fn prepare(gpu: &'a Gpu, setup: Setup<'a>, format: Format) -> CudaResult<Self> {
        gpu.enter()?;
        let (Setup { reading, model_file, metre: own }, stream) = (setup, Stream::new()?);
        let model = Array::of(model_file, &stream)?;
        let words = Array::of(reading.scanner.words().map_or(&[], |list| list.table), &stream)?;
        let metre = Array::of(own.text.as_bytes(), &stream)?;
        let (scanner, scratch) = (Array::new(1)?, Array::new(gpu.capacity::<Settle>()?)?);
        let prepare = Prepare::new(
            Engine { scanner: scanner.span(), scratch: scratch.span() },
            Sources { model: model.span(), words: words.span(), metre: metre.span() },
            own.family(),
            reading.scanner.dialect(),
            format.detail(),
        );
        // SAFETY: the options have checked the sources, and the stream is drained next.
        unsafe { gpu.launch(prepare, &stream) }?;
        stream.drain()?;
        let (kernels, idle, _sources) = (stream.into(), Mutex::default(), [model, words, metre]);
        Ok(Self { gpu, reading, format, kernels, idle, scanner, scratch, _sources })
    }

    /// How many threads fill the device.
    pub fn threads(&self) -> usize {
        self.scratch.span().count()
    }

    /// How much text a launch needs for so many.
    pub fn launch_bytes(&self) -> usize {
        self.threads() * THREAD_BYTES
    }

    /// What [`Format::print`] makes of each batch.
    ///
    /// # Errors
    /// If the device fails or has too little memory.
    pub fn print(&self, batches: &[Batch]) -> Result<Vec<String>> {
        self.with_buffers(|buffers| {
            let launch = Launch::new(batches);
            self.run(&launch, buffers)?;
            // SAFETY: the kernels have just run on this launch.
            Ok(unsafe { buffers.fetch(&launch) }?.print(self.format, &self.reading))
        })
    }

    /// Does the same, and times its parts.
    ///
    /// # Errors
    /// If the device fails or has too little memory.
    pub fn time(&self, batches: &[Batch]) -> Result<Timing> {
        self.with_buffers(|buffers| {
            let start = Instant::now();
            let launch = Launch::new(batches);
            let kernels = self.run(&launch, buffers)?;
            let sending = start.elapsed() - kernels;
            // SAFETY: the kernels have just run on this launch.
            let (results, start) = (unsafe { buffers.fetch(&launch) }?, Instant::now());
            black_box(results.print(self.format, &self.reading));
            let host = sending + start.elapsed();
            Ok(Timing { kernels, host, tally: results.tally(self.format, &self.reading) })
        })
    }

    fn with_buffers<T>(&self, work: impl FnOnce(&mut Buffers) -> CudaResult<T>) -> Result<T> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let run = || {
            self.gpu.enter()?;
            let spare = idle().pop();
            let mut buffers = spare.map_or_else(Buffers::new, Ok)?;
            let result = work(&mut buffers)?;
            idle().push(buffers);
            Ok(result)
        };
        run().map_err(explain)
    }

    /// Sends the lines and runs the kernels. Returns how long those took.
    fn run(&self, launch: &Launch, buffers: &mut Buffers) -> CudaResult<Duration> {
        let Buffers { copies, text, entries, evidence, hard, outcomes, rows } = buffers;
        let count = launch.entries.len();
        let pass = Pass {
            engine: Engine { scanner: self.scanner.span(), scratch: self.scratch.span() },
            evidence: evidence.resize(count)?,
            hard: hard.resize(1 + count)?,
            outcomes: outcomes.array.resize(count)?,
            rows: rows.array.resize(launch.rows)?,
            // SAFETY: the stream is drained next.
            text: unsafe { text.send_with(launch.bytes, copies, |all| launch.copy_text(all)) }?,
            entries: unsafe { entries.send(&launch.entries, copies) }?,
            contents: self.format.contents(),
        };
        copies.drain()?;
        let stream = self.kernels.lock().unwrap_or_else(PoisonError::into_inner);
        let start = Instant::now();
        // SAFETY: the buffers are this launch's own, and the stream runs one kernel at a time.
        let queue = || unsafe {
            self.gpu.launch(FindEvidence(pass), &stream)?;
            self.gpu.launch(Settle(pass), &stream)?;
            self.gpu.launch(Search(pass), &stream)
        };
        // Even after a failure, no kernel may outlive the buffers.
        queue().and(stream.drain()).map(|()| start.elapsed())
    }
}

impl Buffers {
    fn new() -> CudaResult<Self> {
        Ok(Self {
            copies: Stream::new()?,
            text: StagedArray::new()?,
            entries: StagedArray::new()?,
            evidence: Array::new(0)?,
            hard: Array::new(0)?,
            outcomes: StagedArray::new()?,
            rows: StagedArray::new()?,
        })
    }

    /// # Safety
    /// The kernels must have run on these buffers since they were last sent.
    unsafe fn fetch<'a>(&'a mut self, launch: &'a Launch) -> CudaResult<ResultBuffer<'a>> {
        let Self { copies, outcomes, rows, .. } = self;
        // SAFETY: the kernels write every outcome, and any bytes are a valid row.
        unsafe {
            Ok(ResultBuffer {
                launch,
                outcomes: outcomes.fetch(copies)?,
                rows: rows.fetch(copies)?,
            })
        }
    }
}
