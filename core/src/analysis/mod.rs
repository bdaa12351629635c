//! What a metrician says of a scanned verse: its words, feet, caesurae, resolutions and cola, and
//! the laws that it breaks.
//!
//! ```
//! use arsis_core::analysis::{Analysis, Caesura};
//!
//! let verse = "μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος";
//! let analysis = Analysis::of(&arsis_core::scan(verse)).unwrap();
//! assert_eq!(analysis.line_type(), "DDSDD");
//! assert_eq!(analysis.main_caesura().and_then(|it| it.name), Some(Caesura::Penthemimeral));
//! assert!(analysis.breaches().all(|breach| breach.law.name().starts_with("meyer")));
//! ```

mod appositive;
mod caesura;
mod finding;
mod foot;
mod law;
mod prose;
mod scheme;
mod terms;
mod verse;
mod word;

pub use appositive::Leaning;
pub use caesura::Break;
pub use finding::{Feature, Finding};
pub use foot::{Foot, Resolution, Shape};
pub use law::Breach;
pub use prose::{Ending, Hiatus, ProseSyllable, for_each_prose_syllable};
pub use terms::{Caesura, Law, Place};
pub use verse::{Analysis, MAX_SYLLABLES};
pub use word::{Juncture, MAX_WORDS, Word};

pub use crate::colometry::{Cola, Colon};
pub use crate::song::PeriodEnd;
