//! Finding the style of a passage.

use arsis_core::Style;
use arsis_core::passage::Scanned;
use safer_ffi::prelude::{Out, ffi_export};

use crate::memory::{input, required, seal};
use crate::names::dialect_code;
use crate::scanner::{HostScanner, Wanted};
use crate::status::{Status, guard};
use crate::style::HostStyle;
use crate::text::{HostVerse, Verses};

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
        let mut found = None;
        for index in (index..count).chain((0..index).rev()) {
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
        let found = found.unwrap_or_else(Style::unknown);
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
