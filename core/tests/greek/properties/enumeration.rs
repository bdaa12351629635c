//! The automata against a plain enumeration of every reading, in metres made at random.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicUsize, Ordering};

use arsis_core::Weight::{self, Heavy, Light};
use arsis_core::lattice::Lattice;
use arsis_core::metre::Solution;
use arsis_core::prosody::Coda;
use arsis_core::{Choice, Family, Length, Metre, Status, Way};
use fastrand::Rng;

use super::{WORDS, check};
use crate::{Read, scanner};

/// A sign of the notation, and the syllables that may fill it.
type Element = (&'static str, &'static [&'static [Weight]]);

const ELEMENTS: [Element; 6] = [
    ("-", &[&[Heavy]]),
    ("u", &[&[Light]]),
    ("x", &[&[Heavy], &[Light]]),
    ("w", &[&[Heavy], &[Light, Light]]),
    ("(u uu)", &[&[Light], &[Light, Light]]),
    ("(- u uu)", &[&[Heavy], &[Light], &[Light, Light]]),
];

/// Each syllable's weight, and whether it stands in a princeps.
type Pattern = Vec<(Weight, bool)>;

/// A metre of so many elements, and every pattern that fills it.
fn any_metre(rng: &mut Rng, count: usize) -> (Metre<'static>, Vec<Pattern>) {
    let (mut notation, mut patterns) = (String::new(), vec![Pattern::new()]);
    for index in 0..count {
        let (sign, fillings) = ELEMENTS[rng.choice([0, 0, 1, 2, 2, 2, 3, 4, 5, 5]).unwrap()];
        let any_last: &[&[Weight]] = if index + 1 == count { &[&[Heavy], &[Light]] } else { &[] };
        let longer = |pattern: &Pattern, filling: &[Weight]| {
            pattern.iter().copied().chain(filling.iter().map(|&it| (it, sign == "-"))).collect()
        };
        let fillings = fillings.iter().chain(any_last);
        patterns = fillings.flat_map(|it| patterns.iter().map(|old| longer(old, it))).collect();
        notation += sign;
    }
    let family = rng.choice([Family::Dactylic, Family::Iambic, Family::Lyric]).unwrap();
    (Metre::new("random", family, &notation).unwrap(), patterns)
}

/// Every row of arcs that takes in all the vowels from `offset` on, as their indices.
fn divisions(lattice: &Lattice, offset: usize) -> Vec<Vec<usize>> {
    let spans: Vec<_> = lattice.arcs().map(|arc| lattice.span(&arc)).collect();
    let Some(next) = spans.iter().map(|span| span.start).filter(|&start| start >= offset).min()
    else {
        return vec![Vec::new()];
    };
    let firsts = spans.iter().enumerate().filter(|(_, span)| span.start == next);
    let rows = firsts.flat_map(|(index, span)| {
        divisions(lattice, span.end).into_iter().map(move |rest| [vec![index], rest].concat())
    });
    rows.collect()
}

/// Whether only the beat of the verse can make a short vowel heavy here.
fn needs_princeps(coda: Coda, way: Way) -> bool {
    use Coda::*;
    way == Way::new(Length::Short, Heavy)
        && matches!(coda, Open | WordEnd | BeforeLiquid | Hiatus | LostDigamma | InnerVowel)
}

/// Each arc and way that is part of some reading.
fn used_ways(lattice: &Lattice, family: Family, patterns: &[Pattern]) -> BTreeSet<(usize, usize)> {
    let ways = |index: usize, (weight, is_princeps): (Weight, bool)| {
        let arc = lattice.arcs().nth(index).unwrap();
        let is_open = move |way: &Way| {
            arc.form.is_usual()
                && arc.length.is_none_or(|it| it == way.length)
                && arc.coda.usual_ways(family).contains(*way)
                && way.weight == weight
                && (is_princeps || !needs_princeps(arc.coda, *way))
        };
        Way::ALL.into_iter().filter(is_open).map(move |way| (index, way.index()))
    };
    let mut used = BTreeSet::new();
    for division in divisions(lattice, 0) {
        for pattern in patterns.iter().filter(|pattern| pattern.len() == division.len()) {
            let syllables = division.iter().zip(pattern).map(|(&arc, &place)| ways(arc, place));
            if syllables.clone().all(|mut ways| ways.next().is_some()) {
                used.extend(syllables.flatten());
            }
        }
    }
    used
}

fn has_weights(pattern: &Pattern, weights: impl Iterator<Item = Weight>) -> bool {
    pattern.iter().map(|&(weight, _)| weight).eq(weights)
}

#[test]
fn a_metre_accepts_its_patterns_and_no_others() {
    check(|seed| {
        let mut rng = Rng::with_seed(seed);
        let (metre, patterns) = any_metre(&mut rng, 1 + seed as usize % 4);
        // The bits below the highest are the weights, so this is every row of up to eight.
        for number in 1u32..512 {
            let weights = (0..number.ilog2()).map(|bit| [Light, Heavy][number as usize >> bit & 1]);
            let is_listed = patterns.iter().any(|pattern| has_weights(pattern, weights.clone()));
            assert_eq!(metre.accepts(weights), is_listed, "{number:b} in {patterns:?}");
        }
    });
}

#[test]
fn the_automata_find_the_readings_that_enumeration_finds() {
    static FITTING: AtomicUsize = AtomicUsize::new(0);
    check(|seed| {
        let mut rng = Rng::with_seed(seed);
        let words: Vec<_> = WORDS.split(' ').filter(|word| !word.contains('ῡ')).collect();
        let text = [(); 3].map(|()| *rng.choice(&words).unwrap()).join(" ");
        let mut lattice = Lattice::new();
        lattice.read(&text.as_str().into(), None);
        let count = divisions(&lattice, 0)[0].len().saturating_sub(rng.usize(..3)).clamp(1, 9);
        let (metre, patterns) = any_metre(&mut rng, count);
        let used = used_ways(&lattice, metre.family(), &patterns);

        let solution = Solution::new(&lattice, &metre);
        assert_eq!(solution.fits(), !used.is_empty(), "{text} in {metre:?}");
        for (index, arc) in lattice.arcs().enumerate() {
            for way in Way::ALL {
                let is_used = used.contains(&(index, way.index()));
                assert_eq!(solution.ways(&arc).contains(way), is_used, "{text}: {arc:?}, {way:?}");
            }
        }
        if solution.fits() && lattice.is_greek() {
            FITTING.fetch_add(1, Ordering::Relaxed);
            let best = Read::by(scanner("auto").with_metre(Choice::Among(&[metre])), text.as_str());
            let weights = best.syllables.iter().map(|syllable| syllable.weight);
            assert!(matches!(best.status, Status::Scans | Status::RareLicence), "{text}");
            assert!(patterns.iter().any(|pattern| has_weights(pattern, weights.clone())), "{text}");
        }
    });
    assert!(FITTING.load(Ordering::Relaxed) > 300, "too few texts fit for the test to tell");
}
