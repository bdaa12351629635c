//! `arsis silver audit`, on a folder of a few lines.

use crate::rules::with_lexicon;
use crate::shell::Shell;
use crate::texts::MEDEA;

const RECIPE: &str = r#"
seed = 1
epochs = 1
unaccented = 0
model = [{ file = "model.arsis", kib = 64 }]
source = [
    { path = "verse.tsv", role = "verse", labels = "mined" },
    { path = "prose.txt", role = "prose", labels = "rules", lexicon = "lexicon" },
]
dialects = { tragic = ["medea"] }
held-out = {}
"#;

/// LSJ has τιμή wrong, and Morpheus νάπαισι, which the third line of the Medea has.
fn data() -> Shell {
    let shell = with_lexicon();
    let verse: String = MEDEA.lines().map(|line| format!("medea\t1\t{line}\n")).collect();
    shell.write("recipe.toml", RECIPE);
    shell.write("verse.tsv", format!("work\tref\ttext\n{verse}"));
    shell.write("prose.txt", "κακὴ κακὴ κακὴ τιμὴ καὶ τιμή, οὐ νάπαισι.\n");
    let forms = shell.read("lexicon/morpheus-forms.tsv");
    shell.write("lexicon/morpheus-forms.tsv", forms + "νάπαισι\tνά_παισι\tνάπη\tN fem dat pl\n");
    shell.write("lexicon/lsj-quantities.tsv", "plain\tmarked\nτιμή\tτι^μή\n");
    shell
}

#[test]
fn disputed_forms_are_listed_commonest_first() {
    let run = data().run("silver audit . --recipe recipe.toml");
    assert_eq!(run.column(0), ["count", "2", "1"]);
    let rows: Vec<String> = run.text().lines().map(String::from).collect();
    assert_eq!(rows[1], "2\tτιμή\tτι^μὴ\tτι_μὴ\tτι: verse 0:0, lsj ^, morpheus _");
    assert!(rows[2].contains("νά: verse 0:1, morpheus _"), "{}", rows[2]);
}

#[test]
fn every_form_may_be_listed() {
    let run = data().run("silver audit . --recipe recipe.toml --all");
    assert_eq!(run.column(2)[..3], ["labels", "κα^κὴ", "τι^μὴ"]);
}

#[test]
fn held_out_verse_is_no_evidence() {
    let shell = data();
    shell.write("recipe.toml", RECIPE.replace("{}", r#"{ dev-works = ["medea"] }"#));
    let report = shell.run("silver audit . --recipe recipe.toml --all").text();
    assert!(report.contains("νά: verse 0:0"), "{report}");
}

#[test]
fn a_recipe_with_no_lexicon_has_nothing_to_audit() {
    let shell = data();
    shell.write("recipe.toml", RECIPE.replace("    { path = \"prose.txt\"", "#"));
    shell.run("silver audit . --recipe recipe.toml").assert_bad_input("no `lexicon` to audit");
}
