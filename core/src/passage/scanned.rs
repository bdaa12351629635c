//! Reading the rows of a verse.

use core::ops::Range;

use super::verse_text::VerseText;
use crate::colometry::Cola;
use crate::cost::Cost;
use crate::dialect::Dialect;
#[cfg(feature = "pages")]
use crate::letters::Window;
use crate::lists::Correction;
use crate::macron::{Edit, Marking};
use crate::mask::bits;
use crate::metre::{Choice, Colometry, Kind};
use crate::quantity::Weight;
use crate::result::{Alternative, Pattern, Status, Syllable, Vowel};
use crate::rows::{SyllableRow, VerseRow};
use crate::song::PeriodEnd;
use crate::style::Style;

/// How a verse of song stands to the one that it answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Response {
    /// The position of that verse's first line.
    pub partner: usize,
    pub(super) settled: u64,
    pub(super) failures: u64,
}

impl Response {
    /// The indices of the syllables that responsion decided against the model.
    pub fn settled(&self) -> impl Iterator<Item = usize> + use<> {
        bits(self.settled).map(usize::from)
    }

    /// Those of the syllables that differ by more than an anceps or a resolution.
    pub fn failures(&self) -> impl Iterator<Item = usize> + use<> {
        bits(self.failures).map(usize::from)
    }
}

/// What the grammar of song makes of a verse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Song {
    /// Its cola; none if it is unanalysed, or is in a metre.
    pub cola: Cola,
    /// What shows that a period ends with it, if anything does.
    pub period_end: Option<PeriodEnd>,
    pub(super) status: Status,
    /// The weight of its last syllable, if that is not its natural one.
    pub(super) last_weight: Option<Weight>,
    pub(super) confidence: Cost,
    pub(super) next_best: (Colometry, Cost),
    /// How much more it would cost to have no name.
    pub(super) margin: Cost,
}

impl Song {
    pub(super) const UNANALYSED: Self = Self {
        cola: Cola::NONE,
        period_end: None,
        status: Status::Unanalysed,
        last_weight: None,
        confidence: Cost::NEVER,
        next_best: (Colometry::NONE, Cost::NEVER),
        margin: Cost::ZERO,
    };

    /// The probability of its cola's name, among the likeliest names and none.
    pub fn confidence(&self) -> Option<f32> {
        (!self.cola.is_empty()).then(|| self.confidence.probability())
    }

    /// The next best name and its probability, unless that is to have none.
    pub fn next_best(&self) -> Option<(Colometry, f32)> {
        let (name, cost) = self.next_best;
        (!name.is_empty() && cost != Cost::NEVER).then(|| (name, cost.probability()))
    }
}

/// What is known of a verse from outside it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Remarks<'a> {
    /// Its entry among the corrections.
    pub correction: Option<Correction<'a>>,
    /// Its responsion, with [`Contents::Everything`](super::Contents::Everything).
    pub response: Option<Response>,
    /// Its cola and its period, if it is song or is of an anapaestic system.
    pub song: Option<Song>,
}

/// A scanned verse, as a view of its rows.
///
/// A text too long to be a verse comes in several stretches, which differ only in their syllables.
#[derive(Clone, Debug)]
pub struct Scanned<'s, 'a> {
    /// Its text, and where that was found.
    pub text: &'s VerseText<'a>,
    /// The style in which it was scanned.
    pub style: &'s Style,
    /// Its correction and its responsion.
    pub remarks: &'s Remarks<'a>,
    /// Whether this is the first stretch of its text.
    pub is_first: bool,
    /// Whether it is the last.
    pub is_last: bool,
    pub(crate) row: &'s VerseRow,
    pub(crate) choice: Choice<'a>,
    pub(crate) rows: &'s [SyllableRow],
    pub(crate) own: Range<usize>,
    /// The letters that the last of the rows were made from, while they are at hand.
    #[cfg(feature = "pages")]
    pub(crate) window: Option<&'s Window>,
}

impl<'s, 'a> Scanned<'s, 'a> {
    /// What the verse is read as.
    #[inline]
    pub fn kind(&self) -> Kind<'a> {
        self.choice.kind(self.row.kind)
    }

    /// How well it fits.
    #[inline]
    pub const fn status(&self) -> Status {
        self.row.status
    }

    /// Its cola, if it is song that has a name.
    #[inline]
    pub fn cola(&self) -> Cola {
        self.remarks.song.filter(|_| cfg!(feature = "song")).map_or(Cola::NONE, |song| song.cola)
    }

    /// What shows that a period of song ends with it, if anything does.
    #[inline]
    pub fn period_end(&self) -> Option<PeriodEnd> {
        self.remarks.song.filter(|_| cfg!(feature = "song"))?.period_end
    }

    /// How it stands to the verse of song that it answers. It needs
    /// [`Contents::Everything`](super::Contents::Everything).
    #[inline]
    pub const fn response(&self) -> Option<Response> {
        self.remarks.response
    }

    /// The likeliest dialect of its passage, unless it is not Greek.
    #[inline]
    pub fn dialect(&self) -> Option<Dialect> {
        (self.status() != Status::NotGreek).then(|| self.style.dialect())
    }

    /// The weights of all its syllables. A text too long to be a verse has none.
    #[inline]
    pub const fn pattern(&self) -> Pattern {
        self.row.pattern
    }

    /// The probability that every syllable but the last is divided and weighed rightly. It needs
    /// [`Detail::Certainty`](crate::Detail::Certainty), and a text short enough to be a verse.
    #[inline]
    pub fn confidence(&self) -> Option<f32> {
        (self.row.confidence != Cost::NEVER).then(|| self.row.confidence.probability())
    }

    /// The next best reading, if there is one that is not far-fetched. It needs the same.
    #[inline]
    pub fn alternative(&self) -> Option<Alternative<'a>> {
        let VerseRow { second_kind, second_cost, second_pattern: pattern, .. } = *self.row;
        let found = || Alternative {
            kind: self.choice.kind(second_kind),
            probability: second_cost.probability(),
            pattern,
        };
        (second_cost != Cost::NEVER).then(found)
    }

    /// The probabilities that a syllable is a light one and that it is a heavy one. What they lack
    /// of 1 is the chance that its vowels are divided otherwise. It needs the same.
    #[inline]
    pub fn chances(&self, index: usize) -> Option<[f32; 2]> {
        let row = self.rows().get(index).filter(|_| self.row.confidence != Cost::NEVER)?;
        Some(row.chances.map(Cost::probability))
    }

    /// The rows of the stretch, for a host that keeps them.
    #[inline]
    pub fn rows(&self) -> &'s [SyllableRow] {
        self.rows.get(self.own.clone()).unwrap_or_default()
    }

    /// The whole text, given the rows of all its stretches.
    pub fn with_rows(&self, rows: &'s [SyllableRow]) -> Self {
        Self { rows, own: 0..rows.len(), is_first: true, is_last: true, ..*self }
    }

    #[cfg_attr(speed, inline(always))]
    fn start_of(&self, index: usize) -> usize {
        self.rows.get(index.wrapping_sub(1)).map_or(0, |before| before.end as usize)
    }

    /// The span and the weight of each syllable.
    #[cfg_attr(speed, inline(always))]
    pub fn weights(
        &self,
    ) -> impl ExactSizeIterator<Item = (Range<usize>, Weight)> + Clone + use<'s> {
        let mut start = self.start_of(self.own.start);
        self.rows().iter().map(move |row| {
            (core::mem::replace(&mut start, row.end as usize)..row.end as usize, row.weight())
        })
    }

    /// The ambiguous vowels.
    #[cfg_attr(speed, inline(always))]
    pub fn vowels(&self) -> impl Iterator<Item = Vowel> + use<'s> {
        self.rows().iter().filter_map(SyllableRow::vowel)
    }

    /// The syllables.
    #[cfg_attr(speed, inline(always))]
    pub fn syllables(&self) -> impl ExactSizeIterator<Item = Syllable> + Clone + use<'s> {
        self.weights().zip(self.rows()).map(
            #[cfg_attr(speed, inline(always))]
            |((span, _), row)| row.syllable(span),
        )
    }

    /// The syllable at an index of the stretch.
    #[inline]
    pub fn syllable(&self, index: usize) -> Option<Syllable> {
        let row = self.rows().get(index)?;
        Some(row.syllable(self.start_of(self.own.start + index)..row.end as usize))
    }

    /// The same with the position of its line, and its spans in that line. A syllable that runs
    /// from one part into the next is put with its vowel, and the consonants left over go to the
    /// syllable beside them.
    #[inline]
    pub fn syllable_in_line(&self, index: usize) -> Option<(usize, Syllable)> {
        let syllable = self.syllable(index)?;
        let (place, start) = self.text.part_at(syllable.nucleus.start)?;
        let part = start..start + place.span.len();
        let is_beside = |index: usize| {
            self.rows.get(index).is_some_and(|it| part.contains(&(it.nucleus_start as usize)))
        };
        let moved = |span: Range<usize>| {
            span.start - start + place.span.start..span.end.min(part.end) - start + place.span.start
        };
        let index = self.own.start + index;
        let span_start =
            if is_beside(index.wrapping_sub(1)) { syllable.span.start } else { part.start };
        let span_end = if is_beside(index + 1) { syllable.span.end } else { part.end };
        let vowel = syllable
            .vowel
            .filter(|it| it.span.end <= part.end)
            .map(|it| Vowel { span: moved(it.span), ..it });
        Some((
            place.line,
            Syllable {
                span: moved(span_start..span_end),
                nucleus: moved(syllable.nucleus),
                vowel,
                ..syllable
            },
        ))
    }

    /// The edits that mark its vowels, each with the position of its line and its span in that.
    #[cfg_attr(speed, inline(always))]
    pub fn edits(&self, marking: Marking) -> impl Iterator<Item = (usize, Edit)> + use<'s, 'a> {
        let (text, verse) = (self.text, self.text.verse());
        self.vowels().filter_map(move |vowel| {
            let (edit, (place, start)) =
                (marking.edit(&verse, &vowel)?, text.part_at(vowel.span.start)?);
            let moved = |offset: usize| offset - start + place.span.start;
            Some((place.line, Edit { span: moved(edit.span.start)..moved(edit.span.end), ..edit }))
        })
    }
}
