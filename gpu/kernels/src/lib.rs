//! The CUDA kernels of Arsis.
//!
//! A [`Kernel`] is its arguments and an ordinary function of the thread's index. No thread waits
//! for another, so the host can run the same code in a loop, in any order.
#![no_std]
#![cfg_attr(target_os = "cuda", feature(abi_ptx, stdarch_nvptx))]
#![expect(unsafe_code, reason = "threads share the device's memory")]

pub mod engine;
#[cfg(target_os = "cuda")]
mod entry;
pub mod scan;
mod span;
pub mod train;

pub use span::Span;

/// The arguments of a launch, with the work of each thread.
pub trait Kernel: Copy {
    /// How many threads a block has.
    const BLOCK: u32;

    /// How many threads have work.
    fn threads(&self) -> usize;

    /// Does the work of one of them.
    ///
    /// # Safety
    /// Each [`Span`] must be live memory that only this launch uses, and hold what the kernel's
    /// description says. Each thread must run at most once.
    unsafe fn run(&self, thread: usize);

    /// Runs all threads on the caller's own, in reverse, so that a dependence on their order shows.
    ///
    /// # Safety
    /// As for [`Kernel::run`].
    unsafe fn run_here(&self) {
        // SAFETY: the caller vouches for the spans, and each thread runs once.
        (0..self.threads()).rev().for_each(|thread| unsafe { self.run(thread) });
    }
}

/// A kernel that has an entry point in the PTX.
pub trait Exported: Kernel {
    /// The index of its name in [`ENTRY_POINTS`].
    const INDEX: usize;
}

/// Calls the macro `$each` with every kernel's entry point and type.
#[macro_export]
macro_rules! kernels {
    ($each:ident) => {
        $each! {
            prepare: $crate::engine::Prepare,
            evidence: $crate::scan::FindEvidence,
            settle: $crate::scan::Settle,
            search: $crate::scan::Search,
            widen: $crate::train::Widen,
            trace: $crate::train::TraceSamples,
            sum: $crate::train::SumGradients,
            descend: $crate::train::Descend,
            narrow: $crate::train::Narrow,
        }
    };
}

macro_rules! export {
    ($($name:ident: $kernel:ty,)*) => {
        /// The names of the entry points.
        pub const ENTRY_POINTS: &[&str] = &[$(stringify!($name)),*];

        #[expect(non_camel_case_types, reason = "they are named as the entry points are")]
        enum Index {
            $($name),*
        }

        $(impl Exported for $kernel {
            const INDEX: usize = Index::$name as usize;
        })*
    };
}
kernels!(export);
