//! What stands between the verses: titles, the names of scenes and songs, and breaks.

use arsis_core::passage::{Opening, VerseText};
use arsis_text::{Batch, Line, View, escape};

use super::names::name_of;
use crate::write::people::Shown;

pub(super) struct Headings<'a> {
    batch: &'a Batch,
    view: &'a View<'a>,
    /// The position of the first line that has not been passed.
    next: usize,
    /// Whether a file of plain text is still to be named.
    opens_file: bool,
}

fn heading(level: char, words: [&str; 2], out: &mut String) {
    out.extend(['<', 'h', level, '>']);
    escape::xml(words.join(" ").trim(), out);
    out.extend(['<', '/', 'h', level, '>', '\n']);
}

impl<'a> Headings<'a> {
    pub fn new(batch: &'a Batch, view: &'a View<'a>) -> Self {
        let opens_file = batch.markup.is_plain() && view.own.start == 0;
        Self { batch, view, next: view.own.start, opens_file }
    }

    /// Writes what begins with a verse.
    #[inline]
    pub fn write_before(&mut self, verse: &VerseText, out: &mut String) {
        let lines = verse.lines();
        let opens_file = std::mem::take(&mut self.opens_file);
        if opens_file {
            heading('1', [name_of(&self.batch.source), ""], out);
        }
        let has_title = if self.batch.markup.is_plain() {
            let speaker = verse.parts().first().and_then(|part| part.speaker.as_ref());
            self.titles(speaker.map_or(lines.start, |name| name.line), out) | opens_file
        } else {
            self.view.get(lines.start).is_some_and(|line| self.divisions(line, out))
        };
        match verse.opens() {
            _ if has_title || lines.start < self.next => {}
            Opening::Poem => out.push_str("<hr class=\"poem\">"),
            Opening::Stanza => out.push_str("<hr>"),
            Opening::Nothing => {}
        }
        self.next = self.next.max(lines.end);
    }

    /// Writes what follows the last verse of the batch.
    pub fn finish(&self, out: &mut String) {
        if self.opens_file {
            heading('1', [name_of(&self.batch.source), ""], out);
        }
        if self.batch.markup.is_plain() {
            self.titles(self.view.own.end, out);
        }
    }

    /// Writes the lines of plain text before `end` that are in no verse. Tells if there are any.
    fn titles(&self, end: usize, out: &mut String) -> bool {
        let start = out.len();
        for line in (self.next..end).filter_map(|position| self.view.get(position)) {
            if line.text.contains(char::is_alphabetic) {
                heading('2', [&Shown::new(line).up_to(line.text.len()), ""], out);
            }
        }
        out.len() > start
    }

    /// Names the work and the sections that begin with a verse of a document. Tells if any do.
    fn divisions(&self, line: Line, out: &mut String) -> bool {
        let start = out.len();
        if line.before().is_none_or(|before| before.work() != line.work()) {
            heading('1', [line.work().unwrap_or(name_of(&self.batch.source)), ""], out);
        }
        let begins = |verses: &std::ops::Range<usize>| Some(verses.start) == line.index();
        if line.sections().next().is_some_and(|(_, innermost)| begins(&innermost.verses)) {
            // A section of one paragraph is told by its number.
            let named = line.sections().map(|(_, section)| section).filter(|section| {
                !section.label.is_empty() && (section.verses.len() > 1 || section.role().is_some())
            });
            let named: Vec<_> = named.collect();
            for (depth, section) in named.iter().rev().enumerate() {
                if begins(&section.verses) {
                    let level = ['2', '3', '4'][depth.min(2)];
                    heading(level, [&section.label, &section.number], out);
                }
            }
        }
        out.len() > start
    }
}
