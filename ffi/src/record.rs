//! Scansions as C reads them. They hold no pointers, and lie alike on every platform.

use core::ops::Range;

use arsis_core::passage::Scanned;
use arsis_core::{Length, Status as Fit, Weight};
use safer_ffi::derive_ReprC;

use crate::constants::*;
use crate::metre;
use crate::names::{dialect_code, fit_code, period_code};
use crate::text::Span;

pub const UNKNOWN: f32 = -1.0;

/// A scanned line. If a verse is divided among lines, each has its own syllables, and the rest is
/// said of the verse in which the line begins.
#[derive_ReprC(rename = "arsis_scansion")]
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Scansion {
    /// The index of its first syllable in the array of syllables.
    pub first_syllable: u32,
    /// How many syllables it has.
    pub syllable_count: u32,
    /// With `ARSIS_FIT_DOES_NOT_SCAN`, the first of its syllables that no reading gets past.
    pub breaks_at: u32,
    /// The probability that every syllable but the last is divided and weighed rightly. It is
    /// negative without `ARSIS_DETAIL_CERTAINTY`, and for a text too long to be a verse.
    pub confidence: f32,
    /// What it is read as, for `arsis_metre_name`. If it does not fit, the metre expected.
    pub metre: u8,
    /// How well it fits, an `ARSIS_FIT_` value.
    pub fit: u8,
    /// The dialect of its passage, an `ARSIS_DIALECT_` value.
    pub dialect: u8,
    /// What the next best reading takes it for.
    pub next_best_metre: u8,
    /// The probability of the next best reading; negative if there is none.
    pub next_best_probability: f32,
    /// Bit i is set if syllable i of the next best reading is heavy.
    pub next_best_weights: u64,
    /// How many syllables the next best reading has.
    pub next_best_count: u32,
    /// Whether it begins with the rest of a verse that the line before has begun.
    pub is_continuation: bool,
    /// Whether the scanner's corrections have its verse.
    pub is_corrected: bool,
    /// What shows that a period of song ends with it, an `ARSIS_PERIOD_` value.
    pub period_end: u8,
    /// Zero.
    pub reserved: u8,
}

/// One syllable of a scansion.
#[derive_ReprC(rename = "arsis_syllable")]
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Syllable {
    /// Where it stands. Syllables run across word ends and tile the verse, but not its labels.
    pub span: Span,
    /// Where its vowel or vowels stand.
    pub nucleus: Span,
    /// Where its ambiguous vowel and that vowel's diacritics stand.
    pub vowel: Span,
    /// The probability of `length`; negative without `ARSIS_DETAIL_CERTAINTY`.
    pub probability: f32,
    /// The `ARSIS_LICENCE_` bits of the licences that it takes.
    pub licences: u16,
    /// An `ARSIS_WEIGHT_` value.
    pub weight: u8,
    /// Its element of the metre, counted from 1; 0 if the verse fits none.
    pub position: u8,
    /// 1 or 2, if it is one of two that share the element; otherwise 0.
    pub half: u8,
    /// The length of its ambiguous vowel, an `ARSIS_LENGTH_` value. With `ARSIS_LENGTH_NONE`,
    /// `vowel`, `probability`, `basis` and `is_guess` mean nothing.
    pub length: u8,
    /// What the length rests on, an `ARSIS_BASIS_` value.
    pub basis: u8,
    /// Whether a cluster hides the length and nothing is on record for it. It is then never marked.
    pub is_guess: bool,
}

impl Scansion {
    /// The record of a blank line.
    pub const fn blank(first_syllable: usize) -> Self {
        Self {
            first_syllable: first_syllable as u32,
            syllable_count: 0,
            breaks_at: 0,
            confidence: UNKNOWN,
            metre: METRE_PROSE,
            fit: FIT_NOT_GREEK,
            dialect: DIALECT_UNKNOWN,
            next_best_metre: METRE_PROSE,
            next_best_probability: UNKNOWN,
            next_best_weights: 0,
            next_best_count: 0,
            is_continuation: false,
            is_corrected: false,
            period_end: PERIOD_UNKNOWN,
            reserved: 0,
        }
    }

    /// The record of a verse's line, as yet with no syllables.
    #[inline]
    pub fn of(scanned: &Scanned, line: usize, first_syllable: usize) -> Self {
        let (fit, next) = (scanned.status(), scanned.alternative());
        Self {
            breaks_at: if let Fit::DoesNotScan { syllable } = fit { syllable as u32 } else { 0 },
            confidence: scanned.confidence().unwrap_or(UNKNOWN),
            metre: metre::code(scanned.kind()),
            fit: fit_code(fit),
            dialect: scanned.dialect().map_or(DIALECT_UNKNOWN, dialect_code),
            next_best_metre: next.map_or(METRE_PROSE, |it| metre::code(it.kind)),
            next_best_probability: next.map_or(UNKNOWN, |it| it.probability),
            next_best_weights: next.map_or(0, |it| it.pattern.heavy()),
            next_best_count: next.map_or(0, |it| it.pattern.len() as u32),
            is_continuation: line > scanned.text.lines().start,
            is_corrected: scanned.remarks.correction.is_some(),
            period_end: period_code(scanned.period_end()),
            ..Self::blank(first_syllable)
        }
    }
}

const _: () = assert!(arsis_core::lattice::MAX_VOWELS <= u64::BITS as usize);

impl Syllable {
    #[inline(always)]
    pub fn of(syllable: arsis_core::Syllable, place: impl Fn(Range<usize>) -> Span) -> Self {
        let record = Self {
            span: place(syllable.span),
            nucleus: place(syllable.nucleus),
            probability: UNKNOWN,
            licences: syllable.licences.bits(),
            weight: if syllable.weight == Weight::Heavy { WEIGHT_HEAVY } else { WEIGHT_LIGHT },
            position: syllable.position.map_or(0, |position| position.element + 1),
            half: syllable.position.and_then(|position| position.half).map_or(0, |half| half + 1),
            ..Self::default()
        };
        syllable.vowel.map_or(record, |vowel| Self {
            vowel: place(vowel.span),
            probability: vowel.probability.unwrap_or(UNKNOWN),
            length: if vowel.length == Length::Long { LENGTH_LONG } else { LENGTH_SHORT },
            basis: vowel.basis as u8,
            is_guess: !vowel.has_evidence,
            ..record
        })
    }
}
