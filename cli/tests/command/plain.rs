//! What stands in plain text and Beta Code besides the verses.

use unicode_normalization::UnicodeNormalization;

use crate::shell::pipe;
use crate::texts::{ANABASIS, ILIAD, RUIN, WRATH, before_and_after, fields};

fn read(text: &str, names: &str) -> Vec<String> {
    fields(&pipe("scan --format jsonl", text), names)
}

#[test]
fn a_books_letter_is_a_reference() {
    for (line, reference) in [
        ("Α 1 @", "Α 1"),
        ("α.1\t@", "α.1"),
        ("ω1 @", "ω1"),
        ("Il. Α 1 @", "Il. Α 1"),
        ("@ (Il. Α 1)", "Il. Α 1"),
        ("@ (Hom. Od. 1.1).", "Hom. Od. 1.1"),
        ("@  Α 12", "Α 12"),
        ("@ ι.5", "ι.5"),
    ] {
        let found = read(&line.replace('@', WRATH), "ref metre text");
        assert_eq!(found, [format!("{reference}|hexameter|{WRATH}")]);
    }
}

#[test]
fn a_numeral_has_no_syllable_and_no_mark() {
    let plain = read("ἔζησεν ἔτη καὶ μῆνας", "pattern");
    for numeral in ["ια\u{374}", "ι´", "Α΄", "ρκγ\u{2B9}", "ιϛʹ", "ιστʹ", "͵αωκαʹ"]
    {
        let text = format!("ἔζησεν ἔτη {numeral} καὶ μῆνας");
        assert_eq!(read(&text, "pattern"), plain, "{numeral}");
        assert!(pipe("macronize --marks ascii", &text).text().contains(&format!(" {numeral} ")));
    }
    let elided = "ἀλλ´ ἄγε δὴ κατ´ ἄρ´ ἕζεο τῷδ´ ἐπὶ δ´ ἄλγεα";
    assert_eq!(read(elided, "pattern"), read(&elided.replace('´', "’"), "pattern"));
}

#[test]
fn a_verse_beside_its_translation_is_scanned() {
    let english = "Sing, goddess, the wrath of Achilles... the son of Peleus, that accursed wrath,";
    let russian = "Гнев, богиня, воспой Ахиллеса, Пелеева сына, грозный гнев";
    for line in [format!("@\t{english}"), format!("{english} | @"), format!("1 @ — {russian}")] {
        assert_eq!(read(&line.replace('@', WRATH), "status text"), [format!("scans|{WRATH}")]);
        let [before, after] = before_and_after(&line.replace('@', &WRATH.replace('ὰ', "ὰ¯")));
        assert_eq!(pipe("macronize", before).text(), after);
    }
    assert_eq!(read("The first words, μῆνιν ἄειδε, name the theme", "status"), ["not-greek"]);
}

#[test]
fn every_line_end_of_unicode_is_one() {
    for ending in ["\u{B}", "\u{C}", "\u{85}", "\u{2028}", "\u{2029}"] {
        let text = ILIAD.replace('\n', ending);
        assert_eq!(read(&text, "ref text"), read(ILIAD, "ref text"));
        assert_eq!(
            pipe("macronize", &text).text(),
            pipe("macronize", ILIAD).text().replace('\n', ending)
        );
    }
}

#[test]
fn look_alikes_are_greek_only_among_greek() {
    let verse = "ΑΤΡΕΪΔΗΣ ΤΕ ΑΝΑΞ ΑΝΔΡΩΝ ΚΑΙ ΔΙΟΣ ΑΧΙΛΛΕΥΣ";
    let typed = verse.replace("ΚΑΙ", "KAI").replace("ΤΕ", "TE").replace("ΑΝΑ", "ANA");
    assert_eq!(read(&typed, "pattern"), read(verse, "pattern"));
    let typed = RUIN.replace('ο', "\u{43E}").replace('μ', "\u{B5}");
    assert_eq!(read(&typed, "pattern"), read(RUIN, "pattern"));
    assert_eq!(read(&format!("{WRATH} II"), "pattern"), read(WRATH, "pattern"));
    let other = "5 \u{B5}A\n10 \u{B5}o\n";
    assert_eq!(read(other, "status"), ["not-greek"; 2]);
    assert_eq!(pipe("macronize --marks ascii", other).text(), other);
}

#[test]
fn a_line_that_breaks_off_at_a_bracket_is_lacunose() {
    let text = "νήιδες οἳ Μούσης οὐκ ἐγένοντο φίλοι,\nεἵνεκεν οὐχ ἓν ἄεισμα διηνεκὲς ἢ βασιλ[η\n\
        παῖς ἅτε, τῶν δ’ ἐτέων ἡ δεκὰς οὐκ ὀλίγη.";
    assert_eq!(read(text, "metre status")[1], "hexameter|lacunose");
    assert_eq!(read(&RUIN.replace("ἣ", "[ἣ"), "status"), ["scans"]);
}

#[test]
fn a_url_is_left_alone() {
    for url in
        ["https://example.org/χώρας?q=ἡμέρας", "(www.χώρας.example)", "example.org/wiki/χώρας"]
    {
        for format in ["text", "html", "markdown", "latex", "tsv"] {
            let [before, after] = before_and_after(&format!("τῆς χώρα¯ς {url} τῆς χώρα¯ς"));
            assert_eq!(pipe(&format!("macronize --input-format {format}"), before).text(), after);
        }
    }
}

#[test]
fn marked_text_is_in_the_normal_form_of_its_source() {
    let text = format!("{ILIAD}{ANABASIS}τῆς χώρα\u{323}ς ὁ φί\u{323}λος\n");
    let [composed, decomposed] = [text.nfc().collect::<String>(), text.nfd().collect()]
        .map(|it| pipe("macronize --breves", it).text());
    assert!(composed.contains("θεᾱ\u{300} "), "{composed}");
    assert_eq!(composed, decomposed.nfc().collect::<String>());
    assert_eq!(decomposed, composed.nfd().collect::<String>());
    let sentence = |word| format!("# text = {word}\n1\t{word}\tχώρα\t_\t_\t_\t0\troot\t_\t_\n");
    assert_eq!(pipe("macronize", sentence("χώρα")).text(), sentence("χώρᾱ"));
}

const CODE: &str = "MH=NIN A)/EIDE QEA\\ *PHLHI+A/DEW *)AXILH=OS";

#[test]
fn beta_code_has_titles_speakers_and_notes() {
    let read =
        |text: String| fields(&pipe("scan --encoding beta --format jsonl", text), "speaker metre");
    assert_eq!(read(format!("{{1*EI)S *DIO/NUSON}}1\n{{40*OI.}}40 {CODE}")), ["Οι|hexameter"]);
    assert_eq!(read(format!("{{80*KRE/WN}}80 {CODE}")), ["Κρέων|hexameter"]);
    for aside in ["{41GELA=|}41", "{3A)/LLWS}3", "{90A)/LLWS}90", "(??)"] {
        assert_eq!(read(CODE.replace(" QEA", &format!(" {aside} QEA"))), ["|hexameter"], "{aside}");
    }
    let marked = |text: &str| pipe("macronize --marks ascii --encoding beta", text).text();
    assert_eq!(marked("TA(??) KA(??)LA").replace("(??)", ""), marked("TA KALA"));
}

#[test]
fn latin_runs_on_over_line_ends() {
    let marked =
        |text: &[u8]| pipe("macronize --marks ascii --encoding beta", text).bytes().to_vec();
    for latin in [
        &b"&Haec fragmenta\nservata sunt in libro quarto decimo$\n"[..],
        b"{1*PERI\\ TH=S\nXW/RAS}1\n",
        b"Arma virumque cano, Troiae qui primus ab oris\n",
        b"\xEF\x80\xB0\xFFarma uirumque cano\x80litora, multum ille et terris iactatus\xFE\0",
    ] {
        assert_eq!(marked(latin), latin);
    }
    let long = format!("&{}quarta $XW/RAS\n", "servata sunt\n".repeat(20_000));
    assert!(marked(long.as_bytes()) == long.replace("RAS", "RA%26S").as_bytes());
}
