//! The verses of one poem that are in view. Each has an index, which counts from the first seen.

use core::ops::Range;

use super::cache::Cache;
use super::memory::{Notes, Record, VIEW, WITNESSES};
use super::verse_text::{Source, VerseText};
use crate::lines::{Hints, Layout, Opening};
use crate::style::LineFit;
use crate::table::IS_SMALL_MACHINE;

pub struct Queue<'m, 'a> {
    pub source: Source<'m, 'a>,
    pub cache: Cache<'m>,
    records: &'m mut [Record],
    /// The indices of the records that are held.
    pub held: Range<usize>,
    /// The verse that is being scanned. What is out of its view may be dropped.
    pub current: usize,
    /// Where the next line is looked for, and whether that begins another poem or nothing.
    next: Option<usize>,
    has_ended: bool,
    /// The records before this index are verses. Those after are lines that may yet be joined.
    pub divided: usize,
    /// The fits of the last lines that have been divided into verses, the latest first.
    pub witnesses: [Option<LineFit>; WITNESSES],
    /// Whether the last of those belongs to a run of failing lines that is too long to mend.
    pub is_in_long_run: bool,
    /// The first verse that is sure to be what it would be with the whole poem in view.
    pub first_sure: usize,
    /// The last line that was read. It is kept only because making another takes time.
    text: VerseText<'a>,
}

impl<'m, 'a> Queue<'m, 'a> {
    #[cfg_attr(speed, inline(always))]
    pub fn new(source: Source<'m, 'a>, cache: Cache<'m>, records: &'m mut [Record]) -> Self {
        Self {
            source,
            cache,
            records,
            held: 0..0,
            current: 0,
            next: None,
            has_ended: true,
            divided: 0,
            witnesses: [None; _],
            is_in_long_run: false,
            first_sure: 0,
            text: VerseText::new(),
        }
    }

    /// Begins anew, with the first line from `position` on.
    pub fn start(&mut self, position: usize) {
        self.cache.clear();
        (self.held, self.current, self.divided, self.first_sure) = (0..0, 0, 0, usize::MAX);
        (self.next, self.has_ended) = (Some(position), false);
        (self.witnesses, self.is_in_long_run) = ([None; _], false);
    }

    /// Goes on to the next poem, once this one has ended. Returns whether there is any.
    pub fn next_poem(&mut self) -> bool {
        self.next.filter(|_| self.has_ended).map(|position| self.start(position)).is_some()
    }

    #[cfg_attr(speed, inline(always))]
    pub fn records(&self) -> &[Record] {
        self.records.get(..self.held.len()).unwrap_or_default()
    }

    #[cfg_attr(speed, inline(always))]
    pub fn get(&self, index: usize) -> Option<&Record> {
        self.records().get(index.wrapping_sub(self.held.start))
    }

    /// A record, and the cache that may hold its verse.
    #[cfg_attr(speed, inline(always))]
    pub fn get_mut(&mut self, index: usize) -> Option<(&mut Record, &mut Cache<'m>)> {
        let record = self
            .records
            .get_mut(..self.held.len())?
            .get_mut(index.wrapping_sub(self.held.start))?;
        Some((record, &mut self.cache))
    }

    #[cfg_attr(speed, inline(always))]
    pub fn has(&self, index: usize, notes: Notes) -> bool {
        self.get(index).is_some_and(|record| record.notes.intersects(notes))
    }

    #[cfg_attr(speed, inline(always))]
    pub fn release(&mut self, index: usize) {
        if let Some((record, cache)) = self.get_mut(index) {
            cache.release(record);
        }
    }

    /// Reads lines until there is a record at `index`. Returns whether the poem has so many.
    #[cfg_attr(speed, inline(always))]
    pub fn read_through(&mut self, index: usize) -> bool {
        while self.held.end <= index && !self.has_ended {
            self.has_ended = self.read_line().is_none();
        }
        index < self.held.end
    }

    #[inline(never)]
    fn read_line(&mut self) -> Option<()> {
        if self.held.len() == self.records.len() && self.next.is_some() {
            self.move_records(
                self.current.saturating_sub(VIEW).max(self.held.start),
                self.held.start,
            );
        }
        let (position, index, text) = (self.next.take()?, self.held.end, &mut self.text);
        let next = text.find(self.source, position, &mut self.cache)?;
        match (text.opens(), index) {
            (Opening::Poem, 0) => self.first_sure = 0,
            (Opening::Poem, _) => return self.next.replace(position).and(None),
            _ => {}
        }
        self.next = Some(next);
        let (hints, is_turn, mut notes) = (text.line.hints, text.is_turn(), Notes::empty());
        let follows = text.opens() == Opening::Nothing || is_turn;
        notes.set(Notes::CAN_CONTINUE, follows && !hints.contains(Hints::APART));
        notes.set(Notes::TURN, is_turn);
        notes.set(Notes::PROSE, hints.contains(Hints::PROSE));
        notes.set(Notes::STROPHE, hints.contains(Hints::STROPHE));
        notes.set(Notes::LABELLED, text.is_labelled);
        notes.set(Notes::HYPHEN, text.verse().hyphenated_run().is_some());
        let before = self
            .records
            .get(self.held.len().wrapping_sub(1))
            .filter(|it| it.notes.contains(Notes::HYPHEN));
        notes.set(Notes::AFTER_HYPHEN, before.is_some());
        if notes.intersects(Notes::HYPHEN | Notes::AFTER_HYPHEN) {
            let after = notes.contains(Notes::HYPHEN).then_some(next);
            text.link(self.source, before.map(|it| it.position), after, &mut self.cache);
        }
        let record = self.records.get_mut(self.held.len())?;
        *record = Record::new(position, notes);
        match text.line.first_pass.filter(|_| !IS_SMALL_MACHINE && text.whole_line().is_some()) {
            Some((first, _)) => record.evidence = first.evidence,
            None if notes.contains(Notes::PROSE) && self.cache.model.is_none() => {}
            None => self.cache.read(record, &text.verse()),
        }
        self.held.end += 1;
        Some(())
    }

    /// Moves the records from `from` on to the place of the one at `to`, over those between.
    #[inline(never)]
    fn move_records(&mut self, from: usize, to: usize) {
        (to..from).for_each(|index| self.release(index));
        for index in from..self.held.end {
            let record = self.get(index).copied();
            if let (Some(record), Some((place, _))) = (record, self.get_mut(index - (from - to))) {
                *place = record;
            }
        }
        if to < self.divided { self.held.start += from - to } else { self.held.end -= from - to }
    }

    /// Makes one verse of some lines, or two if they are cut at a space.
    #[inline(never)]
    pub fn join(&mut self, lines: Range<usize>, cut: u8) {
        let Some(&first) = self.get(lines.start) else { return };
        let verses = lines.start..lines.start + 1 + usize::from(cut > 0);
        self.move_records(lines.end, verses.end);
        for index in verses {
            self.release(index);
            let mut notes = first.notes | Notes::from_bits_retain(lines.len() as u16 - 1);
            notes.set(Notes::SECOND, index > lines.start);
            if let Some((record, _)) = self.get_mut(index) {
                *record = Record::new(first.position, notes);
                record.cut = cut;
            }
            let mut text = VerseText::new();
            self.fetch_joined(index, &mut text);
            if let Some((record, cache)) = self.get_mut(index) {
                cache.read(record, &text.verse());
            }
        }
    }

    /// Finds again the text of the verse at `index`.
    #[cfg_attr(speed, inline(always))]
    pub fn fetch(&mut self, index: usize, text: &mut VerseText<'a>) -> Option<()> {
        let Record { position, notes, .. } = *self.get(index)?;
        if cfg!(feature = "pasted") && notes.intersects(Notes::MORE_LINES) {
            return self.fetch_joined(index, text);
        }
        let layout =
            if notes.contains(Notes::LABELLED) { self.source.layout } else { Layout::Lines };
        let next = text.find(Source { layout, ..self.source }, position, &mut self.cache)?;
        if notes.intersects(Notes::HYPHEN | Notes::AFTER_HYPHEN) {
            let before =
                self.get(index.wrapping_sub(1)).filter(|_| notes.contains(Notes::AFTER_HYPHEN));
            let (before, after) =
                (before.map(|it| it.position), notes.contains(Notes::HYPHEN).then_some(next));
            text.link(self.source, before, after, &mut self.cache);
        }
        Some(())
    }

    /// The same for a verse that is made of several lines.
    #[inline(never)]
    fn fetch_joined(&mut self, index: usize, text: &mut VerseText<'a>) -> Option<()> {
        let Record { notes, cut, .. } = *self.get(index)?;
        self.fetch_lines(index..index + 1 + usize::from((notes & Notes::MORE_LINES).bits()), text)?;
        if cut > 0 {
            let [first, second] = VerseText::halves(&text.verse()).nth(usize::from(cut) - 1)?;
            text.keep(if notes.contains(Notes::SECOND) { second } else { first });
        }
        Some(())
    }

    /// Finds the text of so many lines, from the first of the record at `lines.start`.
    #[inline(never)]
    pub fn fetch_lines(&mut self, lines: Range<usize>, text: &mut VerseText<'a>) -> Option<()> {
        let mut position = self.get(lines.start)?.position;
        text.clear();
        for _ in lines {
            position = text.add(self.source, position, &mut self.cache)?;
        }
        text.is_redivided = true;
        Some(())
    }
}
