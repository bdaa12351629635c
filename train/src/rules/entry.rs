//! One known form.

use arsis_core::Length;

use super::corrections::Correction;
use super::dialects::Dialects;
use super::lemmas::Lemmas;
use super::lengths::{Lengths, Places, Tally};
use super::readings::{Reading, readings};
use super::spelling::Spelling;
use super::tables::{Analysis, Record, Tables};
use super::twins::has_merged_article;
use super::verse::{Proofs, ProvedLengths};
use super::word::{Vowels, words};

/// A form's vowels and readings.
pub struct Entry {
    pub vowels: Vowels,
    pub readings: Vec<Reading>,
    /// Whether Morpheus knows the form, so that a vowel left open is open for a reason.
    pub is_analysed: bool,
    /// Whether the first vowel is two run together, and so says nothing of the stem: κἀγώ, ἁνήρ.
    pub is_crasis: bool,
    /// The vowels whose lengths hold for Attic and Ionic, but not for all verse.
    pub dialectal: Places,
    letters: usize,
    proofs: Vec<Proofs>,
}

impl Entry {
    /// The entry, whose readings have no lengths yet.
    pub fn new(record: &Record, tables: &Tables, verse: &ProvedLengths) -> Self {
        let form = &record.spelling;
        let mut vowels = words(&record.form).first().map(|it| it.vowels).unwrap_or_default();
        // A form with a paradigm of its own is no crasis: ἅττα.
        let is_rough = |it: &Analysis| tables.lemmas.spelling(it.lemma).signs[0].is_rough();
        let has_article =
            !record.wiktionary.iter().any(is_rough) && has_merged_article(form, tables);
        if has_article {
            vowels.proved.add(0, Some(Length::Long));
        }
        Self {
            vowels,
            readings: readings(record, &tables.lemmas),
            is_analysed: !record.morpheus.is_empty(),
            is_crasis: form.has_crasis || has_article,
            dialectal: Places::default(),
            letters: form.signs.len(),
            proofs: verse.of(form).to_vec(),
        }
    }

    pub fn correct(&mut self, correction: &Correction, lemmas: &Lemmas) {
        let lemma = lemmas.find(&correction.lemma);
        let is_meant = |it: &&mut Reading| correction.lemma.is_empty() || lemma == Some(it.lemma);
        self.readings.iter_mut().filter(is_meant).for_each(|it| it.corrected = correction.marks);
    }

    /// Gives each reading its lengths. Attic verse has spoken through the stems, and now has its
    /// say on the last vowel. It cannot tell which reading it has, and so overrules them only where
    /// all that are plausible agree: on κρέα, but not on μικρά.
    pub fn settle(&mut self, form: &Spelling, lengths: Vec<Lengths>) {
        self.readings.iter_mut().zip(lengths).for_each(|(it, lengths)| it.lengths = lengths);
        for place in self.vowels.ambiguous.iter().filter(|&place| form.is_ultima(place)) {
            let Some(proved) = self.proofs(place).attic.proof() else { continue };
            let votes = self.votes(place, |it| it.weight_in(Dialects::ATTIC));
            if votes.cast() == 0.0 || votes.lead(0.97).is_some() {
                let is_open = |it: &&mut Reading| it.corrected.get(place).is_none();
                for reading in self.readings.iter_mut().filter(is_open) {
                    if reading.lengths.get(place).is_none_or(|it| Some(it) == votes.majority()) {
                        reading.lengths.set(place, proved);
                    }
                }
            }
        }
    }

    pub fn proofs(&self, place: usize) -> Proofs {
        self.proofs.get(place).copied().unwrap_or_default()
    }

    /// The readings' votes on a vowel.
    pub fn votes(&self, place: usize, weight: impl Fn(&Reading) -> f32) -> Tally {
        self.readings.iter().map(|it| (it.lengths.get(place), weight(it))).collect()
    }

    /// The length of a vowel when there is no context.
    pub fn length(&self, place: usize) -> Option<Length> {
        self.votes(place, |it| it.weight).verdict()
    }

    /// The same, for the vowel with which the last `letters` letters begin.
    pub fn length_from_end(&self, letters: usize) -> Option<Length> {
        self.length(self.letters.checked_sub(letters)?)
    }

    /// About how often the form occurs.
    pub fn weight(&self) -> f32 {
        self.readings.iter().map(|it| it.weight).sum()
    }

    /// The same, in a text of these dialects.
    pub fn weight_in(&self, text: Dialects) -> f32 {
        self.readings.iter().map(|it| it.weight_in(text)).sum()
    }

    /// The part of the form's occurrences that pass `test`.
    pub fn share(&self, test: impl Fn(&Reading) -> bool) -> f32 {
        self.readings.iter().filter(|it| test(it)).map(|it| it.weight).sum::<f32>() / self.weight()
    }
}
