//! Narrowing the arcs to what the text's own marks and the caller's constraints allow.

use super::{Arc, Form, Lattice};
use crate::prosody::{Basis, Chance, Family, Length, Licence, Way, Ways};
use crate::{Constraint, Demand, Odds, Weight};

impl Lattice {
    pub(super) fn bind(&mut self, constraints: &[Constraint]) {
        for index in 0..self.arc_count {
            let arc = self.arcs[index];
            if arc.voiced == index {
                let letter = self.window.letters[arc.first];
                self.give_length(index, letter.marked_length());
            }
        }
        for index in 0..self.arc_count {
            let letter = self.window.letters[self.arcs[index].first];
            if !matches!(self.arcs[index].form, Form::Plain | Form::Remainder) {
                continue;
            }
            let later = constraints.get(constraints.partition_point(|c| c.at < letter.start)..);
            for constraint in later.unwrap_or_default().iter().take_while(|c| c.at == letter.start)
            {
                self.meet(self.arcs[index].from, constraint.demand);
            }
        }
    }

    /// Fixes an ambiguous vowel.
    fn give_length(&mut self, index: u8, length: Option<Length>) {
        let vowel = self.arcs[index];
        if length.is_none() || matches!(vowel.basis, None | Some(Basis::User)) {
            return;
        }
        for other in 0..self.arc_count {
            let arc = &mut self.arcs[other];
            if arc.voiced == index {
                (arc.allowed, arc.basis) = (Ways::of_length(length), Some(Basis::User));
            }
        }
    }

    /// Narrows the arcs that leave `node`, unless that would leave none.
    fn meet(&mut self, node: u8, demand: Demand) {
        let narrowed = |arc: &Arc| match demand {
            Demand::Length(_) => arc.allowed,
            Demand::Weight(weight) => arc.allowed & Ways::of_weight(weight),
            Demand::Licence(licence) => arc.allowed & self.ways_with(arc, licence),
            Demand::NoLicence(licence) => arc.allowed & !self.ways_with(arc, licence),
        };
        let mut kept = heapless::Vec::<(u8, Ways), 4>::new();
        let mut possible = false;
        for index in (0..self.arc_count).filter(|&index| self.arcs[index].from == node) {
            let ways = narrowed(&self.arcs[index]);
            possible |= !(ways & possible_ways(&self.arcs[index])).is_empty();
            // A node has a plain arc, a divided one and a joined one at most.
            let _ = kept.push((index, ways));
        }
        for (index, ways) in kept.into_iter().filter(|_| possible) {
            self.arcs[index].allowed = ways;
            if let Demand::Length(length) = demand
                && self.arcs[index].voiced == index
            {
                self.give_length(index, Some(length));
            }
        }
        if possible && matches!(demand, Demand::Weight(_) | Demand::Licence(_)) {
            self.keep_apart(node);
        }
    }

    /// Bars the arcs that would step over `node`, and so evade a demand on its syllable.
    fn keep_apart(&mut self, node: u8) {
        for index in 0..self.arc_count {
            let arc = &mut self.arcs[index];
            if arc.from < node && node < arc.to {
                arc.allowed = Ways::NONE;
            }
        }
    }

    fn ways_with(&self, arc: &Arc, licence: Licence) -> Ways {
        Way::ALL
            .into_iter()
            .fold(Ways::NONE, |ways, way| ways.with(way, self.licences(arc, way).contains(licence)))
    }
}

/// The ways that some licence of song, however rare, would permit.
fn possible_ways(arc: &Arc) -> Ways {
    Way::ALL.into_iter().fold(Ways::NONE, |ways, way| {
        let never = if way.weight == Weight::Heavy { Odds::NEVER } else { Odds::ALWAYS };
        let length_fits = arc.basis.is_some() || arc.length == Some(way.length);
        ways.with(
            way,
            length_fits
                && arc.coda.chance_of_heavy(Family::Lyric, way.length) != Chance::Fixed(never),
        )
    })
}
