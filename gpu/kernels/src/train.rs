//! Training: the three phases of [`arsis_gradient`]'s step, each as one launch.

use core::sync::atomic::Ordering::Relaxed;
use core::sync::atomic::{AtomicI32, AtomicU32, AtomicU64};

use arsis_core::model::{FEATURES, WIDTH};
use arsis_gradient::{
    Dense, GROUP, RestingRow, Row, RowSlope, Sample, Step, Trace, WEIGHTS, slopes,
};
use bytemuck::Zeroable;

use crate::{Kernel, Span};

/// The dense layers, and then the running means and variances of their slopes.
pub type Layers = [Dense; 3];

/// A network on the device, with the memory that a step needs.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Learner {
    /// The rows, and then the blank one.
    pub table: Span<Row>,
    /// Each row's sum of squared slopes.
    pub history: Span<f32>,
    /// Each row's slope in this step. It is zero between steps.
    pub row_slopes: Span<RowSlope>,
    /// For each row, one of the features that picked it. That feature's thread moves it.
    pub movers: Span<u32>,
    /// The one set of dense layers.
    pub layers: Span<Layers>,
    /// Room for each sample of a batch.
    pub traces: Span<Trace>,
    /// Room for the dense slopes of each group of a batch.
    pub dense_slopes: Span<[f32; WEIGHTS]>,
    /// The one sum of losses.
    pub loss: Span<u64>,
}

impl Learner {
    #[inline(always)]
    fn blank(&self) -> usize {
        self.table.count() - 1
    }
}

/// Begins an epoch: widens the resting rows into the table, and zeroes the sums.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Wake(pub Learner, pub Span<RestingRow>);

impl Kernel for Wake {
    const BLOCK: u32 = 256;

    fn threads(&self) -> usize {
        self.0.table.count()
    }

    #[inline(always)]
    unsafe fn run(&self, row: usize) {
        let Self(learner, resting) = self;
        // SAFETY: each thread has its own row, and only the blank one's thread has the loss.
        unsafe {
            if row == learner.blank() {
                learner.table.place(row).write(Row::zeroed());
                learner.loss.place(0).write(0);
            } else {
                learner.table.place(row).write(Row::wake(&resting.all()[row]));
                learner.row_slopes.place(row).write([0; WIDTH]);
            }
        }
    }
}

/// Ends an epoch: narrows the table into the resting rows.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Rest(pub Learner, pub Span<RestingRow>);

impl Kernel for Rest {
    const BLOCK: u32 = 256;

    fn threads(&self) -> usize {
        self.1.count()
    }

    #[inline(always)]
    unsafe fn run(&self, row: usize) {
        // SAFETY: each thread has its own row.
        unsafe { self.1.place(row).write(self.0.table.all()[row].rest()) }
    }
}

/// A batch, and the network that learns from it.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Lesson {
    /// The network.
    pub learner: Learner,
    /// The batch.
    pub samples: Span<Sample>,
    /// Its settings.
    pub step: Step,
}

impl Lesson {
    #[inline(always)]
    fn groups(&self) -> usize {
        self.samples.count().div_ceil(GROUP)
    }

    #[inline(always)]
    fn traces(&self) -> Span<Trace> {
        self.learner.traces.part(0, self.samples.count())
    }
}

/// The first phase, with a thread for each sample.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct TraceSamples(pub Lesson);

impl Kernel for TraceSamples {
    /// A batch has few warps, so each should have a multiprocessor to itself.
    const BLOCK: u32 = 32;

    fn threads(&self) -> usize {
        self.0.samples.count()
    }

    #[inline(always)]
    unsafe fn run(&self, index: usize) {
        let Lesson { learner, samples, step } = &self.0;
        // SAFETY: each thread has its own trace, the loss is atomic, and the rest is only read.
        unsafe {
            let ([dense, ..], trace) = (&learner.layers.all()[0], learner.traces.own(index));
            let (loss, teaches) =
                step.trace(dense, learner.table.all(), (index, &samples.all()[index]), trace);
            if !teaches {
                *trace = Trace { rows: [learner.blank() as u32; FEATURES], ..Trace::zeroed() };
            }
            AtomicU64::from_ptr(learner.loss.place(0)).fetch_add(loss.into(), Relaxed);
        }
    }
}

/// The second phase, with a thread for each dense weight of each group, and then one for each entry
/// of each sample's slope. Neighbouring threads touch neighbouring words.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct SumSlopes(pub Lesson);

impl Kernel for SumSlopes {
    const BLOCK: u32 = 256;

    fn threads(&self) -> usize {
        self.0.groups() * WEIGHTS + self.0.samples.count() * WIDTH
    }

    #[inline(always)]
    unsafe fn run(&self, thread: usize) {
        let (learner, traces) = (&self.0.learner, self.0.traces());
        // SAFETY: each dense slope has one thread, and rows' slopes and movers are atomic here.
        unsafe {
            let Some(thread) = thread.checked_sub(self.0.groups() * WEIGHTS) else {
                let (group, weight) = (thread / WEIGHTS, thread % WEIGHTS);
                let traces = traces.part(group * GROUP, GROUP).all();
                // With its length known the loop is unrolled, and its loads wait together.
                let [slope] = match traces.first_chunk::<GROUP>() {
                    Some(whole) => slopes(whole, weight),
                    None => slopes(traces, weight),
                };
                return (&raw mut (*learner.dense_slopes.place(group))[weight]).write(slope);
            };
            let (sample, entry) = (thread / WIDTH, thread % WIDTH);
            let trace = &traces.all()[sample];
            let (rows, slope) = (trace.rows, trace.of_rows[entry]);
            for (feature, &row) in rows.iter().enumerate() {
                let row = row as usize;
                if row != learner.blank() {
                    let sum = &raw mut (*learner.row_slopes.place(row))[entry];
                    AtomicI32::from_ptr(sum).fetch_add(slope, Relaxed);
                    if entry == 0 {
                        let mover = (sample * FEATURES + feature) as u32;
                        AtomicU32::from_ptr(learner.movers.place(row)).store(mover, Relaxed);
                    }
                }
            }
        }
    }
}

/// The third phase, with a thread for each dense weight, and then one for each feature of each sample.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Descend(pub Lesson);

impl Kernel for Descend {
    const BLOCK: u32 = 128;

    fn threads(&self) -> usize {
        WEIGHTS + self.0.samples.count() * FEATURES
    }

    #[inline(always)]
    unsafe fn run(&self, thread: usize) {
        let Lesson { learner, step, .. } = &self.0;
        // SAFETY: each dense weight has one thread, and each row one mover.
        unsafe {
            let Some(mover) = thread.checked_sub(WEIGHTS) else {
                let groups = learner.dense_slopes.part(0, self.0.groups()).all();
                let slope = groups.iter().fold(0.0, |sum, slopes| sum + slopes[thread]);
                let own = |layer: usize| learner.layers.cast::<f32>().own(layer * WEIGHTS + thread);
                return step.move_weight(own(0), own(1), own(2), slope);
            };
            let row = self.0.traces().all()[mover / FEATURES].rows[mover % FEATURES] as usize;
            if row != learner.blank() && learner.movers.all()[row] == mover as u32 {
                let slope = core::mem::replace(learner.row_slopes.own(row), [0; WIDTH]);
                step.move_row(learner.table.own(row), learner.history.own(row), &slope);
            }
        }
    }
}
