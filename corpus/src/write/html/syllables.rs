//! The text of a verse with its marks, and the numbers from which `view/verse.js` explains them.
//!
//! The vowels of a heavy syllable stand in `<b>`, and those of a light one in `<i>`. `<u>` ends a
//! foot or a colon. The style sheet draws the marks, so the text of the element is the verse's own.

use arsis_core::analysis::Caesura;
use arsis_core::{Basis, Kind, Length, Licence, Status, Syllable, Vowel, Weight};
use arsis_text::escape;

use crate::study::Study;
use crate::write::json::Json;
use crate::write::people::Shown;

/// A reading that is less probable than this is doubtful.
const SURE: f32 = 0.9;
/// Either is everyday usage, and is not pointed out.
const STOP_LIQUID: u16 =
    1 << Licence::StopLiquidSplit as u16 | 1 << Licence::StopLiquidJoined as u16;

/// What stands between two letters.
#[derive(Clone, Copy)]
enum Sign {
    Caesura {
        name: Caesura,
        is_main: bool,
    },
    /// The change of speaker with this index.
    Turn(usize),
}

/// The markup and the numbers of one verse. Their memory serves the next.
#[derive(Default)]
pub(super) struct Syllables {
    pub markup: String,
    pub numbers: String,
    /// Each with its offset; the last first.
    signs: Vec<(usize, Sign)>,
}

pub(super) fn percent(probability: f32) -> usize {
    usize::from((100.0 * probability + 0.5) as u8)
}

impl Syllables {
    pub fn set(&mut self, study: &Study) {
        let Study { line, scanned, analysis, cola, .. } = study;
        self.find_signs(study);
        let Self { markup, numbers, signs } = self;
        markup.clear();
        numbers.clear();
        let colon_ends = cola.iter().fold(0u64, |ends, it| ends | 1 << (it.syllables.end % 64));
        let is_plain = !line.is_beta && escape::is_plain(line.text);
        let turns = line.turns().map(|(_, speaker)| speaker).collect();
        let mut pen = Pen { shown: Shown::new(*line), is_plain, signs, turns, out: markup };
        let facts = Facts::new(study);
        for (index, syllable) in scanned.syllables().enumerate() {
            if index > 0 {
                numbers.push(' ');
                if analysis.as_ref().is_some_and(|analysis| analysis.ends_foot(index - 1))
                    || (index < 64 && colon_ends >> index & 1 != 0)
                {
                    pen.out.push_str("<u></u>");
                }
            }
            let (is_heavy, chances) = (syllable.weight == Weight::Heavy, scanned.chances(index));
            pen.up_to(syllable.nucleus.start);
            pen.out.push_str(if is_heavy { "<b" } else { "<i" });
            facts.write_classes(index, &syllable, chances, pen.out);
            pen.out.push('>');
            pen.up_to(syllable.nucleus.end);
            pen.out.push_str(if is_heavy { "</b>" } else { "</i>" });
            let tail = pen.up_to(syllable.span.end);
            facts.write_numbers(tail, &syllable, chances, numbers);
        }
        pen.up_to(line.text.len());
    }

    fn find_signs(&mut self, study: &Study) {
        let turns = study.line.turns().enumerate();
        self.signs.clear();
        self.signs.extend(turns.map(|(index, (at, _))| (at, Sign::Turn(index))));
        if let Some(analysis) = &study.analysis {
            let has_bucolic = analysis.possible_caesurae().any(|it| it == Caesura::Bucolic);
            let bucolic = has_bucolic
                .then(|| analysis.breaks().find(|it| it.name == Some(Caesura::Bucolic)))
                .flatten();
            for (found, is_main) in [(analysis.main_caesura(), true), (bucolic, false)] {
                self.signs.extend(found.and_then(|it| {
                    Some((
                        study.space_after(it.syllable)?,
                        Sign::Caesura { name: it.name?, is_main },
                    ))
                }));
            }
        }
        self.signs.sort_unstable_by_key(|&(at, _)| std::cmp::Reverse(at));
    }
}

/// Writes a verse's text in order, with the signs that stand in it.
struct Pen<'a, 'o> {
    shown: Shown<'a>,
    /// Whether the text has nothing to escape.
    is_plain: bool,
    signs: &'o mut Vec<(usize, Sign)>,
    turns: Vec<&'a str>,
    out: &'o mut String,
}

impl Pen<'_, '_> {
    /// Writes the text before `end`, and returns how long that is in UTF-16.
    #[inline(always)]
    fn up_to(&mut self, end: usize) -> usize {
        let mut units = 0;
        while let Some((at, sign)) = self.signs.pop_if(|(at, _)| *at <= end) {
            units += self.sign(at, sign);
        }
        units + self.text(end)
    }

    #[inline(always)]
    fn text(&mut self, end: usize) -> usize {
        let text = self.shown.up_to(end);
        match self.is_plain {
            _ if text.is_empty() => {}
            true => self.out.push_str(&text),
            false => escape::xml(&text, self.out),
        }
        text.chars().map(char::len_utf16).sum()
    }

    #[inline(never)]
    fn sign(&mut self, at: usize, sign: Sign) -> usize {
        let units = self.text(at);
        match sign {
            Sign::Caesura { name, is_main } => {
                self.out.push_str(if is_main { "<span class=\"caesura\"" } else { "<span" });
                self.out.extend([" data-break=\"", name.name(), "\""]);
            }
            Sign::Turn(index) => {
                self.out.push_str("<span");
                escape::attribute("data-who", self.turns[index], self.out);
            }
        }
        self.out.push_str("></span>");
        units
    }
}

/// What the verse as a whole tells of its syllables.
struct Facts<'a> {
    kind: Kind<'a>,
    count: usize,
    /// A bit for each syllable at which the verse breaks down or fails to answer.
    faults: u64,
    /// And for each that responsion has decided.
    settled: u64,
}

impl<'a> Facts<'a> {
    fn new(study: &Study<'a>) -> Self {
        let add = |all: u64, index: usize| all | 1u64.unbounded_shl(index as u32);
        let response = study.response.map(|(response, _)| response);
        let mut faults = response.map_or(0, |it| it.failures().fold(0, add));
        if let Status::DoesNotScan { syllable } = study.scanned.status() {
            faults = add(faults, syllable);
        }
        let settled = response.map_or(0, |it| it.settled().fold(0, add));
        Self { kind: study.scanned.kind(), count: study.scanned.rows().len(), faults, settled }
    }

    #[inline(always)]
    fn write_classes(
        &self,
        index: usize,
        syllable: &Syllable,
        chances: Option<[f32; 2]>,
        out: &mut String,
    ) {
        let has = |bits: u64| bits.unbounded_shr(index as u32) & 1 != 0;
        let vowel = syllable.vowel.as_ref().filter(|vowel| vowel.has_evidence);
        let is_long = vowel.is_some_and(|it| it.length == Length::Long && !it.is_marked);
        let is_unsure = vowel.is_some_and(|it| {
            it.basis == Basis::Model && it.probability.is_some_and(|it| it < SURE)
        });
        let is_doubtful = match chances {
            Some(chances) => chances[syllable.weight as usize] < SURE && index + 1 < self.count,
            // A paragraph has no chances, but there a light or long vowel decides the weight.
            None => is_unsure && (is_long || syllable.weight == Weight::Light),
        };
        let classes = [
            (has(self.faults), "fault"),
            (is_doubtful || has(self.settled), "doubt"),
            (has(self.settled), "settled"),
            (syllable.licences.bits() & !STOP_LIQUID != 0, "licence"),
            (is_unsure, "unsure"),
            (is_long, "long"),
        ];
        if classes.iter().any(|&(applies, _)| applies) {
            let mut before = " class=\"";
            for (_, class) in classes.into_iter().filter(|&(applies, _)| applies) {
                out.extend([std::mem::replace(&mut before, " "), class]);
            }
            out.push('"');
        }
    }

    /// Writes the numbers of a syllable between commas, without the zeros at their end.
    #[inline(always)]
    fn write_numbers(
        &self,
        tail: usize,
        syllable: &Syllable,
        chances: Option<[f32; 2]>,
        out: &mut String,
    ) {
        let vowel = syllable.vowel.as_ref();
        let weighed = vowel.filter(|it| it.basis == Basis::Model).and_then(|it| it.probability);
        let [other, divided] = chances.map_or([0; 2], |chances| {
            let other = chances[1 - syllable.weight as usize];
            [other, 1.0 - chances[0] - chances[1]].map(percent)
        });
        let rest = [
            self.place(syllable),
            vowel.map_or(0, vowel_code),
            weighed.map_or(0, |probability| percent(1.0 - probability)),
            syllable.licences.bits().into(),
            other,
            divided,
        ];
        tail.write(out);
        for &number in &rest[..rest.iter().rposition(|&it| it != 0).map_or(0, |last| last + 1)] {
            out.push(',');
            number.write(out);
        }
    }

    /// Three bits for what the syllable's element allows, then which half of it the syllable is.
    #[inline(always)]
    fn place(&self, syllable: &Syllable) -> usize {
        let (Kind::Metre(metre), Some(position)) = (self.kind, syllable.position) else { return 0 };
        let [heavy, light, two_light] = metre.allows(position.element.into()).map(usize::from);
        let half = position.half.map_or(0, |half| usize::from(half) + 1);
        heavy | light << 1 | two_light << 2 | half << 3
    }
}

/// Whether the vowel is long, whether that has evidence, and its basis counted from 1.
fn vowel_code(vowel: &Vowel) -> usize {
    vowel.length as usize | usize::from(vowel.has_evidence) << 1 | (vowel.basis as usize + 1) << 2
}
