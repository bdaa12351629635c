//! Every way of writing a verse gives its scansion.

use arsis_core::Status;
use fastrand::Rng;
use quickcheck::{Gen, QuickCheck};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{decompose_canonical, is_combining_mark};

use crate::{WRATH, read};

const VERSES: [&str; 6] = [
    WRATH,
    "ὣς ἔφατ’, ἔδεισεν δ’ ὃ γέρων καὶ ἐπείθετο μύθῳ·",
    "πολλὰς δ’ ἰφθίμους ψυχὰς Ἄϊδι προΐαψεν",
    "χρυσέῳ ἀνὰ σκήπτρῳ, καὶ λίσσετο πάντας Ἀχαιούς,",
    "ὦ κοινὸν αὐτάδελφον Ἰσμήνης κάρα,",
    "κἀγὼ μαθοῦσ’ ἔληξ’, ὁ δ’ ὠρθώθη πάλιν.",
];

/// Writes each character in one of its forms, with an editor's signs strewn between.
fn respell(verse: &str, rng: &mut Rng) -> String {
    let mut text = String::from(*rng.choice(&["", "33 ", "\t", "\u{FEFF}", "105. "]).unwrap());
    for character in verse.chars() {
        let forms: &[&str] = match character {
            '’' => &["’", "'", "\u{2BC}", "\u{1FBD}", "\u{1FBF}", "\u{313}", "´", "′"],
            'σ' | 'ς' => &["σ", "ς", "ϲ"],
            'θ' => &["θ", "ϑ"],
            'β' => &["β", "ϐ"],
            'έ' => &["έ", "\u{1F73}", "ε\u{301}", "ε\u{341}"],
            'ύ' => &["ύ", "\u{1F7B}", "υ\u{301}"],
            'ΐ' => &["ΐ", "\u{1FD3}", "ι\u{344}", "ι\u{301}\u{308}"],
            'ῳ' => &["ῳ", "ω\u{345}", "ωι", "ω\u{1FBE}"],
            'Ἄ' => &["Ἄ", "῎Α", "᾿´Α"],
            'Ἀ' => &["Ἀ", "᾿Α", "Α\u{313}"],
            ' ' => &[" ", "  ", "\u{A0}", " †", "† "],
            _ => &[],
        };
        let mut parts = Vec::new();
        decompose_canonical(character, |part| parts.push(part));
        rng.shuffle(&mut parts[1..]);
        let written: String = match (rng.choice(forms), rng.bool()) {
            (Some(form), _) => (*form).into(),
            (None, true) => parts.into_iter().collect(),
            (None, false) => character.into(),
        };
        let is_plain = character.is_lowercase() && !matches!(character, 'τ' | 'δ' | 'σ' | 'ξ');
        text += &match rng.u8(..16) {
            0 if is_plain => format!("[{written}]"),
            1 if is_plain => format!("⟨{written}⟩"),
            2 if is_plain => format!("{written}\u{323}"),
            3 if is_plain => format!("{written}\u{AD}"),
            _ => written,
        };
    }
    text + rng.choice(["", " 5", "\r"]).unwrap()
}

#[test]
fn every_spelling_scans_alike() {
    fn property(seed: u64) -> bool {
        let mut rng = Rng::with_seed(seed);
        let verse = rng.choice(VERSES).unwrap();
        let text = respell(verse, &mut rng);
        let units: Vec<u16> = text.encode_utf16().collect();
        let wanted = read("auto", verse);
        for found in [read("auto", text.as_str()), read("auto", units.as_slice())] {
            assert_eq!(
                (&found.metre, found.pattern()),
                (&wanted.metre, wanted.pattern()),
                "{text}"
            );
        }
        true
    }
    let mut check = QuickCheck::new().rng(Gen::from_size_and_seed(100, 1)).tests(2000);
    check.quickcheck(property as fn(u64) -> bool);
}

#[test]
fn text_with_no_accents_scans_with_less_confidence() {
    let (mut accented, mut bare) = (0.0, 0.0);
    for verse in VERSES {
        let plain: String = verse.nfd().filter(|&part| !is_combining_mark(part)).collect();
        let [with, without] = [verse, &plain].map(|text| read("auto", text));
        assert_eq!(without.metre, with.metre, "{plain}");
        accented += with.confidence.unwrap();
        bare += without.confidence.unwrap();
    }
    assert!(bare < accented, "{bare} against {accented}");
}

#[test]
fn capitals_scan() {
    let found = read("auto", "ΜΗΝΙΝ ΑΕΙΔΕ ΘΕΑ ΠΗΛΗΪΑΔΕΩ ΑΧΙΛΗΟΣ");
    assert_eq!(found.pattern(), read("auto", WRATH).pattern());
}

#[test]
fn prodelision_and_a_written_digamma_are_read() {
    let found = read("trimeter", "ὦ ’γαθέ, τί ταῦτα δρᾷς; ἐγὼ ’πιμελήσομαι");
    assert_eq!((found.status, &found.pattern()[..3]), (Status::Scans, "HLL"));
    assert_eq!(read("prose", "τὸν ϝοῖκον").pattern(), "HHx");
}

#[test]
fn a_closing_quote_is_no_elision() {
    for text in ["‘δῶρα’ λέγει", "‘δῶρα’ εἶπεν"] {
        assert_eq!(read("prose", text).syllables[1].vowel.as_ref().unwrap().basis.name(), "accent");
    }
}

#[test]
fn a_latin_letter_in_a_greek_word_is_its_twin() {
    let typed = "Aτρεΐδης τε ἄvαξ ἀνδρῶv καὶ δῖoς Ἀχιλλεύς";
    assert_eq!(read("auto", typed).pattern(), "HLLHLLHHHHHLLHx");
    assert_eq!(read("prose", "oἱ τoύτoυ").syllables.len(), 3);
    assert_eq!(read("prose", "Homer λόγος A voce").syllables.len(), 2);
}

#[test]
fn two_hyphens_are_a_dash() {
    assert_eq!(read("prose", "τὰ δῶρα--ἴσως").syllables.len(), 5);
}
