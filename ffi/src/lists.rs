//! Compiled word lists and corrections.

use arsis_core::{Corrections, WordList};
use safer_ffi::derive_ReprC;

use crate::memory::unseal;
use crate::status::Result;

/// A compiled word list, which is a view of the caller's memory. It may be copied and shared among
/// threads, but not saved.
#[derive_ReprC(rename = "arsis_words")]
#[repr(C)]
pub struct HostWords {
    /// For the library alone.
    pub opaque: [u64; 8],
}

/// Compiled corrections, which are a view of the caller's memory. They may be copied and shared
/// among threads, but not saved.
#[derive_ReprC(rename = "arsis_corrections")]
#[repr(C)]
pub struct HostCorrections {
    /// For the library alone.
    pub opaque: [u64; 12],
}

impl HostWords {
    /// # Safety
    /// It must be zeroed, or come from `arsis_words_compile`.
    pub unsafe fn view(&self) -> Result<WordList<'_>> {
        unsafe { unseal(&self.opaque) }.copied()
    }
}

impl HostCorrections {
    /// # Safety
    /// It must be zeroed, or come from `arsis_corrections_compile`.
    pub unsafe fn view(&self) -> Result<Corrections<'_>> {
        unsafe { unseal(&self.opaque) }.copied()
    }
}
