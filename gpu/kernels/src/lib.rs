//! The CUDA kernels of Arsis.
//!
//! A [`Kernel`] is its arguments and an ordinary function of the thread's index. No thread waits
//! for another, so the host can run the same code in a loop, in any order.
#![no_std]
#![cfg_attr(target_os = "cuda", feature(abi_ptx, stdarch_nvptx))]
#![expect(unsafe_code, reason = "threads share the device's memory")]

#[cfg(target_os = "cuda")]
mod entry;
pub mod record;
pub mod scan;
mod span;
pub mod tape;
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

    /// Runs all threads on the caller's own, the last first, lest anything lean on their order.
    ///
    /// # Safety
    /// As for [`Kernel::run`].
    unsafe fn run_here(&self) {
        // SAFETY: the caller vouches for the spans, and each thread runs once.
        (0..self.threads()).rev().for_each(|thread| unsafe { self.run(thread) });
    }
}

/// The name of a kernel's entry point.
pub trait Named {
    /// That name.
    const NAME: &str;
}

/// Calls the macro `$each` with every kernel's entry point and type.
#[macro_export]
macro_rules! kernels {
    ($each:ident) => {
        $each! {
            prepare: $crate::scan::Prepare,
            survey: $crate::scan::Survey,
            scan: $crate::scan::Scan,
            wake: $crate::train::Wake,
            trace: $crate::train::TraceSamples,
            sum: $crate::train::SumSlopes,
            descend: $crate::train::Descend,
            rest: $crate::train::Rest,
        }
    };
}

macro_rules! name {
    ($($name:ident: $kernel:ty,)*) => {
        $(impl Named for $kernel {
            const NAME: &str = stringify!($name);
        })*
    };
}
kernels!(name);
