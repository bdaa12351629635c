//! What a verse may be read as, and what it is read as.

use core::slice;

use super::colometry::Colometry;
use super::compiled::Metre;
use super::id::MetreId::{self, *};
use super::repertoire::{KNOWN, REPERTOIRE};
use super::stanza::Stanza;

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
    /// Song that is made of these cola.
    Song(Colometry),
}

impl Choice<'static> {
    /// The choice with this name. `trimeter` is tragic or comic, and `elegiac` either verse of a couplet.
    /// Any name that a verse of song is given will do too, such as `2 dochmiac`.
    pub fn named(name: &str) -> Option<Self> {
        let listed = Self::all().find(|(known, _)| known.eq_ignore_ascii_case(name));
        listed.map(|(_, choice)| choice).or_else(|| {
            let name = Some(name).filter(|_| cfg!(feature = "song"))?;
            let metre = KNOWN.iter().find(|metre| metre.name().eq_ignore_ascii_case(name));
            Colometry::named(name).map(Self::Song).or(metre.map(slice::from_ref).map(Self::Among))
        })
    }

    /// The names that [`Choice::named`] knows, but for those of cola.
    pub fn names() -> impl Iterator<Item = &'static str> {
        Self::all().map(|(name, _)| name)
    }

    pub(crate) fn all() -> impl Iterator<Item = (&'static str, Self)> {
        const GROUPS: &[(&str, Choice)] = &[
            ("auto", Choice::Auto),
            ("prose", Choice::Prose),
            ("lyric", Choice::Lyric),
            ("elegiac", Choice::Among(Hexameter.through(Pentameter))),
            ("tragic-trimeter", Choice::Among(Trimeter.through(Trimeter))),
        ];
        let alone = REPERTOIRE.iter().map(|metre| match metre.id() {
            Some(Trimeter) => {
                (metre.name(), const { Self::Among(Trimeter.through(ComicTrimeter)) })
            }
            _ => (metre.name(), Self::Among(slice::from_ref(metre))),
        });
        let stanzas = Stanza::ALL.iter().filter(|_| cfg!(feature = "song"));
        let stanzas = stanzas.map(|stanza| (stanza.name, Self::Among(stanza.metres)));
        GROUPS.iter().copied().chain(alone).chain(stanzas)
    }
}

impl<'a> Choice<'a> {
    /// The metres that are chosen among, each with its code.
    pub(crate) fn metres(self) -> impl Iterator<Item = (KindCode, &'a Metre<'a>)> + Clone {
        let metres = match self {
            Self::Auto => REPERTOIRE,
            Self::Prose | Self::Lyric | Self::Song(_) => &[],
            Self::Among(metres) => metres,
        };
        let coded = |(own, metre): (u16, &'a Metre)| {
            (metre.id().map_or(KindCode(own), KindCode::of), metre)
        };
        (KindCode::FIRST_OWN..u16::MAX).zip(metres).map(coded)
    }

    /// What a code stands for, if this choice made it.
    #[inline]
    pub(crate) fn kind(self, code: KindCode) -> Kind<'a> {
        let metre = match (code.0.checked_sub(KindCode::FIRST_OWN), self) {
            (Some(own), Self::Among(metres)) => metres.get(usize::from(own)),
            _ => KNOWN.get(usize::from(code.0.wrapping_sub(KindCode::FIRST_BUILT_IN))),
        };
        metre.map_or(if code == KindCode::LYRIC { Kind::Lyric } else { Kind::Prose }, Kind::Metre)
    }
}

/// What a verse is read as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind<'a> {
    /// Prose.
    Prose,
    /// Song, in no metre of the repertoire.
    Lyric,
    /// This metre. If the status says that the verse does not fit, it is the metre expected.
    Metre(&'a Metre<'a>),
}

impl<'a> Kind<'a> {
    /// `prose`, `lyric` or the metre's name.
    #[inline]
    pub const fn name(self) -> &'a str {
        match self {
            Self::Prose => "prose",
            Self::Lyric => "lyric",
            Self::Metre(metre) => metre.name(),
        }
    }

    /// Which metre it is, if it is a built-in one.
    #[inline]
    pub const fn id(self) -> Option<MetreId> {
        if let Self::Metre(metre) = self { metre.id() } else { None }
    }
}

/// A [`Kind`] as it is stored: prose, song, a built-in metre, or one of the caller's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(transparent)]
pub struct KindCode(u16);

impl KindCode {
    pub(crate) const PROSE: Self = Self(0);
    pub(crate) const LYRIC: Self = Self(1);
    const FIRST_BUILT_IN: u16 = 2;
    const FIRST_OWN: u16 = 256;

    #[cfg_attr(speed, inline(always))]
    pub(crate) const fn of(id: MetreId) -> Self {
        Self(Self::FIRST_BUILT_IN + id as u16)
    }
}
