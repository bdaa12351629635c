//! The passage entry: what it passes over, what it joins, and that memory and chunks change nothing.

use std::ops::Range;

use arsis_core::passage::{Contents, Memory, Part, Remarks, Scanned, SyllableRow};
use arsis_core::{Corrections, Detail, Layout, Model, Scanner, Scansion, Scratch, WordList};
use fastrand::Rng;

const SCENE: &str = "\
ΑΝΤΙΓΟΝΗ

ΚΡΕΩΝ. σὲ δή, σὲ τὴν νεύουσαν ἐς πέδον κάρα,
φὴς ἢ καταρνεῖ μὴ δεδρακέναι τάδε;
ΑΝΤ. καὶ φημὶ δρᾶσαι κοὐκ ἀπαρνοῦμαι τὸ μή.
ΚΡ. σὺ μὲν κομίζοις ἂν σεαυτὸν ᾗ θέλεις
445 ἔξω βαρείας αἰτίας ἐλεύθερον·
ΟΙ. ὦ πόλις πόλις.
ΚΡ. κἀμοὶ πόλεως μέτεστιν, οὐχὶ σοὶ μόνῳ.
ΟΙ. ἀρκτέον γ’ ὅμως.
";
const SHARED_VERSE: &str = "\
ΚΡ. ἀλλ’ ἐξ ἴσου δεῖ κἀμόν.
ΟΙ. ἀλλ’ ἔφυς κακός.
ΚΡ. εἰ δὲ ξυνίης μηδέν;
ΟΙ. ἀρκτέον γ’ ὅμως.
";
const STROPHES: &str = "\
μᾶτερ ἐμά, τὸ τεόν, χρύσασπι Θήβα,
πρᾶγμα καὶ ἀσχολίας ὑπέρτερον
θήσομαι. μή μοι κραναὰ νεμεσάσαι
Δᾶλος, ἐν ᾇ κέχυμαι.
τί φίλτερον κεδνῶν τοκέων ἀγαθοῖς;
καὶ τὸν ἀκειρεκόμαν Φοῖβον χορεύων
ἐν Κέῳ ἀμφιρύτᾳ σὺν ποντίοις
ἀνδράσιν, καὶ τὰν ἁλιερκέα, Ἰσθμοῦ
δειράδ’· ἐπεὶ στεφάνους
ἓξ ὤπασεν Κάδμου στρατῷ ἐξ ἀέθλων,
";
const OTHERS: [&str; 7] = [
    "μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος\nοὐλομένην, ἣ μυρί’ Ἀχαιοῖς ἄλγε’ ἔθηκε,\n",
    "ποικιλόθρον’ ἀθανάτ’ Ἀφρόδιτα,\nπαῖ Δίος δολόπλοκε, λίσσομαί σε,\nπότνια, θῦμον,\n",
    "ἁμετέροισι δόμοις· ὁ θανὼν δ’ ἐπι-\nλάθεται ἀλγέων ἀδάκρυτος.\n",
    "Δαρείου καὶ Παρυσάτιδος γίγνονται παῖδες δύο, πρεσβύτερος μὲν Ἀρταξέρξης, νεώτερος δὲ Κῦρος· \
     ἐπεὶ δὲ ἠσθένει Δαρεῖος καὶ ὑπώπτευε τελευτὴν τοῦ βίου, ἐβούλετο τὼ παῖδε παρεῖναι.\n",
    "Δεν ξέρω αν θα προλάβουμε να φτάσουμε στο λιμάνι\n",
    "φεῦ φεῦ.\n",
    "\n",
];

fn scanner<'a>() -> Scanner<'a> {
    Scanner::new(Model::embedded()).with_detail(Detail::Certainty)
}

fn verses<'a>(scanner: Scanner<'a>, text: &'a str) -> Vec<Scansion<'a>> {
    scanner.scan_poem(text, &mut Scratch::new())
}

fn spoken(verse: &Scansion, text: &str) -> String {
    let part = |Part { place, .. }: &Part| &text[place.line..][place.span.clone()];
    verse.parts().iter().map(part).collect::<Vec<_>>().join(" ")
}

#[test]
fn titles_names_and_numbers_are_not_syllables() {
    let found = verses(scanner(), SCENE);
    assert_eq!(spoken(&found[0], SCENE), "σὲ δή, σὲ τὴν νεύουσαν ἐς πέδον κάρα,");
    assert_eq!(spoken(&found[4], SCENE), "ἔξω βαρείας αἰτίας ἐλεύθερον·");
    assert!(found[..5].iter().all(|it| it.kind().name() == "trimeter" && it.status().fits()));
    let as_lines = verses(scanner().with_layout(Layout::Lines), SCENE);
    assert!(spoken(&as_lines[1], SCENE).starts_with("ΚΡΕΩΝ."));
    assert_ne!(as_lines[1].pattern(), found[0].pattern());
}

#[test]
fn a_verse_that_two_speakers_share_is_one() {
    let found = verses(scanner(), SHARED_VERSE);
    let patterns: Vec<_> = found.iter().map(|it| it.pattern().to_string()).collect();
    assert_eq!(patterns, ["HHLHHHLHLHLH", "HHLHHHLHLHLH"]);
    assert_eq!(spoken(&found[1], SHARED_VERSE), "εἰ δὲ ξυνίης μηδέν; ἀρκτέον γ’ ὅμως.");
}

#[test]
fn an_antistrophe_answers_its_strophe() {
    let partners = |scanner| -> Vec<_> {
        verses(scanner, STROPHES).iter().map(|it| Some(it.remarks().response?.partner)).collect()
    };
    assert_eq!(partners(scanner())[5], Some(0));
    assert_eq!(partners(scanner())[1], STROPHES.find("ἐν Κέῳ"));
    assert_eq!(partners(scanner().with_responsion(false)), [None; 10]);
}

#[test]
fn a_word_list_and_a_correction_change_the_reading() {
    let verse = "πατρὸς λόγοισι τοῖσδε πείθεσθαι θέλω";
    let first = |scanner: Scanner| scanner.scan(verse, &mut Scratch::new()).pattern().heavy() & 1;
    for (start, weight) in [("[πατ][ρὸς", 1), ("{πα}[τρὸς", 0)] {
        let list =
            format!("trimeter: {start} ]{{λό}}[γοι]{{σι }}[τοῖσ]{{δε }}[πεί][θεσ][θαι ]{{θέ}}[λω]");
        let (mut memory, mut scratch) = (vec![0; Corrections::memory_for(&list)], Scratch::new());
        let list = Corrections::parse(&list, Model::embedded(), scratch.memory(), &mut memory);
        assert_eq!(first(scanner().with_corrections(Some(list.unwrap()))), weight);
    }
    let mut memory = vec![0; WordList::memory_for("πα_τρός")];
    let words = WordList::parse("πα_τρός", &mut memory).unwrap();
    let vowel = scanner().with_words(Some(words)).scan(verse, &mut Scratch::new()).next();
    assert_eq!(vowel.unwrap().vowel.unwrap().length, arsis_core::Length::Long);
}

#[test]
fn macronizing_leaves_names_alone() {
    let marked = arsis_core::macronize("ΑΝΤΙΓΟΝΗ\n\nΚΑΣΑΝΔΡΑ. ἡ χώρα\n").to_string();
    assert_eq!(marked, "ΑΝΤΙΓΟΝΗ\n\nΚΑΣΑΝΔΡΑ. ἡ χώρᾱ\n");
}

/// All that is told of one stretch of a verse.
type Told = (Vec<Part>, String, Vec<SyllableRow>);

fn scan_lines(lines: &[&str], own: Range<usize>, memory: Memory) -> Vec<Told> {
    let mut told = Vec::new();
    scanner().scan_passage(
        &lines,
        own.clone(),
        Contents::Everything,
        memory,
        &mut |it: &Scanned| {
            // A verse of several lines is told to each chunk that holds one of them.
            if own.contains(&it.text.lines().start) {
                let Remarks { response, .. } = it.remarks;
                let rest = (it.kind().name(), it.status(), it.confidence(), it.style, response);
                told.push((it.text.parts().to_vec(), format!("{rest:?}"), it.rows().to_vec()));
            }
        },
    );
    told
}

#[test]
fn neither_memory_nor_chunks_change_a_result() {
    let pieces = [&[SCENE, SHARED_VERSE, STROPHES, STROPHES][..], &OTHERS].concat();
    for seed in 0..12 {
        let mut rng = Rng::with_seed(seed);
        let wanted: Vec<&str> = pieces.iter().copied().filter(|_| rng.u8(..3) > 0).collect();
        let text: String = (0..150).filter_map(|_| rng.choice(&wanted).copied()).collect();
        let (lines, mut scratch) = (Vec::from_iter(text.lines()), Scratch::new());
        let whole = scan_lines(&lines, 0..lines.len(), scratch.memory());
        assert!(whole.len() > 100);

        for kept in [0, 3] {
            let memory = scratch.memory();
            let memory = Memory { kept: &mut memory.kept[..kept], ..memory };
            assert!(scan_lines(&lines, 0..lines.len(), memory) == whole, "{seed}, {kept} kept");
        }
        let (mut in_chunks, mut start) = (Vec::new(), 0);
        while start < lines.len() {
            let end = start + rng.usize(1..90);
            in_chunks.extend(scan_lines(&lines, start..end, scratch.memory()));
            start = end;
        }
        assert!(in_chunks == whole, "{seed}");
    }
}
