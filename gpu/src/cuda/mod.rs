//! Running the kernels on a device, through cust.
#![expect(unsafe_code, reason = "the device works on memory behind the compiler's back")]

mod driver;
mod memory;
mod scanner;
mod trainer;

use arsis_corpus::{Error, Result};
use arsis_kernels::{Kernel, Named};
use cust::context::{Context, ContextFlags, CurrentContext};
use cust::device::{Device, DeviceAttribute};
use cust::error::{CudaError, CudaResult};
use cust::module::Module;
use cust::stream::{Stream, StreamFlags};

pub use self::scanner::{GROUP_BYTES, Scanner, Timing};
pub use self::trainer::GpuTrainer;

/// The kernels, as the build script compiled them.
pub const PTX: &str = include_str!(concat!(env!("OUT_DIR"), "/kernels.ptx"));

/// The oldest compute capability that the PTX runs on.
const OLDEST: i32 = 8;

/// A device with the kernels loaded.
pub struct Gpu {
    /// What the device is called.
    pub name: String,
    // The module must be dropped before its context.
    module: Module,
    context: Context,
}

// SAFETY: the driver lets any thread use a module once the context is current there.
unsafe impl Sync for Gpu {}

impl Gpu {
    /// Opens the first device that `CUDA_VISIBLE_DEVICES` allows.
    ///
    /// # Errors
    /// If there is no driver or no device, the device is too old, or it has too little memory.
    pub fn open() -> Result<Self> {
        if !driver::is_installed() {
            let name = driver::NAME;
            return Err(problem(format_args!(
                "no NVIDIA driver is installed ({name} did not load)"
            )));
        }
        let describe = || {
            cust::init(cust::CudaFlags::empty())?;
            let device = Device::get_device(0)?;
            Ok((
                device,
                device.name()?,
                device.get_attribute(DeviceAttribute::ComputeCapabilityMajor)?,
            ))
        };
        let (device, name, capability) = describe().map_err(explain)?;
        if capability < OLDEST {
            return Err(problem(format_args!(
                "{name} is too old: the kernels need compute capability {OLDEST}.0"
            )));
        }
        let load = || {
            let context = Context::new(device)?;
            // A thread that waits for the device leaves its core to those that print.
            context.set_flags(ContextFlags::SCHED_BLOCKING_SYNC)?;
            Ok(Self { name, module: Module::from_ptx(PTX, &[])?, context })
        };
        load().map_err(explain)
    }

    /// Lets the calling thread use the device.
    fn enter(&self) -> CudaResult<()> {
        CurrentContext::set_current(&self.context)
    }

    /// Queues a kernel.
    ///
    /// # Safety
    /// As for [`Kernel::run`], from when the stream comes to it until it ends.
    unsafe fn launch<K: Kernel + Named>(&self, mut kernel: K, queue: &Queue) -> CudaResult<()> {
        let blocks = kernel.threads().div_ceil(K::BLOCK as usize) as u32;
        if blocks == 0 {
            return Ok(());
        }
        let function = self.module.get_function(K::NAME)?;
        // SAFETY: the entry point's one parameter is a `K`, which the driver copies at once.
        unsafe { queue.0.launch(&function, blocks, K::BLOCK, 0, &[(&raw mut kernel).cast()]) }
    }
}

/// A stream. It is drained when dropped, so it must be dropped before the memory that it works on.
struct Queue(Stream);

impl Queue {
    fn new() -> CudaResult<Self> {
        Stream::new(StreamFlags::DEFAULT, None).map(Self)
    }

    fn drain(&self) -> CudaResult<()> {
        self.0.synchronize()
    }
}

impl Drop for Queue {
    fn drop(&mut self) {
        // Work is left only after a failure, which has been reported.
        let _ = self.drain();
    }
}

fn problem(problem: impl std::fmt::Display) -> Error {
    Error::in_file("GPU", format_args!("{problem}; `arsis` does the same work on the processor"))
}

fn explain(error: CudaError) -> Error {
    match error {
        CudaError::NoDevice | CudaError::InvalidDevice => {
            problem("the driver finds no device (see `nvidia-smi` and CUDA_VISIBLE_DEVICES)")
        }
        CudaError::OutOfMemory => {
            problem("too little memory is free (close other programs, or give fewer --threads)")
        }
        // cust gives this name to every code that is newer than itself.
        CudaError::UnknownError => problem("the driver failed (does `nvidia-smi` work?)"),
        _ => problem(format_args!("the driver reports {error:?}")),
    }
}
