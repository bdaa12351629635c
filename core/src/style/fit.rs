//! Whether a text is a verse of a metre that goes line after line.

use super::evidence::Evidence;
use crate::lattice::Lattice;
use crate::metre::MetreId::{self, *};
use crate::metre::MetreSet;
use crate::simd::Backend;
use crate::verse::Verse;

/// How a line stands to the metres that go line after line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineFit {
    /// It fits these. A tragic trimeter is a comic one too.
    Sound(MetreSet),
    Fails,
    /// It is damaged, or is no Greek verse, and so tells nothing.
    Silent,
}

impl LineFit {
    #[cfg_attr(speed, inline(always))]
    pub fn of(evidence: &Evidence) -> Self {
        const fn bit(metre: MetreId) -> u16 {
            1 << metre as u8
        }
        match evidence.fits().0 & !(bit(AnapaesticDimeter) | bit(Paroemiac)) {
            _ if evidence.is_silent() => Self::Silent,
            0 => Self::Fails,
            metres => Self::Sound(MetreSet(metres)),
        }
    }

    /// That of any text, which is read into `lattice`. It needs no model.
    #[inline(never)]
    pub fn of_text(text: &Verse, lattice: &mut Lattice) -> Self {
        let backend = Backend::detect();
        lattice.start(text, None, backend);
        if text.hyphenated_run().is_some() {
            Self::Silent
        } else {
            Self::of(&Evidence::of_rhythm(lattice, backend))
        }
    }

    pub const fn is_sound(self) -> bool {
        matches!(self, Self::Sound(_))
    }
}
