//! `arsis silver convert`.

use crate::shell::{Shell, pipe};
use crate::texts::{MUSE_SCANNED, WRATH, WRATH_SCANNED};

/// The marks that some bracketed syllables of no metre yield.
fn converted(bracketed: &str) -> String {
    pipe("silver convert", format!("work\t\t{bracketed}\n")).column(1).concat()
}

/// A line of Hypotactic's markup, from words of `class:text` syllables.
fn page(metre: &str, words: &[&[&str]]) -> String {
    let syllable = |syllable: &&str| {
        let (class, text) = syllable.split_once(':').unwrap();
        format!(r#"<span class="syll {class}">{text}</span>"#)
    };
    let word = |word: &&[&str]| {
        format!(r#"<span class="word">{}</span>"#, word.iter().map(syllable).collect::<String>())
    };
    let words: String = words.iter().map(word).collect();
    format!(r#"<div class="line" data-metre="{metre}">{words}</div>"#)
}

#[test]
fn a_scanner_corpus_becomes_a_macron_table() {
    let run = pipe("silver convert", format!("iliad1\thexameter\t{WRATH_SCANNED}\n"));
    assert_eq!(run.text(), format!("{WRATH}\tμῆνι^ν ἄ^ειδε θεὰ_ Πηληϊ^ά^δεω Ἀ^χι^λῆος\n"));
    run.assert_says("1 lines, 7 labels");
}

#[test]
fn an_open_syllables_weight_is_its_vowels_length() {
    assert_eq!(converted("[ψυ][χὴ] {κα}[κή]"), "ψυ_χὴ κα^κή");
}

#[test]
fn boundaries_that_stay_inside_words_do_not_close_a_syllable() {
    assert_eq!(converted("{θε}[ὰς] {ἔ}[χει]"), "θεὰ_ς ἔχει");
}

#[test]
fn a_line_end_proves_nothing() {
    assert_eq!(converted("{θε}[ά]"), "θεά");
    assert_eq!(converted("{θε}{ά}"), "θεά");
}

#[test]
fn a_cluster_proves_nothing_unless_its_syllable_is_light() {
    assert_eq!(converted("[ἀν][δρῶν] [πατ][ρός]"), "ἀνδρῶν πατρός");
    assert_eq!(converted("{πα}[τρός]"), "πα^τρός");
}

#[test]
fn correption_proves_nothing() {
    assert_eq!(converted("{θε}{ὰ} {ἔ}[χει]"), "θεὰ ἔχει");
}

#[test]
fn lengthening_before_a_liquid_or_digamma_proves_nothing() {
    assert_eq!(converted("{ἐ}[νὶ] {με}[γέ][θει]"), "ἐνὶ μεγέθει");
    assert_eq!(converted("[γά]{ρ οἱ} [ἦν]"), "γάρ οἱ ἦν");
}

#[test]
fn a_syllable_that_the_notes_call_lengthened_proves_nothing() {
    let corpus = "a\t\t[τι]{ς ἔ}[χει]\nb\t\t[τι]{ς ἔ}[χει]\n";
    let shell = Shell::with(&[("notes.tsv", "a\t1\t\t1:lengthened 2:link\nb\t1\t\t\n")]);
    let run = shell.pipe("silver convert --notes notes.tsv", corpus);
    assert_eq!(run.column(1), ["τις ἔχει", "τι_ς ἔχει"]);
    for notes in ["a\t1\n", "b\t1\na\t1\n", "a\t1\nb\t1\nb\t2\n"] {
        shell.write("notes.tsv", notes);
        shell.pipe("silver convert --notes notes.tsv", corpus).assert_bad_input("notes.tsv");
    }
}

#[test]
fn a_line_that_breaks_its_own_metre_is_left_out() {
    let rows = ["hexameter", "Dactylic hexameter", "iambic trimeter (tragic)", "ia6g"];
    let run = pipe("silver convert", rows.map(|it| format!("a\t{it}\t{MUSE_SCANNED}\n")).concat());
    assert_eq!(run.text().lines().count(), 2);
    run.assert_says("2 lines left out");
}

#[test]
fn a_page_of_hypotactic_is_read() {
    let lines = [
        page("", &[&["long:ψυ", "long:χὴ"], &["short:δ&rsquo; ἀ", "short:γα", "long:θή"]]),
        page("", &[&["long diastole:τις"], &["short:ἔ", "long:χει"]]),
        page("", &[&["long:ψυ", "unscanned:χὴ"]]),
        page("hexameter", &[&["long:ψυ", "long:χὴ"]]),
    ];
    let shell = Shell::with(&[("a.html", &lines.concat()), ("b.HTM", "<p>ψυχή</p>")]);
    assert_eq!(shell.run("silver convert a.html").column(1), ["ψυ_χὴ δ’ ἀ^γα^θή", "τις ἔχει"]);
    shell.run("silver convert b.HTM").assert_bad_input("b.HTM: the page has no scanned verse");
}

#[test]
fn a_spreadsheets_copy_gives_the_same_table() {
    let saved = format!("\u{FEFF}\"a\"\thexameter \t\"{MUSE_SCANNED}\"\t\t\r\n\t\t\t\t\r\n");
    let clean = format!("a\thexameter\t{MUSE_SCANNED}");
    assert_eq!(pipe("silver convert", saved).text(), pipe("silver convert", clean).text());
}

#[test]
fn a_title_and_a_header_are_passed_over() {
    let (heading, row) =
        ("Ὀδύσσεια\nwork\tmetre\tverse\n", format!("a\thexameter\t{MUSE_SCANNED}"));
    let convert = |text: &str| pipe("silver convert", text);
    assert_eq!(convert(&format!("{heading}{row}")).text(), convert(&row).text());
    convert(heading).assert_bad_input("standard input: no row has a verse");
    convert("a\thexameter\tἄνδρα μοι").assert_bad_input(":1: the third column has no [heavy]");
}

#[test]
fn a_malformed_row_is_named() {
    for (row, message) in [
        ("a,hexameter,[μῆ]", ":2: expected work, metre and bracketed verse between tabs"),
        ("work\tmetre\tverse", ":2: the third column has no [heavy] or {light} syllable"),
        ("a\t\t[μῆ]{νιν]", ":2: unpaired `]` at syllable 2"),
    ] {
        pipe("silver convert", format!("a\t\t[μῆ]\n{row}\n")).assert_bad_input(message);
    }
}
