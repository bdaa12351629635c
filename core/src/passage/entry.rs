//! The entry itself.

use core::ops::Range;

use super::cache::Cache;
use super::first_pass::{Passage, Revision};
use super::memory::{Memory, Record};
use super::ode::Ode;
use super::queue::Queue;
use super::scanned::{Remarks, Scanned, Song};
use super::stretches::Stretches;
use super::verse_text::{Source, VerseText};
use crate::lines::{FirstPass, Lines};
use crate::quantity::Weight;
use crate::rows::{Contents, Facts, VerseRow};
use crate::scanner::Scanner;
use crate::style::Style;
use crate::verse::Verse;

/// How many lines on each side of a verse can bear on its scansion.
pub const CONTEXT_LINES: usize = 1024;
/// How many lines before the first are read, at each attempt. Only song needs more than the first.
const MARGINS: [usize; 4] = [28, 112, 336, CONTEXT_LINES];

impl<'a> Scanner<'a> {
    /// Scans the verses that have text in the lines whose positions are in `own`, and calls `visit`
    /// with each in turn. The other lines are their context.
    ///
    /// The results are the same however a text is shared out, and whatever the `memory`.
    pub fn scan_passage(
        &self,
        lines: &dyn Lines<'a>,
        own: Range<usize>,
        contents: Contents,
        memory: Memory,
        visit: &mut dyn FnMut(&Scanned<'_, 'a>),
    ) {
        self.scan_lines::<{ cfg!(feature = "song") }>(lines, own, contents, memory, visit);
    }

    /// The same for one verse. It has none to answer, and so needs less stack.
    pub(crate) fn scan_verse(
        &self,
        verse: Verse<'a>,
        memory: Memory,
        visit: &mut dyn FnMut(&Scanned<'_, 'a>),
    ) {
        self.scan_lines::<false>(&[verse].as_slice(), 0..1, Contents::Syllables, memory, visit);
    }

    #[inline(never)]
    fn scan_lines<const SONG: bool>(
        &self,
        lines: &dyn Lines<'a>,
        own: Range<usize>,
        contents: Contents,
        memory: Memory,
        visit: &mut dyn FnMut(&Scanned<'_, 'a>),
    ) {
        let cache = Cache::new(
            Some(&self.model),
            self.backend,
            memory.workspace,
            memory.spare,
            memory.kept,
        );
        let queue = Queue::new(Source { lines, layout: self.layout }, cache, memory.records);
        let mut job = Job {
            passage: Passage { scanner: self, queue, sums: None, lacks_context: false },
            own,
            done: None,
            contents,
            stretches: Stretches::default(),
            visit,
        };
        // A single verse has no use for most of this, which then takes no stack.
        let mut ode = Ode::new();
        for margin in MARGINS {
            let earlier = core::iter::successors(Some(job.own.start), |&it| lines.before(it));
            job.passage.queue.start(earlier.take(margin + 1).last().unwrap_or(0));
            if job.run::<SONG>(&mut ode, margin < CONTEXT_LINES) {
                return;
            }
        }
    }
}

struct Job<'m, 'a> {
    passage: Passage<'m, 'a>,
    own: Range<usize>,
    /// The key of the last verse that has been visited.
    done: Option<(usize, bool)>,
    contents: Contents,
    stretches: Stretches,
    visit: &'m mut dyn FnMut(&Scanned<'_, 'a>),
}

impl<'a> Job<'_, 'a> {
    /// Scans the rest of the verses. With `may_stop`, it gives up at one that lacks its context.
    #[cfg_attr(speed, inline(always))]
    fn run<const SONG: bool>(&mut self, ode: &mut Ode, may_stop: bool) -> bool {
        let (mut text, mut revision) = (VerseText::new(), Revision::default());
        loop {
            let (index, queue) = (self.passage.queue.current, &mut self.passage.queue);
            if index == 0 {
                (self.passage.sums, self.passage.lacks_context) = (None, false);
                ode.forget();
            }
            if !queue.reach(index) || queue.fetch(index, &mut text).is_none() {
                if queue.next_poem() {
                    continue;
                }
                return true;
            }
            let (lines, key) = (text.lines(), queue.get(index).map(Record::key));
            if lines.start >= self.own.end {
                return true;
            }
            if lines.end > self.own.start && key > self.done {
                let mut remarks = Remarks::default();
                self.revise::<SONG>(ode, index, &text, &mut revision, &mut remarks);
                if self.visit(index, &text, &revision, &remarks, may_stop).is_none() && may_stop {
                    self.own.start = self.own.start.max(lines.start);
                    return false;
                }
                self.done = key;
            }
            ode.release_behind(&mut self.passage.queue, index);
            self.passage.queue.current += 1;
        }
    }

    /// Finds what the corrections and the verses that it answers say of a verse.
    #[cfg_attr(speed, inline(always))]
    fn revise<const SONG: bool>(
        &mut self,
        ode: &mut Ode,
        index: usize,
        text: &VerseText<'a>,
        revision: &mut Revision<'a>,
        remarks: &mut Remarks<'a>,
    ) {
        let scanner = self.passage.scanner;
        remarks.correction = scanner.corrections.and_then(|it| it.find(&text.verse()));
        (revision.correction, revision.stanza, revision.reading) = (remarks.correction, None, None);
        revision.settlement.clear();
        if cfg!(feature = "song") && self.passage.may_be_sung(index, text, revision) {
            let tells_response = self.contents == Contents::Everything;
            (remarks.song, remarks.response) = match SONG && scanner.has_responsion {
                true => ode.revise(&mut self.passage, index, text, revision, tells_response),
                false => (self.passage.sing(index, &[], revision), None),
            };
        }
    }

    /// Hands over the rows of a verse. With `may_stop` it fails instead, if context is lacking.
    #[cfg_attr(speed, inline(always))]
    fn visit(
        &mut self,
        index: usize,
        text: &VerseText<'a>,
        revision: &Revision,
        remarks: &Remarks<'a>,
        may_stop: bool,
    ) -> Option<()> {
        let Self { passage, contents, stretches, visit, .. } = self;
        let (scanner, verse) = (passage.scanner, text.verse());
        // The vowels tell which part each syllable is in.
        let contents = &if text.parts().len() > 1 { Contents::Syllables } else { *contents };
        passage.reach_style(index);
        let made = passage
            .made_by_device(index, text)
            .filter(|_| revision.changes_nothing() && remarks.song.is_none());
        if passage.lacks_context && may_stop {
            return None;
        }
        let (row, style, choice) = (&VerseRow::NOT_GREEK, &Style::NONE, scanner.choice);
        let empty = Scanned {
            text,
            style,
            remarks,
            is_first: true,
            is_last: true,
            row,
            choice,
            rows: &[],
            own: 0..0,
            #[cfg(feature = "pages")]
            window: None,
        };
        #[cfg(feature = "modern-greek")]
        if !passage.queue.get(index)?.evidence.is_polytonic()
            && remarks.correction.is_none()
            && scanner.detector.is_some_and(|it| it.finds_modern_greek(verse))
        {
            visit(&Scanned { style: &passage.style(index), remarks: &Remarks::default(), ..empty });
            return Some(());
        }
        if let Some((FirstPass { row, style, .. }, rows)) = made {
            visit(&Scanned { row, style, rows, own: 0..rows.len(), ..empty });
            return Some(());
        }
        let mut decider = passage.decide(index, text, revision)?;
        let (row, mut is_first) = (&mut decider.verse.row(scanner.detail, scanner.backend), true);
        stretches.start(&mut decider, &verse, *contents);
        loop {
            if let Some(song) = remarks.song.filter(|_| cfg!(feature = "song")) {
                song.amend(row, stretches, *contents);
            }
            let (Stretches { rows, own, is_last }, style) = (&*stretches, &decider.verse.style);
            visit(&Scanned {
                row,
                style,
                rows: rows.all(),
                own: own.clone(),
                is_first,
                is_last: *is_last,
                #[cfg(feature = "pages")]
                window: Some(&decider.verse.lattice.window),
                ..empty
            });
            if *is_last
                || !stretches.advance(
                    scanner,
                    revision.correction.as_ref(),
                    &mut decider,
                    &verse,
                    *contents,
                )
            {
                break;
            }
            is_first = false;
        }
        if !is_first {
            // The cache holds only first windows.
            passage.queue.release(index);
        }
        Some(())
    }
}

impl Song {
    /// Gives a verse's rows its status, and the weight that its last syllable has in running on.
    fn amend(&self, row: &mut VerseRow, stretches: &mut Stretches, contents: Contents) {
        row.status = self.status;
        let Some(weight) = self.last_weight.filter(|_| stretches.is_last) else { return };
        row.pattern = row.pattern.ending_with(weight);
        if let Some(last) = stretches.rows.last_mut().filter(|_| contents != Contents::Vowels) {
            last.facts.set(Facts::HEAVY, weight == Weight::Heavy);
        }
    }
}
