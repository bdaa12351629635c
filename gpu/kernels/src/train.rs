//! Training: the three phases of [`arsis_gradient`]'s step, each as one launch.

use core::sync::atomic::Ordering::Relaxed;
use core::sync::atomic::{AtomicI32, AtomicU32, AtomicU64};

use arsis_core::model::{FEATURES, WIDTH};
use arsis_gradient::{
    Dense, GROUP, NarrowRow, Row, RowGradient, Sample, Step, Trace, WEIGHTS, gradients,
};
use bytemuck::Zeroable;

use crate::{Kernel, Span};

/// The dense layers, and then the running means and variances of their gradients.
pub type Layers = [Dense; 3];

/// A network on the device, with the memory that a step needs.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct NetworkArrays {
    /// The rows, and then the blank one.
    pub table: Span<Row>,
    /// Each row's sum of squared gradients.
    pub history: Span<f32>,
    /// Each row's gradient in this step. It is zero between steps.
    pub row_gradients: Span<RowGradient>,
    /// For each row, one of the features that picked it. That feature's thread moves it.
    pub owners: Span<u32>,
    /// The one set of dense layers.
    pub layers: Span<Layers>,
    /// Room for each sample of a batch.
    pub traces: Span<Trace>,
    /// Room for the dense gradients of each group of a batch.
    pub dense_gradients: Span<[f32; WEIGHTS]>,
    /// The one sum of losses.
    pub loss: Span<u64>,
}

impl NetworkArrays {
    #[inline(always)]
    fn blank(&self) -> usize {
        self.table.count() - 1
    }
}

/// Begins an epoch: widens the f16 rows into the table, and zeroes the sums.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Widen(pub NetworkArrays, pub Span<NarrowRow>);

impl Kernel for Widen {
    const BLOCK: u32 = 256;

    fn threads(&self) -> usize {
        self.0.table.count()
    }

    #[inline(always)]
    unsafe fn run(&self, row: usize) {
        let Self(arrays, narrow_rows) = self;
        // SAFETY: each thread has its own row, and only the blank one's thread has the loss.
        unsafe {
            if row == arrays.blank() {
                arrays.table.place(row).write(Row::zeroed());
                arrays.loss.place(0).write(0);
            } else {
                arrays.table.place(row).write(Row::widen(&narrow_rows.all()[row]));
                arrays.row_gradients.place(row).write([0; WIDTH]);
            }
        }
    }
}

/// Ends an epoch: narrows the table into the f16 rows.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Narrow(pub NetworkArrays, pub Span<NarrowRow>);

impl Kernel for Narrow {
    const BLOCK: u32 = 256;

    fn threads(&self) -> usize {
        self.1.count()
    }

    #[inline(always)]
    unsafe fn run(&self, row: usize) {
        // SAFETY: each thread has its own row.
        unsafe { self.1.place(row).write(self.0.table.all()[row].narrow()) }
    }
}

/// A batch, and the network that learns from it.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Minibatch {
    /// The network.
    pub arrays: NetworkArrays,
    /// The batch.
    pub samples: Span<Sample>,
    /// Its settings.
    pub step: Step,
}

impl Minibatch {
    #[inline(always)]
    fn groups(&self) -> usize {
        self.samples.count().div_ceil(GROUP)
    }

    #[inline(always)]
    fn traces(&self) -> Span<Trace> {
        self.arrays.traces.part(0, self.samples.count())
    }
}

/// The first phase, with a thread for each sample.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct TraceSamples(pub Minibatch);

impl Kernel for TraceSamples {
    /// A batch has few warps, so each should have a multiprocessor to itself.
    const BLOCK: u32 = 32;

    fn threads(&self) -> usize {
        self.0.samples.count()
    }

    #[inline(always)]
    unsafe fn run(&self, index: usize) {
        let Minibatch { arrays, samples, step } = &self.0;
        // SAFETY: each thread has its own trace, the loss is atomic, and the rest is only read.
        unsafe {
            let ([dense, ..], trace) = (&arrays.layers.all()[0], arrays.traces.own(index));
            let (loss, has_gradient) =
                step.trace(dense, arrays.table.all(), (index, &samples.all()[index]), trace);
            if !has_gradient {
                *trace = Trace { rows: [arrays.blank() as u32; FEATURES], ..Trace::zeroed() };
            }
            AtomicU64::from_ptr(arrays.loss.place(0)).fetch_add(loss.into(), Relaxed);
        }
    }
}

/// The second phase, with a thread for each dense weight of each group, and then one for each entry
/// of each sample's gradient. Neighbouring threads touch neighbouring words.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct SumGradients(pub Minibatch);

impl Kernel for SumGradients {
    const BLOCK: u32 = 256;

    fn threads(&self) -> usize {
        self.0.groups() * WEIGHTS + self.0.samples.count() * WIDTH
    }

    #[inline(always)]
    unsafe fn run(&self, thread: usize) {
        let (arrays, traces) = (&self.0.arrays, self.0.traces());
        // SAFETY: each dense gradient has one thread, and rows' gradients and owners are atomic here.
        unsafe {
            let Some(thread) = thread.checked_sub(self.0.groups() * WEIGHTS) else {
                let (group, weight) = (thread / WEIGHTS, thread % WEIGHTS);
                let traces = traces.part(group * GROUP, GROUP).all();
                // With its length known the loop is unrolled, and its loads wait together.
                let [gradient] = match traces.first_chunk::<GROUP>() {
                    Some(whole) => gradients(whole, weight),
                    None => gradients(traces, weight),
                };
                return (&raw mut (*arrays.dense_gradients.place(group))[weight]).write(gradient);
            };
            let (sample, entry) = (thread / WIDTH, thread % WIDTH);
            let trace = &traces.all()[sample];
            let (rows, gradient) = (trace.rows, trace.of_rows[entry]);
            for (feature, &row) in rows.iter().enumerate() {
                let row = row as usize;
                if row != arrays.blank() {
                    let sum = &raw mut (*arrays.row_gradients.place(row))[entry];
                    AtomicI32::from_ptr(sum).fetch_add(gradient, Relaxed);
                    if entry == 0 {
                        let owner = (sample * FEATURES + feature) as u32;
                        AtomicU32::from_ptr(arrays.owners.place(row)).store(owner, Relaxed);
                    }
                }
            }
        }
    }
}

/// The third phase, with a thread for each dense weight, and then one for each feature of each sample.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Descend(pub Minibatch);

impl Kernel for Descend {
    const BLOCK: u32 = 128;

    fn threads(&self) -> usize {
        WEIGHTS + self.0.samples.count() * FEATURES
    }

    #[inline(always)]
    unsafe fn run(&self, thread: usize) {
        let Minibatch { arrays, step, .. } = &self.0;
        // SAFETY: each dense weight has one thread, and each row one owner.
        unsafe {
            let Some(owner) = thread.checked_sub(WEIGHTS) else {
                let groups = arrays.dense_gradients.part(0, self.0.groups()).all();
                let gradient = groups.iter().fold(0.0, |sum, group| sum + group[thread]);
                let own = |layer: usize| arrays.layers.cast::<f32>().own(layer * WEIGHTS + thread);
                return step.move_weight(own(0), own(1), own(2), gradient);
            };
            let row = self.0.traces().all()[owner / FEATURES].rows[owner % FEATURES] as usize;
            if row != arrays.blank() && arrays.owners.all()[row] == owner as u32 {
                let gradient = core::mem::replace(arrays.row_gradients.own(row), [0; WIDTH]);
                step.move_row(arrays.table.own(row), arrays.history.own(row), &gradient);
            }
        }
    }
}
