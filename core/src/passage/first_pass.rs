//! Reading each verse in the style of its passage.

use super::memory::Notes;
use super::queue::Queue;
use super::verse_text::VerseText;
use crate::lattice::MAX_VOWELS;
use crate::lines::FirstPass;
use crate::lists::Correction;
use crate::metre::{Choice, KindCode};
use crate::rows::SyllableRow;
use crate::scan::{Decider, Reading, Settings, Stage};
use crate::scanner::Scanner;
use crate::style::{REACH, Style, Sums};
use crate::table::IS_SMALL_MACHINE;
use crate::verse::Demand;

/// What responsion demands of a verse, each at its node.
pub type Settlement = heapless::Vec<(u8, Demand), MAX_VOWELS>;

/// Why a verse is read otherwise than at first.
#[derive(Default)]
pub struct Revision<'a> {
    pub correction: Option<Correction<'a>>,
    /// The verses of the stanza that it stands in.
    pub stanza: Option<Choice<'static>>,
    pub settlement: Settlement,
    /// The reading that its settlement and its cola come to, which takes the settlement's place.
    pub reading: Option<Reading>,
}

impl Revision<'_> {
    #[cfg_attr(speed, inline(always))]
    pub fn choice(&self) -> Option<Choice<'static>> {
        self.stanza.or(self.correction.and_then(|it| it.choice))
    }

    #[cfg_attr(speed, inline(always))]
    fn settings<'s>(&self, scanner: &'s Scanner) -> Settings<'s> {
        Settings { choice: self.choice().unwrap_or(scanner.choice), ..scanner.settings() }
    }

    #[cfg_attr(speed, inline(always))]
    pub fn changes_nothing(&self) -> bool {
        self.choice().is_none() && self.settlement.is_empty() && self.reading.is_none()
    }
}

/// A poem that is being scanned.
pub struct Passage<'m, 'a> {
    pub scanner: &'m Scanner<'a>,
    pub queue: Queue<'m, 'a>,
    /// The sums about the verse whose style was last found, and its index.
    pub sums: Option<(usize, Sums)>,
    /// Whether something has been wanted that lies before the lines in view.
    pub lacks_context: bool,
}

impl<'m, 'a> Passage<'m, 'a> {
    /// The style of a verse, once [`Passage::reach_style`] has found the verses about it.
    #[inline(never)]
    pub fn style(&mut self, index: usize) -> Style {
        let Self { queue, sums, scanner, .. } = self;
        let (records, own) = (queue.records(), index.wrapping_sub(queue.held.start));
        let at = |distance| records.get(own.wrapping_add_signed(distance)).map(|it| &it.evidence);
        scanner.backend.run(
            #[cfg_attr(speed, inline(always))]
            |_| {
                let sums = match sums {
                    Some((last, sums)) if !IS_SMALL_MACHINE && index.wrapping_sub(*last) <= 1 => {
                        if core::mem::replace(last, index) < index {
                            sums.move_on(at);
                        }
                        sums
                    }
                    _ => &mut sums.insert((index, Sums::about(at))).1,
                };
                scanner.style_for(Style::of(sums, at))
            },
        )
    }

    /// Finds the verses that give one its style, and notes if they are not all in view.
    #[cfg_attr(speed, inline(always))]
    pub fn reach_style(&mut self, index: usize) {
        self.queue.reach(index + REACH);
        let first_sure = self.queue.first_sure;
        self.lacks_context |= first_sure > 0 && index < first_sure.saturating_add(REACH);
    }

    /// What a device has made of a verse, if that is its first reading.
    #[cfg_attr(speed, inline(always))]
    pub fn made_by_device(
        &mut self,
        index: usize,
        text: &VerseText<'a>,
    ) -> Option<(&'a FirstPass, &'a [SyllableRow])> {
        text.line.first_pass.filter(|(first, _)| {
            !IS_SMALL_MACHINE && text.whole_line().is_some() && first.style == self.style(index)
        })
    }

    /// The verse at `index`, read as `revision` says.
    #[cfg_attr(speed, inline(always))]
    pub fn decide(
        &mut self,
        index: usize,
        text: &VerseText,
        revision: &Revision,
    ) -> Option<Decider<'m, '_>> {
        let (record, cache) = self.queue.get_mut(index)?;
        let stage = cache.has(record).then(|| cache.get(record.slot).0.stage);
        if stage < Some(Stage::Decided) || !revision.changes_nothing() {
            self.decide_anew(index, text, revision, stage > Some(Stage::Read))?;
        }
        let (record, cache) = self.queue.get_mut(index)?;
        let (state, workspace) = cache.get(record.slot);
        Some(Decider::new(revision.settings(self.scanner), state, workspace))
    }

    #[inline(never)]
    fn decide_anew(
        &mut self,
        index: usize,
        text: &VerseText,
        revision: &Revision,
        has_style: bool,
    ) -> Option<()> {
        let (scanner, verse, style) =
            (self.scanner, text.verse(), (!has_style).then(|| self.style(index)));
        let (record, cache) = self.queue.get_mut(index)?;
        if !cache.has(record) {
            cache.read(record, &verse);
        }
        let (state, workspace) = cache.get(record.slot);
        if let Some(style) = style {
            state.style = style;
        }
        scanner.bind(&mut state.lattice, &verse, revision.correction.as_ref());
        for &(node, demand) in revision.settlement.iter().filter(|_| revision.reading.is_none()) {
            state.lattice.meet(node, demand);
        }
        let mut decider = Decider::new(revision.settings(scanner), state, workspace);
        decider.decide();
        if let Some(reading) = revision.reading.as_ref().filter(|_| cfg!(feature = "song")) {
            decider.lean_to(reading);
        }
        state.stage = if revision.changes_nothing() { state.stage } else { Stage::Revised };
        Some(())
    }

    /// Notes the first reading of a verse, which passes over its correction.
    #[cfg_attr(speed, inline(always))]
    pub fn read_first(&mut self, index: usize, text: &VerseText<'a>) -> Option<()> {
        self.reach_style(index);
        let notes = |kind, style: &Style| match kind {
            KindCode::LYRIC if style.commonest().0.id().is_none() => Notes::LYRIC | Notes::SONG,
            KindCode::LYRIC => Notes::LYRIC,
            _ => Notes::empty(),
        };
        let (pattern, notes) = match self.made_by_device(index, text) {
            Some((FirstPass { row, style, .. }, _)) => (row.pattern, notes(row.kind, style)),
            None => {
                let Decider { verse, .. } = self.decide(index, text, &Revision::default())?;
                (verse.pattern, notes(verse.decision.kind, &verse.style))
            }
        };
        let (record, _) = self.queue.get_mut(index)?;
        record.set_rhythm(pattern);
        record.notes |= Notes::READ | notes;
        Some(())
    }
}
