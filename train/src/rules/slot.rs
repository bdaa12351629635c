//! Which vowel of its lemma's stem a vowel of a form is.

use std::ops::Range;

use arsis_core::letters::Sound::{self, *};

use super::lemmas::verb_root_end;
use super::spelling::{Sign, Spelling};
use super::tag::Tag;

/// A vowel that has one length in all the forms of a lemma that have it. A compound has the slots
/// of its simplex.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    /// It stands so many letters before the lemma's end, and never changes: the ι of τῑμάω.
    Fixed(u8),
    /// It belongs to one stem of the lemma, and is known by the sounds about it: the ι of κρῑ́νω,
    /// κρῐνῶ or ἰδεῖν.
    Changing { stem: Stem, sounds: [Sign; 3], is_hidden: bool },
}

/// The stems of a verb. Other words have only the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stem {
    Present,
    /// The future and the aorist in -σ-.
    Sigmatic,
    Future,
    Aorist,
    Perfect,
    /// The passive of those three, and the verbal adjectives.
    Passive,
}

impl Stem {
    fn of(form: &Spelling, place: usize, tag: Tag) -> Option<Self> {
        Some(if tag.has(Tag::PRESENT | Tag::IMPERFECT) || !tag.has(Tag::VERB | Tag::NOMINAL) {
            Self::Present
        } else if tag.has(Tag::PASSIVE | Tag::NOMINAL) {
            Self::Passive
        } else if tag.has(Tag::PERFECT) {
            Self::Perfect
        } else if !tag.has(Tag::TENSE) {
            return None;
        } else if form.at(place + 1).is(Sigma) {
            Self::Sigmatic
        } else if tag.has(Tag::FUTURE) {
            Self::Future
        } else {
            Self::Aorist
        })
    }
}

impl Slot {
    /// The slot of the vowel at `place`, unless it is part of an ending.
    pub fn of(form: &Spelling, place: usize, lemma: &Spelling, tag: Tag) -> Option<Self> {
        let fixed = |own: usize| Self::Fixed((lemma.signs.len() - own) as u8);
        if form.is_ultima(place) {
            return (is_headword(form, lemma, tag) && !form.shortens_ultima())
                .then(|| fixed(place));
        }
        let root_end = verb_root_end(lemma);
        let is_kept = |own| match root_end {
            Some(end) => keeps_root(form, place, tag, lemma, own..end),
            None => keeps_stem(form, place, lemma, own),
        };
        match place_in_lemma(form, place, lemma) {
            Some(own) if is_kept(own) => return Some(fixed(own)),
            Some(_) => {}
            // The first vowel of a word is no ending, even if its stem is another: ὑμεῖς from σύ.
            None if !form.signs[..place].iter().any(|sign| sign.is_vowel()) => {}
            None => return None,
        }
        let stem = if root_end.is_some() { Stem::of(form, place, tag)? } else { Stem::Present };
        let [before, vowel, next] = form.around(place, 1);
        let is_changed =
            next.is_vowel() || form.is_before_cluster(place) && next.is_any(&[Sigma, Tau]);
        let next = if is_changed { next_sound(form, place) } else { next };
        Some(Self::Changing {
            stem,
            sounds: [before, vowel, next],
            is_hidden: form.is_hidden(place),
        })
    }
}

/// Whether the form is the one that a dictionary gives, and not one that is spelt the same.
fn is_headword(form: &Spelling, lemma: &Spelling, tag: Tag) -> bool {
    form.signs == lemma.signs && tag.allows(Tag::NOMINATIVE | Tag::SINGULAR)
}

/// The vowel of the lemma's stem that has most letters about it in common with the one at `place`,
/// unless another vowel of the form is more like it.
pub fn place_in_lemma(form: &Spelling, place: usize, lemma: &Spelling) -> Option<usize> {
    let likeness = |place: usize, own: usize| {
        let same = |at: usize, other: usize| form.at(at) == lemma.at(other);
        let before = (1..=place.min(own) + 1)
            .take_while(|&step| same(place.wrapping_sub(step), own.wrapping_sub(step)));
        let after = (1..form.signs.len() - place).take_while(|step| same(place + step, own + step));
        match (before.count(), after.count()) {
            _ if !same(place, own) => 0,
            // One letter after it is chance: the -ασι of πεπόνθασι is not the ασ of πάσχω.
            (0, 1) if own > 0 => 0,
            (before, after) => before + after,
        }
    };
    let own = (0..stem_end(lemma)).rev().max_by_key(|&own| likeness(place, own))?;
    let best = (0..form.signs.len()).rev().max_by_key(|&other| likeness(other, own))?;
    (best == place && likeness(place, own) > 0).then_some(own)
}

/// The last vowel of a headword is an ending, except in κῆρυξ, Παιάν, σφραγίς and their like.
fn stem_end(lemma: &Spelling) -> usize {
    let is_all_stem = ["ξ", "ψ", "ν", "ισ"].iter().any(|it| lemma.ends_with(it));
    match verb_root_end(lemma) {
        // That of δείκνῡμι and δείκνῠμεν changes with the person.
        Some(end) if !lemma.ends_with("ω") && !lemma.ends_with("ομαι") => {
            end.saturating_sub(1)
        }
        Some(end) => end,
        None if is_all_stem => lemma.signs.len(),
        None => lemma.signs.iter().rposition(|sign| sign.is_vowel()).unwrap_or(0),
    }
}

/// Whether a verb's vowel is as in its present. It may change before the ending or a liquid (λῡ́ω,
/// λέλῠκα; κρῑ́νω, κρῐνῶ), in the second passive (τρῑ́βω, ἐτρῐ́βην) and in another stem (κερᾰ́ννῡμι,
/// ἐκρᾱ́θην). `tail` is the lemma's root from the vowel on.
fn keeps_root(
    form: &Spelling,
    place: usize,
    tag: Tag,
    lemma: &Spelling,
    tail: Range<usize>,
) -> bool {
    let (own, rest) = (tail.start, &lemma.signs[tail][1..]);
    let is_last = !rest.iter().skip_while(|it| it.is_vowel()).any(|it| it.is_vowel());
    let (sound, own_sound) = (next_sound(form, place), next_sound(lemma, own));
    let may_change = match rest {
        [] => true,
        [.., last] => is_last && last.is_any(&[Lambda, Nu, Rho]),
    };
    let is_second_passive = tag.has(Tag::PASSIVE)
        && tag.has(Tag::AORIST | Tag::FUTURE)
        && !form.is_before_cluster(place)
        && !lemma.at(own + 1).is_vowel();
    // The α of ἑᾱ́λων and ἐᾱ́γην is lengthened by their augment.
    let has_augment = own == 0 && place > 0;
    // The future of βιβάζω is contracted: βιβᾶται.
    let is_contracted = tag.has(Tag::FUTURE) && lemma.at(own + 1).is(Zeta);
    sound == own_sound && !is_contracted && !may_change && !is_second_passive && !has_augment
}

/// Whether a noun's or adjective's vowel is in the stem of its headword, as that of μᾶλλον is not.
fn keeps_stem(form: &Spelling, place: usize, lemma: &Spelling, own: usize) -> bool {
    if lemma.is_ultima(own) {
        return form.at(place + 1).is_consonant();
    }
    next_sound(form, place) == next_sound(lemma, own)
        && form.is_before_cluster(place) == lemma.is_before_cluster(own)
}

/// One letter for all those that inflection makes of the sound after `place`: κ for the γ, κ, ξ, χ
/// and σσ of πρᾶγμα, πέπρακται, πρᾶξις, ἐπράχθην and πράσσω.
pub fn next_sound(word: &Spelling, place: usize) -> Sign {
    const CLASSES: [&[Sound]; 3] =
        [&[Kappa, Gamma, Chi, Xi], &[Pi, Beta, Phi, Psi], &[Tau, Delta, Theta, Zeta, Sigma]];
    let next = word.at(place + 1);
    if word.has_at(place + 1, "σσ") || word.has_at(place + 1, "ττ") {
        Sign::of(Kappa)
    } else if word.has_at(place + 1, "μμ") {
        Sign::of(Pi)
    } else if next.is_vowel() {
        Sign::of(Omega)
    } else {
        CLASSES.iter().find(|class| next.is_any(class)).map_or(next, |class| Sign::of(class[0]))
    }
}
