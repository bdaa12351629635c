//! The batch step of `scan` and `macronize` on the device.
//!
//! Each of the pipeline's threads takes a lane for a parcel: a stream with its own buffers. So one
//! lane's copies, another's kernels and a third's printing overlap.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use arsis_cli::options::Setup;
use arsis_corpus::write::Format;
use arsis_corpus::{Batch, Result};
use arsis_kernels::scan::{
    ConstraintRoom, Entry, EvidenceRoom, Lines, Mark, PlanRoom, Prepare, Scan, Survey,
};
use arsis_kernels::tape::{Page, pages_needed};
use cust::error::CudaResult;

use super::memory::{Array, Mirror};
use super::{Gpu, Queue, explain};
use crate::{Parcel, contents_for};

/// How much text a launch should have. Some tens of such launches at once fill a large device.
pub const GROUP_BYTES: usize = 2 << 20;

/// Scans and prints batches in one way. Any number of threads may use it at once.
pub struct Scanner<'a> {
    gpu: &'a Gpu,
    setup: Setup<'a>,
    format: Format,
    lanes: Mutex<Vec<Lane>>,
    plan: Array<PlanRoom>,
    /// The plan points into it.
    _model: Array<u8>,
}

/// Where the time for some batches goes.
#[derive(Clone, Copy, Debug)]
pub struct Timing {
    /// In the kernels.
    pub kernels: Duration,
    /// On one core of the host, laying out the text and printing the records.
    pub host: Duration,
}

struct Lane {
    queue: Queue,
    text: Mirror<u8>,
    entries: Mirror<Entry>,
    marks: Mirror<Mark>,
    constraints: Array<ConstraintRoom>,
    evidence: Array<EvidenceRoom>,
    pages: Mirror<Page>,
    /// How many pages a line is given. It grows to what the text has needed.
    pages_per_line: usize,
}

impl<'a> Scanner<'a> {
    /// Sends the model and the metre to the device.
    ///
    /// # Errors
    /// If the device fails or has too little memory.
    pub fn new(gpu: &'a Gpu, setup: Setup<'a>, format: Format) -> Result<Self> {
        let prepare = || {
            gpu.enter()?;
            let (queue, plan) = (Queue::new()?, Array::new(1)?);
            let model = Array::of(setup.model_file, &queue)?;
            let text = Array::of(setup.metre.text.as_bytes(), &queue)?;
            let metre = (text.span(), setup.metre.family());
            // SAFETY: the options have checked the model and the metre, and the queue is drained.
            unsafe {
                gpu.launch(Prepare::new(plan.span(), model.span(), metre, format.detail()), &queue)
            }?;
            queue.drain()?;
            Ok(Self { gpu, setup, format, lanes: Mutex::default(), plan, _model: model })
        };
        prepare().map_err(explain)
    }

    /// What [`Format::print`] makes of each batch.
    ///
    /// # Errors
    /// If the device fails or has too little memory.
    pub fn print(&self, batches: &[Batch]) -> Result<Vec<String>> {
        let parcel = Parcel::new(batches, &self.setup.reading);
        self.in_lane(|lane| {
            let lines = self.send(&parcel, lane)?;
            let pages = self.scan(lines, lane)?;
            Ok(parcel.print(self.format, self.setup.metre.choice(), pages))
        })
    }

    /// Does the same in one launch, and times its parts.
    ///
    /// # Errors
    /// If the device fails or has too little memory.
    pub fn time(&self, batches: &[Batch]) -> Result<Timing> {
        self.in_lane(|lane| {
            let start = Instant::now();
            let parcel = Parcel::new(batches, &self.setup.reading);
            let lines = self.send(&parcel, lane)?;
            let laying_out = start.elapsed();

            let pages = self.scan(lines, lane)?;
            let start = Instant::now();
            std::hint::black_box(parcel.print(self.format, self.setup.metre.choice(), pages));
            let host = laying_out + start.elapsed();

            let start = Instant::now();
            self.launch(lines, lane)?;
            lane.queue.drain()?;
            Ok(Timing { kernels: start.elapsed(), host })
        })
    }

    fn in_lane<T>(&self, work: impl FnOnce(&mut Lane) -> CudaResult<T>) -> Result<T> {
        let lanes = || self.lanes.lock().unwrap_or_else(PoisonError::into_inner);
        let run = || {
            self.gpu.enter()?;
            let idle = lanes().pop();
            let mut lane = idle.map_or_else(Lane::new, Ok)?;
            let result = work(&mut lane)?;
            lanes().push(lane);
            Ok(result)
        };
        run().map_err(explain)
    }

    fn send(&self, parcel: &Parcel, lane: &mut Lane) -> CudaResult<Lines> {
        let queue = &lane.queue;
        // SAFETY: a lane is used again only after `scan`, which drains its queue.
        unsafe {
            Ok(Lines {
                plan: self.plan.span(),
                text: lane.text.send_with(parcel.bytes, queue, |text| parcel.copy_text(text))?,
                entries: lane.entries.send(&parcel.entries, queue)?,
                marks: lane.marks.send(&parcel.marks, queue)?,
                constraints: lane.constraints.resize(parcel.marks.len())?,
                evidence: lane.evidence.resize(parcel.entries.len())?,
            })
        }
    }

    fn launch(&self, lines: Lines, lane: &mut Lane) -> CudaResult<()> {
        let pages = lane.pages.array.resize(1 + lines.entries.count() * lane.pages_per_line)?;
        lane.pages.array.zero(&lane.queue)?;
        let scan = Scan::new(lines, pages, self.setup.reading.dialect, contents_for(self.format));
        // SAFETY: the memory is the lane's own, or the plan, which is only read.
        unsafe {
            self.gpu.launch(Survey(lines), &lane.queue)?;
            self.gpu.launch(scan, &lane.queue)
        }
    }

    fn scan<'l>(&self, lines: Lines, lane: &'l mut Lane) -> CudaResult<&'l [Page]> {
        let count = lines.entries.count();
        loop {
            self.launch(lines, lane)?;
            let needed = pages_needed(&lane.pages.fetch(0, 1 + count, &lane.queue)?[0], count);
            if needed <= lane.pages.array.span().count() {
                return lane.pages.fetch(1 + count, needed, &lane.queue);
            }
            lane.pages_per_line = needed.div_ceil(count);
        }
    }
}

impl Lane {
    fn new() -> CudaResult<Self> {
        Ok(Self {
            queue: Queue::new()?,
            text: Mirror::new()?,
            entries: Mirror::new()?,
            marks: Mirror::new()?,
            constraints: Array::new(0)?,
            evidence: Array::new(0)?,
            pages: Mirror::new()?,
            pages_per_line: 2,
        })
    }
}
