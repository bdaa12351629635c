//! A model's tables, as they lie in its file.

use super::classes::WordClasses;
use super::features::{ABSENT, FEATURES, GRAMMAR, for_each_dialect_feature};
use super::file::{MAGIC, ModelError, VERSION, open, section, verify};
use super::verdict::Verdict;
use crate::dialect::{DIALECTS, Dialect};
use crate::lattice::Lattice;
use crate::prosody::Diaereses;
use crate::simd::Backend;
use crate::simd::network::{HEADS, HIDDEN, I16, Layer, Layers, Row, Sum, WIDTH, row, row_of};

/// How many numbers describe a style to the network.
pub const STYLE_INPUTS: usize = DIALECTS + 1;
/// The contexts of the rhythm of song: up to five weights, behind a leading one.
pub const RHYTHM_STATES: usize = 64;

/// For each context, the costs of a light syllable, a heavy one and the line's last.
pub type RhythmTable = [[I16; 3]; RHYTHM_STATES];

/// A model, read in place from the bytes of its file.
#[derive(Clone, Copy)]
pub struct Model<'a> {
    styles: &'a [[I16; WIDTH]; STYLE_INPUTS],
    layers: Layers<'a>,
    rhythms: &'a [RhythmTable; DIALECTS],
    dialects: &'a [[u8; DIALECTS]],
    diaereses: &'a [u8; Diaereses::BYTES],
    rows: &'a [Row],
    classes: WordClasses<'a>,
}

impl core::fmt::Debug for Model<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Model").field("rows", &self.rows.len()).finish_non_exhaustive()
    }
}

/// As a constant, it would be copied into each crate that uses it.
#[cfg(feature = "embedded-model")]
static FILE: [u8; include_bytes!("../../models/greek.arsis").len()] =
    *include_bytes!("../../models/greek.arsis");

#[cfg(feature = "embedded-model")]
impl Model<'static> {
    /// The file of the default model.
    pub const EMBEDDED_FILE: &'static [u8] = &FILE;

    /// The default model. A test checks its checksum, so that no program waits for that.
    pub fn embedded() -> Self {
        static MODEL: Model = match Model::from_trusted_bytes(Model::EMBEDDED_FILE) {
            Ok(model) => model,
            Err(_) => panic!("the embedded model is not in this version's format"),
        };
        MODEL
    }
}

#[cfg(feature = "embedded-small-model")]
impl Model<'static> {
    /// The file of the small model.
    pub const SMALL_FILE: &'static [u8] = include_bytes!("../../models/greek-small.arsis");
}

impl<'a> Model<'a> {
    /// Opens a model without copying it, after checking its checksum.
    ///
    /// # Errors
    /// If the bytes are not a whole, undamaged model of format 1 or 2.
    pub fn from_bytes(bytes: &'a [u8]) -> Result<Self, ModelError> {
        let model = Self::from_trusted_bytes(bytes)?;
        // No model is this short. Saying so leaves out the code that hashes short input.
        if bytes.len() < 1024 { Err(ModelError::Length) } else { verify(bytes).map(|()| model) }
    }

    /// Opens a model without reading its tables, as for one linked into the program. Damage to them
    /// gives wrong scansions, but no panic.
    ///
    /// # Errors
    /// If the header is wrong or does not match the length.
    pub const fn from_trusted_bytes(bytes: &'a [u8]) -> Result<Self, ModelError> {
        let ([dialect_rows, rows, classes], mut bytes) = match open(bytes, MAGIC, VERSION) {
            Ok(opened) => opened,
            Err(error) => return Err(error),
        };
        if dialect_rows > bytes.len() / DIALECTS
            || rows > bytes.len() / WIDTH
            || classes > bytes.len() / 2
        {
            return Err(ModelError::Length);
        }
        let model = Self {
            rows: section!(bytes, WIDTH; rows),
            dialects: section!(bytes, DIALECTS; dialect_rows),
            styles: section!(bytes, 2, WIDTH, STYLE_INPUTS),
            layers: Layers {
                hidden: Layer {
                    biases: section!(bytes, 4, HIDDEN),
                    weights: section!(bytes, 2, 2, HIDDEN, WIDTH),
                },
                heads: Layer {
                    biases: section!(bytes, 4, HEADS),
                    weights: section!(bytes, 2, 2, HEADS, HIDDEN / 2),
                },
            },
            rhythms: section!(bytes, 2, 3, RHYTHM_STATES, DIALECTS),
            diaereses: section!(bytes, Diaereses::BYTES),
            classes: WordClasses(section!(bytes, 2; classes)),
        };
        if bytes.is_empty() { Ok(model) } else { Err(ModelError::Length) }
    }

    /// Where a diphthong may hide a diaeresis.
    #[doc(hidden)]
    #[inline]
    pub const fn diaereses(&self) -> Diaereses<'a> {
        Diaereses(self.diaereses)
    }

    /// The classes of words. A model of format 1 has none.
    #[doc(hidden)]
    #[inline]
    pub const fn word_classes(&self) -> WordClasses<'a> {
        self.classes
    }

    /// The style's share of every sum of rows.
    #[doc(hidden)]
    #[cfg_attr(speed, inline(always))]
    pub fn style_row(&self, inputs: &[i16; STYLE_INPUTS]) -> Sum {
        let mut sums = [0i32; WIDTH];
        for (row, &input) in self.styles.iter().zip(inputs) {
            for (sum, &weight) in sums.iter_mut().zip(row) {
                *sum += i32::from(i16::from_le_bytes(weight)) * i32::from(input);
            }
        }
        sums.map(|sum| (sum >> 8) as i16)
    }

    /// The rows that some features pick.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn rows(&self, features: &[u32; FEATURES]) -> [&'a Row; FEATURES] {
        let mut rows = [&[0; WIDTH]; FEATURES];
        if !self.rows.is_empty() {
            for (number, (slot, &feature)) in rows.iter_mut().zip(features).enumerate() {
                if number >= GRAMMAR || feature != ABSENT {
                    *slot = row(self.rows, feature);
                }
            }
        }
        rows
    }

    #[cfg_attr(target_os = "cuda", inline(never))]
    #[cfg_attr(all(speed, not(target_os = "cuda")), inline(always))]
    pub(crate) fn verdict(&self, backend: Backend, style_row: &Sum, rows: &[&Row]) -> Verdict {
        Verdict(backend.finish(&self.layers, &backend.sum(style_row, rows)))
    }

    /// Runs the network on one fork.
    #[doc(hidden)]
    pub fn judge(&self, backend: Backend, style_row: &Sum, features: &[u32; FEATURES]) -> Verdict {
        self.verdict(backend, style_row, &self.rows(features))
    }

    /// The summed scores of the lattice's words in each dialect, and how many words there are.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn dialect_scores(&self, lattice: &Lattice) -> ([i16; DIALECTS], u8) {
        let mut scores = [0; DIALECTS];
        for_each_dialect_feature(
            lattice,
            #[cfg_attr(speed, inline(always))]
            |features| {
                for feature in features {
                    let row =
                        self.dialects.get(row_of(feature, self.dialects.len())).unwrap_or(&[0; _]);
                    for (score, entry) in scores.iter_mut().zip(*row) {
                        *score += i16::from(entry.cast_signed());
                    }
                }
            },
        );
        (scores, lattice.window.own_indices().len() as u8)
    }

    /// The rhythm of song in a dialect.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn rhythm(&self, dialect: Dialect) -> &'a RhythmTable {
        let [first, ..] = self.rhythms;
        self.rhythms.get(dialect as usize).unwrap_or(first)
    }
}
