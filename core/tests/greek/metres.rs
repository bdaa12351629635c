//! The repertoire, a caller's own metres, and verses that do not fit.

use arsis_core::metre::{NotationError, REPERTOIRE};
use arsis_core::{Choice, Family, Metre, Scansion, Scratch, Status};

use crate::{Read, WRATH, read, scanner};

/// A verse for each metre of the repertoire, in its order.
const VERSES: [(&str, &str); 10] = [
    (WRATH, "HLLHLLHHHLLHLLHx"),
    ("κείμεθα τοῖς κείνων ῥήμασι πειθόμενοι", "HLLHHHHLLHLLx"),
    ("ὦ τέκνα, Κάδμου τοῦ πάλαι νέα τροφή", "HHLHHHLHLHLx"),
    ("εἴπω τι τῶν εἰωθότων, ὦ δέσποτα", "HHLHHHLHHHLx"),
    ("ἀκούσαθ’ Ἱππώνακτος· οὐ γὰρ ἀλλ’ ἥκω", "LHLHHHLHLHHx"),
    ("ὦ πᾶσιν ἀνθρώποις φανεὶς μέγιστον ὠφέλημα", "HHLHHHLHLHLHLHx"),
    ("ὦ βαθυζώνων ἄνασσα Περσίδων ὑπερτάτη", "HLHHHLHLHLHLHLx"),
    ("ἄγε δὴ φύσιν ἄνδρες ἀμαυρόβιοι, φύλλων γενεᾷ προσόμοιοι", "LLHLLHLLHLLHHHLLHLLHx"),
    ("δέκατον μὲν ἔτος τόδ’ ἐπεὶ Πριάμου", "LLHLLHLLHLLx"),
    ("ἦραν, στρατιῶτιν ἀρωγήν", "HHLLHLLHx"),
];

#[test]
fn each_metre_scans_its_verse() {
    for (metre, (verse, pattern)) in REPERTOIRE.iter().zip(VERSES) {
        let found =
            Read::by(scanner("auto").with_metre(Choice::Among(std::slice::from_ref(metre))), verse);
        assert_eq!((found.status, found.pattern().as_str()), (Status::Scans, pattern), "{verse}");
    }
}

/// The metre of each verse of a poem, none being given.
fn metres_of(poem: &[&str]) -> Vec<String> {
    let (scanner, text) = (scanner("auto"), poem.join("\n"));
    let verses: Vec<Scansion> = scanner.scan_poem(text.as_str(), &mut Scratch::new());
    verses.iter().map(|verse| verse.kind().name().into()).collect()
}

#[test]
fn a_play_moves_between_trimeters_anapaests_and_song() {
    let song = "βῶμεν ἐπ’ ἔργον, ὦ φίλαι, σὺν τάχει πολλῷ καλῶς";
    let play = [[VERSES[2].0; 8], [VERSES[8].0; 8], [song; 8]].concat();
    let wanted = [["trimeter"; 8], ["anapaestic-dimeter"; 8], ["lyric"; 8]].concat();
    assert_eq!(metres_of(&play), wanted);
}

#[test]
fn a_paroemiac_is_found_among_dimeters() {
    let poem = [&[VERSES[8].0; 16][..], &["πέμπει παραβᾶσιν Ἐρινύν"]].concat();
    assert_eq!(metres_of(&poem)[16], "paroemiac");
}

#[test]
fn a_few_faulty_hexameters_are_not_song() {
    let faulty = "ἄνδρα μοι ἔννεπε, μοῦσα, πολύτροπον, ὃς μάλα πολλὰ λόγοις λέγει";
    assert_eq!(metres_of(&[WRATH, WRATH, WRATH, WRATH, faulty, faulty]), ["hexameter"; 6]);
}

#[test]
fn one_trimeter_is_found_among_hexameters() {
    let poem = [&[WRATH; 16][..], &[VERSES[2].0], &[WRATH; 16]].concat();
    assert_eq!(metres_of(&poem)[16], "trimeter");
}

#[test]
fn comedy_allows_anapaests_that_tragedy_does_not() {
    let verse = "ἐφ’ οἷς ἀεὶ γελῶσιν οἱ θεώμενοι";
    assert_eq!(read("trimeter", verse).metre, "trimeter");
    let verse = "πέτεται, πέτεται, πέτεται, πέτεται, πέτεται γέρων";
    assert_eq!(read("trimeter", verse).metre, "comic-trimeter");
}

#[test]
fn elegiac_takes_either_verse_of_a_couplet() {
    assert_eq!(read("elegiac", WRATH).metre, "hexameter");
    assert_eq!(read("elegiac", VERSES[1].0).metre, "pentameter");
}

#[test]
fn positions_name_elements_and_their_halves() {
    let positions = read("hexameter", WRATH).syllables.into_iter().map(|one| one.position.unwrap());
    let first: Vec<_> = positions.take(4).map(|at| (at.element, at.half)).collect();
    assert_eq!(first, [(0, None), (1, Some(0)), (1, Some(1)), (2, None)]);
}

#[test]
fn a_caller_can_give_a_metre() {
    let sapphic = [Metre::new("sapphic", Family::Lyric, "- u - x - u u - u - x").unwrap()];
    let scanner = scanner("auto").with_metre(Choice::Among(&sapphic));
    let found = Read::by(scanner, "φαίνεταί μοι κῆνος ἴσος θέοισιν");
    assert_eq!((found.metre.as_str(), found.pattern().as_str()), ("sapphic", "HLHHHLLHLHx"));
    assert!(matches!(Read::by(scanner, WRATH).status, Status::DoesNotScan { .. }));
}

#[test]
fn bad_notation_is_refused_with_its_place() {
    let error = |notation: &str| Metre::new("", Family::Lyric, notation).unwrap_err();
    assert_eq!(error("- u q"), NotationError::Unexpected(4));
    assert_eq!(error("- (uu -"), NotationError::BadChoice(2));
    assert_eq!(error("- ()"), NotationError::BadChoice(2));
    assert_eq!(error(" "), NotationError::Length);
    assert_eq!(error(&"-".repeat(32)), NotationError::Length);
}

#[test]
fn a_verse_that_does_not_fit_keeps_its_natural_weights() {
    let found = read("hexameter", "μῆνιν ἄειδε λόγος ὄνομα ἐγένετο λέγετε τόδε");
    assert_eq!(found.status, Status::DoesNotScan { syllable: 6 });
    assert_eq!(&found.pattern()[..9], "HLLHLLLLL");
    assert!(found.syllables.iter().all(|syllable| syllable.position.is_none()));
}

#[test]
fn each_status_has_its_verse() {
    for (metre, verse, status) in [
        ("hexameter", WRATH, Status::Scans),
        ("hexameter", "Κύπρον Φοινίκην τε καὶ Αἰγυπτίους ἐπαληθείς", Status::RareLicence),
        ("hexameter", "μῆνιν ἄει[δε … ]άδεω Ἀχιλῆος", Status::Lacunose),
        ("hexameter", "μῆνιν ἄειδε θεὰ", Status::Incomplete),
        ("trimeter", "φεῦ φεῦ.", Status::OutsideMetre),
        ("auto", "φεῦ φεῦ.", Status::OutsideMetre),
        ("auto", "arma virumque cano", Status::NotGreek),
    ] {
        assert_eq!(read(metre, verse).status, status, "{verse}");
    }
}

#[test]
fn the_next_best_reading_is_another_and_less_likely() {
    let mut scratch = Scratch::new();
    let scansion = scanner("trimeter").scan("καλῶς ἔλεξας, ὦ γέρον, τὰ δεύτερα", &mut scratch);
    let (confidence, next) = (scansion.confidence().unwrap(), scansion.alternative().unwrap());
    assert!(next.probability <= confidence && next.probability + confidence < 1.03);
    assert_eq!(next.pattern.heavy() ^ scansion.pattern().heavy(), 1);
}
