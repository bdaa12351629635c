//! TEI with `met` and `real`, or with `rhyme`.

use std::fmt::Write;
use std::ops::Range;

use arsis_core::{Kind, Status, Weight};
use quick_xml::events::Event;

use super::Outcome;
use super::people::is_plain_text;
use super::placed::Edits;
use crate::document::{Carrier, Document, Tags};
use crate::read::offset_in;
use crate::read::xml::attributes_of;
use crate::{Batch, Line};

/// What stands before and after the verses of a source that is not TEI.
pub(crate) const OPENING: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader>
<fileDesc>
<titleStmt><title/></titleStmt>
<publicationStmt><p>Unpublished.</p></publicationStmt>
<sourceDesc><p>Scanned by Arsis.</p></sourceDesc>
</fileDesc>
<encodingDesc>
<metDecl type="met"><p>The name of the metre.</p></metDecl>
<metDecl type="real"><metSym value="-">heavy</metSym><metSym value="u">light</metSym></metDecl>
</encodingDesc>
</teiHeader>
<text xml:lang="grc">
<body>
<div>
"#;
pub(crate) const CLOSING: &str = "</div>\n</body>\n</text>\n</TEI>\n";
pub(super) const BREAK: &str = "<milestone unit=\"stanza\"/>\n";
/// The elements that take the attributes for an `lb`.
const SEGMENT: &str = "seg type=\"scansion\"";
const RHYME_SEGMENT: &str = "seg type=\"rhyme\"";

const fn sign(weight: Weight) -> char {
    if matches!(weight, Weight::Heavy) { '-' } else { 'u' }
}

/// Writes text that XML will read as text.
fn escape(text: &str, out: &mut String) {
    if is_plain_text(text) {
        return out.push_str(text);
    }
    let is_legal =
        |sign: char| sign == '\t' || !matches!(sign, '\0'..' ' | '\u{FFFE}' | '\u{FFFF}');
    let escaped = quick_xml::escape::escape(text);
    out.extend(escaped.chars().map(|sign| if is_legal(sign) { sign } else { '\u{FFFD}' }));
}

fn write_attributes(met: &str, real: &str, out: &mut String) {
    let _ = write!(out, " met=\"{}\" real=\"{real}\"", quick_xml::escape::escape(met));
}

/// Writes a verse or paragraph of a source that is not TEI.
pub(super) fn write<'a>(line: Line, outcome: &mut impl Outcome<'a>, out: &mut String) {
    let (summary, syllables) = outcome.syllables();
    let name = if summary.kind == Kind::Prose { "p" } else { "l" };
    if let Some(speaker) = line.speaker() {
        out.push_str("<sp><speaker>");
        escape(speaker, out);
        out.push_str("</speaker>");
    }
    out.extend(["<", name, " n=\""]);
    escape(&line.reference(), out);
    out.push('"');
    if summary.kind != Kind::Prose {
        let real: String = syllables.map(|syllable| sign(syllable.weight)).collect();
        write_attributes(summary.kind.name(), &real, out);
    }
    out.push('>');
    escape(line.text.trim(), out);
    out.extend(["</", name, ">", line.speaker().map_or("", |_| "</sp>"), "\n"]);
}

/// The attributes for the elements of a TEI source: each carrier's index, `met` and `real`.
#[derive(Default)]
pub(super) struct Annotations(Vec<(usize, String, String)>);

impl Annotations {
    /// Gives each syllable of a verse to the element that its vowel stands in.
    pub fn add<'a>(&mut self, line: Line, outcome: &mut impl Outcome<'a>) {
        let (summary, syllables) = outcome.syllables();
        let Some((document, entry)) = line.home else { return };
        if entry.tags.contains(Tags::PROSE) || summary.status == Status::NotGreek {
            return;
        }
        for syllable in syllables {
            let at = entry.text.start + syllable.nucleus.start;
            let Some((_, source)) = document.map.stretches(at..at + 1).next() else { continue };
            let begun = document.carriers.partition_point(|it| it.start() <= source.start);
            let Some(carrier) = begun.checked_sub(1) else { continue };
            match self.0.last_mut() {
                Some((last, _, real)) if *last == carrier => real.push(sign(syllable.weight)),
                _ => {
                    self.0.push((carrier, summary.kind.name().into(), sign(syllable.weight).into()))
                }
            }
        }
    }

    /// Writes `text`, which is at `start` in the source, with the attributes.
    pub fn apply(self, document: &Document, text: &str, start: usize, out: &mut String) {
        let mut edits = Edits::default();
        for (carrier, met, real) in self.0 {
            let write = |out: &mut String| write_attributes(&met, &real, out);
            set(
                &document.carriers[carrier],
                (text, start),
                (SEGMENT, &["met", "real"]),
                write,
                &mut edits,
            );
        }
        edits.apply(text, start, out);
    }
}

/// Gives a carrier the attributes that `write` writes, in place of any with those `names`. An `lb`
/// gets a `segment` for them. `text` is at `start` in the source.
fn set(
    carrier: &Carrier,
    (text, start): (&str, usize),
    (segment, names): (&str, &[&str]),
    write: impl FnOnce(&mut String),
    edits: &mut Edits,
) {
    match carrier {
        Carrier::Tag(span) => {
            let tag = &text[span.start - start + 1..span.end - start - 1];
            for old in old_attributes(text, tag, names) {
                edits.replace(start + old.start..start + old.end, |_| {});
            }
            edits.replace(span.end - 1..span.end - 1, write);
        }
        Carrier::Point(point) => {
            let (before, after) = text.split_at(point - start);
            let tag = before.rsplit('<').next().unwrap_or_default().trim_start_matches('/');
            let name = tag.split([' ', '>', '/']).next().unwrap_or_default();
            let opening = format!("<{}{segment}", &name[..name.find(':').map_or(0, |at| at + 1)]);
            let old = after.starts_with(&opening).then(|| after.find('>')).flatten();
            edits.replace(*point..point + old.map_or(0, |end| end + 1), |out| {
                out.push_str(&opening);
                write(out);
                out.push_str("/>");
            });
        }
    }
}

impl Batch {
    /// The text of a [whole](Batch::whole) TEI source, with the `rhyme` of each of these verses on
    /// the element in which it ends. Each innermost `lg` gets the `pattern` of its verses' rhymes.
    pub fn with_rhymes(
        &self,
        verses: &[(Line, String)],
        pattern: impl Fn(&[&str]) -> String,
    ) -> String {
        let (text, mut edits, mut out) = (self.block().text(), Edits::default(), String::new());
        let mut set_rhyme = |carrier: &Carrier, rhyme: &str| {
            let write = |out: &mut String| {
                _ = write!(out, " rhyme=\"{}\"", quick_xml::escape::escape(rhyme))
            };
            set(carrier, (text, 0), (RHYME_SEGMENT, &["rhyme"]), write, &mut edits);
        };
        let (mut starts, mut rhymes) = (Vec::new(), Vec::new());
        for (line, rhyme) in verses {
            let Some((document, entry)) = line.home else { continue };
            let end = document.source_end(entry);
            let begun =
                &document.carriers[..document.carriers.partition_point(|it| it.start() < end)];
            if let Some(carrier) = begun.last().filter(|it| starts.last() < Some(&it.start())) {
                set_rhyme(carrier, rhyme);
                starts.push(carrier.start());
                rhymes.push(rhyme.as_str());
            }
        }
        for (tag, end) in innermost_groups(text) {
            let [first, last] = [tag.start, end].map(|at| starts.partition_point(|&it| it < at));
            if first < last {
                set_rhyme(&Carrier::Tag(tag), &pattern(&rhymes[first..last]));
            }
        }
        edits.apply(text, 0, &mut out);
        out
    }
}

/// The start tag of each `lg` that has none inside it, and the offset of its end.
fn innermost_groups(text: &str) -> Vec<(Range<usize>, usize)> {
    let (mut reader, mut open, mut groups) = (quick_xml::Reader::from_str(text), None, Vec::new());
    loop {
        let start = reader.buffer_position() as usize;
        match reader.read_event() {
            Ok(Event::Start(tag)) if tag.local_name().as_ref() == "lg" => {
                open = Some(start..reader.buffer_position() as usize);
            }
            Ok(Event::End(tag)) if tag.local_name().as_ref() == "lg" => {
                groups.extend(open.take().map(|tag| (tag, start)));
            }
            Ok(Event::Eof) | Err(_) => return groups,
            Ok(_) => {}
        }
    }
}

/// The spans in `text` of a tag's attributes with these names, each with the space before it.
fn old_attributes<'a>(
    text: &'a str,
    tag: &'a str,
    names: &'a [&str],
) -> impl Iterator<Item = Range<usize>> {
    let name = tag.find(char::is_whitespace).unwrap_or(tag.len());
    let old = attributes_of(tag, name).flatten().filter(|(key, _)| names.contains(key));
    old.map(|(key, value)| {
        text[..offset_in(text, key)].trim_end().len()..offset_in(text, value) + value.len() + 1
    })
}
