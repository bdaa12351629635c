//! `arsis macronize`.

use unicode_normalization::UnicodeNormalization;

use crate::shell::{Shell, pipe};
use crate::texts::{ANABASIS, ILIAD, MEDEA, WRATH, unmarked, utf16};

/// Greek among things that must come through untouched.
fn medley() -> String {
    let decomposed: String = MEDEA.nfd().collect();
    let oxia = "χ\u{1F7D}ρα  κα\u{1F77} \t ψυχ\u{1F75}\u{37E}";
    format!("Book 1 — caf\u{65}\u{301} 🏺\r\n{ILIAD} \t\n\n{decomposed}{oxia}\r{ANABASIS}[θε]ὰ 5")
}

fn ascii(options: &str, text: &str) -> String {
    pipe(&format!("macronize --marks ascii {options}"), text).text()
}

#[test]
fn a_macron_goes_between_the_letter_and_its_accent() {
    assert_eq!(pipe("macronize", WRATH).text(), WRATH.replace('ὰ', "ᾱ\u{300}"));
}

#[test]
fn breves_are_written_on_request() {
    assert_eq!(pipe("macronize --breves", "φίλος χώρα").text(), "φῐ\u{301}λος χώρᾱ");
}

#[test]
fn ascii_marks_follow_the_diacritics() {
    assert_eq!(ascii("", WRATH), "μῆνι^ν ἄ^ειδε θεὰ_ Πηληϊ^ά^δεω Ἀ^χι^λῆος");
    assert_eq!(ascii("", "φι\u{301}λος"), "φι\u{301}^λος");
}

#[test]
fn circumflexes_subscripts_and_diphthongs_are_not_marked() {
    let text = "πᾶς μῦς ᾄδει καὶ αὐτοῦ χώρᾳ";
    assert_eq!(ascii("", text), text);
}

#[test]
fn removing_ascii_marks_gives_back_every_byte() {
    let marked = ascii("", &medley());
    assert!(marked.contains('_') && marked.contains('^'));
    assert_eq!(unmarked(&marked), medley());
}

#[test]
fn only_the_marked_letters_are_rewritten() {
    let mut expected = String::new();
    // Each letter with its combining marks and its ASCII mark.
    let decomposed: String = MEDEA.nfd().collect();
    let start = medley().find(&decomposed).unwrap();
    let mut offset = 0;
    let marked: Vec<char> = ascii("", &medley()).replace('^', "").chars().collect();
    for letter in marked.chunk_by(|_, next| matches!(next, '_' | '\u{300}'..='\u{36F}')) {
        if let [first, marks @ .., '_'] = letter {
            let mut parts: Vec<char> = first.to_string().nfd().collect();
            parts.insert(1, '\u{304}');
            let parts = parts.iter().chain(marks).copied();
            match (start..start + decomposed.len()).contains(&offset) {
                true => expected.extend(parts),
                false => expected.extend(parts.nfc()),
            }
        } else {
            expected.extend(letter);
        }
        offset += letter.iter().filter(|&&it| it != '_').map(|it| it.len_utf8()).sum::<usize>();
    }
    assert_eq!(pipe("macronize", medley()).text(), expected);
}

#[test]
fn a_second_run_changes_nothing() {
    for options in ["", "--breves", "--marks ascii", "--exact --marks ascii"] {
        let command = format!("macronize {options}");
        let once = pipe(&command, medley()).text();
        assert_ne!(once, medley());
        assert_eq!(pipe(&command, &once).text(), once, "{options}");
    }
}

#[test]
fn the_texts_own_marks_stay_and_bind_the_scansion() {
    assert_eq!(ascii("--metre prose", "ψῠχή νε\u{301}α^"), "ψῠχή νε\u{301}α^");
    assert_eq!(pipe("scan --format brackets --metre prose", "ψῠχή").text(), "{ψῠ}[χή]\n");
}

#[test]
fn the_encoding_and_line_ends_are_the_inputs() {
    let (text, marked) = ("χώρα\r\n\r\nφίλος\r", "χώρα_\r\n\r\nφί^λος\r");
    let encodings: [fn(&str) -> Vec<u8>; 3] = [
        |text| format!("\u{FEFF}{text}").into(),
        |text| utf16(text, u16::to_le_bytes),
        |text| utf16(text, u16::to_be_bytes),
    ];
    for encode in encodings {
        assert_eq!(pipe("macronize --marks ascii", encode(text)).bytes(), encode(marked));
    }
}

#[test]
fn beta_code_is_marked_in_beta_code() {
    assert_eq!(pipe("macronize --encoding beta", "XW/RA\r\n").text(), "XW/RA%26\r\n");
}

#[test]
fn several_files_make_one_text_in_the_first_ones_encoding() {
    let shell = Shell::with(&[("a.txt", "χώρα")]);
    shell.write("b.txt", utf16("φίλος\n", u16::to_le_bytes));
    assert_eq!(shell.run("macronize --marks ascii a.txt b.txt").text(), "χώρα_\nφί^λος\n");
}

#[test]
fn exact_marks_only_what_is_proved() {
    assert_eq!(ascii("--exact --metre prose", "κἀγὼ χώρα ψυχή θεὰ"), "κἀ_γὼ χώρα_ ψυχή θεὰ");
    assert_eq!(ascii("--metre prose", "ψυχή"), "ψυ_χή");
    assert!(ascii("--exact --metre hexameter", WRATH).contains("θεὰ_"));
}

#[test]
fn min_confidence_marks_the_vowels_that_jsonl_finds_so_probable() {
    // Without accents, many vowels are in doubt.
    let text: String =
        ANABASIS.nfd().filter(|sign| !('\u{300}'..'\u{370}').contains(sign)).collect();
    let records = pipe("scan --format jsonl --metre prose", &text).records();
    let syllables = records.iter().flat_map(|record| record["syllables"].as_array().unwrap());
    let odds: Vec<f64> = syllables.filter_map(|it| it["vowel"]["probability"].as_f64()).collect();
    let counts = [0.0, 0.90005, 0.99905].map(|least| {
        let marked = ascii(&format!("--metre prose --min-confidence {least}"), &text);
        let count = marked.matches(['_', '^']).count();
        assert_eq!(count, odds.iter().filter(|&&it| it >= least).count(), "{least}");
        count
    });
    assert!(counts[0] > counts[2], "{counts:?}");
}

#[test]
fn a_word_list_overrides_the_model() {
    for (list, expected) in [
        ("ψυ^χή", "Ψυ^χὴ ψυ^χή"),
        ("# ψυ_χή\r\nψῠχή, by my own theory\r\n", "Ψυ^χὴ ψυ^χή"),
        ("ψυχή\tψυ^χή\n", "Ψυ^χὴ ψυ^χή"),
        ("ψυ^χη", "Ψυ^χὴ ψυ^χή"),
        ("ψυ^χῆς", "Ψυ_χὴ ψυ_χή"),
    ] {
        let shell = Shell::with(&[("words.txt", list)]);
        let run = shell.pipe("macronize --marks ascii --words words.txt", "Ψυχὴ ψυχή");
        assert_eq!(run.text(), expected, "{list}");
    }
}

#[test]
fn a_word_list_counts_as_proof_but_yields_to_the_texts_own_mark() {
    let shell = Shell::with(&[("words.txt", "ψυ^χή")]);
    let run = shell.pipe("macronize --exact --marks ascii --words words.txt", "ψυχή ψυ_χή");
    assert_eq!(run.text(), "ψυ^χή ψυ_χή");
    let record = &shell.pipe("scan --format jsonl --words words.txt", "ψυχή ψυ_χή").records()[0];
    assert_eq!(record["pattern"], "LHHH");
    assert_eq!(record["syllables"][0]["vowel"]["basis"], "user");
}

#[test]
fn a_word_list_knows_a_word_that_is_divided_between_lines() {
    let shell = Shell::with(&[("words.txt", "ψυ^χά_ριον μα_ λι_ς")]);
    let marked =
        |text| shell.pipe("macronize --exact --marks ascii --words words.txt", text).text();
    assert_eq!(marked("τὸ ψυ-\nχάριον\n"), "τὸ ψυ^-\nχά_ριον\n");
    assert_eq!(marked("ὁ μα-\nκρὸς πό-\nλις\n"), "ὁ μα-\nκρὸς πό-\nλις\n");
}

/// What a list proves of a text.
fn by_list(list: &str, text: &str) -> String {
    let shell = Shell::with(&[("words.txt", list)]);
    shell.pipe("macronize --metre prose --exact --marks ascii --words words.txt", text).text()
}

#[test]
fn a_stem_holds_for_every_word_that_begins_so_and_yields_to_a_longer_entry() {
    assert_eq!(by_list("ὑ^βρι_ζ*", "ὑβρίζω, Ὕβριζε, ὕβρεως"), "ὑ^βρί_ζω, Ὕ^βρι_ζε, ὕβρεως");
    let list = "κρι_* κρι^τ*\nκρί^σεως";
    assert_eq!(by_list(list, "κρίνω κριτής κρίσεως"), "κρί_νω κρι^τής κρί^σεως");
}

#[test]
fn a_phrase_holds_only_where_its_words_stand_together() {
    let text = "ἡ μικρά, τὰ μικρά, ἣ, μικρά. ἂν δὲ μή, οὐκ ἄν";
    let marked = by_list("ἡ μικρὰ_\nἂ_ν δὲ", text);
    assert_eq!(marked, "ἡ μικρά_, τὰ μικρά, ἣ, μικρά. ἂ_ν δὲ μή, οὐκ ἄν");
    assert_eq!(by_list("μικρά^\nἡ μικρὰ_", "ἡ μικρά, τὰ μικρά"), "ἡ μικρά_, τὰ μικρά^");
}

#[test]
fn running_text_may_give_a_form_both_lengths() {
    let list = "ἡ μι_κρὰ_ κώμη καὶ τὰ μι_κρὰ^ δένδρα";
    let marked = by_list(list, "τὰ μικρά, μικρὰ κώμη, οὐ μικρά");
    assert_eq!(marked, "τὰ μι_κρά^, μι_κρὰ_ κώμη, οὐ μι_κρά");
}

#[test]
fn a_review_can_be_corrected_and_given_back() {
    let text = "ἡ μικρὰ κώμη.\nψυχὴ τοῦ θεοῦ, ἡ ψυχή, τὰ μικρὰ ζῷα καὶ ἡ Ψυχή.\n";
    let table = Shell::with(&[]).pipe("macronize --metre prose --review=1", text).text();
    let rows: Vec<Vec<&str>> = table.lines().map(|row| row.split('\t').collect()).collect();
    assert_eq!(rows[0], ["# entry", "count", "probability", "context"]);
    assert_eq!([rows[1][0], rows[1][1], rows[1][3]], ["ψυ_χὴ", "3", "# ψυχὴ τοῦ θεοῦ, ἡ ψυχή"]);
    assert_eq!([rows[2][0], rows[3][0]], ["ἡ μι_κρὰ_", "τὰ μι_κρὰ^"]);

    let corrected = table.replace("ψυ_", "ψυ^");
    assert_eq!(by_list(&corrected, "ἡ μικρὰ ψυχή"), "ἡ μι_κρὰ_ ψυ^χή");
    let shell = Shell::with(&[("words.txt", &corrected)]);
    let again = shell.pipe("macronize --metre prose --review=1 --words words.txt", text).text();
    assert_eq!(again.lines().count(), 1, "{again}");
}

#[test]
fn a_review_of_beta_code_is_in_unicode() {
    let run =
        Shell::with(&[]).pipe("macronize --encoding beta --review=1", "TH=S *YUXH=S LO/GOS\n");
    assert!(run.text().contains("\nΨυ_χῆς\t1\t"), "{}", run.text());
}

#[test]
fn a_faulty_word_list_is_refused() {
    for (list, message) in [
        ("ψυ^χή\nΨυ_χὴ\n", "words.txt:2: Ψυ_χὴ contradicts an earlier entry"),
        ("ψυχή long\n", "words.txt: no word has a length mark"),
    ] {
        let shell = Shell::with(&[("words.txt", list)]);
        shell.pipe("macronize --words words.txt", WRATH).assert_bad_input(message);
    }
}
