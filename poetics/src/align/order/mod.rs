//! The default aligner: letters propose pairs, and the order of the lines decides among them.
//!
//! An [`Index`] proposes a few partners for each line. A hidden Markov model then walks down each
//! witness over these, learning how closely the two keep step. After each round the [`Lattice`]
//! gains the pairs that lie near likely ones, so that order finds what letters alone would miss.

mod chain;
mod damage;
mod index;
mod lattice;
mod likeness;
mod parts;
mod profile;

use self::index::Index;
use self::lattice::{Cell, Lattice};
use self::likeness::Likeness;
use super::judgements::Verdicts;
use super::pair::{Found, Link};
use super::witness::Verse;

/// How often the lattice grows.
const ROUNDS: usize = 4;
/// The least score of a pair.
const LEAST_SCORE: f32 = 0.4;
/// Pairs that are so many lines apart are of one passage.
const PASSAGE: usize = 12;
/// A witness of so few lines cannot be asked for a passage.
const FRAGMENT: usize = 4;

pub fn align(verses: [&[Verse]; 2], verdicts: &Verdicts) -> Found {
    let sizes = verses.map(<[_]>::len);
    if sizes.contains(&0) {
        return Found::default();
    }
    let proposals = proposals(verses);
    let (mut likeness, mut lattice) = (Likeness::new(verses), Lattice::new(sizes, verdicts));
    lattice.add(proposals, -2.0, &mut likeness);
    lattice.infer();
    for _ in 0..ROUNDS {
        lattice.add(lattice.surroundings(), f32::NEG_INFINITY, &mut likeness);
        lattice.infer();
    }

    let paired: Vec<_> = lattice.cells.iter().filter(|it| it.score() >= LEAST_SCORE).collect();
    let is_fragment = sizes.iter().any(|&size| size <= FRAGMENT);
    let mut found = Found::default();
    for cell in &lattice.cells {
        let link = Link { verses: cell.lines, score: cell.score() };
        if link.score >= LEAST_SCORE && (is_fragment || !is_formula(cell, &paired)) {
            found.links.push(link);
        } else if link.score >= LEAST_SCORE {
            found.near_misses.push(demoted(link));
        } else if is_repeat(cell, &lattice) {
            found.links.push(Link { score: cell.best_posterior() / 2.0, ..link });
        } else if link.score >= 0.02 || cell.best_posterior() >= 0.3 {
            found.near_misses.push(link);
        }
    }
    parts::resolve_splits(&mut found, sizes, &likeness);
    found
}

/// A link that the walks wanted, with the score of a near miss.
fn demoted(link: Link) -> Link {
    Link { score: link.score * LEAST_SCORE / 2.0, ..link }
}

/// What the index suggests for each line of each witness.
fn proposals(verses: [&[Verse]; 2]) -> Vec<[usize; 2]> {
    let mut pairs = Vec::new();
    for side in [0, 1] {
        let (own, others) = (verses[side], verses[1 - side]);
        let mut index = Index::new(others);
        for line in 0..own.len() {
            let found = index.candidates(&own[line..], line * others.len() / own.len());
            pairs.extend(found.into_iter().map(|other| from_side(side, line, other)));
        }
    }
    pairs
}

fn from_side(side: usize, own: usize, other: usize) -> [usize; 2] {
    if side == 0 { [own, other] } else { [other, own] }
}

/// Poems of one tradition share many phrases. One makes a pair only in a passage that has more.
fn is_formula(cell: &Cell, paired: &[&Cell]) -> bool {
    let [row, column] = cell.lines;
    let passage = || {
        let from = paired.partition_point(|it| it.lines[0] + PASSAGE < row);
        let rows = paired[from..].iter().take_while(move |it| it.lines[0] <= row + PASSAGE);
        rows.filter(move |it| it.lines[1].abs_diff(column) <= PASSAGE).map(|it| it.evidence)
    };
    passage().all(|evidence| !evidence.is_whole)
        && passage().filter(|evidence| evidence.is_telling()).count() < 2
        && passage().count() < 4
}

/// Only the witness that has a passage twice can want both pairs. One line twice is a formula.
fn is_repeat(cell: &Cell, lattice: &Lattice) -> bool {
    let is_firm = |cell: &Cell| {
        cell.score() < LEAST_SCORE && cell.best_posterior() > 0.9 && cell.evidence.is_telling()
    };
    let beside = |step: isize| lattice.get(cell.lines.map(|line| line.wrapping_add_signed(step)));
    is_firm(cell) && [-1, 1].into_iter().filter_map(beside).any(is_firm)
}
