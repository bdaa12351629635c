//! The kinds of literary Greek.

/// How many dialects there are.
pub const DIALECTS: usize = 8;

/// A kind of literary Greek with its own forms and habits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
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
