//! The verses of an inscription, whose lines are only as long as the stone is wide.

use std::ops::Range;

use arsis_core::MetreId::{self, *};
use arsis_core::Text;
use arsis_core::passage::fitting_metres;

use super::rewrite::join_printers_lines;
use crate::document::tags::Tags;
use crate::document::{Document, Entry, Opening};
use crate::strings::{count_greek, offset_in};

/// No verse in these metres has fewer letters, or more.
const LETTERS: Range<usize> = 22..56;

/// Metres that are looked for together.
struct Family {
    metres: [MetreId; 2],
    /// The percentage of a text that their verses must make up, or else how many must be in a row.
    share: usize,
    run: usize,
}

/// Prose falls into iambics more often than into dactyls.
const FAMILIES: [Family; 2] = [
    Family { metres: [Hexameter, Pentameter], share: 66, run: 3 },
    Family { metres: [Trimeter, TrochaicTetrameter], share: 90, run: 6 },
];

fn has_gap(text: &str) -> bool {
    text.contains(['…', '!', '[', ']'])
}

/// Joins the entries from `first` on and cuts them into verses and the prose between those. Returns
/// false, and changes nothing, if the lines are rather to stay as they are.
pub(super) fn find_verses(first: usize, document: &mut Document) -> bool {
    let lines = document.entries[first..].to_vec();
    let texts = || lines.iter().map(|line| document.line(line));
    let is_greek = texts().any(|line| line.is_beta || count_greek(line.text) > 0);
    let sound = texts().filter(|it| fitting_metres(it.content()).iter().next().is_some()).count();
    let is_cut = texts().any(|line| line.text.ends_with('-'));
    let whole_lines = texts().filter(|line| !has_gap(line.text)).count();
    if !is_greek || (2 * sound > whole_lines && !is_cut) || (whole_lines == 0 && !is_cut) {
        return false;
    }
    // Where each line begins in the joined text.
    let mut starts = vec![0];
    for line in texts() {
        let kept = line.text.trim_end_matches('-').len();
        starts.push(starts[starts.len() - 1] + kept + usize::from(kept == line.text.len()));
    }
    join_printers_lines(first, document);
    let Some(whole) = document.entries.pop() else { return false };
    let (text, is_beta) = (document.text_of(&whole), whole.is_beta);
    let verses = FAMILIES.iter().find_map(|family| verses(text, is_beta, family));
    if verses.is_none() && !is_cut {
        document.entries.extend(lines);
        return false;
    }
    let (mut pieces, mut done) = (Vec::new(), 0);
    for verse in verses.into_iter().flatten().chain(Some(text.len()..text.len())) {
        let between = text[done..verse.start].trim();
        let start = offset_in(text, between);
        // What is left beside verses, and is short and has a gap, is a verse too.
        let is_verse = has_gap(between) && letters(between) < LETTERS.end && between != text;
        pieces.extend([(start..start + between.len(), is_verse), (verse.clone(), true)]);
        done = verse.end;
    }
    pieces.retain(|(span, _)| !span.is_empty());
    for (span, is_verse) in pieces {
        let line_of = |offset| starts[..lines.len()].partition_point(|&start| start <= offset) - 1;
        let own = &lines[line_of(span.start)..=line_of(span.end - 1)];
        let tags = own.iter().fold(own[0].tags, |tags, line| tags.joined(line.tags));
        document.entries.push(Entry {
            text: whole.text.start + span.start..whole.text.start + span.end,
            tags: tags | Tags::REDIVIDED | if is_verse { Tags::empty() } else { Tags::PROSE },
            opens: if span.start == 0 { whole.opens } else { Opening::Nothing },
            ..own[0].clone()
        });
    }
    true
}

fn letters(text: &str) -> usize {
    text.chars().filter(|sign| sign.is_alphabetic()).count()
}

/// The verses between word ends that take in most of a text, if they are too many for chance.
fn verses(text: &str, is_beta: bool, family: &Family) -> Option<Vec<Range<usize>>> {
    // A sign that stands alone belongs to the word before.
    let words = text
        .split(' ')
        .enumerate()
        .filter(|(at, it)| *at == 0 || letters(it) > 0 || it.contains('…'));
    let starts =
        Vec::from_iter(words.map(|(_, word)| offset_in(text, word)).chain([text.len() + 1]));
    let sizes = Vec::from_iter(starts.windows(2).map(|it| letters(&text[it[0]..it[1] - 1])));
    // From each word on: the most letters in verses, and the word after the verse that it begins.
    let mut best = vec![(0, None); starts.len()];
    for first in (0..sizes.len()).rev() {
        best[first] = (best[first + 1].0, None);
        let mut size = 0;
        for end in (first + 1..starts.len()).take(LETTERS.end) {
            size += sizes[end - 1];
            let verse = &text[starts[first]..starts[end] - 1];
            let fits = || {
                let found = fitting_metres(if is_beta {
                    Text::Beta(verse.as_bytes())
                } else {
                    verse.into()
                });
                family.metres.iter().any(|&metre| found.contains(metre))
            };
            if LETTERS.contains(&size) && size + best[end].0 >= best[first].0 && fits() {
                best[first] = (size + best[end].0, Some(end));
            }
        }
    }
    let (mut verses, mut word) = (Vec::new(), 0);
    while word < sizes.len() {
        verses.extend(best[word].1.map(|end| starts[word]..starts[end] - 1));
        word = best[word].1.unwrap_or(word + 1);
    }
    // A verse with a gap is not found, and so does not tell against the others.
    let share = if has_gap(text) { family.share * 2 / 3 } else { family.share };
    if 100 * best[0].0 < share * sizes.iter().sum::<usize>() {
        // A long text may still have an epigram in it.
        let runs = verses.chunk_by(|verse, next| verse.end + 1 == next.start);
        verses = runs.filter(|run| run.len() >= family.run).flatten().cloned().collect();
    }
    (!verses.is_empty()).then_some(verses)
}
