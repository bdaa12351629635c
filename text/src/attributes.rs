//! New attributes for the elements of a TEI source.

use std::ops::Range;

use quick_xml::events::Event;

use crate::batch::Batch;
use crate::declaration::Declaration;
use crate::document::Carrier;
use crate::edits::Edits;
use crate::escape;
use crate::line::Line;
use crate::notice::Notice;
use crate::read::xml::attributes_of;
use crate::strings::offset_in;

impl Edits {
    /// Adds a declaration to the header, if the batch has that.
    pub fn declare(&mut self, batch: &Batch, declaration: Declaration) {
        let insertion = (batch.offset() == 0).then(|| declaration.insertion(batch.block().text()));
        if let Some((at, xml)) = insertion.flatten() {
            self.replace_source(at..at, |out| out.push_str(&xml));
        }
    }

    /// Gives these attributes to a carrier of the batch, whose verse has this reference. An `lb` gets
    /// a `seg` of the type `kind` for them. Those that an element has stay, unless the source is
    /// [overwriting](crate::Source::overwriting).
    pub fn set_attributes(
        &mut self,
        batch: &Batch,
        (carrier, reference): (&Carrier, &str),
        kind: &str,
        attributes: &[(&str, &str)],
    ) {
        let (text, start) = (batch.block().text(), batch.offset());
        let write = |attributes: &[(&str, &str)], out: &mut String| {
            attributes.iter().for_each(|(name, value)| escape::attribute(name, value, out));
        };
        // What stands between the angles of the tag that takes them.
        let inside = match carrier {
            Carrier::Tag(span) => span.start - start + 1..span.end - start - 1,
            Carrier::Point(point) => {
                let (before, after) = text.split_at(point - start);
                let tag = before.rsplit('<').next().unwrap_or_default().trim_start_matches('/');
                let name = tag.split([' ', '>', '/']).next().unwrap_or_default();
                let seg = format!("<{}seg type=\"", &name[..name.find(':').map_or(0, |at| at + 1)]);
                let opening = format!("{seg}{kind}\"");
                let mut segs = after
                    .split_inclusive('>')
                    .take_while(|it| it.starts_with(&seg) && it.ends_with("/>"));
                let Some(old) = segs.find(|it| it.starts_with(&opening)) else {
                    return self.replace_source(*point..*point, |out| {
                        out.push_str(&opening);
                        write(attributes, out);
                        out.push_str("/>");
                    });
                };
                offset_in(text, old) + 1..offset_in(text, old) + old.len() - 2
            }
        };
        let tag = &text[inside.clone()];
        let mut added = attributes.to_vec();
        let old = attributes_of(tag, tag.find(char::is_whitespace).unwrap_or(tag.len()));
        for (key, value) in old.flatten() {
            let Some(index) = added.iter().position(|(name, _)| *name == key) else {
                continue;
            };
            if batch.overwrites || value.trim().is_empty() {
                let space = text[..offset_in(text, key)].trim_end().len();
                let end = offset_in(text, value) + value.len() + 1;
                self.replace_source(start + space..start + end, |_| {});
            } else if let (_, found) = added.remove(index)
                && !agrees(key, value, found)
            {
                let mut message = String::new();
                let place = format_args!("{}:{reference}", batch.source);
                escape::terminal(
                    format_args!(
                        "{place}: kept {key}=\"{value:.80}\", but Arsis finds \"{found}\""
                    ),
                    &mut message,
                );
                batch.listener.tell(Notice::Disagreement(message));
            }
        }
        self.replace_source(start + inside.end..start + inside.end, |out| write(&added, out));
    }
}

/// Whether an editor's value could mean the same as one that was found.
fn agrees(name: &str, given: &str, found: &str) -> bool {
    let given = given.to_lowercase();
    match name {
        "real" => {
            // The TEI's own examples have `+` for a prominent syllable and `-` for the others.
            let weight = |sign| match sign {
                '-' if given.contains('+') => Some('u'),
                '-' | '–' | '—' | '‒' | '¯' | '_' | '+' | 'h' => Some('-'),
                'u' | 'v' | '⏑' | '˘' | '∪' | '^' | 'l' => Some('u'),
                'x' | '×' | '⏒' | '⏓' => Some('x'),
                _ => None,
            };
            let weights = Vec::from_iter(given.chars().filter_map(weight));
            // Editors write the last syllable as they please.
            let mut pairs = weights.iter().rev().zip(found.chars().rev()).skip(1);
            weights.len() == found.len() && pairs.all(|(&own, other)| own == other || own == 'x')
        }
        // A scheme of signs cannot be compared with a name.
        "met" => {
            given.contains(found.trim_start_matches("comic-"))
                || !given.contains(['a', 'e', 'i', 'o'])
        }
        _ => {
            let shape = |text: &str| {
                let letters = text.chars().filter(|it| !it.is_whitespace());
                Vec::from_iter(
                    letters
                        .clone()
                        .map(|it| letters.clone().take(64).position(|other| other == it)),
                )
            };
            given == found.to_lowercase()
                || (found.len() > 1 && shape(&given) == shape(&found.to_lowercase()))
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
        let (mut starts, mut rhymes, mut references) = (Vec::new(), Vec::new(), Vec::new());
        edits.declare(self, Declaration::Rhyme);
        for (line, rhyme) in verses {
            let carrier = line.document().and_then(|it| it.carrier_before(line.source_end()?));
            if let Some(carrier) = carrier.filter(|it| starts.last() < Some(&it.start())) {
                edits.set_attributes(
                    self,
                    (carrier, &line.reference()),
                    "rhyme",
                    &[("rhyme", rhyme)],
                );
                starts.push(carrier.start());
                rhymes.push(rhyme.as_str());
                references.push(line.reference());
            }
        }
        for (tag, end) in innermost_groups(text) {
            let [first, last] = [tag.start, end].map(|at| starts.partition_point(|&it| it < at));
            if first < last {
                let pattern = pattern(&rhymes[first..last]);
                edits.set_attributes(
                    self,
                    (&Carrier::Tag(tag), &references[first]),
                    "rhyme",
                    &[("rhyme", &pattern)],
                );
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
