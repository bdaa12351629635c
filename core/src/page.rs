//! A text of many lines, cut into runs.

use core::ops::Range;
use core::sync::atomic::AtomicU64;
use core::sync::atomic::Ordering::Relaxed;

use crate::line_end::{CR, LF};
use crate::runs::{RunList, Runs};
use crate::text::Text;

/// A text of any number of lines, below 4 GiB, whole or as markup has cut it into runs.
///
/// The runs are read as if joined with nothing between them, so a word may lie in several. Lines
/// end where that text has a line end: give a run `"\n"` for each break that only the markup shows.
/// The page's offsets count through all its runs.
///
/// ```
/// use arsis_core::{Page, Text};
///
/// let runs = ["<", "ἡ χώ", "ρα", "\n"].map(Text::from);
/// let page = Page::from_runs(&runs);
/// assert_eq!(page.offset(2, 2), Some(11));
/// assert_eq!(page.locate(11), Some((2, 2)));
/// ```
#[derive(Debug)]
pub struct Page<'a> {
    runs: RunList<'a>,
    /// The index and the offset of the run that was last found at the start of a span, and of that
    /// at an end. They only save searching, and are atomic so that verses can go between threads.
    last_found: [AtomicU64; 2],
}

/// A run, and its place in its page.
#[derive(Clone, Copy)]
pub(crate) struct Run<'a> {
    pub index: usize,
    pub start: usize,
    pub text: Text<'a>,
}

impl<'a> Page<'a> {
    /// A page in one piece.
    pub fn new(text: impl Into<Text<'a>>) -> Self {
        Self::of(RunList::One(text.into()))
    }

    /// A page in several runs.
    pub const fn from_runs(runs: &'a [Text<'a>]) -> Self {
        Self::of(RunList::Several(runs))
    }

    /// The same, for runs that are not in a slice.
    pub const fn from_host(runs: &'a dyn Runs) -> Self {
        Self::of(RunList::Host(runs))
    }

    const fn of(runs: RunList<'a>) -> Self {
        Self { runs, last_found: [const { AtomicU64::new(0) }; 2] }
    }

    /// The run at `index`.
    pub fn run(&self, index: usize) -> Option<Text<'a>> {
        self.runs.run(index)
    }

    /// The page's offset for one in a run, if the run has it or ends there.
    pub fn offset(&self, run: usize, offset: usize) -> Option<usize> {
        self.run(run).filter(|it| offset <= it.len())?;
        (0..run).try_fold(offset, |sum, index| sum.checked_add(self.run(index)?.len()))
    }

    /// The run that holds an offset of the page, and the offset in that. The page's end is in the
    /// last run that is not empty.
    pub fn locate(&self, offset: usize) -> Option<(usize, usize)> {
        let run = self.run_at(offset).map(|run| (run.index, offset - run.start));
        run.or_else(|| self.locate_end(offset))
    }

    /// The same for the end of a span, which between two runs is in the first.
    pub fn locate_end(&self, offset: usize) -> Option<(usize, usize)> {
        match offset {
            0 => self.run(0).map(|_| (0, 0)),
            _ => self.run_before(offset).map(|run| (run.index, offset - run.start)),
        }
    }

    /// The run that holds the unit at `offset`.
    pub(crate) fn run_at(&self, offset: usize) -> Option<Run<'a>> {
        self.seek(&self.last_found[0], offset)
    }

    /// The run that holds the unit before `offset`.
    pub(crate) fn run_before(&self, offset: usize) -> Option<Run<'a>> {
        self.seek(&self.last_found[1], offset.checked_sub(1)?)
    }

    #[inline(never)]
    fn seek(&self, last_found: &AtomicU64, offset: usize) -> Option<Run<'a>> {
        let known = last_found.load(Relaxed);
        let (mut index, mut start) = ((known >> 32) as u32, known as u32);
        while offset < start as usize {
            index = index.checked_sub(1)?;
            start = start.checked_sub(self.run(index as usize)?.len() as u32)?;
        }
        loop {
            let text = self.run(index as usize)?;
            let end = start.checked_add(text.len().try_into().ok()?)?;
            if offset < end as usize {
                last_found.store(u64::from(index) << 32 | u64::from(start), Relaxed);
                return Some(Run { index: index as usize, start: start as usize, text });
            }
            (index, start) = (index.checked_add(1)?, end);
        }
    }

    pub(crate) fn unit(&self, offset: usize) -> Option<u16> {
        self.run_at(offset).and_then(|run| run.text.unit(offset - run.start))
    }

    /// Of the runs that a span has some of, the one at `index`, cut to the span.
    #[inline(never)]
    pub(crate) fn run_within(&self, span: Range<usize>, index: usize) -> Option<Text<'a>> {
        let (first, last) = (self.run_at(span.start)?, self.run_before(span.end)?);
        let own = first.index.checked_add(index).filter(|&it| it <= last.index)?;
        let text = self.run(own)?;
        let start = if own == first.index { span.start - first.start } else { 0 };
        let end = if own == last.index { span.end - last.start } else { text.len() };
        Some(text.slice(start..end))
    }

    /// Where the line at `start` ends, and where the next begins.
    pub(crate) fn line_end(&self, start: usize) -> Option<(usize, usize)> {
        let (mut run, mut offset) = (self.run_at(start)?, start);
        loop {
            let run_end = run.start + run.text.len();
            if let Some((line, next)) = run.text.line_at(offset - run.start)
                && offset + line.len() < run_end
            {
                let next = run.start + next;
                let parts_crlf = next == run_end && self.has_crlf_before(next + 1);
                return Some((offset + line.len(), next + usize::from(parts_crlf)));
            }
            let Some(later) = self.run_at(run_end) else { return Some((run_end, run_end)) };
            (run, offset) = (later, run_end);
        }
    }

    /// The offset of the line that holds `offset`, or ends there.
    pub(crate) fn line_start(&self, mut offset: usize) -> usize {
        while let Some(run) = self.run_before(offset) {
            match run.text.line_start(offset - run.start) {
                0 => offset = run.start,
                start => return run.start + start,
            }
        }
        offset
    }

    /// The offset of the line before the one at `start`.
    pub(crate) fn line_before(&self, start: usize) -> Option<usize> {
        let start = start - usize::from(self.has_crlf_before(start));
        let run = self.run_before(start)?;
        Some(match run.text.line_before(start - run.start)? {
            0 => self.line_start(run.start),
            found => run.start + found,
        })
    }

    fn has_crlf_before(&self, offset: usize) -> bool {
        offset >= 2 && [self.unit(offset - 2), self.unit(offset - 1)] == [Some(CR), Some(LF)]
    }
}

impl<'a, T: Into<Text<'a>>> From<T> for Page<'a> {
    fn from(text: T) -> Self {
        Self::new(text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_has_the_lines_of_its_joined_runs() {
        let pieces = ["α", "μῆνιν ἄειδε θεὰ ", "\n", "\r", "\u{2028}", "\u{85}", " ", ""];
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let mut run = || -> String {
                (0..random.usize(..4)).filter_map(|_| random.choice(pieces)).collect()
            };
            let runs = [run(), run(), run(), run(), run()];
            let (joined, runs) = (runs.concat(), runs.each_ref().map(|it| Text::Utf8(it)));
            let (page, mut start) = (Page::from_runs(&runs), 0);
            while let Some((line, next)) = Text::Utf8(&joined).line_at(start) {
                let end = start + line.len();
                assert_eq!(page.line_end(start), Some((end, next)), "{runs:?}");
                assert_eq!(page.line_before(next), Some(start), "{runs:?}");
                assert!((start..=end).all(|it| page.line_start(it) == start), "{runs:?}");
                start = next;
            }
            assert_eq!(page.line_end(start), None);
        }
    }
}
