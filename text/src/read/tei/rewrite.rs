//! What can be decided only when a verse or a paragraph is complete.

use std::ops::Range;

use arsis_core::passage::fits_a_metre;

use crate::document::Document;
use crate::document::tags::Tags;
use crate::strings::is_greek_letter;

/// Lines of so many letters on average, if they do not scan, are a printer's and not a poet's.
const PROSE_LINE: usize = 42;

/// Takes deleted words out of the last verse, unless the metre needs them.
pub(super) fn leave_out(deleted: &[Range<usize>], document: &mut Document) {
    let Some(verse) = document.entries.last().cloned() else { return };
    let is_whole = verse.tags.intersects(Tags::DELETED | Tags::PROSE);
    if is_whole || fits_a_metre(document.line(&verse).content()) {
        return;
    }
    let starts = [verse.text.start].into_iter().chain(deleted.iter().map(|span| span.end));
    let ends = deleted.iter().map(|span| span.start).chain([verse.text.end]);
    let (mut parts, mut is_spaced) = (Vec::new(), true);
    for (start, end) in starts.zip(ends) {
        let Some(text) = document.text.get(start..end.min(verse.text.end)) else { continue };
        let kept = if is_spaced { text.trim_start() } else { text };
        if !kept.is_empty() {
            is_spaced = kept.ends_with(' ');
            parts.push((&verse, start + text.len() - kept.len()..start + text.len()));
        }
    }
    let mut kept = document.splice(&parts, "");
    kept.text.end = kept.text.start + document.text_of(&kept).trim_end().len();
    document.entries.pop();
    document.entries.push(kept);
}

/// Makes one verse of the entries from `first` on.
pub(super) fn join_parts(first: usize, document: &mut Document) {
    let parts = document.entries.split_off(first);
    let mut whole = document.join(&parts);
    whole.tags |= Tags::JOINED;
    document.entries.push(whole);
}

/// Whether the entries from `first` on, which `lb` divides, are the lines of a page of prose.
pub(super) fn are_printers_lines(first: usize, document: &Document) -> bool {
    // The last line of a paragraph is short.
    let count = (document.len() - first).saturating_sub(1).min(8);
    let sample = || document.lines(first..first + count);
    let letters = |text: &str| text.chars().filter(|sign| sign.is_alphabetic()).count();
    sample().any(|line| line.is_beta || line.text.contains(is_greek_letter))
        && sample().map(|line| letters(line.text)).sum::<usize>() >= PROSE_LINE * count
        && sample().filter(|line| fits_a_metre(line.content())).count() * 3 < count
}

/// Makes one paragraph of the entries from `first` on, and mends the words that they divide.
pub(super) fn join_printers_lines(first: usize, document: &mut Document) {
    let lines = document.entries.split_off(first);
    let mut words = Vec::new();
    let groups = lines.split_inclusive(|line| !document.text_of(line).ends_with('-'));
    for group in Vec::from_iter(groups) {
        let parts = group.iter().map(|line| {
            let kept = document.text_of(line).trim_end_matches('-').len();
            (line, line.text.start..line.text.start + kept)
        });
        let parts: Vec<_> = parts.filter(|(_, span)| !span.is_empty()).collect();
        words.extend((!parts.is_empty()).then(|| document.splice(&parts, "")));
    }
    let mut whole = document.join(&words);
    whole.tags |= Tags::PROSE;
    document.entries.push(whole);
}
