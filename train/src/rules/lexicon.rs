//! Every known form, with its readings.

use arsis_core::Length;
use arsis_core::letters::Sound;
use foldhash::HashMap;

use super::evidence::Evidence;
use super::lemmas::{Lemma, Lemmas};
use super::lengths::{Lengths, Tally};
use super::spelling::{Sign, Spelling};
use super::stems::Stems;
use super::tables::Tables;
use super::tag::Tag;
use super::twins::{doric_alphas, has_merged_article};
use super::word::words;

/// One thing that a form can be.
#[derive(Clone, Copy, Debug)]
pub struct Reading {
    pub lemma: Option<Lemma>,
    pub tag: Tag,
    /// About how often it occurs.
    pub weight: f32,
    pub lengths: Lengths,
}

/// A known form.
pub struct Entry {
    pub form: String,
    pub spelling: Spelling,
    pub readings: Vec<Reading>,
    /// Whether Morpheus knows the form, so that a vowel left open is open for a reason.
    pub is_analysed: bool,
}

impl Entry {
    /// The readings' votes on a vowel, each weighted by how well it fits the place where it stands.
    pub fn votes(&self, place: usize, fit: impl Fn(&Reading) -> f32) -> Tally {
        self.readings.iter().map(|it| (it.lengths.get(place), it.weight * fit(it))).collect()
    }

    /// The length of a vowel when there is no context.
    pub fn length(&self, place: usize) -> Option<Length> {
        self.votes(place, |_| 1.0).verdict()
    }

    /// About how often the form occurs.
    pub fn weight(&self) -> f32 {
        self.readings.iter().map(|it| it.weight).sum()
    }

    /// The part of the form's occurrences that pass `test`.
    pub fn share(&self, test: impl Fn(&Reading) -> bool) -> f32 {
        self.readings.iter().filter(|it| test(it)).map(|it| it.weight).sum::<f32>() / self.weight()
    }
}

/// The forms, in the order of the tables.
pub struct Lexicon {
    pub entries: Vec<Entry>,
    pub lemmas: Lemmas,
    numbers: HashMap<Spelling, usize>,
}

impl Lexicon {
    pub fn new(tables: Tables) -> Self {
        let Tables { numbers, records, lemmas, headwords, stems: bare_stems } = tables;
        let mut spellings = vec![Spelling::default(); records.len()];
        for (spelling, &number) in &numbers {
            spellings[number] = spelling.clone();
        }
        let count = |form: &Spelling| numbers.get(form).map_or(0.0, |&it| records[it].count());
        let evidence: Vec<Evidence> = (spellings.iter().zip(&records))
            .map(|(form, record)| {
                let mut vowels =
                    words(&record.form).first().map(|it| it.vowels).unwrap_or_default();
                // A form with a paradigm of its own is no crasis: ἅττα.
                let has_article = record.cells.is_empty() && has_merged_article(form, count);
                if has_article {
                    vowels.proved.add(0, Some(Length::Long));
                }
                let doric_alphas = doric_alphas(form, count);
                let is_crasis = form.has_crasis || has_article;
                Evidence { form, vowels, is_crasis, doric_alphas, record, lemmas: &lemmas }
            })
            .collect();

        let mut stems = Stems::default();
        headwords.iter().chain(&bare_stems).for_each(|it| stems.add_headword(it));
        headwords.iter().for_each(|it| stems.confirm(&it.spelling, it.marks, it.lemma));
        evidence.iter().for_each(|it| it.teach(&mut stems));
        let readings: Vec<_> = evidence.iter().map(|it| it.readings(&stems)).collect();

        let entries = (records.into_iter().zip(spellings).zip(readings))
            .map(|((record, spelling), readings)| {
                let is_analysed = !record.analyses.is_empty();
                Entry { form: record.form, spelling, readings, is_analysed }
            })
            .collect();
        Self { entries, lemmas, numbers }
    }

    /// The entry for a word, which the tables may have in the other case or with a movable ν.
    pub fn find(&self, word: &Spelling) -> Option<&Entry> {
        let exact = self.get(word);
        if exact.is_some_and(|entry| entry.is_analysed) {
            return exact;
        }
        let other_case = self.get(&Spelling { is_capital: !word.is_capital, ..word.clone() });
        let other_end = toggle_movable_nu(word).and_then(|word| self.get(&word));
        let found = [exact, other_case, other_end].into_iter().flatten();
        found.min_by_key(|entry| !entry.is_analysed)
    }

    pub fn get(&self, word: &Spelling) -> Option<&Entry> {
        self.numbers.get(word).map(|&number| &self.entries[number])
    }
}

fn toggle_movable_nu(word: &Spelling) -> Option<Spelling> {
    let mut other = word.clone();
    if word.ends_with("σιν") || word.ends_with("εν") {
        other.signs.pop();
    } else if word.ends_with("σι") || word.ends_with("ε") {
        other.signs.push(Sign::of(Sound::Nu));
    } else {
        return None;
    }
    Some(other)
}
