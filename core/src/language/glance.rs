//! Most texts are told by their words alone, which take a seventh of the rows.

use super::detector::{Detector, Language};
use super::features::{Letters, ROOM, Stretch};
use super::nibbles::{self, LANES};
use super::scores::Scores;
use super::verdict::{Detection, LEAST_LETTERS};
use crate::simd::Backend;
use crate::text::Text;

/// The words settle it if their lead over every rival is this, and half their weight more.
const LEAD: u32 = 48;
/// The confidence of such an answer.
const SURE: f32 = 0.999;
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
    /// its words alone leave no doubt.
    pub fn detect<'t>(&self, text: impl Into<Text<'t>>) -> Detection<'a> {
        self.detect_text(text.into())
    }

    fn detect_text(&self, text: Text) -> Detection<'a> {
        let (backend, mut stretch) = (Backend::detect(), Stretch::new());
        let rest = stretch.read(self.alphabet, text, 0..text.len());
        if self.codes.len() < LANES && text.len() <= LONGEST && self.least_confidence <= SURE {
            let sure = backend.run(
                #[cfg_attr(speed, inline(always))]
                |backend| self.glance(backend, &mut stretch, text, rest),
            );
            if let Some(language) = sure {
                return Detection { language: Ok(language), confidence: SURE };
            }
        }
        let mut scores = Scores::new();
        match rest {
            None => self.add_stretch(backend, &stretch, &mut scores),
            Some(_) => self.score_with(backend, text, &mut scores),
        }
        self.judge(&scores)
    }

    /// The language that the words settle, given the first stretch and where the rest begins.
    #[cfg_attr(speed, inline(always))]
    fn glance(
        &self,
        backend: Backend,
        stretch: &mut Stretch,
        text: Text,
        mut rest: Option<usize>,
    ) -> Option<Language<'a>> {
        let mut glance = Glance::default();
        loop {
            let mut weight = 0;
            let words = stretch.words().inspect(|pair| weight += u32::from(pair.weight));
            let sums = nibbles::sum::<{ ROOM / 2 }>(backend, self.tables, words);
            for (cost, &sum) in glance.costs.iter_mut().zip(sums.as_flattened()) {
                *cost += u32::from(sum);
            }
            glance.weight += weight;
            glance.letters += stretch.letters;
            let Some(start) = rest else { break };
            rest = stretch.read(self.alphabet, text, start..text.len());
        }
        // The mean of all languages is a rival too, and stands for those that the model lacks.
        let mean = 1 << self.codes.len();
        let rivals = if self.is_forced() { self.among.0 as u32 | mean } else { mean | (mean - 1) };
        let mut keys = glance.costs;
        for (lane, key) in (0..).zip(&mut keys) {
            *key = if rivals & 1 << lane != 0 { *key * LANES as u32 + lane } else { u32::MAX };
        }
        let best = keys.iter().fold(u32::MAX, |least, &key| least.min(key));
        let lead = keys.iter().fold(u32::MAX, |least, key| least.min(key.wrapping_sub(best + 1)));
        let index = (best % LANES as u32) as u8;
        let is_sure = lead / LANES as u32 >= LEAD + glance.weight / 2
            && glance.letters.known >= LEAST_LETTERS
            && !glance.letters.are_foreign();
        let code = self.codes.get(usize::from(index)).filter(|_| is_sure)?;
        Some(Language { index, code })
    }
}
