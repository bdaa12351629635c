//! The shape of the fixed-point network.
//!
//! The features of a fork pick rows of an int8 table, which are summed with the style's own row.
//! The sum's positive and negative parts feed one hidden layer, and that the heads.

use crate::cost::STEPS_PER_NAT;

/// The length of a row of the feature table.
pub const WIDTH: usize = 16;
/// The size of the hidden layer.
pub const HIDDEN: usize = 32;
/// How many outputs there are.
pub const HEADS: usize = 8;

/// The integer that stands for 1 in a row, and in a sum of rows.
pub const ROW_UNIT: i32 = 128;
/// The integer that stands for 1 in a layer's weights.
pub const WEIGHT_UNIT: i32 = 1024;
/// The integer that stands for 1 in the hidden layer.
pub const HIDDEN_UNIT: i32 = 256;

/// The shifts that bring each layer's products to the unit of its outputs.
pub(super) const HIDDEN_SHIFT: i32 = (ROW_UNIT * WEIGHT_UNIT / HIDDEN_UNIT).ilog2() as i32;
pub(super) const HEAD_SHIFT: i32 =
    (HIDDEN_UNIT * WEIGHT_UNIT / STEPS_PER_NAT as i32).ilog2() as i32;

pub(crate) type I16 = [u8; 2];
pub(crate) type I32 = [u8; 4];
pub(crate) type Row = [u8; WIDTH];
pub(crate) type Sum = [i16; WIDTH];
/// Two rows of four-bit entries, and how many times they count.
#[cfg(feature = "language")]
pub(crate) type WeightedRows<'a> = ([&'a Row; 2], u16);

/// A dense layer, as it lies in the file. Weights are grouped by pairs of inputs.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layer<'a, const PAIRS: usize, const OUTPUTS: usize> {
    pub biases: &'a [I32; OUTPUTS],
    pub weights: &'a [[[I16; 2]; OUTPUTS]; PAIRS],
}

/// The layers that follow the sum of rows.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layers<'a> {
    pub hidden: Layer<'a, WIDTH, HIDDEN>,
    pub heads: Layer<'a, { HIDDEN / 2 }, HEADS>,
}

/// The row of a table of `rows` rows that a feature's hash stands for.
#[cfg_attr(fast_paths, inline(always))]
pub const fn row_of(hash: u32, rows: usize) -> usize {
    ((hash as u64 * rows as u64) >> 32) as usize
}

/// The row that a feature picks.
#[cfg_attr(fast_paths, inline(always))]
pub(crate) fn row(table: &[Row], feature: u32) -> &Row {
    table.get(row_of(feature, table.len())).unwrap_or(&[0; WIDTH])
}
