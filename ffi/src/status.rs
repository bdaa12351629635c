//! What a call returns.

use core::ffi::CStr;

use arsis_core::ModelError;
use safer_ffi::{c_char, derive_ReprC, ffi_export};

/// What became of a call.
#[derive_ReprC(rename = "arsis_status")]
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It succeeded.
    Ok = 0,
    /// The results do not fit. The count that they need has been stored.
    BufferTooSmall = 1,
    /// The scratch memory is too small; see `arsis_scratch_size`.
    ScratchTooSmall = 2,
    /// A pointer that is needed is NULL.
    NullPointer = 3,
    /// A length, count or index is out of range.
    BadLength = 4,
    /// A field has no such value, a pointer is misaligned, or a metre or style was never made.
    BadArgument = 5,
    /// The text is not well-formed in its encoding. `arsis_check_text` tells where.
    InvalidText = 6,
    /// The bytes are not a model.
    NotAModel = 7,
    /// The model is in another version of the format.
    ModelVersion = 8,
    /// The model is cut short or altered.
    DamagedModel = 9,
    /// The library was built without the embedded model.
    NoEmbeddedModel = 10,
    /// No metre has that name.
    UnknownMetre = 11,
    /// A metre's notation cannot be read.
    BadNotation = 12,
    /// A fault in Arsis itself.
    Internal = 13,
    /// The detector has no language of that code.
    UnknownLanguage = 14,
    /// A word list or a list of corrections cannot be read.
    BadList = 15,
}

pub type Result<T = ()> = core::result::Result<T, Status>;

const UNKNOWN: &CStr = c"unknown status";
const MESSAGES: [&CStr; Status::BadList as usize + 1] = [
    c"success",
    c"the buffer is too small for the results",
    c"the scratch memory is too small",
    c"a pointer that is needed is NULL",
    c"a length, count or index is out of range",
    c"an argument has an impossible value, is misaligned or was never initialised",
    c"the text is not well-formed in its encoding",
    c"not an Arsis model file",
    c"the model is in a format version that this Arsis does not read",
    c"the model is damaged: its length or checksum does not match",
    c"this build of Arsis has no embedded model",
    c"no metre has that name",
    c"a metre's notation needs 1 to 31 elements, each - u x w or a choice like (- uu)",
    c"a fault in Arsis itself; please report it",
    c"the model has no such language",
    c"a word list or a list of corrections cannot be read",
];

/// A status in English, in static storage. Never NULL.
#[ffi_export]
fn arsis_status_message(status: i32) -> *const c_char {
    MESSAGES.get(status as usize).unwrap_or(&UNKNOWN).as_ptr().cast()
}

/// Runs the body of an exported function, so that no panic reaches the host.
pub fn guard(body: impl FnOnce() -> Result) -> Status {
    #[cfg(feature = "std")]
    let body = || {
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(body))
            .unwrap_or(Err(Status::Internal))
    };
    body().err().unwrap_or(Status::Ok)
}

impl From<ModelError> for Status {
    fn from(error: ModelError) -> Self {
        match error {
            ModelError::NotAModel => Self::NotAModel,
            ModelError::Version(_) => Self::ModelVersion,
            ModelError::Length | ModelError::Checksum => Self::DamagedModel,
        }
    }
}

#[cfg(all(test, feature = "std"))]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status() {
        assert_eq!(guard(|| std::panic::resume_unwind(Box::new(()))), Status::Internal);
    }
}
