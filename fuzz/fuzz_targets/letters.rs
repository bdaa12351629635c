//! Any text reads alike in UTF-8, in UTF-16 and in runs, and keeps its letters when it is marked.
#![no_main]

use arsis_core::letters::{Marks, Sound, letters};
use arsis_core::{Notation, Syllable, Text, Verse};
use arsis_fuzz::{edited, edits, greek, scan, scanner};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [metre, cut, bytes @ ..] = bytes else { return };
    let (text, scanner) = (greek(bytes), scanner(*metre));
    let verse = Verse::from(text.as_str());
    let syllables = scan(scanner, verse);
    assert!(syllables.iter().all(|it| text.is_char_boundary(it.span.start)), "{text:?}");

    // A letter's span has room for 63 units, and so for fewer marks in UTF-8 than in UTF-16.
    if letters(verse).any(|it| it.span().len() > 56) {
        return;
    }
    let units: Vec<u16> = text.encode_utf16().collect();
    assert_eq!(spelling(units.as_slice().into()), spelling(verse), "{text:?}");
    assert!(outline(&scan(scanner, units.as_slice().into())).eq(outline(&syllables)), "{text:?}");

    let (head, tail) =
        text.split_at(text.floor_char_boundary(text.len() * usize::from(*cut) / 255));
    let runs = [head, "", tail].map(Text::from);
    assert_eq!(scan(scanner, Verse::from_runs(&runs)), syllables, "{runs:?}");
    scan(scanner, Verse::from(head).followed_by(tail));
    scan(scanner, Verse::from(tail).preceded_by(head));

    let notation = if cut % 2 == 0 { Notation::Ascii } else { Notation::MacronsAndBreves };
    let marked = edited(text.as_bytes(), &edits(notation, verse, &syllables));
    assert_eq!(spelling(str::from_utf8(&marked).unwrap().into()), spelling(verse), "{text:?}");
});

/// The letters, less their length marks.
fn spelling(verse: Verse) -> Vec<(Sound, Marks)> {
    letters(verse).map(|it| (it.sound, it.marks - Marks::MACRON - Marks::BREVE)).collect()
}

/// What does not depend on offsets.
fn outline(syllables: &[Syllable]) -> impl Iterator<Item = impl PartialEq> {
    syllables.iter().map(|it| (it.weight, it.position, it.vowel.as_ref().map(|it| it.length)))
}
