//! `arsis syllabify`.

use crate::shell::pipe;
use crate::texts::{ILIAD, MEDEA};

#[test]
fn words_are_divided_one_by_one() {
    assert_eq!(pipe("syllabify", "μεμαυῖα, Ζεὺς ἔχει\n").text(), "με-μα-υῖ-α, Ζεὺς ἔ-χει\n");
}

#[test]
fn running_syllables_cross_word_ends() {
    assert_eq!(pipe("syllabify --running --separator |", "Ζεὺς ἔχει").text(), "Ζεὺ|ς ἔ|χει\n");
}

#[test]
fn nothing_but_the_separator_is_added() {
    let text = format!("Book 1\n\n{ILIAD}\n  {MEDEA}");
    let divided = pipe("syllabify --separator ·", &text).text();
    assert_ne!(divided, text);
    assert_eq!(divided.replace('·', ""), text);
}
