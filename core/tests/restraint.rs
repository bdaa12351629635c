//! Arsis says no more than it knows: no foreign metre, no proof by chance, and no pass for a broken verse.

use arsis_core::{Basis, Choice, Corrections, Detail, Model, Scanner, Scansion, Scratch, Status};

fn scanner() -> Scanner<'static> {
    Scanner::new(Model::embedded()).with_detail(Detail::Certainty)
}

fn scan(text: &str) -> Vec<Scansion<'_>> {
    scanner().scan_poem(text, &mut Scratch::new())
}

fn proved(scansion: &Scansion) -> usize {
    scansion.syllables().filter_map(|it| it.vowel).filter(|it| it.basis == Basis::Metre).count()
}

const TRIMETERS: &str = "\
πρὶν ἂν τὰ Τροίας πεδί’ ἑκὼν αὐτὸς μόλῃς,
καὶ τοῖν παρ’ ἡμῖν ἐντυχὼν Ἀσκληπίδαιν
νόσου μαλαχθῇς τῆσδε, καὶ τὰ πέργαμα
ξὺν τοῖσδε τόξοις ξύν τ’ ἐμοὶ πέρσας φανῇς.
ὡς δ’ οἶδα ταῦτα τῇδ’ ἔχοντ’ ἐγὼ φράσω.";

const HEXAMETERS: &str = "\
ῥεῖα μετοχλίσσειε θυράων ἡμετεράων.
τὼ νῦν μή μοι μᾶλλον ἐν ἄλγεσι θυμὸν ὀρίνῃς,
μή σε γέρον οὐδ’ αὐτὸν ἐνὶ κλισίῃσιν ἐάσω
καὶ ἱκέτην περ ἐόντα, Διὸς δ’ ἀλίτωμαι ἐφετμάς.
ὣς ἔφατ’, ἔδεισεν δ’ ὃ γέρων καὶ ἐπείθετο μύθῳ.";

#[test]
fn a_doubtful_verse_keeps_the_metre_of_its_passage() {
    let named = TRIMETERS
        .replace("νόσου μαλαχθῇς τῆσδε, καὶ τὰ πέργαμα", "λαβόντα πέμψω δεῦρο Τειρεσίαν, Κρέον·");
    for (text, metre) in [(TRIMETERS, "trimeter"), (&named, "trimeter"), (HEXAMETERS, "hexameter")]
    {
        assert_eq!(scan(text)[2].kind().name(), metre, "{text}");
    }
    assert_eq!(scan(HEXAMETERS)[2].status(), Status::RareLicence);
}

#[test]
fn dochmiacs_among_song_and_trimeters_are_no_choliambics() {
    let scene = "\
δὸς ἀγγελίαν ἀγαθάν τιν’,
εἰ τάδ’ ἔρημα τὰ πρόσθ’ αὐλᾶς.
φέρε νυν ἐν πύλαισιν ἀκοὰν βάλω.
τί μέλλεθ’ οἱ κατ’ οἶκον ἐν ἡσυχίᾳ
σφάγια φοινίσσειν;
οὐκ εἰσακούουσ’· ὦ τάλαιν’ ἐγὼ κακῶν.
ἆρ’ ἐς τὸ κάλλος ἐκκεκώφηται ξίφη;
τάχα τις Ἀργείων ἔνοπλος ὁρμήσας
ποδὶ βοηδρόμῳ μέλαθρα προσμείξει.
σκέψασθέ νυν ἄμεινον· οὐχ ἕδρας ἀγών·";
    let names: Vec<_> = scan(scene)[7..].iter().map(|it| it.kind().name()).collect();
    assert_eq!(names, ["lyric", "lyric", "trimeter"]);
}

#[test]
fn a_sound_verse_of_another_metre_is_still_found() {
    let oracle = TRIMETERS
        .replace("νόσου μαλαχθῇς τῆσδε, καὶ τὰ πέργαμα", HEXAMETERS.lines().nth(1).unwrap());
    assert_eq!(scan(&oracle)[2].kind().name(), "hexameter");
}

#[test]
fn a_trimeter_that_lacks_any_word_is_at_fault() {
    for word in ["νόσου ", "μαλαχθῇς ", "τῆσδε, ", " πέργαμα"] {
        let text = TRIMETERS.replace(word, "");
        let verse = &scan(&text)[2];
        assert!(
            verse.kind().name().ends_with("trimeter") && verse.status() != Status::Scans,
            "{word}"
        );
    }
}

#[test]
fn false_lengths_do_not_make_a_hexameter() {
    let hexameter = scanner().with_metre(Choice::named("hexameter").unwrap());
    for verse in
        ["σφῆκας δαφοινοὺς χηραμῶν ἀνειρύσας,", "πίμπλαντ’, ὄσσε δέ πυρὶ λαμπετόωντι ἐΐκτην·"]
    {
        let scansion = hexameter.scan(verse, &mut Scratch::new());
        assert!(scansion.status() != Status::Scans && proved(&scansion) == 0, "{verse}");
    }
}

#[test]
fn a_word_or_a_phrase_is_prose() {
    for text in [
        "Τισσαφέρνει",
        "δόξα",
        "ἃ δ’ ἂν μὴ οὕτως ἔχῃ, οὐ σά;",
        "λόγος\nδόξα\nχώρα\nπολίτης\nθάλαττα",
    ] {
        assert!(
            scan(text).iter().all(|it| it.kind().name() == "prose" && proved(it) == 0),
            "{text}"
        );
    }
}

#[test]
fn a_length_that_is_not_proved_is_not_certain() {
    let verse = &scan("μέτρον. ἴυξεν δ' ἀφωνήτῳ περ ἔμπας ἄχει")[0];
    let vowel = verse.syllables().filter_map(|it| it.vowel).last().unwrap();
    assert!(vowel.basis == Basis::Model && vowel.probability.unwrap() < 1.0, "{vowel:?}");
}

#[test]
fn a_correction_takes_the_names_of_cola_or_a_scheme() {
    let verse = "τίς σὰς παρήειρε φρένας";
    for (keyword, pattern) in [
        ("2 iambic", "HHLHHHLH"),
        ("iambic + choriambic", "HHLHHLLH"),
        ("x - u - - - u -", "HHLHHHLH"),
    ] {
        let list = format!("{keyword}: {verse}");
        let (mut memory, mut scratch) = (vec![0; Corrections::memory_for(&list)], Scratch::new());
        let corrections =
            Corrections::parse(&list, Model::embedded(), scratch.memory(), &mut memory);
        let scansion =
            scanner().with_corrections(Some(corrections.unwrap())).scan(verse, &mut scratch);
        assert_eq!(scansion.pattern().to_string(), pattern, "{keyword}");
    }
    for keyword in ["3 cretic", "u u u - -"] {
        let list = format!("{keyword}: {verse}");
        let mut memory = vec![0; Corrections::memory_for(&list)];
        assert!(
            Corrections::parse(&list, Model::embedded(), Scratch::new().memory(), &mut memory)
                .is_err()
        );
    }
}
