//! From all that the tables say of a form to the lengths of each of its readings.
//!
//! For each vowel, the first of these that speaks decides: the accent, a rule of grammar, the
//! marks on the form itself, those on its lemma's other forms, and last the sources' silence.

use arsis_core::Length;

use super::grammar;
use super::lemmas::{Lemma, Lemmas};
use super::lengths::{Lengths, Places, Tally};
use super::lexicon::Reading;
use super::spelling::Spelling;
use super::stems::{Stems, ends_root, is_in_stem};
use super::tables::{Analysis, Dialect, Record};
use super::tag::Tag;
use super::weights::weigh;
use super::word::Vowels;

/// An analysis that is meant less often than this would mislead its lemma's other forms.
const MIN_TEACHING_SHARE: f32 = 0.25;

/// One form, and the sources' word on it.
pub struct Evidence<'a> {
    pub form: &'a Spelling,
    pub vowels: Vowels,
    /// Whether the first vowel is two run together, and so says nothing of the stem: κἀγώ, ἁνήρ.
    pub is_crasis: bool,
    /// Where the form has α and a far commoner one η.
    pub doric_alphas: Places,
    pub record: &'a Record,
    pub lemmas: &'a Lemmas,
}

impl Evidence<'_> {
    /// Passes on to the stems what is recorded or proved of this form.
    pub fn teach(&self, stems: &mut Stems) {
        let weights = weigh(self.record, self.lemmas);
        let least = MIN_TEACHING_SHARE * weights.iter().sum::<f32>();
        for (analysis, weight) in self.record.analyses.iter().zip(weights) {
            if self.is_crasis || analysis.dialect == Dialect::Doric || weight < least {
                continue;
            }
            let mut marks = Lengths::default();
            for place in 0..self.form.signs.len() {
                marks.add(place, self.of_stem(place, analysis));
            }
            stems.add_form(self.form, marks, analysis.lemma, analysis.tag);
            for cell in &self.record.cells {
                stems.confirm(self.form, cell.marks, analysis.lemma);
            }
        }
    }

    /// The length that this form shows a vowel of its stem to have.
    fn of_stem(&self, place: usize, analysis: &Analysis) -> Option<Length> {
        let sign = self.form.signs[place];
        if !sign.is_dichronon() || !is_in_stem(self.form, place, self.lemma(analysis)) {
            return None;
        }
        let is_diphthong = self.form.at(place.wrapping_sub(1)).is_vowel();
        let shows_long =
            sign.has_circumflex() && !is_diphthong && !analysis.tag.has(Tag::INDECLINABLE);
        let length = (shows_long.then_some(Length::Long))
            .or(self.vowels.proved.get(place))
            .or_else(|| self.recorded(place, analysis)?.verdict())?;
        // An augment, or the needs of epic verse, may have lengthened it.
        let is_suspect = analysis.tag.is_augmented() || analysis.dialect == Dialect::Ionic;
        (length == Length::Short || !is_suspect).then_some(length)
    }

    /// The readings of the form: those of Morpheus, or else of the tagged corpus or Wiktionary.
    pub fn readings(&self, stems: &Stems) -> Vec<Reading> {
        let Record { analyses, attestations, cells, .. } = self.record;
        if !analyses.is_empty() {
            let weighed = analyses.iter().zip(weigh(self.record, self.lemmas));
            let read = |(it, weight): (&Analysis, f32)| {
                let lengths = self.lengths(|place| self.analysed(place, it, stems));
                Reading { lemma: Some(it.lemma), tag: it.tag, weight, lengths }
            };
            weighed.map(read).collect()
        } else if !attestations.is_empty() {
            let read = |lemma, tag, weight| {
                let lengths = self.lengths(|place| self.attested(place, lemma, tag, stems));
                Reading { lemma: Some(lemma), tag, weight, lengths }
            };
            attestations.iter().map(|it| read(it.lemma, it.tag, it.count)).collect()
        } else {
            let votes = |place| cells.iter().filter_map(move |cell| cell.marks.get(place));
            let lengths = self.lengths(|place| unanimous(votes(place)));
            vec![Reading { lemma: None, tag: Tag::ANY, weight: 1.0, lengths }]
        }
    }

    pub fn lemma(&self, analysis: &Analysis) -> &Spelling {
        self.lemmas.spelling(analysis.lemma)
    }

    fn lengths(&self, length_at: impl Fn(usize) -> Option<Length>) -> Lengths {
        let mut lengths = Lengths::default();
        for place in self.vowels.ambiguous.iter() {
            // The tables mark some vowels long whose syllable is only heavy: βαρῡνθείς.
            let is_suspect = place > 0 && grammar::is_shortened_by_sonorant(self.form, place);
            let recorded = || length_at(place).filter(|&it| it == Length::Short || !is_suspect);
            lengths.add(place, self.vowels.proved.get(place).or_else(recorded));
        }
        lengths
    }

    /// The length of a vowel in an analysis of Morpheus.
    fn analysed(&self, place: usize, analysis: &Analysis, stems: &Stems) -> Option<Length> {
        if grammar::is_lengthened(self.form, place, analysis, self.lemma(analysis)) {
            return Some(Length::Long);
        }
        if self.may_shorten_in_hiatus(place, analysis, stems) {
            return None;
        }
        let own = analysis.marks.get(place);
        let inherited = self.inherited(place, analysis.lemma, analysis.tag, stems);
        // Morpheus marks the long vowels that it knows of, so its silence leans to short.
        let leans_short = own.is_none() && inherited.is_some_and(Tally::leans_short);
        match (self.recorded(place, analysis).map(Tally::verdict), inherited) {
            // One cell of Wiktionary against the rest of the paradigm is another word's.
            (Some(Some(Length::Long)), _) if leans_short && !analysis.tag.is_augmented() => None,
            (Some(Some(length)), _) => Some(length),
            _ if leans_short => Some(Length::Short),
            (Some(None), _) => None,
            (None, Some(votes)) => votes.verdict().filter(|_| votes.has_two_witnesses()),
            (None, None) => self.unrecorded(place, analysis, stems),
        }
    }

    /// A long vowel before another is often shortened, which Morpheus cannot record. So its mark
    /// needs a second witness there.
    fn may_shorten_in_hiatus(&self, place: usize, analysis: &Analysis, stems: &Stems) -> bool {
        analysis.marks.get(place) == Some(Length::Long)
            && analysis.dialect == Dialect::Common
            && self.form.at(place + 1).is_vowel()
            && is_in_stem(self.form, place, self.lemma(analysis))
            && !self
                .lemmas
                .family(analysis.lemma)
                .any(|it| stems.is_confirmed(self.form, place, it))
    }

    /// The length of a vowel in a form that Morpheus lacks, but whose lemma and tag are known.
    fn attested(&self, place: usize, lemma: Lemma, tag: Tag, stems: &Stems) -> Option<Length> {
        let spelling = self.lemmas.spelling(lemma);
        let cells = self.record.cells.iter().filter(|it| it.tag.only(Tag::CLASS).allows(tag));
        let is_ultima = self.form.is_ultima(place);
        (is_ultima.then(|| grammar::ending(self.form, tag, spelling)).flatten())
            .or_else(|| unanimous(cells.filter_map(|cell| cell.marks.get(place))))
            .or_else(|| self.inherited(place, lemma, tag, stems)?.verdict())
    }

    /// The votes of the lemma's forms in the same tense, or else of all its forms, or its simplex's.
    fn inherited(&self, place: usize, lemma: Lemma, tag: Tag, stems: &Stems) -> Option<Tally> {
        let spelling = self.lemmas.spelling(lemma);
        if !is_in_stem(self.form, place, spelling) {
            return None;
        }
        stems.of_tense(self.form, place, lemma, tag).or_else(|| {
            let of_lemma = |lemma| stems.of_tense(self.form, place, lemma, Tag::ANY);
            let votes = self.lemmas.family(lemma).find_map(of_lemma)?;
            // The last vowel of a verb's root may shorten in another tense: κρῑ́νω, κρῐνῶ.
            let may_shorten = tag.has(Tag::FUTURE | Tag::AORIST | Tag::PERFECT)
                && votes.long > 0.0
                && ends_root(self.form, place, spelling);
            Some(if may_shorten { Tally::default() } else { votes })
        })
    }
}

fn unanimous(mut lengths: impl Iterator<Item = Length>) -> Option<Length> {
    let first = lengths.next()?;
    lengths.all(|length| length == first).then_some(first)
}
