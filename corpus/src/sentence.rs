//! Prose, sentence by sentence.

use std::ops::Range;

use arsis_core::analysis::{Ending, ProseSyllable, for_each_prose_syllable};
use arsis_core::{Kind, Status, Weight};

use crate::analysed::AnalysedVerse;

/// The syllables of a clausula. The last is of either weight.
pub(crate) const CLAUSULA: usize = 5;

/// A sentence, or as much of one as its line has.
pub(crate) struct Sentence {
    start: usize,
    pub syllables: Vec<ProseSyllable>,
}

/// The rhythm with which some syllables end, such as `HLHHx`, unless a weight in it is open.
pub(crate) fn closing_rhythm(syllables: &[ProseSyllable]) -> Option<String> {
    let [weighed @ .., _] = syllables.last_chunk::<CLAUSULA>()?;
    weighed.iter().map(|it| it.weight.map(Weight::letter)).chain([Some('x')]).collect()
}

impl Sentence {
    pub fn span(&self) -> Range<usize> {
        self.start..self.syllables.last().map_or(self.start, |it| it.end)
    }

    /// `H` or `L` for each syllable, and `?` for one whose weight is open.
    pub fn weights(&self) -> String {
        self.syllables.iter().map(|it| it.weight.map_or('?', Weight::letter)).collect()
    }

    /// Its closing rhythm, and where the words that have it stand.
    pub fn clausula(&self) -> Option<(String, Range<usize>)> {
        self.syllables.last().filter(|it| it.ending == Ending::Sentence)?;
        let rhythm = closing_rhythm(&self.syllables)?;
        let before =
            self.syllables.iter().rev().skip(CLAUSULA).find(|it| it.ending > Ending::Bound);
        Some((rhythm, before.map_or(self.start, |it| it.end)..self.span().end))
    }
}

impl AnalysedVerse<'_> {
    /// Whether it is Greek prose with no lacuna.
    pub(crate) fn is_whole_prose(&self) -> bool {
        self.scanned.kind() == Kind::Prose && self.scanned.status() == Status::Scans
    }

    /// Its sentences, if it is such prose.
    pub(crate) fn sentences(&self) -> Vec<Sentence> {
        let (mut sentences, mut open) = (Vec::new(), Sentence { start: 0, syllables: Vec::new() });
        if self.is_whole_prose() {
            for_each_prose_syllable(self.scanned, |syllable| {
                open.syllables.push(syllable);
                if syllable.ending == Ending::Sentence {
                    let next = Sentence { start: syllable.end, syllables: Vec::new() };
                    sentences.push(std::mem::replace(&mut open, next));
                }
            });
        }
        sentences.extend((!open.syllables.is_empty()).then_some(open));
        sentences
    }
}
