//! The driver's functions, each looked up once.
//!
//! A program linked to the driver dies before `main` on a machine that has none, and cust's enum of
//! statuses lacks the newer ones. So the functions that cust calls are defined here. They take the
//! driver's status as an integer, keep the first failure, and tell cust only that there was one.

use std::ffi::{CStr, c_char, c_int, c_uint, c_void};
use std::sync::{LazyLock, OnceLock};
use std::{ptr, slice};

use cust::sys::{
    CUcontext, CUdevice, CUdevice_attribute, CUdeviceptr, CUfunction, CUjit_option, CUmodule,
    CUresult, CUstream,
};
use libloading::Library;

pub(super) const NAME: &str = "libcuda.so.1";
const SUCCESS: c_uint = 0;
/// The status of a call that needs a newer driver.
const NEEDS_NEWER_DRIVER: c_uint = 36;
const LOG_BYTES: usize = 4096;

// SAFETY: the driver's initialisers may run on any thread.
static DRIVER: LazyLock<Option<Library>> = LazyLock::new(|| unsafe { Library::new(NAME) }.ok());
static FAILURE: OnceLock<Failure> = OnceLock::new();

/// A call that the driver refused.
pub(super) struct Failure {
    pub function: &'static str,
    pub status: c_uint,
    /// What the driver's compiler had to say.
    pub log: String,
}

pub(super) fn is_installed() -> bool {
    DRIVER.is_some()
}

/// The first failure on any thread. Every command ends at one, and later ones follow from it.
pub(super) fn failure() -> Option<&'static Failure> {
    FAILURE.get()
}

/// Calls the driver's own function, and gives its status.
macro_rules! call {
    ($name:ident($($argument:expr => $kind:ty),*)) => {{
        type Function = unsafe extern "C" fn($($kind),*) -> c_uint;
        static FOUND: LazyLock<Option<Function>> = LazyLock::new(|| {
            // SAFETY: this is its type, and the driver is never unloaded.
            Some(*unsafe { DRIVER.as_ref()?.get::<Function>(stringify!($name)) }.ok()?)
        });
        // SAFETY: the caller vouches for the arguments.
        FOUND.map_or(NEEDS_NEWER_DRIVER, |function| unsafe { function($($argument),*) })
    }};
}

/// The driver's own words for a status.
pub(super) fn describe(status: c_uint) -> Option<String> {
    let mut text = ptr::null();
    let found = call!(cuGetErrorString(status => c_uint, &raw mut text => *mut *const c_char));
    // SAFETY: on success it points to a static C string.
    (found == SUCCESS).then(|| unsafe { CStr::from_ptr(text) }.to_string_lossy().into())
}

fn note(function: &'static str, status: c_uint, log: &[u8]) -> CUresult {
    if status == SUCCESS {
        return CUresult::CUDA_SUCCESS;
    }
    let log = CStr::from_bytes_until_nul(log).unwrap_or_default().to_string_lossy();
    FAILURE.get_or_init(|| Failure { function, status, log: log.trim().into() });
    CUresult::CUDA_ERROR_UNKNOWN
}

/// Defines a function for cust, with the type that cust gives it.
macro_rules! define {
    ($name:ident($($argument:ident: $kind:ty),*) $body:block) => {
        // The real driver must not find it in place of its own.
        std::arch::global_asm!(concat!(".hidden ", stringify!($name)));
        const _: unsafe extern "C" fn($($kind),*) -> CUresult = cust::sys::$name;

        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name($($argument: $kind),*) -> CUresult $body
    };
}

macro_rules! forward {
    ($($name:ident($($argument:ident: $kind:ty),*);)*) => {$(
        define!($name($($argument: $kind),*) {
            note(stringify!($name), call!($name($($argument => $kind),*)), &[])
        });
    )*};
}

// cust has no option for the compiler's log, so it is added here.
define!(cuModuleLoadDataEx(module: *mut CUmodule, image: *const c_void, count: c_uint,
    options: *mut CUjit_option, values: *mut *mut c_void) {
    // SAFETY: cust passes two vectors of this length.
    let (mut options, mut values) = unsafe {
        let count = count as usize;
        (slice::from_raw_parts(options, count).to_vec(), slice::from_raw_parts(values, count).to_vec())
    };
    let mut log = [0u8; LOG_BYTES];
    options.push(CUjit_option::CU_JIT_ERROR_LOG_BUFFER);
    values.push(log.as_mut_ptr().cast());
    options.push(CUjit_option::CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES);
    values.push(ptr::without_provenance_mut(LOG_BYTES));
    let status = call!(cuModuleLoadDataEx(
        module => *mut CUmodule,
        image => *const c_void,
        options.len() as c_uint => c_uint,
        options.as_mut_ptr() => *mut CUjit_option,
        values.as_mut_ptr() => *mut *mut c_void
    ));
    note("cuModuleLoadDataEx", status, &log)
});

forward! {
    cuInit(flags: c_uint);
    cuDeviceGet(device: *mut CUdevice, ordinal: c_int);
    cuDeviceGetName(name: *mut c_char, room: c_int, device: CUdevice);
    cuDeviceGetAttribute(value: *mut c_int, attribute: CUdevice_attribute, device: CUdevice);
    cuDevicePrimaryCtxRetain(context: *mut CUcontext, device: CUdevice);
    cuDevicePrimaryCtxSetFlags_v2(device: CUdevice, flags: c_uint);
    cuDevicePrimaryCtxRelease_v2(device: CUdevice);
    cuCtxSetCurrent(context: CUcontext);
    cuModuleGetFunction(function: *mut CUfunction, module: CUmodule, name: *const c_char);
    cuModuleUnload(module: CUmodule);
    cuOccupancyMaxActiveBlocksPerMultiprocessor(blocks: *mut c_int, function: CUfunction,
        block: c_int, shared_bytes: usize);
    cuMemAlloc_v2(address: *mut CUdeviceptr, bytes: usize);
    cuMemFree_v2(address: CUdeviceptr);
    cuMemAllocHost_v2(address: *mut *mut c_void, bytes: usize);
    cuMemFreeHost(address: *mut c_void);
    cuMemcpyHtoDAsync_v2(to: CUdeviceptr, from: *const c_void, bytes: usize, stream: CUstream);
    cuMemcpyDtoHAsync_v2(to: *mut c_void, from: CUdeviceptr, bytes: usize, stream: CUstream);
    cuMemsetD8Async(to: CUdeviceptr, byte: u8, bytes: usize, stream: CUstream);
    cuStreamCreateWithPriority(stream: *mut CUstream, flags: c_uint, priority: c_int);
    cuStreamSynchronize(stream: CUstream);
    cuStreamDestroy_v2(stream: CUstream);
    cuLaunchKernel(function: CUfunction, grid_x: c_uint, grid_y: c_uint, grid_z: c_uint,
        block_x: c_uint, block_y: c_uint, block_z: c_uint, shared_bytes: c_uint, stream: CUstream,
        arguments: *mut *mut c_void, extra: *mut *mut c_void);
}
