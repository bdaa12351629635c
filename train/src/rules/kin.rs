//! What a stem's compounds and derivatives have of it: the ῑ of νῑ́κη in Νῑκόστρατος.

use arsis_core::Length;
use arsis_core::letters::Sound::{Kappa, Pi};
use foldhash::HashMap;

use super::lemmas::{Lemmas, prefix_ends};
use super::lengths::Tally;
use super::slot::{Slot, next_sound};
use super::spelling::{Sign, Spelling};
use super::stems::Stems;
use super::tag::Tag;

/// How many letters before and after a vowel two words must share, from the closest kin on.
const DEGREES: [&[(usize, usize)]; 3] =
    [&[(3, 3), (2, 4), (4, 2)], &[(3, 2), (2, 3), (1, 4), (4, 1)], &[(2, 2), (1, 3), (0, 4)]];
/// How many letters before a vowel make a root, whose last consonant changes: κηρῡκ-, κηρῡγ-.
const ROOT: usize = 3;

/// The most letters on one side of a vowel that a window holds.
const REACH: usize = 6;

/// Letters about a vowel, which is in the middle. The others are blank.
type Window = [Option<Sign>; 2 * REACH + 1];

/// A word's edge counts as one letter, and what is lacking beyond it is taken on the other side.
fn window(word: &Spelling, place: usize, (before, after): (usize, usize)) -> Window {
    let size = before + after;
    let before = size.saturating_sub(word.signs.len() - place).max(before).min(place + 1);
    letters(word, place, before, size - before)
}

fn letters(word: &Spelling, place: usize, before: usize, after: usize) -> Window {
    let letters: [Sign; 2 * REACH + 1] = word.around(place, REACH);
    let held = REACH - before..=REACH + after;
    std::array::from_fn(|index| held.contains(&index).then_some(letters[index]))
}

/// Only a velar or a labial ends a root and begins a cluster.
fn root(word: &Spelling, place: usize) -> Option<Window> {
    let mut window = letters(word, place, ROOT, 0);
    let next = next_sound(word, place);
    // The last place keeps it apart from the windows of whole letters.
    window[2 * REACH] = Some(next);
    next.is_any(&[Kappa, Pi]).then_some(window)
}

/// One vote from each vowel of a lemma whose length is on record.
pub struct Kin(HashMap<Window, Tally>);

impl Kin {
    pub fn new(lemmas: &Lemmas, stems: &Stems) -> Self {
        let mut votes = HashMap::<Window, Tally>::default();
        for lemma in lemmas.iter() {
            let word = lemmas.spelling(lemma);
            for place in word.dichrona() {
                let slot = Slot::of(word, place, word, Tag::ANY);
                let length = slot.and_then(|slot| stems.of(lemmas, (lemma, slot)).length());
                if length.is_some() {
                    let sizes = DEGREES.iter().copied().flatten();
                    let windows = sizes.map(|&it| window(word, place, it)).chain(root(word, place));
                    windows.for_each(|window| votes.entry(window).or_default().add(length, 1.0));
                }
            }
        }
        Self(votes)
    }

    /// What the closest kin say of a vowel.
    pub fn of(&self, word: &Spelling, place: usize) -> Kinship {
        let of = |window: Window| self.0.get(&window).copied().unwrap_or_default();
        let [close, near, far] =
            DEGREES.map(|sizes| sizes.iter().map(|&it| of(window(word, place, it))).sum::<Tally>());
        let root = root(word, place).map(of).unwrap_or_default();
        let is_hidden = word.is_hidden(place);
        // Wiktionary has the hidden vowel of many a derivative short, so the root comes first.
        let root = if root.long >= 4.0 && root.majority().is_some() { root } else { close };
        let degrees = if is_hidden { [root, near, far] } else { [close, near, far] };
        let (degree, votes) =
            degrees.into_iter().enumerate().find(|it| it.1.cast() > 0.0).unwrap_or_default();
        // A false macron costs more than a missing one, and so needs more witnesses.
        let is_sure = |&length: &Length| match (length, degree) {
            (Length::Short, _) => degree < 2,
            (Length::Long, _) if is_in_affix(word, place) => false,
            (Length::Long, 0) => votes.long >= 2.0,
            (Length::Long, 1) => votes.long >= 4.0,
            (Length::Long, _) => false,
        };
        let length = votes.majority().filter(is_sure);
        Kinship { length, leans_long: votes.long > votes.short }
    }
}

/// What a vowel's kin say.
#[derive(Clone, Copy, Debug, Default)]
pub struct Kinship {
    pub length: Option<Length>,
    pub leans_long: bool,
}

/// Whether the vowel seems to be in a prefix, an ending or -ία, which other words have long for
/// reasons of their own: ἄνᾱτος, ἐπᾱ́ν, ἀεργῑ́η.
fn is_in_affix(word: &Spelling, place: usize) -> bool {
    prefix_ends(word).any(|end| end > place && word.at(end).is_consonant())
        || word.is_ultima(place) && !word.is_before_cluster(place)
        || place + 2 == word.signs.len() && word.ends_with("ια")
}
