//! New attributes for the elements of a TEI source.

use std::ops::Range;

use quick_xml::events::Event;

use crate::batch::Batch;
use crate::document::Carrier;
use crate::edits::Edits;
use crate::escape;
use crate::line::Line;
use crate::read::xml::attributes_of;
use crate::strings::offset_in;

impl Edits {
    /// Gives a carrier of the batch these attributes, in place of any with their names. An `lb`
    /// gets a `seg` of the type `kind` for them.
    pub fn set_attributes(
        &mut self,
        batch: &Batch,
        carrier: &Carrier,
        kind: &str,
        attributes: &[(&str, &str)],
    ) {
        let (text, start) = (batch.block().text(), batch.offset());
        let write = |out: &mut String| {
            attributes.iter().for_each(|(name, value)| escape::attribute(name, value, out));
        };
        match carrier {
            Carrier::Tag(span) => {
                let tag = &text[span.start - start + 1..span.end - start - 1];
                let old = attributes_of(tag, tag.find(char::is_whitespace).unwrap_or(tag.len()));
                for (key, value) in old.flatten() {
                    if attributes.iter().any(|(name, _)| *name == key) {
                        let space = text[..offset_in(text, key)].trim_end().len();
                        let end = offset_in(text, value) + value.len() + 1;
                        self.replace_source(start + space..start + end, |_| {});
                    }
                }
                self.replace_source(span.end - 1..span.end - 1, write);
            }
            Carrier::Point(point) => {
                let (before, after) = text.split_at(point - start);
                let tag = before.rsplit('<').next().unwrap_or_default().trim_start_matches('/');
                let name = tag.split([' ', '>', '/']).next().unwrap_or_default();
                let prefix = &name[..name.find(':').map_or(0, |at| at + 1)];
                let opening = format!("<{prefix}seg type=\"{kind}\"");
                let old = after.starts_with(&opening).then(|| after.find('>')).flatten();
                self.replace_source(*point..point + old.map_or(0, |end| end + 1), |out| {
                    out.push_str(&opening);
                    write(out);
                    out.push_str("/>");
                });
            }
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
        let (mut starts, mut rhymes) = (Vec::new(), Vec::new());
        for (line, rhyme) in verses {
            let carrier = line.document().and_then(|it| it.carrier_before(line.source_end()?));
            if let Some(carrier) = carrier.filter(|it| starts.last() < Some(&it.start())) {
                edits.set_attributes(self, carrier, "rhyme", &[("rhyme", rhyme)]);
                starts.push(carrier.start());
                rhymes.push(rhyme.as_str());
            }
        }
        for (tag, end) in innermost_groups(text) {
            let [first, last] = [tag.start, end].map(|at| starts.partition_point(|&it| it < at));
            if first < last {
                let pattern = pattern(&rhymes[first..last]);
                edits.set_attributes(self, &Carrier::Tag(tag), "rhyme", &[("rhyme", &pattern)]);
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
