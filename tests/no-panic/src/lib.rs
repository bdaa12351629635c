//! The C ABI and the core's Rust interface, with a panic handler that calls a function which does
//! not exist. An entry point from which any panic can be reached therefore fails to link.
//!
//! `tests/no-panic/link.py` links each function whose name begins with `arsis_` or `core_`.
//! The compiler knows nothing of their arguments, so the proof holds for all.
#![no_std]

use core::hint::black_box as keep;
use core::ops::Range;

use arsis_core::analysis::{Analysis, Cola};
use arsis_core::language::{Detector, Scores};
use arsis_core::lattice::{Arc, Lattice};
use arsis_core::letters::letters;
use arsis_core::metre::Solution;
use arsis_core::model::{features, file, for_each_dialect_feature};
use arsis_core::passage::{self, Contents, Memory};
use arsis_core::style::Evidence;
use arsis_core::*;
use arsis_ffi as _;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unsafe extern "C" {
        safe fn this_can_panic() -> !;
    }
    this_can_panic()
}

/// It must not link, or the proof proves nothing.
#[unsafe(no_mangle)]
fn planted_panic(verse: Verse, widths: &[u8]) -> u8 {
    widths[syllabify(verse, Division::ByWord).count()]
}

/// Uses each value, so that none of the code behind it is dropped.
macro_rules! used {
    ($($value:expr),* $(,)?) => {{ $(_ = keep($value);)* }};
}

fn drain(values: impl Iterator) {
    values.for_each(|value| used!(value));
}

#[unsafe(no_mangle)]
fn core_letters(verse: Verse, bytes: &[u8]) {
    used!(drain(letters(verse)), drain(beta::decode(bytes)));
}

#[unsafe(no_mangle)]
fn core_verse(verses: &[Verse; 3], text: Text, offset: usize) {
    let [before, verse, after] = verses;
    used!(verse.between(before, after), verse.locate(offset), text.line_at(offset));
}

#[unsafe(no_mangle)]
fn core_syllabify(verse: Verse, division: Division) {
    drain(syllabify(verse, division));
}

#[unsafe(no_mangle)]
fn core_metre(text: &str, family: Family, metre: &Metre, weights: &[Weight]) {
    used!(Metre::new(text, family, text), Choice::named(text), Cola::of(weights));
    used!(metre.accepts(weights.iter().copied()));
}

#[unsafe(no_mangle)]
fn core_model(bytes: &mut [u8], rows: u32) {
    used!(Model::from_bytes(bytes), file::header(rows, rows, rows), file::seal(bytes));
}

#[unsafe(no_mangle)]
fn core_lattice(lattice: &mut Lattice, verse: Verse, metre: &Metre, arc: &Arc, model: &Model) {
    lattice.for_each_window(&verse, None, |lattice| {
        let solution = Solution::new(lattice, metre);
        used!(solution.fits(), solution.ways(arc), features(lattice, arc, model.word_classes()));
        for_each_dialect_feature(lattice, |features| used!(features));
        used!(drain(lattice.arcs()), Evidence::of_rhythm(lattice, Backend::detect()));
    });
}

#[unsafe(no_mangle)]
fn core_style(poem: &[Evidence], index: usize, metre: &Metre) {
    let style = Style::around(poem, index);
    used!(style.commonest(), style.share(metre), style.stop_liquid());
}

#[unsafe(no_mangle)]
fn core_scan(scanner: &Scanner, verse: Verse, marking: Marking, scratch: &mut Scratch) {
    let scansion = scanner.scan(verse, scratch);
    used!(scansion.confidence(), scansion.alternative(), Analysis::of(&scansion));
    drain(scansion.syllables().map(|syllable| marking.edit(&verse, &syllable.vowel?)));
}

#[cfg(not(target_os = "none"))]
#[unsafe(no_mangle)]
fn core_scan_with_own_memory(verse: Verse) {
    drain(scan(verse).into_iter());
}

#[unsafe(no_mangle)]
fn core_scan_passage(
    scanner: &Scanner,
    lines: &[Verse],
    own: Range<usize>,
    contents: Contents,
    memory: Memory,
) {
    scanner.scan_passage(&lines, own, contents, memory, &mut |it| {
        used!(drain(it.syllables()), it.chances(keep(0)), it.syllable_in_line(keep(0)));
    });
}

#[cfg(not(target_os = "none"))]
#[unsafe(no_mangle)]
fn core_words(scanner: &Scanner, page: &Page, offset: usize, mut memory: Memory) {
    used!(scanner.word_at(page, offset, memory.reborrow()));
    scanner.for_each_word(page, memory, &mut |word| drain(word.syllables()));
}

#[cfg(not(target_os = "none"))]
#[unsafe(no_mangle)]
fn core_edit_page(scanner: &Scanner, page: &Page, marking: Marking, memory: Memory) {
    scanner.edit_page(page, marking, memory, &mut |edit| used!(edit));
}

#[cfg(not(target_os = "none"))]
#[unsafe(no_mangle)]
fn core_page(page: &Page, edits: &[PageEdit], run: usize, offset: usize, text: Text) {
    used!(page.apply(edits, &mut |run, piece| used!(run, piece)), text.first_fault());
    used!(page.offset(run, offset), page.locate(offset), page.locate_end(offset));
    used!(marked_offset(edits, offset), original_offset(edits, offset));
}

#[unsafe(no_mangle)]
fn core_divide(text: Text, layout: Layout, memory: Memory) {
    passage::divide(&text, layout, memory, &mut |verse| used!(verse));
}

#[unsafe(no_mangle)]
fn core_analyse(verse: Verse, kind: Kind, status: Status, syllables: &[Syllable], index: usize) {
    let Some(it) = Analysis::new(verse, kind, status, syllables) else { return };
    used!(
        it.line_type(),
        it.main_caesura(),
        drain(it.possible_caesurae()),
        drain(it.cola().iter())
    );
    used!(drain(it.feet()), drain(it.resolutions()), drain(it.breaks()), drain(it.breaches()));
    used!(it.ends_foot(index), it.word_of(index), it.juncture(index), it.place(index));
}

#[unsafe(no_mangle)]
fn core_language(file: &[u8], detector: &Detector, text: Text, scores: &mut Scores) {
    used!(Detector::from_bytes(file), detector.detect(text).code(), drain(detector.spans(text)));
    used!(detector.score(text, scores), drain(detector.probabilities(scores)));
}
