//! The C ABI of Arsis. `include/arsis.h` is generated from this crate, and `docs/c.md` gives the
//! conventions.
#![cfg_attr(not(feature = "std"), no_std)]
#![expect(unsafe_code, reason = "C passes pointers")]
#![deny(clippy::indexing_slicing, clippy::panic, clippy::unwrap_used)]

mod analyse;
mod compile;
pub mod constants;
mod estimate;
#[cfg(feature = "language")]
mod language;
mod lists;
mod macronize;
mod memory;
mod metre;
mod model;
mod names;
#[cfg(feature = "pages")]
mod page;
mod record;
mod scan;
mod scanner;
#[cfg(feature = "song")]
mod song;
mod status;
mod style;
mod syllabify;
mod text;

/// The `ARSIS_ABI_VERSION` that the library was built with. A program runs with any library whose
/// version is its own header's or later.
#[safer_ffi::ffi_export]
fn arsis_abi_version() -> u32 {
    constants::ABI_VERSION
}

/// The version of the release, such as "0.1.0", in static storage.
#[safer_ffi::ffi_export]
fn arsis_version() -> *const safer_ffi::c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// The core has no path that panics. A library with no `std` must name a handler all the same.
#[cfg(all(feature = "panic-handler", not(feature = "std")))]
#[panic_handler]
fn halt(_: &core::panic::PanicInfo) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
