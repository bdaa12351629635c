//! For tests: a `libcuda` that runs the kernels' bodies on the host.
//!
//! It is as strict as a driver may be. Queued work is done only when its stream is waited for,
//! fresh memory is not zero, and a misuse aborts. It says nothing of speed, or of the PTX beyond its
//! entry points.
//!
//! `STAND_IN_CAPABILITY`, `STAND_IN_MEMORY` and `STAND_IN_MULTIPROCESSORS` describe the machine.
//! `STAND_IN_INIT`, `STAND_IN_LOAD` and `STAND_IN_LAUNCH` are the statuses of those calls.
#![expect(unsafe_code, reason = "it is a C library")]

mod machine;

use std::cell::Cell;
use std::ffi::{CStr, c_char, c_void};
use std::sync::{Mutex, MutexGuard};

use arsis_kernels::Kernel;
use machine::{Machine, Side};

const SUCCESS: u32 = 0;
const INVALID_VALUE: u32 = 1;
const OUT_OF_MEMORY: u32 = 2;
const LAUNCH_FAILED: u32 = 719;
const MULTIPROCESSOR_COUNT: u32 = 16;
const CAPABILITY_MAJOR: u32 = 75;
const ERROR_LOG: u32 = 5;
const ERROR_LOG_BYTES: u32 = 6;
/// How many blocks of any kernel a multiprocessor runs at once.
const BLOCKS: i32 = 2;

thread_local!(static CONTEXT: Cell<usize> = const { Cell::new(0) });

fn machine() -> MutexGuard<'static, Machine> {
    static MACHINE: Mutex<Machine> = Mutex::new(Machine::new());
    assert!(CONTEXT.get() != 0, "no context is current on this thread");
    MACHINE.lock().expect("a failure aborts")
}

fn setting(name: &str, default: usize) -> usize {
    std::env::var(format!("STAND_IN_{name}")).map_or(default, |text| text.parse().expect(name))
}

/// A kernel, as `cuModuleGetFunction` hands it out.
struct Function {
    name: &'static str,
    parameter_bytes: usize,
    /// Copies the parameter, and gives the work of a launch with so many threads.
    launch: unsafe fn(*const c_void, usize) -> Box<dyn FnOnce()>,
}

unsafe fn launch<K: Kernel + 'static>(
    parameter: *const c_void,
    threads: usize,
) -> Box<dyn FnOnce()> {
    // SAFETY: the caller of `cuLaunchKernel` vouches for the parameter and its spans.
    let kernel = unsafe { parameter.cast::<K>().read() };
    assert!(threads >= kernel.threads() && threads > 0, "the grid does not fit the work");
    Box::new(move || unsafe { kernel.run_here() })
}

macro_rules! functions {
    ($($name:ident: $kernel:ty,)*) => {
        static FUNCTIONS: &[Function] = &[$(Function {
            name: stringify!($name),
            parameter_bytes: size_of::<$kernel>(),
            launch: launch::<$kernel>,
        }),*];
    };
}
arsis_kernels::kernels!(functions);

fn allocate(address: &mut usize, bytes: usize, side: Side) -> u32 {
    let found = machine().allocate(bytes, side, setting("MEMORY", 1 << 32));
    found.map(|found| *address = found).map_or(OUT_OF_MEMORY, |()| SUCCESS)
}

/// Exports functions. Those whose bodies give no status succeed.
macro_rules! export {
    ($(fn $name:ident($($argument:tt: $kind:ty),*) $(-> $status:ty)? $body:block)*) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name($($argument: $kind),*) -> u32 {
            export!(@status $($status)? $body)
        }
    )*};
    (@status $body:block) => {{ $body; SUCCESS }};
    (@status $status:ty $body:block) => { $body };
}

// A stream's handle is its index and one, since zero is the default stream.
export! {
    fn cuInit(_: u32) -> u32 { setting("INIT", 0) as u32 }
    fn cuGetErrorString(status: u32, text: &mut *const c_char) -> u32 {
        *text = if status == LAUNCH_FAILED { c"launch failure".as_ptr() } else { std::ptr::null() };
        if text.is_null() { INVALID_VALUE } else { SUCCESS }
    }
    fn cuDeviceGet(device: &mut i32, ordinal: i32) { *device = ordinal }
    fn cuDeviceGetName(name: &mut [u8; 9], _: i32, _: i32) { *name = *b"stand-in\0" }
    fn cuDeviceGetAttribute(value: &mut i32, attribute: u32, _: i32) {
        *value = match attribute {
            CAPABILITY_MAJOR => setting("CAPABILITY", 9),
            MULTIPROCESSOR_COUNT => setting("MULTIPROCESSORS", 2),
            _ => panic!("an unknown attribute"),
        } as i32;
    }
    fn cuDevicePrimaryCtxRetain(context: &mut usize, _: i32) { *context = 1 }
    fn cuDevicePrimaryCtxSetFlags_v2(_: i32, _: u32) {}
    fn cuDevicePrimaryCtxRelease_v2(_: i32) {}
    fn cuCtxSetCurrent(context: usize) { CONTEXT.set(context) }

    fn cuModuleLoadDataEx(module: &mut usize, ptx: *const c_char, count: u32,
        options: &[u32; 2], values: &[*mut u8; 2]) -> u32 {
        assert_eq!((count, *options), (2, [ERROR_LOG, ERROR_LOG_BYTES]));
        let (status, log) = (setting("LOAD", 0) as u32, b"ptxas fatal: refused\n\0");
        // SAFETY: PTX is a C string, and the second value is the length of the first.
        unsafe {
            machine().module = CStr::from_ptr(ptx).to_string_lossy().into();
            if status != SUCCESS {
                std::slice::from_raw_parts_mut(values[0], values[1].addr())[..log.len()].copy_from_slice(log);
            }
        }
        *module = 1;
        status
    }
    fn cuModuleUnload(_: usize) { machine().module.clear() }
    fn cuModuleGetFunction(function: &mut *const c_void, _: usize, name: *const c_char) {
        // SAFETY: the name is a C string.
        let name = unsafe { CStr::from_ptr(name) }.to_string_lossy();
        let found = FUNCTIONS.iter().find(|function| function.name == name).expect("no such kernel");
        let parameter = format!(" {name}_param_0[{}]\n)", found.parameter_bytes);
        assert!(machine().module.contains(&parameter), "the PTX has no{parameter}");
        assert!(machine().looked_up.insert(found.name), "{name} is looked up again");
        *function = std::ptr::from_ref(found).cast();
    }
    fn cuOccupancyMaxActiveBlocksPerMultiprocessor(blocks: &mut i32, _: &Function, _: i32, _: usize) {
        *blocks = BLOCKS;
    }
    fn cuLaunchKernel(function: &Function, blocks: u32, _: u32, _: u32, block: u32, _: u32, _: u32,
        _: u32, stream: usize, parameter: &*const c_void, _: usize) -> u32 {
        // SAFETY: the caller vouches for the parameter.
        let work = unsafe { (function.launch)(*parameter, blocks as usize * block as usize) };
        let status = setting("LAUNCH", 0) as u32;
        machine().streams[stream - 1].extend((status == SUCCESS).then_some(work));
        status
    }

    fn cuMemAlloc_v2(address: &mut usize, bytes: usize) -> u32 { allocate(address, bytes, Side::Device) }
    fn cuMemAllocHost_v2(address: &mut usize, bytes: usize) -> u32 { allocate(address, bytes, Side::Pinned) }
    fn cuMemFree_v2(address: usize) { machine().free(address, Side::Device) }
    fn cuMemFreeHost(address: usize) { machine().free(address, Side::Pinned) }
    fn cuMemcpyHtoDAsync_v2(to: usize, from: usize, bytes: usize, stream: usize) {
        machine().copy(from, to, bytes, true, stream - 1);
    }
    fn cuMemcpyDtoHAsync_v2(to: usize, from: usize, bytes: usize, stream: usize) {
        machine().copy(to, from, bytes, false, stream - 1);
    }
    fn cuMemsetD8Async(to: usize, byte: u8, bytes: usize, stream: usize) {
        let mut machine = machine();
        assert!(machine.holds(to, bytes, Side::Device), "a fill outside the device's memory");
        // SAFETY: that was just checked.
        let fill = move || unsafe { (to as *mut u8).write_bytes(byte, bytes) };
        machine.streams[stream - 1].push(Box::new(fill));
    }

    fn cuStreamCreateWithPriority(stream: &mut usize, _: u32, _: i32) {
        let streams = &mut machine().streams;
        streams.push(Vec::new());
        *stream = streams.len();
    }
    fn cuStreamSynchronize(stream: usize) { machine().drain(stream - 1) }
    fn cuStreamDestroy_v2(stream: usize) {
        assert!(machine().streams[stream - 1].is_empty(), "a stream is dropped with work in it");
    }
}
