//! `arsis scan`.

use serde_json::{Value, json};

use crate::shell::{Run, Shell, pipe};
use crate::texts::{ANABASIS, ILIAD, MEDEA, WRATH, WRATH_SCANNED};

fn jsonl(options: &str, text: &str) -> Vec<Value> {
    pipe(&format!("scan --format jsonl {options}"), text).records()
}

fn field<'a>(records: &'a [Value], name: &str) -> Vec<&'a str> {
    records.iter().map(|record| record[name].as_str().unwrap()).collect()
}

#[test]
fn marks_stand_above_the_vowels() {
    let printed = pipe("scan", WRATH).text();
    let [marks, verse] = printed.lines().collect::<Vec<_>>()[..] else { panic!("{printed}") };
    assert_eq!(marks.replace(' ', ""), "–⏑⏑–⏑⏑–‖––⏑⏑–⏑⏑––");
    let under = marks.chars().zip(verse.chars()).filter(|&(mark, _)| !" ‖".contains(mark));
    assert_eq!(under.map(|(_, letter)| letter).collect::<String>(), "ῆιἄεεεὰηηϊάεἈιῆο");
    assert!(verse.starts_with(WRATH) && verse.ends_with("  hexameter"), "{verse}");
}

#[test]
fn control_characters_do_not_reach_the_terminal() {
    let printed = pipe("scan", "θεὰ \u{1b}[2J λέγει").text();
    assert!(printed.contains("λέγει") && !printed.contains('\u{1b}'));
}

#[test]
fn brackets_give_a_line_for_each_line() {
    let printed = pipe("scan --format brackets", format!("Book One\n\n{WRATH}\n \n")).text();
    assert_eq!(printed, format!("Book One\n\n{WRATH_SCANNED}\n\n"));
}

#[test]
fn brackets_follow_the_rules_for_boundaries() {
    for expected in ["[Ζεὺ]{ς ἔ}[χει]", "[τὸ ξ]{έ}[νον]", "[πατ][ρός]", "[τὸν σ]{τό}[νον]"]
    {
        let plain = expected.replace(['[', ']', '{', '}'], "");
        assert_eq!(pipe("scan --format brackets --metre prose", plain).text().trim_end(), expected);
    }
}

#[test]
fn the_sources_own_brackets_are_escaped() {
    let printed = pipe("scan --format brackets --metre prose", r"λό[γ]ων {} \").text();
    assert_eq!(printed.matches('\\').count(), 6, "{printed}");
    assert!([r"\[", r"\]", r"\{", r"\}", r"\\"].iter().all(|sign| printed.contains(sign)));
}

#[test]
fn a_record_names_its_place_text_and_metre() {
    let shell = Shell::with(&[("a.txt", &format!("\n{WRATH}\n"))]);
    let [record] = &shell.run("scan --format jsonl a.txt").records()[..] else { panic!() };
    for (name, value) in [
        ("source", "a.txt"),
        ("ref", "2"),
        ("text", WRATH),
        ("metre", "hexameter"),
        ("status", "scans"),
        ("pattern", "HLLHLLHHHLLHLLHH"),
    ] {
        assert_eq!(record[name], value);
    }
    let confidence = record["confidence"].as_f64().unwrap();
    let rival = record["next_best"]["probability"].as_f64().unwrap_or(0.0);
    assert!(confidence > 0.5 && confidence + rival <= 1.001, "{record}");
}

#[test]
fn a_record_describes_each_syllable_and_vowel() {
    let record = &jsonl("--metre hexameter", WRATH)[0];
    let syllables = record["syllables"].as_array().unwrap();
    let source = |part: &Value| {
        let [start, end] = ["start", "end"].map(|name| part[name].as_u64().unwrap() as usize);
        &WRATH[start..end]
    };
    assert!(syllables.iter().all(|syllable| syllable["text"] == source(syllable)));
    assert_eq!(field(syllables, "weight").concat(), record["pattern"]);
    assert_eq!([&syllables[2]["position"], &syllables[2]["half"]], [2, 2]);
    assert_eq!(syllables[11]["licences"][0], "synizesis");
    assert_eq!(syllables[0].get("vowel"), None);

    let describe = |index: usize| {
        let vowel = &syllables[index]["vowel"];
        assert!(vowel["probability"].as_f64().unwrap() > 0.99, "{vowel}");
        json!([source(vowel), vowel["length"], vowel["basis"]])
    };
    assert_eq!(describe(1), json!(["ι", "short", "accent"]));
    assert_eq!(describe(6), json!(["ὰ", "long", "metre"]));
}

#[test]
fn auto_follows_the_text_from_passage_to_passage() {
    let records = jsonl("", &[ILIAD, MEDEA, &ANABASIS.repeat(2)].join("\n\n"));
    let expected = [&["hexameter"; 7][..], &["trimeter"; 4], &["prose"; 4]].concat();
    assert_eq!(field(&records, "metre"), expected);
}

#[test]
fn elegiac_is_either_verse_of_the_couplet() {
    let couplet =
        "ὦ ξεῖν’, ἀγγέλλειν Λακεδαιμονίοις ὅτι τῇδε\nκείμεθα τοῖς κείνων ῥήμασι πειθόμενοι.";
    assert_eq!(field(&jsonl("--metre elegiac", couplet), "metre"), ["hexameter", "pentameter"]);
}

#[test]
fn a_line_is_not_forced_into_the_metre() {
    let line = "λέγομεν ὅτι μένομεν ἔτι ποτέ γε τότε μὲν ὅδε τε";
    let record = &jsonl("--metre hexameter", line)[0];
    assert_eq!([&record["metre"], &record["status"]], ["hexameter", "does-not-scan"]);
    assert_eq!(record["breaks_at"], 0);
    assert!(record["pattern"].as_str().unwrap().starts_with("LLLLLLLL"));
    assert!(
        pipe("scan --metre hexameter", line).text().contains("does not scan at syllable 1 (λέ)")
    );
}

#[test]
fn a_status_tells_gaps_cries_and_other_scripts() {
    let text = format!("{MEDEA}φεῦ φεῦ\nμηδ’ ἐν νάπαισι … πεσεῖν ποτε\nExit Nurse\n");
    let records = jsonl("--metre trimeter", &text);
    assert_eq!(field(&records[4..], "status"), ["outside-metre", "lacunose", "not-greek"]);
}

#[test]
fn a_metre_may_be_given_in_notation() {
    let shell = Shell::with(&[("a.txt", "ποικιλόθρον’ ἀθανάτ’ Ἀφρόδιτα")]);
    let sapphic = "- u - x - u u - u - x";
    let run =
        Run(shell.command("scan a.txt --format jsonl --metre").arg(sapphic).output().unwrap());
    let record = &run.records()[0];
    assert_eq!(record["metre"], "custom");
    assert!(record["pattern"].as_str().unwrap().starts_with("HLHLHLLHLH"), "{record}");
}

#[test]
fn the_dialect_may_be_given() {
    assert_eq!(jsonl("--dialect comic", WRATH)[0]["dialect"], "comic");
}

#[test]
fn bad_usage_exits_with_2_and_says_what_is_allowed() {
    for (arguments, message) in [
        ("", "Usage"),
        ("scan --metre hexamter", "hexameter"),
        ("scan --format pdf", "brackets"),
        ("scan --dialect latin", "epic"),
        ("scan --threads 0", "--threads"),
        ("macronize --min-confidence 90", "from 0 to 1"),
        ("macronize --min-confidence NaN", "from 0 to 1"),
    ] {
        pipe(arguments, WRATH).assert_bad_usage(message);
    }
}
