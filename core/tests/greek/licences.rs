//! The example of each licence, in its verse.

use arsis_core::{Licence, Weight};

use crate::read;

/// Checks the syllable whose vowel begins just after `before`.
fn assert_takes(licence: Licence, weight: Weight, before: &str, rest: &str) {
    let verse = format!("{before}{rest}");
    let found = read("hexameter", verse.as_str());
    let syllable = found.syllables.iter().find(|one| one.nucleus.start == before.len()).unwrap();
    assert!(syllable.position.is_some(), "{verse} does not scan");
    assert_eq!(syllable.weight, weight, "{verse}");
    assert!(syllable.licences.contains(licence), "{verse}: {:?}", syllable.licences);
}

macro_rules! licences {
    ($($name:ident: $licence:ident $weight:ident $before:literal $rest:literal;)*) => {$(
        #[test]
        fn $name() {
            assert_takes(Licence::$licence, Weight::$weight, $before, $rest);
        }
    )*};
}

licences! {
    stop_liquid_split: StopLiquidSplit Heavy "μνῆσαι π" "ατρὸς σοῖο, θεοῖς ἐπιείκελ’ Ἀχιλλεῦ";
    stop_liquid_joined:
        StopLiquidJoined Light "ἂψ δ’ ἑτέρωσ’ " "ἐκλίθη· τὸ δ’ ἐπὶ χθονὸς ἐξέχυθ’ ὕδωρ";
    correption: Correption Light "ἄνδρα μ" "οι ἔννεπε, μοῦσα, πολύτροπον, ὃς μάλα πολλὰ";
    correption_inside_a_word: Correption Light "τοῖος ἐὼν " "οἷος οὔ τις Ἀχαιῶν χαλκοχιτώνων";
    synizesis: Synizesis Heavy "μῆνιν ἄειδε θεὰ Πηληϊάδ" "εω Ἀχιλῆος";
    hiatus: Hiatus Heavy "μῆνιν ἄειδε θεὰ Πηληϊάδ" "εω Ἀχιλῆος";
    digamma_makes_position: Digamma Heavy "ὣς ἔφατ’, " "ἔδεισεν δ’ ὃ γέρων καὶ ἐπείθετο μύθῳ";
    digamma_bars_hiatus: Digamma Light "Ἀτρεΐδης τ" "ε ἄναξ ἀνδρῶν καὶ δῖος Ἀχιλλεύς";
    before_a_liquid: BeforeLiquid Heavy "ἦσθαι ἐν" "ὶ μεγάροισι φίλον τετιημένον ἦτορ";
    lengthening: Lengthening Heavy "ἀλλὰ τά γ’ ἄσπαρτ" "α καὶ ἀνήροτα πάντα φύονται";
    short_before_a_name:
        ShortBeforeName Light "οἵ τ" "ε Ζάκυνθον ἔχον ἠδ’ οἳ Σάμον ἀμφενέμοντο";
    consonantal_iota: Consonantal Heavy "Κύπρον Φοινίκην τε καὶ Αἰγυπτ" "ίους ἐπαληθείς";
    unwritten_elision: Elision Light "πολλὰ δ" "ὲ ὅ γ’ ἐν πόντῳ πάθεν ἄλγεα ὃν κατὰ θυμόν";
    adscript_divided: Diaeresis Heavy "ἀντιθέῳ Ὀδυσ" "ῆι πάρος ἣν γαῖαν ἱκέσθαι";
    diaeresis_left_out: Diaeresis Light "ἀλλά μοι ἀμφ’ Ὀδυσῆϊ δ" "αίφρονι δαίεται ἦτορ";
    irregular_length: IrregularLength Heavy "" "Ἄρες Ἄρες βροτολοιγὲ μιαιφόνε τειχεσιπλῆτα";
}
