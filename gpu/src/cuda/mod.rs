//! Running the kernels on a device, through cust.
#![expect(
    unsafe_code,
    reason = "the device reads and writes memory that the compiler cannot track"
)]

mod device;
mod driver;
mod error;
mod memory;
mod scanner;
mod trainer;

pub use self::device::{Gpu, PTX};
pub use self::scanner::{GpuScanner, Timing};
pub use self::trainer::GpuTrainer;
