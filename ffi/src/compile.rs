//! Compiling a word list or corrections into the caller's memory.

use core::ffi::c_void;

use arsis_core::{Corrections, ListError, Text, WordList};
use safer_ffi::c_char;
use safer_ffi::prelude::{Out, derive_ReprC, ffi_export};

use crate::lists::{HostCorrections, HostWords};
use crate::memory::{required, room, seal};
use crate::scanner::HostScanner;
use crate::status::{Result, Status, guard};
use crate::text::HostText;

/// Why a list cannot be read.
#[derive_ReprC(rename = "arsis_list_error")]
#[repr(C)]
pub struct HostListError {
    /// The number of the line, from 1; or 0 if no one line is at fault.
    pub line: u32,
    /// What is wrong, in English and UTF-8, with a zero after it. A library built without the
    /// feature `messages` leaves it empty.
    pub message: [c_char; 512],
}

/// The room that is left in a message. It is cut short before a character that does not fit.
#[cfg(feature = "messages")]
struct Message<'a>(&'a mut [c_char]);

#[cfg(feature = "messages")]
impl core::fmt::Write for Message<'_> {
    fn write_str(&mut self, text: &str) -> core::fmt::Result {
        let length = text.floor_char_boundary(self.0.len());
        let slots = self.0.split_off_mut(..length).unwrap_or_default();
        slots.iter_mut().zip(text.bytes()).for_each(|(slot, byte)| slot.0 = byte);
        if length == text.len() { Ok(()) } else { Err(core::fmt::Error) }
    }
}

fn report(found: ListError, error: Option<Out<HostListError>>) -> Status {
    if let Some(error) = error {
        let empty = HostListError { line: found.line as u32, message: [c_char(0); _] };
        #[cfg_attr(not(feature = "messages"), expect(unused_variables))]
        let [room @ .., _] = &mut error.write(empty).message;
        #[cfg(feature = "messages")]
        let _ = core::fmt::write(&mut Message(room), format_args!("{found}"));
    }
    Status::BadList
}

/// The text of a list, and as much of the caller's memory as `needed` says of it.
unsafe fn prepare<'a>(
    list: Option<&HostText>,
    memory: *mut c_void,
    capacity: usize,
    size: Option<Out<usize>>,
    needed: fn(&str) -> usize,
) -> Result<(&'a str, &'a mut [u8])> {
    let Text::Utf8(text) = unsafe { required(list)?.checked() }?.checked() else {
        return Err(Status::BadArgument);
    };
    let (memory, needed) = (unsafe { room::<u8>(memory.cast(), capacity) }?, needed(text));
    if let Some(size) = size {
        size.write(needed);
    }
    let memory = memory.get_mut(..needed).ok_or(Status::BufferTooSmall)?;
    memory.iter_mut().for_each(|byte| _ = byte.write(0));
    Ok((text, unsafe { memory.assume_init_mut() }))
}

/// Compiles a word list, in well-formed UTF-8 and in the format of the command's `--words`, for a scanner's
/// `words`. It goes into `memory`, which needs no alignment and must stay as it is while the list
/// is in use; the text need not. The bytes that it takes are stored in `size`, also with
/// `ARSIS_STATUS_BUFFER_TOO_SMALL`. With `ARSIS_STATUS_BAD_LIST`, `error` is filled. `size` and
/// `error` may be NULL.
#[ffi_export]
unsafe fn arsis_words_compile(
    list: Option<&HostText>,
    memory: *mut c_void,
    capacity: usize,
    size: Option<Out<'_, usize>>,
    words: Option<Out<'_, HostWords>>,
    error: Option<Out<'_, HostListError>>,
) -> Status {
    guard(|| unsafe {
        let mut words = required(words)?;
        let (text, memory) = prepare(list, memory, capacity, size, WordList::memory_for)?;
        let parsed = WordList::parse(text, memory).map_err(|found| report(found, error))?;
        seal(parsed, &raw mut (*words.as_mut_ptr()).opaque);
        Ok(())
    })
}

/// The same for a scanner's `corrections`, in the format of `--corrections`. Each is checked by
/// scanning it with the model and the scratch memory of `scanner`. They then hold with any of its
/// other fields.
#[ffi_export]
unsafe fn arsis_corrections_compile(
    scanner: Option<&HostScanner>,
    list: Option<&HostText>,
    memory: *mut c_void,
    capacity: usize,
    size: Option<Out<'_, usize>>,
    corrections: Option<Out<'_, HostCorrections>>,
    error: Option<Out<'_, HostListError>>,
) -> Status {
    guard(|| unsafe {
        let (scanner, mut corrections) = (required(scanner)?, required(corrections)?);
        scanner.options()?;
        let (text, memory) = prepare(list, memory, capacity, size, Corrections::memory_for)?;
        let parsed = Corrections::parse(text, scanner.model.view()?, scanner.memory(1)?, memory);
        seal(
            parsed.map_err(|found| report(found, error))?,
            &raw mut (*corrections.as_mut_ptr()).opaque,
        );
        Ok(())
    })
}
