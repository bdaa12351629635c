//! The language detector with its embedded model.
#![cfg(feature = "embedded-languages")]

use arsis_core::language::{Detector, Doubt, Scores, is_modern_greek};
use arsis_core::model::file::{HEADER_BYTES, seal};
use arsis_core::{Backend, Model, ModelError, Text, Verse};
use fastrand::Rng;
use unicode_normalization::UnicodeNormalization;

const LINES: [(&str, &str); 12] = [
    ("ang", "Hwæt, ic swefna cyst secgan wylle, hwæt me gemætte to midre nihte"),
    ("deu", "Über allen Gipfeln ist Ruh, in allen Wipfeln spürest du kaum einen Hauch"),
    ("dum", "Willem die Madocke maecte, daer hi dicken omme waecte"),
    ("ell", "Σα βγεις στον πηγαιμό για την Ιθάκη, να εύχεσαι να είναι μακρύς ο δρόμος"),
    ("eng", "The curfew tolls the knell of parting day"),
    ("enm", "Whan that Aprille with his shoures soote"),
    ("fra", "Demain, dès l’aube, à l’heure où blanchit la campagne"),
    ("fro", "Carles li reis, nostre emperere magnes, set anz tuz pleins ad estet en Espaigne"),
    ("gmh", "ich saz ûf eime steine und dahte bein mit beine"),
    ("grc", "ὦ τέκνα, Κάδμου τοῦ πάλαι νέα τροφή, τίνας ποθ’ ἕδρας τάσδε μοι θοάζετε"),
    ("lat", "Vivamus, mea Lesbia, atque amemus, rumoresque senum severiorum"),
    ("rus", "Я помню чудное мгновенье: передо мной явилась ты"),
];

fn scores<'a>(text: impl Into<Text<'a>>) -> Scores {
    let mut scores = Scores::new();
    Detector::embedded().score(text, &mut scores);
    scores
}

fn code(text: &str) -> &'static str {
    Detector::embedded().detect(text).code()
}

fn spans(text: &str) -> Vec<(&'static str, &str)> {
    Detector::embedded().spans(text).map(|it| (it.detection.code(), &text[it.range])).collect()
}

/// Texts of up to some thousand characters, with words and gaps of any length.
fn random_texts() -> impl Iterator<Item = String> {
    let mut rng = Rng::with_seed(1);
    let mut pieces: Vec<String> = LINES.map(|(_, line)| line.into()).into();
    pieces.extend(
        "a|É|ᾧ|\u{301}| |, |\n|«|1|字|😀|http://|www.|@|.de|\u{AD}|і".split('|').map(String::from),
    );
    pieces.extend(["a".repeat(223), "e ".repeat(130), "ж".repeat(255), " ".repeat(300)]);
    (0..400).map(move |round| (0..round % 40).map(|_| &**rng.choice(&pieces).unwrap()).collect())
}

#[test]
fn the_embedded_model_is_whole_and_small() {
    assert_eq!(Detector::from_bytes(Detector::embedded_file()).unwrap().languages().len(), 25);
    assert!(Detector::embedded_file().len() <= 3 << 19);
}

#[test]
fn a_verse_is_told_with_or_without_its_accents() {
    for (expected, line) in LINES {
        let bare: String = line.nfd().filter(|it| !('\u{300}'..'\u{370}').contains(it)).collect();
        assert_eq!([code(line), code(&bare), code(&line.to_uppercase())], [expected; 3], "{line}");
    }
}

#[test]
fn doubts_have_their_reasons() {
    let doubt = |text| Detector::embedded().detect(text).language.err();
    assert_eq!(["", " 1066 … !", "\u{301}"].map(doubt), [Some(Doubt::NoLetters); 3]);
    assert_eq!(["a", "ω", "in"].map(doubt), [Some(Doubt::TooLittle); 3]);
    let unknown = [
        "床前明月光，疑是地上霜",
        "בראשית ברא אלהים את השמים",
        "Mae hen wlad fy nhadau yn annwyl i mi, gwlad beirdd a chantorion, enwogion o fri",
        "Реве та стогне Дніпр широкий, сердитий вітер завива, і блідий місяць на ту пору",
    ];
    assert_eq!(unknown.map(doubt), [Some(Doubt::Unknown); 4]);
}

#[test]
fn a_language_that_the_model_lacks_gets_no_sure_answer() {
    for line in [
        "Настане вечер, месец изгрее, звезди обсипят свода небесен",
        "Nad Tatrou sa blýska, hromy divo bijú",
        "Як умру, то поховайте мене на могилі",
        "Ni fydd y nos yn hir i ti",
        // The model has no sample of these.
        "dharmakṣetre kurukṣetre samavetā yuyutsavaḥ",
        "agnim ile purohitam yajnasya devam rtvijam",
        "atta unsar þu in himinam, weihnai namo þein",
        "Rreth flamurit të përbashkuar, me një dëshirë e një qëllim",
    ] {
        let detection = Detector::embedded().detect(line);
        assert!(detection.confidence < 0.9, "{line}: {detection:?}");
    }
}

#[test]
fn an_address_is_no_evidence() {
    let plain = scores("Bitte hier anmelden oder dort");
    for address in [
        "https://www.example.org/student/course/registration/overview?with=the",
        "(www.the-other-place.example)",
        "<the.student@library.example>",
        "example.co.uk/the/course",
        "EXAMPLE.COM",
        "https://logeion.example/λύω",
    ] {
        let text = format!("Bitte hier anmelden: {address} oder dort");
        assert!(scores(&*text) == plain && scores(&*Vec::from_iter(text.encode_utf16())) == plain);
        assert_eq!(spans(&text), [("deu", &*text)]);
        assert_eq!(Detector::embedded().detect(address).language, Err(Doubt::NoLetters));
    }
    assert_eq!(scores("dixit.Et abiit, z.B. hodie:cras"), scores("dixit Et abiit z B hodie cras"));
    let long = "hier a@b ".repeat(300);
    assert_eq!(scores(&*long).letters(), 1200);
}

#[test]
fn a_foreign_name_or_letter_rules_nothing_out() {
    for name in ["Dvořák", "Ἀχιλλεύς", "李白", "Þórðarson", "Nguyễn"] {
        assert_eq!(code(&format!("We spent the whole evening talking about {name}")), "eng");
    }
}

#[test]
fn a_forced_choice_is_made_for_any_letters() {
    let detector = Detector::embedded();
    let forced =
        detector.among(["FRA", "deu"].iter().flat_map(|it| detector.language(it)).collect());
    for text in LINES.map(|(_, line)| line).into_iter().chain(["a", "字"]) {
        let detection = forced.detect(text);
        assert!(
            ["fra", "deu"].contains(&detection.code()) && detection.confidence >= 0.5,
            "{text}"
        );
    }
    assert_eq!(forced.detect("1066").code(), "und");
}

#[test]
fn probabilities_leave_room_for_other_languages_and_give_the_confidence() {
    let (detector, scores) = (Detector::embedded().with_least_confidence(0.0), scores("de la"));
    let probabilities: Vec<_> = detector.probabilities(&scores).map(|(_, it)| it).collect();
    assert!(probabilities.len() > 2 && (0.9..0.9999).contains(&probabilities.iter().sum::<f32>()));
    assert_eq!(probabilities.into_iter().fold(0.0, f32::max), detector.judge(&scores).confidence);
}

#[test]
fn only_letters_count() {
    assert_eq!(scores("« ich  saz, ûf 12 eime stei\u{AD}ne ! »"), scores("ich saz ûf eime steine"));
    assert_eq!(scores("arma virumque canō"), scores("arma virumque cano"));
    assert_eq!(scores(Text::Beta(b"mh=nin a)/eide qea/")), scores("μῆνιν ἄειδε θεά"));
}

#[test]
fn every_encoding_and_instruction_set_gives_the_same() {
    let detector = Detector::embedded();
    for text in random_texts() {
        let (expected, mut scalar) = (scores(&*text), Scores::new());
        detector.score_with(Backend::SCALAR, &*text, &mut scalar);
        let (units, parts) = (Vec::from_iter(text.encode_utf16()), String::from_iter(text.nfd()));
        assert!(
            [scalar, scores(&*units), scores(&*parts)].iter().all(|it| *it == expected),
            "{text}"
        );
        assert_eq!(detector.detect(&*text), detector.detect(&*units));
    }
}

#[test]
fn a_quotation_is_a_span_and_a_name_is_not() {
    let first = "He always signed his letters with the same words: ";
    let second = "“odi et amo, quare id faciam fortasse requiris”. ";
    let third = "Nobody knew why Giuseppe Verdi had kept them.";
    let text = [first, second, third].concat();
    assert_eq!(spans(&text), [("eng", first), ("lat", second), ("eng", third)]);
    assert_eq!(
        spans("The first line is 床前明月光"),
        [("eng", "The first line is "), ("und", "床前明月光")]
    );
    assert_eq!(spans("It begins with μῆνιν, or wrath")[1], ("grc", "μῆνιν, "));
    assert_eq!((spans(""), spans("1066")), (vec![], vec![("und", "1066")]));
}

#[test]
fn spans_follow_a_text_of_any_length() {
    let verses = || LINES.iter().filter(|(code, _)| *code != "enm").cycle().take(120);
    let text: String = verses().flat_map(|(_, line)| [line, "\n"]).collect();
    let found: Vec<_> = spans(&text).into_iter().map(|(code, it)| (code, it.trim_end())).collect();
    assert_eq!(found, Vec::from_iter(verses().copied()));
}

#[test]
fn spans_cover_their_text_and_differ_from_their_neighbours() {
    for text in random_texts() {
        let spans = spans(&text);
        assert_eq!(spans.iter().map(|(_, text)| *text).collect::<String>(), text);
        assert!(spans.windows(2).all(|pair| pair[0].0 != pair[1].0), "{spans:?}");
    }
}

#[test]
fn only_modern_greek_is_kept_from_the_scanner() {
    let modern = LINES[3].1;
    assert!(is_modern_greek(modern) && is_modern_greek(&*String::from_iter(modern.nfd())));
    assert!(is_modern_greek(Verse::from_runs(&[modern[..11].into(), modern[11..].into()])));
    for short in
        ["Πάνω στην άμμο την ξανθή", "Η κυβέρνηση ανακοίνωσε νέα μέτρα", "ΤΟ ΜΙΚΡΟ ΜΑΣ ΣΠΙΤΙ"]
    {
        assert!(is_modern_greek(short), "{short}");
    }
    for ancient in [
        "σαν επί πόντια κύματα, να-",
        "ΝΑ ΓΑ ΒΟΥΘΥΤΟΝ ΑΜΕΡΑΝ·",
        "ΤΙ ΤΟ ΒΟΜΒΟ ΤΟΥΤΟ; ΚΩΜΟ ΤΙΣ ΑΝΕΓΕΙΡΙ ΜΟΙ",
        "τιο τιο τιο τιο τιο τιο τιο τιο.",
        LINES[9].1,
        "ΩΞΕΙΝΑΓΓΕΛΛΕΙΝΛΑΚΕΔΑΙΜΟΝΙΟΙΣΟΤΙΤΗΙΔΕ",
        "στη δε παρ’ αυτον ιων και μιν προς μυθον εειπε",
        "εν αρχή ην ο λόγος, και ο λόγος ην προς τον θεόν",
        &"χώρα φίλος, ".repeat(500),
    ] {
        assert!(!is_modern_greek(ancient), "{ancient}");
    }
}

#[test]
fn a_damaged_file_is_refused() {
    let open = |bytes: &[u8]| Detector::from_bytes(bytes).err();
    let mut file = Detector::embedded_file().to_vec();
    assert_eq!(open(&file[..file.len() - 1]), Some(ModelError::Length));
    assert_eq!(Model::from_bytes(&file).err(), Some(ModelError::NotAModel));
    file[HEADER_BYTES] ^= 1;
    assert_eq!(open(&file), Some(ModelError::Checksum));
    file[16] = 2;
    assert_eq!(open(&file), Some(ModelError::Version(2)));
}

#[test]
fn no_contents_of_a_file_cause_a_panic() {
    let (mut file, mut rng) = (Detector::embedded_file().to_vec(), Rng::with_seed(2));
    for text in random_texts().take(40) {
        let tail = file.len() - 20_000;
        rng.fill(&mut file[tail..]);
        seal(&mut file);
        let detector = Detector::from_bytes(&file).unwrap();
        assert!(detector.detect(&*text).code().len() <= 16);
        assert_eq!(detector.spans(&*text).map(|it| it.range.len()).sum::<usize>(), text.len());
    }
}
