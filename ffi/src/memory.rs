//! The caller's memory, checked before it is read or written.

use core::mem::{self, MaybeUninit};
use core::slice;

use arsis_core::passage::{Memory, Record};
use arsis_core::scan::{VerseState, Workspace};
use safer_ffi::prelude::Out;

use crate::status::{Result, Status};

pub fn required<T>(pointer: Option<T>) -> Result<T> {
    pointer.ok_or(Status::NullPointer)
}

fn check<T>(pointer: *const T, count: usize) -> Result {
    if pointer.is_null() {
        Err(Status::NullPointer)
    } else if count > isize::MAX as usize / size_of::<T>() {
        Err(Status::BadLength)
    } else if pointer.is_aligned() {
        Ok(())
    } else {
        Err(Status::BadArgument)
    }
}

/// # Safety
/// A pointer that is not NULL must lead to `count` values, which stay as they are for `'a`.
pub unsafe fn input<'a, T>(pointer: *const T, count: usize) -> Result<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    check(pointer, count)?;
    Ok(unsafe { slice::from_raw_parts(pointer, count) })
}

/// # Safety
/// A pointer that is not NULL must lead to room for `count` values, unused by others for `'a`.
pub unsafe fn room<'a, T>(pointer: *mut T, count: usize) -> Result<&'a mut [MaybeUninit<T>]> {
    if count == 0 {
        return Ok(&mut []);
    }
    check(pointer, count)?;
    Ok(unsafe { slice::from_raw_parts_mut(pointer.cast(), count) })
}

/// An array for results. It goes on counting when it is full.
pub struct Output<'a, T> {
    room: &'a mut [MaybeUninit<T>],
    pub count: usize,
}

impl<'a, T: Copy> Output<'a, T> {
    /// # Safety
    /// As for [`room`].
    pub unsafe fn new(pointer: *mut T, capacity: usize) -> Result<Self> {
        Ok(Self { room: unsafe { room(pointer, capacity) }?, count: 0 })
    }

    #[inline(always)]
    pub fn push(&mut self, value: T) {
        if let Some(slot) = self.room.get_mut(self.count) {
            slot.write(value);
        }
        self.count = self.count.saturating_add(1);
    }

    pub fn extend(&mut self, values: &[T]) {
        let end = self.count.saturating_add(values.len());
        if let Some(slots) = self.room.get_mut(self.count..end) {
            slots.iter_mut().zip(values).for_each(|(slot, &value)| _ = slot.write(value));
        }
        self.count = end;
    }

    /// Stores the count, if the caller wants it, and tells whether everything fitted.
    pub fn finish(self, count: Option<Out<usize>>) -> Result {
        if let Some(count) = count {
            count.write(self.count);
        }
        if self.count <= self.room.len() { Ok(()) } else { Err(Status::BufferTooSmall) }
    }
}

/// Scratch memory, which is handed out from its start.
pub struct Arena<'a>(&'a mut [MaybeUninit<u8>]);

impl<'a> Arena<'a> {
    /// What [`Arena::take`] may lose to alignment.
    const SLACK: usize = 64;

    /// # Safety
    /// As for [`room`].
    pub unsafe fn new(pointer: *mut core::ffi::c_void, size: usize) -> Result<Self> {
        unsafe { room(pointer.cast(), size) }.map(Self)
    }

    /// The size that lets a text of any length keep so many verses.
    pub const fn size_for(kept: usize) -> usize {
        let fixed = 4 * Self::SLACK + size_of::<Workspace>() + size_of::<VerseState>();
        fixed
            + Memory::records_for(usize::MAX) * size_of::<Record>()
            + kept * size_of::<VerseState>()
    }

    /// The core's memory for so many lines.
    pub fn memory(mut self, lines: usize) -> Result<Memory<'a>> {
        let workspace = required(self.zeroed(1)?.first_mut())?;
        let spare = required(self.zeroed(1)?.first_mut())?;
        let records = self.zeroed(Memory::records_for(lines))?;
        let kept = self.zeroed(Memory::kept_for(lines).min(self.room_for::<VerseState>()))?;
        Ok(Memory { workspace, spare, records, kept })
    }

    /// How many values are sure to fit.
    fn room_for<T>(&self) -> usize {
        self.0.len().saturating_sub(align_of::<T>() - 1) / size_of::<T>()
    }

    /// Room for `count` values.
    fn take<T>(&mut self, count: usize) -> Result<&'a mut [MaybeUninit<T>]> {
        const { assert!(align_of::<T>() <= Self::SLACK) };
        if count > self.room_for::<T>() {
            return Err(Status::ScratchTooSmall);
        }
        if count == 0 {
            return Ok(&mut []);
        }
        let padding = self.0.as_ptr().addr().wrapping_neg() % align_of::<T>();
        let taken;
        (taken, self.0) = mem::take(&mut self.0)
            .split_at_mut_checked(padding + count * size_of::<T>())
            .ok_or(Status::ScratchTooSmall)?;
        // SAFETY: after the padding, `taken` is aligned room for `count` values.
        Ok(unsafe { slice::from_raw_parts_mut(taken.as_mut_ptr().add(padding).cast(), count) })
    }

    /// Working memory for the core. Its constructors would build it on the stack, or copy it from
    /// flash, and a microcontroller has room for neither.
    fn zeroed<T: Zeroed>(&mut self, count: usize) -> Result<&'a mut [T]> {
        let room = self.take::<T>(count)?;
        // SAFETY: zeros are a `T`.
        unsafe {
            room.as_mut_ptr().write_bytes(0, count);
            Ok(room.assume_init_mut())
        }
    }
}

/// # Safety
/// Zeros must be a value of the type.
unsafe trait Zeroed {}

// SAFETY: the compiler refuses a constant that is no value of its type.
const _: (Workspace, VerseState, Record) = unsafe { mem::zeroed() };
unsafe impl Zeroed for Workspace {}
unsafe impl Zeroed for VerseState {}
unsafe impl Zeroed for Record {}

/// Puts a value in words that C may copy but not read. The first word marks them as filled.
///
/// # Safety
/// `words` must be valid for writes. Since the value may have padding, Rust may not copy them after.
pub unsafe fn seal<T, const N: usize>(value: T, words: *mut [u64; N]) {
    const { assert!(size_of::<T>() <= 8 * (N - 1), "the opaque field is too small") };
    const { assert!(align_of::<T>() <= align_of::<u64>()) };
    unsafe {
        words.write([SEAL; N]);
        words.cast::<u64>().add(1).cast::<T>().write(value);
    }
}

/// # Safety
/// Words that bear the mark must come from [`seal`] of a `T`.
pub unsafe fn unseal<T, const N: usize>(words: &[u64; N]) -> Result<&T> {
    match words.as_slice() {
        [SEAL, value @ ..] => Ok(unsafe { &*value.as_ptr().cast() }),
        _ => Err(Status::BadArgument),
    }
}

const SEAL: u64 = u64::from_le_bytes(*b"arsis ok");

#[cfg(all(test, feature = "std", feature = "embedded-model"))]
mod tests {
    use arsis_core::passage::Contents;
    use arsis_core::{Detail, Model, Scanner, Scratch};

    use super::*;

    #[test]
    fn zeroed_memory_scans_as_fresh_memory_does() -> Result {
        let pieces: Vec<&str> = "α|ι|ε|η|ῳ|αι|ὰ|ῦ|τρ|σκ|ν|λ|ζ|δ’ | | |, |… |-".split('|').collect();
        let scanner = Scanner::new(Model::embedded()).with_detail(Detail::Certainty);
        let (mut random, mut memory) =
            (fastrand::Rng::with_seed(1), vec![1u8; crate::constants::SCRATCH_BYTES]);
        for length in (0..3000).map(|round| round % 50 * if round % 7 == 0 { 6 } else { 1 }) {
            let text: String =
                (0..length).filter_map(|_| random.choice(&pieces).copied()).collect();
            let scan = |memory: Memory| {
                let mut found = Vec::new();
                scanner.scan_passage(
                    &[text.as_str()].as_slice(),
                    0..1,
                    Contents::Everything,
                    memory,
                    &mut |it| {
                        found.push((
                            it.status(),
                            it.confidence(),
                            it.alternative(),
                            it.rows().to_vec(),
                        ));
                    },
                );
                found
            };
            let arena = unsafe { Arena::new(memory.as_mut_ptr().cast(), memory.len()) }?;
            assert_eq!(scan(arena.memory(1)?), scan(Scratch::new().memory()), "{text}");
        }
        Ok(())
    }
}
