//! Which of several readings is the editor's text, and which numbers are numerals.

use quick_xml::Reader;
use quick_xml::events::Event;
use unicode_normalization::UnicodeNormalization;

use crate::read::xml::StartTag;
use crate::strings::is_greek_letter;

/// Calls `visit` with each event inside an element, and how deep it is: 0 for a child.
fn look_inside(source: &str, tag: &StartTag, mut visit: impl FnMut(&Event, usize)) {
    if source[tag.span.clone()].ends_with("/>") {
        return;
    }
    let (mut reader, mut depth) = (Reader::from_str(&source[tag.span.end..]), 0usize);
    // What is malformed is reported when the reading comes to it.
    while let Ok(event) = reader.read_event() {
        match event {
            Event::Eof => return,
            Event::End(_) if depth == 0 => return,
            Event::End(_) => depth -= 1,
            _ => visit(&event, depth),
        }
        depth += usize::from(matches!(event, Event::Start(_)));
    }
}

/// The index of the child of an `app`, `rdgGrp` or `choice` that is the text, if any is.
pub(super) fn chosen_child(source: &str, tag: &StartTag) -> Option<usize> {
    // The text stands outside such an entry, between the anchors that it names.
    if !tag.get("from").is_empty() || !tag.get("to").is_empty() {
        return None;
    }
    // The best child so far: its rank, of which 0 is the best, and its index.
    let (mut best, mut children, mut groups) = (None::<(usize, usize)>, 0, 0);
    look_inside(source, tag, |event, depth| {
        let (Event::Start(inner) | Event::Empty(inner)) = event else { return };
        children += usize::from(depth == 0);
        groups = groups.min(depth);
        let rank = match (tag.name, inner.local_name().as_ref()) {
            // A lemma counts inside groups, but not inside a reading.
            _ if depth > groups => return,
            ("choice", "sic" | "orig" | "abbr" | "am") => 1,
            ("choice", _) => 0,
            (_, "lem") => usize::from(depth > 0),
            (_, "rdgGrp") => return groups += 1,
            // With no lemma the first reading has to serve, unless the entry is a note to a line.
            (_, "rdg") if tag.get("loc").is_empty() => 2,
            _ => return,
        };
        best = best.into_iter().chain([(rank, children - 1)]).min();
    });
    best.map(|(_, index)| index)
}

/// Whether a `num` has letters that stand for numbers, and no word such as τρεῖς.
pub(super) fn is_numeral(source: &str, tag: &StartTag, is_beta: bool) -> bool {
    let (mut has_letters, mut has_accent) = (false, false);
    look_inside(source, tag, |event, _| {
        let Event::Text(text) = event else { return };
        for sign in text.nfd() {
            has_letters |= is_greek_letter(sign) || is_beta && sign.is_ascii_alphabetic();
            has_accent |= matches!(sign, '\u{300}' | '\u{301}' | '\u{342}' | '\u{313}' | '\u{314}')
                || is_beta && "/\\=".contains(sign);
        }
    });
    has_letters && !has_accent
}
