//! The metres that are known by name.
//!
//! The proportions are round figures for the frequencies that the handbooks describe. One below
//! 0.4% marks a rare filling, such as tragedy's anapaest in a proper name.

use super::Metre;
use crate::Family::{self, Dactylic, Iambic, Lyric};
use crate::analysis::Stanza;

pub(crate) const METRES: usize = 10;
pub(crate) const HEXAMETER: usize = 0;
pub(crate) const PENTAMETER: usize = 1;
pub(crate) const TRAGIC: usize = 2;
pub(crate) const COMIC: usize = 3;
pub(crate) const DIMETER: usize = 8;
pub(crate) const PAROEMIAC: usize = 9;

/// The metres among which [`Choice::Auto`] chooses.
pub static REPERTOIRE: [Metre<'static>; METRES] = BUILT_IN;

pub(super) const BUILT_IN: [Metre<'static>; METRES] = [
    known(
        "hexameter",
        Dactylic,
        "- (uu62 -38) - (uu58 -42) - (uu85 -15) - (uu72 -28) - (uu95 -5) - x",
    ),
    known("pentameter", Dactylic, "- (uu55 -45) - (uu42 -58) - | - (uu) - (uu) x"),
    known(
        "trimeter",
        Iambic,
        "(-59 u38 uu3) (-97 uu3) (u999 uu1) (-98 uu2)
         (-620 u380 uu1) (-88 uu12) (u999 uu1) (-97 uu3)
         (-400 u600 uu1) (-995 uu5) u x",
    ),
    known(
        "comic-trimeter",
        Iambic,
        "(-55 u32 uu13) (-92 uu8) (u87 uu13) (-93 uu7)
         (-66 u31 uu3) (-85 uu15) (u90 uu10) (-93 uu7)
         (-58 u38 uu4) (-97 uu3) u x",
    ),
    known(
        "choliambic",
        Iambic,
        "(-52 u40 uu8) (-96 uu4) (u999 uu1) (-95 uu5)
         (-500 u500 uu1) (-94 uu6) (u999 uu1) (-97 uu3)
         (u97 -3) - - x",
    ),
    known(
        "iambic-tetrameter",
        Iambic,
        "(-64 u32 uu4) (-95 uu5) (u96 uu4) (-96 uu4)
         (-68 u30 uu2) (-95 uu5) (u98 uu2) (-98 uu2)
         (-66 u32 uu2) (-95 uu5) (u96 uu4) (-98 uu2)
         (u999 uu1) - x",
    ),
    known(
        "trochaic-tetrameter",
        Iambic,
        "(-88 uu12) u (-95 uu5) (-600 u400 uu2)
         (-92 uu8) u (-97 uu3) (-600 u400 uu2)
         (-90 uu10) u (-97 uu3) (-600 u400 uu2)
         (-99 uu1) u x",
    ),
    known(
        "anapaestic-tetrameter",
        Lyric,
        "(-58 uu42) (-88 uu12) (-50 uu50) (-97 uu3)
         (-60 uu40) (-88 uu12) (-65 uu35) (-997 uu3) |
         (-60 uu40) (-80 uu20) (-55 uu45) (-998 uu2)
         (uu998 -2) - x",
    ),
    known(
        "anapaestic-dimeter",
        Lyric,
        "(-58 uu42) (-78 uu22) (-50 uu50) (-96 uu4) | (-58 uu42) (-80 uu20) (-50 uu50) (-97 uu3)",
    ),
    known("paroemiac", Lyric, "(-58 uu42) (-86 uu14) (-45 uu55) (-995 uu5) (uu93 -7) - x"),
];

#[expect(clippy::panic, reason = "evaluated at compile time")]
const fn known(name: &'static str, family: Family, notation: &str) -> Metre<'static> {
    match Metre::new(name, family, notation) {
        Ok(metre) => metre,
        Err(_) => panic!("the notation of a built-in metre is wrong"),
    }
}

/// The metre, or metres, to scan in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Choice<'a> {
    /// Whichever of the [`REPERTOIRE`] fits the verse and its passage, or else song or prose.
    #[default]
    Auto,
    /// No metre and no licences.
    Prose,
    /// The likeliest weights, with the licences and rhythms of song.
    Lyric,
    /// The best of these.
    Among(&'a [Metre<'a>]),
}

impl Choice<'static> {
    /// The names that are not simply those of one metre of the [`REPERTOIRE`].
    const GROUPS: [&'static str; 5] = ["auto", "prose", "lyric", "elegiac", "tragic-trimeter"];

    /// The choice with this name. `trimeter` is tragic or comic, and `elegiac` either verse of a couplet.
    pub fn named(name: &str) -> Option<Self> {
        if let Some(stanza) = Stanza::ALL.iter().find(|stanza| stanza.name() == name) {
            return Some(stanza.choice());
        }
        let metres = match name {
            "auto" => return Some(Self::Auto),
            "prose" => return Some(Self::Prose),
            "lyric" => return Some(Self::Lyric),
            "elegiac" => HEXAMETER..=PENTAMETER,
            "trimeter" => TRAGIC..=COMIC,
            "tragic-trimeter" => TRAGIC..=TRAGIC,
            _ => REPERTOIRE
                .iter()
                .position(|metre| metre.name() == name)
                .map(|index| index..=index)?,
        };
        REPERTOIRE.get(metres).map(Self::Among)
    }

    /// Every name that [`Choice::named`] knows.
    pub fn names() -> impl Iterator<Item = &'static str> {
        let stanzas = Stanza::ALL.map(|stanza| stanza.name());
        Self::GROUPS.into_iter().chain(REPERTOIRE.iter().map(Metre::name)).chain(stanzas)
    }
}
