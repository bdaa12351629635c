//! The lengths that a conjugation gives a verb's augment and root.

use arsis_core::Length::{self, Long, Short};
use arsis_core::letters::Sound::*;

use super::dialects::Dialects;
use super::lemmas::{Lemmas, prefix_ends, verb_root_end};
use super::readings::Reading;
use super::slot::place_in_lemma;
use super::spelling::Spelling;
use super::tag::Tag;

/// Whether the vowel is the ι or υ with which a simple verb begins, in a tense that lengthens it:
/// ῑ̔κέτευσα, ἀφῑ́κοντο. Epic and Ionic may leave the augment out.
pub fn is_temporal_augment(
    form: &Spelling,
    place: usize,
    reading: &Reading,
    lemmas: &Lemmas,
) -> bool {
    let lemma = lemmas.spelling(reading.lemma);
    let has_other_prefix = place == 0 && (form.has_at(0, "υπ") || form.has_at(0, "υφ"));
    // The simplex of ὑπισχνέομαι is not in use, but a past tense must have its augment somewhere.
    let follows_prefix = !reading.tag.has(Tag::PERFECT)
        && prefix_ends(lemma).next() == Some(place)
        && lemma.at(place - 1).is_consonant();
    reading.tag.is_augmented()
        && form.at(place).is_any(&[Iota, Upsilon])
        && (place == lemmas.prefix_length(reading.lemma) || follows_prefix)
        && form.shared_beginning(lemma) > place
        && !has_other_prefix
}

/// Before a vowel, the ι of εἶμι and the υ of the verbs in -νυμι are short: παρῐέναι, ὀμνῠ́ουσι.
pub fn is_weak_grade(form: &Spelling, place: usize, lemma: &Spelling) -> bool {
    let [before, vowel, after] = form.around(place, 1);
    let is_nasal_suffix =
        vowel.is(Upsilon) && before.is_any(&[Nu, Lambda]) && lemma.ends_with("υμι");
    after.is_vowel() && (is_nasal_suffix || vowel.is(Iota) && lemma.ends_with("ειμι"))
}

/// The length of the last vowel of a verb's root, if its class and tense decide it.
pub fn root_vowel(
    form: &Spelling,
    place: usize,
    reading: &Reading,
    lemmas: &Lemmas,
) -> Option<Length> {
    let (lemma, tag) = (lemmas.spelling(reading.lemma), reading.tag);
    if is_second_passive(form, place, tag) {
        return Some(Short);
    }
    let root_end = verb_root_end(lemma).filter(|_| tag.has(Tag::VERB) && tag.has(Tag::TENSE))?;
    let own = place_in_lemma(form, place, lemma)?;
    let root_ends = |it: &str| own + it.chars().count() == root_end && lemma.has_at(own, it);
    let is_present = tag.has(Tag::PRESENT | Tag::IMPERFECT);
    if root_ends("α") && !form.at(place + 1).is_vowel() {
        // The α has swallowed an ε (ὁρᾱ́τω), or stands for η after ε, ι or ρ (ἐᾱ́σω).
        let is_long = is_present || keeps_alpha(lemma, own);
        (is_long && reading.dialects.overlaps(Dialects::ATTIC)).then_some(Long)
    } else if root_ends("αζ") || root_ends("ιζ") {
        // νομῐ́ζω, θαυμᾰ́ζω; but the α of κρᾱ́ζω is its only vowel, and no suffix.
        let simplex = &lemma.signs[lemmas.prefix_length(reading.lemma).min(own)..own];
        simplex.iter().any(|sign| sign.is_vowel()).then_some(Short)
    } else if (root_ends("υν") || root_ends("υρ")) && form.at(place + 1) == lemma.at(own + 1) {
        // The present and the aorist have lost a consonant: ἀμῡ́νω, ἤμῡνα, but ἀμῠνῶ.
        let is_long = is_present || tag.has(Tag::AORIST) && !tag.has(Tag::PASSIVE);
        (!form.is_before_cluster(place)).then_some(if is_long { Long } else { Short })
    } else {
        None
    }
}

/// Whether ε, ι or ρ stands before the α of a verb in -άω. But ἐράω and κεράω never had a long one.
fn keeps_alpha(lemma: &Spelling, alpha: usize) -> bool {
    let [second, first] = lemma.around(alpha, 2);
    first.is_any(&[Epsilon, Iota]) || first.is(Rho) && !second.is(Epsilon)
}

/// The passive with no θ has the short form of the root: ἐτρῐ́βην, ἐπλᾰ́γην. But ἐᾱ́γην has an augment.
fn is_second_passive(form: &Spelling, place: usize, tag: Tag) -> bool {
    let [before, _, next, ending] = form.around(place, 1);
    tag.has(Tag::PASSIVE)
        && tag.has(Tag::AORIST | Tag::FUTURE)
        && before.is_consonant()
        && next.is_any(&[Beta, Phi, Gamma, Chi])
        && ending.is_any(&[Eta, Epsilon, Omega])
        && !form.signs[place..].iter().any(|sign| sign.is(Theta))
}
