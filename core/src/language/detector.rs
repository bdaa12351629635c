//! A detector, and its languages.

use core::ops::Range;

use super::alphabet::Alphabet;
use crate::simd::network::Row;

/// The code of ISO 639-3 for no answer.
pub const UNDETERMINED: &str = "und";
/// The most bytes in a language's code.
pub const CODE_BYTES: usize = 16;
/// The most languages in a model.
pub const MAX_LANGUAGES: usize = 127;
/// The confidence below which a detector has too little evidence, unless it is told otherwise.
pub const LEAST_CONFIDENCE: f32 = 0.35;

/// One of a model's languages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language<'a> {
    pub(super) index: u8,
    pub(super) code: &'a [u8; CODE_BYTES],
}

impl<'a> Language<'a> {
    /// Its place among [`Detector::languages`].
    pub const fn index(self) -> usize {
        self.index as usize
    }

    /// Its code: in the default model, that of ISO 639-3.
    pub fn code(self) -> &'a str {
        let code = self.code.split(|&byte| byte == 0).next().unwrap_or_default();
        str::from_utf8(code).unwrap_or(UNDETERMINED)
    }
}

/// A set of one model's languages: a bit for each [`Language::index`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Languages(pub u128);

impl Languages {
    /// The empty set.
    pub const NONE: Self = Self(0);

    /// This set and one more.
    pub const fn with(self, language: Language) -> Self {
        Self(self.0 | 1 << language.index)
    }
}

impl<'a> FromIterator<Language<'a>> for Languages {
    fn from_iter<I: IntoIterator<Item = Language<'a>>>(languages: I) -> Self {
        languages.into_iter().fold(Self::NONE, Self::with)
    }
}

/// How costs become probabilities: a step of cost in a text of `n` features is worth
/// `scale / (1 + n / patience).sqrt()` nats, since a text's features are not independent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Calibration {
    /// The worth of a step in the shortest text.
    pub scale: f32,
    /// The length at which that worth begins to fall.
    pub patience: f32,
}

impl Calibration {
    /// The nats in a step of cost, in a text of so many features.
    #[inline]
    pub fn nats(self, features: f32) -> f32 {
        self.scale / libm::sqrtf(1.0 + features / self.patience)
    }
}

/// A language model, read in place from the bytes of its file, and the options to detect with.
#[derive(Clone, Copy)]
pub struct Detector<'a> {
    /// A table of `rows` rows for each [`LANES`](super::LANES) lanes.
    pub(super) tables: &'a [Row],
    pub(super) rows: usize,
    pub(super) alphabet: Alphabet<'a>,
    pub(super) codes: &'a [[u8; CODE_BYTES]],
    /// For each language, the usual [`Scores::fit`](super::Scores::fit) of its own text.
    pub(super) fits: &'a [[u8; 4]],
    /// How many lanes after that of the mean stand for languages that the model does not name.
    pub(super) other_lanes: usize,
    pub(super) calibration: Calibration,
    pub(super) among: Languages,
    pub(super) least_confidence: f32,
}

impl core::fmt::Debug for Detector<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Detector").field("languages", &self.codes.len()).finish_non_exhaustive()
    }
}

impl<'a> Detector<'a> {
    /// The model's languages.
    pub fn languages(&self) -> impl ExactSizeIterator<Item = Language<'a>> + use<'a> {
        self.codes.iter().enumerate().map(|(index, code)| Language { index: index as u8, code })
    }

    /// The language that has this code, in any case.
    pub fn language(&self, code: &str) -> Option<Language<'a>> {
        self.languages().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// Forces a choice among `languages` for any text that has letters. The empty set lifts that.
    pub const fn among(self, languages: Languages) -> Self {
        Self { among: Languages(languages.0 & ((1 << self.codes.len()) - 1)), ..self }
    }

    /// Answers only at this confidence or more, unless the choice is forced.
    pub const fn with_least_confidence(self, least_confidence: f32) -> Self {
        Self { least_confidence, ..self }
    }

    /// The lanes of the languages that the model has seen and does not name.
    #[cfg_attr(speed, inline(always))]
    pub(super) const fn others(&self) -> Range<usize> {
        self.codes.len() + 1..self.codes.len() + 1 + self.other_lanes
    }

    pub(super) const fn is_forced(&self) -> bool {
        self.among.0 != 0
    }

    /// Whether the language at `index` may be the answer.
    #[cfg_attr(speed, inline(always))]
    pub(super) const fn allows(&self, index: usize) -> bool {
        !self.is_forced() || self.among.0 >> index & 1 != 0
    }
}
