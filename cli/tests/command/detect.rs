use serde_json::json;

use crate::shell::{Shell, pipe};

const ENGLISH: &str = "The curfew tolls the knell of parting day";
const LATIN: &str = "Vivamus, mea Lesbia, atque amemus";
const ANCIENT: &str = "ὦ τέκνα, Κάδμου τοῦ πάλαι νέα τροφή";
const MODERN: &str = "Δεν ξέρω αν θα προλάβουμε να φτάσουμε στο λιμάνι";

#[test]
fn each_line_gets_a_code_and_a_confidence() {
    let run = pipe("detect --lines", format!("{ENGLISH}\r\n\r\n1066\r\n{ANCIENT}\r\n{MODERN}"));
    assert_eq!(run.column(0), ["eng", "und", "und", "grc", "ell"]);
    let confidences = run.column(1).into_iter().map(|it| it.parse::<f32>().unwrap().round());
    assert_eq!(Vec::from_iter(confidences), [1.0, 0.0, 0.0, 1.0, 1.0]);
}

#[test]
fn a_choice_is_forced_or_a_doubt_is_named() {
    let forced = pipe("detect --lines --languages fra", format!("{ANCIENT}\n字\n1066\n"));
    assert_eq!(forced.text(), "fra\t1.000\nfra\t1.000\nund\t0.000\n");
    let records = pipe("detect --lines --format jsonl --min-confidence 0.99", "de la\n").records();
    let expected = json!({"source": "standard input", "ref": "1", "text": "de la",
        "language": "und", "confidence": 0.0, "doubt": "too-little"});
    assert_eq!(records, [expected]);
}

#[test]
fn each_file_gets_an_answer() {
    let tei = format!("<TEI><text><body><l>{LATIN}</l><note>{ENGLISH}</note></body></text></TEI>");
    let facing = format!("{ANCIENT}\n{ENGLISH}, and more of it\n").repeat(50);
    let shell = Shell::with(&[("in/a.xml", &tei), ("in/b.txt", &facing), ("in/c.txt", "")]);
    let run = shell.run("detect in");
    assert_eq!(run.column(0), ["lat", "eng", "und"]);
    assert!(run.column(2)[1].ends_with("b.txt"));
    let shares = &shell.run("detect in/b.txt --format jsonl").records()[0]["shares"];
    assert_eq!([&shares[0]["language"], &shares[1]["language"]], ["eng", "grc"]);
}

#[test]
fn spans_have_their_places_and_stay_text() {
    let run = pipe("detect --spans", format!("\n={ENGLISH}\t{ANCIENT}\n"));
    assert_eq!(run.column(0), ["eng", "grc"]);
    assert_eq!([run.column(3), run.column(4)], [["2", "2"], ["0", "43"]]);
    assert_eq!(run.column(6), [&format!("'={ENGLISH}"), ANCIENT]);
    let quoted = pipe("detect --spans", format!("\"{ENGLISH}\x1b\n"));
    assert_eq!(quoted.column(6), [format!("\"\"\"{ENGLISH}\u{FFFD}\"")]);
}

#[test]
fn a_model_of_ones_own_is_trained_and_used() {
    let welsh = "mae hen wlad fy nhadau yn annwyl i mi\n".repeat(10);
    let english = format!("{ENGLISH}\n").repeat(20);
    let shell =
        Shell::with(&[("a/cym.txt", &welsh), ("a/eng.txt", &english), ("b/cym.txt", &welsh)]);
    shell.run("detect --train a -o own.arsis").assert_bad_input("`cym` has 90 words");
    shell.run("detect --train a b -o own.arsis").assert_says("cym: 100.0%");
    assert_eq!(shell.run("detect --list --model own.arsis").text(), "cym\neng\n");
    assert_eq!(
        shell.pipe("detect --lines --model own.arsis", "hen wlad annwyl").column(0),
        ["cym"]
    );
}

#[test]
fn a_file_named_und_is_a_language_to_reject() {
    let [english, latin, other] = [ENGLISH, LATIN, "the curfew tolls no knell o pairtin day"]
        .map(|line| format!("{line}\n").repeat(40));
    let shell =
        Shell::with(&[("a/eng.txt", &english), ("a/lat.txt", &latin), ("a/und.sco.txt", &other)]);
    shell.run("detect --train a -o own.arsis").assert_says("lat: 100.0%");
    assert_eq!(shell.run("detect --list --model own.arsis").text(), "eng\nlat\n");
    assert_eq!(shell.run("detect a --model own.arsis").column(0), ["eng", "lat", "und"]);
}

#[test]
fn mistakes_are_named() {
    let shell = Shell::with(&[("eng.txt", ENGLISH)]);
    shell.run("detect eng.txt --languages en").assert_bad_usage("no language `en`; it has ang, ");
    shell.run("detect --lines --spans").assert_bad_usage("cannot be used with");
    shell.run("detect --min-confidence 2").assert_bad_usage("from 0 to 1");
    shell.run("detect --train eng.txt").assert_bad_usage("--output");
    shell.run("detect --train -o own.arsis").assert_bad_input("name a file for each language");
    shell.run("detect --model eng.txt").assert_bad_input("eng.txt: not a model from");
    shell.run("detect eng.txt -o eng.txt").assert_bad_input("also an input");
    assert_eq!(shell.list(), ["eng.txt"]);
}

#[test]
fn scan_and_macronize_leave_modern_greek_alone() {
    let text = format!("{MODERN}\nω τέκνα, Κάδμου του πάλαι νέα τροφή\n");
    let records = pipe("scan --format jsonl --metre trimeter", &text).records();
    assert_eq!([&records[0]["status"], &records[1]["status"]], ["not-greek", "scans"]);
    let marked = pipe("macronize --marks ascii", &text).text();
    assert!(marked.starts_with(MODERN) && marked.contains("νέα_"), "{marked}");
}
