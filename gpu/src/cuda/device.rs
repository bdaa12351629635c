//! A device, its kernels and its streams.

use arsis_corpus::Result;
use arsis_kernels::{ENTRY_POINTS, Exported};
use cust::context::{Context, ContextFlags, CurrentContext};
use cust::device::{Device, DeviceAttribute};
use cust::error::CudaResult;
use cust::function::Function;
use cust::module::Module;
use cust::stream::StreamFlags;

use super::driver;
use super::error::{explain, problem};

/// The kernels, as the build script compiled them.
pub const PTX: &str = include_str!(concat!(env!("OUT_DIR"), "/kernels.ptx"));

/// The oldest compute capability that the PTX runs on.
const OLDEST: i32 = 8;

/// A device with the kernels loaded.
pub struct Gpu {
    /// What the device is called.
    pub name: String,
    multiprocessors: usize,
    /// In the order of [`ENTRY_POINTS`].
    functions: Vec<Function<'static>>,
    context: Context,
}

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
        cust::init(cust::CudaFlags::empty()).map_err(explain)?;
        let device = Device::get_device(0).map_err(explain)?;
        let name = device.name().map_err(explain)?;
        if device.get_attribute(DeviceAttribute::ComputeCapabilityMajor).map_err(explain)? < OLDEST
        {
            return Err(problem(format_args!(
                "{name} is too old: the kernels need compute capability {OLDEST}.0"
            )));
        }
        Self::load(device, name).map_err(explain)
    }

    fn load(device: Device, name: String) -> CudaResult<Self> {
        let multiprocessors = device.get_attribute(DeviceAttribute::MultiprocessorCount)? as usize;
        let context = Context::new(device)?;
        // A thread that waits for the device leaves its core to those that print.
        context.set_flags(ContextFlags::SCHED_BLOCKING_SYNC)?;
        // The functions borrow the module, which the driver unloads with its context.
        let module: &Module = Box::leak(Box::new(Module::from_ptx(PTX, &[])?));
        let functions = ENTRY_POINTS.iter().map(|name| module.get_function(name));
        Ok(Self {
            name,
            multiprocessors,
            functions: functions.collect::<CudaResult<_>>()?,
            context,
        })
    }

    /// Lets the calling thread use the device.
    pub(super) fn enter(&self) -> CudaResult<()> {
        CurrentContext::set_current(&self.context)
    }

    /// How many threads of a kernel the device runs at once.
    pub(super) fn capacity<K: Exported>(&self) -> CudaResult<usize> {
        let function = &self.functions[K::INDEX];
        let blocks = function.max_active_blocks_per_multiprocessor(K::BLOCK.into(), 0)?;
        Ok(self.multiprocessors * (blocks.max(1) * K::BLOCK) as usize)
    }

    /// Queues a kernel.
    ///
    /// # Safety
    /// As for [`arsis_kernels::Kernel::run`], from when the stream comes to it until it ends.
    pub(super) unsafe fn launch<K: Exported>(
        &self,
        mut kernel: K,
        stream: &Stream,
    ) -> CudaResult<()> {
        let blocks = kernel.threads().div_ceil(K::BLOCK as usize) as u32;
        if blocks == 0 {
            return Ok(());
        }
        let function = &self.functions[K::INDEX];
        // SAFETY: the entry point's one parameter is a `K`, which the driver copies at once.
        unsafe { stream.0.launch(function, blocks, K::BLOCK, 0, &[(&raw mut kernel).cast()]) }
    }
}

/// A stream that is drained when dropped. It must be dropped before the memory that it works on.
pub(super) struct Stream(pub cust::stream::Stream);

impl Stream {
    pub fn new() -> CudaResult<Self> {
        cust::stream::Stream::new(StreamFlags::DEFAULT, None).map(Self)
    }

    pub fn drain(&self) -> CudaResult<()> {
        self.0.synchronize()
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        // Work is left only after a failure, which has been reported.
        let _ = self.drain();
    }
}
