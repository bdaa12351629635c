//! `arsis silver mine`.

use crate::shell::{Run, Shell, pipe};
use crate::texts::{ILIAD, MEDEA, WRATH, WRATH_SCANNED, unmarked};

/// A trimeter if the ι of τιμή is short, and a choliamb if it is long.
const AMBIGUOUS: &str = "μηδ’ ἐν νάπαισι Πηλίου πέσοι τιμή";
const NURSE: &str = "μηδ’ ἐν νάπαισι Πηλίου πεσεῖν ποτε";

/// A work's accepted, ambiguous, isolated, unscannable and lacunose lines, and its labels.
fn tally(run: &Run, work: &str) -> [usize; 6] {
    let row = run.messages().lines().find_map(|row| row.strip_prefix(&format!("{work}\t")));
    let counts: Vec<usize> = row.unwrap().split('\t').map(|it| it.parse().unwrap()).collect();
    counts.try_into().unwrap()
}

fn outcomes(text: &str) -> [usize; 5] {
    *tally(&pipe("silver mine", text), "all").first_chunk().unwrap()
}

#[test]
fn a_line_that_one_metre_scans_gets_the_lengths_that_it_forces() {
    let run = pipe("silver mine", WRATH);
    assert_eq!(run.text(), format!("{WRATH}\tμῆνι^ν ἄ^ειδε θεὰ_ Πηληϊ^ά^δεω Ἀ^χι^λῆος\n"));
    assert_eq!(tally(&run, "all"), [1, 0, 0, 0, 0, 7]);
}

#[test]
fn an_anceps_a_closed_syllable_and_a_line_end_stay_unmarked() {
    let lines = "τμηθεῖσα πεύκη, μηδ’ ἐρετμῶσαι χέρας\nκαλῶς ἔλεξας, ὦ γέρον, τὰ νῦν ἐμοί\n";
    let marked = pipe("silver mine", lines).column(1);
    assert_eq!(marked[0], "τμηθεῖσα^ πεύκη, μηδ’ ἐρετμῶσαι χέρας");
    assert_eq!(marked[1], "καλῶς ἔλεξα^ς, ὦ γέρον, τὰ νῦν ἐμοί");
}

#[test]
fn a_line_that_two_metres_scan_is_not_mined() {
    assert_eq!(outcomes(AMBIGUOUS), [0, 1, 0, 0, 0]);
    assert_eq!(pipe("silver mine", AMBIGUOUS).text(), "");
}

#[test]
fn a_tragic_trimeter_is_not_ambiguous_for_being_a_comic_one_too() {
    assert_eq!(outcomes(NURSE), [1, 0, 0, 0, 0]);
}

#[test]
fn a_line_of_song_that_fits_by_chance_is_not_mined() {
    let song = "ἔρως ἔρως ὁ κατ’ ὀμμάτων\nστάζων πόθον\nὦ πόποι, ὦ φίλος\n";
    assert_eq!(outcomes(&format!("{song}{NURSE}\n{song}")), [0, 0, 1, 6, 0]);
}

#[test]
fn a_lacunose_or_corrupt_line_is_not_mined() {
    let damaged = [
        "μηδ’ ἐν νάπαισι … πεσεῖν ποτε",
        "μηδ’ ἐν [....] πεσεῖν ποτε",
        "μηδ’ ἐν †νάπαισι† Πηλίου πεσεῖν ποτε",
    ];
    assert_eq!(outcomes(&damaged.join("\n")), [0, 0, 0, 0, 3]);
}

#[test]
fn the_scanner_corpus_has_the_lines_with_one_reading() {
    let shell =
        Shell::with(&[("iliad.txt", WRATH), ("play.txt", "καλῶς ἔλεξας, ὦ γέρον, τὰ νῦν ἐμοί")]);
    shell.run("silver mine iliad.txt play.txt -o table.tsv --corpus corpus.tsv").bytes();
    assert_eq!(shell.read("table.tsv").lines().count(), 2);
    assert_eq!(shell.read("corpus.tsv"), format!("iliad\thexameter\t{WRATH_SCANNED}\n"));
}

#[test]
fn the_report_has_a_row_for_each_work() {
    let rows = |work: &str, text: &str| -> String {
        text.lines().map(|line| format!("{work}\t1\t{line}\t\n")).collect()
    };
    let table =
        ["work\tref\ttext\tsection\n".into(), rows("a", ILIAD), rows("b", MEDEA), rows("b", "…")];
    let run = pipe("silver mine", table.concat());
    run.assert_says("work\taccepted\tambiguous\tisolated\tunscannable\tlacunose\tlabels\n");
    let [a, b, all] = ["a", "b", "all"].map(|work| tally(&run, work));
    assert_eq!([a, b].map(|counts| counts[..5].iter().sum::<usize>()), [7, 5]);
    assert_eq!(all, std::array::from_fn(|index| a[index] + b[index]));
    assert_eq!([all[0], all[5]], [run.column(0).len(), run.text().matches(['_', '^']).count()]);
    assert_eq!(run.column(0).concat(), unmarked(&run.column(1).concat()));
}

#[test]
fn labels_are_checked_against_a_scanner_corpus() {
    let wrong = WRATH_SCANNED.replace("[ὰ ]", "{ὰ }");
    for (gold, message) in [(WRATH_SCANNED, "7 of 7 shared"), (&wrong, "6 of 7 shared")] {
        let shell = Shell::with(&[("gold.tsv", &format!("a\t\t{gold}"))]);
        shell.pipe("silver mine --check gold.tsv", WRATH).assert_says(message);
    }
}

#[test]
fn a_table_is_read_however_it_was_saved() {
    let expected = pipe("silver mine", WRATH).text();
    for table in
        [format!("Homer\r\n\r\nRef\tText\r\n1\t\"{WRATH}\"\t\r\n"), format!("sentence\n{WRATH}\n")]
    {
        assert_eq!(pipe("silver mine", &table).text(), expected, "{table}");
    }
}

#[test]
fn a_heading_further_down_is_no_header() {
    assert!(pipe("silver mine", format!("{ILIAD}Text\n")).text().starts_with(WRATH));
}

#[test]
fn a_table_with_no_header_text_or_tabs_is_refused() {
    pipe("silver mine", format!("iliad\t1\t{WRATH}"))
        .assert_bad_input(":1: a table needs a header");
    pipe("silver mine", "work\ttext\niliad\t\n").assert_bad_input("text column is empty");
    let commas = format!("work,ref,text\niliad,1,{WRATH}");
    pipe("silver mine", commas).assert_bad_input(":1: a table needs tabs");
}

#[test]
fn a_row_that_a_tab_or_line_break_has_broken_is_refused() {
    for (cell, line) in [("μῆνιν\tἄειδε", 2), ("\"μῆνιν\nἄειδε\"", 3)] {
        let run = pipe("silver mine", format!("work\ttext\niliad\t{cell}\n"));
        run.assert_bad_input(&format!(":{line}: the row does not fit the header"));
    }
}

#[test]
fn anapaests_that_end_in_two_light_syllables_are_written_so() {
    let shell = Shell::new();
    shell.pipe("silver mine --corpus corpus.tsv", "δαίμων ὅδε τις λευκὴν αἰθέρα").bytes();
    assert!(shell.read("corpus.tsv").ends_with("{θέ}{ρα}\n"));
}
