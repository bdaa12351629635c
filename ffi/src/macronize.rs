//! Length marks, as new text or as edits.

use core::ffi::c_void;

use arsis_core::{Marking, Notation, Text};
use safer_ffi::c_char;
use safer_ffi::prelude::{Out, derive_ReprC, ffi_export};

use crate::constants::*;
use crate::memory::{Output, input, required};
use crate::scanner::{HostScanner, Scanned};
use crate::status::{Result, Status, guard};
use crate::text::{HostText, HostVerse, Span};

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

fn checked(marking: Option<&HostMarking>) -> Result<Marking> {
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

/// The edits of a line, with offsets in its whole text.
fn edits_of(
    marking: Marking,
    Scanned { line, scansion, .. }: Scanned,
) -> impl Iterator<Item = arsis_core::Edit> {
    scansion.filter_map(move |syllable| {
        let edit = marking.edit(&line.verse, &syllable.vowel?)?;
        Some(arsis_core::Edit {
            span: line.start + edit.span.start..line.start + edit.span.end,
            ..edit
        })
    })
}

fn record_edits(marking: Marking, scanned: Scanned, edits: &mut Output<Edit>) {
    let (verse, line) = (scanned.index as u32, scanned.line);
    for edit in edits_of(marking, scanned) {
        let mut record =
            Edit { verse, span: Span::located(edit.span, &line.verse), ..Edit::default() };
        record.text.iter_mut().zip(edit.text.bytes()).for_each(|(slot, byte)| slot.0 = byte);
        record.utf16.iter_mut().zip(edit.text.encode_utf16()).for_each(|(slot, unit)| *slot = unit);
        edits.push(record);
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
            Text::Utf16(source) => {
                job.run(source, Output::new(marked.cast(), capacity)?, |text, out| {
                    text.encode_utf16().for_each(|unit| out.push(unit));
                })
            }
            _ => Err(Status::BadArgument),
        }
    })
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
        let mut rewrite = |scanned: Scanned| {
            for edit in edits_of(self.marking, scanned) {
                out.extend(source.get(copied..edit.span.start).unwrap_or_default());
                write(&edit.text, &mut out);
                copied = edit.span.end;
            }
        };
        unsafe { self.scanner.scan_text(self.text, self.marking.detail(), &mut rewrite) }?;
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
        let mut record = |scanned: Scanned<'_>| record_edits(marking, scanned, &mut edits);
        required(scanner)?.scan_text(required(text)?.checked()?, marking.detail(), &mut record)?;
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
        let mut record = |scanned: Scanned<'_>| record_edits(marking, scanned, &mut edits);
        required(scanner)?.scan_verses(
            input(verses, count)?,
            0..count,
            Some(marking.detail()),
            &mut record,
        )?;
        edits.finish(Some(required(edit_count)?))
    })
}
