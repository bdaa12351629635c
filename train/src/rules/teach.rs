//! Passing on to the stems what is recorded or proved of each form.

use arsis_core::Length;

use super::authority::Authority;
use super::corrections::Correction;
use super::dialects::Dialects;
use super::entry::Entry;
use super::grammar::is_contracted_iota;
use super::lemmas::{Lemma, Lemmas};
use super::lengths::{Lengths, Tally};
use super::readings::Reading;
use super::slot::Slot;
use super::spelling::Spelling;
use super::stems::{Key, Stems};
use super::tables::{Record, Tables};
use super::tag::Tag;
use super::verbs::is_temporal_augment;
use super::verse::Proofs;

/// The part of a form's occurrences that a stem must have, to be taught by it.
const LEAST_SHARE: f32 = 0.25;
/// The same for a last vowel, where a rival differs more often: φυγᾰ́ς, and φυγᾱ́ς from φυγή.
const LEAST_SHARE_OF_ENDING: f32 = 0.95;
/// The votes of a headword, against the one of a form.
const HEADWORD_VOTES: f32 = 2.0;

/// The votes of all headwords and forms.
pub fn teach(tables: &Tables, entries: &[Entry], corrections: &[Correction]) -> Stems {
    let mut teacher = Teacher { stems: Stems::default(), lemmas: &tables.lemmas };
    for headword in &tables.headwords {
        teacher.headword(headword.lemma, headword.marks, headword.authority);
    }
    for correction in corrections.iter().filter(|it| it.lemma.is_empty()) {
        if let Some(lemma) = tables.lemmas.get(&correction.form.signs) {
            teacher.headword(lemma, correction.marks, Authority::Correction);
        }
    }
    for (record, entry) in tables.records.iter().zip(entries).filter(|it| !it.1.is_crasis) {
        record.spelling.dichrona().for_each(|place| teacher.vowel(record, entry, place));
    }
    teacher.stems
}

/// The slot that a vowel has in a reading. An augment is no part of the stem, nor is a vowel that
/// only poetry has long: ᾱ̓νέρες, nor one that is two run together.
pub fn slot_in(reading: &Reading, form: &Spelling, place: usize, lemmas: &Lemmas) -> Option<Key> {
    let slot = Slot::of(form, place, lemmas.spelling(reading.lemma), reading.tag)?;
    let is_first = place == 0 && reading.tag.is_augmented();
    let is_poetic = !reading.dialects.overlaps(Dialects::PROSE)
        && reading.morpheus.is_some_and(|marks| marks.get(place) == Some(Length::Long));
    let is_contracted = is_contracted_iota(form, place, lemmas.spelling(reading.lemma));
    (!is_first
        && !is_poetic
        && !is_contracted
        && !is_temporal_augment(form, place, reading, lemmas))
    .then_some((reading.lemma, slot))
}

struct Teacher<'a> {
    stems: Stems,
    lemmas: &'a Lemmas,
}

impl Teacher<'_> {
    fn add(&mut self, key: Key, authority: Authority, votes: Tally) {
        self.stems.add(self.lemmas, key, authority, votes);
    }

    fn mark(&mut self, key: Key, authority: Authority, length: Option<Length>, votes: f32) {
        length.inspect(|_| self.add(key, authority, Tally::of(length, votes)));
    }

    fn headword(&mut self, lemma: Lemma, marks: Lengths, authority: Authority) {
        let word = self.lemmas.spelling(lemma);
        for place in word.dichrona() {
            if let Some(slot) = Slot::of(word, place, word, Tag::ANY) {
                self.mark((lemma, slot), authority, marks.get(place), HEADWORD_VOTES);
            }
        }
    }

    fn vowel(&mut self, record: &Record, entry: &Entry, place: usize) {
        let form = &record.spelling;
        let circumflex = form.is_long_by_accent(place).then_some(Length::Long);
        if circumflex.is_none() && !entry.vowels.ambiguous.contains(place) {
            return;
        }
        self.wiktionary(record, place, circumflex);
        let shares = self.readings(form, entry, place, circumflex);
        self.proofs(record, entry, place, circumflex, shares);
    }

    fn wiktionary(&mut self, record: &Record, place: usize, circumflex: Option<Length>) {
        let (form, lemmas) = (&record.spelling, self.lemmas);
        // A participle that is listed with no tense may have an augment.
        let is_clear = |tag: Tag| tag.has(Tag::TENSE) || !tag.has(Tag::VERB);
        let cells = record.wiktionary.iter().filter(|it| is_clear(it.tag));
        for cell in cells.filter(|it| it.dialects.overlaps(Dialects::ATTIC)) {
            let reading = Reading::new(cell.lemma, cell.tag, cell.dialects, lemmas);
            if let Some(key) = slot_in(&reading, form, place, lemmas) {
                let length = circumflex.or(cell.marks.get(place));
                self.mark(key, Authority::Wiktionary, length, 1.0);
            }
        }
    }

    /// Passes on the marks of the readings, and returns each slot with its share of the form's use.
    fn readings(
        &mut self,
        form: &Spelling,
        entry: &Entry,
        place: usize,
        circumflex: Option<Length>,
    ) -> Vec<(Key, f32)> {
        let (lemmas, total) = (self.lemmas, entry.weight_in(Dialects::ATTIC));
        let mut shares: Vec<(Key, f32)> = Vec::new();
        for reading in &entry.readings {
            let Some(key) = slot_in(reading, form, place, lemmas) else { continue };
            if !reading.dialects.overlaps(Dialects::PROSE) {
                continue;
            }
            let share = reading.weight_in(Dialects::ATTIC) / total;
            match shares.iter_mut().find(|it| it.0 == key) {
                Some((_, sum)) => *sum += share,
                None => shares.push((key, share)),
            }
            if let Some(marks) = reading.morpheus.filter(|_| circumflex.is_none()) {
                let votes = share * reading.dialects.plausibility(Dialects::ATTIC);
                self.add(key, Authority::Morpheus, Tally::of(marks.get(place), votes));
            }
        }
        shares
    }

    /// Passes on what the accent and the metre prove, which cannot tell the readings apart.
    fn proofs(
        &mut self,
        record: &Record,
        entry: &Entry,
        place: usize,
        circumflex: Option<Length>,
        shares: Vec<(Key, f32)>,
    ) {
        let (form, total) = (&record.spelling, entry.weight_in(Dialects::ATTIC));
        // Wiktionary's own forms are made from its marks, so their accents prove nothing more.
        let is_attested = entry.is_analysed || !record.attestations.is_empty();
        let accent = circumflex.or(entry.vowels.proved.get(place)).filter(|_| is_attested);
        let accent = accent.map(|it| Tally::of(Some(it), total.sqrt())).unwrap_or_default();
        let Proofs { mut attic, other } = entry.proofs(place);
        if circumflex.is_some() {
            attic = Tally::of(circumflex, attic.blank);
        }
        let least = if form.is_ultima(place) { LEAST_SHARE_OF_ENDING } else { LEAST_SHARE };
        for (key, share) in shares.into_iter().filter(|it| it.1 >= least) {
            // A rival that is seldom meant should not keep two lines from counting as two.
            let share = (share / 0.9).min(1.0);
            self.add(key, Authority::Accent, accent.times(share));
            self.add(key, Authority::Metre, attic.times(share));
            self.add(key, Authority::WeakProof, accent.times(share));
            self.add(key, Authority::WeakProof, attic.times(share));
            self.add(key, Authority::OtherVerse, other.times(share));
        }
    }
}
