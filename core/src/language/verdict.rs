//! From costs to an answer, or to a reason for none.

use super::detector::{Detector, Language, UNDETERMINED};
use super::scores::Scores;

/// Fewer letters than this tell nothing.
pub(super) const LEAST_LETTERS: u64 = 3;
/// A text is in an unknown language if its fit falls short of this share of the usual one, by more
/// than the slack that chance gives to so few features.
const LEAST_FIT: f32 = 0.6;
const SLACK: f32 = 6.5;
/// A rival so many nats behind takes nothing from the confidence.
const NEGLIGIBLE: f32 = 12.0;

/// Why there is no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// The text has no letters.
    NoLetters,
    /// It is too short, or fits several languages alike.
    TooLittle,
    /// It is like none of the model's languages.
    Unknown,
}

impl Doubt {
    /// `no-letters`, `too-little` or `unknown`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::NoLetters => "no-letters",
            Self::TooLittle => "too-little",
            Self::Unknown => "unknown",
        }
    }
}

/// What a detector says of a text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Detection<'a> {
    /// The language, or why none is named.
    pub language: Result<Language<'a>, Doubt>,
    /// The probability that it is right, if the text is in one of the languages; 0 with a doubt.
    pub confidence: f32,
}

impl<'a> Detection<'a> {
    const fn doubtful(doubt: Doubt) -> Self {
        Self { language: Err(doubt), confidence: 0.0 }
    }

    /// The language's code, or `und`.
    pub fn code(&self) -> &'a str {
        self.language.map_or(UNDETERMINED, Language::code)
    }
}

impl<'a> Detector<'a> {
    /// The language of the text that has these scores.
    pub fn judge(&self, scores: &Scores) -> Detection<'a> {
        let Some(best) = self.best(scores).filter(|_| scores.letters() > 0) else {
            return Detection::doubtful(Doubt::NoLetters);
        };
        let confidence = 1.0 / self.odds(scores, best).map(|(_, odds)| odds).sum::<f32>();
        if self.is_forced() {
            Detection { language: Ok(best), confidence }
        } else if scores.letters.are_foreign() || !self.is_familiar(scores, best) {
            Detection::doubtful(Doubt::Unknown)
        } else if scores.letters.known < LEAST_LETTERS || confidence < self.least_confidence {
            Detection::doubtful(Doubt::TooLittle)
        } else {
            Detection { language: Ok(best), confidence }
        }
    }

    /// The probability of each language that has any, in the model's order.
    pub fn probabilities(&self, scores: &Scores) -> impl Iterator<Item = (Language<'a>, f32)> {
        self.best(scores).filter(|_| scores.letters() > 0).into_iter().flat_map(|best| {
            let total: f32 = self.odds(scores, best).map(|(_, odds)| odds).sum();
            self.odds(scores, best).map(move |(language, odds)| (language, odds / total))
        })
    }

    #[inline]
    fn best(&self, scores: &Scores) -> Option<Language<'a>> {
        let costs = scores.costs.iter().take(self.codes.len()).enumerate();
        let keyed = costs.filter(|&(index, _)| self.allows(index));
        let index = keyed.map(|(index, cost)| cost << 8 | index as u64).min()? as u8;
        Some(Language { index, code: self.codes.get(usize::from(index))? })
    }

    /// The odds of each language against the best, unless they are negligible.
    #[inline]
    fn odds(&self, scores: &Scores, best: Language) -> impl Iterator<Item = (Language<'a>, f32)> {
        let (nats, least) = (self.calibration.nats(scores.features()), scores.cost(best));
        let most = least.saturating_add((NEGLIGIBLE / nats) as u64);
        let close = self.languages().zip(&scores.costs).filter(move |&(_, &cost)| cost <= most);
        close.filter(|(language, _)| self.allows(language.index())).map(move |(language, &cost)| {
            (language, if cost == least { 1.0 } else { libm::expf((cost - least) as f32 * -nats) })
        })
    }

    fn is_familiar(&self, scores: &Scores, language: Language) -> bool {
        let usual = self.fits.get(language.index()).map_or(0.0, |&fit| f32::from_le_bytes(fit));
        let slack = SLACK / libm::sqrtf(scores.features());
        scores.fit(self, language) >= usual * LEAST_FIT - slack
    }
}
