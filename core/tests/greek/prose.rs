//! The macrons that the released model gives prose, by the kinds of word that are hard.

use arsis_core::{Layout, Marking, Model, Scanner, Scratch};

/// Checks that each sentence gets exactly the macrons that `_` stands for in it.
#[track_caller]
fn check(sentences: &[&str]) {
    let scanner = crate::scanner("prose").with_layout(Layout::Lines);
    let found: Vec<String> =
        sentences.iter().map(|it| macrons(scanner, &it.replace('_', ""))).collect();
    assert_eq!(found, sentences);
}

fn macrons(scanner: Scanner, text: &str) -> String {
    let (mut marked, mut scratch) = (text.to_owned(), Scratch::new());
    let vowels: Vec<_> = scanner.scan(text, &mut scratch).filter_map(|it| it.vowel).collect();
    for vowel in
        vowels.iter().rev().filter(|it| Marking::default().edit(&text.into(), it).is_some())
    {
        marked.insert(vowel.span.end, '_');
    }
    marked
}

#[test]
fn a_first_declension_noun_has_the_alpha_of_its_class() {
    check(&[
        "ἡ δὲ δόξα τοῦ πατρὸς μεγάλη ἦν, καὶ τὴν δόξαν αὐτοῦ εἴδομεν.",
        "ἡ ῥίζα τοῦ δένδρου καὶ ἡ τόλμα τῶν νέων.",
        "ἡ θύρα_ τῆς οἰκία_ς πρὸς τὴν ἀγορὰ_ν βλέπει.",
        "οὔτε ἔχθρα_ ἐμοὶ οὐδεμία ἦν, οὔτε μηδεμίαν ἐλπίδα ἔχετε.",
    ]);
}

#[test]
fn a_rare_homograph_lends_no_macron_to_a_common_word() {
    check(&["ἐὰ_ν δύνωνται, ἥξουσιν.", "ὁ ἄναξ ἥκει.", "οὐδὲν ἄνευ πόνου γίγνεται."]);
}

#[test]
fn an_adjective_agrees_with_its_article_or_noun() {
    check(&[
        "ἡ μι_κρὰ_ κώμη καὶ τὰ μι_κρὰ παιδία.",
        "ἡ οἰκία_ μι_κρά_ ἐστιν.",
        "τὰ ἐναντία λέγει· ἡ ἐναντία_ γνώμη.",
        "ἡ δὲ ἀρχαία_ πόλις, τὰ δὲ ἀρχαῖα τείχη.",
        "γυνὴ πονηρὰ_ πονηρὰ ἔργα ποιεῖ.",
    ]);
}

#[test]
fn a_predicate_agrees_with_a_subject_some_words_off() {
    check(&[
        "ἡ πόλις ἐχθρὰ_ καὶ πονηρά_ ἐστιν.",
        "ἡ δὲ ὁδὸς οὐ μακρά_ ἐστιν.",
        "τὰ δὲ τείχη οὐ μακρά ἐστιν.",
    ]);
}

#[test]
fn the_conjunction_that_is_spelt_like_the_particle_is_long() {
    check(&[
        "ἂ_ν δὲ μὴ πείθησθε, οὐκ ἂν δυναίμην λέγειν.",
        "ἥξω, ἂ_ν θεὸς θέλῃ.",
        "ὃς ἂν τοῦτο ποιήσῃ, δίκην δώσει.",
        "ἡδέως ἂν ἀκούσαιμι.",
    ]);
}

#[test]
fn an_augment_lengthens_iota_and_upsilon() {
    check(&[
        "ἀφί_κετο εἰς τὴν πόλιν καὶ ἀφί_κοντο οἱ ἄλλοι, ἀφικόμενοι δὲ ἔμενον.",
        "ἱκετεύω ὑ_μᾶς καὶ ἱ_κέτευσα τότε.",
        "οἱ δὲ ὕ_βριζον, καὶ ἔτι ὑβρίζουσιν.",
    ]);
}

#[test]
fn the_attic_comparative_has_a_long_iota() {
    check(&["οὗτος βελτί_ων καὶ καλλί_ων ἐστίν, ἐκεῖνος δὲ κακί_ων."]);
}

#[test]
fn a_stem_keeps_its_length_before_a_cluster() {
    check(&[
        "ὁ δὲ ἐκήρυ_ξε τὸ κήρυ_γμα.",
        "ἐλά_ττων ἡ ἀ_ργία_, καὶ ταῦτα πρα_κτέον.",
        "οὐ κύ_πτω νῦν, οὐδὲ τότε ἔκυ_ψα.",
    ]);
}

#[test]
fn ionic_has_its_own_words() {
    check(&[
        "ἀπέπλεον ἐπὶ τὰ_ς νέας οἱ βάρβαροι.",
        "ἐσβαλομένους δὲ ἐς τὴν νέα οἴχεσθαι ἀποπλέοντας ἐπ’ Αἰγύπτου.",
    ]);
}

#[test]
fn the_small_model_reads_the_clause_too() {
    let model = Model::from_bytes(include_bytes!("../../models/greek-small.arsis")).unwrap();
    let scanner = Scanner::new(model).with_metre(arsis_core::Choice::named("prose").unwrap());
    assert_eq!(
        macrons(scanner, "ἡ μὲν μικρὰ κώμη, τὰ δὲ μικρὰ ζῷα."),
        "ἡ μὲν μι_κρὰ_ κώμη, τὰ δὲ μι_κρὰ ζῷα."
    );
}

#[test]
fn the_upsilon_of_a_crasis_in_omega_is_half_a_diphthong() {
    for word in ["τὠυτό", "τωὐτό", "ὡυτός"] {
        let syllables: Vec<_> = crate::scanner("prose").scan(word, &mut Scratch::new()).collect();
        assert!(syllables.len() == 2 && syllables[0].vowel.is_none(), "{word}");
    }
}
