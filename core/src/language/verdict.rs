//! From costs to an answer, or to a reason for none.

use super::detector::{Detector, Language, MAX_LANGUAGES, UNDETERMINED};
use super::scores::Scores;

/// Fewer letters than this tell nothing.
pub(super) const LEAST_LETTERS: u64 = 3;
/// How likely the languages of one other lane are beforehand, beside one that the model names.
const OTHER_ODDS: f32 = 0.01;
/// A rival so many nats behind takes nothing from the confidence.
const NEGLIGIBLE: f32 = 12.0;

/// Why there is no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// The text has no letters.
    NoLetters,
    /// It is too short, or fits several languages alike.
    TooLittle,
    /// It is likelier to be in none of the model's languages.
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
    /// The probability that it is right; 0 with a doubt. A forced choice is taken to hold the truth.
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
        let (named, unnamed) = self.weigh(scores, best, &mut [0.0; _]);
        // A model of one's own making may hold any numbers.
        let confidence =
            Some(1.0 / (named + unnamed)).filter(|it| *it >= 0.0).map_or(0.0, |it| it.min(1.0));
        if self.is_forced() {
            Detection { language: Ok(best), confidence }
        } else if scores.letters.are_foreign() {
            Detection::doubtful(Doubt::Unknown)
        } else if scores.letters.known < LEAST_LETTERS {
            Detection::doubtful(Doubt::TooLittle)
        } else if confidence < self.least_confidence {
            Detection::doubtful(if unnamed > named { Doubt::Unknown } else { Doubt::TooLittle })
        } else {
            Detection { language: Ok(best), confidence }
        }
    }

    /// The probability of each language that has any, in the model's order. What they lack of 1 is
    /// that of a language that the model does not name.
    pub fn probabilities(&self, scores: &Scores) -> impl Iterator<Item = (Language<'a>, f32)> {
        let may_be_named =
            scores.letters() > 0 && (self.is_forced() || !scores.letters.are_foreign());
        self.best(scores).filter(|_| may_be_named).into_iter().flat_map(|best| {
            let mut odds = [0.0; _];
            let (named, unnamed) = self.weigh(scores, best, &mut odds);
            let likely = self.languages().zip(odds).filter(|&(_, odds)| odds > 0.0);
            likely.map(move |(language, odds)| (language, odds / (named + unnamed)))
        })
    }

    #[inline]
    fn best(&self, scores: &Scores) -> Option<Language<'a>> {
        let costs = scores.costs.iter().take(self.codes.len()).enumerate();
        let key = |(index, cost): (usize, &u64)| cost << 8 | index as u64;
        let index = match self.is_forced() {
            true => costs.filter(|&(index, _)| self.allows(index)).map(key).min()?,
            false => costs.map(key).min()?,
        } as u8;
        Some(Language { index, code: self.codes.get(usize::from(index))? })
    }

    /// Fills in the odds of each lane against the best language, or zero if it is negligible or not
    /// allowed. Returns those of all that the model names, and of all the rest.
    #[cfg_attr(speed, inline(always))]
    fn weigh(&self, scores: &Scores, best: Language, odds: &mut Odds) -> (f32, f32) {
        let (nats, least) = (self.calibration.nats(scores.features()), scores.cost(best));
        let odds = odds.get_mut(..self.others().end.next_multiple_of(8)).unwrap_or_default();
        for (lead, cost) in odds.iter_mut().zip(&scores.costs) {
            *lead = cost.wrapping_sub(least).cast_signed() as f32;
        }
        odds.iter_mut().for_each(|lead| *lead = odds_behind(*lead * nats));
        if self.is_forced() {
            (0..)
                .zip(&mut *odds)
                .filter(|&(lane, _)| !self.allows(lane))
                .for_each(|it| *it.1 = 0.0);
            return (odds.iter().sum(), 0.0);
        }
        let sum = |lanes| odds.get(lanes).map_or(0.0, |odds: &[f32]| odds.iter().sum());
        let unnamed = OTHER_ODDS * sum(self.others()) + self.odds_of_unseen(scores, best);
        (sum(0..self.codes.len()), unnamed)
    }
}

/// A number for each lane.
type Odds = [f32; MAX_LANGUAGES + 1];

/// `exp(-nats)`, nearly. With no branch and no call, the compiler does all the lanes with vectors.
#[cfg_attr(speed, inline(always))]
fn odds_behind(nats: f32) -> f32 {
    const SQUARINGS: u32 = 10;
    let root = 1.0 - nats.min(NEGLIGIBLE) / (1 << SQUARINGS) as f32;
    let odds = (0..SQUARINGS).fold(root, |odds, _| odds * odds);
    if nats < NEGLIGIBLE { odds } else { 0.0 }
}
