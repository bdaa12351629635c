//! Tells the language of a text, old languages included.
//!
//! Runs of three and five letters, and whole words, pick rows of a hashed table. A row holds a
//! four-bit cost for each language, and the language with the least sum wins.
//!
//! ```
//! use arsis_core::language::{Detector, Doubt};
//!
//! let detector = Detector::embedded();
//! assert_eq!(detector.detect("Whan that Aprille with his shoures soote").code(), "enm");
//! assert_eq!(detector.detect("1066").language, Err(Doubt::NoLetters));
//!
//! let mixed = "The poem begins with the words μῆνιν ἄειδε θεά";
//! let codes: Vec<_> = detector.spans(mixed).map(|span| span.detection.code()).collect();
//! assert_eq!(codes, ["eng", "grc"]);
//! ```

mod alphabet;
mod features;
pub mod file;
#[cfg(feature = "embedded-languages")]
mod gate;
mod glance;
mod scores;
mod spans;
mod verdict;

pub use alphabet::{Alphabet, CODE_BITS, Sign};
pub use features::FULL_WEIGHT;
#[cfg(feature = "embedded-languages")]
pub use gate::is_modern_greek;
pub use scores::Scores;
pub use spans::{Span, Spans};
pub use verdict::{Detection, Doubt, UNDETERMINED};

use self::file::{CODE_BYTES, Calibration};
use crate::model::Row;
pub use crate::model::nibbles::{LANES, Pair};

/// The most languages in a model.
pub const MAX_LANGUAGES: usize = 127;
/// The confidence below which a detector has too little evidence, unless it is told otherwise.
pub const LEAST_CONFIDENCE: f32 = 0.35;

/// One of a model's languages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language<'a> {
    index: u8,
    code: &'a [u8; CODE_BYTES],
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

/// A language model, read in place from the bytes of its file, and the options to detect with.
#[derive(Clone, Copy)]
pub struct Detector<'a> {
    /// A table of `rows` rows for each [`LANES`] languages.
    tables: &'a [Row],
    rows: usize,
    alphabet: Alphabet<'a>,
    codes: &'a [[u8; CODE_BYTES]],
    /// For each language, the usual [`Scores::fit`] of its own text.
    fits: &'a [[u8; 4]],
    calibration: Calibration,
    among: Languages,
    least_confidence: f32,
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

    const fn is_forced(&self) -> bool {
        self.among.0 != 0
    }

    /// Whether the language at `index` may be the answer.
    #[inline(always)]
    const fn allows(&self, index: usize) -> bool {
        !self.is_forced() || self.among.0 >> index & 1 != 0
    }
}
