//! Facts of grammar that the lexicons leave out.

use arsis_core::Length::{self, Long, Short};
use arsis_core::letters::Sound::{self, *};

use super::dialects::Dialects;
use super::lemmas::Lemmas;
use super::readings::Reading;
use super::spelling::{Sign, Spelling};
use super::tag::Tag;
use super::verbs;

/// The length that a rule gives a vowel, whatever the lemma's other forms have.
pub fn rule(form: &Spelling, place: usize, reading: &Reading, lemmas: &Lemmas) -> Option<Length> {
    let lemma = lemmas.spelling(reading.lemma);
    let is_attic = reading.dialects.overlaps(Dialects::ATTIC);
    if is_deictic(form, place, lemma)
        || makes_up_for_gamma(form, place, lemma)
        || is_contracted_iota(form, place, lemma)
    {
        Some(Long)
    } else if reading.dialects == Dialects::DORIC {
        stands_for_eta(form, place, lemma).then_some(Long)
    } else if is_attic
        && (is_comparative_suffix(form, place, reading.tag)
            || verbs::is_temporal_augment(form, place, reading, lemmas))
    {
        Some(Long)
    } else if is_shortened_by_sonorant(form, place)
        || ends_adverb_in_xi(form, place, reading.tag)
        || verbs::is_weak_grade(form, place, lemma)
    {
        Some(Short)
    } else {
        verbs::root_vowel(form, place, reading, lemmas)
    }
}

/// The Attic comparative: ἡδῑ́ων, κάλλῑον.
fn is_comparative_suffix(form: &Spelling, place: usize, tag: Tag) -> bool {
    const ENDINGS: &str = "ιων ιον ιονοσ ιονι ιονα ιω ιονεσ ιουσ ιονων ιοσι ιοσιν ιονασ ιονωσ";
    let is_ending = |it: &str| form.ends_with(it) && place + it.chars().count() == form.signs.len();
    tag.has(Tag::COMPARATIVE) && ENDINGS.split(' ').any(is_ending)
}

/// The ι of γίνομαι and γινώσκω makes up for the lost γ of γιγν-.
fn makes_up_for_gamma(form: &Spelling, place: usize, lemma: &Spelling) -> bool {
    place > 0
        && form.has_at(place - 1, "γιν")
        && (0..lemma.signs.len()).any(|start| lemma.has_at(start, "γιγν"))
}

/// Ionic runs ιε together before ρ: ῑ̔ρά from ἱερός.
pub fn is_contracted_iota(form: &Spelling, place: usize, lemma: &Spelling) -> bool {
    form.has_at(place, "ιρ") && lemma.has_at(place, "ιερ")
}

/// The adverbs in -ξ have the short form of their root: ἐναλλᾰ́ξ, πῠ́ξ.
fn ends_adverb_in_xi(form: &Spelling, place: usize, tag: Tag) -> bool {
    tag.has(Tag::INDECLINABLE) && form.is_ultima(place) && form.ends_with("ξ")
}

/// The -ί that points: οὑτοσί, τονδί, νυνί.
fn is_deictic(form: &Spelling, place: usize, lemma: &Spelling) -> bool {
    const POINTERS: &str = "ουτοσ οδε εκεινοσ τοιουτοσ τοσουτοσ τηλικουτοσ τοιοσδε τοσοσδε ουτωσ ωδε \
        νυν ενθαδε ενταυθα εντευθεν δευρο ουτοσι οδι εκεινοσι ουτωσι ωδι νυνι ενθαδι ενταυθι \
        εντευθενι δευρι";
    form.at(place).is(Iota)
        && form.signs[place].is_accented()
        && form.is_ultima(place)
        && POINTERS.split(' ').any(|pointer| lemma.is(pointer))
}

/// Whether the form has α where its lemma has η: μάτηρ from μήτηρ.
pub fn stands_for_eta(form: &Spelling, place: usize, lemma: &Spelling) -> bool {
    let [before, vowel, after] = form.around(place, 1);
    let lemma_has = |sound: Sound| {
        (0..lemma.signs.len()).any(|it| lemma.around(it, 1) == [before, Sign::of(sound), after])
    };
    vowel.is(Alpha) && lemma_has(Eta) && !lemma_has(Alpha)
}

/// Osthoff's law: a vowel is short before a liquid or nasal and a further consonant: ἄνδρα, ἅρμα.
/// It does not reach across the joint of τοιᾱ́νδε or ἐᾱ́νπερ. The dictionaries mark some such vowels
/// long whose syllable is only heavy: βαρῡνθείς.
fn is_shortened_by_sonorant(form: &Spelling, place: usize) -> bool {
    const VELARS: &[Sound] = &[Kappa, Gamma, Chi, Xi];
    const STOPS: &[Sound] = &[Pi, Beta, Phi, Psi, Tau, Delta, Theta, Kappa, Gamma, Chi, Xi];
    let (first, second) = (form.at(place + 1), form.at(place + 2));
    let is_sonorant =
        first.is_any(&[Lambda, Mu, Nu, Rho]) || first.is(Gamma) && second.is_any(VELARS);
    let is_enclitic = |it: &&str| {
        form.has_at(place + 2, it) && form.signs.len() == place + 2 + it.chars().count()
    };
    let closes =
        second.is_any(STOPS) || first.is_any(&[Lambda, Rho]) && second.is_any(&[Mu, Nu, Sigma]);
    is_sonorant && closes && !["δε", "δ", "περ", "τε"].iter().any(is_enclitic)
}

/// The short vowel of -άζω and -ίζω, of their tenses and nouns (-ίσθην, -ασμός, -ιστής), and of the
/// superlative. The -ᾱζε of Ἀθήναζε is an accusative plural.
pub fn begins_dental_suffix(form: &Spelling, place: usize) -> bool {
    let follows_root = form.signs[..place].iter().any(|sign| sign.is_vowel());
    follows_root
        && form.at(place).is_any(&[Alpha, Iota])
        && ["ζ", "σθ", "σμ", "στ"].iter().any(|it| form.has_at(place + 1, it))
        && !form.ends_with("αζε")
}
