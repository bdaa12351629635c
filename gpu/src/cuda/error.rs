//! What a user is told when the device cannot serve.

use std::fmt::Display;

use arsis_corpus::Error;
use cust::error::CudaError;

use super::driver::{self, Failure};

pub(super) fn problem(problem: impl Display) -> Error {
    Error::in_file("GPU", format_args!("{problem}; `arsis` does the same work on the processor"))
}

/// The driver's failure, with its number, its cause and the compiler's log.
pub(super) fn explain(error: CudaError) -> Error {
    let Some(Failure { function, status, log }) = driver::failure() else {
        return problem(format_args!("cust reports {error:?}"));
    };
    let cause = cause(*status).map(String::from).or_else(|| driver::describe(*status));
    let cause = cause.unwrap_or_else(|| "the driver failed".into());
    let log = if log.is_empty() { String::new() } else { format!(", whose log is: {log}") };
    problem(format_args!("{cause} (CUDA error {status} in {function}{log})"))
}

/// The causes that a user can mend. A driver that cannot start may have no words for them.
fn cause(status: u32) -> Option<&'static str> {
    Some(match status {
        2 => "too little memory is free: close other programs, or give fewer --threads",
        34 => "the toolkit's stub was loaded in place of the driver: take it off LD_LIBRARY_PATH",
        36 => "the driver is too old for this call: update it",
        46 => "the device is busy or closed to programs: see its compute mode in `nvidia-smi`",
        100 | 101 => "the driver finds no device: see `nvidia-smi` and CUDA_VISIBLE_DEVICES",
        221 => "the driver's PTX compiler is missing: install libnvidia-ptxjitcompiler",
        222 => "the driver is too old for the kernels' PTX: update it",
        803 => "libcuda and the kernel module differ in version: reboot, or reinstall the driver",
        804 => {
            "this device cannot use the cuda-compat libraries: remove them, or update the driver"
        }
        _ => return None,
    })
}
