//! The evidence on a word, laid out for a reader.

use arsis_core::Length;

use super::authority::Authority;
use super::dialects::Dialects;
use super::lexicon::Lexicon;
use super::readings::Reading;
use super::word::Word;

/// What is said of one vowel whose length the spelling and the accent leave open.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Opinions {
    /// Its place among the word's letters.
    pub place: usize,
    /// The lemma of the usual reading, if the word is known.
    pub lemma: String,
    /// How many lines of Attic verse prove it long in this very form, and how many short.
    pub attic_lines: [usize; 2],
    /// The lengths that the authorities give, by rank. Those below Morpheus only infer a length,
    /// and so are listed only where they decide.
    pub lengths: Vec<(Authority, Length)>,
}

pub fn of(word: &Word, lexicon: &Lexicon) -> Vec<Opinions> {
    let evidence = lexicon.find(&word.spelling).map(|number| lexicon.evidence(number));
    let weight = |reading: &Reading| reading.weight_in(Dialects::ATTIC);
    let of_vowel = |place| {
        let evidence = evidence?;
        let usual = evidence.entry.readings.iter().max_by(|a, b| weight(a).total_cmp(&weight(b)));
        let vowel = evidence.vowel(usual?, place);
        let lemma = lexicon.tables.lemmas.name(vowel.reading.lemma).into();
        let said = |authority| Some((authority, vowel.according_to(authority)?));
        let all = Authority::ALL.into_iter().filter_map(said).enumerate();
        let listed = all.filter(|&(rank, (it, _))| rank == 0 || it <= Authority::Morpheus);
        let attic = evidence.entry.proofs(place).attic;
        let attic_lines = [attic.long as usize, attic.short as usize];
        Some(Opinions { place, lemma, attic_lines, lengths: listed.map(|it| it.1).collect() })
    };
    let open = word.vowels.ambiguous.iter().filter(|&it| word.vowels.proved.get(it).is_none());
    open.map(|place| of_vowel(place).unwrap_or(Opinions { place, ..Opinions::default() })).collect()
}
