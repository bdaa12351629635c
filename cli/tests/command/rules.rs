//! `arsis silver rules`. The rules themselves are tested in `arsis-train`.

use crate::shell::Shell;

const CONLLU: &str = "\
# sent_id = 1
1-2\tκἀγὼ\t_\t_\t_\t_\t_\t_\t_\t_
1\tκαί\tκαί\tCCONJ\t_\t_\t3\tcc\t_\t_
2\tἐγώ\tἐγώ\tPRON\t_\t_\t3\tnsubj\t_\t_
3\tνέα\tνέος\tADJ\t_\tCase=Nom|Gender=Fem|Number=Sing\t0\troot\t_\tSpaceAfter=No
4\t.\t.\tPUNCT\t_\t_\t3\tpunct\t_\t_

1\tνέα\tνέος\tADJ\ta-p---na-\t_\t0\troot\t_\t_
";

/// A folder with a lexicon that knows τῑμή, κᾰκή and both kinds of νέα.
pub fn with_lexicon() -> Shell {
    let forms = "plain\tmarked\tlemma\tmorph\n\
        τιμή\tτι_μή\tτιμή\tN fem nom sg\n\
        κακή\tκακή\tκακός\tN fem nom sg\n\
        νέα\tνέα_\tνέος\tN fem nom sg\n\
        νέα\tνέα\tνέος\tN neut nom/acc pl\n";
    Shell::with(&[
        ("lexicon/morpheus-forms.tsv", forms),
        ("lexicon/morpheus-stems.tsv", "plain\tmarked\tlemma\tkind\tmorph\n"),
        ("lexicon/wiktionary-paradigms.tsv", "plain\tmarked\tlemma\tmorph\n"),
        ("lexicon/wiktionary-lemmas.tsv", "plain\tmarked\n"),
        ("lexicon/lsj-quantities.tsv", "plain\tmarked\n"),
        ("lexicon/form-lemma.tsv", "form\tlemma\tpostag\tcount\n"),
    ])
}

#[test]
fn plain_text_and_tables_become_a_macron_table() {
    for text in ["κακὴ τιμή, νέα.\n\n", "work\tref\tsentence\na\t1\tκακὴ τιμή, νέα.\n"]
    {
        let run = with_lexicon().pipe("silver rules --lexicon lexicon", text);
        assert_eq!(run.text(), "κακὴ τιμή, νέα.\tκα^κὴ τι_μή, νέα.\n");
    }
}

#[test]
fn attic_verse_outranks_the_lexicon() {
    let shell = with_lexicon();
    shell.write("verse.tsv", "τιμή\tτι^μή\nτιμὴ δέ\tτι^μὴ δέ\n");
    let run = shell.pipe("silver rules --lexicon lexicon --verse verse.tsv", "τιμή");
    assert_eq!(run.column(1), ["τι^μή"]);
    let run = shell.pipe("eval --rules lexicon --verse verse.tsv --macrons -", "τι^μή");
    assert_eq!(run.text(), "-: coverage 100.00 (1/1), precision 100.00 (1/1)\n");
}

#[test]
fn conllu_is_known_by_its_name_or_by_an_option() {
    let shell = with_lexicon();
    shell.write("a.conllu", CONLLU.replace('\n', " \r\n"));
    for arguments in ["a.conllu", "--conllu"] {
        let run = shell.pipe(&format!("silver rules --lexicon lexicon {arguments}"), CONLLU);
        assert_eq!(run.column(1), ["κἀ_γὼ νέα_.", "νέα^"]);
    }
}

#[test]
fn malformed_conllu_is_named() {
    for (text, message) in [
        (CONLLU.replace('\t', " "), ":2: CoNLL-U has 10 tab-separated fields, not 1"),
        (CONLLU.replace("\n\n", "\n"), ":7: expected word 5, but found the ID `1`"),
        (CONLLU.replace("1-2", "1-9"), ":7: the sentence ends before word 9"),
    ] {
        let run = with_lexicon().pipe("silver rules --lexicon lexicon --conllu", text);
        run.assert_bad_input(message);
    }
}

#[test]
fn a_faulty_lexicon_is_named() {
    let shell = with_lexicon();
    shell.run("silver rules --lexicon .").assert_bad_input("has no morpheus-forms.tsv.xz");
    for (table, message) in [
        ("", "form-lemma.tsv: the table is empty"),
        ("form;lemma;postag;count\n", "form-lemma.tsv: no header has form, lemma"),
        ("Counts\nForm\tLemma\tPostag\tCount\nνέα\tνέος\ta\tx\n", ":3: `x` is not a count"),
        ("form\tlemma\tpostag\tcount\nνέα\tνέος\ta\t1,024\n", ":2: `1,024` is not a count"),
    ] {
        shell.write("lexicon/form-lemma.tsv", table);
        shell.run("silver rules --lexicon lexicon").assert_bad_input(message);
    }
}

#[test]
fn a_table_of_the_lexicon_is_not_overwritten() {
    let run =
        with_lexicon().pipe("silver rules --lexicon lexicon -o lexicon/form-lemma.tsv", "τιμή");
    run.assert_bad_input("this is also an input");
}
