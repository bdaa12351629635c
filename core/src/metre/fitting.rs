//! Which metres of the repertoire a verse fits, found for all of them in one pass.

use core::hint::select_unpredictable as select;

use super::METRES;
use super::gate::{Gate, KINDS, kind_of};
use super::repertoire::BUILT_IN;
use crate::lattice::{Form, Lattice};
use crate::table::{IS_SMALL_MACHINE, Table, tabulate};

/// The states of each metre, as the lanes of a vector. None has more than fifteen elements.
type Lanes = [u32; LANES];
const LANES: usize = if IS_SMALL_MACHINE { METRES } else { 16 };

/// The states from which a syllable moves on by a whole element, and by half of one.
#[derive(Clone, Copy)]
struct Moves {
    whole: Lanes,
    half: Lanes,
}

static MOVES: Table<Moves, KINDS> = tabulate!(|kind| {
    let (mut moves, mut lane) = (Moves { whole: [0; LANES], half: [0; LANES] }, 0);
    while lane < METRES {
        let metre = &BUILT_IN[lane];
        assert!(metre.last_state() < 32);
        let (heavy, light) = Gate::of_kind(kind, metre.family).states(metre.princeps);
        moves.whole[lane] = (heavy & metre.usual.heavy | light & metre.usual.light) as u32;
        moves.half[lane] = (light & metre.usual.half) as u32;
        lane += 1;
    }
    moves
});

/// One bit for each metre of the repertoire that the lattice fits with no rare licence, whatever
/// the caller has marked.
#[inline(always)]
pub(crate) fn fitting(lattice: &Lattice) -> u16 {
    const LAST: Table<u32, METRES> = tabulate!(|lane| 1 << BUILT_IN[lane].last_state());
    // No arc spans more than four nodes, so eight rows serve in turn.
    let mut rows = Table::<Lanes, 8>::filled([0; LANES]);
    rows[0usize] = [1; LANES];
    for arc in lattice.arcs() {
        let moves = &MOVES[kind_of(arc)];
        let is_first_there = (arc.form == Form::Plain) | arc.form.is_first_half();
        let (from, kept) = (rows[arc.from % 8], select(is_first_there, 0, u32::MAX));
        let masks = moves.whole.iter().zip(&moves.half);
        for ((to, from), (whole, half)) in rows[arc.to % 8].iter_mut().zip(&from).zip(masks) {
            *to = *to & kept | (from & whole) << 2 | (from & half) << 1;
        }
    }
    let ends = rows[lattice.end % 8].into_iter().zip(LAST.0).enumerate();
    ends.fold(0, |fits, (lane, (states, last))| fits | u16::from(states & last != 0) << lane)
}
