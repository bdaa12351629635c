//! Beta Code gives the letters and scansions that Unicode gives.

use arsis_core::beta::decode;
use arsis_core::letters::{Marks, Sound, letters};
use arsis_core::{Division, Length, Marking, Notation, Text, Verse, Weight, scan, syllabify};
use arsis_core::{Layout, Model, Scanner, Scratch};
use quickcheck::{Gen, QuickCheck};
use unicode_normalization::UnicodeNormalization;

fn beta(text: &str) -> Text<'_> {
    Text::Beta(text.as_bytes())
}

fn spelled<'a>(verse: impl Into<Verse<'a>>) -> Vec<(Sound, Marks)> {
    letters(verse).map(|letter| (letter.sound, letter.marks)).collect()
}

fn pattern<'a>(verse: impl Into<Verse<'a>>) -> String {
    scan(verse).map(|syllable| Weight::letter(syllable.weight)).collect()
}

#[test]
fn codes_decode_to_their_characters() {
    for (code, greek) in [
        ("ABGDEVZHQIKLMNCOPRSTUFXYW", "αβγδεϝζηθικλμνξοπρστυφχψω"),
        ("*A*B*V*R*S*W", "ΑΒϜΡΣΩ"),
        ("*)/ANDRA *(RO/DOS *(/A|DHS", "Ἄνδρα Ῥόδος ᾍδης"),
        ("tw=| proi+/ayen", "τῷ προΐαψεν"),
        ("OS1 S2A S3 *S3 PA=S' PROS- EI)S[I/]", "οσ ςα ϲ Ϲ πᾶσ’ προσ- εἰσ[ί]"),
        ("TI/; NAI/: A_B", "τί; ναί· α—β"),
        ("A%26 I%27 %PAR% %1%4 %40%41%43", "ᾱ ῐ †παρ† ?! ⏑¯×"),
        ("[1A]1 [2B]2 [3G]3 [4D]4", "(α) ⟨β⟩ {γ} ⟦δ⟧"),
        ("@$10A<1B>1 &3fr. 2$ G%26`5", " αβ fr. 2 γ\u{304}5"),
    ] {
        let decoded: String = decode(code.as_bytes()).map(|(sign, _)| sign).nfc().collect();
        assert_eq!(decoded, greek.nfc().collect::<String>(), "{code}");
    }
}

#[test]
fn case_and_the_order_of_marks_make_no_difference() {
    for code in ["*)=W|", "*=)w|", "*w)=|", "*|)=W", "*)W|="] {
        assert_eq!(spelled(beta(code)), spelled("ᾮ"), "{code}");
    }
    for code in ["A)/%26", "a%26/)", "a/%26)"] {
        assert_eq!(spelled(beta(code)), spelled("α\u{304}\u{313}\u{301}"), "{code}");
    }
}

#[test]
fn what_is_not_the_verse_is_passed_over() {
    let plain = spelled("μῆνιν ἄειδε θεά");
    for code in [
        &b"\xEF\x80\xB0\xFF\x90MH=NIN A)/EIDE QEA/\xFE\0\0"[..],
        b"@@{*XO.} MH=$3NIN$ <A)/EIDE>^8QEA/ @1",
        b"&Il. 1.1$ MH=?NI[N A)/]EIDE {2SXO/LION}2 QEA/",
        b"&Latin ends with its line\x80MH=NIN A)/EIDE QEA/",
    ] {
        assert_eq!(spelled(Text::Beta(code)), plain, "{}", code.escape_ascii());
    }
}

#[test]
fn lost_letters_are_a_lacuna() {
    for code in ["MH=NIN !!!! QEA/", "MH=NIN [ ] QEA/", "MH=NIN %41%40%40 QEA/"] {
        assert_eq!(spelled(beta(code)), spelled("μῆνιν … θεά"), "{code}");
    }
}

#[test]
fn offsets_count_the_bytes_of_the_code() {
    let code = "*)/ARTEMIS *(EKA/TH|";
    let syllables: Vec<_> = syllabify(beta(code), Division::ByWord).map(|at| &code[at]).collect();
    assert_eq!(syllables, ["*)/AR", "TE", "MIS ", "*(E", "KA/", "TH|"]);
}

#[test]
fn a_long_text_keeps_its_fonts_from_window_to_window() {
    let code = "*)ATREI/+DHS TE &see ... [] also$ A)/NAC A)NDRW=N ".repeat(40);
    assert_eq!(
        spelled(beta(&code)),
        spelled("Ἀτρεΐδης τε see also ἄναξ ἀνδρῶν ".repeat(40).as_str())
    );
}

#[test]
fn a_hyphen_joins_two_lines() {
    let lines = [beta("DI=ON PO/RTIN U(PER- @1"), beta("PO/NTION")].map(Verse::new);
    let nothing = Verse::from("");
    assert!(pattern(lines[0].between(&nothing, &lines[1])).ends_with('H'));
    let joined = spelled(lines[1].between(&lines[0], &nothing));
    assert!(!joined[0].1.contains(Marks::WORD_START));
}

#[test]
fn marks_are_written_as_escapes_and_read_back() {
    let code = "MH=NIN A)/EIDE QEA\\5 *PHLHI+A/DEW *)AXILH=OS";
    let (verse, mut marked) = (Verse::new(beta(code)), code.to_owned());
    let marking = Marking { notation: Notation::MacronsAndBreves, ..Marking::default() };
    let edits: Vec<_> = scan(verse).filter_map(|it| marking.edit(&verse, &it.vowel?)).collect();
    for edit in edits.iter().rev() {
        marked.replace_range(edit.span.clone(), &edit.text);
    }
    assert_eq!(marked, "MH=NI%27N A)/%27EIDE QEA\\%26`5 *PHLHI+%27A/%27DEW *)A%27XI%27LH=OS");
    let long = letters(beta(&marked)).filter(|it| it.marked_length() == Some(Length::Long));
    assert_eq!(long.count(), 1);
    assert_eq!(pattern(beta(&marked)), "HLLHLLHHHLLHLLHH");
}

#[test]
fn any_bytes_give_syllables_that_tile_them() {
    fn tiles(seeds: Vec<u8>) -> bool {
        let codes = b"AEIOUKSTN *)(/=|%26$&{}[].!-\x80\0";
        let bytes: Vec<u8> = seeds.iter().map(|&it| codes[usize::from(it) % codes.len()]).collect();
        [seeds, bytes].iter().all(|bytes| {
            let scanner = Scanner::new(Model::embedded()).with_layout(Layout::Lines);
            let end = scanner
                .scan(Text::Beta(bytes), &mut Scratch::new())
                .try_fold(0, |end, it| (it.span.start == end).then_some(it.span.end));
            end.is_some_and(|end| end <= bytes.len())
        })
    }
    QuickCheck::new()
        .rng(Gen::from_size_and_seed(600, 1))
        .tests(2000)
        .quickcheck(tiles as fn(_) -> _);
}
