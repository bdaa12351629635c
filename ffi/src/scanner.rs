//! The scanner, and the one loop through which every call scans.

use core::ffi::c_void;
use core::ops::Range;

use arsis_core::lattice::Lattice;
use arsis_core::scan::PoemScratch;
use arsis_core::{Detail, Dialect, Scanner, Scansion, Style, Text};
use safer_ffi::c_char;
use safer_ffi::prelude::{Out, derive_ReprC, ffi_export};

use crate::constants::*;
use crate::memory::{Arena, input, required, unseal};
use crate::metre::{self, HostMetre};
use crate::model::HostModel;
use crate::passage::{Line, Lines, poems};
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
    /// An `ARSIS_DETAIL_` value.
    pub detail: u8,
    /// An `ARSIS_DIALECT_` value.
    pub dialect: u8,
    /// Must be zero. Later versions will take their options from here.
    pub reserved: [usize; 8],
}

/// A line with its scansion.
pub struct Scanned<'a> {
    /// Its index among the lines that were asked for.
    pub index: usize,
    pub line: &'a Line<'a>,
    pub style: &'a Style,
    pub scansion: Scansion<'a>,
}

/// It is `dyn` so that the loop is compiled once, which matters on a microcontroller.
pub type Visitor<'a> = &'a mut dyn FnMut(Scanned);

impl HostScanner {
    /// Scans the verses in `own` that are not blank. `detail` overrides the scanner's.
    ///
    /// # Safety
    /// All pointers in the scanner and the verses must be NULL or as their fields describe.
    pub unsafe fn scan_verses(
        &self,
        verses: &[HostVerse],
        own: Range<usize>,
        detail: Option<Detail>,
        visit: Visitor,
    ) -> Result {
        verses.get(own.clone()).ok_or(Status::BadLength)?;
        let first = own.start.saturating_sub(CONTEXT_LINES);
        let near = verses.get(first..verses.len().min(own.end + CONTEXT_LINES)).unwrap_or_default();
        let mut arena = unsafe { Arena::new(self.scratch, self.scratch_size) }?;
        let lines = Lines::Verses(unsafe { Verses::checked(near, &mut arena) }?);
        unsafe {
            self.scan(lines, near.len(), own.start - first..own.end - first, arena, detail, visit)
        }
    }

    /// Scans each line of a text that is not blank.
    ///
    /// # Safety
    /// As for [`HostScanner::scan_verses`].
    pub unsafe fn scan_text(&self, text: Text, detail: Detail, visit: Visitor) -> Result {
        let arena = unsafe { Arena::new(self.scratch, self.scratch_size) }?;
        let lines = Lines::Text(text, 0);
        let count = lines.take(PoemScratch::LATTICES).count();
        unsafe { self.scan(lines, count, 0..usize::MAX, arena, Some(detail), visit) }
    }

    unsafe fn scan(
        &self,
        lines: Lines,
        count: usize,
        own: Range<usize>,
        mut arena: Arena,
        detail: Option<Detail>,
        visit: Visitor,
    ) -> Result {
        let scanner = unsafe { self.configured() }?;
        let scanner = detail.map_or(scanner, |detail| scanner.with_detail(detail));
        let given =
            unsafe { self.style.as_ref().map(|it| unseal::<Style, _>(&it.opaque)) }.transpose()?;
        let dialect = match self.dialect.checked_sub(1).map(usize::from) {
            Some(index) => Some(*Dialect::ALL.get(index).ok_or(Status::BadArgument)?),
            None => None,
        };
        let restyle = |style| {
            let style = given.copied().unwrap_or(style);
            dialect.map_or(style, |dialect| style.in_dialect(dialect))
        };
        let scratch = required(arena.zeroed::<PoemScratch>(1)?.first_mut())?;
        let wanted = count.clamp(1, PoemScratch::LATTICES);
        let lattices = if arena.room_for::<Lattice>() >= wanted { wanted } else { 1 };
        let lattices = arena.zeroed::<Lattice>(lattices)?;
        for poem in poems(lines, own.clone()) {
            let mut lines = poem.lines().skip(poem.own.start);
            let memory = (&mut *lattices, &mut *scratch);
            scanner.scan_poem(
                poem.verses(),
                poem.own.clone(),
                memory,
                restyle,
                |_, style, scansion| {
                    if let Some((index, line)) = &lines.next() {
                        let index = index - own.start;
                        #[cfg(feature = "embedded-languages")]
                        if arsis_core::language::is_modern_greek(line.verse) {
                            let scansion = scansion.passed_over();
                            return visit(Scanned { index, line, style, scansion });
                        }
                        visit(Scanned { index, line, style, scansion });
                    }
                },
            );
        }
        Ok(())
    }

    unsafe fn configured(&self) -> Result<Scanner<'_>> {
        let detail = match self.detail {
            _ if self.reserved != [0; _] => return Err(Status::BadArgument),
            DETAIL_WEIGHTS => Detail::Weights,
            DETAIL_LENGTHS => Detail::Lengths,
            DETAIL_CERTAINTY => Detail::Certainty,
            _ => return Err(Status::BadArgument),
        };
        unsafe {
            let choice = match self.custom_metre.as_ref() {
                Some(metre) => metre.choice()?,
                None => metre::named(self.metre)?,
            };
            Ok(Scanner::new(self.model.view()?).with_metre(choice).with_detail(detail))
        }
    }
}

const fn scratch_size(runs: usize, lattices: usize) -> usize {
    let fixed = 3 * Arena::SLACK + size_of::<PoemScratch>() + lattices * size_of::<Lattice>();
    runs.saturating_mul(size_of::<Text>()).saturating_add(fixed)
}

const _: () = assert!(scratch_size(256, 1) <= SCRATCH_BYTES, "`SCRATCH_BYTES` must be raised");

/// Stores the size of the scratch memory with which `count` verses are scanned fastest. With less,
/// down to the size for one verse, each is read twice and the results are the same. `verses` may
/// be NULL if none has several runs, or for the lines of a whole text.
#[ffi_export]
unsafe fn arsis_scratch_size(
    verses: *const HostVerse,
    count: usize,
    size: Option<Out<'_, usize>>,
) -> Status {
    guard(|| {
        let verses = unsafe { input(verses, if verses.is_null() { 0 } else { count }) }?;
        let runs = verses.iter().map(HostVerse::copied_runs).fold(0, usize::saturating_add);
        required(size)?.write(scratch_size(runs, count.clamp(1, PoemScratch::LATTICES)));
        Ok(())
    })
}
