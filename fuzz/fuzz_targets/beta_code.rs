//! Any bytes decode as Beta Code in order, scan, and keep their letters when they are marked.
#![no_main]

use arsis_core::letters::{Sound, letters};
use arsis_core::{Notation, Text, Verse, beta};
use arsis_fuzz::{edited, edits, scan, scanner};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [metre, cut, bytes @ ..] = bytes else { return };
    let bounds = beta::decode(bytes).flat_map(|(_, span)| [span.start, span.end]);
    assert!(bounds.chain([bytes.len()]).is_sorted());

    let (verse, scanner) = (Verse::new(Text::Beta(bytes)), scanner(*metre));
    let syllables = scan(scanner, verse);
    assert_eq!(
        scan(scanner, Verse::new(Text::Beta(&bytes.to_ascii_uppercase()))).len(),
        syllables.len()
    );

    let marked = edited(bytes, &edits(Notation::MacronsAndBreves, verse, &syllables));
    assert_eq!(sounds(&marked), sounds(bytes), "{}", marked.escape_ascii());

    let (head, tail) = bytes.split_at(bytes.len() * usize::from(*cut) / 255);
    scan(scanner, Verse::new(Text::Beta(head)).followed_by(Text::Beta(tail)));
    scan(scanner, Verse::new(Text::Beta(tail)).preceded_by(Text::Beta(head)));

    let mut offset = 0;
    while let Some((line, next)) = Text::Beta(bytes).line_at(offset) {
        assert!(offset + line.len() <= next && offset < next);
        offset = next;
    }
});

fn sounds(bytes: &[u8]) -> Vec<Sound> {
    letters(Text::Beta(bytes)).map(|letter| letter.sound).collect()
}
