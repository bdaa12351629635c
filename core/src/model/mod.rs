//! The fixed-point network that prices a lattice's forks, and the file that holds it.
//!
//! The features of a fork pick rows of an int8 table, which are summed with the style's own row.
//! The sum's positive and negative parts feed one hidden layer, and that the [`Head`]s.

mod features;
pub mod file;
mod simd;

pub use features::{FEATURES, FIRST_NARROW, dialect_features, features, row_of};
pub use file::ModelError;
pub use simd::Backend;
#[cfg(feature = "language")]
pub(crate) use simd::nibbles;

use crate::lattice::Lattice;
use crate::prosody::Diaereses;
use crate::style::{DIALECTS, Dialect, Style};
use crate::{Family, Odds};

/// The length of a row of the feature table.
pub const WIDTH: usize = 16;
/// The size of the hidden layer.
pub const HIDDEN: usize = 32;
/// How many [`Head`]s there are.
pub const HEADS: usize = 8;
/// How many numbers describe a [`Style`] to the network.
pub const STYLE_INPUTS: usize = DIALECTS + 1;
/// The contexts of the rhythm of song: up to five weights, behind a leading one.
pub const RHYTHM_STATES: usize = 64;

/// The integer that stands for 1 in a row, and in a sum of rows.
pub const ROW_UNIT: i32 = 128;
/// The integer that stands for 1 in a layer's weights.
pub const WEIGHT_UNIT: i32 = 1024;
/// The integer that stands for 1 in the hidden layer.
pub const HIDDEN_UNIT: i32 = 256;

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
    #[inline(always)]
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
    /// No verdict is so sure that the metre cannot overrule it.
    pub(crate) const SUREST: i16 = Odds::nats(9.0).0;

    /// The odds at one head.
    #[inline(always)]
    pub fn odds(&self, head: Head) -> Odds {
        Odds(self.0.get(head.index()).map_or(0, |&odds| odds.clamp(-Self::SUREST, Self::SUREST)))
    }
}

type I16 = [u8; 2];
type I32 = [u8; 4];
/// For each context, the costs of a light syllable, a heavy one and the line's last.
pub(crate) type RhythmTable = [[I16; 3]; RHYTHM_STATES];
pub(crate) type Row = [u8; WIDTH];

/// A dense layer, as it lies in the file. Weights are grouped by pairs of inputs.
#[derive(Clone, Copy, Debug)]
struct Layer<'a, const PAIRS: usize, const OUTPUTS: usize> {
    biases: &'a [I32; OUTPUTS],
    weights: &'a [[[I16; 2]; OUTPUTS]; PAIRS],
}

/// A model, read in place from the bytes of its file.
#[derive(Clone, Copy)]
pub struct Model<'a> {
    styles: &'a [[I16; WIDTH]; STYLE_INPUTS],
    hidden: Layer<'a, WIDTH, HIDDEN>,
    heads: Layer<'a, { HIDDEN / 2 }, HEADS>,
    rhythms: &'a [RhythmTable; DIALECTS],
    dialects: &'a [[u8; DIALECTS]],
    diaereses: &'a [u8; Diaereses::BYTES],
    rows: &'a [Row],
}

impl core::fmt::Debug for Model<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Model").field("rows", &self.rows.len()).finish_non_exhaustive()
    }
}

#[cfg(feature = "embedded-model")]
impl Model<'static> {
    /// The file of the default model.
    pub const EMBEDDED_FILE: &'static [u8] = include_bytes!("../../models/greek.arsis");

    /// The default model. A test checks its checksum, so that no program waits for that.
    pub fn embedded() -> Self {
        static MODEL: Model = match Model::from_trusted_bytes(Model::EMBEDDED_FILE) {
            Ok(model) => model,
            Err(_) => panic!("the embedded model is not in this version's format"),
        };
        MODEL
    }
}

impl<'a> Model<'a> {
    /// Where a diphthong may hide a diaeresis.
    #[inline]
    pub const fn diaereses(&self) -> Diaereses<'a> {
        Diaereses(self.diaereses)
    }

    /// The style's share of every sum of rows.
    #[inline(always)]
    pub fn style_row(&self, style: &Style) -> [i16; WIDTH] {
        let mut sums = [0i32; WIDTH];
        for (row, &input) in self.styles.iter().zip(style.inputs()) {
            for (sum, &weight) in sums.iter_mut().zip(row) {
                *sum += i32::from(i16::from_le_bytes(weight)) * i32::from(input);
            }
        }
        sums.map(|sum| (sum >> 8) as i16)
    }

    /// The row that a feature picks.
    #[inline(always)]
    fn row(&self, feature: u32) -> &Row {
        self.rows.get(row_of(feature, self.rows.len())).unwrap_or(&[0; WIDTH])
    }

    /// The summed scores of the lattice's words in each dialect, and how many words there are.
    #[inline(always)]
    pub(crate) fn dialect_scores(&self, lattice: &Lattice) -> ([i16; DIALECTS], u16) {
        let (mut scores, mut words) = ([0; DIALECTS], 0);
        for features in dialect_features(lattice) {
            for row in features
                .iter()
                .filter_map(|&feature| self.dialects.get(row_of(feature, self.dialects.len())))
            {
                for (score, &entry) in scores.iter_mut().zip(row) {
                    *score += i16::from(entry.cast_signed());
                }
            }
            words += 1;
        }
        (scores, words)
    }

    /// The rhythm of song in a dialect.
    #[inline(always)]
    pub(crate) fn rhythm(&self, dialect: Dialect) -> &'a RhythmTable {
        let [first, ..] = self.rhythms;
        self.rhythms.get(dialect as usize).unwrap_or(first)
    }
}
