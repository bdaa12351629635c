//! The scanner, and the one place where it is handed to the core.

use core::ffi::c_void;
use core::ops::Range;

use arsis_core::passage::{Contents, Layout, Lines, Memory, Scanned};
use arsis_core::{Detail, Dialect, Scanner, Style, Text};
use safer_ffi::c_char;
use safer_ffi::prelude::{Out, derive_ReprC, ffi_export};

use crate::constants::*;
use crate::lists::{HostCorrections, HostWords};
use crate::memory::{Arena, required, unseal};
use crate::metre::{self, HostMetre};
use crate::model::HostModel;
use crate::status::{Result, Status, guard};
use crate::style::HostStyle;
use crate::text::{HostVerse, Verses};

/// Everything that decides how text is scanned. Zero it, then set `model` and the scratch memory;
/// zero is the default of every other field. Each thread needs scratch memory of its own.
#[derive_ReprC(rename = "arsis_scanner")]
#[repr(C)]
pub struct HostScanner {
    /// From `arsis_model_embedded` or `arsis_model_open`.
    pub model: HostModel,
    /// Working memory. It needs no alignment, and holds nothing between calls.
    pub scratch: *mut c_void,
    /// Its size: `ARSIS_SCRATCH_BYTES`, or what `arsis_scratch_size` gives.
    pub scratch_size: usize,
    /// A name that `arsis_metre_choice` lists, such as "hexameter". NULL finds the metre.
    pub metre: *const c_char,
    /// If not NULL, the metre to scan in, whatever `metre` says.
    pub custom_metre: *const HostMetre,
    /// If not NULL, the style of every verse, in place of what its neighbours show.
    pub style: *const HostStyle,
    /// An `ARSIS_DETAIL_` value: how much is told of syllables. It changes no reading, and so no
    /// mark, finding or style.
    pub detail: u8,
    /// An `ARSIS_DIALECT_` value.
    pub dialect: u8,
    /// NULL, or words whose lengths override the model's.
    pub words: *const HostWords,
    /// NULL, or scansions that override the scanner's.
    pub corrections: *const HostCorrections,
    /// Any `ARSIS_OPTION_` bits.
    pub options: usize,
    /// Must be zero. Later versions will take their options from here.
    pub reserved: [usize; 5],
}

/// What a call wants of the core.
#[derive(Clone, Copy)]
pub struct Wanted {
    pub contents: Contents,
    /// If there is one, it overrides the scanner's.
    pub detail: Option<Detail>,
}

impl Wanted {
    pub const SYLLABLES: Self = Self { contents: Contents::Syllables, detail: None };
}

pub type Visitor<'v> = &'v mut dyn FnMut(&Scanned);

impl HostScanner {
    /// Scans the verses that have text in the lines `own`.
    ///
    /// # Safety
    /// All pointers in the scanner must be NULL or as their fields describe.
    pub unsafe fn scan_verses(
        &self,
        verses: &Verses,
        own: Range<usize>,
        wanted: Wanted,
        visit: Visitor,
    ) -> Result {
        unsafe { self.scan(verses, verses.len(), own, wanted, visit) }
    }

    /// Scans a text of any number of lines.
    ///
    /// # Safety
    /// As for [`HostScanner::scan_verses`].
    pub unsafe fn scan_text(&self, text: Text, wanted: Wanted, visit: Visitor) -> Result {
        let lines = core::iter::successors(text.line_at(0), |&(_, next)| text.line_at(next));
        let count = lines.take(Memory::records_for(usize::MAX)).count();
        unsafe { self.scan(&text, count, 0..usize::MAX, wanted, visit) }
    }

    unsafe fn scan<'a>(
        &'a self,
        lines: &dyn Lines<'a>,
        count: usize,
        own: Range<usize>,
        wanted: Wanted,
        visit: Visitor,
    ) -> Result {
        let scanner = unsafe { self.configured() }?;
        let scanner = scanner.with_detail(wanted.detail.unwrap_or(scanner.detail()));
        scanner.scan_passage(lines, own, wanted.contents, unsafe { self.memory(count) }?, visit);
        Ok(())
    }

    /// # Safety
    /// As for [`HostScanner::scan_verses`].
    pub unsafe fn memory(&self, lines: usize) -> Result<Memory<'_>> {
        unsafe { Arena::new(self.scratch, self.scratch_size) }?.memory(lines)
    }

    /// As much memory as some lines can use.
    ///
    /// # Safety
    /// As for [`HostScanner::scan_verses`].
    #[cfg(feature = "pages")]
    #[inline(never)]
    pub unsafe fn memory_for(&self, lines: &dyn Lines) -> Result<Memory<'_>> {
        let each = core::iter::successors(lines.line(0), |&(_, next)| lines.line(next));
        unsafe { self.memory(each.take(Memory::records_for(usize::MAX)).count()) }
    }

    /// Checks the fields that are no pointers, and gives the detail and the dialect.
    #[inline(always)]
    pub fn options(&self) -> Result<(Detail, Option<Dialect>)> {
        let detail = match self.detail {
            _ if self.reserved != [0; _] => return Err(Status::BadArgument),
            _ if self.options > (OPTION_NO_RESPONSION | OPTION_LINES).into() => {
                return Err(Status::BadArgument);
            }
            DETAIL_WEIGHTS => Detail::Weights,
            DETAIL_LENGTHS => Detail::Lengths,
            DETAIL_CERTAINTY => Detail::Certainty,
            _ => return Err(Status::BadArgument),
        };
        let dialect = self
            .dialect
            .checked_sub(1)
            .map(|it| Dialect::ALL.get(usize::from(it)).ok_or(Status::BadArgument));
        Ok((detail, dialect.transpose()?.copied()))
    }

    /// # Safety
    /// As for [`HostScanner::scan_verses`].
    pub unsafe fn configured(&self) -> Result<Scanner<'_>> {
        let has = |option: u8| self.options & usize::from(option) != 0;
        let (detail, dialect) = self.options()?;
        unsafe {
            let choice = match self.custom_metre.as_ref() {
                Some(metre) => metre.choice()?,
                None => metre::named(self.metre)?,
            };
            let style = self.style.as_ref().map(|it| unseal::<Style, _>(&it.opaque));
            Ok(Scanner::new(self.model.view()?)
                .with_metre(choice)
                .with_detail(detail)
                .with_dialect(dialect)
                .with_style(style.transpose()?.copied())
                .with_words(self.words.as_ref().map(|it| it.view()).transpose()?)
                .with_corrections(self.corrections.as_ref().map(|it| it.view()).transpose()?)
                .with_responsion(!has(OPTION_NO_RESPONSION))
                .with_layout(if has(OPTION_LINES) { Layout::Lines } else { Layout::Pasted }))
        }
    }
}

const _: () = assert!(Arena::size_for(0) <= SCRATCH_BYTES, "released programs give no more");

/// Stores the size of the scratch memory with which `count` lines are scanned fastest. With less,
/// down to the size for one line, verses are read again and the results are the same. `verses` is
/// not read, and may be NULL.
#[ffi_export]
fn arsis_scratch_size(
    verses: *const HostVerse,
    count: usize,
    size: Option<Out<'_, usize>>,
) -> Status {
    let _ = verses;
    guard(|| {
        required(size)?.write(Arena::size_for(Memory::kept_for(count)));
        Ok(())
    })
}
