//! What the fuzzers have found, cut down to the least that shows it.

use arsis_core::letters::{Marks, letters};
use arsis_core::{Family, Length, Metre, Model, Scanner, Scratch, Text, Verse, scan};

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

#[test]
fn the_last_syllable_takes_in_windows_of_consonants() {
    let text = format!("ὦ {}", "β".repeat(500));
    assert!(scan(text.as_str()).map(|it| it.span).eq(std::iter::once(0..text.len())));
}

#[test]
fn a_choice_of_the_notation_may_run_over_lines() {
    let metre = |notation| Metre::new("own", Family::Lyric, notation).unwrap();
    assert_eq!(metre("- (uu3\r\n\t-1) x"), metre("-(uu3 -1)x"));
}

#[test]
fn a_keraia_inside_a_word_of_beta_code_makes_no_numeral() {
    let count = |text: &[u8]| letters(Text::Beta(text)).count();
    assert_eq!([b"i#h", b"I#H", b"i#w", b"I#W"].map(|it| count(it)), [2; 4]);
    assert_eq!(count(b"I# H"), 1);
}

#[test]
fn a_hyphen_joins_its_word_after_a_line_of_any_length_and_encoding() {
    let length = |before: Text| {
        let first = scan(Verse::from("ρας ὦ δέσποτα").preceded_by(before)).next().unwrap();
        first.vowel.unwrap().length
    };
    for padding in 0..40 {
        let line =
            format!("ἀλλὰ χοᾶν{} κλύε μοι τέ-{}", ",".repeat(padding), " ".repeat(2 * padding));
        let units: Vec<u16> = line.encode_utf16().collect();
        assert_eq!(
            [Text::Utf8(&line), Text::Utf16(&units)].map(length),
            [Length::Short; 2],
            "{line}"
        );
    }
}

#[test]
fn marks_do_not_part_look_alikes_from_the_greek_about_them() {
    for count in 1..30 {
        let read = |word: &str| letters(format!("{}δέ", word.repeat(count)).as_str()).count();
        assert_eq!(read("KA_I^ "), read("KAI "), "{count}");
    }
}

#[test]
fn a_space_ends_the_last_word_of_a_line_that_breaks_off() {
    let is_cut = |text| letters(text).any(|it| it.has(Marks::CUT));
    assert_eq!(["ἄνδρα μοι ἔν[νεπε ", "ἄνδρα μοι ἔν[νεπ"].map(is_cut), [false, true]);
}

#[test]
fn the_verse_before_in_the_scratch_does_not_change_a_neighbours_bracket() {
    let (scanner, mut scratch) = (Scanner::new(Model::embedded()), Scratch::new());
    let text = format!("{}ʼὄωωωυ μῆνιν ἆ η", "ζ".repeat(72));
    let verse = Verse::from(text.as_str()).preceded_by("10] ζζζζζζζζζζζ");
    let [first, second] = [(); 2].map(|()| scanner.scan(verse, &mut scratch).collect::<Vec<_>>());
    assert_eq!(first, second);
}
