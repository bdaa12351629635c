//! What the fuzzers have found, cut down to the least that shows it.

use arsis_core::letters::{Marks, letters};
use arsis_core::{Verse, scan};

#[test]
fn a_marked_latin_look_alike_still_begins_its_word() {
    let spelling = |text| letters(text).map(|it| (it.sound, it.marks)).collect::<Vec<_>>();
    assert_eq!(spelling("A^τρεύς"), spelling("Α^τρεύς"));
    assert_eq!(spelling("A\u{304}\u{313}τη"), spelling("Α\u{304}\u{313}τη"));
    assert!(letters("I_ω").next().is_some_and(|iota| iota.has(Marks::MACRON)));
}

#[test]
fn the_last_syllable_takes_in_a_lacuna_before_a_word_that_runs_on() {
    let verse = Verse::from("ὦ …στ-").followed_by("ρατηγέ");
    assert_eq!(scan(verse).last().unwrap().span, 0..verse.len());
}
