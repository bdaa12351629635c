//! `arsis scan --check`, and corrections files.

use crate::shell::{Run, Shell, pipe};
use crate::texts::{ILIAD, MEDEA, WRATH, WRATH_SCANNED};

const BROKEN: &str = "μῆνιν ἄειδε ἄειδε τε τε τε θεὰ Πηληϊάδεω Ἀχιλῆος";

fn corrected(corrections: &str, arguments: &str, text: &str) -> Run {
    let shell = Shell::with(&[("fixes.txt", corrections)]);
    shell.pipe(&format!("{arguments} --corrections fixes.txt"), text)
}

#[test]
fn a_check_lists_only_the_faults_and_fails() {
    let run = pipe("scan --check", format!("{ILIAD}{BROKEN}\n{ILIAD}"));
    run.assert_bad_input("1 of 15 verses");
    let printed = String::from_utf8(run.0.stdout).unwrap();
    assert!(printed.starts_with("standard input:8: does not scan as hexameter: it breaks at"));
    assert_eq!(printed.lines().count(), 3);
    assert_eq!(pipe("scan --check", ILIAD).text(), "");
    pipe("scan --check", "").assert_bad_input("no verse");
    pipe("scan --check --format html", ILIAD).assert_bad_usage("--check");
}

#[test]
fn a_rare_licence_is_named() {
    let run =
        pipe("scan --check --metre hexameter", "φίλε κασίγνητε κόμισαί τέ με δός τέ μοι ἵππους");
    assert_eq!(run.0.status.code(), Some(1));
    let printed = String::from_utf8(run.0.stdout).unwrap();
    assert!(
        printed.contains("only by a rare licence: ") && printed.contains("at syllable 1 (φί)"),
        "{printed}"
    );
}

#[test]
fn cries_lacunae_and_accepted_verses_are_no_faults() {
    let text = format!("{MEDEA}φεῦ φεῦ\nΚόλχων ἐς … Συμπληγάδας\n{MEDEA}");
    assert_eq!(pipe("scan --check --metre trimeter", text).text(), "");
    let text = format!("{ILIAD}{BROKEN}\n");
    assert_eq!(corrected(&format!("accept: {BROKEN}"), "scan --check", &text).text(), "");
}

#[test]
fn a_correction_overrides_the_scansion_in_any_spelling() {
    for first in ["[πατ]", "{πα}"] {
        let rest = if first == "[πατ]" { "[ρός]" } else { "{τρός}" };
        let file =
            format!("# mine\nversion: 1\n\nTrimeter : {first}{rest}").replace("Trimeter", "Lyric");
        for (options, text) in [("", "Πατρὸς."), ("--encoding beta", "patro/s")] {
            let records =
                corrected(&file, &format!("scan --format jsonl {options}"), text).records();
            assert_eq!(records[0]["pattern"], if first == "[πατ]" { "HH" } else { "LH" });
            assert_eq!(records[0]["correction"], "corrected");
        }
    }
}

#[test]
fn what_scan_writes_is_a_valid_correction() {
    let printed =
        corrected(&format!("hexameter: {WRATH_SCANNED}"), "scan --format brackets", WRATH);
    assert_eq!(printed.text().trim_end(), WRATH_SCANNED);
    assert_eq!(printed.messages(), "");
}

#[test]
fn a_corrections_length_marks_reach_macronize() {
    for marked in ["κα_λός", "κα^λός"] {
        let run = corrected(&format!("prose: {marked}"), "macronize --marks ascii", "καλός");
        assert_eq!(run.text(), marked);
    }
}

#[test]
fn an_impossible_correction_is_refused_with_its_line() {
    let twice = format!("accept: {WRATH}\naccept: {WRATH}.");
    for (file, message) in [
        (format!("\ntrimeter: {WRATH_SCANNED}"), "fixes.txt:2: these weights do not fit"),
        ("lyric: {μῆ}[νιν]".into(), "fixes.txt:1: no licence lets syllable 1 (μῆ)"),
        (format!("hexameter: {BROKEN}"), "write `accept:`"),
        ("lyric: [μῆ".into(), "not closed"),
        (format!("dactyls: {WRATH}"), "before the colon"),
        (WRATH.into(), "expected a metre"),
        ("version: 2".into(), "version 1"),
        (twice, "fixes.txt:2: line 1 has the same verse"),
    ] {
        corrected(&file, "scan", WRATH).assert_bad_input(message);
    }
}

#[test]
fn an_entry_that_meets_no_verse_is_reported() {
    let run = corrected(&format!("accept: {BROKEN}"), "scan", WRATH);
    run.assert_says("fixes.txt:1: the text has no such verse");
    assert!(run.text().contains(WRATH));
}
