//! Metres by name, and the caller's own.

use core::ffi::CStr;

use arsis_core::metre::NotationError;
use arsis_core::{Choice, Family, Kind, Metre};
use safer_ffi::c_char;
use safer_ffi::prelude::{Out, derive_ReprC, ffi_export};

use crate::constants::*;
use crate::memory::{required, seal, unseal};
use crate::status::{Result, Status, guard};

/// A compiled metre. It may be copied and shared among threads, but not saved.
#[derive_ReprC(rename = "arsis_metre")]
#[repr(C)]
pub struct HostMetre {
    /// For the library alone.
    pub opaque: [u64; 96],
}

impl HostMetre {
    /// # Safety
    /// It must be zeroed, or come from [`arsis_metre_compile`].
    pub unsafe fn choice(&self) -> Result<Choice<'_>> {
        Ok(Choice::Among(core::slice::from_ref(unsafe { unseal(&self.opaque) }?)))
    }
}

/// # Safety
/// `text` must be NULL or end in a zero byte.
unsafe fn c_string<'a>(text: *const c_char) -> Option<&'a [u8]> {
    (!text.is_null()).then(|| unsafe { CStr::from_ptr(text.cast()) }.to_bytes())
}

/// # Safety
/// `name` must be NULL or end in a zero byte.
pub unsafe fn named(name: *const c_char) -> Result<Choice<'static>> {
    let Some(name) = (unsafe { c_string(name) }) else { return Ok(Choice::Auto) };
    str::from_utf8(name).ok().and_then(Choice::named).ok_or(Status::UnknownMetre)
}

/// The number by which results name what a verse is read as.
#[inline]
pub fn code(kind: Kind) -> u8 {
    match kind {
        Kind::Prose => METRE_PROSE,
        Kind::Lyric => METRE_LYRIC,
        Kind::Metre(metre) => metre.id().map_or(METRE_CUSTOM, |id| METRE_CUSTOM + 1 + id as u8),
    }
}

/// Compiles a metre from its notation, such as "x x - u u - u -": `-` is long, `u` short, `x`
/// either, `w` two shorts or a long, `(- uu)` a choice and `|` a word end. `family` is an
/// `ARSIS_FAMILY_` value. With `ARSIS_STATUS_BAD_NOTATION` the offset of the fault is stored in
/// `error_at`, which may be NULL.
#[ffi_export]
unsafe fn arsis_metre_compile(
    notation: *const c_char,
    family: u8,
    metre: Option<Out<'_, HostMetre>>,
    error_at: Option<Out<'_, usize>>,
) -> Status {
    guard(|| {
        let (notation, mut metre) = (required(unsafe { c_string(notation) })?, required(metre)?);
        let notation = str::from_utf8(notation).map_err(|_| Status::InvalidText)?;
        let family = match family {
            FAMILY_LYRIC => Family::Lyric,
            FAMILY_DACTYLIC => Family::Dactylic,
            FAMILY_IAMBIC => Family::Iambic,
            _ => return Err(Status::BadArgument),
        };
        let compiled = Metre::new("custom", family, notation).map_err(|error| {
            if let Some(error_at) = error_at {
                error_at.write(match error {
                    NotationError::Unexpected(at) | NotationError::BadChoice(at) => at,
                    NotationError::Length => notation.len(),
                });
            }
            Status::BadNotation
        })?;
        unsafe { seal(compiled, &raw mut (*metre.as_mut_ptr()).opaque) };
        Ok(())
    })
}
