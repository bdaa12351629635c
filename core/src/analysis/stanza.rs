//! The stanzas of Lesbian song.

use crate::{Choice, Family, Metre};

/// The verses that a kind of stanza is made of.
#[derive(Debug, PartialEq, Eq)]
pub struct Stanza {
    name: &'static str,
    /// Its verses.
    pub metres: &'static [Metre<'static>],
    /// How many of them, from the first, are found in no other kind of song.
    pub own: usize,
}

/// The verses of every kind of stanza.
pub static STANZA_VERSES: [Metre; 11] = [
    sung("sapphic-hendecasyllable", "- u - x - u u - u - x"),
    // Some editors print the third verse and the adonic as one.
    sung("sapphic-close", "- u - x - u u - u - x - u u - x"),
    sung("adonic", "- u u - x"),
    sung("alcaic-hendecasyllable", "x - u - x - u u - u x"),
    sung("alcaic-close", "x - u - x - u - x - u u - u u - u - x"),
    sung("alcaic-enneasyllable", "x - u - x - u - x"),
    sung("alcaic-decasyllable", "- u u - u u - u - x"),
    sung("lesser-asclepiad", "x x - u u - - u u - u x"),
    sung("greater-asclepiad", "x x - u u - - u u - - u u - u x"),
    sung("glyconic", "x x - u u - u x"),
    sung("pherecratean", "x x - u u - x"),
];

#[expect(clippy::panic, reason = "evaluated at compile time")]
const fn sung(name: &'static str, notation: &str) -> Metre<'static> {
    match Metre::new(name, Family::Lyric, notation) {
        Ok(metre) => metre,
        Err(_) => panic!("the notation of a stanza's verse is wrong"),
    }
}

const fn verses(first: usize, count: usize) -> &'static [Metre<'static>] {
    STANZA_VERSES.split_at(first).1.split_at(count).0
}

impl Stanza {
    /// Every kind.
    pub const ALL: [Self; 3] = [
        Self { name: "sapphic", metres: verses(0, 3), own: 2 },
        Self { name: "alcaic", metres: verses(3, 4), own: 2 },
        Self { name: "asclepiad", metres: verses(7, 4), own: 2 },
    ];

    /// Its name, which is also that of a [`Choice`].
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The choice among its verses.
    pub const fn choice(&self) -> Choice<'static> {
        Choice::Among(self.metres)
    }
}
