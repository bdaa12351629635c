//! The analysis of a verse in JSON, on the page and in a terminal.

use serde_json::json;

use crate::shell::{Shell, pipe};
use crate::texts::{ANABASIS, ILIAD, WRATH};

#[test]
fn a_record_has_feet_caesurae_and_breaches() {
    let records = pipe("scan --format jsonl", ILIAD).records();
    let analysis = &records[1]["analysis"];
    assert_eq!((&analysis["type"], &analysis["caesura"]), (&json!("DSDSD"), &json!("trochaic")));
    assert_eq!(analysis["feet"][1], json!({"shape": "spondee", "syllables": [3, 5]}));
    assert_eq!(analysis["breaches"], json!([{"law": "naeke", "after": 9}]));
    assert_eq!(analysis["words"][2]["elided"], true);
}

#[test]
fn prose_has_no_analysis() {
    let records = pipe("scan --format jsonl --metre prose", ANABASIS).records();
    assert!(records.len() == 2 && records.iter().all(|it| it.get("analysis").is_none()));
}

#[test]
fn a_caesura_may_precede_two_words_in_one_syllable() {
    let verse = "εἴην τοιάνδε μὴ οὐ κατοικτίρων ἕδραν.";
    let printed = pipe("scan --metre trimeter", verse).text();
    assert_eq!(printed.chars().position(|sign| sign == '‖'), Some("εἴην τοιάνδε".chars().count()));
    assert!(pipe("scan --metre trimeter --format html", verse).text().contains("class=\"caesura"));
}

#[test]
fn a_speaker_may_change_inside_a_syllable() {
    let tei = "<TEI><text><body><sp><speaker>Α</speaker><l part='I'>εἴην τοιάνδε μὴ</l></sp>\
        <sp><speaker>Β</speaker><l part='F'>οὐ κατοικτίρων ἕδραν.</l></sp></body></text></TEI>";
    assert!(pipe("scan --metre trimeter --format html", tei).text().contains("data-who=\"Β\""));
}

#[test]
fn a_pipe_gets_no_colour() {
    assert!(!pipe("scan", ILIAD).text().contains('\u{1b}'));
}

#[test]
fn the_page_keeps_source_text_as_text() {
    let tei = format!(
        "<TEI><text><body><sp><speaker>&lt;q&gt;</speaker>\
         <l n='&quot;&gt;&lt;img&gt;'>{WRATH} &lt;/p&gt;&lt;svg&gt;</l></sp></body></text></TEI>"
    );
    let page = Shell::with(&[("a&b.xml", &tei)]).run("scan --format html a&b.xml").text();
    assert!(["<img", "<svg>", "<q>"].iter().all(|tag| !page.contains(tag)), "{page}");
    assert!(page.contains("&lt;svg&gt;") && page.contains("<title>a&amp;b</title>"));
}

#[test]
fn the_page_is_whole_and_has_its_charts() {
    let page = pipe("scan --format html", ILIAD).text();
    assert!(page.starts_with("<!DOCTYPE html>") && page.ends_with("</html>\n"));
    assert_eq!(page.matches("<div class=\"verse").count(), 7);
    assert!(page.contains("Patterns of the feet that vary <small>of 7 verses"));
    assert!(pipe("scan --format html", "").text().ends_with("</html>\n"));
}
