//! `stats` and `find` on prose.

use crate::shell::pipe;

/// Its sentences end – ⏑ – – × and – ⏑ ⏑ – ×.
const SPEECH: &str = "πρῶτον μὲν τοῖς θεοῖς εὔχομαι πᾶσι καὶ πάσαις. ἔπειτα τοὺς νόμους σκοπεῖτε καὶ τοὺς δημαγωγοὺς ἐξελέγχετε πάντας.";

/// The count of an item of a table.
fn count(text: &str, table: &str, item: &str) -> usize {
    let csv = pipe("stats --metre prose --format csv", text).text();
    let row = csv.lines().find_map(|row| row.split_once(&format!(",prose,{table},,{item},")));
    row.map_or(0, |(_, rest)| rest.split(',').next().unwrap().parse().unwrap())
}

#[test]
fn a_clausula_is_the_last_five_syllables_of_a_sentence() {
    assert_eq!([count(SPEECH, "clausulae", "HLHHx"), count(SPEECH, "clausulae", "HLLHx")], [1, 1]);
    let rows = pipe("stats --rows clausulae", SPEECH).text();
    assert!(rows.contains(",1,πᾶσι καὶ πάσαις.,HLHHx\n"), "{rows}");
    assert_eq!(count("εὔχομαι πᾶσι καὶ πάσαις, καὶ", "clausulae", "HLHHx"), 0);
}

#[test]
fn a_clausula_is_expected_as_often_as_other_words_end_so() {
    // Of the two other words that have five syllables behind them, one ends as the sentence does.
    let text =
        pipe("stats --metre prose --tables clausulae", "πᾶσι καὶ πάσαις λέγω τούτων.").text();
    assert!(text.contains("Clausulae (of 1 sentence ends)"), "{text}");
    let row: Vec<_> = text.lines().nth(2).unwrap().split_whitespace().collect();
    assert_eq!(row, ["–⏑––×", "1", "100.00%", "50.00%", "2.00"]);
}

#[test]
fn hiatus_is_told_apart_by_what_comes_before_it() {
    let text = "καὶ ἐγὼ λέγω ὅτι ταῦτα ἐποίει, ὦ ἄνδρες, ἀλλ’ οὐ τῷ ἀνδρὶ τούτῳ ἔδωκε.";
    let kinds =
        ["after a long vowel", "after a short vowel", "after a prepositive", "at punctuation"];
    assert_eq!(kinds.map(|kind| count(text, "hiatus", kind)), [2, 1, 3, 1]);
}

#[test]
fn a_run_of_shorts_stops_where_a_speaker_could_choose() {
    let runs = |text| ["all", "across a word end"].map(|it| count(text, "short-runs", it));
    assert_eq!(runs("τῶν γενομένων τούτων."), [1, 0]);
    assert_eq!(runs("ταῦτα λέγομεν νῦν."), [1, 1]);
    assert_eq!(runs("ταῦτα, λέγομεν νῦν."), [0, 0]);
    assert_eq!(runs("ταῦτα ἔχομεν νῦν."), [0, 0]);
}

#[test]
fn stop_and_liquid_leave_a_short_vowel_light() {
    assert_eq!(count("τοῦτο τὸ πρότερον νῦν.", "short-runs", "of four"), 1);
    assert_eq!(count("τοῦτο τῷ πρότερον νῦν.", "short-runs", "all"), 0);
}

#[test]
fn a_long_paragraph_counts_as_its_sentences_do() {
    let paragraph = format!("{SPEECH} ").repeat(40);
    for (table, item) in [("clausulae", "HLHHx"), ("inner-rhythms", "LHLHx")] {
        assert_eq!(count(&paragraph, table, item), 40 * count(SPEECH, table, item).max(1));
    }
}

#[test]
fn find_prints_the_sentences_of_a_paragraph() {
    let [first, second] = [0, 1].map(|n| SPEECH.split_inclusive('.').nth(n).unwrap().trim());
    for (query, expected) in [
        ("--metre prose --pattern *-u--x", &[first][..]),
        ("--pattern *-uu--", &[second]),
        ("--metre prose --word νομ*", &[second]),
        ("--metre prose", &[first, second]),
        ("--metre prose --licence hiatus", &[]),
        ("--metre hexameter --word νομ*", &[]),
    ] {
        assert_eq!(pipe(&format!("find {query}"), SPEECH).column(1), expected, "{query}");
    }
}

#[test]
fn prose_is_not_searched_for_what_only_verse_has() {
    pipe("find --metre prose --pattern DDS*", "").assert_bad_usage("prose has no feet");
    pipe("find --metre prose --breach porson", "").assert_bad_usage("prose has no laws");
}
