//! The built-in metres as a type.

use crate::mask::bits;

macro_rules! metre_ids {
    ($($id:ident $name:literal,)*) => {
        /// One of the metres that are known by name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum MetreId {
            $(#[doc = concat!("`", $name, "`")] $id,)*
        }

        impl MetreId {
            /// Every one, in the order of their numbers.
            pub const ALL: &[Self] = &[$(Self::$id),*];

            /// The name used in output.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$id => $name,)*
                }
            }
        }
    };
}

metre_ids! {
    Hexameter "hexameter",
    Pentameter "pentameter",
    Trimeter "trimeter",
    ComicTrimeter "comic-trimeter",
    Choliambic "choliambic",
    IambicTetrameter "iambic-tetrameter",
    TrochaicTetrameter "trochaic-tetrameter",
    AnapaesticTetrameter "anapaestic-tetrameter",
    AnapaesticDimeter "anapaestic-dimeter",
    Paroemiac "paroemiac",
    SapphicHendecasyllable "sapphic-hendecasyllable",
    SapphicClose "sapphic-close",
    Adonic "adonic",
    AlcaicHendecasyllable "alcaic-hendecasyllable",
    AlcaicClose "alcaic-close",
    AlcaicEnneasyllable "alcaic-enneasyllable",
    AlcaicDecasyllable "alcaic-decasyllable",
    LesserAsclepiad "lesser-asclepiad",
    GreaterAsclepiad "greater-asclepiad",
    Glyconic "glyconic",
    Pherecratean "pherecratean",
}

/// A set of the metres of the repertoire.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MetreSet(pub(crate) u16);

impl MetreSet {
    /// Whether `metre` is among them.
    #[cfg_attr(speed, inline(always))]
    pub const fn contains(self, metre: MetreId) -> bool {
        self.0 as u32 >> metre as u8 & 1 != 0
    }

    /// The metres, in order.
    #[cfg_attr(speed, inline(always))]
    pub fn iter(self) -> impl Iterator<Item = MetreId> + Clone {
        bits(self.0.into()).filter_map(|index| MetreId::ALL.get(usize::from(index)).copied())
    }
}
