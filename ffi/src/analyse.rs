//! The analysis of a verse.

use arsis_core::Scansion;
use arsis_core::analysis::{Analysis, Feature};
use safer_ffi::prelude::{Out, derive_ReprC, ffi_export};

use crate::constants::*;
use crate::memory::{Output, input, required};
use crate::scanner::HostScanner;
use crate::status::{Status, guard};
use crate::text::{HostVerse, Span, Verses};

/// A word, foot, caesura, diaeresis, resolution, breach of a law or colon.
#[derive_ReprC(rename = "arsis_finding")]
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Finding {
    /// Where the words that hold its syllables stand.
    pub span: Span,
    /// The place of its last syllable, such as 5 or 5.5; 0 if the verse is in no metre.
    pub position: f32,
    /// The index of its first syllable, as `arsis_scan` gives them.
    pub first_syllable: u8,
    /// How many syllables it has. A break or a breach has the one before it.
    pub syllable_count: u8,
    /// What it is, an `ARSIS_FEATURE_` value.
    pub feature: u8,
    /// Whether it is the break that divides the verse.
    pub is_main: bool,
    /// Whether it is an elided word, or a break with elision.
    pub is_elided: bool,
    /// Whether it is a proper name, or a resolution in one.
    pub is_name: bool,
    /// Whether it is a resolution with a word end inside it.
    pub is_split: bool,
    /// Zero.
    pub reserved: u8,
    /// Its name, such as "dactyl" or "penthemimeral", with a terminator; empty if it has none.
    pub name: [safer_ffi::c_char; 32],
}

/// Scans one verse and analyses it. The findings are its words, feet, breaks, resolutions, breaches
/// and cola, in that order; prose has none. Their number goes in `count`, which may be NULL.
#[ffi_export]
unsafe fn arsis_analyse(
    scanner: Option<&HostScanner>,
    verse: *const HostVerse,
    findings: *mut Finding,
    capacity: usize,
    count: Option<Out<'_, usize>>,
) -> Status {
    guard(|| unsafe {
        let mut findings = Output::new(findings, capacity)?;
        let (scanner, verses) = (required(scanner)?, Verses::checked(input(verse, 1)?, 0..1)?);
        let scansion =
            scanner.configured()?.scan_alone(required(verses.get(0))?, scanner.memory(1)?);
        list_findings(&scansion, &verses, &mut findings);
        findings.finish(count)
    })
}

/// It is a call of its own, so that its stack and that of scanning do not add up.
#[inline(never)]
fn list_findings(scansion: &Scansion, verses: &Verses, findings: &mut Output<Finding>) {
    let Some(analysis) = &Analysis::of(scansion) else { return };
    analysis.for_each_finding(|it| {
        let mut bytes = it.name.bytes().take(31);
        findings.push(Finding {
            span: verses.span(0, it.span),
            position: it.place.map_or(0.0, |place| place.number()),
            first_syllable: it.syllables.start as u8,
            syllable_count: it.syllables.len() as u8,
            feature: match it.feature {
                Feature::Word => FEATURE_WORD,
                Feature::Foot => FEATURE_FOOT,
                Feature::Caesura => FEATURE_CAESURA,
                Feature::Diaeresis => FEATURE_DIAERESIS,
                Feature::Resolution => FEATURE_RESOLUTION,
                Feature::Breach => FEATURE_BREACH,
                Feature::Colon => FEATURE_COLON,
            },
            is_main: it.is_main,
            is_elided: it.is_elided,
            is_name: it.is_name,
            is_split: it.is_split,
            reserved: 0,
            name: core::array::from_fn(|_| safer_ffi::c_char(bytes.next().unwrap_or(0))),
        });
    });
}
