//! Taking one line apart.

use core::ops::Range;

use super::excerpt::{Characters, Excerpt, words};
use super::heading::{is_fresh, is_heading};
use super::number::without_number;
use super::{speaker, translation};
use crate::lattice::Lattice;
use crate::lines::{FilledLine, Hints, Lines, Opening};
use crate::style::LineFit;
use crate::verse::Verse;

/// What a span of a line is.
pub enum Label {
    Number,
    Speaker,
    Verse,
}

/// Tells what the spans of a line are. A label comes before the verse that it is of, and a heading
/// has no verse. Texts are tried in `lattice` for whether they scan.
#[inline(never)]
pub fn examine<'a>(
    lines: &dyn Lines<'a>,
    line: &FilledLine<'a>,
    lattice: &mut Lattice,
    mut tell_span: impl FnMut(Label, Range<usize>),
) {
    let (verse, mut room) = (&line.line.verse, Excerpt::new());
    let excerpt = room.read(verse);
    let mut scans_span = |span| {
        LineFit::of_text(&Verse::from("").of_pieces(&[verse.piece(span)]), lattice).is_sound()
    };
    let mut scans = |text: &[char]| scans_span(excerpt.span(text));
    let mut tell = |label, text: &[char]| tell_span(label, excerpt.span(text));
    let (mut text, number) = without_number(excerpt);
    if text.is_empty() && line.line.opens == Opening::Poem && line.following(lines).is_none() {
        return tell(Label::Verse, excerpt.text());
    }
    let may_have_names = !text.is_empty() && !excerpt.is_beta;
    if may_have_names
        && !line.line.hints.contains(Hints::VERSE)
        && is_heading(text, lines, line, &mut scans)
    {
        let is_before_verse =
            line.following(lines).is_some_and(|next| next.line.opens == Opening::Nothing);
        if words(text).count() <= 2 && is_before_verse {
            tell(Label::Speaker, speaker::name_in(text.trim()));
        }
        return;
    }
    number.inspect(|number| tell(Label::Number, number));
    if may_have_names {
        if let Some((name, rest)) = speaker::leading(text, || is_fresh(lines, line), &mut scans) {
            tell(Label::Speaker, name);
            text = rest;
        }
        while excerpt.is_whole
            && let Some([before, name, after]) = speaker::inner(text)
        {
            tell(Label::Verse, before);
            tell(Label::Speaker, name);
            text = after;
        }
    }
    while excerpt.is_beta
        && excerpt.is_whole
        && let Some((name, rest)) = speaker::coded(text)
    {
        name.inspect(|name| tell(Label::Speaker, name));
        text = rest;
    }
    if !text.is_empty() {
        let span = excerpt.span(text);
        let original =
            may_have_names.then(|| translation::original(verse, span.clone(), scans_span));
        tell_span(Label::Verse, original.flatten().unwrap_or(span));
    }
}
