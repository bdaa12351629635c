//! The rule-based macronizer, on lexicons of a few rows.

use std::fs;

use arsis_core::Dialect;
use arsis_corpus::marked::Marked;
use arsis_corpus::{Source, conllu};
use arsis_train::rules::{ProvedLengths, Rules};

/// The rows of each table, with `|` between columns, and lines of verse with what they prove.
#[derive(Default)]
struct Lexicon {
    morpheus: &'static [&'static str],
    stems: &'static [&'static str],
    wiktionary: &'static [&'static str],
    lsj: &'static [&'static str],
    corpus: &'static [&'static str],
    attic_verse: &'static [&'static str],
    other_verse: &'static [&'static str],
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
            ("wiktionary-paradigms", "plain|marked|lemma|morph", self.wiktionary),
            ("wiktionary-lemmas", "plain|marked", &[]),
            ("lsj-quantities", "plain|marked", self.lsj),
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
        let mut verse = ProvedLengths::default();
        self.attic_verse.iter().for_each(|line| verse.add(&Marked::parse(line), true));
        self.other_verse.iter().for_each(|line| verse.add(&Marked::parse(line), false));
        Rules::load(self.write().path(), &verse).unwrap()
    }

    /// Checks that each text gets exactly the marks that it is written with.
    #[track_caller]
    fn marks(&self, texts: &[&str]) {
        self.marks_in(Dialect::Prose, texts);
    }

    #[track_caller]
    fn marks_in(&self, dialect: Dialect, texts: &[&str]) {
        let rules = self.load();
        for text in texts {
            assert_eq!(rules.mark(&plain(text), dialect).to_string(), *text);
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
fn a_name_that_begins_with_a_foreign_consonant_has_no_long_vowel_there() {
    Lexicon::morpheus(&["Ἰωσήφ|Ἰωσήφ|N masc nom sg"]).marks(&["Ἰ^ωσήφ"]);
}

#[test]
fn a_contraction_is_long_whatever_verse_proves_of_the_stem() {
    let morpheus = &["ἱερῶν|ἱερός|N neut gen pl", "ἱρῶν|ἱερός|N neut gen pl (ionic)"];
    let lexicon = Lexicon { morpheus, attic_verse: &["ἱ^ερῶν"; 3], ..Lexicon::default() };
    lexicon.marks(&["ἱ^ερῶν", "ἱ_ρῶν"]);
}

#[test]
fn weak_grades_are_short_against_the_dictionaries() {
    let morpheus = &["ὀμνύ_οντες|ὄμνυμι|V pres part act masc nom pl", "ὀδά_ξ|ὀδάξ|N adverb"];
    Lexicon::morpheus(morpheus).marks(&["ὀμνύ^οντες", "ὀδά^ξ"]);
}

#[test]
fn the_corpus_means_the_verb_of_going_by_its_lemma_in_erchomai() {
    Lexicon {
        morpheus: &["προσιέναι|πρόσειμι|V pres inf act", "προσι_έναι|προσίημι|V pres inf act"],
        corpus: &["προσιέναι|προσέρχομαι|v--pna---|90"],
        ..Lexicon::default()
    }
    .marks(&["προσι^έναι"]);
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
        lsj: &["κρί_νω"],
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
    lexicon.marks(&["κρί_νει", "κρι^νεῖ"]);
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
            "δυ^νά^μενος|δύναμαι|present/participle/Nominative/Masculine/Singular",
            "δυ_νά^μενος|δύνω|present/participle/Nominative/Masculine/Singular",
        ],
        ..Lexicon::default()
    };
    lexicon.marks(&["δυ^νά^μενος"]);
}

#[test]
fn wiktionary_speaks_for_a_form_that_morpheus_lacks() {
    Lexicon { wiktionary: &["σι_γῶν|σιγή|Genitive/Plural"], ..Lexicon::default() }
        .marks(&["σι_γῶν"]);
}

#[test]
fn each_source_outranks_the_next() {
    let morpheus =
        Lexicon::morpheus(&["ζύ_μορος|ζύμορος|N masc nom sg", "ζυ_μόρου|ζύμορος|N masc gen sg"]);
    morpheus.marks(&["ζυ_μόρου"]);
    let wiktionary = Lexicon {
        wiktionary: &["ζύ^μορον|ζύμορος|Accusative/Singular/Attic"],
        ..morpheus
    };
    wiktionary.marks(&["ζυ^μόρου"]);
    let lsj = Lexicon { lsj: &["ζύ_μορος"], ..wiktionary };
    lsj.marks(&["ζυ_μόρου"]);
    Lexicon { attic_verse: &["ζύ^μορος", "ζύ^μορος"], ..lsj }.marks(&["ζυ^μόρου"]);
}

#[test]
fn one_line_or_another_dialect_does_not_outrank_a_dictionary() {
    let lexicon = Lexicon::morpheus(&["ζύ_μορος|ζύμορος|N masc nom sg"]);
    Lexicon { attic_verse: &["ζύ^μορος"], ..lexicon }.marks(&["ζύ_μορος"]);
    Lexicon { other_verse: &["ζύ^μορος"; 9], ..lexicon }.marks(&["ζύ_μορος"]);
}

#[test]
fn a_few_lines_among_many_that_prove_nothing_are_not_believed() {
    let lexicon = Lexicon {
        attic_verse: &[
            "μι^κρός μι^κρός μικρός μικρός μικρός μικρός μικρός μικρός μικρός μικρός μικρός",
        ],
        ..Lexicon::morpheus(&["μι_κρός|μικρός|N masc nom sg"])
    };
    lexicon.marks(&["μι_κρός"]);
}

#[test]
fn an_attic_length_is_not_taught_for_a_dialect_that_has_another() {
    let lexicon = Lexicon {
        attic_verse: &["κα^λός", "κα^λός"],
        other_verse: &["κα_λός"],
        ..Lexicon::morpheus(&["καλός|καλός|N masc nom sg", "καλοῦ|καλός|N masc gen sg"])
    };
    lexicon.marks_in(Dialect::Epic, &["καλοῦ"]);
    assert_eq!(lexicon.load().mark_form("καλοῦ").map(|it| it.to_string()), ["καλοῦ", "κα^λοῦ"]);
}

#[test]
fn verse_overrules_an_ending_unless_the_form_is_a_homograph() {
    let attic_verse = &["γέρα^ νέα^", "γέρα^ νέα^"];
    Lexicon { attic_verse, ..Lexicon::morpheus(&["γέρα_|γέρας|N neut nom/acc pl"]) }
        .marks(&["γέρα^"]);
    Lexicon { attic_verse, ..HOMOGRAPHS }.marks(&["ἡ νέα_"]);
}

#[test]
fn the_genitive_shows_a_short_alpha_where_morpheus_has_only_dual_and_doric() {
    let lexicon = Lexicon {
        morpheus: &[
            "τόλμα_|τόλμα|N fem nom/voc/acc dual; N fem nom/voc sg (doric aeolic)",
            "τόλμα_ν|τόλμα|N fem acc sg (doric aeolic)",
            "τόλμα_ς|τόλμα|N fem acc pl",
        ],
        corpus: &["τόλμα|τόλμα|n-s---fn-|90", "τόλμης|τόλμα|n-s---fg-|40"],
        ..Lexicon::default()
    };
    lexicon.marks(&["τόλμα^", "τόλμα^ν", "τόλμα_ς"]);
}

#[test]
fn the_declension_gives_the_last_vowel_of_a_form_that_only_the_corpus_has() {
    let corpus = &[
        "λόφα|λόφον|n-p---na-|1",
        "σκοπία|σκοπία|n-s---fn-|1",
        "ἱερέα|ἱερεύς|n-s---ma-|1",
        "Λοξίαν|Λοξίας|n-s---ma-|1",
        "μία|εἷς|m-s---fn-|1",
    ];
    Lexicon { corpus, ..Lexicon::default() }.marks(&[
        "λόφα^",
        "σκοπία_",
        "ἱερέα_",
        "Λοξία_ν",
        "μία^",
    ]);
}

#[test]
fn a_reading_counts_in_its_own_dialect() {
    let lexicon = Lexicon::morpheus(&[
        "βασιλέα_|βασιλεύς|N masc acc sg (attic)",
        "βασιλέα|βασιλεύς|N masc acc sg (epic ionic)",
    ]);
    lexicon.marks(&["βα^σι^λέα_"]);
    let ionic = Lexicon {
        corpus: &["νέας|ναῦς|n-p---fa-|50", "νέας|νέος|a-s---fg-|50"],
        ..Lexicon::morpheus(&[
            "νέα_ς|νέος|N fem gen sg (attic)",
            "νέας|ναῦς|N fem acc pl (epic ionic)",
        ])
    };
    ionic.marks(&["νέα_ς"]);
    ionic.marks_in(Dialect::IonicProse, &["νέα^ς"]);
}

#[test]
fn the_conjugation_gives_the_augment_and_the_root() {
    let lexicon = Lexicon::morpheus(&[
        "ἐξίκοντο|ἐξικνέομαι|V aor ind mid 3rd pl",
        "ἐξικέσθαι|ἐξικνέομαι|V aor inf mid",
        "ὀξύνει|ὀξύνω|V pres ind act 3rd sg",
        "ὀξυ_νεῖ|ὀξύνω|V fut ind act 3rd sg",
        "ἐτρί_βη|τρίβω|V aor ind pass 3rd sg",
        "θηράσω|θηράω|V fut ind act 1st sg",
        "γελάσω|γελάω|V fut ind act 1st sg",
        "γελάτω|γελάω|V pres imperat act 3rd sg",
        "ὁπλί_ζω|ὁπλίζω|V pres ind act 1st sg",
        "κρά_ζω|κράζω|V pres ind act 1st sg",
    ]);
    lexicon.marks(&["ἐξί_κοντο", "ἐξι^κέσθαι", "ὀξύ_νει", "ὀξυ^νεῖ", "ἐτρί^βη"]);
    lexicon.marks(&["θηρά_σω", "γελά^σω", "γελά_τω", "ὁπλί^ζω", "κρά_ζω"]);
}

#[test]
fn the_attic_comparative_is_long() {
    Lexicon::morpheus(&["ἐχθίων|ἐχθρός|N masc/fem nom comp sg"]).marks(&["ἐχθί_ων"]);
}

#[test]
fn a_hidden_vowel_has_the_length_that_an_accent_or_another_case_shows() {
    let lexicon = Lexicon {
        morpheus: &[
            "κῦψαι|κύπτω|V aor inf act",
            "ἀνακύπτει|ἀνακύπτω|V pres ind act 3rd sg",
            "θώραξ|θώραξ|N masc nom sg",
            "θώρα_κος|θώραξ|N masc gen sg",
            "φοῖνιξ|φοῖνιξ|N masc nom sg",
            "φοίνι_κος|φοῖνιξ|N masc gen sg",
        ],
        wiktionary: &["κύ^πτω|κύπτω|present/indicative/first/singular"],
        corpus: &["κῦψαι|κύπτω|v--ana---|9"],
        ..Lexicon::default()
    };
    lexicon.marks(&["κύ_πτω", "ἀ^να^κύ_πτει", "θώρα_ξ", "φοῖνι^ξ"]);
}

#[test]
fn a_stem_reaches_derivatives_and_names() {
    let lexicon = Lexicon {
        lsj: &["χρυ_σόθρονος", "χρυ_σόπτερος", "χρυ_σοκόμης"],
        ..Lexicon::morpheus(&["Χρυσόγονος|Χρυσόγονος|N masc nom sg"])
    };
    lexicon.marks(&["Χρυ_σόγονος"]);
}

#[test]
fn a_correction_reaches_its_stem_and_its_compounds() {
    let lexicon = Lexicon::morpheus(&[
        "ὀρύ_σσει|ὀρύσσω|V pres ind act 3rd sg",
        "διορύ_ξαι|διορύσσω|V aor inf act",
    ]);
    lexicon.marks(&["ὀρύ^σσει", "δι^ορύ^ξαι"]);
}

/// The feminine singular and the neuter plural, about as common as each other.
const HOMOGRAPHS: Lexicon = Lexicon {
    morpheus: &[
        "νέα_|νέος|N fem nom sg",
        "νέα|νέος|N neut nom/acc pl",
        "ἡ|ὁ|N fem nom sg",
        "τά|ὁ|N neut nom/acc pl",
    ],
    attic_verse: &[],
    other_verse: &[],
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
        assert_eq!(
            rules.mark_sentence(&sentences[0], Dialect::Prose).to_string(),
            expected,
            "{xpos} {feats}"
        );
    }
}

#[test]
fn a_lemma_decides_a_homograph_that_has_one_tag() {
    let lexicon = Lexicon {
        corpus: &["ἄν|ἄν|g--------|900", "ἄν|ἐάν|c--------|100"],
        ..Lexicon::morpheus(&["ἄν|ἄν1|N", "ἄν|ἐάν|N"])
    };
    lexicon.marks(&["ἂν"]);
    for (lemma, expected) in [("ἄν", "ἂ^ν"), ("ἐάν", "ἂ_ν")] {
        let text = format!("1\tἂν\t{lemma}\t_\tc--------\t_\t_\t_\t_\t_\n");
        let sentences = conllu::read(Source::new("typed", std::io::Cursor::new(text))).unwrap();
        let marked = lexicon.load().mark_sentence(&sentences[0], Dialect::Prose);
        assert_eq!(marked.to_string(), expected);
    }
}

#[test]
fn a_tag_outranks_a_lemma_of_another_gender() {
    let lexicon = Lexicon::morpheus(&["ἑστία_|ἑστία|N fem nom sg", "ἑστία|ἑστίον|N neut nom pl"]);
    let text = "1\tἑστία\tἑστίον\t_\tn-s---fn-\t_\t_\t_\t_\t_\n";
    let sentences = conllu::read(Source::new("typed", std::io::Cursor::new(text))).unwrap();
    let marked = lexicon.load().mark_sentence(&sentences[0], Dialect::Prose).to_string();
    assert!(marked.ends_with("α_"), "{marked}");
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
    let error = || Rules::load(folder.path(), &ProvedLengths::default()).err().unwrap().to_string();
    let table = folder.path().join("form-lemma.tsv");
    fs::write(&table, "form\tlemma\tcount\n").unwrap();
    assert!(error().ends_with("form-lemma.tsv:1: the header has no tab-separated column `postag`"));
    fs::remove_file(table).unwrap();
    assert!(error().contains("no form-lemma.tsv.xz or form-lemma.tsv"));
}
