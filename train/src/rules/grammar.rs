//! Facts of grammar that the lexicons leave out.

use arsis_core::Length;
use arsis_core::letters::Sound::{self, *};

use super::spelling::{Sign, Spelling};
use super::tables::{Analysis, Dialect};
use super::tag::Tag;

/// Prefixes, longer before shorter. All their vowels are short.
const PREFIXES: &[&str] = &[
    "αμφι", "αντι", "κατα", "μετα", "παρα", "περι", "προσ", "υπερ", "ανα", "απο", "δια", "δυσ",
    "εισ", "επι", "ημι", "ξυγ", "ξυλ", "ξυμ", "ξυν", "προ", "συγ", "συλ", "συμ", "συν", "συρ",
    "συσ", "υπο", "αμφ", "ανθ", "αντ", "καθ", "κατ", "μεθ", "μετ", "παρ", "αν", "απ", "αφ", "δι",
    "εγ", "εκ", "ελ", "εμ", "εν", "εξ", "επ", "εσ", "ευ", "εφ", "συ", "υπ", "υφ",
];

/// The places at which a prefix of the word could end.
pub fn prefix_ends(word: &Spelling) -> impl Iterator<Item = usize> {
    let prefixes = PREFIXES.iter().filter(|prefix| word.has_at(0, prefix));
    prefixes.map(|prefix| prefix.chars().count())
}

/// The cases that a preposition governs.
pub fn governed_cases(word: &Spelling) -> Option<Tag> {
    const GENITIVE: &[&str] = &["εκ", "εξ", "απο", "απ", "αφ", "προ", "αντι", "αντ", "ανθ", "ανευ"];
    const ACCUSATIVE: &[&str] = &["εισ", "εσ", "ανα"];
    const OBLIQUE: &[&str] = &[
        "δια", "δι", "κατα", "κατ", "καθ", "μετα", "μετ", "μεθ", "υπερ", "επι", "επ", "εφ", "παρα",
        "παρ", "περι", "προσ", "υπο", "υπ", "υφ", "αμφι", "αμφ",
    ];
    let is_among = |words: &[&str]| words.iter().any(|it| word.has_at(0, it) && word.is(it));
    // εἷς and ἕξ are numerals.
    let is_numeral = word.at(0).is(Epsilon) && word.signs.iter().any(|sign| sign.is_rough());
    if word.signs.len() > 4 || is_numeral {
        None
    } else if is_among(GENITIVE) {
        Some(Tag::GENITIVE)
    } else if is_among(ACCUSATIVE) {
        Some(Tag::ACCUSATIVE)
    } else {
        is_among(OBLIQUE).then_some(Tag::GENITIVE | Tag::DATIVE | Tag::ACCUSATIVE)
    }
}

/// The vowels that a rule lengthens, whatever the lemma's other forms have.
pub fn is_lengthened(form: &Spelling, place: usize, analysis: &Analysis, lemma: &Spelling) -> bool {
    is_deictic(form, place, lemma)
        || makes_up_for_gamma(form, place, lemma)
        || is_temporal_augment(form, place, analysis, lemma)
        || (analysis.dialect == Dialect::Doric && stands_for_eta(form, place, lemma))
}

/// The ι of γίνομαι and γινώσκω makes up for the lost γ of γιγν-.
fn makes_up_for_gamma(form: &Spelling, place: usize, lemma: &Spelling) -> bool {
    place > 0
        && form.has_at(place - 1, "γιν")
        && (0..lemma.signs.len()).any(|start| lemma.has_at(start, "γιγν"))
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

/// ἱκέτευσα from ἱκετεύω. Epic and Ionic may leave the augment out.
fn is_temporal_augment(
    form: &Spelling,
    place: usize,
    analysis: &Analysis,
    lemma: &Spelling,
) -> bool {
    place == 0
        && analysis.tag.is_augmented()
        && analysis.dialect == Dialect::Common
        && form.at(0).is_any(&[Iota, Upsilon])
        && form.at(0) == lemma.at(0)
        && !form.has_at(0, "υπ")
        && !form.has_at(0, "υφ")
}

/// Whether the form has α where its lemma has η: μάτηρ from μήτηρ.
pub fn stands_for_eta(form: &Spelling, place: usize, lemma: &Spelling) -> bool {
    let [before, vowel, after] = form.around(place, 1);
    let lemma_has = |sound: Sound| {
        (0..lemma.signs.len()).any(|it| lemma.around(it, 1) == [before, Sign::of(sound), after])
    };
    vowel.is(Alpha) && lemma_has(Eta) && !lemma_has(Alpha)
}

/// Whether the sounds after a hidden vowel show it to be short.
pub fn is_short_before_cluster(form: &Spelling, place: usize) -> bool {
    is_shortened_by_sonorant(form, place) || begins_dental_suffix(form, place)
}

/// Osthoff's law: a vowel is short before a liquid or nasal and a further consonant: ἄνδρα, ἅρμα.
/// It does not reach across the joint of τοιᾱ́νδε or ἐᾱ́νπερ.
pub fn is_shortened_by_sonorant(form: &Spelling, place: usize) -> bool {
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
fn begins_dental_suffix(form: &Spelling, place: usize) -> bool {
    let follows_root = form.signs[..place].iter().any(|sign| sign.is_vowel());
    follows_root
        && form.at(place).is_any(&[Alpha, Iota])
        && ["ζ", "σθ", "σμ", "στ"].iter().any(|it| form.has_at(place + 1, it))
        && !form.ends_with("αζε")
}

/// The length of a last vowel that the declension alone decides: δῶρα, but χώρας.
pub fn ending(form: &Spelling, tag: Tag, lemma: &Spelling) -> Option<Length> {
    let has_first_declension = ["α", "η", "αι"].iter().any(|it| lemma.ends_with(it));
    if form.ends_with("α") && tag.only(Tag::GENDER) == Tag::NEUTER && tag.has(Tag::PLURAL) {
        Some(Length::Short)
    } else if form.ends_with("ασ") && tag.has(Tag::FEMININE) && has_first_declension {
        Some(Length::Long)
    } else {
        None
    }
}
