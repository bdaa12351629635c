//! Schemes of short passages, and of corpora that are made up on the spot.

use arsis_poetics::rhyme::{Model, Poems, Schemes};
use arsis_poetics::stored::Stored;
use arsis_text::Source;
use fastrand::Rng;
use itertools::Itertools;

/// Poems with a space between verses, ` / ` between stanzas and ` // ` between poems.
fn poems(words: &str) -> Poems {
    let text = words.replace(" // ", "\n\n\n").replace(" / ", "\n\n").replace(' ', "\n");
    let mut poems = Poems::default();
    poems.read(Source::new("test", std::io::Cursor::new(text))).unwrap();
    poems
}

fn letters(poems: &Poems, schemes: &Schemes) -> Vec<String> {
    poems.iter().map(|poem| schemes.letters(poem).iter().join("")).collect()
}

fn learned(words: &str) -> Vec<String> {
    let poems = poems(words);
    letters(&poems, &Model::learn(&poems).1)
}

#[test]
fn one_poem_in_any_script_is_read_by_its_spelling() {
    for (words, expected) in [
        (SONNET, "ababcdcdefefgg"),
        ("правил, занемог, заставил мог. наука; скука ночь, прочь!", "ababccdd"),
        ("κόψη τρομερή, όψη γη. βγαλμένη ιερά, ανδρειωμένη Ελευθεριά!", "ababcdcd"),
        ("Wind? Kind; Arm, warm.", "aabb"),
        ("bright * * night chain brain", "a--abb"),
    ] {
        assert_eq!(learned(words), [expected], "{words}");
    }
}

#[test]
fn a_shared_last_vowel_does_not_join_the_rhymes_of_tercets() {
    for (words, expected) in [
        ("entrando derecho dando / sospecho acabando hecho", "ababab"),
        ("sido dado ardido / cuidado sentido enamorado", "ababab"),
        ("mortale parole humana / sole tale sana", "abcbac"),
        ("piagge tempre altrui / selvagge sempre lui", "abcabc"),
        ("mira core prova / mova amore sospira", "abccba"),
        (
            "suono core errore sono / ragiono dolore amore perdono / \
             tutto sovente vergogno / frutto chiaramente sogno",
            "abbaabbacdecde",
        ),
    ] {
        let poems = poems(words);
        let (_, schemes) = Model::learn(&poems);
        for stanza in poems.stanzas() {
            for (a, b) in stanza.tuple_combinations() {
                let is_rhyme = expected.as_bytes()[a] == expected.as_bytes()[b];
                assert_eq!(schemes.rhyme(a, b), is_rhyme, "{a} and {b} of {words}");
            }
        }
    }
    assert_eq!(learned("mortale parole humana / sole tale sana"), ["abcbac"]);
    assert_eq!(learned("night bright light / day say away"), ["aaaaaa"]);
}

#[test]
fn form_alone_does_not_rhyme_unlike_words() {
    let foster = Model::learn(&poems("gloucester rain / puddle middle again")).1;
    assert_eq!([foster.numbers(0..2), foster.numbers(2..5)], [vec![1, 2], vec![1, 1, 2]]);
    assert_eq!(learned("gloucester rain / puddle middle"), ["--aa"]);
    let raven = poems("weary lore tapping door door more");
    let (_, schemes) = Model::learn(&raven);
    assert!((1..6).all(|verse| !schemes.rhyme(0, verse)));
    assert!(schemes.rhyme(1, 5) && schemes.rhyme(3, 4) && !schemes.rhyme(1, 2));
}

const SONNET: &str =
    "day temperate May date shines dimm'd declines untrimm'd fade ow'st shade grow'st see thee";

#[test]
fn a_poem_that_comes_again_counts_once() {
    for poem in [SONNET, "vita oscura smarrita / dura forte paura / morte trovai scorte"] {
        let model = |words: &str| Model::learn(&poems(words)).0.to_bytes();
        for count in [2, 30] {
            let copies = vec![poem; count].join(" // ");
            assert_eq!(learned(&copies), vec![learned(poem).remove(0); count]);
            assert_eq!(model(&copies), model(poem));
        }
    }
}

#[test]
fn another_edition_teaches_nothing_and_is_read_by_its_own_words() {
    let old = SONNET.replace("day", "daie").replace("May", "Maie").replace("untr", "vntr");
    assert_eq!(learned(&format!("{SONNET} // {old}")), ["ababcdcdefefgg"; 2]);
    assert_eq!(learned("night bright day say // night bright day right"), ["aabb", "aa-a"]);
}

#[test]
fn terza_rima_is_linked_across_stanzas() {
    let inferno =
        "vita oscura smarrita / dura forte paura / morte trovai scorte / intrai punto abbandonai";
    assert_eq!(learned(inferno), ["ababcbcdcd-d"]);
}

#[test]
fn stanzas_with_no_rhyme_are_linked_only_if_that_is_the_form() {
    assert_eq!(learned("tree night / lamb bright / road light / stone sight"), ["-a-a-a-a"]);
    assert_eq!(
        learned("tree night / lamb bright / road hill / stone west / cup fur"),
        ["-".repeat(10)]
    );
}

#[test]
fn blank_verse_is_unrhymed() {
    let paradise = "fruit taste woe Man seat top inspire seed Earth hill flowed thence song soar pursues rhyme";
    assert_eq!(learned(paradise), ["-".repeat(16)]);
}

#[test]
fn a_long_run_of_couplets_may_follow_blank_verse() {
    let mut tongue = Tongue(Rng::with_seed(1));
    let blank = (0..100).map(|_| tongue.stanza("a")).join(" ");
    let couplets = (0..300).map(|_| tongue.stanza("aa")).join(" ");
    let poems = poems(&format!("{blank} {couplets}"));
    let (_, schemes) = Model::learn(&poems);
    assert!((0..96).all(|verse| schemes.partner(verse).is_none()));
    assert!((100..700).step_by(2).all(|verse| schemes.rhyme(verse, verse + 1)));
}

#[test]
fn a_corpus_teaches_rhymes_that_spelling_hides() {
    let mut tongue = Tongue(Rng::with_seed(2));
    let corpus =
        (0..600).map(|at| tongue.stanza(["abab", "aBab", "abAb", "abba"][at % 4])).join(" // ");
    let (model, _) = Model::learn(&poems(&corpus));
    let test = (0..20).map(|_| tongue.stanza("abAB")).collect_vec();
    let is_found = |letters: Vec<String>| letters == ["abab"];
    assert!(!test.iter().any(|stanza| is_found(learned(stanza))));
    let tagged = test.iter().map(|it| poems(it)).map(|it| letters(&it, &model.tag(&it)));
    assert!(tagged.map(is_found).filter(|&it| it).count() >= 18);
}

#[test]
fn a_model_is_saved_the_same_each_time() {
    let learn = || Model::learn(&poems("eight late bright night / day say west nest")).0.to_bytes();
    let file = learn();
    assert_eq!(learn(), file);
    assert_eq!(Model::from_bytes(&file).unwrap().to_bytes(), file);
    assert!(Model::from_bytes(&file[..file.len() - 1]).is_err());
}

/// It was learned from thirty stanzas of *new true bright night day say*.
#[test]
fn a_model_of_the_first_format_still_opens() {
    let (model, poem) =
        (Model::from_bytes(include_bytes!("first.rhyme")).unwrap(), poems("true new"));
    assert_eq!(letters(&poem, &model.tag(&poem)), ["aa"]);
    assert!(model.tag(&poem).confidence(1) > Model::learn(&poem).1.confidence(1) + 0.1);
}

#[test]
fn any_text_gets_a_sound_scheme() {
    fn holds(stanzas: Vec<Vec<String>>) -> bool {
        let mut poems = Poems::default();
        poems.add("test".into(), None, stanzas.iter().map(|it| it.iter().map(|text| ("", text))));
        let (model, schemes) = Model::learn(&poems);
        let is_sound = |verse| {
            (0.0..=1.0).contains(&schemes.confidence(verse)) && schemes.partner(verse) < Some(verse)
        };
        model.is_consistent() && (0..poems.len()).all(is_sound)
    }
    let tests = quickcheck::QuickCheck::new().rng(quickcheck::Gen::from_size_and_seed(30, 0));
    tests.tests(30).quickcheck(holds as fn(_) -> _);
}

/// A language in which each rhyme has a second spelling, in Greek letters.
struct Tongue(Rng);

impl Tongue {
    /// A capital in the scheme asks for the second spelling.
    fn stanza(&mut self, scheme: &str) -> String {
        let vowels = "aeiou".chars().zip("αειου".chars());
        let mut rhymes =
            vowels.cartesian_product("bdgklmnp".chars().zip("βδγκλμνπ".chars())).collect_vec();
        self.0.shuffle(&mut rhymes);
        let word = |letter: u8| {
            let (vowel, consonant) = rhymes[usize::from(letter.to_ascii_lowercase() - b'a')];
            let spelled =
                |(first, second)| if letter.is_ascii_lowercase() { first } else { second };
            String::from_iter([
                self.0.lowercase(),
                self.0.lowercase(),
                spelled(vowel),
                spelled(consonant),
            ])
        };
        scheme.bytes().map(word).join(" ")
    }
}
