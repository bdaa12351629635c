//! `arsis silver screen`.

use crate::shell::Shell;
use crate::texts::{ILIAD, MUSE_SCANNED, WRATH, WRATH_SCANNED};

fn is_dropped(line: &str, against: &str) -> bool {
    let shell = Shell::with(&[("dev.txt", against)]);
    shell.pipe("silver screen --against dev.txt", line).text().is_empty()
}

#[test]
fn twenty_letters_in_a_row_are_a_leak_and_nineteen_are_not() {
    assert!(is_dropped("ὦ μῆνιν ἄειδε θεὰ Πηληϊάδ’ ὅδε", WRATH));
    assert!(!is_dropped("ὦ μῆνιν ἄειδε θεὰ Πηληϊά γε ὅδε", WRATH));
}

#[test]
fn case_marks_spaces_and_brackets_hide_nothing() {
    for line in ["ΜΗΝΙΝΑΕΙΔΕΘΕΑΠΗΛΗΙΑΔΕΩ", "μῆνι^ν, ἄ^ειδε, θεὰ_ Πηληϊάδεω", WRATH_SCANNED]
    {
        assert!(is_dropped(line, WRATH) && is_dropped(WRATH, line), "{line}");
    }
}

#[test]
fn an_iota_written_beside_or_lost_hides_nothing() {
    for line in ["τῶι ξένωι λέγει", "τῶ ξένω λέγει"] {
        assert!(is_dropped(line, "τῷ ξένῳ λέγει") && is_dropped("τῷ ξένῳ λέγει", line), "{line}");
    }
}

#[test]
fn a_short_line_must_match_whole() {
    assert!(is_dropped("Φεῦ, φεῦ.", "φεῦ φεῦ"));
    assert!(!is_dropped("φεῦ φεῦ φεῦ", "φεῦ φεῦ"));
    assert!(!is_dropped("φεῦ", "φεῦ φεῦ"));
}

#[test]
fn rows_are_kept_whole_and_dropped_ones_are_reported() {
    let (leaking, clean) = (format!("b\t\t{WRATH_SCANNED}"), format!("a\t\t{MUSE_SCANNED}"));
    let table = format!("{clean}\r\n{leaking}\r\nc\t\t[φεῦ]\r\n");
    let shell = Shell::with(&[("a.txt", ILIAD), ("b.txt", "φεῦ"), ("in.tsv", &table)]);
    let command = "silver screen in.tsv --against a.txt --against b.txt";
    let report = format!("in.tsv:2\t{leaking}\nin.tsv:3\tc\t\t[φεῦ]\n");

    let run = shell.run(command);
    assert_eq!(run.text(), format!("{clean}\n"));
    assert_eq!(run.messages(), format!("{report}dropped 2 of 3 lines\n"));
    shell.run(&format!("{command} --report report.tsv")).bytes();
    assert_eq!(shell.read("report.tsv"), report);
}

#[test]
fn a_screen_that_could_drop_nothing_is_refused() {
    let shell = Shell::with(&[("dev.txt", "MH=NIN A)/EIDE\n")]);
    shell.pipe("silver screen --against dev.txt", WRATH).assert_bad_input("there is no Greek");
    shell.pipe("silver screen", WRATH).assert_bad_usage("--against");
}
