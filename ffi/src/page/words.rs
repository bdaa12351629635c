//! The words of a page.

use safer_ffi::prelude::{Out, derive_ReprC, ffi_export};

use super::runs::PageRuns;
use crate::constants::{FIT_NOT_GREEK, METRE_PROSE};
use crate::memory::{Arena, Output, required};
use crate::metre;
use crate::names::fit_code;
use crate::record::Syllable;
use crate::scanner::HostScanner;
use crate::status::{Status, guard};
use crate::text::{HostText, Span};

/// How many verses are kept in memory while a tap is answered.
const KEPT_FOR_TAP: usize = 8;

/// A Greek word of a page, as it is read there. Its syllables tile it and have the weights of the
/// running text. Their spans are offsets of the page, in run 0.
#[derive_ReprC(rename = "arsis_word")]
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Word {
    /// The page's offset of its first letter.
    pub start: u32,
    /// The offset after its last letter, before any apostrophe.
    pub end: u32,
    /// The index of its first syllable in the array of syllables.
    pub first_syllable: u32,
    /// How many syllables it has. An elided word may have none.
    pub syllable_count: u32,
    /// What its verse or paragraph is read as, for `arsis_metre_name`.
    pub metre: u8,
    /// How well that fits, an `ARSIS_FIT_` value.
    pub fit: u8,
    /// Whether its last vowel is elided.
    pub is_elided: bool,
    /// Zero.
    pub reserved: u8,
}

impl Word {
    const fn none(offset: usize) -> Self {
        Self {
            start: offset as u32,
            end: offset as u32,
            first_syllable: 0,
            syllable_count: 0,
            metre: METRE_PROSE,
            fit: FIT_NOT_GREEK,
            is_elided: false,
            reserved: 0,
        }
    }

    /// The record of a word, whose syllables are added.
    #[inline(never)]
    fn of(word: &arsis_core::Word, syllables: &mut Output<Syllable>) -> Self {
        let first_syllable = syllables.count as u32;
        word.syllables().for_each(|it| syllables.push(Syllable::of(it, Span::plain)));
        Self {
            end: word.span.end as u32,
            first_syllable,
            syllable_count: word.syllables().len() as u32,
            metre: metre::code(word.kind),
            fit: fit_code(word.status),
            is_elided: word.is_elided,
            ..Self::none(word.span.start)
        }
    }
}

/// Answers a tap: finds the word that holds an offset of a page, or else ends there. If there is
/// none, `word` is empty: its `start` is its `end`. The lengths always have their probabilities, and
/// `ARSIS_MAX_WORD_SYLLABLES` is capacity enough.
#[ffi_export]
unsafe fn arsis_word_at(
    scanner: Option<&HostScanner>,
    runs: *const HostText,
    run_count: usize,
    offset: usize,
    word: Option<Out<'_, Word>>,
    syllables: *mut Syllable,
    capacity: usize,
) -> Status {
    guard(|| unsafe {
        let (scanner, word) = (required(scanner)?, required(word)?);
        let (runs, mut syllables) =
            (PageRuns::checked(runs, run_count)?, Output::new(syllables, capacity)?);
        if offset > runs.length {
            return Err(Status::BadLength);
        }
        // Counting the page's lines, or clearing room for many, would cost more than the tap.
        let arena =
            Arena::new(scanner.scratch, scanner.scratch_size.min(Arena::size_for(KEPT_FOR_TAP)))?;
        let (memory, mut found) = (arena.memory(runs.length + 1)?, None);
        scanner.configured()?.find_word(&runs.page(), offset, memory, &mut found);
        word.write(found.as_ref().map_or(Word::none(offset), |it| Word::of(it, &mut syllables)));
        syllables.finish(None)
    })
}

/// Lists the words of a page, in verse and in prose. Titles, speakers' names and Modern Greek are
/// passed over. Both counts are stored, also with `ARSIS_STATUS_BUFFER_TOO_SMALL`.
#[ffi_export]
#[allow(clippy::too_many_arguments, reason = "C has no slices")]
unsafe fn arsis_page_words(
    scanner: Option<&HostScanner>,
    runs: *const HostText,
    run_count: usize,
    words: *mut Word,
    word_capacity: usize,
    word_count: Option<Out<'_, usize>>,
    syllables: *mut Syllable,
    syllable_capacity: usize,
    syllable_count: Option<Out<'_, usize>>,
) -> Status {
    guard(|| unsafe {
        let (scanner, word_count) = (required(scanner)?, required(word_count)?);
        let (runs, mut words) =
            (PageRuns::checked(runs, run_count)?, Output::new(words, word_capacity)?);
        let mut syllables = Output::new(syllables, syllable_capacity)?;
        scanner.configured()?.for_each_word(&runs.page(), runs.memory(scanner)?, &mut |word| {
            words.push(Word::of(word, &mut syllables));
        });
        words.finish(Some(word_count)).and(syllables.finish(syllable_count))
    })
}
