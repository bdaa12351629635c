//! The marks that the sources put on a form itself.
//!
//! Wiktionary gives each marked form one tag and no lemma, so a cell may belong to another word or
//! another analysis: the long ι of πόλις is that of the accusative plural.

use arsis_core::Length;

use super::evidence::Evidence;
use super::lengths::Tally;
use super::stems::is_in_stem;
use super::tables::{Analysis, Cell};
use super::tag::Tag;

impl Evidence<'_> {
    /// The votes of Morpheus, Wiktionary and LSJ on a vowel of this very form, if there are any.
    pub fn recorded(&self, place: usize, analysis: &Analysis) -> Option<Tally> {
        let own = analysis.marks.get(place);
        let is_same = |cell: &Cell| cell.tag != Tag::ANY && cell.tag.allows(analysis.tag);
        let cells = &self.record.cells;
        let has = |length| cells.iter().any(|cell| cell.marks.get(place) == Some(length));
        let marks_of = |is_heard: &dyn Fn(&Cell) -> bool| -> Vec<Length> {
            cells.iter().filter(|it| is_heard(it)).filter_map(|it| it.marks.get(place)).collect()
        };
        let is_stable =
            is_in_stem(self.form, place, self.lemma(analysis)) && !analysis.tag.is_augmented();
        let others = if is_stable && has(Length::Long) && has(Length::Short) {
            // Two stems are spelt alike, and no tag tells which is ours: δῠνάμενος, δῡνάμενος.
            vec![own.unwrap_or(Length::Short)]
        } else if !cells.iter().any(is_same) {
            marks_of(&|cell| self.may_describe(cell, place, analysis))
        } else if own.is_some_and(has) {
            Vec::new()
        } else {
            marks_of(&is_same)
        };
        let votes: Tally = others.into_iter().chain(own).map(|it| (Some(it), 1.0)).collect();
        (votes.cast() > 0.0).then_some(votes)
    }

    /// Whether a cell with another tag may still speak for `analysis`, since no rival claims it.
    fn may_describe(&self, cell: &Cell, place: usize, analysis: &Analysis) -> bool {
        let is_ultima = self.form.is_ultima(place);
        let categories = if is_ultima { Tag::CLASS | Tag::NUMBER } else { Tag::CLASS };
        let length = cell.marks.get(place);
        let is_claimed = (length == Some(Length::Long) || analysis.marks.get(place).is_some())
            && self.record.analyses.iter().any(|rival| {
                rival.marks.get(place).unwrap_or(Length::Short) == length.unwrap_or(Length::Short)
            });
        cell.tag.only(categories).allows(analysis.tag) && !is_claimed
    }
}
