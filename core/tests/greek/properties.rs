//! What holds of any text at all.

mod enumeration;
mod marking;

use arsis_core::lattice::Lattice;
use arsis_core::metre::{REPERTOIRE, Solution};
use arsis_core::style::Evidence;
use arsis_core::{Backend, Choice, Detail, Division, Model, Scanner, syllabify};
use fastrand::Rng;
use quickcheck::{Gen, QuickCheck};

use crate::model::noise;
use crate::{Read, read, scanner};

const WORDS: &str = "μῆνιν ἄειδε θεὰ Πηληϊάδεω ἄνδρα μοι ἔννεπε πολύτροπον ὃς μάλα πολλὰ καὶ δ’ οἱ \
    πατρὸς τέκνα κἀγὼ πόλεως τοιοῦτος μύθωι πάις δαίφρων ΘΕΟΙΣΙ ἐνὶ μεγάροισι ψῡχὴ σκῆπτρον ἢ οὐ";
const SIGNS: &str = "αιυεηωοσδρξϝᾳΐἌ  \u{301}\u{345}\u{304}\u{313}’᾿-[]…._^¯,1aoc–\u{323}𐀀";

/// Greek words, stray signs or both, up to the length of several windows.
fn text(rng: &mut Rng) -> String {
    let (words, signs): (Vec<_>, Vec<_>) = (WORDS.split(' ').collect(), SIGNS.chars().collect());
    let (count, noise) = (rng.choice([6, 7, 8, 300]).unwrap(), rng.choice([0, 0, 2, 8]).unwrap());
    let piece = |_| match rng.u8(..8) < noise {
        true => rng.choice(&signs).unwrap().to_string(),
        false => format!("{} ", rng.choice(&words).unwrap()),
    };
    (0..count).map(piece).collect()
}

fn check(property: fn(u64)) {
    QuickCheck::new().rng(Gen::from_size_and_seed(100, 1)).tests(3000).quickcheck(property);
}

fn any_metre(rng: &mut Rng) -> &'static str {
    if rng.bool() { "auto" } else { rng.choice(Choice::names().collect::<Vec<_>>()).unwrap() }
}

#[test]
fn syllables_tile_the_text() {
    check(|seed| {
        let mut rng = Rng::with_seed(seed);
        let text = text(&mut rng);
        let scanned = read(any_metre(&mut rng), text.as_str()).syllables;
        for one in &scanned {
            assert!(
                one.span.start <= one.nucleus.start && one.nucleus.end <= one.span.end,
                "{text}"
            );
        }
        let divided = |division| syllabify(text.as_str(), division).collect::<Vec<_>>();
        let scanned = scanned.into_iter().map(|syllable| syllable.span).collect();
        for spans in [scanned, divided(Division::Running), divided(Division::ByWord)] {
            let joined: String = spans.iter().map(|span| &text[span.clone()]).collect();
            assert!(spans.is_empty() || joined == text, "{text}");
        }
    });
}

#[test]
fn the_detail_changes_no_syllable() {
    check(|seed| {
        let mut rng = Rng::with_seed(seed);
        let (text, scanner) = (text(&mut rng), scanner(any_metre(&mut rng)));
        let [weights, lengths, certainty] = [Detail::Weights, Detail::Lengths, Detail::Certainty]
            .map(|detail| Read::by(scanner.with_detail(detail), text.as_str()));
        let outline = |read: &Read| {
            let syllables =
                read.syllables.iter().map(|one| (one.span.clone(), one.weight, one.position));
            (read.metre.clone(), read.status, syllables.collect::<Vec<_>>())
        };
        let told = |read: &Read| {
            let vowels = read
                .syllables
                .iter()
                .map(|one| (one.licences, one.vowel.as_ref().map(|it| it.length)));
            vowels.collect::<Vec<_>>()
        };
        assert_eq!(outline(&weights), outline(&certainty), "{text}");
        assert_eq!(outline(&lengths), outline(&certainty), "{text}");
        assert_eq!(told(&lengths), told(&certainty), "{text}");
    });
}

#[test]
fn every_back_end_gives_the_same_bits() {
    if cfg!(target_arch = "aarch64") {
        assert_eq!(Backend::detect().name(), "neon");
    }
    let (noise, mut rng) = (noise(1), Rng::with_seed(1));
    for model in [Model::embedded(), Model::from_bytes(&noise).unwrap()] {
        let scanner = Scanner::new(model).with_detail(Detail::Certainty);
        for text in (0..300).map(|_| text(&mut rng)) {
            let scalar = Read::by(scanner.with_backend(Backend::SCALAR), text.as_str());
            assert_eq!(Read::by(scanner, text.as_str()), scalar, "{text}");
        }
    }
}

#[test]
fn all_metres_at_once_fit_as_each_does_alone() {
    check(|seed| {
        let text = text(&mut Rng::with_seed(seed)).replace(['ῡ', '\u{304}', '_', '^', '¯'], "υ");
        let mut lattice = Lattice::new();
        lattice.read(&text.as_str().into(), None);
        let is_verse = lattice.is_greek() && lattice.is_whole() && !lattice.has_gap();
        let fitting =
            REPERTOIRE.iter().filter(|metre| is_verse && Solution::new(&lattice, metre).fits());
        let mut alone: Vec<&str> = fitting.map(|metre| metre.name()).collect();
        let is_tragic = alone.contains(&"trimeter");
        alone.retain(|&name| !(is_tragic && name == "comic-trimeter"));
        let at_once: Vec<&str> = Evidence::of_rhythm(&lattice, Backend::detect())
            .metres()
            .iter()
            .map(|it| it.name())
            .collect();
        assert_eq!(at_once, alone, "{text}");
    });
}
