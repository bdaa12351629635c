//! Length marks, as new text or as edits.

use core::ffi::c_void;
use core::ops::Range;

use arsis_core::passage::{Contents, Scanned};
use arsis_core::{Marking, Notation, Text};
use safer_ffi::c_char;
use safer_ffi::prelude::{Out, derive_ReprC, ffi_export};

use crate::constants::*;
use crate::memory::{Output, input, required};
use crate::scanner::{HostScanner, Wanted};
use crate::status::{Result, Status, guard};
use crate::text::{HostText, HostVerse, Span, Verses};

/// Which vowels to mark, and how. Zero is the default of every field, and NULL of them all.
#[derive_ReprC(rename = "arsis_marking")]
#[repr(C)]
pub struct HostMarking {
    /// Marks only lengths that are at least this probable, from 0 to 1.
    pub min_confidence: f32,
    /// An `ARSIS_NOTATION_` value.
    pub notation: u8,
    /// If not zero, marks only what spelling, accent or metre proves.
    pub exact: u8,
}

/// A replacement within one run. Edits come in order and never overlap, so when they are made
/// from the last to the first their offsets stay true.
#[derive_ReprC(rename = "arsis_edit")]
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Edit {
    /// The index of the verse or line.
    pub verse: u32,
    /// What is replaced. It is empty where a mark is only inserted.
    pub span: Span,
    /// What stands there instead, in UTF-8 or Beta Code, with a zero after it.
    pub text: [c_char; 16],
    /// The same in UTF-16, with a zero after it.
    pub utf16: [u16; 8],
}

pub fn checked(marking: Option<&HostMarking>) -> Result<Marking> {
    let Some(marking) = marking else { return Ok(Marking::default()) };
    let notation = match marking.notation {
        _ if !(0.0..=1.0).contains(&marking.min_confidence) => return Err(Status::BadArgument),
        NOTATION_MACRONS => Notation::Macrons,
        NOTATION_MACRONS_AND_BREVES => Notation::MacronsAndBreves,
        NOTATION_ASCII => Notation::Ascii,
        _ => return Err(Status::BadArgument),
    };
    Ok(Marking { notation, exact: marking.exact != 0, min_confidence: marking.min_confidence })
}

fn wanted(marking: Marking) -> Wanted {
    Wanted { contents: Contents::Vowels, detail: Some(marking.detail()) }
}

impl Edit {
    pub fn new(verse: usize, span: Span, text: &str) -> Self {
        let mut edit = Self { verse: verse as u32, span, ..Self::default() };
        edit.text.iter_mut().zip(text.bytes()).for_each(|(slot, byte)| slot.0 = byte);
        edit.utf16.iter_mut().zip(text.encode_utf16()).for_each(|(slot, unit)| *slot = unit);
        edit
    }
}

/// Copies a text of any number of lines to `marked`, in its own encoding, with length marks added.
/// `capacity` and `length` count its units. No terminator is written.
#[ffi_export]
unsafe fn arsis_macronize(
    scanner: Option<&HostScanner>,
    text: Option<&HostText>,
    marking: Option<&HostMarking>,
    marked: *mut c_void,
    capacity: usize,
    length: Option<Out<'_, usize>>,
) -> Status {
    guard(|| unsafe {
        let (scanner, text) = (required(scanner)?, required(text)?.checked()?);
        let job = Rewrite { scanner, text, marking: checked(marking)?, length: required(length)? };
        let as_bytes = |text: &str, out: &mut Output<'_, u8>| out.extend(text.as_bytes());
        match text {
            Text::Utf8(source) => {
                job.run(source.as_bytes(), Output::new(marked.cast(), capacity)?, as_bytes)
            }
            Text::Beta(source) => job.run(source, Output::new(marked.cast(), capacity)?, as_bytes),
            #[cfg(feature = "pages")]
            Text::Lenient(source) => {
                job.run(source, Output::new(marked.cast(), capacity)?, as_bytes)
            }
            Text::Utf16(source) => {
                job.run(source, Output::new(marked.cast(), capacity)?, |text, out| {
                    text.encode_utf16().for_each(|unit| out.push(unit));
                })
            }
            _ => Err(Status::BadArgument),
        }
    })
}

/// Calls `visit` with each edit of a text: the offset of its line, its span and its new text.
unsafe fn edit_text(
    scanner: &HostScanner,
    text: Text,
    marking: Marking,
    visit: &mut dyn FnMut(usize, Range<usize>, &str),
) -> Result {
    let mut edit = |scanned: &Scanned| {
        for (line, edit) in scanned.edits(marking) {
            visit(line, line + edit.span.start..line + edit.span.end, &edit.text);
        }
    };
    unsafe { scanner.scan_text(text, wanted(marking), &mut edit) }
}

struct Rewrite<'a> {
    scanner: &'a HostScanner,
    text: Text<'a>,
    marking: Marking,
    length: Out<'a, usize>,
}

impl Rewrite<'_> {
    unsafe fn run<T: Copy>(
        self,
        source: &[T],
        mut out: Output<T>,
        write: fn(&str, &mut Output<T>),
    ) -> Result {
        let mut copied = 0;
        let mut rewrite = |_, span: Range<usize>, text: &str| {
            out.extend(source.get(copied..span.start).unwrap_or_default());
            write(text, &mut out);
            copied = span.end;
        };
        unsafe { edit_text(self.scanner, self.text, self.marking, &mut rewrite) }?;
        out.extend(source.get(copied..).unwrap_or_default());
        out.finish(Some(self.length))
    }
}

/// Lists the edits that `arsis_macronize` would make, with offsets in the whole text.
#[ffi_export]
unsafe fn arsis_edits(
    scanner: Option<&HostScanner>,
    text: Option<&HostText>,
    marking: Option<&HostMarking>,
    edits: *mut Edit,
    capacity: usize,
    edit_count: Option<Out<'_, usize>>,
) -> Status {
    guard(|| unsafe {
        let (marking, mut edits) = (checked(marking)?, Output::new(edits, capacity)?);
        let (scanner, text) = (required(scanner)?, required(text)?.checked()?);
        let (mut index, mut counted) = (0, 0);
        edit_text(scanner, text, marking, &mut |line, span, new| {
            while counted < line
                && let Some((_, next)) = text.line_at(counted)
            {
                (index, counted) = (index + 1, next);
            }
            edits.push(Edit::new(index, Span::plain(span), new));
        })?;
        edits.finish(Some(required(edit_count)?))
    })
}

/// Lists the edits that macronize a batch. Each names its verse and run.
#[ffi_export]
unsafe fn arsis_batch_edits(
    scanner: Option<&HostScanner>,
    verses: *const HostVerse,
    count: usize,
    marking: Option<&HostMarking>,
    edits: *mut Edit,
    capacity: usize,
    edit_count: Option<Out<'_, usize>>,
) -> Status {
    guard(|| unsafe {
        let (marking, mut edits) = (checked(marking)?, Output::new(edits, capacity)?);
        let (scanner, verses) =
            (required(scanner)?, Verses::checked(input(verses, count)?, 0..count)?);
        scanner.scan_verses(&verses, 0..count, wanted(marking), &mut |scanned| {
            for (line, edit) in scanned.edits(marking) {
                edits.push(Edit::new(line, verses.span(line, edit.span), &edit.text));
            }
        })?;
        edits.finish(Some(required(edit_count)?))
    })
}
