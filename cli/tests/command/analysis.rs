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

/// The markup of a page, without its styles and scripts.
fn body(page: &str) -> &str {
    &page[page.find("<main").unwrap()..page.find("</main>").unwrap()]
}

#[test]
fn the_page_is_named_for_the_work_and_never_for_a_path() {
    let tei = format!(
        "<TEI><teiHeader><fileDesc><titleStmt><title>Iliad</title></titleStmt></fileDesc></teiHeader>\
         <text><body><l>{WRATH}</l></body></text></TEI>"
    );
    let shell = Shell::with(&[("mine/a.xml", &tei), ("mine/b.txt", ILIAD), ("other/b.txt", ILIAD)]);
    for (files, title) in [("mine/a.xml mine/b.txt", "Iliad"), ("mine/b.txt other/b.txt", "b")] {
        let page = shell.run(&format!("scan --format html {files}")).text();
        assert!(page.contains(&format!("<title>{title}</title>")));
        let body = body(&page);
        assert!(body.contains(&format!("<h1>{title}</h1>")) && !body.contains("mine"), "{body}");
        assert!(body.contains("id=\"v1\"") && body.contains("id=\"t2v1\""));
        assert_eq!(body.matches("<caption>Metres").count(), 2);
    }
}

#[test]
fn the_page_keeps_the_titles_of_plain_text() {
    let page = pipe("scan --format html", format!("ΙΛΙΑΔΟΣ Α\n\n{ILIAD}")).text();
    assert!(body(&page).contains("<h1>Greek text</h1>\n<h2>ΙΛΙΑΔΟΣ Α</h2>\n<div class=\"verse\""));
}

#[test]
fn the_page_charts_the_rhythm_of_prose() {
    let page = pipe("scan --format html --metre prose", ANABASIS).text();
    assert!(body(&page).contains("Where a vowel meets a vowel") && !body(&page).contains("verses"));
}
