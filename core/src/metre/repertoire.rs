//! The metres that are known by name.
//!
//! The proportions are round figures for the frequencies that the handbooks describe. One below
//! 0.4% marks a rare filling, such as tragedy's anapaest in a proper name.

use super::compiled::Metre;
use super::id::MetreId::{self, *};
use crate::licence::Family::{self, Dactylic, Iambic, Lyric};

/// The metres among which [`Choice::Auto`](crate::Choice::Auto) chooses.
pub const REPERTOIRE: &[Metre<'static>] = Hexameter.through(Paroemiac);

/// The metres that scanning knows. Without song, a program has no copy of those of stanzas.
pub(super) const KNOWN: &[Metre<'static>] =
    if cfg!(feature = "song") { &BUILT_IN } else { &SPOKEN };
static SPOKEN: [Metre<'static>; Paroemiac as usize + 1] = match BUILT_IN.first_chunk() {
    Some(metres) => *metres,
    None => panic!("the spoken metres come first"),
};

/// Every metre that has a [`MetreId`], in their order.
pub static BUILT_IN: [Metre<'static>; MetreId::ALL.len()] = [
    known(
        Hexameter,
        Dactylic,
        "- (uu62 -38) - (uu58 -42) - (uu85 -15) - (uu72 -28) - (uu95 -5) - x",
    ),
    known(Pentameter, Dactylic, "- (uu55 -45) - (uu42 -58) - | - (uu) - (uu) x"),
    known(
        Trimeter,
        Iambic,
        "(-59 u38 uu3) (-97 uu3) (u999 uu1) (-98 uu2)
         (-620 u380 uu1) (-88 uu12) (u999 uu1) (-97 uu3)
         (-400 u600 uu1) (-995 uu5) u x",
    ),
    known(
        ComicTrimeter,
        Iambic,
        "(-55 u32 uu13) (-92 uu8) (u87 uu13) (-93 uu7)
         (-66 u31 uu3) (-85 uu15) (u90 uu10) (-93 uu7)
         (-58 u38 uu4) (-97 uu3) u x",
    ),
    known(
        Choliambic,
        Iambic,
        "(-52 u40 uu8) (-96 uu4) (u999 uu1) (-95 uu5)
         (-500 u500 uu1) (-94 uu6) (u999 uu1) (-97 uu3)
         (u97 -3) - - x",
    ),
    known(
        IambicTetrameter,
        Iambic,
        "(-64 u32 uu4) (-95 uu5) (u96 uu4) (-96 uu4)
         (-68 u30 uu2) (-95 uu5) (u98 uu2) (-98 uu2)
         (-66 u32 uu2) (-95 uu5) (u96 uu4) (-98 uu2)
         (u999 uu1) - x",
    ),
    known(
        TrochaicTetrameter,
        Iambic,
        "(-88 uu12) u (-95 uu5) (-600 u400 uu2)
         (-92 uu8) u (-97 uu3) (-600 u400 uu2)
         (-90 uu10) u (-97 uu3) (-600 u400 uu2)
         (-99 uu1) u x",
    ),
    known(
        AnapaesticTetrameter,
        Lyric,
        "(-58 uu42) (-88 uu12) (-50 uu50) (-97 uu3)
         (-60 uu40) (-88 uu12) (-65 uu35) (-997 uu3) |
         (-60 uu40) (-80 uu20) (-55 uu45) (-998 uu2)
         (uu998 -2) - x",
    ),
    known(
        AnapaesticDimeter,
        Lyric,
        "(-58 uu42) (-78 uu22) (-50 uu50) (-96 uu4) | (-58 uu42) (-80 uu20) (-50 uu50) (-97 uu3)",
    ),
    known(Paroemiac, Lyric, "(-58 uu42) (-86 uu14) (-45 uu55) (-995 uu5) (uu93 -7) - x"),
    known(SapphicHendecasyllable, Lyric, "- u - x - u u - u - x"),
    // Some editors print the third verse and the adonic as one.
    known(SapphicClose, Lyric, "- u - x - u u - u - x - u u - x"),
    known(Adonic, Lyric, "- u u - x"),
    known(AlcaicHendecasyllable, Lyric, "x - u - x - u u - u x"),
    known(AlcaicClose, Lyric, "x - u - x - u - x - u u - u u - u - x"),
    known(AlcaicEnneasyllable, Lyric, "x - u - x - u - x"),
    known(AlcaicDecasyllable, Lyric, "- u u - u u - u - x"),
    known(LesserAsclepiad, Lyric, "x x - u u - - u u - u x"),
    known(GreaterAsclepiad, Lyric, "x x - u u - - u u - - u u - u x"),
    known(Glyconic, Lyric, "x x - u u - u x"),
    known(Pherecratean, Lyric, "x x - u u - x"),
];

#[expect(clippy::panic, reason = "evaluated at compile time")]
const fn known(id: MetreId, family: Family, notation: &str) -> Metre<'static> {
    match Metre::new(id.name(), family, notation) {
        Ok(metre) => Metre { id: Some(id), ..metre },
        Err(_) => panic!("the notation of a built-in metre is wrong"),
    }
}

impl MetreId {
    /// The metre itself.
    #[cfg_attr(speed, inline(always))]
    #[expect(clippy::indexing_slicing, reason = "there is a metre for each")]
    pub const fn metre(self) -> &'static Metre<'static> {
        &BUILT_IN[self as usize]
    }

    /// The same for one of the [`REPERTOIRE`].
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn in_repertoire(self) -> Option<&'static Metre<'static>> {
        REPERTOIRE.get(self as usize)
    }

    /// The metres from this one to `last`, as far as they are known.
    pub(crate) const fn through(self, last: Self) -> &'static [Metre<'static>] {
        let Some((metres, _)) = KNOWN.split_at_checked(last as usize + 1) else { return &[] };
        let Some((_, metres)) = metres.split_at_checked(self as usize) else { return &[] };
        metres
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_metre_stands_at_its_id() {
        assert!(MetreId::ALL.iter().all(|&id| id.metre().id() == Some(id)));
    }
}
