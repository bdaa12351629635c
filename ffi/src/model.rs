//! Opening a model.

use core::ffi::c_void;

use arsis_core::Model;
use safer_ffi::prelude::{Out, derive_ReprC, ffi_export};

use crate::memory::{input, required};
use crate::status::{Result, Status, guard};

/// A model, which is only a view of its file's bytes. It needs no closing, and any number of
/// threads may use it at once.
#[derive_ReprC(rename = "arsis_model")]
#[repr(C)]
#[derive(Clone, Copy)]
pub struct HostModel {
    /// The file. It begins with an `arsis_model_header_t`.
    pub bytes: *const c_void,
    /// Its size in bytes.
    pub size: usize,
}

impl HostModel {
    /// # Safety
    /// The bytes must stay as they are for `'a`.
    pub unsafe fn view<'a>(&self) -> Result<Model<'a>> {
        Ok(Model::from_trusted_bytes(unsafe { input(self.bytes.cast(), self.size) }?)?)
    }
}

/// Opens the model that is linked into the library.
#[ffi_export]
fn arsis_model_embedded(model: Option<Out<'_, HostModel>>) -> Status {
    #[cfg(feature = "embedded-model")]
    let file = Some(Model::EMBEDDED_FILE);
    #[cfg(all(feature = "embedded-small-model", not(feature = "embedded-model")))]
    let file = Some(Model::SMALL_FILE);
    #[cfg(not(any(feature = "embedded-model", feature = "embedded-small-model")))]
    let file: Option<&[u8]> = None;
    guard(|| {
        let file = file.ok_or(Status::NoEmbeddedModel)?;
        required(model)?.write(HostModel { bytes: file.as_ptr().cast(), size: file.len() });
        Ok(())
    })
}

/// Opens a model file in the caller's memory, after checking its checksum. Nothing is copied, so
/// the bytes must stay as they are while the model is in use. They need no alignment.
#[ffi_export]
unsafe fn arsis_model_open(
    bytes: *const c_void,
    size: usize,
    model: Option<Out<'_, HostModel>>,
) -> Status {
    guard(|| {
        Model::from_bytes(unsafe { input(bytes.cast(), size) }?)?;
        required(model)?.write(HostModel { bytes, size });
        Ok(())
    })
}
