//! What the network says.

use crate::cost::Odds;
use crate::licence::Family;
use crate::simd::network::HEADS;
use crate::table::Table;

/// One output of the network: the log-odds of something about a syllable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Head {
    /// Its vowel is long.
    Long,
    /// Its vowel is of a kind whose length is on record, though a cluster hides it.
    Attested,
    /// It is heavy, where the letters after its vowel leave a choice.
    Heavy(Family),
    /// It has this form, and not the plain one.
    Form(Family),
}

impl Head {
    /// The head's place among the outputs. Prose shares the heads of spoken verse.
    #[cfg_attr(speed, inline(always))]
    pub const fn index(self) -> usize {
        const fn column(family: Family) -> usize {
            match family {
                Family::Dactylic => 0,
                Family::Iambic | Family::Prose => 1,
                Family::Lyric => 2,
            }
        }
        match self {
            Self::Long => 0,
            Self::Attested => 1,
            Self::Heavy(family) => 2 + column(family),
            Self::Form(family) => 5 + column(family),
        }
    }
}

/// What the network says of one fork.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Verdict(pub [i16; HEADS]);

impl Verdict {
    /// Even odds of everything.
    pub(crate) const EVEN: Self = Self([0; HEADS]);

    /// No verdict is so sure that the metre cannot overrule it.
    const SUREST: i16 = Odds::nats(9.0).0;

    /// The odds at one head.
    #[cfg_attr(speed, inline(always))]
    pub fn odds(&self, head: Head) -> Odds {
        Odds(Table(self.0)[head.index()].clamp(-Self::SUREST, Self::SUREST))
    }
}
