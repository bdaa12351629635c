//! Runs, neighbours, constraints, lacunae and long text.

use arsis_core::passage::{Contents, Scanned};
use arsis_core::{
    Basis, Constraint, Demand, Length, Licence, Scratch, Status, Text, Verse, Weight,
};

use crate::{WRATH, read, scanner};

#[test]
fn offsets_count_the_units_of_the_input() {
    let text = "𐀀 μῆνιν ἄειδε";
    let units: Vec<u16> = text.encode_utf16().collect();
    let narrow = read("prose", text).syllables.into_iter().map(|one| text[one.span].to_owned());
    let wide = read("prose", units.as_slice()).syllables;
    let wide = wide.into_iter().map(|one| String::from_utf16(&units[one.span]).unwrap());
    assert_eq!(narrow.collect::<Vec<_>>(), wide.collect::<Vec<_>>());
}

#[test]
fn a_verse_may_be_cut_into_runs_anywhere() {
    for (cut, _) in WRATH.char_indices() {
        let runs = [Text::from(&WRATH[..cut]), Text::from(""), Text::from(&WRATH[cut..])];
        assert_eq!(read("auto", Verse::from_runs(&runs)), read("auto", WRATH), "{cut}");
    }
}

#[test]
fn a_word_runs_on_past_a_hyphen() {
    let last_weight = |verse| read("prose", verse).syllables.pop().unwrap().weight;
    assert_eq!(last_weight(Verse::from("τὸν ὑπε-").followed_by("ρόπτην")), Weight::Light);
    assert_eq!(last_weight(Verse::from("τὸν ὑπε-").followed_by("ρβαίνων")), Weight::Heavy);
    let ending = read("prose", Verse::from("σα").preceded_by("μοῦ-")).syllables.remove(0);
    assert_eq!(ending.vowel.unwrap().basis, Basis::Accent);
}

#[test]
fn constraints_bind_lengths_weights_and_licences() {
    let first = |text: &str, demand| {
        let constraints = [Constraint { at: "π".len(), demand }];
        read("lyric", Verse::from(text).constrained(&constraints)).syllables.remove(0)
    };
    for length in [Length::Short, Length::Long] {
        let vowel = first("παρὰ θεῶν", Demand::Length(length)).vowel.unwrap();
        assert_eq!((vowel.length, vowel.basis), (length, Basis::User));
    }
    for weight in [Weight::Light, Weight::Heavy] {
        assert_eq!(first("πέτρας ἔπι", Demand::Weight(weight)).weight, weight);
    }
    let has_synizesis = |demand| first("θεῶν δόμοι", demand).licences.contains(Licence::Synizesis);
    assert!(has_synizesis(Demand::Licence(Licence::Synizesis)));
    assert!(!has_synizesis(Demand::NoLicence(Licence::Synizesis)));
    // No reading makes this syllable light.
    assert_eq!(first("πόντος", Demand::Weight(Weight::Light)).weight, Weight::Heavy);
}

#[test]
fn a_lacuna_is_a_gap_and_not_a_join() {
    for gap in [
        "…",
        "[....]",
        "[ ]",
        " ¯ ˘ ¯ ",
        "...",
        "..",
        "[c. 10]",
        "[ ±7 ]",
        " \u{323} \u{323}",
        " - - - ",
        " ∪ – ∪∪ ",
    ] {
        let text = format!("λόγο{gap}ι");
        assert_eq!(read("prose", text.as_str()).syllables.len(), 3, "{text}");
    }
    let found = read("hexameter", "μῆνιν ἄειδε θεὰ … Ἀχιλῆος");
    assert_eq!(found.syllables.last().unwrap().position.unwrap().element, 11);
}

#[test]
fn a_broken_edge_is_a_lacuna_and_a_deleted_passage_is_not() {
    for verse in ["]τροπον, ὃς μάλα πολλὰ", "ἄνδρα μοι ἔννεπε, μοῦσα, πολύτρ["]
    {
        assert_eq!(read("auto", verse).status, Status::Lacunose, "{verse}");
    }
    for verse in [format!("[{WRATH}"), format!("{WRATH}]"), format!("> {WRATH} [5]")] {
        assert_eq!(read("auto", verse.as_str()).status, Status::Scans, "{verse}");
    }
}

#[test]
fn a_long_paragraph_reads_as_its_sentences_do() {
    let sentence = "Δαρείου καὶ Παρυσάτιδος γίγνονται παῖδες δύο, πρεσβύτερος μὲν Ἀρταξέρξης. ";
    let weights = |text: &str| -> Vec<Weight> {
        read("prose", text).syllables.iter().map(|syllable| syllable.weight).collect()
    };
    assert_eq!(weights(&sentence.repeat(200)), weights(sentence).repeat(200));
}

#[test]
fn a_word_of_any_length_is_read() {
    let found = read("prose", "λοπαδοτεμαχοσελαχο".repeat(100).as_str());
    assert_eq!(found.syllables.len(), 900);
}

#[test]
fn a_verse_that_has_lost_every_vowel_is_still_a_verse() {
    for verse in ["…", "[. . . . .]", "]γ[ … ]λ[", "¯ ˘ ¯"] {
        let found = read("auto", verse);
        assert_eq!((found.status, found.confidence), (Status::Lacunose, None), "{verse}");
    }
    assert_eq!(read("auto", "desunt … versus").status, Status::NotGreek);
}

#[test]
fn an_open_anceps_is_all_that_a_settled_verse_leaves_in_doubt() {
    let (verse, mut seen) = (["πατρὸς λόγοισι τοῖσδε πείθεσθαι θέλω"], 0);
    let mut check = |scanned: &Scanned| {
        let (next, confidence) = (scanned.alternative().unwrap(), scanned.confidence().unwrap());
        let best = scanned.pattern().heavy();
        assert_eq!(best ^ next.pattern.heavy(), 1);
        assert!(
            (confidence + next.probability - 1.0).abs() < 0.03 && confidence > next.probability
        );
        assert!((scanned.chances(0).unwrap()[best as usize & 1] - confidence).abs() < 0.03);
        assert_eq!(scanned.chances(1), Some([0.0, 1.0]));
        seen += 1;
    };
    let mut scratch = Scratch::new();
    scanner("tragic-trimeter").scan_passage(
        &verse.as_slice(),
        0..1,
        Contents::Everything,
        scratch.memory(),
        &mut check,
    );
    assert_eq!(seen, 1);
}

#[test]
fn a_scansion_of_any_length_can_be_read_again() {
    for count in [1, 40] {
        let text = "ἡ δὲ χώρα πᾶσα καλὴ ἦν. ".repeat(count);
        let mut scansion = arsis_core::scan(text.as_str());
        let all: Vec<_> = scansion.syllables().collect();
        assert_eq!(all.len(), 9 * count);
        assert!(scansion.by_ref().take(8 * count).eq(all[..8 * count].iter().cloned()));
        assert!(scansion.syllables().eq(all.iter().cloned()));
        assert!(scansion.eq(all[8 * count..].iter().cloned()));
    }
}
