//! The text of a verse with its marks, and the numbers from which `view/verse.js` explains them.
//!
//! The vowels of a heavy syllable stand in `<b>`, and those of a light one in `<i>`. `<u>` ends a
//! foot or a colon. The style sheet draws the marks, so the text of the element is the verse's own.

use arsis_core::analysis::{Analysis, Caesura};
use arsis_core::passage::Scanned;
use arsis_core::{Basis, Kind, Length, Licence, Status, Syllable, Vowel, Weight};
use arsis_text::escape;

use crate::analysed::AnalysedVerse;
use crate::write::buffer::Buffer;
use crate::write::people::Shown;

/// A reading that is less probable than this is doubtful.
const SURE: f32 = 0.9;
/// Either is everyday usage, and is not pointed out.
const STOP_LIQUID: u16 =
    1 << Licence::StopLiquidSplit as u16 | 1 << Licence::StopLiquidJoined as u16;

/// What stands between two letters.
#[derive(Clone, Copy)]
pub(super) enum Sign {
    Caesura {
        name: Caesura,
        is_main: bool,
    },
    /// The change of speaker with this index.
    Turn(usize),
}

pub(super) fn percent(probability: f32) -> usize {
    usize::from((100.0 * probability + 0.5) as u8)
}

/// The probabilities of each syllable's being light and heavy. Most verses are too sure to need them.
#[inline(always)]
fn chances<'s>(scanned: &'s Scanned) -> impl Fn(usize) -> Option<[f32; 2]> + 's {
    let is_certain = scanned.confidence().is_some_and(|confidence| confidence >= 0.99);
    move |index| if is_certain { None } else { scanned.chances(index) }
}

/// Each sign of a verse with its offset; the last first.
fn find_signs(analysed: &AnalysedVerse, signs: &mut Signs) {
    let turns = analysed.line.turns().enumerate();
    signs.extend(turns.map(|(index, (at, _))| (at, Sign::Turn(index))));
    if let Some(analysis) = &analysed.analysis {
        let has_bucolic = analysis.possible_caesurae().any(|it| it == Caesura::Bucolic);
        let bucolic = has_bucolic
            .then(|| analysis.breaks().find(|it| it.name == Some(Caesura::Bucolic)))
            .flatten();
        for (found, is_main) in [(analysis.main_caesura(), true), (bucolic, false)] {
            signs.extend(found.and_then(|it| {
                Some((
                    analysed.space_after(it.syllable)?,
                    Sign::Caesura { name: it.name?, is_main },
                ))
            }));
        }
    }
    signs.sort_unstable_by_key(|&(at, _)| std::cmp::Reverse(at));
}

/// Signs with their offsets. The list is empty between verses, and only its memory is kept.
pub(super) type Signs = Vec<(usize, Sign)>;

/// Writes a verse's text in order, with the signs that stand in it.
struct Pen<'a, 's> {
    text: &'a str,
    written: usize,
    /// Up to here the text is copied as it is.
    plain_end: usize,
    is_plain: bool,
    shown: Shown<'a>,
    signs: &'s mut Signs,
    speakers: Vec<&'a str>,
}

impl<'a, 's> Pen<'a, 's> {
    fn new(analysed: &AnalysedVerse<'a>, signs: &'s mut Signs) -> Self {
        let line = analysed.line;
        find_signs(analysed, signs);
        let is_plain = !line.is_beta && escape::is_plain(line.text);
        let speakers = line.turns().map(|(_, speaker)| speaker).collect();
        let shown = Shown::new(line);
        let mut pen =
            Self { text: line.text, written: 0, plain_end: 0, is_plain, shown, signs, speakers };
        pen.look_ahead();
        pen
    }

    fn look_ahead(&mut self) {
        let next_sign = self.signs.last().map_or(usize::MAX, |&(at, _)| at);
        self.plain_end = if self.is_plain { next_sign } else { 0 };
    }

    /// Writes the text before `end`, and any sign at `end`.
    #[inline(always)]
    fn up_to(&mut self, end: usize, out: &mut Buffer) {
        if end < self.plain_end { self.copy(end, out) } else { self.with_signs(end, end + 1, out) }
    }

    /// The same for the vowels of a syllable, whose element must not hold a sign that follows them.
    #[inline(always)]
    fn vowels(&mut self, end: usize, out: &mut Buffer) {
        if end <= self.plain_end && self.is_plain {
            self.copy(end, out)
        } else {
            self.with_signs(end, end, out)
        }
    }

    #[inline(always)]
    fn copy(&mut self, end: usize, out: &mut Buffer) {
        let end = end.max(self.written);
        out.span(self.text, std::mem::replace(&mut self.written, end)..end);
    }

    #[inline(never)]
    fn with_signs(&mut self, end: usize, signs_end: usize, out: &mut Buffer) {
        while let Some((at, sign)) = self.signs.pop_if(|(at, _)| *at < signs_end) {
            self.letters(at, out);
            match sign {
                Sign::Caesura { name, is_main } => {
                    out.word(if is_main { "<span class=\"caesura\"" } else { "<span" });
                    out.word(" data-break=\"");
                    out.word(name.name());
                    out.word("\"");
                }
                Sign::Turn(index) => {
                    out.word("<span");
                    escape::attribute("data-who", self.speakers[index], out.output());
                }
            }
            out.word("></span>");
        }
        self.letters(end, out);
        self.look_ahead();
    }

    #[inline(always)]
    fn letters(&mut self, end: usize, out: &mut Buffer) {
        match self.is_plain {
            true => self.copy(end, out),
            false => escaped(&self.shown.up_to(end), out),
        }
    }
}

/// Writes text from the source.
pub(super) fn escaped(text: &str, out: &mut Buffer) {
    if escape::is_plain(text) { out.text(text) } else { escape::xml(text, out.output()) }
}

/// Writes the text of a verse with its marks.
pub(super) fn write_text(analysed: &AnalysedVerse, signs: &mut Signs, out: &mut Buffer) {
    let AnalysedVerse { line, scanned, analysis, cola, .. } = analysed;
    let colon_ends =
        cola.iter().fold(0u64, |ends, it| ends | 1u64.unbounded_shl(it.syllables.end as u32));
    let (mut pen, facts) = (Pen::new(analysed, signs), Facts::new(analysed));
    let (mut start, chances) = (0, chances(scanned));
    for (index, syllable) in scanned.syllables().enumerate() {
        out.make_room();
        let ends_foot = |analysis: &Analysis| index > 0 && analysis.ends_foot(index - 1);
        if analysis.as_ref().is_some_and(ends_foot) || has(colon_ends, index) {
            pen.up_to(start, out);
            out.word("<u></u>");
        }
        let tag = if syllable.weight == Weight::Heavy { b'b' } else { b'i' };
        pen.up_to(syllable.nucleus.start, out);
        out.bytes([b'<', tag], 2);
        facts.write_classes(index, &syllable, chances(index), out);
        out.word(">");
        pen.vowels(syllable.nucleus.end, out);
        out.bytes([b'<', b'/', tag, b'>'], 4);
        start = syllable.span.end;
    }
    pen.up_to(line.text.len(), out);
}

/// Writes the numbers of each syllable, with a space between one syllable's and the next's.
pub(super) fn write_numbers(analysed: &AnalysedVerse, out: &mut Buffer) {
    let AnalysedVerse { line, scanned, .. } = analysed;
    let (kind, mut shown, chances) = (scanned.kind(), Shown::new(*line), chances(scanned));
    for (index, syllable) in scanned.syllables().enumerate() {
        out.make_room();
        out.bytes(*b" ", usize::from(index > 0));
        // How far the syllable reaches past its vowels.
        out.number(if line.is_beta {
            shown.up_to(syllable.nucleus.end);
            utf16_length(shown.up_to(syllable.span.end).as_bytes())
        } else {
            utf16_length(
                line.text
                    .as_bytes()
                    .get(syllable.nucleus.end..syllable.span.end)
                    .unwrap_or_default(),
            )
        });
        let vowel = syllable.vowel.as_ref();
        let weighed = vowel.filter(|it| it.basis == Basis::Model).and_then(|it| it.probability);
        let [other, divided] = chances(index).map_or([0; 2], |chances| {
            [chances[1 - syllable.weight as usize], 1.0 - chances[0] - chances[1]].map(percent)
        });
        let numbers = [
            place_code(kind, &syllable),
            vowel.map_or(0, vowel_code),
            weighed.map_or(0, |probability| percent(1.0 - probability)),
            syllable.licences.bits().into(),
            other,
            divided,
        ];
        // The zeros at the end are left out.
        for &number in &numbers[..numbers.iter().rposition(|&it| it != 0).map_or(0, |it| it + 1)] {
            out.word(",");
            out.number(number);
        }
    }
}

#[inline(always)]
fn utf16_length(mut text: &[u8]) -> usize {
    let mut units = 0;
    // Most are a letter or two, and an iterator's vector code would cost more than it saves.
    while let Some(&first) = text.first() {
        let width = (first.leading_ones() as usize).max(1);
        (units, text) = (units + 1 + width / 4, text.get(width..).unwrap_or_default());
    }
    units
}

fn has(syllables: u64, index: usize) -> bool {
    syllables.unbounded_shr(index as u32) & 1 != 0
}

/// What the verse as a whole tells of its syllables.
struct Facts {
    count: usize,
    is_paragraph: bool,
    /// A bit for each syllable at which the verse breaks down or fails to answer.
    faults: u64,
    /// And for each that responsion has decided.
    settled: u64,
}

impl Facts {
    fn new(analysed: &AnalysedVerse) -> Self {
        let add = |all: u64, index: usize| all | 1u64.unbounded_shl(index as u32);
        let response = analysed.response.map(|(response, _)| response);
        let mut faults = response.map_or(0, |it| it.failures().fold(0, add));
        if let Status::DoesNotScan { syllable } = analysed.scanned.status() {
            faults = add(faults, syllable);
        }
        let settled = response.map_or(0, |it| it.settled().fold(0, add));
        let is_paragraph = analysed.scanned.confidence().is_none();
        Self { is_paragraph, count: analysed.scanned.rows().len(), faults, settled }
    }

    #[inline(always)]
    fn write_classes(
        &self,
        index: usize,
        syllable: &Syllable,
        chances: Option<[f32; 2]>,
        out: &mut Buffer,
    ) {
        let vowel = syllable.vowel.as_ref().filter(|vowel| vowel.has_evidence);
        let is_long = vowel.is_some_and(|it| it.length == Length::Long && !it.is_marked);
        let is_unsure = vowel.is_some_and(|it| {
            it.basis == Basis::Model && it.probability.is_some_and(|it| it < SURE)
        });
        let is_doubtful = match chances {
            Some(chances) => chances[syllable.weight as usize] < SURE && index + 1 < self.count,
            // A paragraph has no chances, but there a light or long vowel decides the weight.
            None => self.is_paragraph && is_unsure && (is_long || syllable.weight == Weight::Light),
        };
        let has_licence = syllable.licences.bits() & !STOP_LIQUID != 0;
        if !(is_long
            || is_unsure
            || is_doubtful
            || has_licence
            || has(self.faults | self.settled, index))
        {
            return;
        }
        let classes = [
            (has(self.faults, index), "fault"),
            (is_doubtful || has(self.settled, index), "doubt"),
            (has(self.settled, index), "settled"),
            (has_licence, "licence"),
            (is_unsure, "unsure"),
            (is_long, "long"),
        ];
        let mut before = " class=\"";
        for (_, class) in classes.into_iter().filter(|&(applies, _)| applies) {
            out.word(std::mem::replace(&mut before, " "));
            out.word(class);
        }
        out.word("\"");
    }
}

/// Three bits for what the syllable's element allows, then which half of it the syllable is.
#[inline(always)]
fn place_code(kind: Kind, syllable: &Syllable) -> usize {
    let (Kind::Metre(metre), Some(position)) = (kind, syllable.position) else { return 0 };
    let [heavy, light, two_light] = metre.allows(position.element.into()).map(usize::from);
    let half = position.half.map_or(0, |half| usize::from(half) + 1);
    heavy | light << 1 | two_light << 2 | half << 3
}

/// Whether the vowel is long, whether that has evidence, and its basis counted from 1.
fn vowel_code(vowel: &Vowel) -> usize {
    vowel.length as usize | usize::from(vowel.has_evidence) << 1 | (vowel.basis as usize + 1) << 2
}
