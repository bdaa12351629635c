//! The cola of a verse, each with its syllables.

use core::fmt;
use core::ops::Range;

use super::chart::{Genres, Survey};
use super::parse::Parse;
use super::syllables::Syllables;
use crate::mask::{below, bit, bits, count};
use crate::metre::Colometry;
use crate::quantity::Weight;

/// One colon or metron of a verse.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Colon {
    /// One of [`Colon::names`].
    pub name: &'static str,
    /// Its syllables.
    pub syllables: Range<usize>,
}

impl Colon {
    /// Every name that a colon can have.
    pub fn names() -> impl Iterator<Item = &'static str> {
        Colometry::names()
    }
}

/// The cola of a verse. They print as their [`Colometry`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cola {
    name: Colometry,
    /// A bit for the syllable that follows each term.
    ends: u64,
}

impl Default for Cola {
    fn default() -> Self {
        Self::NONE
    }
}

impl Cola {
    pub(crate) const NONE: Self = Self { name: Colometry::NONE, ends: 0 };

    pub(crate) fn new(name: Colometry, parse: &Parse) -> Self {
        let ends = bits(parse.terms).map(|slot| bit(1 + count(parse.syllables & below(slot))));
        Self { name, ends: ends.fold(0, |all, end| all | end) }
    }

    /// The cola that describe these weights in a verse that stands alone, if any do.
    pub fn of(weights: &[Weight]) -> Self {
        let mut survey = Survey { syllables: Syllables::of_weights(weights), ..Survey::NONE };
        survey.complete();
        let name = survey.names[survey.likeliest(&Genres::priors(|_| [Genres(0); 2]), None)];
        Parse::of(&name, &survey.syllables).map_or(Self::NONE, |parse| Self::new(name, &parse))
    }

    /// Whether the verse has no name.
    pub const fn is_empty(&self) -> bool {
        self.name.is_empty()
    }

    /// The name of the whole verse.
    pub const fn colometry(&self) -> &Colometry {
        &self.name
    }

    /// The cola, in order. Dactylo-epitrite is one, however long, and so is a tetrameter.
    pub fn iter(&self) -> impl Iterator<Item = Colon> {
        let (whole, mut start) = (self.name.as_one(), 0);
        let skipped = whole.map_or(0, |_| count(self.ends).saturating_sub(1).into());
        self.name.terms().zip(bits(self.ends)).skip(skipped).map(move |(term, end)| Colon {
            name: whole.unwrap_or(term.name),
            syllables: core::mem::replace(&mut start, end.into())..end.into(),
        })
    }
}

impl fmt::Display for Cola {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.name.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cola(pattern: &str) -> Cola {
        let signs = pattern.chars().filter(|&sign| sign != ' ');
        Cola::of(&signs.map(|sign| Weight::heavy_if(sign == '-')).collect::<Vec<_>>())
    }

    #[test]
    fn the_common_cola_are_named() {
        for (pattern, name) in [
            ("-u-uu-u-", "glyconic"),
            ("uuu-uu-uu", "glyconic"),
            ("---uu--", "pherecratean"),
            ("---uu-u- -u-uu--", "glyconic + pherecratean"),
            ("u--u-", "dochmiac"),
            ("uuu-u- -uu-u-", "2 dochmiac"),
            ("uuuuuuuu uuuuuuuu", "2 dochmiac"),
            ("uu-- uu--", "2 ionic"),
            ("uu-u-u--", "anacreontic"),
            ("-u-u-u-", "lecythion"),
            ("-u-u--", "ithyphallic"),
            ("u-u- --u-", "2 iambic"),
            ("u-u- -u- -u-u--", "iambic + cretic + ithyphallic"),
            ("-uuu -u- -uuu -u-", "4 cretic"),
            (&"-uuu".repeat(13), "13 cretic"),
            ("u-- u-- u--", "3 bacchiac"),
            ("-uu -uu -uu -uu", "dactylic-tetrameter"),
            ("-uu -uu -- -uu -uu -uu --", "7 dactylic"),
            ("-u- - -uu-uu- -", "dactylo-epitrite e×D×"),
            ("-uu-uu- - -u- - -u-", "dactylo-epitrite D×e×e"),
            ("-u---uu-u--", "sapphic-hendecasyllable"),
            ("--uu --uu -u-u --", "sotadean"),
            ("--uuuu-- --uuuuu", "galliambic"),
            ("-uu---uu-uu -u-u--", "archilochian"),
            ("---uu-uu-uu-u-", "aeolic-pentameter"),
        ] {
            assert_eq!(cola(pattern).to_string(), name, "{pattern}");
        }
    }

    #[test]
    fn cola_tile_the_verse() {
        let found: Vec<_> = cola("---uu-u- -u-uu--").iter().map(|colon| colon.syllables).collect();
        assert_eq!(found, [0..8, 8..15]);
        let whole: Vec<_> = cola("-u- - -uu-uu- -").iter().collect();
        assert_eq!(whole, [Colon { name: "dactylo-epitrite", syllables: 0..12 }]);
    }

    #[test]
    fn a_shapeless_verse_has_no_name() {
        for pattern in ["", "-", "------uuuuu---u----u", &"-uu".repeat(30)] {
            assert!(cola(pattern).is_empty(), "{pattern}");
        }
    }
}
