//! The style of a passage.

use arsis_core::{Evidence, Style};
use safer_ffi::prelude::{Out, derive_ReprC, ffi_export};

use crate::memory::{input, required, seal};
use crate::names::dialect_code;
use crate::scanner::HostScanner;
use crate::status::{Status, guard};
use crate::text::HostVerse;

/// What a passage leads one to expect of a verse. It may be copied and shared among threads, but
/// not saved. Changing its fields has no effect.
#[derive_ReprC(rename = "arsis_style")]
#[repr(C)]
pub struct HostStyle {
    /// The share of the passage that seems to be in `metre`.
    pub share: f32,
    /// From -1, if stop + liquid never closes a syllable in the passage, to 1, if it always does.
    pub stop_liquid: f32,
    /// The commonest metre, for `arsis_metre_name`.
    pub metre: u8,
    /// The likeliest dialect, an `ARSIS_DIALECT_` value.
    pub dialect: u8,
    /// For the library alone.
    pub opaque: [u64; 32],
}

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
            unsafe {
                scanner
                    .scan_verses(verses, index..index + 1, None, &mut |it| found = Some(*it.style))
            }?;
            if found.is_some() {
                break;
            }
        }
        let found = found.unwrap_or(Style::alone(&Evidence::NONE));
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
