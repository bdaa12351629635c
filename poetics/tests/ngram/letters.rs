//! Cleaning, counting and comparing letters.

use arsis_poetics::ngram::letters::{
    Alphabet, Class, Cleaning, MAX_LETTERS, Matrix, Samples, Scale, TooManyLetters, Transitions,
};
use arsis_poetics::ngram::{count_ngrams, ngrams};
use unicode_normalization::UnicodeNormalization;

use crate::check;

fn within(alphabet: &str) -> Cleaning {
    Cleaning { alphabet: Some(alphabet.parse().unwrap()), ..Cleaning::default() }
}

fn matrix(text: &str, alphabet: &str, scale: Scale) -> Matrix {
    Matrix::new(&Transitions::of(text), &alphabet.parse().unwrap(), scale).unwrap()
}

#[test]
fn a_sequence_too_short_has_no_ngrams() {
    assert_eq!([0, 1, 3, 4, usize::MAX].map(|n| ngrams([1, 2, 3], n).count()), [0, 3, 1, 0, 0]);
    assert!(ngrams(1.., 2).take(2).eq([[1, 2], [2, 3]]));
}

#[test]
fn no_ngram_spans_two_sequences() {
    let counts = count_ngrams([&b"abab"[..], b"ab"], 2);
    assert_eq!(counts, [(&b"ab"[..], 3), (b"ba", 1)]);
}

#[test]
fn cleaning_keeps_what_it_is_told_to() {
    let text = "  Ἄλγε’ ἔθηκε -- ΔΙΌΣ, Διὸς; Noël's ﬁre!";
    let cleaned = |cleaning: Cleaning| {
        assert_eq!(cleaning.clean(text), cleaning.clean(&String::from_iter(text.nfd())));
        cleaning.clean(text)
    };
    assert_eq!(cleaned(Cleaning::default()), "αλγε εθηκε διοσ διοσ noels fire");
    assert_eq!(cleaned(within("latin")), "noels fire");
    assert_eq!(cleaned(Cleaning { drops_spaces: true, ..within("latin") }), "noelsfire");
    let greek = within("greek");
    assert_eq!(cleaned(Cleaning { keeps_case: true, ..greek.clone() }), "Αλγε εθηκε ΔΙΟΣ Διος");
    assert_eq!(cleaned(Cleaning { keeps_accents: true, ..greek }), "ἄλγε ἔθηκε διόσ διὸσ");
}

#[test]
fn a_letter_outside_the_alphabet_is_respelled_in_it() {
    assert_eq!(within("latin").clean("Straße, Łódź, Þær"), "strasse lodz thaer");
    assert_eq!(within("cyrillic").clean("Ёж мой"), "еж мой");
    assert_eq!(Cleaning::default().clean("Straße किताब 한글"), "straße किताब 한글");
}

#[test]
fn a_mistaken_name_is_no_alphabet() {
    assert!(["english", "lattin", "", " "].iter().all(|name| name.parse::<Alphabet>().is_err()));
    assert_eq!("ACGT".parse::<Alphabet>().unwrap().letters(), ['a', 'c', 'g', 't']);
}

#[test]
fn a_matrix_has_the_first_letter_in_its_row() {
    let entries = |scale| {
        Vec::from_iter(matrix("aabab", "ab", scale).rows().flat_map(|(_, row)| row.to_vec()))
    };
    assert_eq!(entries(Scale::Count), [1.0, 2.0, 1.0, 0.0]);
    assert_eq!(entries(Scale::Frequency), [0.25, 0.5, 0.25, 0.0]);
    assert_eq!(entries(Scale::Next), [1.0 / 3.0, 2.0 / 3.0, 1.0, 0.0]);
    assert_eq!(entries(Scale::Previous), [0.5, 1.0, 0.5, 0.0]);
}

#[test]
fn too_many_letters_are_refused() {
    let text = String::from_iter(('一'..).take(MAX_LETTERS + 1));
    assert_eq!(Transitions::of(&text).placings(), Err(TooManyLetters(MAX_LETTERS + 1)));
}

#[test]
fn a_heat_map_escapes_its_letters() {
    let svg = matrix("<&<&", "<&", Scale::Count).heat_map();
    assert!(svg.contains("<title>&lt;&amp;: 2</title>"), "{svg}");
    let mut reader = quick_xml::Reader::from_str(&svg);
    while reader.read_event().unwrap() != quick_xml::events::Event::Eof {}
}

#[test]
fn a_text_with_no_known_pair_has_no_language() {
    let mut samples = Samples::default();
    samples.add("eng", Transitions::of("the thing"));
    let counts = ["", "a", "λογοσ", "th"].map(|text| samples.ranked(&Transitions::of(text)).len());
    assert_eq!(counts, [0, 0, 0, 1]);
}

#[test]
fn the_singular_vectors_find_the_vowels() {
    let text = "arma virumque cano troiae qui primus ab oris italiam fato profugus laviniaque \
                venit litora multum ille et terris iactatus et alto vi superum saevae memorem \
                iunonis ob iram multa quoque et bello passus dum conderet urbem inferretque deos \
                latio genus unde latinum albanique patres atque altae moenia romae";
    let placings = Transitions::of(&text.replace(' ', "")).placings().unwrap();
    let class = |letter| placings.iter().find(|it| it.letter == letter).unwrap().class();
    assert_eq!(['a', 'e', 'i', 'o'].map(class), [Class::Vowel; 4]);
    assert_eq!(['m', 'n', 'r', 's', 't'].map(class), [Class::Consonant; 5]);
    assert!(["", "aaa", "ab"].iter().all(|it| Transitions::of(it).placings().unwrap().is_empty()));
}

#[test]
fn the_distance_is_the_sum_of_the_differences() {
    fn holds(one: Vec<u8>, other: Vec<u8>) -> bool {
        let spelled = |bytes: Vec<u8>| -> String {
            bytes.iter().chain(&[0, 1]).map(|byte| char::from(b'a' + byte % 4)).collect()
        };
        let texts = [one, other].map(spelled);
        let [one, other] = texts.each_ref().map(|text| matrix(text, "abcd", Scale::Frequency));
        let pairs = one.rows().zip(other.rows()).flat_map(|(one, other)| one.1.iter().zip(other.1));
        let sum: f64 = pairs.map(|(one, other)| (one - other).abs()).sum();
        let [one, other] = texts.map(|text| Transitions::of(&text));
        (one.distance(&other).unwrap() - sum).abs() < 1e-12
    }
    check(holds as fn(_, _) -> _);
}

#[test]
fn cleaning_leaves_only_the_alphabet() {
    fn holds(text: String) -> bool {
        let cleaned = within("latin").clean(&text);
        cleaned.chars().all(|it| it.is_ascii_lowercase() || it == ' ') && !cleaned.contains("  ")
    }
    check(holds as fn(_) -> _);
}
