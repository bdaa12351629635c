//! A verse beside its translation.

use core::ops::Range;

use super::signs::{is_greek, is_letter};
use crate::letters::glyph::Glyph;
use crate::text::is_space;
use crate::verse::Verse;

/// No translation of a verse has fewer letters.
const FEWEST_LETTERS: usize = 8;

/// The Greek of a span of a line, if words of another script stand beside it and none in it. A tab,
/// a bar or a wide space must set it apart, or it must be a verse, which `scans` tells.
#[inline(never)]
pub fn original(
    line: &Verse,
    span: Range<usize>,
    scans: impl FnOnce(Range<usize>) -> bool,
) -> Option<Range<usize>> {
    // Of the words that have been passed: the Greek ones, and the letters of the others before and
    // after those.
    let (mut greek, mut words, mut letters, mut is_apart) =
        (None::<Range<usize>>, 0, [0, 0], false);
    // Of the open word, and of the space before it.
    let (mut start, mut has_greek, mut others, mut is_foreign) = (span.start, false, 0, false);
    let (mut width, mut is_interrupted, mut follows_greek) = (0, false, false);
    let characters = line.chars_from(span.start).take_while(|&(_, offset)| offset < span.end);
    for (character, offset) in characters.chain([(' ', span.end)]) {
        if !is_space(character) && character != '|' {
            start = start.min(offset);
            has_greek |= is_greek(character);
            others += usize::from(is_letter(character));
            is_foreign |= Glyph::of(character) == Glyph::Foreign;
            continue;
        }
        if start < offset && (has_greek || others > 0) {
            is_apart |= width > 1 && has_greek != follows_greek && (words > 0 || letters != [0, 0]);
            (follows_greek, width) = (has_greek, 0);
            let [before, after] = &mut letters;
            match greek {
                _ if has_greek && is_interrupted => return None,
                _ if has_greek => (words, *after) = (words + 1, 0),
                None => *before += others,
                Some(_) => {
                    (*after, is_interrupted) = (*after + others, is_interrupted || is_foreign)
                }
            }
            if has_greek {
                greek = Some(greek.map_or(start, |it| it.start)..offset);
            }
        }
        width += if matches!(character, '\t' | '|') { 2 } else { 1 };
        (start, has_greek, others, is_foreign) = (usize::MAX, false, 0, false);
    }
    let is_translated = letters.iter().any(|&count| count >= FEWEST_LETTERS);
    greek.filter(|greek| is_translated && words > 1 && (is_apart || scans(greek.clone())))
}
