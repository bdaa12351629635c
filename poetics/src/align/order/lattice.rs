//! The pairs of lines that are worth weighing, and what the two directions believe of each.

use itertools::Itertools;

use super::chain::{Candidate, Chain};
use super::likeness::{Evidence, Likeness};
use crate::align::judgements::Verdicts;
use crate::align::table::Verdict;

/// How far from a likely pair others are looked for, in lines.
const REACH: usize = 8;
/// The odds against pairing a line that already has a partner.
const REPEAT: f32 = 0.02;

/// A line of each witness.
#[derive(Clone, Copy)]
pub struct Cell {
    pub lines: [usize; 2],
    pub evidence: Evidence,
    /// The posterior in the walk down each witness.
    posterior: [f32; 2],
}

impl Cell {
    /// High only if both directions agree.
    pub fn score(&self) -> f32 {
        (self.posterior[0] * self.posterior[1]).sqrt().min(1.0)
    }

    /// High if either direction wants it.
    pub fn best_posterior(&self) -> f32 {
        self.posterior[0].max(self.posterior[1]).min(1.0)
    }
}

pub struct Lattice<'a> {
    /// In the order of their lines.
    pub cells: Vec<Cell>,
    sizes: [usize; 2],
    verdicts: &'a Verdicts,
    chains: [Chain; 2],
}

impl<'a> Lattice<'a> {
    pub fn new(sizes: [usize; 2], verdicts: &'a Verdicts) -> Self {
        let accepted = verdicts.iter().filter(|(_, verdict)| **verdict == Verdict::Accept);
        let cell = |(&lines, _)| Cell { lines, evidence: Evidence::CERTAIN, posterior: [1.0; 2] };
        let chains = [Chain::new(), Chain::new()];
        Self { cells: accepted.map(cell).collect(), sizes, verdicts, chains }
    }

    pub fn get(&self, lines: [usize; 2]) -> Option<&Cell> {
        self.cells.binary_search_by_key(&lines, |cell| cell.lines).ok().map(|at| &self.cells[at])
    }

    /// Adds those of these pairs that are new and have at least so many nats of evidence.
    pub fn add(&mut self, mut pairs: Vec<[usize; 2]>, least: f32, likeness: &mut Likeness) {
        pairs.sort_unstable_by_key(|&[row, column]| (row as u64) << 32 | column as u64);
        pairs.dedup();
        let mut known = self.cells.iter().map(|cell| cell.lines).peekable();
        pairs.retain(|pair| {
            known.peeking_take_while(|lines| lines < pair).for_each(drop);
            known.peek() != Some(pair) && !self.verdicts.contains_key(pair)
        });
        for row in pairs.chunk_by(|a, b| a[0] == b[0]) {
            let weighed = row.iter().zip(likeness.evidence(row)).filter(|it| it.1.nats >= least);
            let cell = |(&lines, evidence)| Cell { lines, evidence, posterior: [0.0; 2] };
            self.cells.extend(weighed.map(cell));
        }
        self.cells.sort_by_key(|cell| cell.lines);
    }

    /// For each line of one side, the sum of something over its cells.
    fn sums(&self, side: usize, of: impl Fn(&Cell) -> f32) -> Vec<f32> {
        let mut sums = vec![0.0; self.sizes[side]];
        self.cells.iter().for_each(|cell| sums[cell.lines[side]] += of(cell));
        sums
    }

    /// Walks down both witnesses. A line that was claimed in the last round is offered to others
    /// only grudgingly.
    pub fn infer(&mut self) {
        let closeness = self.chains[0].steadiness() * self.chains[1].steadiness();
        let odds: Vec<f32> = self.cells.iter().map(|cell| cell.evidence.odds(closeness)).collect();
        let mut posteriors = vec![[0.0; 2]; self.cells.len()];
        for side in [0, 1] {
            let claims = self.sums(1 - side, Cell::score);
            let freedom = |claim: f32| (1.0 - claim).max(REPEAT);
            let landing = 1.0 / (20.0 + claims.iter().copied().map(freedom).sum::<f32>());
            let candidate = |index: usize| {
                let (cell, place) = (&self.cells[index], self.cells[index].lines[1 - side]);
                Candidate {
                    place,
                    odds: odds[index] * freedom(claims[place] - cell.score()),
                    cell: index,
                }
            };
            let (candidates, ends) = self.grouped(side, candidate);
            let starts = [0].into_iter().chain(ends.iter().copied());
            let by_line: Vec<_> =
                starts.zip(&ends).map(|(start, &end)| &candidates[start..end]).collect();
            self.chains[side]
                .infer(&by_line, landing, |cell, posterior| posteriors[cell][side] = posterior);
        }
        self.cells
            .iter_mut()
            .zip(posteriors)
            .for_each(|(cell, posterior)| cell.posterior = posterior);
    }

    /// A candidate for each cell, by the lines of one side, and where those of each line end.
    fn grouped(
        &self,
        side: usize,
        candidate: impl Fn(usize) -> Candidate,
    ) -> (Vec<Candidate>, Vec<usize>) {
        let counts = self.sums(side, |_| 1.0).into_iter().map(|count| count as usize);
        let mut places: Vec<usize> =
            counts.scan(0, |sum, count| Some(std::mem::replace(sum, *sum + count))).collect();
        let mut candidates = vec![Candidate::default(); self.cells.len()];
        for (index, cell) in self.cells.iter().enumerate() {
            candidates[places[cell.lines[side]]] = candidate(index);
            places[cell.lines[side]] += 1;
        }
        (candidates, places)
    }

    /// The pairs round the likely cells whose lines still lack a sure partner.
    pub fn surroundings(&self) -> Vec<[usize; 2]> {
        let is_sure = |cell: &Cell| cell.score() > 0.95 && cell.evidence.nats > 5.0;
        let sure = [0, 1].map(|side| self.sums(side, |cell| f32::from(is_sure(cell))));
        let is_open = |side: usize, line: usize| sure[side][line] == 0.0;
        let mut pairs = Vec::new();
        for &Cell { lines, .. } in self.cells.iter().filter(|cell| cell.best_posterior() > 0.05) {
            let near = |side: usize, reach: usize| {
                lines[side].saturating_sub(reach)..(lines[side] + reach + 1).min(self.sizes[side])
            };
            let open = |side: usize| near(side, REACH).filter(move |&line| is_open(side, line));
            pairs.extend(open(0).cartesian_product(open(1)).map(<[_; 2]>::from));
            let is_wanted = |&[row, column]: &[usize; 2]| {
                row + lines[1] == column + lines[0] || is_open(0, row) || is_open(1, column)
            };
            let adjacent = near(0, 1).cartesian_product(near(1, 1)).map(<[_; 2]>::from);
            pairs.extend(adjacent.filter(is_wanted));
        }
        pairs
    }
}
