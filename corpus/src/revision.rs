//! Reading a verse a second time, for its language, the user's correction or the verses that answer it.
//!
//! The first reading may be a device's. All that this needs of it is whether the verse is song.

use std::ops::Range;

use arsis_core::analysis::is_song;
use arsis_core::language::is_modern_greek;
use arsis_core::lattice::Lattice;
use arsis_core::scan::PoemScratch;
use arsis_core::{Detail, Evidence, Scansion, Scratch, Style};

use crate::ode::{Heard, Ode, PAUSE, VIEW, marked_pair};
use crate::{Batch, Line, Poem, Reading, Scanned};

/// How a verse of song stands to the one that it answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Response {
    /// That verse's reference.
    pub partner: String,
    /// The indices of the syllables that responsion decided against the model.
    pub settled: Vec<usize>,
    /// Those of the syllables that differ by more than an anceps or a resolution.
    pub failures: Vec<usize>,
}

/// What is known of a verse from outside it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Remarks {
    /// Whether the corrections file gives its scansion.
    pub is_corrected: bool,
    /// Whether the corrections file accepts it as it is.
    pub is_accepted: bool,
    /// Its responsion.
    pub response: Option<Response>,
}

impl Remarks {
    /// None.
    pub const NONE: &'static Self =
        &Self { is_corrected: false, is_accepted: false, response: None };
}

/// Revises the verses of one batch, which it must be given in order.
pub struct Reviser<'a> {
    reading: Reading<'a>,
    batch: &'a Batch,
    tells_response: bool,
    /// The next verse's index among the batch's own.
    next: usize,
    /// The first readings of the batch's verses, as far as the caller has shared them.
    overheard: Vec<Option<Heard>>,
    /// Made when the first verse needs it.
    desk: Option<Box<Desk<'a>>>,
}

struct Desk<'a> {
    poems: std::vec::IntoIter<Poem<'a>>,
    poem: Poem<'a>,
    /// How many of the batch's verses are in earlier poems.
    passed: usize,
    /// How many have had their first reading taken over.
    taken: usize,
    heard: Vec<Option<Heard>>,
    ode: Option<Ode<'a>>,
    memory: (Vec<Lattice>, PoemScratch),
    scratch: Scratch,
}

impl<'a> Reviser<'a> {
    /// With `tells_response`, a verse is also revised only to say what it answers.
    pub fn new(reading: &Reading<'a>, batch: &'a Batch, tells_response: bool) -> Self {
        Self {
            reading: *reading,
            batch,
            tells_response,
            next: 0,
            overheard: Vec::new(),
            desk: None,
        }
    }

    /// Takes the first reading of each verse in turn, which saves making it again. Tells whether
    /// the verse is song that may respond.
    #[inline]
    pub(crate) fn overhear(&mut self, style: &Style, scansion: &Scansion) -> bool {
        self.reading.responds && {
            let heard = scansion.pattern().map(|it| Heard::new(scansion.kind(), style, it));
            self.overheard.push(heard);
            is_song(scansion.kind(), style)
        }
    }

    /// Whether the verse is revised by those about it.
    #[inline]
    pub(crate) fn responds(&self, line: &Line, is_song: bool) -> bool {
        self.reading.responds && (is_song || self.tells_response && marked_pair(line, 0).is_some())
    }

    /// Calls `visit` with the next verse's new scansion, if it has one, and tells whether it did.
    #[inline]
    pub fn revise(&mut self, line: &Line, is_song: bool, visit: impl FnOnce(Scanned)) -> bool {
        self.next += 1;
        if is_modern_greek(line.content()) && self.reading.correction(line).is_none() {
            self.pass_over(line, visit);
            return true;
        }
        let responds = self.responds(line, is_song);
        (responds || self.reading.corrections.is_some()) && self.reconsider(line, responds, visit)
    }

    /// Gives a line the scansion of one with no Greek.
    #[cold]
    fn pass_over(&self, line: &Line, visit: impl FnOnce(Scanned)) {
        let (style, mut scratch) = (&Style::alone(&Evidence::NONE), Scratch::new());
        let scansion = self.reading.scanner.scan("", &mut scratch);
        let source = &*self.batch.source;
        visit(Scanned { source, line: *line, style, scansion, remarks: Remarks::NONE });
    }

    #[cold]
    fn reconsider(&mut self, line: &Line, responds: bool, visit: impl FnOnce(Scanned)) -> bool {
        let (mut reading, correction) = (self.reading, self.reading.correction(line));
        if correction.is_none() && !responds {
            return false;
        }
        let desk = self.desk.get_or_insert_with(|| Box::new(Desk::new(self.batch)));
        let index = desk.turn_to(self.next - 1);
        desk.take_over(&self.overheard);
        let style = desk.hear(&reading, index).style;
        let mut remarks = Remarks {
            is_corrected: correction.is_some_and(|it| it.choice.is_some()),
            is_accepted: correction.is_some_and(|it| it.choice.is_none()),
            response: None,
        };
        if responds && !desk.ode.as_ref().is_some_and(|ode| ode.verses.contains(&index)) {
            desk.ode = Some(desk.ode_about(&reading, index));
        }
        let Desk { poem, ode, scratch, .. } = &mut **desk;
        let (mut settlement, mut stanza) = (&[][..], None);
        if let Some(ode) = ode.as_ref().filter(|_| responds) {
            let member = index - ode.verses.start;
            stanza = ode.stanza(member, (poem, scratch));
            if stanza.is_none() {
                settlement = ode.settlement(member, (poem, scratch));
                let response = self.tells_response.then(|| ode.response(member, (poem, scratch)));
                remarks.response = response.flatten();
            }
        }
        if remarks == *Remarks::NONE && stanza.is_none() && settlement.is_empty() {
            return false;
        }
        reading.scanner = reading.scanner.with_metre(stanza.unwrap_or(reading.scanner.choice()));
        let (source, remarks) = (&*self.batch.source, &remarks);
        reading.rescan((poem, index), &style, settlement, scratch, |line, scansion| {
            visit(Scanned { source, line, style: &style, scansion, remarks });
        });
        true
    }
}

impl<'a> Desk<'a> {
    fn new(batch: &'a Batch) -> Self {
        let (heard, ode, memory, scratch) = Default::default();
        let (poems, poem) =
            (batch.poems_within(VIEW).into_iter(), Poem { lines: Vec::new(), own: 0..0 });
        Self { poems, poem, passed: 0, taken: 0, heard, ode, memory, scratch }
    }

    /// Turns to the poem that has this verse of the batch, and gives the verse's index there.
    fn turn_to(&mut self, verse: usize) -> usize {
        while verse >= self.passed + self.poem.own.len() {
            self.passed += self.poem.own.len();
            self.poem = self.poems.next().expect("each verse of a batch is in one of its poems");
            (self.heard, self.ode) = (vec![None; self.poem.lines.len()], None);
        }
        self.poem.own.start + verse - self.passed
    }

    /// Notes those of the batch's first readings that are of this poem.
    fn take_over(&mut self, overheard: &[Option<Heard>]) {
        let fresh =
            self.taken.max(self.passed)..overheard.len().min(self.passed + self.poem.own.len());
        for verse in fresh {
            let heard = &mut self.heard[self.poem.own.start + verse - self.passed];
            *heard = heard.or(overheard[verse]);
            self.taken = verse + 1;
        }
    }

    /// The first reading of a verse. Verses are read some at a time, since each needs the others.
    fn hear(&mut self, reading: &Reading, index: usize) -> Heard {
        const AT_ONCE: usize = 24;
        if self.heard[index].is_none() {
            let is_unheard = |heard: &&Option<Heard>| heard.is_none();
            let before = self.heard[..index].iter().rev().take(AT_ONCE).take_while(is_unheard);
            let after = self.heard[index..].iter().take(AT_ONCE).take_while(is_unheard);
            let own = index - before.count()..index + after.count();
            let view = own.start.saturating_sub(Batch::CONTEXT)
                ..self.heard.len().min(own.end + Batch::CONTEXT);
            let own = own.start - view.start..own.end - view.start;
            let part = Poem { lines: self.poem.lines[view.clone()].to_vec(), own };
            let reading =
                Reading { scanner: reading.scanner.with_detail(Detail::Weights), ..*reading };
            let constraints = reading.constraints(&part);
            reading.scan_poem(
                &part,
                &constraints,
                &mut self.memory,
                |index, style, mut scansion| {
                    let (kind, weights) = (scansion.kind(), scansion.weights());
                    self.heard[view.start + index] =
                        Some(Heard::new(kind, style, weights.map(|(_, weight)| weight)));
                },
            );
        }
        self.heard[index].expect("it has been read")
    }

    /// The song about a verse: all that no pause parts from it, with the strophes that answer it.
    fn ode_about(&mut self, reading: &Reading<'a>, index: usize) -> Ode<'a> {
        let count = self.heard.len();
        let (mut verses, mut seen) = (index..index + 1, index..index);
        loop {
            let at = match () {
                _ if seen.end < count.min(verses.end + PAUSE) => seen.end,
                _ if seen.start > verses.start.saturating_sub(PAUSE) => seen.start - 1,
                _ => break,
            };
            seen = seen.start.min(at)..seen.end.max(at + 1);
            let pair = marked_pair(&self.poem.lines[at], at).into_iter().flatten();
            let song = self.hear(reading, at).is_song.then_some(at..at + 1);
            for Range { start, end } in
                pair.chain(song).filter(|it| it.start < it.end && it.end <= count)
            {
                verses = verses.start.min(start)..verses.end.max(end);
            }
        }
        let heard = verses.clone().map(|at| self.hear(reading, at)).collect();
        Ode::new(*reading, verses, heard)
    }
}
