//! What a vowel inherits: from its lemma's other forms, the lemma's simplex, and kindred words.

use arsis_core::Length;
use foldhash::{HashMap, HashSet};

use super::lemmas::{Lemma, Lemmas};
use super::lengths::{Lengths, Tally};
use super::spelling::{Sign, Spelling};
use super::tag::Tag;

/// A vowel of a lemma's stem, known by its two neighbours, since an augment moves its place.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct StemVowel {
    lemma: Lemma,
    letters: [Sign; 3],
    /// The tense stem, or `Tag::ANY` for all of them together.
    tense: Tag,
}

/// A vowel with two letters on each side.
type Root = [Sign; 5];

/// The marks that the lexicons put on stems.
#[derive(Default)]
pub struct Stems {
    vowels: HashMap<StemVowel, Tally>,
    /// One vote from each lemma.
    roots: HashMap<Root, Tally>,
    voters: HashSet<(Root, Lemma, Length)>,
}

impl Stems {
    /// Records the marks of one form. `weight` is a whole number, so the order is of no account.
    pub fn add(&mut self, form: &Spelling, marks: Lengths, lemma: Lemma, tag: Tag, weight: f32) {
        for (place, length) in marks.iter() {
            if place == 0 && tag.is_augmented() {
                continue;
            }
            let vowel = StemVowel { lemma, letters: form.around(place, 1), tense: Tag::ANY };
            self.vowels.entry(vowel).or_default().add(Some(length), weight);
            if tag.has(Tag::TENSE) {
                let in_tense = StemVowel { tense: tense_stem(tag), ..vowel };
                self.vowels.entry(in_tense).or_default().add(Some(length), weight);
            }
            let root = form.around(place, 2);
            if self.voters.insert((root, lemma, length)) {
                self.roots.entry(root).or_default().add(Some(length), 1.0);
            }
        }
    }

    /// The votes of the lemma's forms in the same tense.
    pub fn of_tense(&self, form: &Spelling, place: usize, lemma: Lemma, tag: Tag) -> Option<Tally> {
        let vowel = StemVowel { lemma, letters: form.around(place, 1), tense: tense_stem(tag) };
        self.vowels.get(&vowel).copied()
    }

    /// The votes of all the lemma's forms, or else of its simplex.
    pub fn of_lemma(
        &self,
        form: &Spelling,
        place: usize,
        lemma: Lemma,
        lemmas: &Lemmas,
    ) -> Option<Tally> {
        let mut family = std::iter::successors(Some(lemma), |&lemma| lemmas.simplex(lemma));
        family.find_map(|lemma| self.of_tense(form, place, lemma, Tag::ANY))
    }

    /// The votes of all lemmas that have the same five letters.
    pub fn of_root(&self, form: &Spelling, place: usize) -> Tally {
        self.roots.get(&form.around(place, 2)).copied().unwrap_or_default()
    }
}

fn tense_stem(tag: Tag) -> Tag {
    if tag.has(Tag::IMPERFECT) { Tag::PRESENT } else { tag.only(Tag::TENSE) }
}

/// Whether the vowel at `place` belongs to the stem that `form` shares with `lemma`.
pub fn is_in_stem(form: &Spelling, place: usize, lemma: &Spelling) -> bool {
    let letters: [Sign; 2] = form.around(place, 1);
    let is_shared = |it: usize| {
        lemma.around(it, 1) == letters
            // The α of θάλασσα or ἀνδρείᾱ is an ending.
            && it + 1 < lemma.signs.len()
    };
    !form.is_ultima(place) && (0..lemma.signs.len()).any(is_shared)
}
