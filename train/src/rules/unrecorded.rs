//! What it means when Morpheus knows a form and no source marks its vowel.

use arsis_core::Length;
use arsis_core::letters::Sound::Alpha;

use super::evidence::Evidence;
use super::grammar;
use super::stems::{Stems, is_in_stem};
use super::tables::{Analysis, Dialect};
use super::tag::Tag;

/// A lemma that occurs this often has had its long vowels recorded.
const COMMON_LEMMA: f32 = 500.0;

impl Evidence<'_> {
    /// The length of a vowel that is marked neither in this form nor in its lemma's others.
    pub fn unrecorded(&self, place: usize, analysis: &Analysis, stems: &Stems) -> Option<Length> {
        if self.is_doric_alpha(place, analysis) {
            return Some(Length::Long);
        }
        let is_short = if self.vowels.hidden.contains(place) {
            self.is_short_by_rule(place, analysis)
        } else {
            !self.may_be_overlooked(place, analysis, stems)
        };
        is_short.then_some(Length::Short)
    }

    /// No verse shows the length of a vowel before a cluster, so silence there is mere ignorance.
    fn is_short_by_rule(&self, place: usize, analysis: &Analysis) -> bool {
        let is_verb = analysis.tag.has(Tag::VERB);
        let is_ending = is_verb && !is_in_stem(self.form, place, self.lemma(analysis));
        let may_be_augment = place == 0 && analysis.tag.is_augmented();
        let prefix = self.lemmas.prefix(analysis.lemma);
        let is_prefix =
            place < prefix.len() && (0..=place).all(|it| self.form.at(it) == prefix[it].bare());
        (is_ending || is_prefix || grammar::is_short_before_cluster(self.form, place))
            && analysis.dialect != Dialect::Doric
            && !may_be_augment
            && !self.doric_alphas.contains(place)
    }

    /// Whether an α of the stem stands for an η of the lemma. A verb may have both in Attic:
    /// ἵστημι, ἵστᾰμεν.
    fn is_doric_alpha(&self, place: usize, analysis: &Analysis) -> bool {
        analysis.tag.has(Tag::NOMINAL)
            && !self.form.is_ultima(place)
            && !self.vowels.hidden.contains(place)
            && grammar::stands_for_eta(self.form, place, self.lemma(analysis))
    }

    /// Whether an open vowel may be long although the sources are silent.
    fn may_be_overlooked(&self, place: usize, analysis: &Analysis, stems: &Stems) -> bool {
        let (form, lemma) = (self.form, self.lemma(analysis));
        let kin = stems.of_root(form, place);
        if analysis.tag.has(Tag::INDECLINABLE) {
            return false;
        }
        if form.is_ultima(place) {
            // Morpheus has one declension for ἰσχῡ́ς and for νέκῠς.
            return (form.ends_with("υσ") || form.ends_with("υν")) && kin.long > kin.short;
        }
        let is_verb = analysis.tag.has(Tag::VERB);
        // In a verb, the η of a twin may be an augment.
        let has_twin = self.doric_alphas.contains(place) && !(is_verb && place == 0);
        // An α before a vowel is often one that Attic has contracted away: Ποσειδᾱ́ων.
        let is_uncontracted = !is_verb && form.at(place).is(Alpha) && form.at(place + 1).is_vowel();
        let has_long_kin =
            kin.long > 2.0 * kin.short && self.lemmas.count(analysis.lemma) < COMMON_LEMMA;
        // The lexicons are at their weakest in names.
        let is_lone_name = lemma.is_capital && kin.verdict() != Some(Length::Short);
        let is_doubtful_stem = is_in_stem(form, place, lemma) && (has_long_kin || is_lone_name);
        has_twin || is_uncontracted || is_doubtful_stem
    }
}
