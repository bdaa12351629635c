//! Verses and stanzas from the lines of a text that has no markup for them.
//!
//! The readers of [`arsis_text`] go by metre, which only Greek has, and take each blank line for the
//! end of a stanza. Here the rest of the poem is the evidence.

use std::borrow::Cow;

use arsis_text::read::Markup;
use arsis_text::{Batch, Line, Opening, Tags, is_greek_letter};

use super::ending::Suffixes;
use super::form::REACH;
use super::markup::split_at_breaks;
use super::spelling::likeness;
use super::word::end_word;

/// So many verses in a row, each with blank lines about it, are double-spaced.
const SPACED_RUN: usize = 4;
/// The most words of a verse that can pass for a title, and of one whose length can tell that it is
/// a verse.
const TITLE_WORDS: usize = 3;
const SHORT_WORDS: usize = 2;
/// The likeness of words that rhyme by their spelling alone.
const RHYME: f32 = 3.0;

/// A verse, and what begins with it.
pub(super) struct Verse<'a> {
    pub reference: Cow<'a, str>,
    pub text: &'a str,
    pub work: Option<&'a str>,
    pub opens: Opening,
    /// Whether the source gives the reference.
    pub is_cited: bool,
    /// The heading above it, if it opens a poem.
    pub title: Option<&'a str>,
    /// How many blank lines stand before it, unless the source says that a poem begins.
    gap: Option<usize>,
    /// Whether the reader has taken it for a title or a name.
    is_heading: bool,
}

/// Whether a line is read for rhyme. A paragraph of an edition is not.
pub(super) fn is_verse(line: &Line) -> bool {
    !line.tags().contains(Tags::PROSE)
}

/// The verses of a [whole](Batch::whole) source.
pub(super) fn verses(batch: &Batch) -> Vec<Verse<'_>> {
    let mut verses =
        if batch.markup.is_plain() { of_plain_text(batch) } else { of_document(batch) };
    if batch.markup != Markup::Tei {
        undo_double_spacing(&mut verses);
    }
    for index in (0..verses.len()).rev() {
        if is_short_verse(&verses[index..]) {
            (verses[index].is_heading, verses[index + 1].opens) = (false, Opening::Nothing);
        }
    }
    for index in 1..verses.len() {
        verses[index].is_heading &= !is_inner_verse(&verses[index - 1..]);
    }
    let (mut opens, mut title) = (Opening::Nothing, None);
    verses.retain_mut(|verse| {
        // Of several headings the first is the title, unless another begins the poem anew.
        if verse.is_heading && (title.is_none() || verse.opens == Opening::Poem) {
            title = Some(verse.text.trim());
        } else if !verse.is_heading {
            verse.title = title.take();
        }
        verse.opens = verse.opens.max(opens);
        opens = if verse.is_heading { verse.opens } else { Opening::Nothing };
        !verse.is_heading
    });
    verses
}

impl<'a> Verse<'a> {
    fn new(line: &Line<'a>, opens: Opening, gap: Option<usize>) -> Self {
        let (reference, text, work) = (line.reference(), line.text, line.work());
        let is_cited = line.citation().is_some();
        Self { reference, text, work, opens, is_cited, title: None, gap, is_heading: false }
    }

    /// Whether it has been left out for no better reason than its capitals and its place.
    fn is_doubtful(&self) -> bool {
        self.is_heading
            && self.text.contains(char::is_lowercase)
            && self.text.contains(char::is_uppercase)
            && !self.text.contains(is_greek_letter)
    }

    fn words(&self) -> usize {
        self.text.split_whitespace().count()
    }
}

/// Each line that the reader gives, and what begins with it.
fn found(batch: &Batch) -> Vec<(Line<'_>, Opening)> {
    let mut lines = Vec::new();
    for poem in batch.poems() {
        let mut opens = Opening::Poem;
        for stanza in poem.stanzas() {
            for line in stanza.iter().filter(|line| is_verse(line)) {
                lines.push((*line, std::mem::replace(&mut opens, Opening::Nothing)));
            }
            opens = opens.max(Opening::Stanza);
        }
    }
    lines
}

fn of_document(batch: &Batch) -> Vec<Verse<'_>> {
    let gap = |opens| (opens != Opening::Poem).then_some(usize::from(opens == Opening::Stanza));
    found(batch).iter().map(|(line, opens)| Verse::new(line, *opens, gap(*opens))).collect()
}

/// The lines that the reader has left out are kept as headings, and `<br>` ends a line.
fn of_plain_text(batch: &Batch) -> Vec<Verse<'_>> {
    let (mut found, mut verses) = (found(batch).into_iter().peekable(), Vec::new());
    let mut gap = None;
    for line in batch.lines() {
        let is_own = |(verse, _): &(Line, _)| verse.number <= line.number;
        let mut own = Vec::from_iter(std::iter::from_fn(|| found.next_if(is_own)));
        let is_heading = own.is_empty();
        own.extend(is_heading.then_some((line, Opening::Nothing)));
        for (line, mut opens) in own {
            for text in split_at_breaks(line.text) {
                if text.trim().is_empty() {
                    gap = gap.map(|gap| gap + 1);
                    continue;
                }
                let opens = std::mem::replace(&mut opens, Opening::Nothing).max(opening(gap, 0));
                verses.push(Verse { text, is_heading, ..Verse::new(&line, opens, gap.replace(0)) });
            }
        }
    }
    verses
}

/// What begins after a gap, in a text that has `spacing` blank lines between its verses.
fn opening(gap: Option<usize>, spacing: usize) -> Opening {
    match gap {
        Some(gap) if gap <= spacing => Opening::Nothing,
        Some(gap) if gap <= 2 * spacing + 1 => Opening::Stanza,
        _ => Opening::Poem,
    }
}

/// Where the lines are double-spaced, only a wider gap ends a stanza, and a wider yet a poem.
fn undo_double_spacing(verses: &mut [Verse]) {
    let is_apart = |verse: Option<&Verse>| verse.is_none_or(|verse| verse.gap != Some(0));
    let is_alone: Vec<bool> = (0..verses.len())
        .map(|at| is_apart(verses.get(at)) && is_apart(verses.get(at + 1)))
        .collect();
    let (mut rest, whole) = (&mut verses[..], is_alone.len());
    for run in is_alone.chunk_by(|a, b| a == b) {
        let own = rest.split_off_mut(..run.len()).unwrap_or_default();
        let mut gaps: Vec<usize> = own[1..].iter().filter_map(|verse| verse.gap).collect();
        if !run[0] || run.len() < SPACED_RUN.min(whole) || gaps.is_empty() {
            continue;
        }
        let middle = (gaps.len() - 1) / 2;
        let spacing = *gaps.select_nth_unstable(middle).1;
        for verse in &mut own[1..] {
            verse.opens = opening(verse.gap, spacing);
            verse.gap = verse.gap.map(|gap| gap.saturating_sub(spacing));
        }
    }
}

/// Whether the second of some lines was taken for a heading only because of double spacing: it goes on
/// with a poem, and does not stand alone.
fn is_inner_verse(lines: &[Verse]) -> bool {
    let [before, own, rest @ ..] = lines else { return false };
    let is_attached = own.gap == Some(0) || rest.first().is_some_and(|next| next.gap == Some(0));
    own.is_doubtful() && !before.is_heading && own.opens != Opening::Poem && is_attached
}

/// Whether the first of some lines only looks like a heading: it stands right above a stanza, and
/// rhymes in it or is no shorter than another of its verses.
fn is_short_verse(lines: &[Verse]) -> bool {
    let [first, rest @ ..] = lines else { return false };
    let stanza = || rest.iter().take(REACH).take_while(|it| it.gap == Some(0) && !it.is_heading);
    first.is_doubtful() && first.words() <= TITLE_WORDS && {
        let (suffixes, word) = (Suffixes::count([].into_iter()), end_word(first.text));
        let rhymes = |other: String| {
            other != word && likeness(&suffixes.ending(&word), &suffixes.ending(&other)) >= RHYME
        };
        let is_as_short = |it: &Verse| it.words() <= first.words() && first.words() <= SHORT_WORDS;
        stanza().any(|verse| is_as_short(verse) || rhymes(end_word(verse.text)))
    }
}
