//! The HTML that stays in plain text when a poem is copied from a page's source.

use std::borrow::Cow;
use std::ops::Range;

/// No tag or entity that is looked for is longer.
const LONGEST: usize = 200;
/// The entities that stand between words, and those that may stand inside one.
const SPACES: &str = "nbsp ensp emsp thinsp ndash mdash hellip quot ldquo rdquo laquo raquo amp";
const APOSTROPHES: &str = "apos lsquo rsquo shy";

/// Each `<…>` or `&…;` of a text: where it is, and what stands inside.
fn enclosed(text: &str, open: char, close: char) -> impl Iterator<Item = (Range<usize>, &str)> {
    text.match_indices(open).filter_map(move |(start, _)| {
        let rest = &text[start + 1..text.floor_char_boundary(start + LONGEST)];
        let inside = rest.split_once(close)?.0;
        (!inside.contains(open)).then_some((start..start + inside.len() + 2, inside))
    })
}

fn is_break(tag: &str) -> bool {
    tag.trim_start_matches('/')
        .split([' ', '/'])
        .next()
        .is_some_and(|it| it.eq_ignore_ascii_case("br"))
}

/// The lines that `<br>` makes of a line. One at its end adds none.
pub(super) fn split_at_breaks(text: &str) -> impl Iterator<Item = &str> {
    let mut start = 0;
    let breaks = enclosed(text, '<', '>').filter(|(_, tag)| is_break(tag)).map(|(span, _)| span);
    breaks.chain(Some(text.len()..text.len())).filter_map(move |span| {
        let is_after_last = span.is_empty() && start > 0;
        let line = &text[std::mem::replace(&mut start, span.end)..span.start];
        (!is_after_last || masked(line).contains(char::is_alphanumeric)).then_some(line)
    })
}

/// A text of the same length with no letters in its tags and entities. An editor's `distr<e>ss` has
/// no end tag and no attribute, and stays.
pub(super) fn masked(text: &str) -> Cow<'_, str> {
    let mut masked = Cow::from(text);
    let mut mask = |span: Range<usize>, sign: &str| {
        masked.to_mut().replace_range(span.clone(), &sign.repeat(span.len()));
    };
    let has_end_tag = text.contains("</");
    for (span, tag) in enclosed(text, '<', '>') {
        if is_break(tag) {
            mask(span, " ");
        } else if has_end_tag || tag.contains(['/', '=']) || tag.starts_with("!--") {
            mask(span, "_");
        }
    }
    for (span, name) in enclosed(text, '&', ';') {
        let is_among = |names: &str| names.split(' ').any(|known| known == name);
        if is_among(SPACES) {
            mask(span, " ");
        } else if is_among(APOSTROPHES) {
            mask(span, "_");
        }
    }
    masked
}
