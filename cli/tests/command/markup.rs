//! Markdown and LaTeX, and how a format is recognized.

use crate::shell::{Shell, pipe};
use crate::texts::{ILIAD, RUIN, WRATH, before_and_after, fields};

/// The file has these texts, and gets a macron at each `¯` and no other change. `@1` and `@2` stand
/// for the first verses of the Iliad.
#[track_caller]
pub fn assert_reads(name: &str, file: &str, texts: &[&str]) {
    let file =
        file.replace("@1", &WRATH.replace('ὰ', "ὰ¯")).replace("@2", &RUIN.replace("μυ", "μυ¯"));
    let [before, after] = before_and_after(&file);
    let shell = Shell::with(&[(name, &before)]);
    assert_eq!(fields(&shell.run(&format!("scan --format jsonl {name}")), "text"), texts, "{file}");
    assert_eq!(shell.run(&format!("macronize {name}")).text(), after);
}

#[test]
fn emphasis_is_no_length_mark_and_no_gap() {
    let file = "μῆνιν _ἄειδε_ θε**ὰ¯** Πηληϊάδεω Ἀχιλῆος\n\n\n***@2***\n";
    assert_reads("a.md", file, &[WRATH, RUIN]);
    let shell = Shell::with(&[("a.md", &format!("# Iliad\n\n__{WRATH}__"))]);
    let run = shell.run("scan --format jsonl a.md");
    assert_eq!(fields(&run, "ref metre status"), ["3|hexameter|scans"]);
}

#[test]
fn a_line_of_markdown_ends_at_any_break() {
    for file in [
        "@1<br>@2",
        "# Iliad\r@1\r@2",
        "@1<br/>\n@2<br>\n",
        "@1  \r\n@2",
        "> @1\\\n> @2",
        "1. @1\n2. @2",
        "| @1 |\n| - |\n| @2 |",
        "<div title='χώρας'\n id=a>\n@1<br>\n<!-- χώρας\nχώρας -->@2&nbsp;\n</div>",
    ] {
        assert_reads("a.md", file, &[WRATH, RUIN]);
    }
    let shell = Shell::with(&[("a.md", "bright,<br>\nnight;<br>\nchain,<br>\nbrain?<br>\n")]);
    assert!(!shell.run("rhyme a.md").text().contains("br>"));
}

#[test]
fn targets_code_and_metadata_are_never_touched() {
    let file = "---\ntitle: χώρας\n---\n# περὶ τῆς χώρα¯ς {#χώρας}\n\n[τῆς χώρα¯ς](χώρας.md \"χώρας\") `χώρας` \
        ![χώρας](χώρας.png) <https://example.org/χώρας> $χώρας$ <code>χώρας</code>\n\n\
        [χώρας] [[ἡμέρας]][^χώρας]\n\n```\nχώρας\n```\n\n    χώρας\n\n[χώρας]: /χώρας\n\n[^χώρας]: τῆς ἡμέρα¯ς\n";
    assert_reads("a.md", file, &["τῆς χώρας", "χώρας ἡμέρας", "τῆς ἡμέρας"]);
}

#[test]
fn two_backslashes_end_a_verse_of_latex() {
    for file in [
        "\\documentclass{article}\n\\newcommand{\\land}{χώρας}\\title{χώρας}\n\\begin{document}\n\
         \\section{περὶ τῆς χώρα¯ς}\\begin{verse}[\\versewidth]\n@1\\\\[2pt]\n@2\n\\end{verse}\n\\end{document}\nχώρας",
        "\\textgreek{μῆνιν \\emph{ἄ}ει\\-δε~θε{\\bfseries{ὰ¯}}\n  Πηληϊ% χώρας\n  άδεω Ἀχιλῆος}\\\\*\r\n@2",
        "{\\obeylines\n@1\n@2\n}",
        "\\begin{tabular}{l | p{2cm}}\\foreignlanguage{greek}{@1} & \\mine[a]{2em}{@2} \\\\ \\end{tabular}",
    ] {
        assert_reads("a.tex", file, &[WRATH, RUIN]);
    }
}

#[test]
fn what_is_not_text_in_latex_is_never_touched() {
    let file = "μῆνιν\\footnote{τῆς ἡμέρα¯ς\\label{χώρας}} ἄειδε\\index{χώρας} θεὰ¯ $χώρας\\$$ Πηληϊάδεω % χώρας\n\
        \\ref{χώρας}\\cite[χώρας]{χώρας}\\includegraphics[alt=χώρας]{χώρας}\\input{χώρας}\\χώρας\\mine{sec:χώρας}\n\
        \\[χώρας\\]\\verb|χώρας|\\url{a.org/%χώρας}\\def\\a#1{χώρας}\\iffalse χώρας\\fi\n\
        \\begin{equation*}χώρας\\end{equation*}\\href{χώρας}{Ἀχιλῆος}\n\n\
        \\hyperref[χώρας]{τῆς} χώρ\\={α}ς";
    assert_reads("a.tex", file, &[WRATH, "τῆς χώρᾱς", "τῆς ἡμέρας"]);
}

#[test]
fn broken_or_absurd_markup_is_refused_with_its_place() {
    let latex = |text: &str| pipe("scan --input-format latex", text);
    latex("μῆνιν\n\\emph{ἄειδε").assert_bad_input(":2:6: `{` is never closed");
    latex("μῆνιν $5").assert_bad_input(":1:7: `$` is never closed");
    latex("μῆνιν}").assert_bad_input(":1:6: `}` closes nothing");
    latex(&"{".repeat(100_000)).assert_bad_input("nested more than 256 deep");
    pipe("scan --input-format markdown", ">".repeat(100_000))
        .assert_bad_input("nested more than 256");
}

#[test]
fn the_first_line_of_standard_input_shows_markup() {
    for text in [
        "See [τῆς](https://example.org/χώρας) and χώρ**α¯**ς.\n",
        "# Notes\n\nτῆς χώρα¯ς `χώρας`\n",
        "\\label{sec:χώρας} \\includegraphics{χώρας.png}\n",
        "% χώρας\nτῆς χώρα¯ς\n",
    ] {
        let [before, after] = before_and_after(text);
        assert_eq!(pipe("macronize", before).text(), after);
    }
}

#[test]
fn only_a_declaration_overrules_the_name_of_text() {
    for (name, opening) in [("a.txt", "<h1>Iliad</h1>\n\n"), ("a.md", "<!-- Iliad 1 -->\n")] {
        let shell = Shell::with(&[(name, &format!("{opening}{ILIAD}"))]);
        let metres = fields(&shell.run(&format!("scan --format jsonl {name}")), "metre");
        assert_eq!(metres.iter().filter(|it| *it == "hexameter").count(), 7);
    }
    assert_reads("a.txt", "<?xml version=\"1.0\"?><lg><l>@1</l><l>@2</l></lg>", &[WRATH, RUIN]);
    assert_reads("a.md", "<!doctype html><p>@1<p>@2", &[WRATH, RUIN]);
}

#[test]
fn a_beta_file_is_beta_code() {
    let shell = Shell::with(&[("a.beta", "mh=nin a)/eide qea\\ *phlhi+a/dew *)axilh=os\n")]);
    assert!(shell.run("macronize a.beta").text().contains("qea\\%26 "));
}

#[test]
fn the_commas_of_a_single_column_are_its_text() {
    assert_reads("a.csv", "@1\n@2\n", &[WRATH, RUIN]);
}

#[test]
fn all_the_greek_of_a_page_is_marked() {
    assert_reads("a.html", "<span class=l>Home</span><p>@1</p>", &[WRATH]);
    assert_reads(
        "a.html",
        "<p>τῆς χώρα¯ς<p class=line>@1</p><ul><li>τῆς<li>ἡμέρα¯ς</ul>",
        &[WRATH],
    );
    let page = "<title>χώρας</title><h1>τῆς χώρα¯ς</h1><p>μῆνιν<span class=note>τῆς ἡμέρα¯ς</span> \
        ἄειδε θεὰ¯ Πηληϊάδεω Ἀχιλῆος<figure>τῆς χώρα¯ς</figure><textarea>χώρας</textarea>";
    assert_reads("a.html", page, &[WRATH]);
}
