//! Lines that do not scan as the source divides them, but do if they are divided anew.

use core::ops::Range;

use super::cache::Cache;
use super::memory::{LONGEST_RUN, Memory, Notes, WITNESSES};
use super::queue::Queue;
use super::verse_text::{Source, VerseText};
use crate::lattice::Lattice;
use crate::lines::{Layout, Lines};
use crate::mask::bits;
use crate::metre::{MetreId, MetreSet};
use crate::simd::Backend;
use crate::style::LineFit;
use crate::verse::Verse;

/// The most lines that make one verse, and that make two.
const MOST_PARTS: usize = 6;
const MOST_CUT: usize = 3;
/// No verse that goes line after line has fewer vowels, or more.
const FEWEST_VOWELS: u8 = 12;
const MOST_VOWELS: u8 = 28;

/// Whether a text is a whole verse of a metre that goes line after line.
pub fn fits_a_metre<'a>(text: impl Into<Verse<'a>>) -> bool {
    LineFit::of_text(&text.into(), &mut Lattice::new()).is_sound()
}

/// Those of the metres that go line after line which it fits.
pub fn fitting_metres<'a>(text: impl Into<Verse<'a>>) -> MetreSet {
    match LineFit::of_text(&text.into(), &mut Lattice::new()) {
        LineFit::Sound(metres) => metres,
        _ => MetreSet(0),
    }
}

/// Finds the verses among some lines, and scans none. It needs no model.
pub fn divide<'a>(
    lines: &dyn Lines<'a>,
    layout: Layout,
    memory: Memory,
    visit: &mut dyn FnMut(&VerseText<'a>),
) {
    let cache = Cache::new(None, Backend::detect(), memory.workspace, memory.spare, &mut []);
    let (mut queue, mut text) =
        (Queue::new(Source { lines, layout }, cache, memory.records), VerseText::new());
    queue.start(0);
    loop {
        if queue.reach(queue.current) {
            queue.fetch(queue.current, &mut text).inspect(|()| visit(&text));
            queue.current += 1;
        } else if !queue.next_poem() {
            return;
        }
    }
}

/// Verses that take the place of some lines. See [`Queue::join`].
type Change = (Range<usize>, u8);

impl Queue<'_, '_> {
    /// Finds the verses as far as the one at `index`. Returns whether the poem has so many.
    #[cfg_attr(speed, inline(always))]
    pub fn reach(&mut self, index: usize) -> bool {
        while self.divided <= index && self.read_through(self.divided) {
            if self.first_sure == usize::MAX && self.divided > WITNESSES {
                self.first_sure = self.divided;
            }
            let fit = self.fit(self.divided);
            if cfg!(feature = "pasted")
                && fit == Some(LineFit::Fails)
                && !(self.is_in_long_run && self.has(self.divided, Notes::CAN_CONTINUE))
            {
                self.divide_run();
            } else {
                self.is_in_long_run &= fit == Some(LineFit::Fails);
                self.pass(fit);
                self.divided += 1;
            }
        }
        index < self.divided
    }

    #[cfg_attr(speed, inline(always))]
    fn fit(&self, index: usize) -> Option<LineFit> {
        let record = self.get(index)?;
        let is_aside = record.notes.intersects(Notes::PROSE | Notes::HYPHEN | Notes::AFTER_HYPHEN);
        Some(if is_aside || !self.source.allows(Layout::Unlabelled) {
            LineFit::Silent
        } else {
            LineFit::of(&record.evidence)
        })
    }

    #[cfg_attr(speed, inline(always))]
    fn pass(&mut self, fit: Option<LineFit>) {
        let [last, second, _] = self.witnesses;
        self.witnesses = [fit, last, second];
    }

    /// Divides the run of failing lines that begins with the next.
    #[inline(never)]
    fn divide_run(&mut self) {
        let mut run = self.divided..self.divided + 1;
        while run.len() <= LONGEST_RUN
            && self.read_through(run.end)
            && self.has(run.end, Notes::CAN_CONTINUE)
            && self.fit(run.end) == Some(LineFit::Fails)
        {
            run.end += 1;
        }
        self.is_in_long_run = run.len() > LONGEST_RUN;
        let metres =
            if run.len() > 1 && !self.is_in_long_run { self.expected(&run) } else { MetreSet(0) };
        run.clone().take(WITNESSES).for_each(|_| self.pass(Some(LineFit::Fails)));
        let count = self.held.end;
        if metres != MetreSet(0) {
            self.repair(run.clone(), metres);
        }
        self.divided = run.end - (count - self.held.end);
    }

    fn has_turn(&self, lines: &Range<usize>) -> bool {
        (lines.start + 1..lines.end).any(|index| self.has(index, Notes::TURN))
    }

    /// The metres of the verses about a run. If the run is a whole poem, any will do.
    fn expected(&mut self, run: &Range<usize>) -> MetreSet {
        self.read_through(run.end + WITNESSES - 1);
        let after = (run.end..run.end + WITNESSES).map(|index| self.fit(index));
        let near = self.witnesses.into_iter().chain(after).flatten();
        let sound =
            near.clone().map(|fit| if let LineFit::Sound(metres) = fit { metres.0 } else { 0 });
        let count = near.clone().count();
        let fitting = |metre: u8| sound.clone().filter(|it| it >> metre & 1 != 0).count();
        let any = sound.clone().fold(0, |any, metres| any | metres);
        let is_common = |&metre: &u8| 3 * fitting(metre) >= count;
        let common = bits(any.into()).filter(is_common).fold(0, |set, metre| set | 1 << metre);
        if self.has_turn(run) {
            return MetreSet(if count == 0 { !0 } else { common });
        }
        // Between single verses of speech, lines that fail are song. And much song would pass for
        // comic trimeters, which tragedy does not have.
        let failing = near.filter(|&fit| fit == LineFit::Fails).count();
        let is_speech = sound.clone().filter(|&it| it != 0).count() >= 2 * failing;
        let [tragic, comic] = [MetreId::Trimeter as u8, MetreId::ComicTrimeter as u8];
        let barred = u16::from(fitting(tragic) == fitting(comic)) << comic;
        MetreSet(if is_speech { common & !barred } else { 0 })
    }

    /// Song falls into a verse now and then by chance. So either the whole run must come right, or
    /// a verse must have two speakers and stand next to a sound one.
    #[inline(never)]
    fn repair(&mut self, run: Range<usize>, metres: MetreSet) {
        let (mut rest, mut found) = (run.clone(), [None::<(u8, u8)>; LONGEST_RUN]);
        for is_forward in [true, false].into_iter().take(1 + usize::from(self.has_turn(&run))) {
            while let Some((lines, cut)) = self.next_verses(&rest, metres, is_forward) {
                rest = if is_forward { lines.end..rest.end } else { rest.start..lines.start };
                if let Some(change) = found.get_mut(lines.start - run.start) {
                    *change = Some((lines.len() as u8, cut));
                }
            }
        }
        for (offset, change) in found.into_iter().enumerate().rev() {
            let Some((count, cut)) = change else { continue };
            let lines = run.start + offset..run.start + offset + usize::from(count);
            if rest.is_empty() || self.has_turn(&lines) {
                self.join(lines, cut);
            }
        }
    }

    /// The lines at one end of a run that make one verse, or else two.
    #[inline(never)]
    fn next_verses(
        &mut self,
        run: &Range<usize>,
        metres: MetreSet,
        is_forward: bool,
    ) -> Option<Change> {
        let (mut text, mut two) = (VerseText::new(), None);
        for count in 2..=run.len().min(MOST_PARTS) {
            let start = if is_forward { run.start } else { run.end - count };
            self.fetch_lines(start..start + count, &mut text)?;
            let (fit, vowels) = self.try_text(&text.verse());
            if is_in(fit, metres) {
                return Some((start..start + count, 0));
            }
            if two.is_none() && count <= MOST_CUT && vowels >= 2 * FEWEST_VOWELS {
                two = self.find_cut(&text, metres).map(|cut| (start..start + count, cut));
            }
            if vowels > MOST_VOWELS && count >= MOST_CUT {
                break;
            }
        }
        two
    }

    /// How a text fits, and how many vowels it has at least.
    fn try_text(&mut self, text: &Verse) -> (LineFit, u8) {
        let lattice = self.cache.spare_lattice();
        (LineFit::of_text(text, lattice), if lattice.is_whole() { lattice.end } else { u8::MAX })
    }

    /// The number of the space at which the text that has just been tried falls into two verses.
    #[inline(never)]
    fn find_cut(&mut self, text: &VerseText, metres: MetreSet) -> Option<u8> {
        let (verse, shortest) =
            (text.verse(), self.cache.spare_lattice().end_of_vowel(FEWEST_VOWELS - 1).unwrap_or(0));
        for (cut, [first, second]) in
            (1..u8::MAX).zip(VerseText::halves(&verse)).filter(|(_, [it, _])| it.end >= shortest)
        {
            let mut try_half = |span| {
                let mut half = text.clone();
                half.keep(span);
                self.try_text(&half.verse())
            };
            match try_half(first) {
                (_, vowels) if vowels > MOST_VOWELS => break,
                (fit, _) if is_in(fit, metres) && is_in(try_half(second).0, metres) => {
                    return Some(cut);
                }
                _ => {}
            }
        }
        None
    }
}

fn is_in(fit: LineFit, expected: MetreSet) -> bool {
    matches!(fit, LineFit::Sound(metres) if metres.0 & expected.0 != 0)
}
