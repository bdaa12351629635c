//! `arsis eval`. The gold is wrong on purpose where the accent or the metre leaves no doubt.

use crate::rules::with_lexicon;
use crate::shell::{Shell, pipe};
use crate::texts::{ANABASIS, ILIAD, MUSE_SCANNED, WRATH_SCANNED};

#[test]
fn a_mistake_in_a_long_line_is_shown_with_its_surroundings_alone() {
    let line = format!("{0}χώρα^ {0}", "λόγος ".repeat(1000));
    let errors = crate::shell::pipe("eval --macrons - --errors --metre prose", line).text();
    let error = errors.lines().nth(1).unwrap();
    assert!(error.starts_with("\tχώρα^\tlong") && error.contains("λόγος χώρα λόγος"), "{error}");
    assert!(error.len() < 1100);
}

#[test]
fn lengths_are_scored_plainly_and_balanced() {
    // Of three short vowels, two are found; so is the one long vowel.
    let gold = "φί^λος μοῦσα^ χώρα^\nψυχή ὥρα_\n";
    let report = pipe("eval --macrons - --metre prose --errors", gold).text();
    let [summary, error] = report.lines().collect::<Vec<_>>()[..] else { panic!("{report}") };
    let (scores, calibration) = summary.rsplit_once(' ').unwrap();
    assert_eq!(scores, "-: accuracy 75.00 (3/4), balanced 83.33, calibration error");
    assert!((calibration.parse::<f64>().unwrap() - 0.25).abs() < 0.03, "{summary}");
    assert!(error.starts_with("\tχώρα^\tlong "), "{error}");
}

#[test]
fn a_vowel_left_unmarked_is_wrong() {
    assert!(pipe("eval --macrons -", "πᾶ_ς χώρα_").text().contains("accuracy 50.00 (1/2)"));
}

#[test]
fn gold_may_be_a_macron_table_or_carry_the_position_sign() {
    let expected = pipe("eval --macrons -", "πέτρα^ φί^λος").text();
    for gold in ["πέτρα φίλος\tπέτρα^ φί^λος\t\r\n", "πέˈτρα^ φί^λος"]
    {
        assert_eq!(pipe("eval --macrons -", gold).text(), expected);
    }
}

#[test]
fn the_rules_are_scored_by_coverage_and_precision() {
    let shell = with_lexicon();
    shell.write("a.txt", "τι_μή κα_κή νέα_ ψυ_χή");
    shell.write("b.txt", "κα^κή");
    assert_eq!(
        shell.run("eval --rules lexicon --macrons a.txt b.txt").text(),
        "a.txt: coverage 50.00 (2/4), precision 50.00 (1/2)\n\
         b.txt: coverage 100.00 (1/1), precision 100.00 (1/1)\n\
         all: coverage 60.00 (3/5), precision 66.67 (2/3)\n"
    );
}

#[test]
fn prose_is_scored_by_its_macrons_and_names_are_left_out() {
    // A cluster follows the α of ἄνδρα, but stop + liquid is none, nor are the letters of two words.
    let gold = "χώρα_ ὥρα Χώρα Φί_λος\nἄ_νδρα, πέτρα_ς τῶν μα_κρός\n";
    let report = pipe("eval --prose - --metre prose --errors", gold).text();
    let lines: Vec<&str> = report.lines().collect();
    assert_eq!(
        lines[0],
        "-: precision 66.67 (2/3), recall 50.00 (2/4), before clusters 0.00 (0/1)"
    );
    assert_eq!(lines[1], "\tὥρα^\tfalse\tχώρα ὥρα Χώρα Φίλος");
    assert_eq!(lines[2], "\tἄ_νδρα,\tmissed\tἄνδρα, πέτρας τῶν μακρός");
    assert_eq!(lines.len(), 4);
}

#[test]
fn prose_is_scored_as_macronize_marks_it() {
    let text = format!("{ANABASIS}τὰ πράγματα πράττουσιν οἱ κήρυκες, καὶ ῥίπτουσι τὰς ἀσπίδας.\n");
    let marked = pipe("macronize --marks ascii", text).text();
    let report = pipe("eval --prose -", marked).text();
    assert_eq!(report.matches("100.00").count(), 3, "{report}");
}

#[test]
fn the_rules_are_scored_on_prose() {
    assert_eq!(
        with_lexicon().pipe("eval --rules lexicon --prose -", "τι_μή τιμή πρά_ττω").text(),
        "-: precision 50.00 (1/2), recall 50.00 (1/2), before clusters 0.00 (0/1)\n"
    );
}

#[test]
fn boundaries_and_weights_are_scored() {
    // Each side has five boundaries, and they share four. One of two inner weights is wrong.
    let report = pipe("eval --syllables - --metre prose", "{λόγ}{ο}[μεν]\n[νό][μος]\n").text();
    assert_eq!(report, "syllables: boundary F1 80.00, weights 50.00 (1/2)\n");
}

#[test]
fn whole_lines_are_scored_for_each_work() {
    let other_ending = MUSE_SCANNED.replace("[λὰ]", "{λὰ}");
    let wrong = WRATH_SCANNED.replace("[μῆ]{νι}{ν ἄ}", "[μῆ][νιν ἄ]");
    let unmetrical = WRATH_SCANNED.replace("[μῆ]", "{μῆ}");
    let rows =
        [("a.1", WRATH_SCANNED), ("a.2", &wrong), ("a.2", &unmetrical), ("ab", &other_ending)];
    let corpus = rows.map(|(work, verse)| format!("{work}\thexameter\t{verse}\n")).concat();
    assert_eq!(
        pipe("eval --scanned - --works a,ab", &corpus).text(),
        "a, hexameter: whole lines 50.00 (1/2), 1 left out\n\
         ab, hexameter: whole lines 100.00 (1/1), 0 left out\n"
    );
    assert_eq!(pipe("eval --scanned -", &corpus).text().lines().count(), 3);
    pipe("eval --scanned - --works c", &corpus).assert_bad_input("there is no work `c`");
}

#[test]
fn raw_verse_is_counted_by_metre() {
    let verses: String = ILIAD.split_inclusive('\n').take(3).collect();
    let shell = Shell::with(&[("iliad.txt", &(verses + "Book Two\n"))]);
    assert_eq!(
        shell.run("eval --raw iliad.txt").text(),
        "iliad, hexameter: 75.00 (3/4)\niliad, not-greek: 25.00 (1/4)\n"
    );
}

#[test]
fn there_is_no_score_without_gold() {
    pipe("eval --macrons -", ILIAD).assert_bad_input("no vowel is marked");
    pipe("eval --syllables -", ILIAD).assert_bad_input("no [heavy] or {light} syllable");
    pipe("eval --scanned -", "").assert_bad_input("there is no verse");
    pipe("eval", "").assert_bad_usage("--macrons");
    pipe("eval --macrons - --works a", "").assert_bad_usage("--scanned");
    pipe("eval --macrons - --rules . --metre prose", "").assert_bad_usage("cannot be used with");
}
