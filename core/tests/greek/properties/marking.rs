//! Length marks, put on any text.

use arsis_core::{Marking, Notation};
use fastrand::Rng;
use unicode_normalization::UnicodeNormalization;

use super::{any_metre, check, text};
use crate::read;

fn marked(text: &str, metre: &str, marking: Marking) -> String {
    let vowels = read(metre, text).syllables.into_iter().filter_map(|syllable| syllable.vowel);
    let mut marked = text.to_owned();
    for edit in vowels.rev().filter_map(|vowel| marking.edit(&text.into(), &vowel)) {
        marked.replace_range(edit.span, &edit.text);
    }
    marked
}

fn any_marking(rng: &mut Rng) -> Marking {
    let notations = [Notation::Macrons, Notation::MacronsAndBreves, Notation::Ascii];
    Marking { notation: rng.choice(notations).unwrap(), exact: rng.bool(), min_confidence: 0.0 }
}

#[test]
fn removing_the_marks_gives_back_the_text() {
    check(|seed| {
        let mut rng = Rng::with_seed(seed);
        let (text, marking) = (text(&mut rng), any_marking(&mut rng));
        let unmarked = |text: &str| match marking.notation {
            Notation::Ascii => text.replace(['_', '^'], ""),
            _ => text.nfd().filter(|sign| !matches!(sign, '\u{304}' | '\u{306}')).nfd().collect(),
        };
        assert_eq!(unmarked(&marked(&text, any_metre(&mut rng), marking)), unmarked(&text));
    });
}

#[test]
fn macronizing_twice_changes_nothing() {
    check(|seed| {
        let mut rng = Rng::with_seed(seed);
        let (text, metre, marking) = (text(&mut rng), any_metre(&mut rng), any_marking(&mut rng));
        let once = marked(&text, metre, marking);
        assert_eq!(marked(&once, metre, marking), once, "{metre}, {marking:?}");
    });
}
