//! The white box, on the lines that Jänicke and Wrisley quote from Old French.

use arsis_poetics::align::{Method, Settings, StopWords, WhiteBox};
use itertools::Itertools;

use crate::passages::*;

const MARIE: [&str; 2] = ["Dix sept ans tel vye mena", "Dis et set anz mena tel vie"];
const RICHES: [&str; 2] =
    ["Ki est de France, si est mult riches hom", "Bien est de Franse, mult par est riches hon"];
const GUARANT: [&str; 2] =
    ["Ja cil d’Espaigne n’avrunt de mort guarant", "Ja cil d’Espeigne de mort n’aront garant."];
const FORCE: [&str; 2] =
    ["Treire par force et par engin", "II me prendront par force et par poeste"];
const MAISON: [&str; 2] = ["Que il laissa en la maison son pére", "Enz la meson son pére issi."];
const PERE: [&str; 2] =
    ["Adonc le fist son pére de l’escole partir", "Il le nonçat son pedre Eufemien"];
const ROME: [&str; 2] = [
    "Ad un des porz qui plus est pres de Rome",
    "Li uns des pers de Romme c’on nommoit Contantin.",
];
const BESTE: [&str; 2] = ["Ainsi paist comme beste mue.", "Si comme une autre beste mue."];

/// Their settings: a similarity of 80%, a coverage of 40% and broken 4-grams.
fn theirs() -> WhiteBox {
    WhiteBox {
        similarity: 0.8,
        coverage: 0.4,
        ngram: 4,
        is_broken: true,
        stop_words: StopWords::default(),
    }
}

fn search(white_box: WhiteBox, a: &[&str], b: &[&str]) -> Vec<[usize; 2]> {
    indices(&collate_with(
        a,
        b,
        Settings { method: Method::Words, white_box, ..Settings::default() },
    ))
}

fn is_pair(white_box: WhiteBox, [a, b]: [&str; 2]) -> bool {
    !search(white_box, &[a], &[b]).is_empty()
}

#[test]
fn spelling_and_word_order_need_broken_ngrams() {
    for lines in [MARIE, RICHES] {
        assert!(is_pair(theirs(), lines), "{lines:?}");
        assert!(!is_pair(WhiteBox { is_broken: false, ..theirs() }, lines), "{lines:?}");
    }
    assert!(is_pair(theirs(), GUARANT));
}

#[test]
fn each_match_is_shown() {
    let comparison = theirs().compare(MARIE);
    let words = comparison.matches.iter().map(|it| comparison.texts(it, MARIE).join("~")).join(" ");
    assert_eq!(words, "Dix~Dis ans~anz tel~tel vye~vie mena~mena");
    assert_eq!((comparison.coverage, comparison.ngram, comparison.broken_ngram), (5.0 / 7.0, 2, 5));
}

#[test]
fn leitmotifs_are_whole_four_grams() {
    for lines in [FORCE, MAISON] {
        assert!(is_pair(WhiteBox { is_broken: false, ..theirs() }, lines), "{lines:?}");
        assert!(!is_pair(WhiteBox { ngram: 5, ..theirs() }, lines), "{lines:?}");
        assert!(!is_pair(WhiteBox { coverage: 0.6, ..theirs() }, lines), "{lines:?}");
    }
}

#[test]
fn ports_pass_for_peers_until_the_similarity_is_raised() {
    assert!(is_pair(theirs(), ROME));
    assert!(!is_pair(WhiteBox { similarity: 0.9, ..theirs() }, ROME));
}

#[test]
fn stop_words_take_away_pairs_that_rest_on_them() {
    let loose = WhiteBox { similarity: 0.7, coverage: 0.3, ngram: 3, ..theirs() };
    let stop_words = StopWords::of("le l son\nde DES un uns");
    for (lines, survives) in [(PERE, false), (ROME, false), (MARIE, true)] {
        assert!(is_pair(loose.clone(), lines), "{lines:?}");
        assert_eq!(
            is_pair(WhiteBox { stop_words: stop_words.clone(), ..loose.clone() }, lines),
            survives
        );
    }
}

#[test]
fn partial_lines_are_too_short_for_four_grams_but_the_default_finds_them() {
    let oxford = "Je vos plevis, ja returnerunt Franc.";
    let (venice, lyons) =
        ("Je vos plevis, ja sera il tornez,", "je vos plevis sempres ert retornant");
    assert!(is_pair(theirs(), [oxford, venice]) && theirs().compare([oxford, venice]).is_half());
    for lines @ [a, b] in [[oxford, lyons], BESTE] {
        assert!(!is_pair(theirs(), lines), "{lines:?}");
        assert_eq!(indices(&collate(&[a], &[b])), [[0, 0]], "{lines:?}");
    }
}

#[test]
fn the_index_misses_no_pair_that_the_rules_accept() {
    for (similarity, coverage, ngram) in itertools::iproduct!([0.0, 0.6, 1.0], [0.0, 0.5], [1, 3]) {
        let rules = WhiteBox { similarity, coverage, ngram, ..theirs() };
        let all = (0..18).cartesian_product(0..18).map(<[usize; 2]>::from);
        let accepted = all.filter(|&[a, b]| rules.accepts(&rules.compare([OLD[a], OLD[b]])));
        assert_eq!(search(rules.clone(), &OLD, &OLD), accepted.collect_vec(), "{rules:?}");
    }
}
