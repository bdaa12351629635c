//! What responsion needs to know of a syllable.

use crate::cost::Cost;
use crate::mask::{Mask, bits};
use crate::quantity::Weight;
use crate::scan::VerseState;

/// How far out of step, in syllables, the lines of a strophe and its antistrophe are looked for.
pub const SLACK: usize = 6;

#[derive(Clone, Copy, Debug)]
pub struct Beat {
    /// The probabilities that it is a light syllable and a heavy one.
    pub chances: [f32; 2],
    /// The node before its vowel.
    pub node: u8,
    pub weight: Weight,
    /// Whether it is half a diphthong, and whether it is a synizesis.
    pub is_divided: bool,
    pub is_joined: bool,
    /// Whether no consonant parts it from the next.
    pub meets_next: bool,
    /// Whether it ends a verse, and so may have either weight.
    pub is_last: bool,
}

impl Beat {
    /// The syllables of a reading that has its chances; none if the text is no Greek verse.
    #[cfg_attr(speed, inline(always))]
    pub fn all(verse: &VerseState) -> impl Iterator<Item = Self> {
        let VerseState { lattice, best, doubts, .. } = verse;
        let (halves, syllables) = (lattice.halves, best.syllables(lattice));
        let nodes = halves.starts(best.arcs)
            & !lattice.gaps
            & u64::all_if(lattice.is_whole() && lattice.is_greek());
        bits(nodes).zip(bits(syllables)).map(move |(node, last)| {
            let (id, [light, heavy]) = (lattice.arc_in(best.arcs, last), doubts.chances[last]);
            Self {
                chances: [light, heavy].map(Cost::probability),
                node,
                weight: Weight::heavy_if(best.heavy.has(last)),
                is_divided: halves.0.has(last),
                is_joined: id.is_bridge() & (lattice.merging() & !halves.0).has(id.vowel()),
                meets_next: (lattice.joins.all | halves.0).has(last),
                is_last: syllables >> (last % 64) == 1,
            }
        })
    }

    #[cfg_attr(speed, inline(always))]
    pub fn agrees_with(&self, other: &Self) -> bool {
        (self.weight == other.weight) | self.is_last | other.is_last
    }

    #[cfg_attr(speed, inline(always))]
    pub fn may_be(&self, weight: Weight) -> bool {
        (self.weight == weight) | self.is_last
    }

    /// The probability that its vowels are divided as they are.
    #[cfg_attr(speed, inline(always))]
    pub fn division(&self) -> f32 {
        self.chances[0] + self.chances[1]
    }

    #[cfg_attr(speed, inline(always))]
    pub fn is_doubtful(&self) -> bool {
        let [light, heavy] = self.chances;
        (if self.weight == Weight::Heavy { heavy } else { light }) < 0.98
    }
}
