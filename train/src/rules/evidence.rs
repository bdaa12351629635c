//! From all that bears on a form to the lengths of each of its readings.

use arsis_core::Length;

use super::authority::Authority;
use super::dialects::Dialects;
use super::endings::ending;
use super::entry::Entry;
use super::grammar;
use super::kin::{Kin, Kinship};
use super::lengths::{Lengths, Places, Tally};
use super::readings::Reading;
use super::slot::{Slot, Stem, place_in_lemma};
use super::spelling::Spelling;
use super::stems::{Key, Stems, Testimony};
use super::tables::{Analysis, Record, Tables};
use super::tag::Tag;
use super::teach::slot_in;

/// Shorter words resemble others by chance.
const MIN_KIN: usize = 4;

/// One form, and all that is known.
#[derive(Clone, Copy)]
pub struct Evidence<'a> {
    pub record: &'a Record,
    pub entry: &'a Entry,
    pub tables: &'a Tables,
    pub stems: &'a Stems,
    pub kin: &'a Kin,
}

impl<'a> Evidence<'a> {
    /// The lengths of each reading.
    pub fn lengths(self) -> Vec<Lengths> {
        let of_reading = |reading| {
            let mut lengths = Lengths::default();
            for place in self.entry.vowels.ambiguous.iter() {
                let proved = self.entry.vowels.proved.get(place);
                lengths.add(place, proved.or_else(|| self.vowel(reading, place).length()));
            }
            lengths
        };
        self.entry.readings.iter().map(of_reading).collect()
    }

    /// The vowels to which verse of other dialects gives another length than the readings have, in
    /// this form or its stem: κᾱλός.
    pub fn dialectal(self, lengths: &[Lengths]) -> Places {
        let mut places = Places::default();
        for place in self.entry.vowels.ambiguous.iter() {
            let of_form = self.entry.proofs(place).other.majority();
            for (reading, lengths) in self.entry.readings.iter().zip(lengths) {
                let other =
                    of_form.or_else(|| self.vowel(reading, place).stem.of(Authority::OtherVerse));
                if other.zip(lengths.get(place)).is_some_and(|(other, own)| other != own) {
                    places.insert(place);
                }
            }
        }
        places
    }

    pub fn vowel(self, reading: &'a Reading, place: usize) -> Vowel<'a> {
        let (form, lemmas) = (&self.record.spelling, &self.tables.lemmas);
        let key = slot_in(reading, form, place, lemmas);
        let stem = key.map(|key| self.stems.of(lemmas, key)).unwrap_or_default();
        let lemma = lemmas.spelling(reading.lemma);
        Vowel { evidence: self, form, place, reading, lemma, key, stem }
    }
}

/// One vowel of one reading.
pub struct Vowel<'a> {
    pub evidence: Evidence<'a>,
    pub form: &'a Spelling,
    pub place: usize,
    pub reading: &'a Reading,
    pub lemma: &'a Spelling,
    /// Its slot, unless it is in an ending.
    pub key: Option<Key>,
    /// The votes of all forms that have the slot.
    pub stem: Testimony<'a>,
}

impl Vowel<'_> {
    /// The length that the highest authority gives it.
    fn length(&self) -> Option<Length> {
        Authority::ALL.into_iter().find_map(|authority| self.according_to(authority))
    }

    pub fn according_to(&self, authority: Authority) -> Option<Length> {
        let of_stem = self.stem.of(authority);
        match authority {
            Authority::Correction => self.reading.corrected.get(self.place).or(of_stem),
            Authority::Metre
            | Authority::Accent
            | Authority::Lsj
            | Authority::WeakProof
            | Authority::OtherVerse => of_stem,
            Authority::Grammar => self.by_grammar(),
            // Wiktionary takes a hidden vowel to be short unless it knows better.
            Authority::Wiktionary => {
                self.in_wiktionary().filter(|&it| it == Length::Long || !self.is_hidden())
            }
            Authority::Morpheus => of_stem.or_else(|| self.in_morpheus()),
            Authority::Present => self.by_present().filter(|&it| self.may_infer(it)),
            Authority::Kin => self.kin().length.filter(|&it| self.may_infer(it)),
            Authority::Silence => self.unrecorded(),
        }
    }

    pub fn is_hidden(&self) -> bool {
        self.evidence.entry.vowels.hidden.contains(self.place)
    }

    fn by_grammar(&self) -> Option<Length> {
        let Self { form, place, reading, evidence: Evidence { tables, .. }, .. } = *self;
        grammar::rule(form, place, reading, &tables.lemmas)
            .or_else(|| form.is_ultima(place).then(|| ending(form, reading, tables))?)
    }

    /// Other words cannot lengthen a vowel against a rule.
    fn may_infer(&self, length: Length) -> bool {
        length == Length::Short
            || !(self.is_in_prefix() || self.is_hidden() && self.is_short_by_rule())
    }

    /// The reading's own mark, where it has taught no stem.
    fn in_morpheus(&self) -> Option<Length> {
        let own = self.reading.morpheus?.get(self.place);
        own.filter(|_| self.key.is_none() || !self.reading.dialects.overlaps(Dialects::PROSE))
    }

    /// The marks of the stem, or else of the form's own cells. Wiktionary may file those under a
    /// lemma that the corpus does not use: ὑμεῖς for σύ.
    pub fn in_wiktionary(&self) -> Option<Length> {
        let lemmas = &self.evidence.tables.lemmas;
        let is_ours = |it: &&Analysis| {
            self.reading.fits(it)
                && (it.lemma == self.reading.lemma || lemmas.count(it.lemma) == 0.0)
        };
        let cells = self.evidence.record.wiktionary.iter().filter(is_ours);
        let of_stem = self.stem.of(Authority::Wiktionary);
        of_stem.or_else(|| {
            cells.map(|cell| (cell.marks.get(self.place), 1.0)).collect::<Tally>().majority()
        })
    }

    /// A long vowel of the present stays in the future and the first aorist: κωλῡ́σω, ἔκρῑνα.
    fn by_present(&self) -> Option<Length> {
        let Evidence { stems, tables: Tables { lemmas, .. }, .. } = self.evidence;
        let (lemma, Slot::Changing { stem: Stem::Sigmatic | Stem::Aorist, .. }) = self.key? else {
            return None;
        };
        let own = place_in_lemma(self.form, self.place, self.lemma)?;
        let present = Slot::of(self.lemma, own, self.lemma, Tag::ANY)?;
        stems.of(lemmas, (lemma, present)).length().filter(|&it| it == Length::Long)
    }

    /// What is said by the lemmas that are spelt most like this one about the vowel.
    pub fn kin(&self) -> Kinship {
        let own = match self.key {
            _ if self.lemma.signs.len() < MIN_KIN => return Kinship::default(),
            Some((_, Slot::Fixed(from_end))) => self.lemma.signs.len() - usize::from(from_end),
            Some((_, Slot::Changing { stem: Stem::Present, .. })) => {
                match place_in_lemma(self.form, self.place, self.lemma) {
                    Some(own) => own,
                    None => return Kinship::default(),
                }
            }
            _ => return Kinship::default(),
        };
        self.evidence.kin.of(self.lemma, own)
    }
}
