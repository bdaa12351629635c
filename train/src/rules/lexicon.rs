//! Every known form, with its readings and their lengths.

use arsis_core::letters::Sound;
use rayon::prelude::*;

use super::corrections::corrections;
use super::entry::Entry;
use super::evidence::Evidence;
use super::kin::Kin;
use super::lengths::{Lengths, Places};
use super::spelling::{Sign, Spelling};
use super::stems::Stems;
use super::tables::Tables;
use super::teach::teach;
use super::verse::ProvedLengths;

/// The tables, and what follows from them.
pub struct Lexicon {
    pub tables: Tables,
    /// One for each of the tables' records.
    pub entries: Vec<Entry>,
    stems: Stems,
    kin: Kin,
}

impl Lexicon {
    pub fn new(tables: Tables, verse: &ProvedLengths) -> Self {
        let mut entries: Vec<Entry> =
            tables.records.par_iter().map(|record| Entry::new(record, &tables, verse)).collect();
        let corrections = corrections();
        for correction in &corrections {
            if let Some(number) = tables.number(&correction.form) {
                entries[number].correct(correction, &tables.lemmas);
            }
        }
        let stems = teach(&tables, &entries, &corrections);
        let kin = Kin::new(&tables.lemmas, &stems);
        let mut lexicon = Self { tables, entries, stems, kin };

        let numbers = (0..lexicon.entries.len()).into_par_iter();
        let weigh = |number| {
            let lengths = lexicon.evidence(number).lengths();
            (lexicon.evidence(number).dialectal(&lengths), lengths)
        };
        let lengths: Vec<(Places, Vec<Lengths>)> = numbers.map(weigh).collect();
        let entries = lexicon.entries.iter_mut().zip(&lexicon.tables.records);
        for ((entry, record), (dialectal, lengths)) in entries.zip(lengths) {
            entry.dialectal = dialectal;
            entry.settle(&record.spelling, lengths);
        }
        lexicon
    }

    /// All that bears on the form with this number.
    pub fn evidence(&self, number: usize) -> Evidence<'_> {
        let Self { tables, entries, stems, kin } = self;
        Evidence { record: &tables.records[number], entry: &entries[number], tables, stems, kin }
    }

    /// The number of a word, which the tables may have in the other case or with a movable ν.
    pub fn find(&self, word: &Spelling) -> Option<usize> {
        let is_analysed = |&number: &usize| self.entries[number].is_analysed;
        let exact = self.tables.number(word);
        if exact.as_ref().is_some_and(is_analysed) {
            return exact;
        }
        let other_case = Spelling { is_capital: !word.is_capital, ..word.clone() };
        let others = [Some(other_case), toggle_movable_nu(word)].into_iter().flatten();
        let found = exact.into_iter().chain(others.filter_map(|it| self.tables.number(&it)));
        found.min_by_key(|number| !is_analysed(number))
    }

    pub fn get(&self, word: &Spelling) -> Option<&Entry> {
        self.tables.number(word).map(|number| &self.entries[number])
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
