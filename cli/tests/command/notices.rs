//! What is said when little is found, and folders with bad files.

use crate::shell::{Shell, pipe};
use crate::texts::{ANABASIS, ILIAD, RUIN, WRATH, fields};

#[test]
fn a_text_with_no_greek_is_named_with_the_likely_cause() {
    for (text, cause) in [
        ("mh=nin a)/eide qea\\ *phlhi+a/dew *)axilh=os", "--encoding beta"),
        ("Î¼Î·Î½Î¹Î½ Î±ÎµÎ¹Î´Îµ", "a wrong encoding"),
        ("Sing, goddess, the wrath", "another script"),
        ("", "there is no text"),
    ] {
        for command in ["scan", "macronize", "syllabify", "stats", "find --word θεά"] {
            let run = pipe(command, text);
            run.bytes();
            run.assert_says("standard input: found no Greek");
            run.assert_says(cause);
        }
    }
    assert_eq!(pipe("scan", ILIAD).messages(), "");
    assert_eq!(pipe("detect", "Sing, goddess, the wrath").messages(), "");
}

#[test]
fn much_greek_that_is_passed_over_is_reported() {
    let page = format!("<p><i>{WRATH}</i><p>{ILIAD}");
    pipe("macronize --selector i", page)
        .assert_says("of the Greek, which is outside the --selector");
    pipe("scan --column 1", format!("{WRATH}\t{RUIN}")).assert_says("in other columns");
    pipe("scan --input-format markdown", format!("    {WRATH}")).assert_says("100% of the Greek");
    pipe("scan --encoding beta", "QEA/ &c.\nMH=NIN A)/EIDE").assert_says("Latin until a `$`");
    let modern = "Σήμερα το πρωί πήγαμε στη θάλασσα με τα παιδιά και φάγαμε σε μια ταβέρνα.";
    pipe("macronize", modern).assert_says("1 of 1 lines were taken for Modern Greek");
}

#[test]
fn a_check_of_no_verse_fails() {
    for text in ["", "Sing, goddess, the wrath", ANABASIS] {
        pipe("scan --check", text).assert_bad_input("there is no verse");
    }
}

#[test]
fn a_bad_file_does_not_stop_a_folder() {
    let shell = Shell::with(&[
        ("in/1.xml", "<TEI><l>"),
        ("in/2.txt", ""),
        ("in/3.txt", WRATH),
        ("in/4.pdf", "%PDF-"),
        ("in/README.md", RUIN),
    ]);
    for command in
        ["scan in", "macronize in", "macronize in -o out", "stats in", "rhyme in", "detect in"]
    {
        let run = shell.run(command);
        ["1.xml:1:6: `<l>` is never closed", "4.pdf"]
            .iter()
            .for_each(|message| run.assert_bad_input(message));
        assert_eq!(run.0.stdout.is_empty(), command.contains("-o"), "{command}");
    }
    shell.run("macronize in -o out").assert_bad_input("2.txt: the file is empty");
    assert!(shell.read("out/3.txt").starts_with("μῆνιν") && !shell.path("out/1.xml").exists());
    assert_eq!(fields(&shell.run("scan --format jsonl in/README.md"), "text"), [RUIN]);
}

#[test]
fn a_work_is_not_split_over_the_spelling_of_its_title() {
    let table = format!("work\ttext\nἸλιάς\t{WRATH}\nι\u{313}λια\u{301}ς\t{RUIN}\n");
    let counts = pipe("stats --input-format tsv --format csv --tables verses", table).text();
    assert_eq!(counts.lines().count(), 2, "{counts}");
    assert!(counts.contains("Ἰλιάς,,verses,,hexameter,2,2"), "{counts}");
}
