//! Scanning one verse or many.

use safer_ffi::prelude::{Out, ffi_export};

use crate::memory::{Output, input, required};
use crate::record::{Scansion, Syllable};
use crate::scanner::HostScanner;
use crate::status::{Status, guard};
use crate::text::HostVerse;

/// Scans one verse, or prose of any length. Also with `ARSIS_STATUS_BUFFER_TOO_SMALL`, `scansion`
/// is filled, and its `syllable_count` is the capacity needed.
#[ffi_export]
unsafe fn arsis_scan(
    scanner: Option<&HostScanner>,
    verse: *const HostVerse,
    scansion: *mut Scansion,
    syllables: *mut Syllable,
    capacity: usize,
) -> Status {
    unsafe { arsis_scan_batch(scanner, verse, 1, scansion, syllables, capacity, None) }
}

/// Scans `count` lines into as many `scansions`, each in the style of its passage. Two blank lines
/// end a poem, and a hyphen at a line's end joins a word. All syllables go in one array, and their
/// number in `syllable_count`, which may be NULL.
#[ffi_export]
unsafe fn arsis_scan_batch(
    scanner: Option<&HostScanner>,
    verses: *const HostVerse,
    count: usize,
    scansions: *mut Scansion,
    syllables: *mut Syllable,
    capacity: usize,
    syllable_count: Option<Out<'_, usize>>,
) -> Status {
    unsafe {
        arsis_scan_part(
            scanner,
            verses,
            count,
            0,
            count,
            scansions,
            syllables,
            capacity,
            syllable_count,
        )
    }
}

/// Scans only the lines from `start` up to `end` of a batch, into `end - start` scansions. They are
/// the same as in the whole batch, so a long text can be shared among threads or shown by the page.
#[ffi_export]
#[allow(clippy::too_many_arguments, reason = "C has no slices")]
unsafe fn arsis_scan_part(
    scanner: Option<&HostScanner>,
    verses: *const HostVerse,
    count: usize,
    start: usize,
    end: usize,
    scansions: *mut Scansion,
    syllables: *mut Syllable,
    capacity: usize,
    syllable_count: Option<Out<'_, usize>>,
) -> Status {
    guard(|| unsafe {
        let wanted = end.checked_sub(start).ok_or(Status::BadLength)?;
        let mut scansions = Output::new(scansions, wanted)?;
        let mut syllables = Output::new(syllables, capacity)?;
        required(scanner)?.scan_verses(
            input(verses, count)?,
            start..end,
            None,
            &mut |scanned| {
                (scansions.count..scanned.index)
                    .for_each(|_| scansions.push(Scansion::blank(syllables.count)));
                scansions.push(Scansion::of(scanned, &mut syllables));
            },
        )?;
        (scansions.count..wanted).for_each(|_| scansions.push(Scansion::blank(syllables.count)));
        syllables.finish(syllable_count)
    })
}
