//! The learned aligner: a sequence-to-sequence model whose code for a line is a 64-bit hash.
//!
//! A recurrent encoder reads a line's letters into a code, from which a recurrent decoder must write
//! the line's variant; and the two lines' codes must pick each other out of a batch. Only the encoder
//! is kept.

mod gru;
pub(super) mod network;

use std::fmt;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use self::gru::{Matrix, column};
use self::network::{BITS, Encoding, Layer, shapes, symbols};
use super::letters;
use super::pair::Link;
use super::witness::Verse;
use crate::stored::Stored;

/// The most units of a recurrent layer.
pub(super) const MAX_WIDTH: usize = 1024;
/// Unrelated lines differ in about 32 bits, and one in a hundred in as few as this.
const CHANCE: u32 = 20;
/// By how many bits a pair must be nearer than its rivals, to need no other support.
const MARGIN: u32 = 4;

/// The code of a line. Those of its variants differ in few bits or none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LineHash(pub u64);

impl LineHash {
    /// In how many bits two hashes differ.
    pub fn distance(self, other: Self) -> u32 {
        (self.0 ^ other.0).count_ones()
    }
}

impl fmt::Display for LineHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// A trained encoder. [`Training::run`](super::Training::run) makes one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hasher {
    width: usize,
    /// The encoder's matrices, column by column.
    weights: [Vec<f32>; 3],
}

impl Stored for Hasher {
    const MAGIC: [u8; 8] = *b"ARSISALN";
    const VERSION: u32 = 1;
    const NAME: &str = "alignment model";

    fn is_consistent(&self) -> bool {
        let fits = |(weights, (rows, columns)): (&Vec<f32>, _)| weights.len() == rows * columns;
        (1..=MAX_WIDTH).contains(&self.width)
            && self.weights.iter().zip(shapes(self.width, BITS)).all(fits)
    }
}

impl Hasher {
    pub(super) fn new(encoder: &Layer) -> Self {
        Self {
            width: encoder[1].ncols(),
            weights: encoder.each_ref().map(|it| it.as_slice().into()),
        }
    }

    /// The hash of each line.
    pub fn hashes<'a>(&self, lines: impl IntoIterator<Item = &'a str>) -> Vec<LineHash> {
        let lines: Vec<_> = lines.into_iter().map(|it| symbols(&letters::skeleton(it))).collect();
        let shapes = shapes(self.width, BITS);
        let encoder: Layer = std::array::from_fn(|at| {
            Matrix::from_column_slice(shapes[at].0, shapes[at].1, &self.weights[at])
        });
        let hash_all = |lines: &[Vec<u8>]| {
            let codes = Encoding::new(&encoder, lines).codes;
            let signs =
                |code: &[f32]| code.iter().fold(0, |bits, &it| bits << 1 | u64::from(it > 0.0));
            (0..lines.len()).map(move |line| LineHash(signs(column(&codes, line))))
        };
        lines.par_chunks(64).flat_map_iter(hash_all).collect()
    }

    /// The lines whose hashes are each the nearest to the other. Among many lines some are near by
    /// chance, so a pair must also be clear of its rivals, or stand next to another.
    pub(super) fn search(&self, verses: [&[Verse]; 2]) -> Vec<Link> {
        let [own, theirs] = verses.map(|side| self.hashes(side.iter().map(|verse| &*verse.text)));
        let (forth, back) = (Nearest::of_each(&own, &theirs), Nearest::of_each(&theirs, &own));
        let partner = |line: usize| forth.get(line)?.line.filter(|&it| back[it].line == Some(line));
        let link = |line: usize| {
            let (other, distance) = (partner(line)?, forth[line].distance);
            let is_clear = distance + MARGIN <= forth[line].rival.min(back[other].rival);
            let has_neighbour = [-1, 1].into_iter().any(|step| {
                partner(line.wrapping_add_signed(step)) == Some(other.wrapping_add_signed(step))
            });
            let score = 1.0 - distance as f32 / BITS as f32;
            (is_clear || has_neighbour).then_some(Link { verses: [line, other], score })
        };
        (0..own.len()).filter_map(link).collect()
    }
}

/// The nearest hash in the other witness.
struct Nearest {
    line: Option<usize>,
    distance: u32,
    /// The distance of the next nearest.
    rival: u32,
}

impl Nearest {
    /// Of equals, the one at the most like place in its witness is the nearer.
    fn of_each(hashes: &[LineHash], others: &[LineHash]) -> Vec<Self> {
        let find = |(index, hash): (usize, &LineHash)| {
            let place = |line: usize| line.abs_diff(index * others.len() / hashes.len());
            let mut best = Self { line: None, distance: CHANCE, rival: CHANCE };
            for (line, distance) in others.iter().map(|&other| hash.distance(other)).enumerate() {
                if distance > best.rival {
                    continue;
                }
                best.rival = distance.max(best.distance);
                if (distance, place(line)) < (best.distance, best.line.map_or(0, place)) {
                    (best.line, best.distance) = (Some(line), distance);
                }
            }
            best
        };
        hashes.par_iter().enumerate().map(find).collect()
    }
}
