//! One verse with all that is known of it, and what can be said of it in words.

use std::ops::Range;

use arsis_core::analysis::{Analysis, Cola, PeriodEnd};
use arsis_core::passage::{Response, Scanned};
use arsis_core::{Family, Kind, Licence, MetreId, Status, beta};
use arsis_text::{Line, View};
use unicode_normalization::UnicodeNormalization;

/// A verse, its scansion and its analysis.
#[derive(Clone, Debug)]
pub struct AnalysedVerse<'a> {
    /// The verse.
    pub line: Line<'a>,
    /// Its scansion.
    pub scanned: &'a Scanned<'a, 'a>,
    /// Its analysis, unless it is prose.
    pub analysis: Option<Analysis>,
    /// Its cola, if it is song.
    pub cola: Cola,
    /// How it stands to the verse that it answers, and that verse.
    pub response: Option<(Response, Line<'a>)>,
}

impl<'a> AnalysedVerse<'a> {
    /// Analyses a verse of `view`.
    #[inline]
    pub fn new(line: Line<'a>, scanned: &'a Scanned, view: &View<'a>) -> Self {
        let response = scanned.remarks.response.and_then(|it| Some((it, view.get(it.partner)?)));
        let analysis = Analysis::new(
            line.content().into(),
            scanned.kind(),
            scanned.status(),
            scanned.syllables(),
        );
        let cola = scanned.cola();
        Self { line, scanned, analysis: analysis.map(|it| it.with_cola(cola)), cola, response }
    }

    /// The analysis, if the verse is whole and fits what it is read as.
    pub fn scanning(&self) -> Option<&Analysis> {
        self.analysis.as_ref().filter(|_| self.scanned.status().fits())
    }

    /// `corrected` or `accepted`, if the corrections file has the verse.
    pub fn correction(&self) -> Option<&'static str> {
        self.scanned
            .remarks
            .correction
            .map(|it| if it.choice.is_some() { "corrected" } else { "accepted" })
    }

    /// Whether a syllable fails to answer its counterpart.
    pub fn fails_to_answer(&self, index: usize) -> bool {
        self.response.is_some_and(|(response, _)| response.failures().any(|it| it == index))
    }

    /// A span of the text, in Greek letters even if it is Beta Code.
    pub fn greek(&self, span: Range<usize>) -> String {
        let text = &self.line.text[span];
        match self.line.is_beta {
            true => beta::decode(text.as_bytes()).map(|(sign, _)| sign).nfc().collect(),
            false => text.into(),
        }
    }

    /// The word at `index`, with an apostrophe if it is elided.
    pub fn word(&self, index: usize) -> String {
        let word = self.analysis.as_ref().and_then(|analysis| analysis.words().get(index));
        word.map_or_else(String::new, |word| {
            self.greek(word.span.clone()) + if word.is_elided { "’" } else { "" }
        })
    }

    /// The offset of the space that follows a syllable which ends a word.
    pub(crate) fn space_after(&self, syllable: usize) -> Option<usize> {
        let mut words = self.analysis.as_ref()?.words().iter();
        let next = words.find(|word| word.syllables.contains(&(syllable + 1)))?.span.start;
        let last = self.scanned.syllable(syllable)?.nucleus.end;
        Some(last + self.line.text.get(last..next)?.rfind(char::is_whitespace)?)
    }

    /// A syllable's number and letters, as in `syllable 5 (δε)`.
    pub fn cite(&self, index: usize) -> String {
        let text =
            self.scanned.syllable(index).map(|it| self.greek(it.span.clone())).unwrap_or_default();
        let letters: String = text.nfc().filter(|sign| sign.is_alphabetic()).collect();
        let letters = if letters.is_empty() { letters } else { format!(" ({letters})") };
        format!("syllable {}{letters}", index + 1)
    }

    /// The names of its cola if it has any, or else of what it is read as.
    pub fn title(&self) -> String {
        if self.cola.is_empty() {
            self.scanned.kind().name().into()
        } else {
            format!("lyric: {}", self.cola)
        }
    }

    /// Why the verse would fail a check. A cry, a lacuna and what the user has settled do not.
    pub fn fault(&self) -> Option<String> {
        let metre = self.scanned.kind().name();
        Some(match self.scanned.status() {
            _ if self.correction().is_some() => return None,
            // It is song, though the speech beside it made another metre expected.
            _ if self.response.is_some_and(|(it, _)| it.failures().next().is_none()) => {
                return None;
            }
            Status::DoesNotScan { syllable } => {
                let metre = if self.scanned.kind() == Kind::Lyric { "those cola" } else { metre };
                format!("does not scan as {metre}: it breaks at {}", self.cite(syllable))
            }
            // Editors end a run of anapaests' lines where they please.
            Status::Incomplete if self.scanned.kind().id() == Some(MetreId::AnapaesticDimeter) => {
                return None;
            }
            Status::Incomplete => {
                format!("incomplete {metre}: {} syllables", self.scanned.rows().len())
            }
            Status::RareLicence => {
                format!("{metre} only by a rare licence: {}", self.rare_licences())
            }
            _ => return None,
        })
    }

    /// The licences that are always rare, or failing those the ones that may be.
    fn rare_licences(&self) -> String {
        use Licence::*;
        let is_epic =
            matches!(self.scanned.kind(), Kind::Metre(it) if it.family() == Family::Dactylic);
        let always = [Lengthening, ShortBeforeName, Consonantal, Elision, IrregularLength];
        let often: &[_] =
            if is_epic { &[Synizesis] } else { &[Synizesis, Correption, BeforeLiquid] };
        let among = |licences: &[Licence]| {
            let taken = self.scanned.syllables().enumerate().flat_map(|(index, syllable)| {
                let taken = syllable.licences.iter().filter(|it| licences.contains(it));
                taken.map(move |licence| format!("{} at {}", licence.name(), self.cite(index)))
            });
            Some(taken.collect::<Vec<_>>().join(", ")).filter(|list| !list.is_empty())
        };
        let any = among(&always).or_else(|| among(often)).or_else(|| among(&Licence::ALL));
        any.unwrap_or_else(|| "vowels that are seldom long".into())
    }

    /// What else a reader should be told: the laws that it breaks, its period, and what it answers.
    pub fn observations(&self) -> Vec<String> {
        let breaches = self.analysis.iter().flat_map(Analysis::breaches);
        let mut said: Vec<_> = breaches.map(|it| format!("breaks {}", it.law.title())).collect();
        // Catalexis shows in the name.
        let period_end = self.scanned.period_end().filter(|&it| it != PeriodEnd::Catalexis);
        said.extend(period_end.map(|it| format!("period end ({})", it.name().replace('-', " "))));
        said.extend(self.response.map(|(response, partner)| {
            let failures: Vec<_> = response.failures().map(|index| self.cite(index)).collect();
            match failures.is_empty() {
                true => format!("answers {}", partner.reference()),
                false => {
                    format!("fails to answer {} at {}", partner.reference(), failures.join(", "))
                }
            }
        }));
        said.extend(self.correction().map(Into::into));
        said
    }
}
