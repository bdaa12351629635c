//! The grammarians' rules: which vowels make a syllable, how long they are, and what the letters
//! after them allow.

mod accent;
mod boundary;
mod coda;
mod cry;
mod diaeresis;
mod digamma;
mod licence;
mod nucleus;
mod quantity;
mod syllabify;

pub(crate) use accent::{Accent, is_crasis};
pub(crate) use boundary::{Cluster, boundary};
pub use coda::Coda;
pub(crate) use cry::is_cry;
pub use diaeresis::Diaereses;
pub(crate) use digamma::had_digamma;
pub use licence::{Chance, Family, Licence, Licences};
pub(crate) use nucleus::{Nuclei, Nucleus, Pairing};
pub use quantity::{Basis, Length, Way, Ways, Weight};
pub use syllabify::{Division, syllabify};
