//! Text as C gives it, and places in it.

use core::ffi::c_void;
use core::ops::Range;

use arsis_core::passage::{Line, Lines};
use arsis_core::{Runs, Text, Verse};
use safer_ffi::prelude::{Out, derive_ReprC, ffi_export};

use crate::constants::{ENCODING_BETA, ENCODING_LENIENT, ENCODING_UTF8, ENCODING_UTF16, MAX_RUNS};
use crate::memory::input;
use crate::status::{Result, Status, guard};

/// Whether this build takes lenient text.
const HAS_LENIENT: bool = cfg!(feature = "pages");
const LENIENT_UTF8: u8 = ENCODING_UTF8 | ENCODING_LENIENT;
const LENIENT_UTF16: u8 = ENCODING_UTF16 | ENCODING_LENIENT;
const LENIENT_BETA: u8 = ENCODING_BETA | ENCODING_LENIENT;

/// A piece of text, which needs no terminator.
#[derive_ReprC(rename = "arsis_text")]
#[repr(C)]
#[derive(Clone, Copy)]
pub struct HostText {
    /// The first unit. It may be NULL if there are none.
    pub data: *const c_void,
    /// How many units there are: fewer than 2^31.
    pub length: usize,
    /// An `ARSIS_ENCODING_` value, with or without `ARSIS_ENCODING_LENIENT`.
    pub encoding: u8,
}

/// A verse, or a stretch of prose.
#[derive_ReprC(rename = "arsis_verse")]
#[repr(C)]
#[derive(Clone, Copy)]
pub struct HostVerse {
    /// Its pieces, which are read as if joined with nothing between them.
    pub runs: *const HostText,
    /// How many pieces there are.
    pub run_count: usize,
    /// NULL, or text that runs on into the verse. In a batch it takes the place of a line before
    /// that ends in a hyphen.
    pub before: *const HostText,
    /// NULL, or text that the verse runs on into, with which its last syllable is weighed. If
    /// lines are joined into one verse, it has the first line's `before` and the last's `after`.
    pub after: *const HostText,
}

/// A stretch of a verse, from an offset in one run to an offset in the same or a later run.
#[derive_ReprC(rename = "arsis_span")]
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Span {
    /// The offset of its first unit, in the run `start_run`.
    pub start: u32,
    /// The offset after its last unit, in the run `end_run`.
    pub end: u32,
    /// The index of the run in which it begins.
    pub start_run: u16,
    /// The index of the run in which it ends.
    pub end_run: u16,
}

impl Span {
    /// A span of a verse that has one run.
    #[inline(always)]
    pub fn plain(span: Range<usize>) -> Self {
        Self { start: span.start as u32, end: span.end as u32, start_run: 0, end_run: 0 }
    }

    /// An empty span belongs to the run before it, as a length mark belongs to its vowel.
    pub fn located(span: Range<usize>, verse: &Verse) -> Self {
        let (end_run, end) = match span.end.checked_sub(1).map(|last| verse.locate(last)) {
            Some((run, last)) => (run, last + 1),
            None => (0, 0),
        };
        let (start_run, start) =
            if span.is_empty() { (end_run, end) } else { verse.locate(span.start) };
        Self { start_run: start_run as u16, end_run: end_run as u16, ..Self::plain(start..end) }
    }
}

impl HostText {
    /// # Safety
    /// `data` and `length` must describe memory that stays as it is for `'a`.
    pub unsafe fn checked<'a>(&self) -> Result<Text<'a>> {
        if self.length > i32::MAX as usize {
            return Err(Status::BadLength);
        }
        let bytes = || unsafe { input::<u8>(self.data.cast(), self.length) };
        let is_valid = match self.encoding {
            ENCODING_UTF8 => simdutf8::basic::from_utf8(bytes()?).is_ok(),
            ENCODING_UTF16 => is_utf16(unsafe { input(self.data.cast(), self.length) }?),
            ENCODING_BETA => bytes().map(|_| true)?,
            LENIENT_UTF8 | LENIENT_BETA if HAS_LENIENT => bytes().map(|_| true)?,
            LENIENT_UTF16 if HAS_LENIENT => {
                unsafe { input::<u16>(self.data.cast(), self.length) }.map(|_| true)?
            }
            _ => return Err(Status::BadArgument),
        };
        if is_valid { Ok(unsafe { self.trusted() }) } else { Err(Status::InvalidText) }
    }

    /// # Safety
    /// As for [`HostText::checked`].
    unsafe fn first_fault(&self) -> Result<Option<usize>> {
        let strict = Self { encoding: self.encoding & !ENCODING_LENIENT, ..*self };
        match unsafe { strict.checked() } {
            Err(Status::InvalidText) if strict.encoding == ENCODING_UTF8 => {
                let bytes = unsafe { input(self.data.cast(), self.length) }?;
                Ok(str::from_utf8(bytes).err().map(|error| error.valid_up_to()))
            }
            Err(Status::InvalidText) => {
                Ok(Text::Utf16(unsafe { input(self.data.cast(), self.length) }?).first_fault())
            }
            checked => checked.map(|_| None),
        }
    }

    /// # Safety
    /// [`HostText::checked`] must have accepted the text.
    #[inline(always)]
    pub unsafe fn trusted<'a>(&self) -> Text<'a> {
        use core::slice::from_raw_parts;
        let data = if self.length == 0 { core::ptr::dangling::<u16>().cast() } else { self.data };
        unsafe {
            match if HAS_LENIENT { self.encoding & !ENCODING_LENIENT } else { self.encoding } {
                ENCODING_UTF16 => Text::Utf16(from_raw_parts(data.cast(), self.length)),
                ENCODING_BETA => Text::Beta(from_raw_parts(data.cast(), self.length)),
                #[cfg(feature = "pages")]
                _ if self.encoding == LENIENT_UTF8 => {
                    Text::Lenient(from_raw_parts(data.cast(), self.length))
                }
                _ => Text::Utf8(str::from_utf8_unchecked(from_raw_parts(data.cast(), self.length))),
            }
        }
    }
}

/// Finds why a call has returned `ARSIS_STATUS_INVALID_TEXT`, and returns that again. The index of
/// the first ill-formed text is stored in `index`, and the offset of its first bad unit in
/// `offset`; either may be NULL. It looks for them in lenient text too.
#[ffi_export]
unsafe fn arsis_check_text(
    texts: *const HostText,
    count: usize,
    index: Option<Out<'_, usize>>,
    offset: Option<Out<'_, usize>>,
) -> Status {
    guard(|| unsafe {
        for (at, text) in input(texts, count)?.iter().enumerate() {
            if let Some(fault) = text.first_fault()? {
                index.map(|index| index.write(at));
                offset.map(|offset| offset.write(fault));
                return Err(Status::InvalidText);
            }
        }
        Ok(())
    })
}

fn is_utf16(units: &[u16]) -> bool {
    let has_surrogate = units.iter().fold(false, |found, unit| found | (unit & 0xF800 == 0xD800));
    !has_surrogate || char::decode_utf16(units.iter().copied()).all(|decoded| decoded.is_ok())
}

impl HostVerse {
    /// Checks the verse, and tells how many units it has.
    ///
    /// # Safety
    /// Its pointers must be NULL or lead to what they describe.
    unsafe fn check(&self) -> Result<u64> {
        if self.run_count > MAX_RUNS {
            return Err(Status::BadLength);
        }
        for neighbour in [self.before, self.after] {
            if let [text] = unsafe { input(neighbour, usize::from(!neighbour.is_null())) }? {
                unsafe { text.checked() }?;
            }
        }
        let runs = unsafe { input(self.runs, self.run_count) }?;
        runs.iter().try_fold(0, |units, run| Ok(units + unsafe { run.checked() }?.len() as u64))
    }

    /// # Safety
    /// [`HostVerse::check`] must have accepted the verse.
    #[inline(always)]
    unsafe fn trusted(&self) -> Verse<'_> {
        let text =
            |text: *const HostText| unsafe { text.as_ref().map_or("".into(), |it| it.trusted()) };
        // SAFETY: `Checked` is transparent.
        let runs = unsafe { &*core::ptr::from_ref(self).cast::<Checked>() };
        let verse = if self.run_count == 1 {
            Verse::new(text(self.runs).checked())
        } else {
            Verse::from_host(runs)
        };
        verse.preceded_by(text(self.before)).followed_by(text(self.after))
    }
}

#[repr(transparent)]
struct Checked(HostVerse);

// SAFETY: it only reads text that stays as it is during the call.
unsafe impl Sync for Checked {}

impl Runs for Checked {
    fn run(&self, index: usize) -> Option<Text<'_>> {
        // SAFETY: only `HostVerse::trusted` makes one.
        (index < self.0.run_count).then(|| unsafe { (*self.0.runs.add(index)).trusted() })
    }
}

/// The lines of a batch.
#[derive(Clone)]
pub struct Verses<'a> {
    verses: &'a [HostVerse],
    /// Those that have been checked. Song may look further, and takes a bad line there for blank.
    checked: Range<usize>,
}

impl<'a> Verses<'a> {
    /// A fault in so many lines on each side of those wanted fails the call.
    const NEAR: usize = 35;

    /// # Safety
    /// The verses' pointers must be NULL or lead to what they describe, unchanged for `'a`.
    pub unsafe fn checked(verses: &'a [HostVerse], own: Range<usize>) -> Result<Self> {
        verses.get(own.clone()).ok_or(Status::BadLength)?;
        let checked = own.start.saturating_sub(Self::NEAR)..verses.len().min(own.end + Self::NEAR);
        let mut near = verses.get(checked.clone()).unwrap_or_default().iter();
        let units =
            near.try_fold(0, |units, verse| unsafe { verse.check() }.map(|more| units + more))?;
        // Syllables are counted in 32 bits.
        if units > u32::MAX.into() { Err(Status::BadLength) } else { Ok(Self { verses, checked }) }
    }

    pub const fn len(&self) -> usize {
        self.verses.len()
    }

    #[inline]
    pub fn get(&self, index: usize) -> Option<Verse<'a>> {
        let verse = self.verses.get(index)?;
        // SAFETY: as promised to `checked`.
        let is_sound = self.checked.contains(&index)
            || unsafe { verse.check() }.is_ok_and(|it| it <= u32::MAX.into());
        Some(if is_sound { unsafe { verse.trusted() } } else { "".into() })
    }

    /// A span of a line, as C takes it.
    #[inline(always)]
    pub fn span(&self, line: usize, span: Range<usize>) -> Span {
        match self.verses.get(line) {
            Some(verse) if verse.run_count > 1 => {
                Span::located(span, &self.get(line).unwrap_or("".into()))
            }
            _ => Span::plain(span),
        }
    }
}

impl<'a> Lines<'a> for Verses<'a> {
    fn line(&self, index: usize) -> Option<(Line<'a>, usize)> {
        self.get(index).map(|verse| (Line::new(verse), index + 1))
    }
}
