//! Has the core find the verses among a document's entries, and rewrites those.

use arsis_core::passage::{self, Hints, Layout, Lines, Opening, Part, Place};
use arsis_core::{Scratch, Text};

use crate::document::tags::Tags;
use crate::document::{Document, Entry, Label};

/// A verse that is not simply the entry with its index.
struct Found {
    parts: Vec<Part>,
    number: Option<Place>,
    is_redivided: bool,
    is_second: bool,
}

struct Entries<'a> {
    document: &'a Document,
    hints: Hints,
}

/// The hint that spares a line with no Greek a search for its metre.
pub(crate) fn hint_of_script(text: Text) -> Hints {
    match text {
        Text::Utf8(text) if memchr::memchr3(0xCE, 0xCF, 0xE1, text.as_bytes()).is_none() => {
            Hints::PROSE
        }
        _ => Hints::empty(),
    }
}

impl<'a> Lines<'a> for Entries<'a> {
    fn line(&self, index: usize) -> Option<(passage::Line<'a>, usize)> {
        let (document, entry) = (self.document, self.document.entries.get(index)?);
        let text = document.line(entry).content();
        let mut hints = self.hints | hint_of_script(text);
        hints.set(Hints::PROSE, hints.contains(Hints::PROSE) || entry.tags.contains(Tags::PROSE));
        if let Some(before) = document.entries.get(index.wrapping_sub(1)) {
            let last = || document.speaker_at(before, before.text.end - 1);
            hints.set(
                Hints::TURN,
                !entry.speaker.is_empty()
                    && document.label(&last()) != document.label(&entry.speaker),
            );
            let opens_section = entry.opens == Opening::Stanza && entry.section != before.section;
            hints.set(
                Hints::APART,
                entry.follows_gap || entry.is_beta != before.is_beta || opens_section,
            );
        }
        Some((passage::Line { opens: entry.opens, hints, ..passage::Line::new(text) }, index + 1))
    }
}

/// Joins or cuts the lines that scan only so. With [`Layout::Pasted`] it also takes out names and
/// numbers, and titles unless `hints` says that there are none. Returns the entries that
/// have no verse.
pub(super) fn divide_anew(document: &mut Document, layout: Layout, hints: Hints) -> Vec<Entry> {
    let (mut verses, mut titles, mut next) = (Vec::with_capacity(document.len()), Vec::new(), 0);
    passage::divide(&Entries { document, hints }, layout, Scratch::new().memory(), &mut |verse| {
        let (number, is_redivided) = (verse.number().cloned(), verse.is_redivided());
        let is_plain = verse.whole_line().is_some() && number.is_none();
        let found = (!is_plain).then(|| {
            Box::new(Found {
                parts: verse.parts().into(),
                number,
                is_redivided,
                is_second: verse.is_second(),
            })
        });
        verses.push((verse.lines().start, verse.opens(), found));
        titles.extend(std::mem::replace(&mut next, verse.lines().end)..verse.lines().start);
    });
    let (lines, mut named) = (std::mem::take(&mut document.entries), None);
    for (index, opens, found) in verses {
        // A name in the text holds until the next.
        let mut inherit = |line: &Entry, name: Option<Label>| {
            let is_ended = opens == Opening::Poem || !line.speaker.is_empty();
            named = name.or(named.take().filter(|_| !is_ended));
            Entry { speaker: named.clone().unwrap_or(line.speaker.clone()), ..line.clone() }
        };
        let entry = match found {
            None => inherit(&lines[index], None),
            Some(found) => found.entry(&lines, document, inherit),
        };
        document
            .entries
            .push(Entry { opens: if index == 0 { entry.opens } else { opens }, ..entry });
    }
    titles.into_iter().chain(next..lines.len()).map(|index| lines[index].clone()).collect()
}

impl Found {
    fn entry(
        &self,
        lines: &[Entry],
        document: &mut Document,
        mut inherit: impl FnMut(&Entry, Option<Label>) -> Entry,
    ) -> Entry {
        let span = |Place { line, span }: &Place| {
            lines[*line].text.start + span.start..lines[*line].text.start + span.end
        };
        let part = |Part { place, speaker }: &Part| {
            let name = speaker.as_ref().map(|name| document.copy_label(span(name)));
            (inherit(&lines[place.line], name), span(place))
        };
        let parts: Vec<_> = self.parts.iter().map(part).collect();
        let mut entry = document
            .splice(&Vec::from_iter(parts.iter().map(|(it, span)| (it, span.clone()))), " ");
        entry.tags.set(Tags::REDIVIDED, self.is_redivided);
        // The second of two verses is cited by the line that holds most of it.
        if let (true, [(_, first), .., (last, _)] | [(last, first)]) = (self.is_second, &parts[..])
        {
            entry.origin = document
                .map
                .stretches(first.clone())
                .next()
                .map_or(entry.origin, |(_, source)| source.start);
            entry.reference = last.reference.clone();
        }
        if let Some(number) = self.number.as_ref().filter(|_| entry.reference.is_empty()) {
            entry.reference = document.copy_label(span(number));
        }
        entry
    }
}
