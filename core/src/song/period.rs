//! Where a verse of song runs on into the next, and where a period ends.

use crate::colometry::Ending;

/// What shows that a period ends with a verse, in it or in one that answers it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PeriodEnd {
    /// Its last vowel stands unchanged before the vowel that opens the next verse.
    Hiatus,
    /// A light syllable fills its last long.
    BrevisInLongo,
    /// Its last metron is cut short.
    Catalexis,
}

impl PeriodEnd {
    /// The name used in output.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Hiatus => "hiatus",
            Self::BrevisInLongo => "brevis-in-longo",
            Self::Catalexis => "catalexis",
        }
    }

    /// That of a verse whose last element is a long or is not, given the `endings` of it and of the
    /// verses that answer it.
    pub(crate) fn of(endings: &[Ending], ends_long: bool, is_catalectic: bool) -> Option<Self> {
        let any = |shows: fn(&Ending) -> bool| endings.iter().any(|it| it.has_next && shows(it));
        match () {
            () if any(|it| it.is_hyphenated) => None,
            // A long vowel that fills a short has been shortened by the next.
            () if any(|it| it.is_hiatus && it.is_light) => Some(Self::Hiatus),
            () if ends_long && any(|it| it.is_hiatus) => Some(Self::Hiatus),
            () if ends_long && any(|it| it.is_light) => Some(Self::BrevisInLongo),
            () => is_catalectic.then_some(Self::Catalexis),
        }
    }
}
