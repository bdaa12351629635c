//! What one verse shows of its style.

use crate::dialect::DIALECTS;
use crate::lattice::Lattice;
use crate::letters::class;
use crate::mask::{Mask, count};
use crate::metre::{MetreId, MetreSet, Outline, REPERTOIRE, fitting};
use crate::model::Model;
use crate::prosody::Coda;
use crate::simd::Backend;

/// The slot of the votes for no metre.
pub const FREE: usize = REPERTOIRE.len();
/// A line of so many syllables falls into some metre by chance.
const PHRASE: u8 = 9;
/// No verse counts for so much that a passage's sum could overflow.
const MOST: u16 = u16::MAX / 33;

bitflags::bitflags! {
    /// What else is noticed in a line when it is first read.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    #[repr(transparent)]
    pub struct Signs: u8 {
        /// Its metre splits a stop + liquid, or joins one.
        const SPLITS = 1;
        const JOINS = 1 << 1;
        /// It is not Modern Greek.
        const POLYTONIC = 1 << 2;
        /// It opens with a vowel, or with consonants that must close the syllable before them.
        const VOWEL_FIRST = 1 << 3;
        const CLUSTER_FIRST = 1 << 4;
        /// It has enough syllables to show a metre.
        const LONG = 1 << 5;
    }
}

/// How a verse begins, which bears on the last syllable of the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Onset {
    Vowel,
    /// One, or stop + liquid.
    Consonant,
    Cluster,
}

/// What one verse shows of its style, found cheaply from its lattice. The text's own length marks
/// are passed over, so that a text has the same style before and after it is macronized.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct Evidence {
    /// How much less likely the words are in each dialect than in their likeliest, in sixteenths of
    /// a nat.
    pub(super) deficits: [u16; DIALECTS],
    /// A bit for each metre that it votes for, or for [`FREE`]. A damaged line has no vote.
    pub(super) voted: u16,
    pub(super) words: u8,
    pub(crate) signs: Signs,
}

impl Evidence {
    /// The evidence of a line that shows nothing.
    pub const NONE: Self = Self { deficits: [0; _], voted: 0, words: 0, signs: Signs::empty() };

    /// The evidence of a lattice's metres alone, which needs no model.
    #[inline(never)]
    pub fn of_rhythm(lattice: &Lattice, backend: Backend) -> Self {
        let mut evidence = Self::NONE;
        evidence.signs.set(Signs::POLYTONIC, lattice.is_polytonic);
        if cfg!(feature = "song") {
            let sound = |index| lattice.window.packed(lattice.window.own.start + index).sound();
            let is = |index, class: u32| u64::from(class).has(sound(index) as u8);
            let is_cluster = is(1, class::CONSONANT) & !is(1, class::LIQUID | class::NASAL);
            evidence.signs.set(Signs::VOWEL_FIRST, is(0, class::VOWEL));
            evidence.signs.set(Signs::CLUSTER_FIRST, is(0, class::DOUBLE) | is_cluster);
        }
        evidence.signs.set(Signs::LONG, lattice.end - count(lattice.halves.0) > PHRASE);
        if lattice.is_greek() && !lattice.has_gap() {
            let fits = match lattice.is_whole() {
                true => backend.run(
                    #[cfg_attr(speed, inline(always))]
                    |_| fitting(lattice),
                ),
                false => MetreSet(0),
            };
            // A tragic trimeter is not counted as comic too.
            let comic = u16::from(fits.contains(MetreId::Trimeter)) << MetreId::ComicTrimeter as u8;
            evidence.voted = if fits.0 == 0 { 1 << FREE } else { fits.0 & !comic };
        }
        evidence
    }

    /// Adds what the words show of the dialect.
    #[inline(never)]
    pub(crate) fn add_dialect(&mut self, lattice: &Lattice, model: &Model, backend: Backend) {
        backend.run(
            #[cfg_attr(speed, inline(always))]
            |_| {
                let (scores, words) = model.dialect_scores(lattice);
                let best = scores.into_iter().fold(i16::MIN, i16::max);
                (self.deficits, self.words) = (scores.map(|it| best.abs_diff(it).min(MOST)), words);
            },
        );
    }

    /// Adds the first weight that the verse's metre forces on a short vowel before stop + liquid.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn add_habit(&mut self, lattice: &Lattice, outline: &Outline) {
        let (heavy, light) = (outline.heavy().singles, outline.used.light.singles);
        let forced =
            lattice.codas.among(Coda::StopLiquid.alone()) & lattice.known[0] & (heavy ^ light);
        let first = forced & forced.wrapping_neg();
        self.signs.set(Signs::SPLITS, first & heavy != 0);
        self.signs.set(Signs::JOINS, first & light != 0);
    }

    /// The metres that fit with no rare licence. A tragic trimeter is not counted as comic too.
    #[cfg_attr(speed, inline(always))]
    pub const fn metres(&self) -> MetreSet {
        MetreSet(self.voted & !(1 << FREE))
    }

    /// The same with the comic trimeter, which has every reading of the tragic one.
    #[cfg_attr(speed, inline(always))]
    pub(crate) const fn fits(&self) -> MetreSet {
        let is_tragic = self.metres().contains(MetreId::Trimeter);
        MetreSet(self.metres().0 | (is_tragic as u16) << MetreId::ComicTrimeter as u8)
    }

    /// Whether the line has a mark that Modern Greek lacks.
    #[cfg(feature = "modern-greek")]
    #[cfg_attr(speed, inline(always))]
    pub(crate) const fn is_polytonic(&self) -> bool {
        self.signs.contains(Signs::POLYTONIC)
    }

    /// How the line begins, unless it is damaged or no Greek.
    pub(crate) fn onset(&self) -> Option<Onset> {
        (!self.is_silent()).then_some(match self.signs {
            signs if signs.contains(Signs::VOWEL_FIRST) => Onset::Vowel,
            signs if signs.contains(Signs::CLUSTER_FIRST) => Onset::Cluster,
            _ => Onset::Consonant,
        })
    }

    /// Whether the line is damaged or no Greek, and so tells nothing of its metre.
    #[cfg_attr(speed, inline(always))]
    pub(crate) const fn is_silent(&self) -> bool {
        self.voted == 0
    }
}
