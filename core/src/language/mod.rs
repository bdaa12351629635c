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

mod address;
mod alphabet;
mod detector;
mod features;
#[doc(hidden)]
pub mod file;
mod glance;
#[cfg(feature = "modern-greek")]
mod modern_forms;
#[cfg(feature = "modern-greek")]
mod modern_greek;
mod nibbles;
mod scores;
mod spans;
mod unknown;
mod verdict;

#[doc(hidden)]
pub use alphabet::{Alphabet, CODE_BITS, Sign};
pub use detector::{Detector, LEAST_CONFIDENCE, Language, Languages, MAX_LANGUAGES, UNDETERMINED};
#[doc(hidden)]
pub use features::FULL_WEIGHT;
#[cfg(feature = "embedded-languages")]
pub use modern_greek::is_modern_greek;
#[doc(hidden)]
pub use nibbles::{LANES, Pair};
pub use scores::Scores;
pub use spans::{Span, Spans};
pub use verdict::{Detection, Doubt};
