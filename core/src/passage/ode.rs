//! A passage of song, and which of its verses answer which.

use core::array::from_fn;
use core::ops::Range;

use super::first_pass::Passage;
use super::memory::Notes;
use super::queue::Queue;
use super::verse_text::VerseText;
use crate::mask::{Mask, bit, bits};
use crate::result::Pattern;
use crate::song::{
    LONGEST_PAIR, PAUSE, SHORTEST_STROPHE, SPAN, UNLIKE, WITNESSES, likeness, support,
};
use crate::table::Table;

/// What a verse answers.
#[derive(Clone)]
pub struct Answer {
    pub partner: usize,
    /// If the lines are divided otherwise: some verses, and the syllables of them all.
    pub passage: Option<[Range<usize>; 2]>,
}

/// The verses that one seems to answer, the surest first.
pub type Partners = heapless::Vec<usize, { 2 * SPAN }>;

/// The song about the verse that is being scanned: all that no pause parts from it.
pub struct Ode {
    /// As much of it as is known, and the verses that have been looked at for more.
    verses: Range<usize>,
    seen: Range<usize>,
    /// For some verses, their indices and their likeness to the verse at each distance before.
    likenesses: Table<(usize, [i8; 64]), { if cfg!(feature = "song") { 16 } else { 1 } }>,
    /// The verses before this one have left the cache.
    released: usize,
}

impl Passage<'_, '_> {
    /// The rhythm of a verse's first reading, if the poem has the verse.
    #[cfg_attr(speed, inline(always))]
    pub fn rhythm(&mut self, index: usize) -> Option<Pattern> {
        if !self.queue.has(index, Notes::READ) {
            self.read_other(index)?;
        }
        self.queue.get(index).map(|record| record.rhythm())
    }

    #[inline(never)]
    fn read_other(&mut self, index: usize) -> Option<()> {
        let mut text = VerseText::new();
        self.queue.reach(index).then_some(())?;
        self.queue.fetch(index, &mut text)?;
        self.read_first(index, &text)
    }

    /// The marked strophe that holds a verse, and the one that answers it.
    fn strophes(&mut self, index: usize) -> Option<[Range<usize>; 2]> {
        let position =
            self.queue.get(index).filter(|it| it.notes.contains(Notes::STROPHE))?.position;
        let [own, other] = self.queue.source.lines.strophes(position)?;
        let lines = own.start.min(other.start)..own.end.max(other.end);
        if lines.len() > LONGEST_PAIR + SPAN || other.is_empty() {
            return None;
        }
        // Where strophes are marked, each line is a verse.
        let shift = |line: usize| (index + line).checked_sub(position);
        self.lacks_context |= shift(lines.start).is_none() && self.queue.first_sure > 0;
        self.queue.reach(shift(lines.end)? - 1).then_some(())?;
        Some([shift(own.start)?..shift(own.end)?, shift(other.start)?..shift(other.end)?])
    }

    /// How many syllables these verses have.
    fn syllables(&mut self, verses: Range<usize>) -> usize {
        verses.filter_map(|index| self.rhythm(index)).map(|rhythm| rhythm.len() + 1).sum()
    }

    /// What a verse answers in the strophe that is marked as its counterpart. The verses of that
    /// strophe are taken out of those `found`.
    pub fn marked_answer(&mut self, index: usize, found: &mut Partners) -> Option<Answer> {
        let [own, other] = self.strophes(index)?;
        let inside = found.iter().copied().find(|it| other.contains(it));
        found.retain(|it| !other.contains(it));
        let (twin, length) = (other.start + index - own.start, self.syllables(index..index + 1));
        let is_twin =
            own.len() == other.len() && length.abs_diff(self.syllables(twin..twin + 1)) <= 2;
        let is_in_view = |partner: &usize| partner.abs_diff(index) <= LONGEST_PAIR;
        if let Some(partner) = is_twin.then_some(twin).or(inside).filter(is_in_view) {
            return Some(Answer { partner, passage: None });
        }
        let [before, all, all_other] =
            [own.start..index, own, other.clone()].map(|it| self.syllables(it));
        // Resolutions stretch a strophe a little. Any more is a surplus, which answers nothing.
        let start = match 10 * all.abs_diff(all_other) <= all {
            true => (before * all_other).checked_div(all)?,
            false => Some(before).filter(|before| before + length / 2 < all_other)?,
        };
        let partner =
            other.clone().rfind(|&it| self.syllables(other.start..it) <= start + length / 2);
        Some(Answer {
            partner: partner.filter(is_in_view)?,
            passage: Some([other, start..start + length]),
        })
    }
}

impl Ode {
    #[cfg_attr(speed, inline(always))]
    pub const fn new() -> Self {
        Self { verses: 0..0, seen: 0..0, likenesses: Table::filled((0, [0; _])), released: 0 }
    }

    /// Makes ready for another poem.
    #[cfg_attr(speed, inline(always))]
    pub fn forget(&mut self) {
        (self.verses, self.released) = (0..0, 0);
    }

    /// Takes out of the cache what no verse after the one at `index` will want.
    #[cfg_attr(speed, inline(always))]
    pub fn release_behind(&mut self, queue: &mut Queue, index: usize) {
        let wanted =
            if index + 1 < self.verses.end { index.saturating_sub(SPAN) } else { index + 1 };
        (self.released..wanted).for_each(|index| queue.release(index));
        self.released = self.released.max(wanted);
    }

    /// As much of the ode about a verse of song as bears on what it answers.
    pub fn about(&mut self, passage: &mut Passage, index: usize) -> Range<usize> {
        let view = index.saturating_sub(SPAN + WITNESSES)..index + SPAN + WITNESSES + 1;
        if !self.verses.contains(&index) {
            (self.verses, self.seen) = (index..index + 1, index..index + 1);
            self.likenesses.0.iter_mut().for_each(|(index, _)| *index = usize::MAX / 2);
        }
        let Self { verses, seen, released, .. } = self;
        let mut is_sung = |index| {
            passage.rhythm(index).is_some()
                && passage.queue.has(index, Notes::SONG | Notes::STROPHE)
        };
        while verses.start > view.start && seen.start > verses.start.saturating_sub(PAUSE) {
            seen.start -= 1;
            verses.start = if is_sung(seen.start) { seen.start } else { verses.start };
        }
        while verses.end < view.end && seen.end < verses.end + PAUSE {
            verses.end = if is_sung(seen.end) { seen.end + 1 } else { verses.end };
            seen.end += 1;
        }
        *released = seen.start.max(view.start).min(*released);
        verses.start.max(view.start)..verses.end.min(view.end)
    }

    /// The verses that a verse of song seems to answer.
    #[inline(never)]
    pub fn partners(&mut self, passage: &mut Passage, index: usize) -> Partners {
        let (ode, queue) = (self.about(passage, index), &mut passage.queue);
        let mut found = heapless::Vec::<(i16, u8, bool), { 2 * SPAN }>::new();
        passage.scanner.backend.run(
            #[cfg_attr(speed, inline(always))]
            |_| {
                let earlier = self.answered(queue, &ode, index);
                let later = (1..(ode.end - index).min(SPAN + 1) as u8).filter(
                    #[cfg_attr(speed, inline(always))]
                    |&distance| {
                        self.answered(queue, &ode, index + usize::from(distance)).has(distance)
                    },
                );
                let later = later.fold(0, |all, distance| all | bit(distance));
                let is_alone = earlier.count_ones() + later.count_ones() == 1;
                for (distances, is_later) in [(earlier, false), (later, true)] {
                    for distance in bits(distances) {
                        let last = index + if is_later { distance.into() } else { 0 };
                        let at = |step| {
                            likeness_within(
                                queue,
                                &ode,
                                last.wrapping_add_signed(step),
                                distance.into(),
                            )
                        };
                        let _ = found.push((
                            if is_alone { 0 } else { -support(at) },
                            distance,
                            is_later,
                        ));
                    }
                }
            },
        );
        let mut partners = Partners::new();
        while let Some(surest @ &mut (_, distance, is_later)) =
            found.iter_mut().min().filter(|it| it.0 <= 0)
        {
            let _ = partners.push(if is_later {
                index + usize::from(distance)
            } else {
                index - usize::from(distance)
            });
            surest.0 = i16::MAX;
        }
        partners
    }

    /// A bit for the distance of each earlier verse that the one at `index` seems to answer.
    #[cfg_attr(speed, inline(always))]
    fn answered(&mut self, queue: &mut Queue, ode: &Range<usize>, index: usize) -> u64 {
        let known = queue.get(index).map_or(1, |record| record.answered);
        if known != 0 {
            return known - 1;
        }
        for later in (0..=2 * WITNESSES).map(|step| (index + step).wrapping_sub(WITNESSES)) {
            if self.likenesses[later].0 != later {
                let of = |distance| likeness_within(queue, ode, later, distance) as i8;
                let is_wanted = |distance| (SHORTEST_STROPHE..=SPAN).contains(&distance);
                self.likenesses[later] =
                    (later, from_fn(|it| if is_wanted(it) { of(it) } else { UNLIKE as i8 }));
            }
        }
        let supports: [i16; 64] = from_fn(|distance| {
            support(|step| {
                self.likenesses[index.wrapping_add_signed(step)]
                    .1
                    .get(distance)
                    .map_or(0, |&it| it.into())
            })
        });
        let answered = supports
            .iter()
            .enumerate()
            .fold(0, |all, (distance, &it)| all | u64::from(it > 0) << distance);
        if let Some((record, _)) = queue.get_mut(index) {
            record.answered = answered + 1;
        }
        answered
    }
}

/// The likeness of a verse to the one at a distance before it.
#[cfg_attr(speed, inline(always))]
fn likeness_within(queue: &Queue, ode: &Range<usize>, later: usize, distance: usize) -> i16 {
    let rhythm =
        |index: usize| queue.get(index).filter(|_| ode.contains(&index)).map(|it| it.rhythm());
    rhythm(later)
        .zip(rhythm(later.wrapping_sub(distance)))
        .map_or(UNLIKE, |(own, other)| likeness(own, other))
}
