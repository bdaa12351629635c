//! Reading prose, in which no syllable's weight hangs on another's, and so no search is needed.

use core::hint::select_unpredictable as select;

use super::Detail;
use super::decide::Decider;
use super::trellis::Step;
use crate::lattice::{Arc, Form};
use crate::model::Head;
use crate::prosody::Ways;
use crate::table::IS_SMALL_MACHINE;
use crate::{Family, Length, Odds, Weight};

impl Decider<'_, '_> {
    /// Puts in `best` the reading that a search would find. Returns false, and leaves it to one, if
    /// a diphthong is in doubt, a syllable is bound, or probabilities are wanted.
    #[inline(always)]
    pub(super) fn read_prose(&mut self) -> bool {
        let needs_search = |arc: &Arc| (arc.form == Form::Divided) | (arc.allowed != Ways::ALL);
        let lattice = self.lattice;
        if IS_SMALL_MACHINE
            || self.scanner.detail == Detail::Certainty
            || lattice.arcs().iter().fold(false, |found, arc| found | needs_search(arc))
        {
            return false;
        }
        let ways = |arc: &Arc| arc.coda.usual_ways(Family::Prose);
        self.judge_forks_where(|arc| {
            (arc.form == Form::Plain) & arc.length.is_none() & ways(arc).allows(Weight::Light)
        });
        self.work.best.clear();
        for (index, arc) in lattice.numbered_arcs().rev() {
            let is_long = self.work.prices.odds(arc, Head::Long) > Odds(0);
            let length = arc.length.unwrap_or(select(is_long, Length::Long, Length::Short));
            let is_heavy = (ways(arc) & Ways::of_length(Some(length))).allows(Weight::Heavy);
            let step = Step::new(index, 0, select(is_heavy, Weight::Heavy, Weight::Light));
            self.work.best.prepend_if(matches!(arc.form, Form::Plain | Form::Gap), step);
        }
        true
    }
}
