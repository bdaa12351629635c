//! From all that the tables say of a form to the lengths of each of its readings.

use arsis_core::Length;

use super::grammar;
use super::lemmas::{Lemma, Lemmas};
use super::lengths::{Lengths, Tally};
use super::lexicon::Reading;
use super::spelling::Spelling;
use super::stems::{Stems, is_in_stem};
use super::tables::{Analysis, Dialect, Headword, Record};
use super::tag::Tag;
use super::weights::weigh;
use super::word::Vowels;

/// The votes of a headword, against the one of a form.
const HEADWORD_VOTES: f32 = 2.0;

/// One form, and the sources' word on it.
pub struct Evidence<'a> {
    pub form: &'a Spelling,
    pub vowels: Vowels,
    pub record: &'a Record,
    pub lemmas: &'a Lemmas,
}

impl Evidence<'_> {
    /// Passes on to the stems what is recorded or proved of this form.
    pub fn teach(&self, stems: &mut Stems) {
        let weights = weigh(self.record, self.lemmas);
        let total: f32 = weights.iter().sum();
        for (analysis, weight) in self.record.analyses.iter().zip(weights) {
            // The accent and Wiktionary speak of the real word, which an unlikely analysis is not.
            let is_likely = weight > total / 4.0;
            let lemma = self.lemmas.spelling(analysis.lemma);
            let mut marks = Lengths::default();
            for (place, sign) in self.form.signs.iter().enumerate() {
                if !sign.is_dichronon() || !is_in_stem(self.form, place, lemma) {
                    continue;
                }
                let is_single = !self.form.at(place.wrapping_sub(1)).is_vowel();
                let shown = (sign.has_circumflex() && is_single).then_some(Length::Long);
                let learnt = || {
                    let proved = shown.or(self.vowels.proved.get(place));
                    proved.or_else(|| self.in_cells(place, analysis))
                };
                marks.add(place, analysis.marks.get(place).or_else(|| is_likely.then(learnt)?));
            }
            stems.add(self.form, marks, analysis.lemma, analysis.tag, 1.0);
        }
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

    fn lengths(&self, length_at: impl Fn(usize) -> Option<Length>) -> Lengths {
        let mut lengths = Lengths::default();
        for place in self.vowels.ambiguous.iter() {
            lengths.add(place, self.vowels.proved.get(place).or_else(|| length_at(place)));
        }
        lengths
    }

    /// The length of a vowel in an analysis of Morpheus.
    fn analysed(&self, place: usize, analysis: &Analysis, stems: &Stems) -> Option<Length> {
        let lemma = self.lemmas.spelling(analysis.lemma);
        if grammar::is_lengthened(self.form, place, analysis, lemma) {
            return Some(Length::Long);
        }
        if let Some(length) = analysis.marks.get(place).or_else(|| self.in_cells(place, analysis)) {
            return Some(length);
        }
        if let Some(votes) = self.inherited(place, analysis.lemma, analysis.tag, stems) {
            return votes.verdict();
        }
        if self.vowels.hidden.contains(place) {
            return None;
        }
        if self.form.is_ultima(place) {
            return Some(Length::Short);
        }
        // Morpheus's silence means short, unless there is reason to think it an oversight.
        let root = stems.of_root(self.form, place);
        let may_be_doric = analysis.dialect == Dialect::Doric || !analysis.tag.has(Tag::VERB);
        if may_be_doric && grammar::stands_for_eta(self.form, place, lemma) {
            Some(Length::Long)
        } else if is_in_stem(self.form, place, lemma) && root.long > root.short {
            root.verdict().filter(|_| root.long >= 2.0)
        } else {
            Some(Length::Short)
        }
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

    /// What Wiktionary and LSJ add to an analysis. They name no lemma, so a mark is not taken if it
    /// could belong to another analysis: the long ι of πόλις is that of the accusative plural.
    fn in_cells(&self, place: usize, analysis: &Analysis) -> Option<Length> {
        let is_ultima = self.form.is_ultima(place);
        let categories = if is_ultima { Tag::CLASS | Tag::NUMBER } else { Tag::CLASS };
        let cells = self.record.cells.iter().filter(|cell| {
            cell.tag.only(categories).allows(analysis.tag)
                && !cell.marks.contradicts(analysis.marks)
        });
        let length = unanimous(cells.filter_map(|cell| cell.marks.get(place)))?;
        let mut rivals = self.record.analyses.iter();
        let is_claimed = rivals.any(|rival| rival.marks.get(place) == Some(Length::Long));
        (length == Length::Short || !is_claimed).then_some(length)
    }

    fn inherited(&self, place: usize, lemma: Lemma, tag: Tag, stems: &Stems) -> Option<Tally> {
        let spelling = self.lemmas.spelling(lemma);
        if !is_in_stem(self.form, place, spelling) {
            return None;
        }
        stems.of_tense(self.form, place, lemma, tag).or_else(|| {
            let votes = stems.of_lemma(self.form, place, lemma, self.lemmas)?;
            // The last vowel of a verb's root may shorten in another tense: κρῑ́νω, κρῐνῶ.
            let may_shorten = tag.has(Tag::FUTURE | Tag::AORIST | Tag::PERFECT)
                && votes.long > 0.0
                && ends_root(self.form, place, spelling);
            Some(if may_shorten { Tally::default() } else { votes })
        })
    }
}

/// Passes on the marks of a headword or a bare stem.
pub fn teach_headword(headword: &Headword, stems: &mut Stems) {
    stems.add(&headword.spelling, headword.marks, headword.lemma, Tag::ANY, HEADWORD_VOTES);
}

/// Whether the vowel at `place` is the last before the ending of the verb `lemma`.
fn ends_root(form: &Spelling, place: usize, lemma: &Spelling) -> bool {
    let ending = if lemma.ends_with("μαι") { 4 } else { 1 };
    let root = &lemma.signs[..lemma.signs.len().saturating_sub(ending)];
    let last = root.iter().rposition(|sign| sign.is_vowel());
    last.is_some_and(|last| lemma.around::<2>(last, 1) == form.around(place, 1))
}

fn unanimous(mut lengths: impl Iterator<Item = Length>) -> Option<Length> {
    let first = lengths.next()?;
    lengths.all(|length| length == first).then_some(first)
}
