//! What a vowel inherits: from its lemma's other forms, the lemma's simplex, and kindred words.

use arsis_core::Length;
use foldhash::{HashMap, HashSet};

use super::lemmas::Lemma;
use super::lengths::{Lengths, Tally};
use super::spelling::{Sign, Spelling};
use super::tables::Headword;
use super::tag::Tag;

/// The votes of a headword, against the one of a form.
const HEADWORD_VOTES: f32 = 2.0;

/// A vowel of a lemma's stem, known by its two neighbours, since an augment moves its place.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct StemVowel {
    lemma: Lemma,
    letters: [Sign; 3],
    /// Whether two consonants follow, which may mean another stem: αἰσχῡ́νω, ᾐσχῠ́νθην.
    is_before_cluster: bool,
    /// The tense stem, or `Tag::ANY` for all of them together.
    tense: Tag,
}

impl StemVowel {
    fn new(form: &Spelling, place: usize, lemma: Lemma, tag: Tag) -> Self {
        let tense = if tag.has(Tag::IMPERFECT) { Tag::PRESENT } else { tag.only(Tag::TENSE) };
        let is_before_cluster =
            form.at(place + 1).is_consonant() && form.at(place + 2).is_consonant();
        Self { lemma, letters: form.around(place, 1), is_before_cluster, tense }
    }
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
    /// The vowels that Wiktionary or LSJ marks long, each with the letter before it.
    confirmed: HashSet<(Lemma, [Sign; 2])>,
}

impl Stems {
    /// Records the marks of a headword or a bare stem.
    pub fn add_headword(&mut self, headword: &Headword) {
        self.add(&headword.spelling, headword.marks, headword.lemma, Tag::ANY, HEADWORD_VOTES);
    }

    /// Records the marks of one form.
    pub fn add_form(&mut self, form: &Spelling, marks: Lengths, lemma: Lemma, tag: Tag) {
        self.add(form, marks, lemma, tag, 1.0);
    }

    /// `weight` is a whole number, so the order of the votes is of no account.
    fn add(&mut self, form: &Spelling, marks: Lengths, lemma: Lemma, tag: Tag, weight: f32) {
        for (place, length) in marks.iter() {
            if place == 0 && tag.is_augmented() {
                continue;
            }
            let own_tense = tag.has(Tag::TENSE).then_some(tag);
            for tag in own_tense.into_iter().chain([Tag::ANY]) {
                let vowel = StemVowel::new(form, place, lemma, tag);
                self.vowels.entry(vowel).or_default().add(Some(length), weight);
            }
            let root = form.around(place, 2);
            if self.voters.insert((root, lemma, length)) {
                self.roots.entry(root).or_default().add(Some(length), 1.0);
            }
        }
    }

    /// Records the long vowels of a form as a source other than Morpheus marks it.
    pub fn confirm(&mut self, form: &Spelling, marks: Lengths, lemma: Lemma) {
        let long = marks.iter().filter(|&(_, length)| length == Length::Long);
        self.confirmed.extend(long.map(|(place, _)| (lemma, form.around(place, 1))));
    }

    /// Whether such a source has the vowel long in `lemma`.
    pub fn is_confirmed(&self, form: &Spelling, place: usize, lemma: Lemma) -> bool {
        self.confirmed.contains(&(lemma, form.around(place, 1)))
    }

    /// The votes of the lemma's forms in the tense of `tag`, or in all if it has none.
    pub fn of_tense(&self, form: &Spelling, place: usize, lemma: Lemma, tag: Tag) -> Option<Tally> {
        self.vowels.get(&StemVowel::new(form, place, lemma, tag)).copied()
    }

    /// The votes of all lemmas that have the same five letters.
    pub fn of_root(&self, form: &Spelling, place: usize) -> Tally {
        self.roots.get(&form.around(place, 2)).copied().unwrap_or_default()
    }
}

/// Whether the vowel at `place` is the last before the ending of the verb `lemma`.
pub fn ends_root(form: &Spelling, place: usize, lemma: &Spelling) -> bool {
    let ending = if lemma.ends_with("μαι") { "ομαι" } else { "ω" };
    let root = &lemma.signs[..lemma.signs.len().saturating_sub(ending.chars().count())];
    let last = root.iter().rposition(|sign| sign.is_vowel());
    last.is_some_and(|last| lemma.around::<2>(last, 1) == form.around(place, 1))
}

/// Whether the vowel at `place` belongs to the stem that `form` shares with `lemma`.
pub fn is_in_stem(form: &Spelling, place: usize, lemma: &Spelling) -> bool {
    let letters: [Sign; 2] = form.around(place, 1);
    let is_shared = |it: usize| {
        lemma.around(it, 1) == letters
            // The α of θάλασσα or ἀνδρείᾱ is an ending.
            && it + 1 < lemma.signs.len()
    };
    // This takes in suppletive stems: ὑμεῖς from σύ.
    let is_first = !form.signs.iter().take(place).any(|sign| sign.is_vowel());
    !form.is_ultima(place) && (is_first || (0..lemma.signs.len()).any(is_shared))
}
