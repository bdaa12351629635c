//! A poem scans alike however much memory it is given and however it is cut.

use arsis_core::lattice::Lattice;
use arsis_core::scan::PoemScratch;
use arsis_core::{Detail, Model, Scanner, Scratch, Style, Verse};

const VERSES: [&str; 4] = [
    "ὦ ξεῖν’, ἀγγέλλειν Λακεδαιμονίοις ὅτι τῇδε",
    "κείμεθα τοῖς κείνων ῥήμασι πειθόμενοι.",
    "Σκύθην ἐς οἷμον, ἄβατον εἰς ἐρημίαν.",
    "ποικιλόθρον’ ἀθανάτ’ Ἀφρόδιτα",
];

#[test]
fn each_verse_is_scanned_in_the_style_around_it() {
    let poem: Vec<&str> = (0..120).map(|index| VERSES[index * index / 7 % 4]).collect();
    let scanner = Scanner::new(Model::embedded()).with_detail(Detail::Certainty);
    let mut scratch = Scratch::new();
    let evidence: Vec<_> = poem.iter().map(|&it| scanner.evidence(it, &mut scratch)).collect();
    for (lattices, own) in [(17, 0..120), (1, 0..120), (5, 3..70), (17, 60..110), (20, 119..120)] {
        let mut seen = Vec::new();
        scanner.scan_poem(
            poem.iter().map(|&verse| Verse::from(verse)),
            own.clone(),
            (&mut vec![Lattice::new(); lattices], &mut PoemScratch::new()),
            |style| style,
            |index, style, scansion| {
                assert_eq!(*style, Style::around(&evidence, index));
                assert!(scansion.eq(scanner.scan_in(poem[index], style, &mut scratch)));
                seen.push(index);
            },
        );
        assert!(seen.into_iter().eq(own));
    }
}
