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
        || is_temporal_augment(form, place, analysis, lemma)
        || (analysis.dialect == Dialect::Doric && stands_for_eta(form, place, lemma))
}

/// The -ί that points: οὑτοσί, τονδί, νυνί.
fn is_deictic(form: &Spelling, place: usize, lemma: &Spelling) -> bool {
    const POINTERS: &[&str] = &[
        "ουτοσ",
        "οδε",
        "εκεινοσ",
        "τοιουτοσ",
        "τοσουτοσ",
        "τηλικουτοσ",
        "τοιοσδε",
        "τοσοσδε",
        "ουτωσ",
        "ωδε",
        "νυν",
        "ενθαδε",
        "ενταυθα",
        "εντευθεν",
        "δευρο",
        "ουτοσι",
        "οδι",
        "νυνι",
        "ουτωσι",
        "ωδι",
        "ενθαδι",
        "ενταυθι",
        "εντευθενι",
        "δευρι",
        "εκεινοσι",
    ];
    form.at(place).is(Iota)
        && form.signs[place].is_accented()
        && form.is_ultima(place)
        && POINTERS.iter().any(|pointer| lemma.is(pointer))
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
