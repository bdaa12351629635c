//! Where syllables end.

use arsis_core::{Division, syllabify};

use crate::read;

fn assert_divides(division: Division, wanted: &[&str]) {
    for &wanted in wanted {
        let text = wanted.replace('-', "");
        let found: Vec<&str> = syllabify(text.as_str(), division).map(|span| &text[span]).collect();
        assert_eq!(found.join("-"), wanted);
    }
}

#[test]
fn diphthongs_are_one_syllable_unless_their_marks_part_them() {
    let words = ["λό-γοι", "με-μα-υῖ-α", "υἱ-ός", "δρυ-ί", "ἐ-ύς", "πά-ϊς", "πά-ις", "Ὀ-ι-λεύς"];
    assert_divides(Division::ByWord, &words);
}

#[test]
fn an_iota_adscript_is_no_syllable() {
    assert_divides(Division::ByWord, &["μύ-θωι", "θε-ᾶι", "Ἅι-δης", "ᾠ-δή"]);
}

#[test]
fn the_first_of_a_cluster_closes_the_syllable() {
    assert_divides(Division::ByWord, &["λό-γος", "πατ-ρός", "ἄξ-ω", "ἄν-δρα", "ἐσ-θλός"]);
}

#[test]
fn syllables_run_across_word_ends() {
    let phrases = ["Ζεὺ-ς ἔ-χει", "τὲ χ-ρυ-σός", "μὲν σ-τό-μα", "μὲν -τρό-πος", "τὸν ξ-έ-νον"];
    assert_divides(Division::Running, &phrases);
}

#[test]
fn an_elided_word_goes_with_the_next() {
    assert_divides(Division::ByWord, &["νῦν -δ’ ἐ-γώ"]);
}

#[test]
fn verse_keeps_stop_and_liquid_together_after_a_long_vowel() {
    let first = |metre, text: &'static str| &text[read(metre, text).syllables[0].span.clone()];
    assert_eq!(first("lyric", "μητρός"), "μη");
    assert_eq!(first("prose", "μητρός"), "μητ");
}

#[test]
fn text_with_no_vowel_has_no_syllables() {
    for text in ["", "  ", "δ’", "arma virumque", "…"] {
        assert_eq!(syllabify(text, Division::Running).count(), 0, "{text}");
    }
}
