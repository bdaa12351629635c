//! The rule-based macronizer, on lexicons of a few rows.

use std::fs;

use arsis_corpus::{Source, conllu};
use arsis_train::rules::Rules;

/// The rows of each table, with `|` between columns.
#[derive(Default)]
struct Lexicon {
    morpheus: &'static [&'static str],
    stems: &'static [&'static str],
    wiktionary: &'static [&'static str],
    lsj: &'static [&'static str],
    corpus: &'static [&'static str],
}

impl Lexicon {
    fn morpheus(morpheus: &'static [&'static str]) -> Self {
        Self { morpheus, ..Self::default() }
    }

    /// Each `plain` column is made from the `marked` one after it.
    fn write(&self) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        for (name, header, rows) in [
            ("morpheus-forms", "plain|marked|lemma|morph", self.morpheus),
            ("morpheus-stems", "plain|marked|lemma|kind|morph", self.stems),
            ("wiktionary-forms", "plain|marked|morph", self.wiktionary),
            ("lsj-headwords", "plain|marked", self.lsj),
            ("form-lemma", "form|lemma|postag|count", self.corpus),
        ] {
            let mut table = format!("{header}\n");
            for row in rows {
                if header.starts_with("plain") {
                    table += &(plain(row.split('|').next().unwrap()) + "|");
                }
                table += &format!("{row}\n");
            }
            fs::write(folder.path().join(format!("{name}.tsv")), table.replace('|', "\t")).unwrap();
        }
        folder
    }

    fn load(&self) -> Rules {
        Rules::load(self.write().path()).unwrap()
    }

    /// Checks that each text gets exactly the marks that it is written with.
    #[track_caller]
    fn marks(&self, texts: &[&str]) {
        let rules = self.load();
        for text in texts {
            assert_eq!(rules.mark(&plain(text)).to_string(), *text);
        }
    }
}

fn plain(marked: &str) -> String {
    marked.replace(['_', '^'], "")
}

#[test]
fn accent_and_crasis_need_no_lexicon() {
    Lexicon::default().marks(&["μοῦσα^", "χώρα_", "φί^λος", "κἀ_γώ"]);
}

#[test]
fn an_unknown_word_is_left_alone() {
    Lexicon::default().marks(&["τιμή", "Lorem ipsum 12", ""]);
}

#[test]
fn a_form_is_found_in_any_spelling() {
    let lexicon = Lexicon::morpheus(&[
        "τι_μή|τιμή|N fem nom/voc sg",
        "κί_νησις|κίνησις|N fem nom sg",
        "τι_μῶσι|τιμάω|V pres ind act 3rd pl",
    ]);
    lexicon.marks(&["τι_μὴ δέ", "Τι_μή,", "τι_μη\u{301}", "κί_νησί^ς τις", "τι_μῶσι^ν"]);
}

#[test]
fn a_length_that_the_text_marks_is_not_marked_again() {
    Lexicon::morpheus(&["τι_μή|τιμή|N fem nom sg"]).marks(&["τῐμή"]);
}

#[test]
fn an_open_vowel_that_morpheus_leaves_bare_is_short() {
    Lexicon::morpheus(&["κακῶς|κακός|N adverbial"]).marks(&["κα^κῶς"]);
}

#[test]
fn silence_says_nothing_of_a_name() {
    Lexicon::morpheus(&["Σίμων|Σίμων|N masc nom sg"]).marks(&["Σίμων"]);
}

#[test]
fn a_closed_syllable_needs_a_mark_or_a_rule() {
    let lexicon = Lexicon::morpheus(&[
        "πρά_ττω|πράσσω|V pres ind act 1st sg",
        "τάττω|τάσσω|V pres ind act 1st sg",
        "θαυμάζω|θαυμάζω|V pres ind act 1st sg",
        "νομίζω|νομίζω|V pres ind act 1st sg",
        "ἀρχή|ἀρχή|N fem nom sg",
        "ποιήσασθαι|ποιέω|V aor inf mid",
        "συλλέγω|συλλέγω|V pres ind act 1st sg",
        "λέγω|λέγω|V pres ind act 1st sg",
        "θύραζε|θύραζε|N",
    ]);
    lexicon.marks(&["πρά_ττω", "θαυμά^ζω", "νομί^ζω", "ἀ^ρχή", "ποιήσα^σθαι", "συ^λλέγω"]);
    lexicon.marks(&["τάττω", "θύ^ραζε"]);
}

#[test]
fn a_form_inherits_from_its_lemmas_other_forms() {
    let lexicon = Lexicon::morpheus(&[
        "πρᾶγμα|πρᾶγμα|N neut nom/voc/acc sg",
        "πρά_γματος|πρᾶγμα|N neut gen sg",
        "πραγμάτων|πρᾶγμα|N neut gen pl",
    ]);
    lexicon.marks(&["πρα_γμά^των"]);
}

#[test]
fn a_crasis_is_not_inherited() {
    let lexicon = Lexicon {
        morpheus: &[
            "ἅνθρωπος|ἄνθρωπος|N masc nom sg",
            "ἅνθρωποι|ἄνθρωπος|N masc nom pl",
            "ἀνθρώπων|ἄνθρωπος|N masc gen pl",
        ],
        corpus: &["ἄνθρωπος|ἄνθρωπος|n-s---mn-|90", "ἄνθρωποι|ἄνθρωπος|n-p---mn-|90"],
        ..Lexicon::default()
    };
    lexicon.marks(&["ἅ_νθρωπος", "ἀ^νθρώπων"]);
}

#[test]
fn a_compound_inherits_from_its_simplex() {
    let lexicon = Lexicon {
        morpheus: &[
            "προκρίνει|προκρίνω|V pres ind act 3rd sg",
            "νι_κῶμεν|νικάω|V pres ind act 1st pl",
        ],
        stems: &["κρι_ν|κρίνω|vs|w_stem"],
        ..Lexicon::default()
    };
    lexicon.marks(&["προκρί_νει", "ὑ^περνι_κῶμεν"]);
}

#[test]
fn the_future_of_a_liquid_verb_does_not_inherit_the_presents_long_vowel() {
    let lexicon = Lexicon {
        morpheus: &["κρινεῖ|κρίνω|V fut ind act 3rd sg", "κρίνει|κρίνω|V pres ind act 3rd sg"],
        lsj: &["κρί_νω"],
        ..Lexicon::default()
    };
    lexicon.marks(&["κρί_νει", "κρινεῖ"]);
}

#[test]
fn grammar_lengthens_what_the_lexicons_leave_bare() {
    let lexicon = Lexicon::morpheus(&[
        "ἱκέτευον|ἱκετεύω|V imperf ind act 3rd pl",
        "ἱκετεύει|ἱκετεύω|V pres ind act 3rd sg",
        "οὑτοσί|οὗτος|N masc nom sg",
        "γίνεται|γίγνομαι|V pres ind mp 3rd sg (ionic)",
        "μάτηρ|μήτηρ|N fem nom sg (doric aeolic)",
    ]);
    lexicon.marks(&["ἱ_κέτευον", "ἱ^κετεύει", "οὑτοσί_", "γί_νεται", "μά_τηρ"]);
}

#[test]
fn another_words_paradigm_does_not_lengthen_a_stem() {
    let lexicon = Lexicon {
        morpheus: &["δυνάμενος|δύναμαι|P pres part mp masc nom sg"],
        wiktionary: &[
            "δυ^νά^μενος|Nominative Masculine Singular",
            "δυ_νά^μενος|participle m middle",
        ],
        ..Lexicon::default()
    };
    lexicon.marks(&["δυ^νά^μενος"]);
}

#[test]
fn wiktionary_speaks_for_a_form_that_morpheus_lacks() {
    Lexicon { wiktionary: &["σι_γῶν|Genitive Plural"], ..Lexicon::default() }.marks(&["σι_γῶν"]);
}

/// The feminine singular and the neuter plural, about as common as each other.
const HOMOGRAPHS: Lexicon = Lexicon {
    morpheus: &[
        "νέα_|νέος|N fem nom sg",
        "νέα|νέος|N neut nom/acc pl",
        "ἡ|ὁ|N fem nom sg",
        "τά|ὁ|N neut nom/acc pl",
    ],
    stems: &[],
    wiktionary: &[],
    lsj: &[],
    corpus: &["νέα|νέος|a-s---fn-|50", "νέα|νέος|a-p---na-|50"],
};

#[test]
fn a_homograph_is_left_alone_unless_its_neighbours_decide() {
    HOMOGRAPHS.marks(&["νέα", "ἡ νέα_", "τὰ^ δὲ νέα^", "ἡ, νέα"]);
}

#[test]
fn a_rare_homograph_is_outvoted() {
    let corpus = &["νέα|νέος|a-s---fn-|1", "νέα|νέος|a-p---na-|200"];
    Lexicon { corpus, ..HOMOGRAPHS }.marks(&["νέα^"]);
}

#[test]
fn tags_decide_a_homograph() {
    let rules = HOMOGRAPHS.load();
    for (xpos, feats, expected) in [
        ("a-s---fn-", "_", "νέα_."),
        ("a-p---na-", "_", "νέα^."),
        ("_", "Case=Nom|Gender=Fem|Number=Sing", "νέα_."),
        ("_", "Case=Acc,Nom|Gender=Neut|Number=Plur", "νέα^."),
        ("_", "_", "νέα."),
    ] {
        let text = format!(
            "1\tνέα\tνέος\tADJ\t{xpos}\t{feats}\t0\troot\t_\tSpaceAfter=No\n\
             2\t.\t.\tPUNCT\t_\t_\t1\tpunct\t_\t_\n"
        );
        let sentences = conllu::read(Source::new("typed", std::io::Cursor::new(text))).unwrap();
        assert_eq!(rules.mark_sentence(&sentences[0]).to_string(), expected, "{xpos} {feats}");
    }
}

#[test]
fn forms_are_listed_once() {
    let lexicon = Lexicon {
        corpus: &["τιμὴ|τιμή|n-s---fn-|3"],
        ..Lexicon::morpheus(&["τι_μή|τιμή|N"])
    };
    assert_eq!(lexicon.load().forms().collect::<Vec<_>>(), ["τιμή"]);
}

#[test]
fn a_missing_table_or_column_is_named() {
    let folder = Lexicon::default().write();
    let error = || Rules::load(folder.path()).err().unwrap().to_string();
    let table = folder.path().join("form-lemma.tsv");
    fs::write(&table, "form\tlemma\tcount\n").unwrap();
    assert!(error().ends_with("form-lemma.tsv:1: the header has no tab-separated column `postag`"));
    fs::remove_file(table).unwrap();
    assert!(error().contains("no form-lemma.tsv.xz or form-lemma.tsv"));
}
