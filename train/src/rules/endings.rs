//! The lengths that a declension gives a word's last vowel.

use arsis_core::Length::{self, Long, Short};
use arsis_core::letters::Sound::{Alpha, Eta, Rho, Sigma};

use super::dialects::Dialects;
use super::readings::Reading;
use super::spelling::{Sign, Spelling};
use super::tables::Tables;
use super::tag::Tag;

/// The length of the last vowel of `form`, if its case and its lemma decide it.
pub fn ending(form: &Spelling, reading: &Reading, tables: &Tables) -> Option<Length> {
    let (tag, lemma) = (reading.tag, tables.lemmas.spelling(reading.lemma));
    let ends = |word: &Spelling, endings: &[&str]| endings.iter().any(|it| word.ends_with(it));
    let (gender, number) = (tag.only(Tag::GENDER), tag.only(Tag::NUMBER));
    if form.shortens_ultima() {
        Some(Short)
    } else if !tag.has(Tag::CASE) || !ends(form, &["α", "αν", "ασ"]) {
        None
    } else if lemma.ends_with("ευσ") && ends(form, &["εα", "εασ"]) {
        // βασιλέᾱ, from βασιλῆα
        Some(if reading.dialects.overlaps(Dialects::ATTIC) { Long } else { Short })
    } else if gender == Tag::NEUTER {
        // δῶρᾰ, but γέρᾱ is contracted
        (number == Tag::PLURAL && !lemma.ends_with("ασ")).then_some(Short)
    } else if gender == Tag::MASCULINE {
        // Νικίᾱς, Κάλχᾱς, νεᾱνίᾱν, λῡ́σᾱς; but Ἀρκᾰ́ς
        let is_oxytone = form.signs.iter().rev().take(2).any(|sign| sign.is_accented());
        let is_name = lemma.is_capital && lemma.ends_with("ασ") && !is_oxytone;
        let is_noun = (is_name || lemma.ends_with("ησ")) && !form.ends_with("α");
        let is_participle = tag.has(Tag::PARTICIPLE) && form.ends_with("ασ");
        (number == Tag::SINGULAR && (is_noun || is_participle)).then_some(Long)
    } else if gender != Tag::FEMININE {
        None
    } else if number == Tag::DUAL || form.ends_with("ασ") {
        // χώρᾱ, δόξᾱς
        (ends(lemma, &["α", "αι", "η", "οσ"]) || tag.has(Tag::PARTICIPLE)).then_some(Long)
    } else if lemma.ends_with("α") {
        first_declension(lemma, tables)
    } else if ends(lemma, &["εισ"]) && ends(form, &["μια", "μιαν"]) {
        // μίᾰ has the -ιᾰ of the third declension's feminines, whose accent shows it in all others.
        Some(Short)
    } else {
        // μικρᾱ́, and Doric τιμᾱ́. The accent tells πότνιᾰ and γυναῖκᾰ.
        ends(lemma, &["οσ", "η"]).then_some(Long)
    }
}

/// The α of a nominative is long after ε, ι or ρ, or under the accent: θύρᾱ. After another consonant
/// it is short if the genitive has -ης: δόξᾰ.
fn first_declension(lemma: &Spelling, tables: &Tables) -> Option<Length> {
    let last = lemma.signs.len() - 1;
    let [second, first] = lemma.around(last, 2);
    let genitives = |vowel| {
        let signs = [&lemma.signs[..last], &[Sign::of(vowel), Sign::of(Sigma)]].concat();
        tables.count(&Spelling { signs, ..lemma.clone() })
    };
    if lemma.signs[last].is_accented() || first.is_vowel() || first.is(Rho) && !second.is(Rho) {
        Some(Long)
    } else {
        let is_doubled = first == second || ["ζα", "ξα", "ψα"].iter().any(|it| lemma.ends_with(it));
        (is_doubled && !first.is(Rho) || genitives(Eta) > genitives(Alpha)).then_some(Short)
    }
}
