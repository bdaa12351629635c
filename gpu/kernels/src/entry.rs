//! What only the device needs: entry points, and a way to fail.

use core::arch::nvptx::{_block_dim_x, _block_idx_x, _thread_idx_x, trap};

use crate::Kernel;

macro_rules! entry_points {
    ($($name:ident: $kernel:ty,)*) => {
        $(#[unsafe(no_mangle)]
        unsafe extern "ptx-kernel" fn $name(kernel: $kernel) {
            // SAFETY: the host vouches for the spans, and no two threads have the same index.
            unsafe {
                let thread =
                    _block_idx_x() as usize * _block_dim_x() as usize + _thread_idx_x() as usize;
                if thread < kernel.threads() {
                    kernel.run(thread);
                }
            }
        })*
    };
}
crate::kernels!(entry_points);

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    // SAFETY: it only ends the launch, which the host then reports.
    unsafe { trap() }
}

/// Comparing slices calls this, and the device has no C library.
#[unsafe(no_mangle)]
unsafe extern "C" fn memcmp(first: *const u8, second: *const u8, count: usize) -> i32 {
    // SAFETY: as in C, both point to `count` bytes.
    let difference =
        |index| unsafe { i32::from(*first.add(index)) - i32::from(*second.add(index)) };
    (0..count).map(difference).find(|&difference| difference != 0).unwrap_or(0)
}
