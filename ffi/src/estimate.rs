//! Finding the style of a passage.

use core::ptr::null;

use arsis_core::passage::Scanned;
use safer_ffi::prelude::{Out, ffi_export};

use crate::constants::ENCODING_UTF8;
use crate::memory::{input, required, seal};
use crate::names::dialect_code;
use crate::scanner::{HostScanner, Wanted};
use crate::status::{Status, guard};
use crate::style::HostStyle;
use crate::text::{HostText, HostVerse, Verses};

/// Estimates the style at the line `index` of a passage, from the 16 verses on each side. For a
/// blank line it gives that of the next verse, or else of the last.
#[ffi_export]
unsafe fn arsis_estimate_style(
    scanner: Option<&HostScanner>,
    verses: *const HostVerse,
    count: usize,
    index: usize,
    style: Option<Out<'_, HostStyle>>,
) -> Status {
    guard(|| {
        let (scanner, style) = (required(scanner)?, required(style)?);
        let verses = unsafe { input(verses, count) }?;
        if index >= count {
            return Err(Status::BadLength);
        }
        // A passage of blank lines has the style of a line that shows nothing.
        let stop = HostText { data: ".".as_ptr().cast(), length: 1, encoding: ENCODING_UTF8 };
        let silent = [HostVerse { runs: &stop, run_count: 1, before: null(), after: null() }];
        let lines = (index..count).chain((0..index).rev()).map(|index| (verses, index));
        let mut found = None;
        for (verses, index) in lines.chain([(silent.as_slice(), 0)]) {
            let (own, mut take) =
                (index..index + 1, |it: &Scanned<'_, '_>| found = Some(*it.style));
            unsafe {
                scanner.scan_verses(
                    &Verses::checked(verses, own.clone())?,
                    own,
                    Wanted::SYLLABLES,
                    &mut take,
                )
            }?;
            if found.is_some() {
                break;
            }
        }
        let found = found.ok_or(Status::Internal)?;
        let (kind, share) = found.commonest();
        let style = style.write(HostStyle {
            share,
            stop_liquid: found.stop_liquid(),
            metre: crate::metre::code(kind),
            dialect: dialect_code(found.dialect()),
            opaque: [0; _],
        });
        unsafe { seal(found, &raw mut style.opaque) };
        Ok(())
    })
}
