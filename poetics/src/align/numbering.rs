//! The empty lines of an edition, which have no verse and still take their place in the count.

use arsis_text::read::Markup;
use arsis_text::{Batch, Carrier, Line};
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

/// For each of a whole source's `lines`, how many empty ones its reader has left out before it.
pub(super) fn empty_before(batch: &Batch, lines: &[Line]) -> Vec<usize> {
    let (source, mut count) = (batch.block().text(), 0);
    match batch.markup {
        Markup::Tei => {
            let empty = empty_verses(source);
            let before = |line: &Line| {
                let start = match line.carrier(0) {
                    Some(Carrier::Tag(tag)) => tag.start,
                    Some(Carrier::Point(point)) => *point,
                    None => 0,
                };
                count = count.max(empty.partition_point(|&at| at < start));
                count
            };
            lines.iter().map(before).collect()
        }
        Markup::Csv | Markup::Tsv => {
            let (rows, mut last) = (rows_of_lines(source, batch.markup), None);
            let before = |line: &Line| {
                let row = rows.get(line.number - 1).copied().unwrap_or_default();
                count += last.replace(row).map_or(0, |last| row.saturating_sub(last + 1));
                count
            };
            lines.iter().map(before).collect()
        }
        _ => vec![0; lines.len()],
    }
}

/// The row of a table that each line of its file begins in. Between quotes a row goes on.
fn rows_of_lines(source: &str, markup: Markup) -> Vec<usize> {
    let (mut rows, mut is_quoted) = (0, false);
    let row = |line: &str| {
        rows += usize::from(!is_quoted);
        is_quoted ^= markup == Markup::Csv && line.matches('"').count() % 2 == 1;
        rows
    };
    source.lines().map(row).collect()
}

/// Where each `l` of the text begins that holds nothing but notes and milestones.
fn empty_verses(source: &str) -> Vec<usize> {
    let (mut reader, mut empty, mut open) = (Reader::from_str(source), Vec::new(), None);
    let is_verse = |tag: &BytesStart| {
        let part = tag.try_get_attribute("part").ok().flatten();
        tag.local_name().as_ref() == "l"
            && part.is_none_or(|part| !part.value.starts_with(['M', 'F']))
    };
    loop {
        let start = reader.buffer_position() as usize;
        match reader.read_event() {
            Ok(Event::Start(tag))
                if matches!(tag.local_name().as_ref(), "note" | "teiHeader" | "rdg") =>
            {
                _ = reader.read_to_end(tag.name());
            }
            Ok(Event::Start(tag)) if is_verse(&tag) => open = Some(start),
            Ok(Event::Empty(tag)) if is_verse(&tag) => empty.push(start),
            Ok(Event::Start(tag) | Event::Empty(tag)) if tag.local_name().as_ref() == "gap" => {
                open = None
            }
            Ok(Event::Text(text)) if !text.trim().is_empty() => open = None,
            Ok(Event::CData(_) | Event::GeneralRef(_)) => open = None,
            Ok(Event::End(tag)) if tag.local_name().as_ref() == "l" => empty.extend(open.take()),
            // The file has been read once, and is well formed.
            Ok(Event::Eof) | Err(_) => return empty,
            Ok(_) => {}
        }
    }
}
