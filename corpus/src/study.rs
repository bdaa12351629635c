//! One verse with all that is known of it, and what can be said of it in words.

use std::ops::Range;

use arsis_core::analysis::{Analysis, Cola};
use arsis_core::letters::beta;
use arsis_core::{Family, Kind, Licence, Status, Syllable};
use unicode_normalization::UnicodeNormalization;

use crate::write::{Outcome, Summary};
use crate::{Line, Remarks};

/// Room for a hexameter of dactyls.
const USUAL_SYLLABLES: usize = 17;

/// A verse, its scansion and its analysis.
#[derive(Clone, Debug)]
pub struct Study<'a> {
    /// The verse.
    pub line: Line<'a>,
    /// What is concluded of it as a whole.
    pub summary: Summary<'a>,
    /// Its syllables.
    pub syllables: Vec<Syllable>,
    /// Its analysis, unless it is prose.
    pub analysis: Option<Analysis>,
    /// Its cola, if it is song.
    pub cola: Cola,
    /// Its correction and its responsion.
    pub remarks: &'a Remarks,
}

impl<'a> Study<'a> {
    /// Takes everything from a scansion of `line`.
    pub fn new<'o: 'a>(line: Line<'a>, outcome: &mut impl Outcome<'o>) -> Self {
        let remarks = outcome.remarks();
        let (summary, syllables) = outcome.syllables();
        let mut all = Vec::with_capacity(USUAL_SYLLABLES);
        all.extend(syllables);
        let syllables = all;
        let analysis =
            Analysis::new(line.content().into(), summary.kind, summary.status, &syllables);
        let cola = analysis.as_ref().map(Analysis::cola).unwrap_or_default();
        Self { line, summary, syllables, analysis, cola, remarks }
    }

    /// The analysis, if the verse is whole and fits what it is read as.
    pub fn scanning(&self) -> Option<&Analysis> {
        let fits = matches!(self.summary.status, Status::Scans | Status::RareLicence);
        self.analysis.as_ref().filter(|_| fits)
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
        let last = self.syllables.get(syllable)?.nucleus.end;
        Some(last + self.line.text.get(last..next)?.rfind(char::is_whitespace)?)
    }

    /// A syllable's number and letters, as in `syllable 5 (δε)`.
    pub fn cite(&self, index: usize) -> String {
        let text =
            self.syllables.get(index).map(|it| self.greek(it.span.clone())).unwrap_or_default();
        let letters: String = text.nfc().filter(|sign| sign.is_alphabetic()).collect();
        let letters = if letters.is_empty() { letters } else { format!(" ({letters})") };
        format!("syllable {}{letters}", index + 1)
    }

    /// The names of its cola if it has any, or else of what it is read as.
    pub fn title(&self) -> String {
        if self.cola.is_empty() {
            self.summary.kind.name().into()
        } else {
            format!("lyric: {}", self.cola)
        }
    }

    /// Why the verse would fail a check. A cry, a lacuna and what the user has settled do not.
    pub fn fault(&self) -> Option<String> {
        let metre = self.summary.kind.name();
        Some(match self.summary.status {
            _ if self.remarks.is_accepted || self.remarks.is_corrected => return None,
            // It is song, though the speech beside it made another metre expected.
            _ if self.remarks.response.as_ref().is_some_and(|it| it.failures.is_empty()) => {
                return None;
            }
            Status::DoesNotScan { syllable } => {
                format!("does not scan as {metre}: it breaks at {}", self.cite(syllable))
            }
            // Editors end a run of anapaests' lines where they please.
            Status::Incomplete if metre == "anapaestic-dimeter" => return None,
            Status::Incomplete => format!("incomplete {metre}: {} syllables", self.syllables.len()),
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
            matches!(self.summary.kind, Kind::Metre(it) if it.family() == Family::Dactylic);
        let always = [Lengthening, ShortBeforeName, Consonantal, Elision, IrregularLength];
        let often: &[_] =
            if is_epic { &[Synizesis] } else { &[Synizesis, Correption, BeforeLiquid] };
        let among = |licences: &[Licence]| {
            let taken = self.syllables.iter().enumerate().flat_map(|(index, syllable)| {
                let taken = syllable.licences.iter().filter(|it| licences.contains(it));
                taken.map(move |licence| format!("{} at {}", licence.name(), self.cite(index)))
            });
            Some(taken.collect::<Vec<_>>().join(", ")).filter(|list| !list.is_empty())
        };
        among(&always).or_else(|| among(often)).or_else(|| among(&Licence::ALL)).unwrap_or_default()
    }

    /// What else a reader should be told: the laws that it breaks, and what it answers.
    pub fn observations(&self) -> Vec<String> {
        let breaches = self.analysis.iter().flat_map(Analysis::breaches);
        let mut said: Vec<_> = breaches.map(|it| format!("breaks {}", it.law.title())).collect();
        said.extend(self.remarks.response.as_ref().map(|response| {
            let failures: Vec<_> =
                response.failures.iter().map(|&index| self.cite(index)).collect();
            match failures.is_empty() {
                true => format!("answers {}", response.partner),
                false => format!("fails to answer {} at {}", response.partner, failures.join(", ")),
            }
        }));
        said.extend(self.remarks.is_corrected.then(|| "corrected".into()));
        said.extend(self.remarks.is_accepted.then(|| "accepted".into()));
        said
    }
}
