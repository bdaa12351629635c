//! What it means when no source marks a vowel.

use arsis_core::Length;
use arsis_core::letters::Sound::{Alpha, Iota};

use super::dialects::Dialects;
use super::evidence::Vowel;
use super::grammar;
use super::tag::Tag;
use super::twins::has_doric_alpha;

/// A lemma that occurs this often has had its long vowels recorded.
const COMMON_LEMMA: f32 = 500.0;

impl Vowel<'_> {
    /// The length of a vowel that is marked neither in this form nor in any that is related.
    pub fn unrecorded(&self) -> Option<Length> {
        if self.is_doric_alpha() {
            return Some(Length::Long);
        }
        let is_short = if self.is_hidden() {
            let is_marked = self.in_wiktionary() == Some(Length::Short);
            self.is_short_by_rule() || is_marked && !self.kin().leans_long
        } else {
            let is_bare = self.reading.morpheus.is_some() || self.stem.is_bare();
            self.is_in_prefix()
                || self.is_foreign_consonant()
                || is_bare && !self.may_be_overlooked()
        };
        is_short.then_some(Length::Short)
    }

    /// No verse shows the length of a vowel before a cluster, so silence there is mere ignorance.
    pub fn is_short_by_rule(&self) -> bool {
        let (form, place, tag) = (self.form, self.place, self.reading.tag);
        let is_ending = tag.has(Tag::VERB) && self.key.is_none();
        let may_be_augment = place == 0 && tag.is_augmented();
        (is_ending || self.is_in_prefix() || grammar::begins_dental_suffix(form, place))
            && self.reading.dialects != Dialects::DORIC
            && !may_be_augment
            && !self.has_twin()
    }

    pub fn is_in_prefix(&self) -> bool {
        self.place < self.evidence.tables.lemmas.prefix_length(self.reading.lemma)
            && self.place < self.form.shared_beginning(self.lemma)
    }

    /// An ι that begins a name and stands before a vowel is mostly the consonant of another language:
    /// Ἰησοῦς, Ἰώσηπος.
    fn is_foreign_consonant(&self) -> bool {
        self.place == 0
            && self.lemma.is_capital
            && self.form.at(0).is(Iota)
            && self.form.at(1).is_vowel()
    }

    fn has_twin(&self) -> bool {
        has_doric_alpha(self.form, self.place, self.evidence.tables)
    }

    /// Whether an α of the stem stands for an η of the lemma. A verb may have both in Attic:
    /// ἵστημι, ἵστᾰμεν.
    fn is_doric_alpha(&self) -> bool {
        self.reading.tag.has(Tag::NOMINAL)
            && !self.form.is_ultima(self.place)
            && !self.is_hidden()
            && grammar::stands_for_eta(self.form, self.place, self.lemma)
    }

    /// Whether an open vowel may be long although Morpheus is silent.
    fn may_be_overlooked(&self) -> bool {
        let (form, place, tag) = (self.form, self.place, self.reading.tag);
        if tag.has(Tag::INDECLINABLE) || form.is_ultima(place) {
            return false;
        }
        let is_verb = tag.has(Tag::VERB);
        // In a verb, the η of a twin may be an augment.
        let has_twin = self.has_twin() && !(is_verb && place == 0);
        // An α before a vowel is often one that Attic has contracted away: Ποσειδᾱ́ων.
        let is_uncontracted = !is_verb && form.at(place).is(Alpha) && form.at(place + 1).is_vowel();
        let is_rare = self.evidence.tables.lemmas.count(self.reading.lemma) < COMMON_LEMMA;
        // The lexicons are at their weakest in names.
        let is_doubtful_stem = self.kin().leans_long && is_rare || self.lemma.is_capital;
        has_twin || is_uncontracted || self.key.is_some() && is_doubtful_stem
    }
}
