//! The liberties that poets take, and how freely each kind of verse takes them.

use crate::cost::Odds;
use crate::mask::bits;

/// A departure from the plain reading of the letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Licence {
    /// Stop + liquid closes the syllable before it: the πατ- of πατρός, heavy.
    StopLiquidSplit,
    /// Stop + liquid opens the next syllable: the ἐ- of ἐκλίθη, light.
    StopLiquidJoined,
    /// A long vowel is shortened before a vowel: the μοι of ἄνδρα μοι ἔννεπε.
    Correption,
    /// Two vowels are sung as one: the -εω of Πηληϊάδεω.
    Synizesis,
    /// A final vowel stands unchanged before a vowel: the -ου of ἑκηβόλου Ἀπόλλωνος.
    Hiatus,
    /// A lost ϝ still counts as a consonant: the ἔ- of ἔδεισεν, heavy.
    Digamma,
    /// A final short vowel is lengthened by λ, μ, ν, ρ or σ: the -νὶ of ἐνὶ μεγάροισι.
    BeforeLiquid,
    /// A light syllable is lengthened by its place in the verse: the -τα of ἄσπαρτα καὶ ἀνήροτα.
    Lengthening,
    /// A short vowel stays light before σκ or ζ: the τε of οἵ τε Ζάκυνθον.
    ShortBeforeName,
    /// ι or υ is spoken as a consonant: Αἰγυπτίους in three syllables.
    Consonantal,
    /// A final vowel is elided, though written: δὲ ἐγώ as δ’ ἐγώ.
    Elision,
    /// What looks like a diphthong is two syllables: the -ῆι of Ὀδυσῆι.
    Diaeresis,
    /// The vowel has a length that the word's accent or spelling speaks against.
    IrregularLength,
}

impl Licence {
    /// Every licence.
    pub const ALL: [Self; 13] = [
        Self::StopLiquidSplit,
        Self::StopLiquidJoined,
        Self::Correption,
        Self::Synizesis,
        Self::Hiatus,
        Self::Digamma,
        Self::BeforeLiquid,
        Self::Lengthening,
        Self::ShortBeforeName,
        Self::Consonantal,
        Self::Elision,
        Self::Diaeresis,
        Self::IrregularLength,
    ];

    /// The name used in output.
    pub const fn name(self) -> &'static str {
        match self {
            Self::StopLiquidSplit => "stop-liquid-split",
            Self::StopLiquidJoined => "stop-liquid-joined",
            Self::Correption => "correption",
            Self::Synizesis => "synizesis",
            Self::Hiatus => "hiatus",
            Self::Digamma => "digamma",
            Self::BeforeLiquid => "before-liquid",
            Self::Lengthening => "lengthening",
            Self::ShortBeforeName => "short-before-name",
            Self::Consonantal => "consonantal",
            Self::Elision => "elision",
            Self::Diaeresis => "diaeresis",
            Self::IrregularLength => "irregular-length",
        }
    }
}

/// The licences of one syllable. It may have several: χρυσέῳ ἀνά has synizesis, then correption.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(transparent)]
pub struct Licences(u16);

impl Licences {
    pub(crate) const NONE: Self = Self(0);

    /// Whether `licence` is among them.
    pub const fn contains(self, licence: Licence) -> bool {
        self.0 >> licence as u16 & 1 != 0
    }

    /// One bit for each licence, in the order of [`Licence::ALL`].
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// Whether there are none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The licences, in the order of [`Licence::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Licence> {
        bits(self.0.into()).filter_map(|bit| Licence::ALL.get(usize::from(bit)).copied())
    }

    #[cfg_attr(speed, inline(always))]
    pub(crate) fn with(self, licence: Option<Licence>) -> Self {
        Self(self.0 | licence.map_or(0, |licence| 1 << licence as u16))
    }
}

/// Kinds of verse that share their licences.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Hexameter and pentameter.
    Dactylic,
    /// Iambic and trochaic verse, which is spoken.
    Iambic,
    /// Song and anapaests.
    Lyric,
    /// No verse, and no licences.
    Prose,
}

impl Family {
    /// Every family.
    pub const ALL: [Self; 4] = [Self::Dactylic, Self::Iambic, Self::Lyric, Self::Prose];
}

/// How likely one side of a fork is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chance {
    /// The model says, from the words at hand.
    Learned,
    /// The same everywhere, because the other side is impossible or too rare to learn.
    Fixed(Odds),
}

impl Chance {
    pub(crate) const NEVER: Self = Self::Fixed(Odds::NEVER);
    pub(crate) const ALWAYS: Self = Self::Fixed(Odds::ALWAYS);

    /// Once in e<sup>nats</sup>.
    pub(crate) const fn seldom(nats: f32) -> Self {
        Self::Fixed(Odds::nats(-nats))
    }

    /// All but once in e<sup>nats</sup>.
    pub(crate) const fn nearly_always(nats: f32) -> Self {
        Self::Fixed(Odds::nats(nats))
    }

    #[cfg_attr(speed, inline(always))]
    pub(crate) const fn odds(self, learned: Odds) -> Odds {
        if let Self::Fixed(odds) = self { odds } else { learned }
    }
}
