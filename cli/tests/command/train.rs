//! `arsis train`, on folders of a few lines.

use crate::rules::with_lexicon;
use crate::shell::Shell;
use crate::texts::{ANABASIS, ILIAD, MEDEA, MUSE_SCANNED, WRATH, WRATH_SCANNED, unmarked};

const RECIPE: &str = r#"
seed = 1
epochs = 3
unaccented = 0.15
model = [{ file = "big.arsis", kib = 128 }, { file = "small.arsis", kib = 64 }]
source = [
    { path = "scanned.tsv", role = "scansion", labels = "brackets" },
    { path = "verse.tsv", role = "verse", labels = "mined" },
    { path = "tagged.conllu", role = "prose", labels = "tags", lexicon = "lexicon" },
    { path = "prose.txt", role = "prose", labels = "rules", lexicon = "lexicon", per-epoch = 1 },
    { path = "lexicon", role = "words", labels = "rules", lexicon = "lexicon" },
    { path = "marks.tsv", role = "prose", labels = "marks" },
]

[held-out]
dev-works = ["dev"]
test-works = ["test"]
other-editions = ["homer:9."]
files = ["dev.txt"]
"#;

/// The beginnings of two more poems.
const WORKS: &str = "Μοῦσαι Πιερίηθεν ἀοιδῇσι κλείουσαι";
const THEOGONY: &str = "Μουσάων Ἑλικωνιάδων ἀρχώμεθ’ ἀείδειν";

fn macron_table(marked: &str) -> String {
    format!("{}\t{marked}\n", unmarked(marked))
}

/// A sentence whose only word is νέα.
fn tagged(id: &str, tag: &str) -> String {
    format!("# sent_id = {id}\n1\tνέα\tνέος\t_\t{tag}\t_\t_\t_\t_\t_\n\n")
}

fn data() -> Shell {
    let shell = with_lexicon();
    let verse: String = MEDEA.lines().map(|line| format!("medea\t1\t{line}\n")).collect();
    shell.write("recipe.toml", RECIPE);
    shell.write("scanned.tsv", format!("odyssey\thexameter\t{MUSE_SCANNED}\n"));
    shell.write("verse.tsv", format!("work\tref\ttext\n{verse}"));
    shell.write("tagged.conllu", tagged("plato:1", "a-s---fn-"));
    shell.write("prose.txt", ANABASIS);
    shell.write("marks.tsv", macron_table("ἡ ψυ_χὴ κα^κή"));
    shell.write("dev.txt", THEOGONY);
    shell
}

fn append(shell: &Shell, name: &str, rows: &str) {
    shell.write(name, shell.read(name) + rows);
}

fn trained(shell: &Shell, options: &str) -> Vec<u8> {
    shell.run(&format!("train . --recipe recipe.toml -o out {options}")).bytes();
    shell.bytes("out/big.arsis")
}

#[test]
fn each_model_is_within_its_size_and_scans() {
    let shell = data();
    let run = shell.run("train . --recipe recipe.toml -o out");
    assert_eq!(run.text(), "");
    run.assert_says("epoch 3/3");
    for (file, kib) in [("out/big.arsis", 128), ("out/small.arsis", 64)] {
        assert!((kib << 9..=kib << 10).contains(&shell.bytes(file).len()));
        let command = format!("scan --metre hexameter --format brackets --model {file}");
        assert_eq!(shell.pipe(&command, WRATH).text().trim_end(), WRATH_SCANNED);
    }
}

#[test]
fn a_model_learns_what_its_labels_say() {
    for marked in ["ἡ ζυ_μορὴ θι^ρωτή", "ἡ ζυ^μορὴ θι_ρωτή"] {
        let shell = data();
        shell.write("recipe.toml", RECIPE.replace("epochs = 3", "epochs = 60"));
        shell.write("marks.tsv", macron_table(marked).repeat(200));
        trained(&shell, "");
        let run = shell.pipe("macronize --marks ascii --model out/big.arsis", unmarked(marked));
        assert_eq!(run.text(), marked);
    }
}

#[test]
fn a_model_learns_a_homograph_from_its_tags() {
    for (tag, marked) in [("a-s---fn-", "νέα_"), ("a-p---nn-", "νέα^")] {
        let shell = data();
        shell.write("recipe.toml", RECIPE.replace("epochs = 3", "epochs = 60"));
        shell.write("tagged.conllu", tagged("plato:1", tag).repeat(200));
        trained(&shell, "");
        let run = shell.pipe("macronize --marks ascii --metre prose --model out/big.arsis", "νέα");
        assert_eq!(run.text(), marked);
    }
}

#[test]
fn the_bytes_depend_on_the_seed_and_not_on_the_threads() {
    let shell = data();
    // Enough different forks for the work to be shared out.
    let consonants = || "βγδθκλμνπρστφχ".chars();
    let pairs = || consonants().flat_map(|a| consonants().map(move |b| format!("{a}ι_{b}α^")));
    let words = pairs().flat_map(|a| pairs().take(30).map(move |b| format!("{a}{b}νω")));
    append(&shell, "marks.tsv", &words.map(|word| macron_table(&word)).collect::<String>());
    let model = trained(&shell, "--threads 1");
    assert!(model == trained(&shell, "--threads 1"));
    assert!(model == trained(&shell, "--threads 3"));
    assert!(model != trained(&shell, "--seed 2"));
}

#[test]
fn a_run_resumed_from_its_checkpoint_gives_the_same_bytes() {
    let shell = data();
    let stopped = shell.run("train . --recipe recipe.toml -o out --checkpoint run --stop-after 1");
    stopped.assert_says("Stopped");
    assert!(!shell.path("out/big.arsis").exists());
    assert!(trained(&shell, "--checkpoint run") == trained(&shell, ""));
}

#[test]
fn held_out_text_leaves_no_trace_in_the_model() {
    let shell = data();
    let model = trained(&shell, "");
    let iliad: Vec<&str> = ILIAD.lines().collect();
    append(&shell, "scanned.tsv", &format!("dev\thexameter\t{WRATH_SCANNED}\n"));
    let rows = [("Test", "1", iliad[1]), ("homer", "9.1", iliad[2]), ("quoter", "1", WRATH)];
    append(&shell, "verse.tsv", &rows.map(|(a, b, c)| format!("{a}\t{b}\t{c}\n")).concat());
    append(&shell, "marks.tsv", &macron_table(&THEOGONY.replace('ά', "ά_")));

    let run = shell.run("train . --recipe recipe.toml -o out");
    assert!(shell.bytes("out/big.arsis") == model);
    run.assert_says("scanned.tsv: 1 labelled lines; 1 held out, 0 screened out");
    run.assert_says("lines; 2 held out, 1 screened out");
    run.assert_says("marks.tsv: 1 labelled lines; 0 held out, 1 screened out");

    append(&shell, "verse.tsv", &format!("homer\t19.1\t{WORKS}\n"));
    assert!(trained(&shell, "") != model);
}

#[test]
fn a_faulty_recipe_or_source_is_named_and_no_model_is_written() {
    for (from, to, message) in [
        ("epochs = 3", "epoch = 3", "unknown field `epoch`"),
        ("epochs = 3", "epochs = 0", "`epochs` must be from 1"),
        ("0.15", "15", "`unaccented` must be from 0 to 1"),
        ("kib = 64", "kib = 1", "`kib` must be from 64"),
        (", lexicon = \"lexicon\" }", " }", "needs a `lexicon`"),
        ("[held-out]", "dialects = { doric = [] }\n[held-out]", "`doric` is not a dialect"),
        ("verse.tsv", "lost.tsv", "lost.tsv: "),
        ("dev.txt", "lost.txt", "lost.txt: "),
        ("marks.tsv", "prose.txt", "prose.txt:1: expected a plain and a marked column"),
    ] {
        let shell = data();
        shell.write("recipe.toml", RECIPE.replace(from, to));
        shell.run("train . --recipe recipe.toml").assert_bad_input(message);
        assert!(!shell.list().iter().any(|name| name.contains("arsis")));
    }
}

#[test]
fn the_release_recipe_is_the_default() {
    Shell::new().run("train .").assert_bad_input("aristophanes.macrons.txt");
}

#[test]
fn the_stoicheia_recipe_reads_a_checkout_by_its_own_names() {
    let tables = "hypotactic drama_ia6 drama_ia6_tet anthology nonnus_quintus babrius_chol \
        theocritus_doric theocritus_other sweep1_hex sweep1_ia6 sweep1_eleg oga_0 oga_1 oga_2 oga_3";
    let shell = Shell::new();
    let dev = macron_table(&THEOGONY.replace('ά', "ά_"));
    let rows = [macron_table("χρὴ γι_νώσκειν"), dev.clone(), macron_table(WRATH)].concat();
    tables.split(' ').for_each(|name| shell.write(&format!("data/{name}.tsv"), &rows));
    shell.write("data/dev.tsv", dev);
    let trimeter = "[ὦ] [παῖ] {τέ}[λος] [μὲν] [Ζεὺ]{ς ἔ}[χει] {βα}[ρύκ]{τυ}[πος]";
    let mut corpus = format!("semonides\tiambic trimeter (tragic)\t{trimeter}\n");
    for work in "odyssey9 isthmians seven iliad22 pythians persians theognis".split(' ') {
        corpus += &format!("{work}\thexameter\t{WRATH_SCANNED}\n");
    }
    shell.write("data/scanner/corpus_v3.tsv", corpus);

    let run = shell.run("train data --recipe stoicheia");
    run.assert_says("corpus_v3.tsv: 1 labelled lines; 7 held out, 0 screened out");
    for name in tables.split(' ') {
        run.assert_says(&format!("\n{name}.tsv: 1 labelled lines; 0 held out, 2 screened out"));
    }
    for model in ["greek.arsis", "greek-small.arsis"] {
        let run = shell.pipe(&format!("macronize --exact --marks ascii --model {model}"), "χώρα");
        assert_eq!(run.text(), "χώρα_");
    }
}
