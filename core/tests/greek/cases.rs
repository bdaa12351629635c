//! Lines that break other tools. Each stands alone, with its metre given and not.

use crate::read;

fn assert_scans(metre: &str, line: &str, pattern: &str) {
    for choice in ["auto", metre] {
        let found = read(choice, line);
        assert_eq!((found.metre.as_str(), found.pattern().as_str()), (metre, pattern), "{choice}");
    }
}

macro_rules! cases {
    ($($name:ident: $metre:literal $line:literal $pattern:literal;)*) => {$(
        #[test]
        fn $name() {
            assert_scans($metre, $line, $pattern);
        }
    )*};
}

cases! {
    synizesis: "hexameter" "μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος" "HLLHLLHHHLLHLLHx";
    lengths_decide: "hexameter" "πολλὰς δ’ ἰφθίμους ψυχὰς Ἄϊδι προΐαψεν" "HHHHHHHLLHLLHx";
    princeps: "hexameter" "στέμματ’ ἔχων ἐν χερσὶν ἑκηβόλου Ἀπόλλωνος" "HLLHHHLLHLLHHHx";
    synizesis_then_correption:
        "hexameter" "χρυσέῳ ἀνὰ σκήπτρῳ, καὶ λίσσετο πάντας Ἀχαιούς," "HLLHHHHHLLHLLHx";
    lost_digamma:
        "hexameter" "ὣς ἔφατ’, ἔδεισεν δ’ ὃ γέρων καὶ ἐπείθετο μύθῳ·" "HLLHHHLLHLLHLLHx";
    zeta_before_a_name:
        "hexameter" "οἵ τε Ζάκυνθον ἔχον ἠδ’ οἳ Σάμον ἀμφενέμοντο," "HLLHLLHHHLLHLLHx";
    consonantal_iota: "hexameter" "Κύπρον Φοινίκην τε καὶ Αἰγυπτίους ἐπαληθείς," "HHHHHLLHHHLLHx";
    stop_liquid_light_in_epic:
        "hexameter" "ἂψ δ’ ἑτέρωσ’ ἐκλίθη· τὸ δ’ ἐπὶ χθονὸς ἐξέχυθ’ ὕδωρ." "HLLHLLHLLHLLHLLHx";
    resolution: "trimeter" "Σκύθην ἐς οἷμον, ἄβατον εἰς ἐρημίαν." "LHLHLLLLHLHLx";
    synizesis_in_a_pentameter:
        "pentameter" "κόσμον ἐπέων ᾠδὴν ἀντ᾽ ἀγορῆς θέμενος." "HLLHHHHLLHLLx";
    anceps_heavy_by_its_vowel: "trimeter" "ἀνδρῶν ἀρίστων, οἳ τὸ πάγχρυσον δέρας" "HHLHHHLHHHLx";
}

const FEAR: &str = "ὣς ἔφατ’, ἔδεισεν δ’ ὃ γέρων καὶ ἐπείθετο μύθῳ·";

macro_rules! spellings {
    ($($name:ident: $($old:literal => $new:literal),*;)*) => {$(
        #[test]
        fn $name() {
            let line = FEAR$(.replace($old, $new))*;
            assert_ne!(line, FEAR);
            assert_scans("hexameter", &line, "HLLHHHLLHLLHLLHx");
        }
    )*};
}

spellings! {
    ascii_apostrophe: "’" => "'";
    modifier_apostrophe: "’" => "\u{2BC}";
    koronis_as_apostrophe: "’" => "\u{1FBD}";
    psili_as_apostrophe: "’" => "\u{1FBF}";
    combining_psili_as_apostrophe: "’" => "\u{313}";
    decomposed: "ὣ" => "ω\u{314}\u{300}", "ἔ" => "ε\u{313}\u{301}", "ὃ" => "ο\u{314}\u{300}",
        "έ" => "ε\u{301}", "ὶ" => "ι\u{300}", "ἐ" => "ε\u{313}", "ί" => "ι\u{301}",
        "ύ" => "υ\u{301}", "ῳ" => "ω\u{345}";
    oxia_for_tonos: "έ" => "\u{1F73}", "ί" => "\u{1F77}", "ύ" => "\u{1F7B}";
    iota_adscript: "ῳ" => "ωι";
    lunate_sigma: "ς" => "ϲ", "σ" => "ϲ";
    line_number_and_editorial_signs: "ὣς" => "33 ὣς", "δει" => "δ[ει]", "γέ" => "γέ\u{323}",
        "καὶ" => "⟨καὶ⟩", "ἐπείθετο" => "†ἐπείθετο†";
    own_length_marks: "φα" => "φᾰ", "ύ" => "ῡ\u{301}";
}
