//! What a reading app asks of a page.

use arsis_core::{
    Basis, Corrections, Detail, Length, Marking, Model, Notation, Page, PageEdit, Scanner,
    Scansion, Scratch, Text, Word, WordList, marked_offset, original_offset,
};

const SCENE: &str = "ΑΝΤΙΓΟΝΗ

ΚΡΕΩΝ. σὲ δή, σὲ τὴν νεύουσαν ἐς πέδον κάρα,\r
φὴς ἢ καταρνεῖ μὴ δεδρακέναι τάδε;
ΑΝΤ. καὶ φημὶ δρᾶσαι κοὐκ ἀπαρνοῦμαι τὸ μή.  443
ΚΡ. σὺ μὲν κομίζοις ἂν σεαυτὸν ᾗ θέλεις
ἔξω βαρείας αἰτίας ἐλεύθερον·
ΑΝΤ. ᾔδη· τί δ’ οὐκ ἔμελλον;
ΚΡ. ἐμφανῆ γὰρ ἦν.
";
const PROSE: &str = "Δαρείου καὶ Παρυσάτιδος γίγνονται παῖδες δύο, πρεσβύτερος μὲν Ἀρταξέρξης, νεώτερος \
δὲ Κῦρος· ἐπεὶ δὲ ἠσθένει Δαρεῖος καὶ ὑπώπτευε τελευτὴν τοῦ βίου, ἐβούλετο τὼ παῖδε ἀμφοτέρω παρεῖναι. \
ὁ μὲν οὖν πρεσβύτερος παρὼν ἐτύγχανε· Κῦρον δὲ μεταπέμπεται ἀπὸ τῆς ἀρχῆς ἧς αὐτὸν σατράπην ἐποίησε, καὶ \
στρατηγὸν δὲ αὐτὸν ἀπέδειξε πάντων ὅσοι ἐς Καστωλοῦ πεδίον ἁθροίζονται. ";

fn scanner<'a>() -> Scanner<'a> {
    Scanner::new(Model::embedded()).with_detail(Detail::Certainty)
}

fn words<'a>(scanner: &Scanner<'a>, page: &Page) -> Vec<Word<'a>> {
    let mut words = Vec::new();
    scanner.for_each_word(page, Scratch::new().memory(), &mut |word| words.push(word.clone()));
    words
}

fn tap<'a>(scanner: &Scanner<'a>, text: &str, word: &str) -> Option<Word<'a>> {
    scanner.word_at(&Page::new(text), text.find(word).unwrap(), Scratch::new().memory())
}

fn edits(page: &Page, notation: Notation) -> Vec<PageEdit> {
    let (marking, mut edits) = (Marking { notation, ..Marking::default() }, Vec::new());
    scanner().edit_page(page, marking, Scratch::new().memory(), &mut |edit| edits.push(edit));
    edits
}

fn marked(page: &Page, edits: &[PageEdit]) -> Vec<Vec<u8>> {
    let mut runs = Vec::new();
    assert!(page.apply(edits, &mut |run, piece| {
        runs.resize(run + 1, Vec::new());
        match piece {
            Text::Utf8(text) => runs[run].extend(text.bytes()),
            Text::Utf16(units) => runs[run].extend(String::from_utf16_lossy(units).bytes()),
            Text::Beta(bytes) | Text::Lenient(bytes) => runs[run].extend(bytes),
            _ => unreachable!(),
        }
    }));
    runs
}

/// The text, cut at random places.
fn cut<'a>(mut text: &'a str, random: &mut fastrand::Rng) -> Vec<Text<'a>> {
    let mut runs = Vec::new();
    while !text.is_empty() {
        let run;
        (run, text) = text.split_at(text.floor_char_boundary(random.usize(..40)));
        runs.push(Text::Utf8(run));
    }
    runs
}

fn divided(text: &str, word: &Word) -> String {
    Vec::from_iter(word.syllables().map(|it| format!("{}{}", &text[it.span], it.weight.letter())))
        .concat()
}

#[test]
fn a_word_has_the_syllables_of_its_verse() {
    let verse = "οὐλομένην, ἣ μυρί’ Ἀχαιοῖς ἄλγε’ ἔθηκε,\nπολλὰς δ’ ἰφθίμους ψυχὰς Ἄϊδι προΐαψεν";
    let found = |word| tap(&scanner(), verse, word).unwrap();
    assert_eq!(divided(verse, &found("μους")), "ἰφHθίHμουςH");
    assert_eq!(divided(verse, &found("Ἄϊδι")), "ἌLϊLδιH");
    assert_eq!((found("δ’").syllables().len(), found("δ’").is_elided), (0, true));
    let vowel = found("μυρί").syllables().next().unwrap().vowel.unwrap();
    assert_eq!((&verse[vowel.span], vowel.length, vowel.basis), ("υ", Length::Long, Basis::Metre));
    assert!(vowel.probability.unwrap() > 0.99);
    assert_eq!(found("μυρί").kind.name(), "hexameter");
}

#[test]
fn two_words_may_share_a_syllable() {
    let verse = "τί δῆτα μέλλεις μὴ οὐ γεγωνίσκειν τὸ πᾶν;";
    let position =
        |word| tap(&scanner(), verse, word).unwrap().syllables().next().unwrap().position;
    assert!(position("μὴ").is_some() && position("μὴ") == position("οὐ"));
    assert_eq!(divided(verse, &tap(&scanner(), verse, "οὐ").unwrap()), "οὐH");
}

#[test]
fn a_label_or_a_place_beyond_the_page_has_no_word() {
    for label in ["ΤΙΓΟ", "ΚΡΕΩΝ", "443", "\nΚΡΕΩΝ"] {
        assert_eq!(tap(&scanner(), SCENE, label), None, "{label}");
    }
    for (text, offset) in
        [(SCENE, SCENE.len()), (PROSE, PROSE.len() + 1), (PROSE, usize::MAX), ("", 0)]
    {
        assert_eq!(scanner().word_at(&Page::new(text), offset, Scratch::new().memory()), None);
    }
}

#[test]
fn the_words_have_the_lengths_of_the_scansions() {
    for text in [SCENE, PROSE] {
        let verses: Vec<Scansion> = scanner().scan_poem(text, &mut Scratch::new());
        let words = words(&scanner(), &Page::new(text));
        let facts = |it: arsis_core::Syllable| (it.nucleus, it.weight, it.position, it.vowel);
        assert!(
            words
                .iter()
                .flat_map(Word::syllables)
                .map(facts)
                .eq(verses.into_iter().flatten().map(facts))
        );
    }
    assert_eq!(words(&scanner(), &Page::new(PROSE)).len(), PROSE.split_whitespace().count());
}

#[test]
fn a_tap_anywhere_gives_the_listed_word() {
    let (mut random, mut scratch) = (fastrand::Rng::with_seed(1), Scratch::new());
    for text in [SCENE, &format!("12. {}", PROSE.repeat(4)), &format!("{SCENE}{PROSE}\n{SCENE}")] {
        let (runs, words) = (cut(text, &mut random), words(&scanner(), &Page::new(text)));
        let page = Page::from_runs(&runs);
        for offset in 0..=text.len() {
            let listed = words.iter().rfind(|it| it.span.start <= offset && offset <= it.span.end);
            assert_eq!(
                scanner().word_at(&page, offset, scratch.memory()).as_ref(),
                listed,
                "{offset}"
            );
        }
    }
}

#[test]
fn a_tap_far_into_a_paragraph_gives_the_listed_word() {
    let text = PROSE.repeat(200);
    let (page, mut scratch) = (Page::new(text.as_str()), Scratch::new());
    let lengths = |word: &Word| {
        Vec::from_iter(word.syllables().map(|it| (it.span, it.vowel.map(|it| it.length))))
    };
    for word in words(&scanner(), &page).iter().step_by(97) {
        let found = scanner().word_at(&page, word.span.start, scratch.memory()).unwrap();
        assert_eq!(lengths(&found), lengths(word));
    }
}

#[test]
fn a_tap_follows_the_readers_lists() {
    let given = |scanner: Scanner, text| {
        let vowel = tap(&scanner, text, "πεδίον").unwrap().syllables().find_map(|it| it.vowel);
        vowel.map(|it| (it.length, it.basis))
    };
    let (mut memory, model) = (vec![0; 4096], Model::embedded());
    assert_ne!(given(scanner(), PROSE), Some((Length::Long, Basis::User)));
    let list = WordList::parse("πεδί_ον", &mut memory).unwrap();
    assert_eq!(given(scanner().with_words(Some(list)), PROSE), Some((Length::Long, Basis::User)));
    let entry = format!("prose: {}", PROSE.replace("πεδίον", "πεδί_ον"));
    let list = Corrections::parse(&entry, model, Scratch::new().memory(), &mut memory).unwrap();
    assert_eq!(
        given(scanner().with_corrections(Some(list)), PROSE),
        Some((Length::Long, Basis::User))
    );
}

#[test]
fn runs_are_marked_as_their_joined_text_is() {
    let (mut random, text) = (fastrand::Rng::with_seed(2), format!("{SCENE}\n\n{PROSE}"));
    for notation in [Notation::Macrons, Notation::MacronsAndBreves, Notation::Ascii] {
        let (marking, mut whole) = (Marking { notation, ..Marking::default() }, String::new());
        scanner().macronize(&text, marking, &mut Scratch::new(), &mut whole).unwrap();
        assert_ne!(whole, text);
        for _ in 0..50 {
            let runs = cut(&text, &mut random);
            let page = Page::from_runs(&runs);
            let marked = marked(&page, &edits(&page, notation));
            assert_eq!((marked.len(), marked.concat()), (runs.len(), whole.clone().into_bytes()));
        }
    }
}

#[test]
fn a_mark_stays_in_the_run_of_its_vowel() {
    let runs = ["ἡ χώρα", "", " καλή"].map(|it| Vec::from_iter(it.encode_utf16()));
    let runs = runs.each_ref().map(|it| Text::Utf16(it));
    let page = Page::from_runs(&runs);
    let edits = edits(&page, Notation::Ascii);
    assert_eq!(marked(&page, &edits), ["ἡ χώρα_", "", " κα^λή"].map(str::as_bytes));
    assert_eq!(marked_offset(&edits, 11), 13);
    let backward = Vec::from_iter(edits.iter().rev().cloned());
    assert!(!page.apply(backward, &mut |_, _| {}) && !Page::new("ἡ").apply(edits, &mut |_, _| {}));
}

#[test]
fn a_span_keeps_its_letters_both_ways() {
    let page = Page::new(SCENE);
    for notation in [Notation::MacronsAndBreves, Notation::Ascii] {
        let edits = edits(&page, notation);
        let whole = String::from_utf8(marked(&page, &edits).concat()).unwrap();
        let after = words(&scanner(), &Page::new(whole.as_str()));
        for (word, after) in words(&scanner(), &page).iter().zip(after) {
            let ends = [word.span.start, word.span.end].map(|it| marked_offset(&edits, it));
            assert_eq!(ends, [after.span.start, after.span.end]);
        }
        for (offset, _) in SCENE.char_indices() {
            assert_eq!(original_offset(&edits, marked_offset(&edits, offset)), offset);
        }
        assert!(
            whole.char_indices().all(|(it, _)| SCENE.is_char_boundary(original_offset(&edits, it)))
        );
    }
}

#[test]
fn a_bad_byte_is_found_and_passed_over() {
    let (mut random, text) = (fastrand::Rng::with_seed(3), format!("{SCENE}\n\n{PROSE}"));
    for _ in 0..200 {
        let (before, after) = text.split_at(text.floor_char_boundary(random.usize(..text.len())));
        let bad =
            random.choice([&b"\xFF"[..], b"\xCE", b"\x80", b"\xE1\xBC", b"\xED\xA0\x80"]).unwrap();
        let damaged = [before.as_bytes(), bad, after.as_bytes()].concat();
        assert_eq!(Text::Lenient(&damaged).first_fault(), Some(before.len()));
        // A control character of the same length is passed over too.
        let sound = [before, &"\u{1A}".repeat(bad.len()), after].concat();
        let (page, twin) = (Page::new(Text::Lenient(&damaged)), Page::new(sound.as_str()));
        assert_eq!(words(&scanner(), &page), words(&scanner(), &twin), "{sound}");
        assert_eq!(edits(&page, Notation::Macrons), edits(&twin, Notation::Macrons), "{sound}");
    }
}
