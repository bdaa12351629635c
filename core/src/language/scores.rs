//! The costs of a text in each language. They are integers, and the same on every machine.

use core::ops::{AddAssign, Range};

use super::detector::{Detector, Language, MAX_LANGUAGES};
use super::features::{FULL_WEIGHT, Letters, ROOM, Stretch};
use super::nibbles::{self, LANES, Pair};
use crate::simd::Backend;
use crate::text::Text;

/// The evidence of some text. That of a document is the sum of its lines', in any order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scores {
    /// The cost in each language, then in the mean of them all, and then in the other lanes.
    pub(super) costs: [u64; MAX_LANGUAGES + 1],
    pub(super) weight: u64,
    pub(super) letters: Letters,
}

impl Scores {
    /// Those of no text.
    pub const fn new() -> Self {
        Self { costs: [0; _], weight: 0, letters: Letters::NONE }
    }

    /// How many letters the text has.
    pub const fn letters(&self) -> u64 {
        self.letters.known + self.letters.strangers
    }

    /// How many features the text has, each counted by its weight.
    pub fn features(&self) -> f32 {
        self.weight as f32 * (2.0 / f32::from(FULL_WEIGHT))
    }

    /// The cost of the text in a language. Only differences between costs mean anything.
    pub fn cost(&self, language: Language) -> u64 {
        self.lane(language.index())
    }

    /// How much better `language` explains a feature of the text than no language of the model's does.
    pub fn fit(&self, detector: &Detector, language: Language) -> f32 {
        let gain = detector.cost_of_none(|lane| self.lane(lane)).wrapping_sub(self.cost(language));
        gain.cast_signed() as f32 / (2 * self.weight).max(1) as f32
    }

    #[cfg_attr(speed, inline(always))]
    pub(super) fn lane(&self, index: usize) -> u64 {
        self.costs.get(index).copied().unwrap_or_default()
    }
}

impl Default for Scores {
    fn default() -> Self {
        Self::new()
    }
}

impl AddAssign<&Self> for Scores {
    fn add_assign(&mut self, more: &Self) {
        self.costs.iter_mut().zip(&more.costs).for_each(|(cost, more)| *cost += more);
        self.weight += more.weight;
        self.letters += more.letters;
    }
}

impl Detector<'_> {
    /// Adds the evidence of a text to `scores`.
    pub fn score<'t>(&self, text: impl Into<Text<'t>>, scores: &mut Scores) {
        self.score_with(Backend::detect(), text, scores);
    }

    /// The same with other instructions, and the same result.
    pub fn score_with<'t>(&self, backend: Backend, text: impl Into<Text<'t>>, scores: &mut Scores) {
        let text = text.into();
        self.score_part(backend, text, 0..text.len(), scores);
    }

    pub(super) fn score_part(
        &self,
        backend: Backend,
        text: Text,
        part: Range<usize>,
        scores: &mut Scores,
    ) {
        Stretch::for_each(self.alphabet, text, part, |it| self.add_stretch(backend, it, scores));
    }

    #[inline(never)]
    fn add_stretch(&self, backend: Backend, stretch: &Stretch, scores: &mut Scores) {
        backend.run(
            #[cfg_attr(speed, inline(always))]
            |backend| {
                self.add(backend, || stretch.words(), scores);
                self.add(backend, || stretch.runs(), scores);
                scores.letters += stretch.letters;
            },
        );
    }

    /// Adds the costs and the weight of some pairs.
    #[cfg_attr(speed, inline(always))]
    pub(super) fn add<I>(&self, backend: Backend, pairs: impl Fn() -> I, scores: &mut Scores)
    where
        I: Iterator<Item = Pair>,
    {
        let (mut tables, before) = (self.tables, scores.weight);
        for costs in scores.costs.as_chunks_mut::<LANES>().0 {
            let Some(table) = tables.split_off(..self.rows) else { break };
            let (sums, weight) = nibbles::sum::<ROOM>(backend, table, pairs());
            scores.weight = before + u64::from(weight);
            for (cost, &sum) in costs.iter_mut().zip(sums.as_flattened()) {
                *cost += u64::from(sum);
            }
        }
    }
}
