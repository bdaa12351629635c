//! Lines that one witness joins and the other splits.
//!
//! A line has several partners in a row only if each has something of it that the others lack.

use std::ops::Range;

use foldhash::HashSet;

use super::likeness::Likeness;
use super::{demoted, from_side};
use crate::align::pair::{Found, Link};

/// The most lines on each side of a part that are weighed with it.
const REACH: usize = 8;

struct Parts<'a> {
    pairs: HashSet<[usize; 2]>,
    likeness: &'a Likeness<'a>,
}

impl Parts<'_> {
    /// The partners in a row that the pair's line on this `side` has, with the pair's own.
    fn run(&self, side: usize, pair: [usize; 2]) -> Range<usize> {
        let (whole, part) = (pair[side], pair[1 - side]);
        let is_partner = |&line: &usize| self.pairs.contains(&from_side(side, whole, line));
        let before = (0..part).rev().take(REACH).take_while(is_partner).count();
        let after = (part + 1..).take(REACH).take_while(is_partner).count();
        part - before..part + after + 1
    }

    /// Whether each line of the pair adds to what the other has in its partners next to it.
    fn is_needed(&self, pair: [usize; 2]) -> bool {
        [0, 1].into_iter().all(|side| {
            let run = self.run(side, pair);
            run.len() == 1 || self.likeness.adds(side, pair, run)
        })
    }

    /// Whether a scribe wrote one of the pair's lines twice running, which makes both copies partners.
    fn is_doubled(&self, pair: [usize; 2]) -> bool {
        [0, 1].into_iter().any(|side| {
            let is_copy =
                |line| line != pair[side] && self.likeness.are_copies(side, [line, pair[side]]);
            self.run(1 - side, pair).any(is_copy)
        })
    }
}

/// Leaves out the parts that add nothing, and finds those that the walks have missed.
pub fn resolve_splits(found: &mut Found, sizes: [usize; 2], likeness: &Likeness) {
    let mut parts = Parts { pairs: found.links.iter().map(|it| it.verses).collect(), likeness };
    let mut doubtful: Vec<Link> =
        found.links.iter().copied().filter(|it| !parts.is_needed(it.verses)).collect();
    doubtful.sort_by(|a, b| a.score.total_cmp(&b.score));
    for link in doubtful {
        if !parts.is_needed(link.verses) && !parts.is_doubled(link.verses) {
            parts.pairs.remove(&link.verses);
            found.near_misses.push(demoted(link));
        }
    }
    found.links.retain(|link| parts.pairs.contains(&link.verses));

    let mut is_free = sizes.map(|size| vec![true; size]);
    for link in &found.links {
        (is_free[0][link.verses[0]], is_free[1][link.verses[1]]) = (false, false);
    }
    // A part that is found may have another beyond it.
    let mut next = 0;
    while let Some(&link) = found.links.get(next) {
        next += 1;
        for (side, step) in itertools::iproduct!([0, 1], [-1, 1]) {
            let rest = link.verses[1 - side].wrapping_add_signed(step);
            let verses = from_side(side, link.verses[side], rest);
            if is_free[1 - side].get(rest) == Some(&true)
                && !parts.pairs.contains(&verses)
                && parts.is_needed(verses)
                && likeness.adds(side, link.verses, parts.run(side, verses))
            {
                parts.pairs.insert(verses);
                found.links.push(Link { verses, ..link });
            }
        }
    }
}
