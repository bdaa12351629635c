//! Syllable boundaries, with no model.

use core::ffi::c_void;

use arsis_core::{Division, syllabify};
use safer_ffi::prelude::{Out, ffi_export};

use crate::constants::{DIVISION_BY_WORD, DIVISION_RUNNING};
use crate::memory::{Output, input, required};
use crate::status::{Status, guard};
use crate::text::{HostVerse, Span, Verses};

/// Divides a text into syllables as prose, with no model. The spans tile the text. `division` is an
/// `ARSIS_DIVISION_` value. No scratch memory is needed, so `scratch` may be NULL.
#[ffi_export]
unsafe fn arsis_syllabify(
    verse: *const HostVerse,
    division: u8,
    scratch: *mut c_void,
    scratch_size: usize,
    spans: *mut Span,
    capacity: usize,
    count: Option<Out<'_, usize>>,
) -> Status {
    guard(|| {
        let division = match division {
            DIVISION_BY_WORD => Division::ByWord,
            DIVISION_RUNNING => Division::Running,
            _ => return Err(Status::BadArgument),
        };
        let mut spans = unsafe { Output::new(spans, capacity) }?;
        let _ = (scratch, scratch_size);
        let verse = required(unsafe { Verses::checked(input(verse, 1)?, 0..1) }?.get(0))?;
        syllabify(verse, division).for_each(|span| spans.push(Span::located(span, &verse)));
        spans.finish(Some(required(count)?))
    })
}
