//! The kinds of literary Greek, and how likely each is.

use crate::Cost;

/// How many dialects there are.
pub const DIALECTS: usize = 8;

/// A kind of literary Greek with its own forms and habits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// Epic and elegy.
    Epic,
    /// The Doric of Theocritus and his followers.
    Bucolic,
    /// The Doric of Pindar and Bacchylides.
    Choral,
    /// The songs of tragedy.
    TragicSong,
    /// The dialogue and anapaests of tragedy.
    Tragic,
    /// Comedy.
    Comic,
    /// Ionic prose.
    IonicProse,
    /// Attic and later prose.
    Prose,
}

impl Dialect {
    /// Every dialect.
    pub const ALL: [Self; DIALECTS] = {
        use Dialect::*;
        [Epic, Bucolic, Choral, TragicSong, Tragic, Comic, IonicProse, Prose]
    };

    /// The name used in recipes and output.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Epic => "epic",
            Self::Bucolic => "bucolic",
            Self::Choral => "choral",
            Self::TragicSong => "tragic-song",
            Self::Tragic => "tragic",
            Self::Comic => "comic",
            Self::IonicProse => "ionic-prose",
            Self::Prose => "prose",
        }
    }
}

/// Turns summed deficits into probabilities. Words are far from independent, so that any number of
/// them counts for no more than a few.
#[inline(always)]
pub(super) fn shares(deficits: [u16; DIALECTS], words: u16) -> [i16; DIALECTS] {
    const WORTH: u32 = 12;
    let least = deficits.into_iter().min().unwrap_or(0);
    // Sixteenths of a nat are four steps; each word is scored twice.
    let scale = ((2 * WORTH) << 8) / (u32::from(words) + WORTH);
    let cost = |deficit: u16| Cost(((u32::from(deficit - least) * scale) >> 8).min(1024) as u16);
    let shares = deficits.map(|deficit| cost(deficit).in_256ths());
    let inverse =
        (1u32 << 24).checked_div(shares.iter().map(|&share| u32::from(share)).sum()).unwrap_or(0);
    shares.map(|share| ((u32::from(share) * inverse) >> 16) as i16)
}
