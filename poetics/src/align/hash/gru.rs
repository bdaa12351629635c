//! A gated recurrent layer over the letters of a batch of lines, forward and backward.

use std::cmp::Reverse;
use std::ops::Range;

use itertools::{Itertools, izip};
use nalgebra::DMatrix;

/// A column for each line, or for each letter of each line.
pub type Matrix = DMatrix<f32>;

/// The weights of a layer, or the gradients at them. The rows are the reset gates, the update gates
/// and the candidates.
pub struct Gru<M> {
    /// A column for each symbol.
    pub input: M,
    /// A column for each unit.
    pub recurrent: M,
}

/// Lines of symbols laid out letter by letter, the longest first, so that each step of the layer is
/// one product of matrices with no padding.
pub struct Packed {
    /// For each column, its line and its symbol.
    pub columns: Vec<(usize, u8)>,
    /// The columns of each step.
    pub steps: Vec<Range<usize>>,
}

impl Packed {
    pub fn new(lines: &[Vec<u8>]) -> Self {
        let order =
            (0..lines.len()).sorted_by_key(|&line| Reverse(lines[line].len())).collect_vec();
        let (mut columns, mut steps) = (Vec::new(), Vec::new());
        for step in 0..lines.iter().map(Vec::len).max().unwrap_or(0) {
            let start = columns.len();
            columns.extend(order.iter().map_while(|&line| Some((line, *lines[line].get(step)?))));
            steps.push(start..columns.len());
        }
        Self { columns, steps }
    }
}

/// What the forward pass leaves, with a column for each letter.
pub struct Activations {
    /// The state after the letter.
    pub states: Matrix,
    before: Matrix,
    /// The two gates and the candidate.
    gates: Matrix,
    /// What the state before offers to each of those three.
    offered: Matrix,
}

/// A column as a slice, whose loops the compiler can vectorise.
pub fn column(matrix: &Matrix, index: usize) -> &[f32] {
    &matrix.as_slice()[index * matrix.nrows()..][..matrix.nrows()]
}

pub fn column_mut(matrix: &mut Matrix, index: usize) -> &mut [f32] {
    let rows = matrix.nrows();
    &mut matrix.as_mut_slice()[index * rows..][..rows]
}

pub fn add_scaled(sums: &mut [f32], terms: &[f32], scale: f32) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += scale * term);
}

/// A Padé approximant, within 0.001 of the truth and many times as fast.
#[inline]
pub fn tanh(x: f32) -> f32 {
    let x = x.clamp(-4.9, 4.9);
    let square = x * x;
    x * (135_135.0 + square * (17_325.0 + square * (378.0 + square)))
        / (135_135.0 + square * (62_370.0 + square * (3_150.0 + square * 28.0)))
}

impl Gru<&Matrix> {
    /// `initial` has the state in which each line begins.
    pub fn forward(&self, packed: &Packed, initial: &Matrix) -> Activations {
        let width = self.recurrent.ncols();
        let blank = |rows: usize| Matrix::zeros(rows, packed.columns.len());
        let [mut states, mut before, mut gates, mut offered] =
            [1, 1, 3, 3].map(|it| blank(it * width));
        let mut earlier: Option<usize> = None;
        for step in &packed.steps {
            for (rank, at) in step.clone().enumerate() {
                column_mut(&mut before, at).copy_from_slice(match earlier {
                    Some(start) => column(&states, start + rank),
                    None => column(initial, packed.columns[at].0),
                });
            }
            let inputs = before.columns_range(step.clone());
            offered.columns_range_mut(step.clone()).gemm(1.0, self.recurrent, &inputs, 0.0);
            for at in step.clone() {
                let (letter, offer) =
                    (column(self.input, packed.columns[at].1.into()), column(&offered, at));
                let (both, candidate) = column_mut(&mut gates, at).split_at_mut(2 * width);
                for (gate, letter, offer) in izip!(&mut *both, letter, offer) {
                    *gate = 0.5 + 0.5 * tanh(0.5 * (letter + offer));
                }
                let (reset, update) = both.split_at(width);
                let (letter, offer) = (&letter[2 * width..], &offer[2 * width..]);
                for (new, reset, letter, offer) in izip!(&mut *candidate, reset, letter, offer) {
                    *new = tanh(letter + reset * offer);
                }
                let state = column_mut(&mut states, at);
                for (state, old, update, new) in
                    izip!(state, column(&before, at), update, &*candidate)
                {
                    *state = old + update * (new - old);
                }
            }
            earlier = Some(step.start);
        }
        Activations { states, before, gates, offered }
    }

    /// From the gradients at the states, those at the weights and at the initial state of so many lines.
    pub fn backward(
        &self,
        packed: &Packed,
        activations: &Activations,
        mut of_states: Matrix,
        lines: usize,
    ) -> (Gru<Matrix>, Matrix) {
        let (width, transposed) = (self.recurrent.ncols(), self.recurrent.transpose());
        let mut of_input = Matrix::zeros(3 * width, self.input.ncols());
        let mut of_offered = Matrix::zeros(3 * width, packed.columns.len());
        let mut of_initial = Matrix::zeros(width, lines);
        for (index, step) in packed.steps.iter().enumerate().rev() {
            let mut of_before = Matrix::zeros(width, step.len());
            for (rank, at) in step.clone().enumerate() {
                let (gates, gradient) =
                    (column(&activations.gates, at), &column(&of_states, at)[..width]);
                let [reset, update, new] = [0, 1, 2].map(|part| &gates[part * width..][..width]);
                let (old, offer) = (
                    &column(&activations.before, at)[..width],
                    &column(&activations.offered, at)[2 * width..][..width],
                );
                let of_all = column_mut(&mut of_offered, at);
                let (of_reset, of_others) = of_all.split_at_mut(width);
                let (of_update, of_new) = of_others.split_at_mut(width);
                let (of_new, of_old) =
                    (&mut of_new[..width], &mut column_mut(&mut of_before, rank)[..width]);
                for unit in 0..width {
                    let (reset, update, new) = (reset[unit], update[unit], new[unit]);
                    of_old[unit] = gradient[unit] * (1.0 - update);
                    of_update[unit] = of_old[unit] * update * (new - old[unit]);
                    of_new[unit] = gradient[unit] * update * (1.0 - new * new);
                    of_reset[unit] = of_new[unit] * offer[unit] * reset * (1.0 - reset);
                }
                add_scaled(column_mut(&mut of_input, packed.columns[at].1.into()), of_all, 1.0);
                of_all[2 * width..]
                    .iter_mut()
                    .zip(reset)
                    .for_each(|(gradient, reset)| *gradient *= reset);
            }
            of_before.gemm(1.0, &transposed, &of_offered.columns_range(step.clone()), 1.0);
            for (rank, at) in step.clone().enumerate() {
                let sums = match index.checked_sub(1) {
                    Some(earlier) => column_mut(&mut of_states, packed.steps[earlier].start + rank),
                    None => column_mut(&mut of_initial, packed.columns[at].0),
                };
                add_scaled(sums, column(&of_before, rank), 1.0);
            }
        }
        (
            Gru { input: of_input, recurrent: of_offered * activations.before.transpose() },
            of_initial,
        )
    }
}
