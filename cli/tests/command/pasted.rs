//! Plain text with titles, speakers' names, numbers and divided verses.

use crate::shell::pipe;
use crate::texts::{ILIAD, MEDEA, WRATH, fields, unmarked};

const SCENE: &str = "\
ΣΟΦΟΚΛΕΟΥΣ ΟΙΔΙΠΟΥΣ

Κρέων
ὡς οὐχ ὑπείξων οὐδὲ πιστεύσων λέγεις;   625
ΚΡ. οὐ γὰρ φρονοῦντά σ’ εὖ βλέπω.
Οἰ.                  τὸ γοῦν ἐμόν.
627 (Κρ.) ἀλλ’ ἐξ ἴσου δεῖ κἀμόν. ΟΙ. ἀλλ’ ἔφυς κακός.
630
Κρέων: κἀμοὶ πόλεως μέτεστιν, οὐχί σοι μόνῳ.
Χορός\tπαύσασθ’, ἄνακτες· καιρίαν δ’ ὑμῖν ὁρῶ
";

#[test]
fn only_the_verses_are_scanned() {
    let expected = [
        "4|Κρέων||ὡς οὐχ ὑπείξων οὐδὲ πιστεύσων λέγεις;",
        "5|ΚΡ|redivided|οὐ γὰρ φρονοῦντά σ’ εὖ βλέπω. τὸ γοῦν ἐμόν.",
        "7|Κρ||ἀλλ’ ἐξ ἴσου δεῖ κἀμόν. ἀλλ’ ἔφυς κακός.",
        "9|Κρέων||κἀμοὶ πόλεως μέτεστιν, οὐχί σοι μόνῳ.",
        "10|Χορός||παύσασθ’, ἄνακτες· καιρίαν δ’ ὑμῖν ὁρῶ",
    ];
    let run = pipe("scan --format jsonl", SCENE);
    assert_eq!(fields(&run, "ref speaker tags text"), expected);
    assert_eq!(fields(&run, "metre status"), ["trimeter|scans"; 5]);
    assert!(pipe("scan", SCENE).text().starts_with("ΣΟΦΟΚΛΕΟΥΣ ΟΙΔΙΠΟΥΣ\n\nΚρέων\n"));
}

#[test]
fn brackets_keep_a_line_for_each_line() {
    let printed = pipe("scan --format brackets", SCENE).text();
    assert_eq!(printed.replace(['[', ']', '{', '}'], ""), SCENE);
    let line = printed.lines().nth(5).unwrap();
    assert!(line.starts_with("Οἰ.  ") && line.ends_with("  {τὸ }[γοῦ]{ν ἐ}[μόν.]"), "{line}");
}

#[test]
fn a_syllable_that_two_speakers_share_stays_with_its_vowel() {
    let text = format!("{MEDEA}ΚΡ. ἀλλ’ ἐξ ἴσου δεῖ κἀμὸν\nΟΙ. ἐξ ἴσου κακός.\n");
    let printed = pipe("scan --format brackets", text).text();
    assert!(printed.contains("{μὸν}\nΟΙ. [ἐξ ]"), "{printed}");
}

#[test]
fn macronize_leaves_names_and_numbers() {
    let marked = pipe("macronize --marks ascii", SCENE).text();
    assert_eq!(unmarked(&marked), SCENE);
    assert!(
        marked.starts_with("ΣΟΦΟΚΛΕΟΥΣ ΟΙΔΙΠΟΥΣ\n") && marked.contains("ἔφυ_ς κα^κός"),
        "{marked}"
    );
}

#[test]
fn numbers_go_from_either_end() {
    for line in ["5 _", "5_", "[1.5] _", "10. _", "_ 625a", "_5", "_\t(15)", "  5  _  5"] {
        let run = pipe("scan --format jsonl", line.replace('_', WRATH));
        assert_eq!(fields(&run, "text"), [WRATH], "{line}");
    }
}

#[test]
fn words_of_the_text_are_not_taken_for_labels() {
    for text in [
        "Ἀθηνᾶ\nἈπόλλων\nΜοῦσα\n",
        "ΜΗΝΙΝ ΑΕΙΔΕ ΘΕΑ ΠΗΛΗΙΑΔΕΩ ΑΧΙΛΗΟΣ\nοὐλομένην, ἣ μυρί’ Ἀχαιοῖς ἄλγε’ ἔθηκε,\n",
        "ΜΗΝΙΝ ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος\n",
        "Ἀτρεΐδη: σὺ δὲ παῦε τεὸν μένος: αὐτὰρ ἔγωγε\n",
        "Ναί. τί γὰρ οὔ;\nκαλῶ σε, παῖ Διὸς\nἌρτεμι\nτὰν ἀεὶ παρθένον\n",
        "Ἢ πάνυ γερόντιον ἴσως νενόμικάς με σύ;\nἌπολλον Ἄπολλον\nἀγυιᾶτ’, ἀπόλλων ἐμός.\n",
        "William came in 1066\n",
    ] {
        assert_eq!(
            fields(&pipe("scan --format jsonl", text), "text"),
            Vec::from_iter(text.lines())
        );
    }
}

#[test]
fn song_is_not_joined_into_trimeters() {
    let song = "βούλεσθε δῆτα κοινῇ\nσκώψωμεν Ἀρχέδημον;\nἐγὼ δέ γ’ ἀλγεῖν ἄρχομαι\nκοὰξ κοάξ\n";
    let text = format!("{MEDEA}{song}{MEDEA}");
    assert_eq!(fields(&pipe("scan --format jsonl", &text), "text"), Vec::from_iter(text.lines()));
}

#[test]
fn lines_can_be_taken_as_they_stand() {
    let run = pipe("scan --format jsonl --input-format lines", SCENE);
    assert_eq!(fields(&run, "text"), Vec::from_iter(SCENE.lines().filter(|it| !it.is_empty())));
}

#[test]
fn a_broken_verse_is_joined_wherever_a_block_ends() {
    let broken = ILIAD.replace("ψυχὰς ", "ψυχὰς\n    ");
    let run = pipe("scan --format jsonl", broken.repeat(700));
    assert_eq!(fields(&run, "metre"), ["hexameter"; 4900]);
    assert_eq!(fields(&run, "tags").iter().filter(|tags| *tags == "redivided").count(), 700);
}

#[test]
fn a_short_verse_in_another_language_is_no_title() {
    let verses = |text: &str| fields(&pipe("scan --format jsonl", text), "text");
    let capitals = "SHALL I COMPARE THEE TO A SUMMER’S DAY?\nTHOU ART MORE LOVELY\nROUGH WINDS DO SHAKE THE DARLING BUDS OF MAY\n";
    assert_eq!(verses(capitals).len(), 3);
    assert_eq!(verses("Fleas\n\nAdam\nHad em\n"), ["Adam", "Had em"]);
    assert_eq!(verses("The day is long.\nGOD IS LIGHT\nand dark the night\n").len(), 3);
    assert_eq!(verses("The day is long.\nHAMLET\nand dark the night\n").len(), 2);
}
