//! Narrowing the arcs to what the text's own marks and the caller's constraints allow.

use super::arc::Arc;
use super::arcs::{Arcs, Gate};
use super::vowels::Lattice;
use crate::cost::Odds;
use crate::licence::{Chance, Family, Licence};
use crate::mask::{bit, bits, next};
use crate::prosody::Diaereses;
use crate::quantity::{Length, Way, Ways, Weight};
use crate::simd::Backend;
use crate::table::Table;
use crate::verse::{Demand, Verse};

impl Lattice {
    /// Reads a verse, or the first window of a longer text. With `diaereses` it offers to divide
    /// the diphthongs that may hide one.
    pub fn read(&mut self, verse: &Verse, diaereses: Option<Diaereses>) {
        self.start(verse, diaereses, Backend::detect());
        self.bind(verse);
    }

    /// Calls `visit` with each window of `verse` in turn.
    pub fn for_each_window(
        &mut self,
        verse: &Verse,
        diaereses: Option<Diaereses>,
        mut visit: impl FnMut(&Self),
    ) {
        self.read(verse, diaereses);
        visit(self);
        while self.move_on(verse, Backend::detect()) {
            self.bind(verse);
            visit(self);
        }
    }

    /// Binds the lattice by the marks and constraints of its verse, and by nothing else.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn bind(&mut self, verse: &Verse) {
        self.unbind();
        if self.marked != [0; 2] {
            self.give_lengths(self.marked);
        }
        if verse.has_constraints() {
            self.meet_all(|lattice, letter| verse.demands_at(lattice.window.letter(letter).start));
        }
    }

    /// Meets the demands on each vowel, which are asked for by its first letter.
    #[inline(never)]
    pub(crate) fn meet_all<I: Iterator<Item = Demand>>(
        &mut self,
        demands: impl Fn(&Self, u8) -> I,
    ) {
        for node in bits(self.vowels() & !self.gaps) {
            let [letter, _] = self.letters_between(node, node + 1);
            demands(self, letter).for_each(|demand| self.meet(node, demand));
        }
    }

    /// Fixes ambiguous vowels as short and as long, unless they have been fixed before.
    #[inline(never)]
    pub(crate) fn give_lengths(&mut self, vowels: [u64; 2]) {
        let [short, long] = vowels.map(|vowels| vowels & self.ambiguous & !self.given);
        let dropping = self.joins.consonantal | self.joins.elision;
        for way in Way::ALL {
            let other = if way.length == Length::Short { long } else { short };
            let bridges = dropping & next(other & !self.halves.0);
            self.barred[way.index()] = self.barred[way.index()] | Arcs { singles: other, bridges };
        }
        self.given |= short | long;
        self.is_bound |= self.given != 0;
    }

    /// Narrows the arcs that leave `node`, unless that would leave none.
    #[inline(never)]
    pub(crate) fn meet(&mut self, node: u8, demand: Demand) {
        let narrowed = |lattice: &Self, arc: &Arc| match demand {
            Demand::Length(_) => arc.allowed,
            Demand::Weight(weight) => arc.allowed & Ways::of_weight(weight),
            Demand::Licence(licence) => arc.allowed & lattice.ways_with(arc, licence),
            Demand::NoLicence(licence) => arc.allowed & !lattice.ways_with(arc, licence),
        };
        let (leaving, mut barred) = (self.halves.leaving(bit(node)) & self.all_arcs(), self.barred);
        let mut is_possible = false;
        for arc in leaving.map(|id| self.arc(id)) {
            let ways = narrowed(self, &arc);
            is_possible |= !(ways & possible_ways(&arc)).is_empty();
            for (way, barred) in Way::ALL.into_iter().zip(&mut barred.0) {
                *barred = *barred | Arcs::only_if(arc.id, !ways.contains(way));
            }
        }
        self.is_bound |= is_possible;
        match demand {
            _ if !is_possible => {}
            Demand::Length(Length::Short) => self.give_lengths([bit(node), 0]),
            Demand::Length(Length::Long) => self.give_lengths([0, bit(node)]),
            Demand::NoLicence(_) => self.barred = barred,
            // An arc that stepped over the node would evade the demand.
            Demand::Weight(_) | Demand::Licence(_) => {
                let stepping_over = self.halves.holding(bit(node)) & self.all_arcs() & !leaving;
                self.barred = Table(barred.0.map(|barred| barred | stepping_over));
            }
        }
    }

    fn ways_with(&self, arc: &Arc, licence: Licence) -> Ways {
        Ways::that(|way| self.licences(arc, way).contains(licence))
    }

    /// For each [`Way`], the arcs that need no rare licence to be spoken so, as the caller allows.
    #[inline(never)]
    pub(crate) fn open_ways(&self, family: Family) -> [Arcs; 4] {
        let usual = Table(self.usual_ways(family, self.given));
        core::array::from_fn(|way| usual[way] & !self.barred[way])
    }

    /// What a family allows with no rare licence, as the caller allows it.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn gate(&self, family: Family) -> Gate {
        match self.is_bound || family == Family::Prose {
            true => self.gate_of(self.open_ways(family)),
            false => self.gates[family as usize],
        }
    }
}

/// The ways that some licence of song, however rare, would permit.
fn possible_ways(arc: &Arc) -> Ways {
    Ways::that(|way| {
        let never = if way.weight == Weight::Heavy { Odds::NEVER } else { Odds::ALWAYS };
        let has_length = arc.basis.is_some() || arc.length == Some(way.length);
        let chance = arc.coda.chance_of_heavy(Family::Lyric, way.length);
        has_length && chance != Chance::Fixed(never)
    })
}
