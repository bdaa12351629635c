//! Marks above the syllables, for a terminal.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::ops::Range;

use arsis_core::beta;
use arsis_core::{Status, Weight};
use arsis_text::escape::{self, printable};
use arsis_text::{Ink, Line, Tags};
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthChar;

use crate::analysed::AnalysedVerse;
use crate::supplement::supplements;

/// A longer line is folded at its next space, so that the terminal does not part it from its marks.
const FOLD: usize = 72;
/// The column at which the metre's name begins, unless the verse is longer.
const NOTE: usize = 56;

/// How many shapes are shown for a gap.
const SHAPES: usize = 4;

const DIM: u8 = 2;
const RED: u8 = 31;
const YELLOW: u8 = 33;
const CYAN: u8 = 36;

/// A line as people read it, piece by piece. Beta Code is shown in Greek letters.
pub(super) struct Shown<'a> {
    text: &'a str,
    offset: usize,
    greek: Option<VecDeque<(char, Range<usize>)>>,
}

impl<'a> Shown<'a> {
    pub fn new(line: Line<'a>) -> Self {
        let greek = line.is_beta.then(|| beta::decode(line.text.as_bytes()).collect());
        Self { text: line.text, offset: 0, greek }
    }

    #[inline(always)]
    pub fn up_to(&mut self, end: usize) -> Cow<'a, str> {
        // A change of speaker can fall inside a syllable that has been shown.
        let end = end.max(self.offset);
        let start = std::mem::replace(&mut self.offset, end);
        match &mut self.greek {
            None => self.text[start..end].into(),
            Some(greek) => Self::take(greek, end).into(),
        }
    }

    #[cold]
    fn take(greek: &mut VecDeque<(char, Range<usize>)>, end: usize) -> String {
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
    fn with_room_for(text: &str) -> Self {
        let [marks, text] = [2, 1].map(|times| String::with_capacity(times * text.len().min(256)));
        Self { marks, text, ..Self::default() }
    }

    fn add_text(&mut self, text: &str, out: &mut String) {
        for character in text.chars() {
            if character == ' ' && self.text_width >= FOLD {
                self.flush(out);
                out.push('\n');
                continue;
            }
            self.text.push(printable(character));
            self.text_width += printable(character).width().unwrap_or(0);
        }
    }

    /// Puts a mark over the next letter, or as near after it as there is room.
    fn add_mark(&mut self, mark: &str, ink: Ink, colour: u8) {
        self.marks
            .extend(std::iter::repeat_n(' ', self.text_width.saturating_sub(self.mark_width)));
        ink.write(colour, mark, &mut self.marks);
        self.mark_width = self.mark_width.max(self.text_width) + 1;
    }

    fn flush(&mut self, out: &mut String) {
        let rows = std::mem::take(self);
        if !rows.marks.is_empty() {
            out.extend([&rows.marks, "\n"]);
        }
        out.push_str(&rows.text);
    }
}

/// Writes a verse under its marks, with `‖` over the main caesura.
pub(crate) fn write(analysed: &AnalysedVerse, ink: Ink, out: &mut String) {
    let (status, analysis) = (analysed.scanned.status(), analysed.analysis.as_ref());
    let caesura = analysis.and_then(|analysis| {
        let syllable = analysis.main_caesura()?.syllable;
        Some((syllable + 1, analysed.space_after(syllable)?))
    });
    let (mut shown, mut rows) =
        (Shown::new(analysed.line), Rows::with_room_for(analysed.line.text));
    for (index, syllable) in analysed.scanned.syllables().enumerate() {
        if let Some((_, space)) = caesura.filter(|&(next, _)| next == index) {
            rows.add_text(&shown.up_to(space), out);
            rows.add_mark("‖", ink, YELLOW);
        }
        rows.add_text(&shown.up_to(syllable.nucleus.start), out);
        let is_wrong =
            status == Status::DoesNotScan { syllable: index } || analysed.fails_to_answer(index);
        let mark = if syllable.weight == Weight::Heavy { "–" } else { "⏑" };
        rows.add_mark(mark, ink, if is_wrong { RED } else { CYAN });
    }
    rows.add_text(shown.up_to(analysed.line.text.len()).trim_end(), out);
    let width = rows.text_width;
    rows.flush(out);
    if status != Status::NotGreek {
        out.extend(std::iter::repeat_n(' ', NOTE.saturating_sub(width).max(2)));
        let is_wrong = analysed.fault().is_some()
            || analysed.response.is_some_and(|(it, _)| it.failures().next().is_some());
        ink.write(if is_wrong { RED } else { DIM }, &note(analysed), out);
    }
    out.push('\n');
}

fn note(analysed: &AnalysedVerse) -> String {
    let mut note = String::new();
    analysed.line.citation().inspect(|it| escape::terminal(format_args!("{it} "), &mut note));
    note += &analysed.title();
    match analysed.scanned.status() {
        Status::Scans => {}
        Status::DoesNotScan { syllable } => {
            note += &format!(": does not scan at {}", analysed.cite(syllable))
        }
        status => note += &format!(": {}", status.name().replace('-', " ")),
    }
    for gap in supplements(analysed.line.content(), analysed.scanned) {
        let shown = gap.shapes[..gap.shapes.len().min(SHAPES)].join(" or ");
        let shown = shown.replace('H', "–").replace('L', "⏑");
        note.extend(["; lacks ", if shown.is_empty() { "no syllable" } else { &shown }]);
        if gap.shapes.len() > SHAPES {
            note += &format!(" or {} other shapes", gap.shapes.len() - SHAPES);
        }
    }
    let tags = analysed.line.tags() - (Tags::PARTLY_SUPPLIED | Tags::PROSE);
    note.extend(tags.names().flat_map(|tag| ["; ", tag]));
    // Most verses of Homer break a law of Callimachus, and that is no news in a margin.
    let is_news = |said: &&String| !said.contains("Meyer") && !said.contains("Naeke");
    for said in analysed.observations().iter().filter(is_news) {
        escape::terminal(format_args!("; {said}"), &mut note);
    }
    note
}
