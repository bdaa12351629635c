//! The stanzas of Lesbian song.

use super::compiled::Metre;
use super::id::MetreId::*;

/// A kind of stanza.
#[derive(Debug, PartialEq, Eq)]
pub struct Stanza {
    pub name: &'static str,
    /// Its verses. The first two are found in no other kind of song.
    pub metres: &'static [Metre<'static>],
}

impl Stanza {
    pub const ALL: &[Self; 3] = &[
        Self { name: "sapphic", metres: SapphicHendecasyllable.through(Adonic) },
        Self { name: "alcaic", metres: AlcaicHendecasyllable.through(AlcaicDecasyllable) },
        Self { name: "asclepiad", metres: LesserAsclepiad.through(Pherecratean) },
    ];
}
