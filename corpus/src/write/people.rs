//! Marks above the syllables, for a terminal.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::ops::Range;

use arsis_core::letters::beta;
use arsis_core::{Status, Syllable, Weight};
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthChar;

use super::Outcome;
use crate::Line;

/// A longer line is folded at its next space, so that the terminal does not part it from its marks.
const FOLD: usize = 72;
/// The column at which the metre's name begins, unless the verse is longer.
const NOTE: usize = 56;

/// A line as people read it, piece by piece. Beta Code is shown in Greek letters.
struct Shown<'a> {
    text: &'a str,
    offset: usize,
    greek: Option<VecDeque<(char, Range<usize>)>>,
}

impl<'a> Shown<'a> {
    fn new(line: Line<'a>) -> Self {
        let greek = line.is_beta.then(|| beta::decode(line.text.as_bytes()).collect());
        Self { text: line.text, offset: 0, greek }
    }

    fn up_to(&mut self, end: usize) -> Cow<'a, str> {
        let start = std::mem::replace(&mut self.offset, end);
        let Some(greek) = &mut self.greek else { return self.text[start..end].into() };
        let count = greek.iter().take_while(|(_, span)| span.end <= end).count();
        greek.drain(..count).map(|(character, _)| character).nfc().collect()
    }
}

/// A row of text, and the row of marks above it.
#[derive(Default)]
struct Rows {
    marks: String,
    text: String,
    mark_width: usize,
    text_width: usize,
}

impl Rows {
    fn add_text(&mut self, text: &str, out: &mut String) {
        for character in text.chars() {
            if character == ' ' && self.text_width >= FOLD {
                self.flush("", out);
                continue;
            }
            // A control character would be a command to the terminal.
            let shown = match character {
                '\t' => ' ',
                _ if character.is_control() => char::REPLACEMENT_CHARACTER,
                _ => character,
            };
            self.text.push(shown);
            self.text_width += shown.width().unwrap_or(0);
        }
    }

    fn add_mark(&mut self, weight: Weight) {
        self.marks
            .extend(std::iter::repeat_n(' ', self.text_width.saturating_sub(self.mark_width)));
        self.marks.push(if weight == Weight::Heavy { '–' } else { '⏑' });
        self.mark_width = self.mark_width.max(self.text_width) + 1;
    }

    fn flush(&mut self, note: &str, out: &mut String) {
        let rows = std::mem::take(self);
        if !rows.marks.is_empty() {
            out.extend([&rows.marks, "\n"]);
        }
        out.push_str(&rows.text);
        if !note.is_empty() {
            out.extend(std::iter::repeat_n(' ', NOTE.saturating_sub(rows.text_width).max(2)));
        }
        out.extend([note, "\n"]);
    }
}

pub(super) fn write<'a>(line: Line, outcome: &mut impl Outcome<'a>, out: &mut String) {
    let (summary, syllables) = outcome.syllables();
    let (kind, status) = (summary.kind.name(), summary.status);
    let mut shown = Shown::new(line);
    let mut rows = Rows::default();
    let mut note = match status {
        Status::Scans => kind.into(),
        Status::NotGreek => String::new(),
        _ => format!("{kind}: {}", status.name().replace('-', " ")),
    };
    for (index, Syllable { span, nucleus, weight, .. }) in syllables.enumerate() {
        rows.add_text(&shown.up_to(nucleus.start), out);
        rows.add_mark(weight);
        if status == (Status::DoesNotScan { syllable: index }) {
            let mut again = Shown::new(line);
            again.up_to(span.start);
            let letters: String =
                again.up_to(span.end).chars().filter(|sign| sign.is_alphabetic()).collect();
            note += &format!(" at syllable {} ({letters})", index + 1);
        }
    }
    rows.add_text(shown.up_to(line.text.len()).trim_end(), out);
    rows.flush(&note, out);
}
