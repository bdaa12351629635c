//! The lengths of α, ι and υ, and what they rest on.

use arsis_core::{Basis, Length, Marking, Notation, Verse};

use crate::{WRATH, read};

fn marked(metre: &str, marking: Marking, text: &str) -> String {
    let vowels = read(metre, text).syllables.into_iter().filter_map(|syllable| syllable.vowel);
    let edits: Vec<_> =
        vowels.filter_map(|vowel| marking.edit(&Verse::from(text), &vowel)).collect();
    edits.into_iter().rfold(text.into(), |mut text: String, edit| {
        text.replace_range(edit.span, &edit.text);
        text
    })
}

const ASCII: Marking = Marking { notation: Notation::Ascii, exact: false, min_confidence: 0.0 };
const EXACT: Marking = Marking { exact: true, ..ASCII };

fn assert_marks(metre: &str, marking: Marking, wanted: &[&str]) {
    for &wanted in wanted {
        assert_eq!(marked(metre, marking, &wanted.replace(['_', '^'], "")), wanted);
    }
}

#[test]
fn the_accent_proves_lengths() {
    assert_marks("prose", EXACT, &["θάλασσα^", "μοῦσα^", "χώρα_", "φί^λος"]);
}

#[test]
fn the_accent_proves_nothing_past_an_enclitic_an_elision_or_a_double_consonant() {
    assert_marks("prose", EXACT, &["ἥτις", "τάσδε", "τοίνυν", "κῆρυξ", "τιμάορ’ ὄν"]);
}

#[test]
fn monotonic_text_proves_nothing_by_its_accents() {
    assert_marks("prose", EXACT, &["η μούσα", "το σώμα και το πνεύμα"]);
}

#[test]
fn a_crasis_is_long() {
    assert_marks("prose", EXACT, &["κἀ_γώ", "ρἁψῳδός"]);
}

#[test]
fn the_metre_proves_lengths_but_not_of_an_anceps_or_the_last() {
    assert_marks("hexameter", EXACT, &["μῆνι^ν ἄ^ειδε θεὰ_ Πηληϊ^ά^δεω Ἀ^χι^λῆος"]);
    assert_marks("trimeter", EXACT, &["ὦ κοινὸν αὐτάδελφον Ἰσμήνης κά^ρα"]);
}

#[test]
fn a_licence_is_not_taken_for_a_long_vowel_or_a_diaeresis() {
    for (verse, word) in [
        ("ἡ δὲ μέγα ἰάχουσα ὑπέδραμε καὶ λάβε γούνων", "μέγα_"),
        ("καί νύ κε δὴ πάντας ὄλεσαν καὶ ἔθηκαν ἀνόστους", "τα_ς"),
        ("ἤλυθον εἰκοστῷ ἔτεϊ ἐς πατρίδα γαῖαν", "γα^"),
    ] {
        for marking in [ASCII, EXACT] {
            assert!(!marked("hexameter", marking, verse).contains(word), "{verse}");
        }
    }
}

#[test]
fn what_is_no_vowel_by_itself_is_not_marked() {
    assert_marks("prose", ASCII, &["αʹ ιʹ καʹ", "μ[…]ι", "δει\u{345}νός", "τῷ Προίτῳ"]);
}

#[test]
fn the_model_knows_common_words() {
    assert_marks(
        "prose",
        ASCII,
        &["ἡ ψυ_χὴ καὶ ὁ θυ_μὸς νι_κῶσι^ν", "τὰ^ πρά_γμα^τα^", "ἡ σοφί^α_"],
    );
}

#[test]
fn a_mark_in_the_text_binds_the_scansion() {
    let first_weight = |verse| read("trimeter", verse).pattern().remove(0);
    assert_eq!(first_weight("κᾱλῶς ἔλεξας, ὦ γέρον, τὰ δεύτερα"), 'H');
    assert_eq!(first_weight("κᾰλῶς ἔλεξας, ὦ γέρον, τὰ δεύτερα"), 'L');
    let vowel = read("prose", "ψῠχή").syllables.remove(0).vowel.unwrap();
    assert_eq!((vowel.length, vowel.basis, vowel.is_marked), (Length::Short, Basis::User, true));
}

#[test]
fn a_macron_stands_before_the_accent_and_is_written_once() {
    let once = marked("auto", Marking::default(), WRATH);
    assert_eq!(once, WRATH.replace('ὰ', "ᾱ\u{300}"));
    assert_eq!(marked("auto", Marking::default(), &once), once);
}
