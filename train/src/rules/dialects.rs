//! The dialects in which a reading is at home.

use std::ops::BitOr;

use arsis_core::Dialect;

/// A set of dialects, as the lexicons tell them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dialects(u8);

/// The words with which Morpheus and Wiktionary name each.
const NAMES: [(Dialects, &str); 5] = [
    (Dialects::ATTIC, "attic koine hellenistic late later byzantine medieval"),
    (Dialects::IONIC, "ionic"),
    (Dialects::EPIC, "epic homeric poetic unaugmented iterative"),
    (Dialects(Dialects::EPIC.0 | Dialects::IONIC.0), "uncontracted"),
    (Dialects::DORIC, "doric laconian cretan locrian lyric aeolic lesbian boeotian thessalian"),
];

impl Dialects {
    /// Attic and the Koine.
    pub const ATTIC: Self = Self(1);
    pub const IONIC: Self = Self(1 << 1);
    pub const EPIC: Self = Self(1 << 2);
    /// Doric and Aeolic.
    pub const DORIC: Self = Self(1 << 3);
    /// The dialects of prose.
    pub const PROSE: Self = Self(Self::ATTIC.0 | Self::IONIC.0);
    pub const ALL: Self = Self(0b1111);

    /// Those that an analysis names, or all if it names none.
    pub fn named_in(analysis: &str) -> Self {
        // So Morpheus marks a verb with no augment, which Ionic prose does not allow.
        let analysis = analysis.to_lowercase().replace("homeric ionic", "homeric");
        let words: Vec<&str> = analysis.split(|it: char| !it.is_alphabetic()).collect();
        let named = NAMES.iter().filter(|it| it.1.split(' ').any(|name| words.contains(&name)));
        named.map(|it| it.0).reduce(BitOr::bitor).unwrap_or(Self::ALL)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// How often a reading of these dialects is meant in a `text` of others, against one of its own.
    pub fn plausibility(self, text: Self) -> f32 {
        match self {
            _ if self.overlaps(text) => 1.0,
            Self::DORIC => 0.005,
            _ => 0.02,
        }
    }
}

impl From<Dialect> for Dialects {
    fn from(dialect: Dialect) -> Self {
        match dialect {
            Dialect::Prose | Dialect::Tragic | Dialect::Comic => Self::ATTIC,
            Dialect::IonicProse => Self::IONIC,
            Dialect::Epic => Self::EPIC | Self::IONIC,
            Dialect::Bucolic | Dialect::Choral | Dialect::TragicSong => Self::ALL,
        }
    }
}

impl BitOr for Dialects {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
