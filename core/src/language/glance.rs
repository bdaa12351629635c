//! Most texts are told by their words alone, which take a seventh of the rows.

use super::detector::{Detector, Language};
use super::features::{Letters, ROOM, Stretch, Unread};
use super::nibbles::{self, LANES};
use super::scores::Scores;
use super::verdict::{Detection, LEAST_LETTERS};
use crate::simd::Backend;
use crate::text::Text;

/// The words settle it if their lead over every rival is this, and half their weight more.
const LEAD: u32 = 48;
/// The answer is sure if they also fit the language by this share of its usual fit, with so much cost
/// to spare. A few words can do that by chance, so with just the usual fit it is only likely.
const SURE_FIT: f32 = 0.9;
const SPARE: f32 = 60.0;
/// The confidence of each.
const SURE: f32 = 0.99;
const LIKELY: f32 = 0.85;
/// The costs of a longer text might not fit their lanes.
const LONGEST: usize = 1 << 20;

/// The costs of a text's words.
#[derive(Default)]
struct Glance {
    costs: [u32; LANES],
    weight: u32,
    letters: Letters,
}

impl<'a> Detector<'a> {
    /// The language of a text as a whole. It is what [`Detector::judge`] makes of its scores, unless
    /// its words alone leave no doubt of the nearest language.
    pub fn detect<'t>(&self, text: impl Into<Text<'t>>) -> Detection<'a> {
        self.detect_text(text.into())
    }

    fn detect_text(&self, text: Text) -> Detection<'a> {
        let backend = Backend::detect();
        if self.others().end > LANES || text.len() > LONGEST {
            let mut scores = Scores::new();
            self.score_with(backend, text, &mut scores);
            return self.judge(&scores);
        }
        let mut stretch = Stretch::new();
        backend.run(
            #[cfg_attr(speed, inline(always))]
            |backend| {
                let (whole, stretch) = (Unread::new(text, 0..text.len()), &mut stretch);
                let (mut unread, mut glance, mut stretches) = (whole.clone(), Glance::default(), 0);
                while !unread.is_empty() {
                    stretch.read(self.alphabet, &mut unread);
                    self.add_words(backend, stretch, &mut glance);
                    stretches += 1;
                }
                if let Some(detection) = self.settled(&glance) {
                    return detection;
                }
                let mut scores = Scores::new();
                (scores.letters, scores.weight) = (glance.letters, glance.weight.into());
                scores.costs.iter_mut().zip(glance.costs).for_each(|(cost, it)| *cost = it.into());
                unread = whole;
                for _ in 0..stretches {
                    // A single stretch is still at hand.
                    if stretches > 1 {
                        stretch.read(self.alphabet, &mut unread);
                    }
                    self.add(backend, || stretch.runs(), &mut scores);
                }
                self.judge(&scores)
            },
        )
    }

    #[cfg_attr(speed, inline(always))]
    fn add_words(&self, backend: Backend, stretch: &Stretch, glance: &mut Glance) {
        let (sums, weight) = nibbles::sum::<{ ROOM / 2 }>(backend, self.tables, stretch.words());
        for (cost, &sum) in glance.costs.iter_mut().zip(sums.as_flattened()) {
            *cost += u32::from(sum);
        }
        glance.weight += u32::from(weight);
        glance.letters += stretch.letters;
    }

    /// The answer, if the words settle it.
    #[cfg_attr(speed, inline(always))]
    fn settled(&self, glance: &Glance) -> Option<Detection<'a>> {
        let mean = 1 << self.codes.len();
        let all = u32::MAX.unbounded_shr((LANES - self.others().end) as u32);
        let rivals = if self.is_forced() { self.among.0 as u32 | mean } else { all };
        let key = |(lane, &cost): (u32, &u32)| {
            (cost * LANES as u32 + lane) | (rivals >> lane & 1).wrapping_sub(1)
        };
        let keys = || (0..LANES as u32).zip(&glance.costs).map(key);
        let best = keys().fold(u32::MAX, u32::min);
        let lead = keys().fold(u32::MAX, |least, key| least.min(key.wrapping_sub(best + 1)));
        let index = best as usize % LANES;
        let cost = |lane: usize| glance.costs.get(lane).map_or(0, |&cost| cost.into());
        let none = self.cost_of_none(cost) as u32;
        let gain = none.saturating_sub(best / LANES as u32) as f32;
        let usual_gain = self.usual_fit(index) * (2 * glance.weight) as f32;
        let is_sure = self.is_forced() | (gain >= SPARE + SURE_FIT * usual_gain);
        let confidence = if is_sure { SURE } else { LIKELY };
        let is_settled = (lead / LANES as u32 >= LEAD + glance.weight / 2)
            & (is_sure | (gain >= usual_gain))
            & (confidence >= self.least_confidence)
            & (glance.letters.known >= LEAST_LETTERS)
            & (glance.letters.intruders == 0)
            & !glance.letters.are_foreign();
        let code = self.codes.get(index).filter(|_| is_settled)?;
        Some(Detection { language: Ok(Language { index: index as u8, code }), confidence })
    }
}
